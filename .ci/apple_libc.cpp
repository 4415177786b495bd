// like-a-mac preloads this into every process, to act out two things that macOS does differently.
#include <dlfcn.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <unistd.h>

#include <cerrno>
#include <cstdarg>
#include <cstdio>

// There is no /proc. Only its lists of children are hidden, as the tools of Linux need the rest.
extern "C" int open(const char* path, int flags, ...) {
  if (fnmatch("/proc/*/children", path, 0) == 0) {
    errno = ENOENT;
    return -1;
  }
  std::va_list arguments;
  va_start(arguments, flags);
  const bool createsFile = (flags & O_CREAT) != 0 || (flags & O_TMPFILE) == O_TMPFILE;
  const mode_t mode = createsFile ? va_arg(arguments, mode_t) : 0;
  va_end(arguments);
  return openat(AT_FDCWD, path, flags, mode);
}

// The old file is closed before the new one is opened.
extern "C" std::FILE* freopen(const char* path, const char* mode, std::FILE* stream) {
  if (path != nullptr) {
    std::fflush(stream);
    close(fileno(stream));
  }
  const auto ofGlibc = reinterpret_cast<decltype(&freopen)>(dlsym(RTLD_NEXT, "freopen"));
  return ofGlibc(path, mode, stream);
}
