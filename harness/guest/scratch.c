// Writable memory in which every word points to more of the same, for code that follows pointers into a runtime's
// records. Each word leads to one of many places, so that a store through one pointer seldom spoils another.
#include "runtime.h"

enum { PLACE_BYTES = 2048, LED_TO = 251, HANDED_OUT = 197, MARGIN_BYTES = 64 << 10 };

EXPORT void* crossgate_scratch(int which) {
  enum { BYTES = ((LED_TO + HANDED_OUT) * PLACE_BYTES) + (2 * MARGIN_BYTES) };
  static char* places;
  if (places == NULL) {
    char** words = (char**)map_pages(BYTES);
    if (words == NULL) give_up("cannot map scratch memory");
    char* const first = (char*)words + MARGIN_BYTES;
    for (size_t i = 0; i < BYTES / sizeof *words; ++i) words[i] = first + ((digest_add(0, i) % LED_TO) * PLACE_BYTES);
    places = first;
  }
  return places + ((size_t)(LED_TO + (which % HANDED_OUT)) * PLACE_BYTES);
}
