#include "toolchains/system/scratch.h"

#include <cstdlib>

namespace crossgate {

Scratch::Scratch() {
  if (const char* outer = std::getenv("TMPDIR")) outer_tmpdir_ = outer;
  setenv("TMPDIR", path().c_str(), 1);
}

Scratch::~Scratch() {
  if (outer_tmpdir_) {
    setenv("TMPDIR", outer_tmpdir_->c_str(), 1);
  } else {
    unsetenv("TMPDIR");
  }
}

}  // namespace crossgate
