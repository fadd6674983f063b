// What a module must do to pass. The case's settings say some of it, and its form the rest.
#pragma once

#include "harness/build/expected_output.h"
#include "harness/cases/settings.h"

namespace crossgate {

struct Expectation {
  std::optional<Signature> call;  ///< nothing for `main`
  std::int64_t n = 0;
  int repeat = 1;
  RuntimeOptions runtime;
  std::string meaning;  ///< the same for any two whose model gives the same answers

  std::optional<Formula> formula;           ///< for the result, or main's exit status
  std::optional<double> formula_tolerance;  ///< nothing for the usual one of the result's type; for output, none

  std::optional<ExpectedOutput> output;
  int signal = 0;            ///< by which it must end
  bool has_witness = false;  ///< another build gives the right answer
  /// The program whose run gives the right answer, and the kernel of it that stands for the entry. May be null.
  const Program* model = nullptr;
  const Function* model_entry = nullptr;
  double model_tolerance = 0;  ///< how far floats may differ from the model's

  std::int64_t stack_bytes = 0;
  std::optional<std::int64_t> max_stack;
  std::map<std::string, std::int64_t> max_calls;
  bool forbids_executable_stack = false;
  bool forbids_writable_code = false;
  bool wants_vectors = false;

  // What only a front end can promise. Other compilers do otherwise with good reason.

  /// Its packed calls have the model's arguments and order, and it returns and raises what the model does.
  bool same_calls_as_model = false;
  /// It looks each callee up exactly as often as the model does, however many threads there are.
  bool same_lookups_as_model = false;
  /// It makes closures through the runtime, keeps alive those that the model does, and leaves no code writable.
  bool same_closures_as_model = false;
  /// Every loop count up to `n` is a valid input, so each run must be right.
  bool valid_at_every_count = false;
  bool allocas_in_entry_block = false;
  bool acquires_cached_handles = false;

  [[nodiscard]] bool varies_with_n() const { return call && call->uses_n(); }
};

}  // namespace crossgate
