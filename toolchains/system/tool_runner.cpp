#include "toolchains/system/tool_runner.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <cstdlib>

namespace crossgate {

ToolRunner::ToolRunner(ServerPool& servers)
    : library_(open((helper_directory() / "libcrossgate-tool-server.so").c_str(), O_RDONLY | O_CLOEXEC)) {
  // What the user preloads is part of their tools, and ours would displace it.
  if (library_.get() >= 0 && std::getenv("LD_PRELOAD") == nullptr) servers_ = &servers;
}

Finished ToolRunner::run(const Command& command, const Limits& limits, const fs::path& product) {
  std::optional<Finished> served = run_served(command, limits);
  if (served && served->exit.ok() && (product.empty() || fs::exists(product))) return std::move(*served);
  return crossgate::run(command, limits);
}

Finished ToolRunner::run_once(const Command& command, const Limits& limits) {
  std::optional<Finished> served = run_served(command, limits);
  return served ? std::move(*served) : crossgate::run(command, limits);
}

std::optional<Finished> ToolRunner::run_served(const Command& command, const Limits& limits) {
  const std::string& tool = command.argv.at(0);
  if (const std::scoped_lock lock(mutex_); servers_ == nullptr || unservable_.contains(tool)) return std::nullopt;
  // A tool that ignores the library only prints its version. The library is named by its descriptor, since LD_PRELOAD
  // cannot hold a path with a blank in it.
  Command start{.argv = {tool, "--version"}, .environment = command.environment};
  append(start.environment, {fmt::format("LD_PRELOAD=/proc/{}/fd/{}", getpid(), library_.get()), "LD_BIND_NOW=1",
                             "CROSSGATE_SERVED_TOOL=" + tool});
  Strings request{command.directory};
  append(request, command.argv);

  const ServerPool::Lease server = servers_->take(start);
  auto reply = server->ask(request, limits);
  if (auto* answer = std::get_if<Server::Answer>(&reply)) {
    if (answer->fields.size() != 1) server->stop();
    return answer->as_finished();
  }
  if (std::get<Finished>(reply).exit.passed_limit()) return std::get<Finished>(reply);
  const std::scoped_lock lock(mutex_);
  unservable_.insert(tool);
  return std::nullopt;
}

}  // namespace crossgate
