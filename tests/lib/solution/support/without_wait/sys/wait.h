// GCC's <cstdlib> goes past our <stdlib.h>, and on macOS it ends up here. A program that includes
// this file itself gets the real wait.
#pragma push_macro("wait")
#if __INCLUDE_LEVEL__ > 1
#undef wait
#define wait wait_as_macos_declares_it
#endif
#include_next <sys/wait.h>
#pragma pop_macro("wait")
