// The bytes of a job file and of the guest's answer. harness/guest/protocol.h gives the layout.
#pragma once

#include "harness/build/link.h"
#include "harness/run/demands.h"
#include "harness/run/observation.h"

namespace crossgate {

/// What the guest loads, by the paths at which it finds them.
struct JobImage {
  std::string path;  ///< of a shared object, or a JIT's library
  bool executable_stack = false;
  std::string jit_image;
  Strings jit_linker;  ///< the command that links that again, to standard output
};

std::string encode_job(const Invocation& invocation, const JobImage& image, const Target& target);
/// The text that harness/repro/compare.c reads. It leaves out what the process does: its status and its output.
std::string encode_demands(const Demands& demands, const std::vector<Argument>& arguments);
/// `bytes` are what the guest appended to the job. The code under test shares the guest's memory, so nothing in them
/// is trusted.
Observation decode_answer(std::string bytes, const Invocation& invocation, const Target& target);

/// Those that are whole. `program` is the one that was started.
std::vector<Capture> decode_captures(std::string file, const fs::path& program, const Target& target);

}  // namespace crossgate
