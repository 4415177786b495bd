// For systems that lack <malloc.h>, as macOS does: what contest code uses of it.
#pragma once

#include <stdlib.h>
