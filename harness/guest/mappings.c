#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "runtime.h"

int64_t writable_code_bytes(void) {
  FILE* maps = fopen("/proc/self/maps", "re");
  if (maps == NULL) return -1;
  int64_t bytes = 0;
  char line[PATH_MAX + 128];
  // Each line starts "from-to rwxp".
  while (fgets(line, sizeof line, maps) != NULL) {
    char* rest = NULL;
    const uintmax_t from = strtoumax(line, &rest, 16);
    const uintmax_t to = strtoumax(rest + 1, &rest, 16);
    if (strncmp(rest + 2, "wx", 2) == 0 && strstr(rest, "[stack]") == NULL) bytes += (int64_t)(to - from);
  }

  fclose(maps);
  return bytes;
}
