// The job comes in as a file, which is opened afresh to append the report, so the code under test may do as it likes
// with descriptors.
#include <fcntl.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

#include "runtime.h"

const struct job* job;
struct report report;

static char report_path[PATH_MAX];
static pid_t reporter;

void* job_data(word offset) { return (char*)job + offset; }
const struct job_argument* job_arguments(void) { return job_data(sizeof *job); }
const struct job_callee* job_callees(void) { return (const void*)(job_arguments() + job->argument_count); }

void read_job(const char* path) {
  const int file = open(path, O_RDONLY);
  const off_t size = lseek(file, 0, SEEK_END);
  void* bytes = size > 0 ? map_pages(size) : NULL;
  if (bytes == NULL || pread(file, bytes, size, 0) != size) give_up("cannot read the job");
  close(file);
  job = bytes;
  report = (struct report){.first_guard = REPORT_GUARD, .middle_guard = REPORT_GUARD, .last_guard = REPORT_GUARD};
  strncpy(report_path, path, sizeof report_path - 1);
  reporter = getpid();
}

static void put(int file, const void* bytes, size_t size) {
  for (size_t done = 0; done < size;) {
    const ssize_t count = write(file, (const char*)bytes + done, size - done);
    if (count < 0) give_up("cannot write the report");
    done += count;
  }
}

static int open_report(char stage) {
  const int file = open(report_path, O_WRONLY | O_APPEND);
  put(file, &stage, 1);
  return file;
}

void note_stage(char stage) { close(open_report(stage)); }

void write_report(void) {
  // A child that the code under test forked has nothing to report.
  if (getpid() != reporter || __atomic_exchange_n(&reporter, 0, __ATOMIC_SEQ_CST) == 0) return;
  const word callees = report.callee_count < MAX_CALLEES ? report.callee_count : MAX_CALLEES;
  report.text_bytes = strlen(raised_kind) + strlen(raised_message) + 2;
  for (word i = 0; i < callees; ++i) report.text_bytes += strlen(callee_name(i)) + 1;
  const int file = open_report(STAGE_REPORTED);
  put(file, &report, sizeof report);
  put(file, callee_counts, callees * sizeof callee_counts[0]);
  put(file, raised_kind, strlen(raised_kind) + 1);
  put(file, raised_message, strlen(raised_message) + 1);
  for (word i = 0; i < callees; ++i) put(file, callee_name(i), strlen(callee_name(i)) + 1);
  if (report.returned > 0) put(file, job_data(job->tensors), job->tensor_bytes);
  close(file);
}
