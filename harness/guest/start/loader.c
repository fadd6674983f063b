// The program that loads an image which is linked as a shared object. It runs one job, whose path is its only argument.
#include "load.h"

int main(int argc, char** argv) {
  if (argc != 2) give_up("this program is started by crossgate");
  begin_probe(argv[1]);
  void* entry = load_module();
  return entry != NULL ? end_process(run_probe(entry, find_loaded)) : 1;
}
