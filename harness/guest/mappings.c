#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "runtime.h"

int64_t writable_code_bytes(void) {
  FILE* maps = fopen("/proc/self/maps", "re");
  if (maps == NULL) return -1;
  int64_t bytes = 0;
  char* line = NULL;
  size_t capacity = 0;
  // Each line starts "from-to rwxp".
  while (getline(&line, &capacity, maps) > 0) {
    char* rest = NULL;
    const uintmax_t from = strtoumax(line, &rest, 16);
    const uintmax_t to = strtoumax(rest + 1, &rest, 16);
    if (strncmp(rest + 2, "wx", 2) == 0 && strstr(rest, "[stack]") == NULL) bytes += (int64_t)(to - from);
  }
  free(line);
  fclose(maps);
  return bytes;
}
