// The ways in which TVM's ABIs report an error.
#include <string.h>

#include "runtime.h"

char raised_kind[64];
char raised_message[1024];

static void add_text(char* buffer, size_t size, const char* text) {
  size_t used = strlen(buffer);
  for (; text != NULL && *text != '\0' && used + 1 < size; ++text) buffer[used++] = *text;
  buffer[used] = '\0';
}

EXPORT_WEAK void TVMFFIErrorSetRaisedFromCStrParts(const char* kind, const char* const* parts, int32_t count) {
  enter_callback();
  lock_records();
  raised_kind[0] = raised_message[0] = '\0';
  add_text(raised_kind, sizeof raised_kind, kind);
  for (int32_t i = 0; i < count; ++i) add_text(raised_message, sizeof raised_message, parts[i]);
  unlock_records();
}

EXPORT_WEAK void TVMFFIErrorSetRaisedFromCStr(const char* kind, const char* message) {
  TVMFFIErrorSetRaisedFromCStrParts(kind, &message, 1);
}
EXPORT_WEAK void TVMAPISetLastError(const char* message) { TVMFFIErrorSetRaisedFromCStr("", message); }
