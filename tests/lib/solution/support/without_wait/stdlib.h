// On macOS, <stdlib.h> also declares wait, which clashes with a global of that name.
#pragma push_macro("wait")
#undef wait
#define wait wait_as_macos_declares_it
#include_next <stdlib.h>
#pragma pop_macro("wait")
