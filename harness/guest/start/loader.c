// The program that loads an image which is linked as a shared object. It runs one job, whose path is its last argument.
#include "load.h"

int main(int argc, char** argv) {
  begin_process(argc, argv);
  void* entry = load_module();
  if (entry == NULL) return 1;
  prepare_call(entry, find_loaded);
  return end_process(run_probe());
}
