// The job comes in as a file, which is opened afresh to append the report, so the code under test may do as it likes
// with descriptors. It is reached by system calls, since that code may have its own `write` or `close`.
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "runtime.h"

const struct job* job;
struct report report;

static char report_path[PATH_MAX];
static long reporter;

void* job_data(word offset) { return (char*)job + offset; }
const struct job_argument* job_arguments(void) { return job_data(sizeof *job); }
const struct job_callee* job_callees(void) { return (const void*)(job_arguments() + job->argument_count); }

void read_job(const char* path) {
  const long file = syscall(SYS_openat, AT_FDCWD, path, O_RDONLY);
  const long size = syscall(SYS_lseek, file, 0L, SEEK_END);
  void* bytes = size > 0 && syscall(SYS_lseek, file, 0L, SEEK_SET) == 0 ? map_pages(size) : NULL;
  if (bytes == NULL || syscall(SYS_read, file, bytes, size) != size) give_up("cannot read the job");
  syscall(SYS_close, file);
  job = bytes;
  report = (struct report){.first_guard = REPORT_GUARD, .middle_guard = REPORT_GUARD, .last_guard = REPORT_GUARD};
  strncpy(report_path, path, sizeof report_path - 1);
  reporter = syscall(SYS_getpid);
}

void write_all(long file, const void* bytes, size_t size) {
  for (size_t done = 0; done < size;) {
    const long count = syscall(SYS_write, file, (const char*)bytes + done, size - done);
    if (count < 0) give_up("cannot write the report");
    done += count;
  }
}

static long open_report(char stage) {
  const long file = syscall(SYS_openat, AT_FDCWD, report_path, O_WRONLY | O_APPEND);
  // A program may have used up its descriptors. Its exit status still counts.
  if (file < 0 && errno == EMFILE && job->entry_kind == ENTRY_MAIN) return file;
  write_all(file, &stage, 1);
  return file;
}

long open_captures(void) {
  char path[sizeof report_path + sizeof CAPTURES_SUFFIX];
  const size_t length = strlen(report_path);
  memcpy(path, report_path, length + 1);
  memcpy(path + length, CAPTURES_SUFFIX, sizeof CAPTURES_SUFFIX);
  return syscall(SYS_getpid) == reporter ? syscall(SYS_openat, AT_FDCWD, path, O_WRONLY | O_APPEND | O_CREAT, 0600)
                                         : -1;
}

void note_stage(char stage) { syscall(SYS_close, open_report(stage)); }

void write_report(void) {
  // A child that the code under test forked has nothing to report.
  if (syscall(SYS_getpid) != reporter || __atomic_exchange_n(&reporter, 0, __ATOMIC_SEQ_CST) == 0) return;
  const word callees = report.callee_count < MAX_CALLEES ? report.callee_count : MAX_CALLEES;
  report.text_bytes = strlen(raised_kind) + strlen(raised_message) + 2;
  for (word i = 0; i < callees; ++i) report.text_bytes += strlen(callee_name(i)) + 1;
  const long file = open_report(STAGE_REPORTED);
  if (file < 0) return;
  write_all(file, &report, sizeof report);
  write_all(file, callee_counts, callees * sizeof callee_counts[0]);
  write_all(file, raised_kind, strlen(raised_kind) + 1);
  write_all(file, raised_message, strlen(raised_message) + 1);
  for (word i = 0; i < callees; ++i) write_all(file, callee_name(i), strlen(callee_name(i)) + 1);
  if (report.returned > 0) write_all(file, job_data(job->tensors), job->tensor_bytes);
  syscall(SYS_close, file);
}
