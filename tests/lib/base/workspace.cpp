#include "workspace.h"

#include <fcntl.h>

#include "shell.h"

Workspace::Workspace(const std::string& parent) {
  makeFolder(parent);
  path_ = absolute(parent) + "/run-XXXXXX";
  if (mkdtemp(path_.data()) == nullptr) throw std::runtime_error("cannot write in " + parent);

  // The janitor is a shell that waits on a pipe, which closes when this process ends. It tries
  // twice, since an interrupted compiler may still be writing.
  const std::string remove = "rm -rf " + shellQuote(path_);
  const std::string script = "trap '' HUP INT QUIT TERM; exec >/dev/null 2>&1; read line; " +
                             remove + " || { sleep 1; " + remove + "; }";
  janitor_ = popen(script.c_str(), "w");
  if (janitor_ == nullptr) throw std::runtime_error("cannot start a shell");
  fcntl(fileno(janitor_), F_SETFD, FD_CLOEXEC);
}

Workspace::~Workspace() {
  std::fputs("done\n", janitor_);  // a forked child may hold the pipe open
  pclose(janitor_);
}
