// A long-lived guest, which spares each cell the start of an emulator. For each cell it forks, and the child loads the
// module as a shared object. No module under test ever runs in the server, so no cell can leave anything for the next.
//
// A request is the job's path, with a second field if the module uses libc's state. The answer is the child's wait
// status. toolchains/system/server.h gives the framing. Most cells need several calls, and a fork costs more than a
// call does. So a child that can put everything back as it was stops after each, and is continued if the next request
// has the same path.
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "fresh_libc.h"
#include "load.h"
#include "runtime.h"
#include "snapshot.h"

// fork also puts right the locks of other threads, which costs each child a translation. The server has no others.
#if !__GLIBC_PREREQ(2, 34)
#define _Fork fork  // NOLINT(bugprone-reserved-identifier)
#endif

enum { USUAL_STACK_BYTES = 8 << 20 };

/// Shared with the child, which sets it before it stops itself. A module that stops is only hanging.
static volatile word* is_parked;

/// One call, and more for as long as each leaves nothing that cannot be put back. Between them this process sends
/// itself `parking_signal`, or returns after the second if that is 0. Gives the status with which to end.
static __attribute__((noinline)) int run_cell(const char* path, struct snapshot runtime, int parking_signal) {
  begin_probe(path);
  void* const entry = load_module();
  if (entry == NULL) return 1;
  void* const loaded = module;
  const ElfW(Ehdr)* const in_jit = jit_image;
  const char* const usual_paint = main_stack.paint;
  const struct snapshot variables = snapshot_of_module(in_jit != NULL ? find_loaded(JIT_IMPORTS) : entry);
  for (int calls = 1;; ++calls) {
    prepare_call(entry, find_loaded);
    const int status = run_probe();
    if (job->entry_kind == ENTRY_MAIN || variables.copy == NULL || report.started_threads != 0 ||
        report.closure_slots != 0 || report.stacks[MAIN_THREAD].beyond_paint != 0 || main_stack.paint != usual_paint ||
        job->stack_bytes != USUAL_STACK_BYTES || (parking_signal == 0 && calls == 2)) {
      return status;
    }
    *is_parked = REPORT_GUARD;
    kill(getpid(), parking_signal);

    repaint_stack(&main_stack);
    restore(runtime);
    restore(variables);
    module = loaded;
    jit_image = in_jit;
    if (in_jit != NULL) map_segments(PF_W, MAP_FIXED);
    begin_probe(path);
  }
}

/// One call, which finds libc as a new process would, and ends as one would.
static _Noreturn void run_cell_on_libc(const char* path, const struct fresh_libc* libc) {
  begin_probe(path);
  void* const entry = load_module();
  if (entry == NULL) _exit(1);
  prepare_call(entry, find_loaded);
  restore_libc(libc);
  exit(end_process(run_probe()));
}

/// `libc` is null for a module that has no use for its state.
static _Noreturn void become_cell(const char* path, struct snapshot runtime, const struct fresh_libc* libc) {
  setpgid(0, 0);
  // The channel to the host must be out of the module's reach.
  dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
  if (libc != NULL) run_cell_on_libc(path, libc);
  _exit(run_cell(path, runtime, SIGSTOP));
}

/// An emulator translates code when it first runs, and what a child translates dies with it. So the server goes once
/// through a job of its own.
static void warm_up(const char* image, struct snapshot runtime) {
  struct warm_job {
    struct job job;
    struct job_argument arguments[4];
    struct job_callee callee;
    char image[PATH_MAX], entry[8], name[8];
    float tensor[2];
  } made = {.job = {.entry_kind = ENTRY_PACKED,
                    .image = offsetof(struct warm_job, image),
                    .entry = offsetof(struct warm_job, entry),
                    .stack_bytes = USUAL_STACK_BYTES,
                    .repeat = 1,
                    .catch_faults = 1,
                    .capture_callbacks = 1,
                    .argument_count = 4,
                    .callee_count = 1},
            .arguments = {{.index = ANY_INT},
                          {.index = ANY_FLOAT},
                          {.index = ANY_STRING, .bits = offsetof(struct warm_job, name)},
                          {ANY_TENSOR, offsetof(struct warm_job, tensor), 2, 32, 1, {2}}},
            .callee = {.name = offsetof(struct warm_job, name), .result_index = ANY_FLOAT},
            .entry = "warm_up",
            .name = "callee"};
  strncpy(made.image, image, sizeof made.image - 1);
  const int file = memfd_create("job", 0);
  if (write(file, &made, sizeof made) != sizeof made) give_up("cannot warm up");
  char path[32];
  snprintf(path, sizeof path, "/proc/self/fd/%d", file);
  run_cell(path, runtime, 0);
  if (report.returned == 0) give_up("cannot warm up");
  repaint_stack(&main_stack);
  dlclose(module);
  close(file);
}

static bool read_request(char* path, bool* uses_libc) {
  char line[32];
  if (fgets(line, sizeof line, stdin) == NULL) return false;
  const size_t size = strtoul(line, NULL, 10);
  if (size > PATH_MAX || fread(path, 1, size, stdin) != size) return false;
  *uses_libc = size > strlen(path) + 1;
  return true;
}

/// Ends it and whatever it started, and gives its wait status.
static int reap(pid_t child) {
  int status = 0;
  kill(-child, SIGKILL);
  if (waitpid(child, &status, 0) != child) give_up("cannot collect a status");
  return status;
}

/// False if it ended instead.
static bool wait_until_parked(pid_t child) {
  siginfo_t event;
  if (child < 0 || waitid(P_PID, child, &event, WEXITED | WSTOPPED | WNOWAIT) != 0) give_up("cannot fork");
  if (event.si_code == CLD_STOPPED && *is_parked == REPORT_GUARD) return true;
  waitid(P_PID, child, &event, WEXITED | WNOWAIT);
  return false;
}

int main(int argc, char** argv) {
  const struct fresh_libc libc = snapshot_of_libc();
  signal(SIGCHLD, SIG_DFL);
  is_parked = mmap(NULL, sizeof *is_parked, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  prepare_main_stack(USUAL_STACK_BYTES, false);
  const struct snapshot runtime = snapshot_of_program();
  // Through a runner's pipe, one cell's output could arrive as the next one's.
  if (is_parked == MAP_FAILED || runtime.copy == NULL || lseek(STDOUT_FILENO, 0, SEEK_CUR) < 0) give_up("cannot start");
  if (argc > 1) warm_up(argv[1], runtime);
  restore(runtime);

  char path[PATH_MAX];
  char parked_path[PATH_MAX] = "";
  pid_t child = 0;
  bool uses_libc = false;
  bool libc_is_warm = false;
  while (read_request(path, &uses_libc)) {
    if (uses_libc && !libc_is_warm && argc > 1) warm_up_libc();
    libc_is_warm |= uses_libc;
    *is_parked = 0;
    if (strcmp(path, parked_path) == 0) {
      kill(child, SIGCONT);
    } else {
      if (parked_path[0] != '\0') reap(child);
      child = _Fork();
      if (child == 0) become_cell(path, runtime, uses_libc ? &libc : NULL);
    }
    const bool parked = wait_until_parked(child);
    strcpy(parked_path, parked ? path : "");  // NOLINT(*-unsafe-functions): they are of one size
    dprintf(STDIN_FILENO, "6\n%05d%c", parked ? 0 : reap(child), '\0');
  }
  if (parked_path[0] != '\0') reap(child);
}
