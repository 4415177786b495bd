# Run `make help` for the targets. Written for GNU make 3.81 (the one macOS ships) and later.
CXXFLAGS ?= -O2 -Wall
PREFIX ?= /usr/local
BUILD := build
SEED ?= 1

PROBLEMS := swan_lake robot_cleaner
SOLVERS = $(PROBLEMS:%=$(BUILD)/%)
SOURCES := $(PROBLEMS:=.cpp) $(wildcard tests/*/*.cpp tests/*/*/*.cpp tests/*/*/*/*.cpp .ci/*.cpp)
HEADERS := $(wildcard tests/*.h tests/*/*.h tests/*/*/*.h)
TOOL_FLAGS = -std=c++17 -pthread -DBUILD_DIR='"$(BUILD)"'
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Werror

# The variables of the build that the user has set. The judge repeats them in its replay.
isGiven = $(filter command environment,$(origin $1))
GIVEN := $(foreach name,CXX CC CXXFLAGS LDFLAGS,$(if $(call isGiven,$(name)),$(name)))

# $(call inHome,PATH) expands a leading ~ or ~name, which zsh and sh leave as it is after NAME=.
tildeOf = $(firstword $(subst /, ,$(filter ~%,$(firstword $1))))
homeOf = $(or $(wildcard $(tildeOf)),$(error $1: there is no such home folder))
inHome = $(if $(tildeOf),$(subst <start>$(tildeOf),$(homeOf),<start>$1),$1)
override BUILD := $(call inHome,$(BUILD))
override CXX := $(call inHome,$(CXX))
ifneq ($(origin CC),default)
  override CC := $(call inHome,$(CC))
  export CC
endif

# These reach the recipes through the environment, so spaces, quotes and $ arrive as typed. The tools
# expand a leading ~. Under `make -C`, PWD is still the folder that make was called from.
override SOLUTION := $(value SOLUTION)
override INPUT := $(value INPUT)
override ONLY := $(value ONLY)
CALLER := $(value PWD)
export CXX PROBLEM SOLUTION INPUT TIME_LIMIT MEMORY_LIMIT SEED THOROUGH ONLY CALLER

.PHONY: all help samples test test-judge judge explain cases bench lint install clean FORCE
.DELETE_ON_ERROR:
.SUFFIXES:

# The builds use every core, up to 8, unless -j was given.
CORES = $(or $(filter 1 2 3 4 5 6 7,$(shell getconf _NPROCESSORS_ONLN)),8)
JOBS = $(if $(filter -j% --jobserver%,$(MAKEFLAGS)),,-j$(CORES))

all: $(BUILD)/flags
	+@$(MAKE) --no-print-directory FLAGS_ARE_CURRENT=1 $(JOBS) $(PROBLEMS)

help:
	@echo 'make             build ./swan_lake and ./robot_cleaner (honours CXX and CXXFLAGS)'
	@echo 'make samples     [PROBLEM=name]: diff-test the solvers on the samples and the named cases'
	@echo 'make test        [ONLY=word] [THOROUGH=1]: test the solvers; THOROUGH runs every check there is'
	@echo 'make test-judge  [ONLY=word] [THOROUGH=1]: test the judge and the other tools'
	@echo 'make judge       PROBLEM=name [SOLUTION=mine.cpp] [INPUT=file] [TIME_LIMIT=seconds]'
	@echo '                 [MEMORY_LIMIT=MB] [SEED=1]: find why it fails'
	@echo 'make explain     PROBLEM=name [INPUT=file]: draw why the answer to INPUT or stdin is right'
	@echo "make cases       PROBLEM=name [SEED=1]: write the judge's inputs and answers to build/cases/"
	@echo 'make bench       [PROBLEM=name [SOLUTION=mine.cpp]]: time it against a baseline'
	@echo 'make lint        run clang-format, clang-tidy and the strict compiler warnings'
	@echo 'make install     [PREFIX=/usr/local] [DESTDIR=]: copy both programs to PREFIX/bin'
	@echo 'make clean       remove the programs and build/, saved counterexamples included'
	@echo 'PROBLEM is swan_lake or 3197, or robot_cleaner or 4991.'
	@echo 'SOLUTION is a .cpp, .c, .java, .py or .js file, or a command.'

# $(call prepare,WHAT,FILES) builds the files if they are out of date, and says so first. It keeps
# clear of the command's own stdin and stdout.
SUBMAKE = $(MAKE) -s --no-print-directory FLAGS_ARE_CURRENT=1
prepare = $(SUBMAKE) -q $2 || { echo 'Building $1 ...'; $(SUBMAKE) $(JOBS) $2; } </dev/null >&2
samples test test-judge judge explain cases bench: $(BUILD)/flags

# The problems that PROBLEM names, and their cases with the official samples first.
NAMED = $(patsubst 3197,swan_lake,$(patsubst 4991,robot_cleaner,$(PROBLEM)))
CHOSEN = $(filter $(or $(NAMED),%),$(PROBLEMS))
samplesOf = $(sort $(wildcard tests/$1/cases/sample-*.in))
casesOf = $(samplesOf) $(sort $(filter-out $(samplesOf),$(wildcard tests/$1/cases/*.in)))

# $(call diffTest,PROBLEMS,PATTERN) shows every case that fails, and those that pass if their name
# matches. The exit code of a solver that fails is one more line of its output, so the diff has it.
define diffTest
status=0; \
for input in $(foreach problem,$1,$(call casesOf,$(problem))); do \
  problem=$$(echo $$input | cut -d / -f 2); \
  name=$$(basename $$input .in); \
  solve() { $(BUILD)/$$problem < $$input || echo "exit code $$?"; }; \
  if difference=$$(solve | diff -u $${input%.in}.out -); then \
    case $$name in $2) echo "ok      $$problem $$name" ;; esac; \
  else \
    printf 'FAILED  %s\n%s\n' "$$problem $$name" "$$difference"; \
    status=1; \
  fi; \
done; \
exit $$status
endef

samples:
	@test -n '$(CHOSEN)' || { echo 'PROBLEM must be swan_lake (3197) or robot_cleaner (4991)' >&2; exit 2; }
	+@$(call prepare,the solvers,$(SOLVERS))
	@$(call diffTest,$(CHOSEN),*)

test:
	+@$(call prepare,the solvers,$(SOLVERS))
ifeq ($(ONLY),)
	@$(call diffTest,$(PROBLEMS),sample-*)
endif
	+@$(call prepare,their checks,$(FOR_SOLVER_CHECKS))
	@$(BUILD)/solver_checks "$$ONLY"
ifneq ($(filter-out 0 no off false,$(THOROUGH)),)
	@test -n "$$ONLY" || $(MAKE) --no-print-directory test-judge
endif

test-judge:
	+@$(call prepare,the judge and its checks,$(FOR_JUDGE_CHECKS))
	@$(BUILD)/judge_checks "$$ONLY"

judge:
	+@$(call prepare,the judge (only the first run needs this),$(BUILD)/judge)
	@GIVEN='$(GIVEN)' $(BUILD)/judge "$$PROBLEM" "$$SOLUTION" "$$TIME_LIMIT" "$$MEMORY_LIMIT" "$$SEED" \
	  $(BUILD) "$$INPUT"

explain:
	+@$(call prepare,the explainer,$(BUILD)/explain)
	@$(BUILD)/explain "$$PROBLEM" "$$INPUT"

cases:
	+@$(call prepare,the generators,$(BUILD)/write_cases)
	@$(BUILD)/write_cases "$$PROBLEM" "$$SEED" $(BUILD)/cases

bench:
	+@$(call prepare,the benchmark,$(BUILD)/bench)
	@$(BUILD)/bench "$$PROBLEM" "$$SOLUTION"

install: BIN = $(call inHome,$(DESTDIR))$(call inHome,$(PREFIX))/bin
install: all
	mkdir -p "$(BIN)"
	install -m 755 $(PROBLEMS) "$(BIN)"

clean:
	rm -rf "$(BUILD)" $(PROBLEMS)

lint:
	clang-format --dry-run --Werror $(SOURCES) $(HEADERS)
	printf '%s\n' $(SOURCES) | xargs -P $(CORES) -I {} $(CXX) $(TOOL_FLAGS) $(WARNINGS) -fsyntax-only {}
	printf '%s\n' $(SOURCES) | xargs -P $(CORES) -I {} clang-tidy --quiet {} -- $(TOOL_FLAGS) -Wcomma

# ---- The solvers. The tests run the copies in $(BUILD), which may have other flags. -------------

# Ends a compiler's command. The file appears whole, so two makes at once cannot trip each other.
TO_TARGET = -o $@.$$$$ && mv -f $@.$$$$ $@

$(PROBLEMS): %: $(BUILD)/% FORCE
	@cmp -s $< $@ || { rm -f $@ && cp $< $@; }

$(SOLVERS): $(BUILD)/%: %.cpp $(BUILD)/flags
	$(CXX) -std=c++14 $(CXXFLAGS) $< $(LDFLAGS) $(TO_TARGET)

$(BUILD)/%_at_judge: %.cpp $(BUILD)/flags
	$(CXX) -std=c++14 $(CXXFLAGS) -O0 -DONLINE_JUDGE $< $(LDFLAGS) $(TO_TARGET)

# Changes only when the compiler or its flags do, and then everything is rebuilt. The version is in it
# because another compiler may come to have the same name, and their objects would not link. A Mac's
# make compares whole seconds, so a new stamp waits until it is sure to be newer than what was built.
$(BUILD)/flags: export FLAGS = $(CXX) $(CXXFLAGS) $(LDFLAGS)
$(BUILD)/flags: $(if $(FLAGS_ARE_CURRENT),,FORCE)
	@mkdir -p $(BUILD) 2>/dev/null && test -w $(BUILD) || { echo 'cannot write in $(BUILD)' >&2; exit 2; }
	@stamp="$$FLAGS $$(LC_ALL=C $(CXX) --version </dev/null 2>&1 | sed 1q)"; \
	printf '%s\n' "$$stamp" | cmp -s - $@ && exit; \
	test ! -f $@ || sleep 1; \
	printf '%s\n' "$$stamp" > $@

# ---- The tools ----------------------------------------------------------------------------------

objects = $(patsubst %.cpp,$(BUILD)/%.o,$(wildcard $(addprefix tests/,$1)))
TOOLS := $(addprefix $(BUILD)/,judge bench explain write_cases solver_checks judge_checks)

# Compiling is most of the wait. So the files of each of these folders are compiled as one, and only
# what handles large grids or many inputs is optimised.
folders = $(patsubst %,$(BUILD)/tests/%.o,$1)
CORE := $(call folders,lib/base lib/problem)
JUDGING := $(call folders,lib/solution lib/judge lib/report)
SOLVER_CHECKS := $(call folders,suite/solvers)
JUDGE_CHECKS := $(call folders,suite/judge)
OPTIMISE := -O0
$(call objects,*/problem.cpp): OPTIMISE := -O1
$(call objects,*/adapter.cpp): OPTIMISE := -Og

$(BUILD)/judge: $(JUDGING) $(call objects,tools/judge.cpp */adapter.cpp) | $(BUILD)/launch
$(BUILD)/bench: $(JUDGING) $(call objects,tools/bench.cpp) | $(BUILD)/launch
$(BUILD)/explain: $(call objects,tools/explain.cpp */adapter.cpp)
$(BUILD)/write_cases: $(call objects,tools/write_cases.cpp)
$(BUILD)/solver_checks: $(SOLVER_CHECKS) $(call objects,suite/main.cpp */adapter.cpp)
$(BUILD)/judge_checks: $(JUDGE_CHECKS) $(JUDGING) $(call objects,suite/main.cpp)

# The optimised objects come first, as the linker keeps the first copy of an inline function.
$(TOOLS): $(call objects,*/problem.cpp) $(CORE)
	$(CXX) $(CXXFLAGS) -pthread $^ $(LDFLAGS) $(TO_TARGET)

# Looking for warnings takes time too, and `make lint` does that.
COMPILE = $(CXX) $(CXXFLAGS) $(TOOL_FLAGS) $(OPTIMISE) -Wno-all -MMD -MP -MT $@ -MF $(@:.o=.d) -c
-include $(wildcard $(BUILD)/tests/*/*.d)
tests/%.cpp: ; # those lists may name a file that is gone

$(BUILD)/tests/%.o: tests/%.cpp $(BUILD)/flags
	@mkdir -p $(@D)
	$(COMPILE) $< $(TO_TARGET)

$(CORE) $(JUDGING) $(SOLVER_CHECKS) $(JUDGE_CHECKS): $(BUILD)/%.o: % $(BUILD)/flags
	@mkdir -p $(@D)
	printf '#include "%s"\n' $</*.cpp | $(COMPILE) -x c++ - $(TO_TARGET)

# The rest go without CXXFLAGS: a sanitizer would swell the launcher and change the verdicts.
$(BUILD)/launch: tests/tools/launch.cpp tests/lib/base/launch.h $(BUILD)/flags
	$(CXX) -std=c++17 $< $(TO_TARGET)

# This one cannot see its children, as on a system without /proc.
$(BUILD)/blind_launch: tests/tools/launch.cpp tests/lib/base/launch.h $(BUILD)/flags
	$(CXX) -std=c++17 -DCHILDREN_FILE='"absent"' $< $(TO_TARGET)

PLAIN := $(wildcard tests/*/textbook.cpp tests/*/two_queues.cpp tests/*/baseline.cpp)
$(PLAIN:%.cpp=$(BUILD)/%): $(BUILD)/%: %.cpp $(BUILD)/flags
	@mkdir -p $(@D)
	$(CXX) -std=c++14 -O1 $< $(TO_TARGET)

# What the checks run.
FOR_ALL_CHECKS := $(SOLVERS) $(BUILD)/launch
FOR_SOLVER_CHECKS := $(addprefix $(BUILD)/,solver_checks tests/robot_cleaner/textbook) \
  $(SOLVERS:=_at_judge) $(FOR_ALL_CHECKS)
FOR_JUDGE_CHECKS := $(addprefix $(BUILD)/,judge_checks judge bench explain write_cases blind_launch) \
  $(PLAIN:%.cpp=$(BUILD)/%) $(FOR_ALL_CHECKS)
