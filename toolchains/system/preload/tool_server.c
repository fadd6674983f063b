// Preloaded into a tool such as llc, this stops it just before `main` and then runs `main` once for each request, which
// spares each run the loading of the tool's libraries and their constructors. tool_runner.cpp is the other end.
//
// Each run is a process of its own, with its own descriptors, signal handlers and directory, and it ends through the
// tool's real `exit`. It borrows this process's memory, as after vfork, because a fork would have to fault in every
// page of the tool again, which costs as much as compiling a small module does. Afterwards whatever it mapped is
// unmapped, and every writable byte is put back. If it took away or protected memory that was there before, this
// server retires.
//
// A request is a directory and then the arguments. The answer is a wait status, and "retired" if that is so.
#include <dlfcn.h>
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <ucontext.h>
#include <unistd.h>

enum {
  MAX_MAPPINGS = 1024,
  MAX_ARGUMENTS = 4096,
  MAX_MAPS_BYTES = 256 << 10,
  MAX_REQUEST_BYTES = 1 << 20,
  BLOCK_BYTES = 4096,
  /// A tool with more writable memory than this, such as a sanitized one, is not served.
  MAX_BLOCKS = (64 << 20) / BLOCK_BYTES,
  HEAP_RESERVE_BYTES = 4 << 20,
  OWN_STACK_BYTES = 64 << 10,
};

typedef int (*main_function)(int, char**, char**);

struct mapping {
  char *from, *to;
};

/// A piece of private, writable memory, and what it held.
struct block {
  char* address;
  const char* contents;
};

/// In pages: all that is mapped, and what of that is private and writable.
struct extent {
  unsigned long mapped, writable;
};

/// All that outlives a run. It is in shared memory, which is not put back.
static struct server {
  _Alignas(BLOCK_BYTES) char stack[OWN_STACK_BYTES];
  char zeros[BLOCK_BYTES];
  char copies[MAX_BLOCKS][BLOCK_BYTES];
  struct block blocks[MAX_BLOCKS];
  struct mapping mappings[MAX_MAPPINGS];
  size_t block_count, mapping_count;
  struct extent extent;
  intptr_t heap_end;
  char* tool_stack;
  char text[MAX_MAPS_BYTES];
  char request[MAX_REQUEST_BYTES];
  int argc;
  char* argv[MAX_ARGUMENTS + 1];
}* server;

static main_function tool_main;

/// The host takes an exit with no answer to mean that the tool must be started afresh.
static void require(bool holds) {
  if (!holds) _exit(0);
}

static char* read_text(const char* path) {
  const int file = open(path, O_RDONLY);
  size_t size = 0;
  for (ssize_t count = 0; (count = read(file, server->text + size, MAX_MAPS_BYTES - size)) > 0;) size += count;
  require(size > 0 && size < MAX_MAPS_BYTES);
  server->text[size] = '\0';
  close(file);
  return server->text;
}

static struct extent measure_extent(void) {
  unsigned long fields[6];
  char* text = read_text("/proc/self/statm");
  for (size_t i = 0; i < sizeof fields / sizeof *fields; ++i) fields[i] = strtoul(text, &text, 10);
  return (struct extent){fields[0], fields[5]};
}

static void copy_block(char* address) {
  require(server->block_count < MAX_BLOCKS);
  const bool is_zero = memcmp(address, server->zeros, BLOCK_BYTES) == 0;
  const char* contents = is_zero ? server->zeros : memcpy(server->copies[server->block_count], address, BLOCK_BYTES);
  server->blocks[server->block_count++] = (struct block){address, contents};
}

static void take_snapshot(void) {
  server->heap_end = syscall(SYS_brk, 0);
  server->extent = measure_extent();
  // Each line starts "from-to rwxp".
  for (char* line = read_text("/proc/self/maps"); *line != '\0'; line = strchr(line, '\n') + 1) {
    require(server->mapping_count < MAX_MAPPINGS);
    struct mapping* mapping = &server->mappings[server->mapping_count++];
    mapping->from = (char*)strtoul(line, &line, 16);    // NOLINT(performance-no-int-to-ptr)
    mapping->to = (char*)strtoul(line + 1, &line, 16);  // NOLINT(performance-no-int-to-ptr)
    if (line[2] != 'w' || line[4] != 'p') continue;
    for (char* address = mapping->from; address < mapping->to; address += BLOCK_BYTES) copy_block(address);
  }
}

/// False if the run unmapped or protected some of what was there before it.
static bool restore_mappings(void) {
  syscall(SYS_brk, server->heap_end);
  char* gap = NULL;
  for (const struct mapping* next = server->mappings; next < server->mappings + server->mapping_count; ++next) {
    if (gap != next->from) munmap(gap, (uintptr_t)next->from - (uintptr_t)gap);
    gap = next->to;
  }
  const struct extent extent = measure_extent();
  return extent.mapped == server->extent.mapped && extent.writable == server->extent.writable;
}

/// Writing only what differs leaves alone the pages that no run has touched.
static void restore_contents(void) {
  for (const struct block* block = server->blocks; block < server->blocks + server->block_count; ++block) {
    if (memcmp(block->address, block->contents, BLOCK_BYTES) != 0) memcpy(block->address, block->contents, BLOCK_BYTES);
  }
}

/// server.h gives the framing. The host sends nothing more until it has the answer.
static void read_request(void) {
  char* fields = server->request;
  size_t size = 0;
  size_t wanted = SIZE_MAX;
  while (size < wanted) {
    const ssize_t count = read(STDIN_FILENO, server->request + size, MAX_REQUEST_BYTES - size);
    require(count > 0);
    size += count;
    char* newline = memchr(server->request, '\n', size);
    if (newline == NULL) continue;
    fields = newline + 1;
    wanted = (fields - server->request) + strtoul(server->request, NULL, 10);
  }
  // The directory is the first of these.
  for (server->argc = 0; fields < server->request + size; fields += strlen(fields) + 1) {
    require(server->argc < MAX_ARGUMENTS);
    server->argv[server->argc++] = fields;
  }
  server->argv[server->argc] = NULL;
}

static int run_tool(void* unused) {
  (void)unused;
  const char* directory = server->argv[0];
  close(STDIN_FILENO);
  if (open("/dev/null", O_RDONLY) != STDIN_FILENO || (*directory != '\0' && chdir(directory) != 0)) {
    _exit(EXIT_FAILURE);
  }
  exit(tool_main(server->argc - 1, server->argv + 1, environ));
}

static void serve(void) {
  take_snapshot();
  for (;;) {
    read_request();
    int status = 0;
    const pid_t child = clone(run_tool, server->tool_stack, CLONE_VM | CLONE_VFORK | SIGCHLD, NULL);
    require(child > 0 && waitpid(child, &status, 0) == child);
    const bool can_go_on = restore_mappings();
    char answer[32];
    const int size = can_go_on ? snprintf(answer, sizeof answer, "6\n%05d", status)
                               : snprintf(answer, sizeof answer, "14\n%05d%cretired", status, '\0');
    require(write(STDIN_FILENO, answer, size + 1) == size + 1 && can_go_on);
    restore_contents();
  }
}

/// Leaves the heap some free pages that stay mapped from run to run. Freeing a large block is what makes malloc keep
/// them.
static void reserve_heap(void) {
  for (size_t blocks = 2; blocks > 0; --blocks) {
    void* volatile block = malloc(blocks * HEAP_RESERVE_BYTES);
    free(block);
  }
}

static int become_server(int argc, char** argv, char** environment) {
  (void)argv, (void)environment;
  // An interpreter of a script has more arguments, a program that a wrapper started has another name, and a thread
  // would not be there in the runs.
  const char* tool = getenv("CROSSGATE_SERVED_TOOL");
  const char* started = (const char*)getauxval(AT_EXECFN);  // NOLINT(performance-no-int-to-ptr)
  struct stat threads;
  require(argc == 2 && tool != NULL && strcmp(tool, started) == 0 && stat("/proc/self/task", &threads) == 0 &&
          threads.st_nlink == 3);
  unsetenv("CROSSGATE_SERVED_TOOL");
  unsetenv("LD_PRELOAD");
  unsetenv("LD_BIND_NOW");
  reserve_heap();

  server = mmap(NULL, sizeof *server, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  // Each run gets the real stack from here down, with its real limit.
  ucontext_t context;
  require(server != MAP_FAILED && getcontext(&context) == 0);
  server->tool_stack = (char*)&context - ((uintptr_t)&context % 16);
  context.uc_stack = (stack_t){.ss_sp = server->stack, .ss_size = sizeof server->stack};
  makecontext(&context, serve, 0);
  return setcontext(&context);
}

typedef int (*start_function)(main_function, int, char**, void*, void*, void*, void*);

// NOLINTNEXTLINE(bugprone-reserved-identifier): it stands in for glibc's
int __libc_start_main(main_function first, int argc, char** argv, void* init, void* fini, void* loader, void* stack) {
  tool_main = first;
  start_function start = NULL;
  *(void**)&start = dlsym(RTLD_NEXT, "__libc_start_main");
  return start(become_server, argc, argv, init, fini, loader, stack);
}
