// The three ways in which a command ends early. Only `main` turns them into exit codes.
#pragma once

#include <stdexcept>
#include <string>

namespace crossgate {

/// Where a piece of input came from: a file and line, or an option's name (line 0).
struct Origin {
  std::string file;
  int line = 0;

  [[nodiscard]] std::string text() const { return line > 0 ? file + ":" + std::to_string(line) : file; }
};

/// The user's input or usage is wrong.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
  InputError(const Origin& origin, const std::string& message) : std::runtime_error(origin.text() + ": " + message) {}
};

/// A needed tool is missing, or the machine refused something. Says nothing about the code under test.
class EnvironmentError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// SIGINT, SIGTERM or SIGHUP arrived.
class Interrupted : public std::runtime_error {
 public:
  Interrupted() : std::runtime_error("interrupted") {}
};

}  // namespace crossgate
