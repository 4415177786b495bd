# Run `make help` for the targets. Written for GNU make 3.81 (the one macOS ships) and later.
CXXFLAGS ?= -O2 -Wall
PREFIX ?= /usr/local
BUILD := build
TIME_LIMIT ?= 1
SEED ?= 1

PROBLEMS := swan_lake robot_cleaner
SOURCES := $(PROBLEMS:=.cpp) $(wildcard tests/*.cpp tests/*/*.cpp tests/*/mistakes/*.cpp)
HEADERS := $(wildcard tests/*.h tests/*/*.h)
MISTAKES := $(wildcard tests/*/mistakes/*)
SLOW_MISTAKES = $(if $(THOROUGH),,$(shell grep -l 'Earns: time limit' $(MISTAKES) /dev/null))
TOOL_FLAGS := -std=c++17 -DBUILD_DIR='"$(BUILD)"'
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Werror

# These reach the recipes through the environment, so spaces, quotes and $ arrive as typed.
override SOLUTION := $(value SOLUTION)
export CXX PROBLEM SOLUTION TIME_LIMIT SEED THOROUGH

.PHONY: all help test judge explain bench lint install clean tools FORCE
.DELETE_ON_ERROR:
.SECONDARY:
.SUFFIXES:

all: $(PROBLEMS)

help:
	@echo 'make          build ./swan_lake and ./robot_cleaner (honours CXX and CXXFLAGS)'
	@echo 'make test     [THOROUGH=1]: run the tests; THOROUGH adds the slow ones'
	@echo 'make judge    PROBLEM=name [SOLUTION=mine.cpp] [TIME_LIMIT=1] [SEED=1]: find why it fails'
	@echo 'make explain  PROBLEM=name < input: draw why the answer is what it is'
	@echo 'make bench    [PROBLEM=name [SOLUTION=mine.cpp]]: time it against a baseline'
	@echo 'make lint     run clang-format, clang-tidy and the strict compiler warnings'
	@echo 'make install  [PREFIX=/usr/local] [DESTDIR=]: copy both programs to PREFIX/bin'
	@echo 'make clean    remove the programs and build/, saved counterexamples included'
	@echo 'PROBLEM is swan_lake or robot_cleaner. SOLUTION is a C++ file or a command.'

test: tools
	@$(BUILD)/suite

judge: tools
	@$(BUILD)/judge "$$PROBLEM" "$$SOLUTION" "$$TIME_LIMIT" "$$SEED" $(BUILD)

explain: tools
	@$(BUILD)/explain "$$PROBLEM"

bench: tools
	@$(BUILD)/bench "$$PROBLEM" "$$SOLUTION"

install: all
	mkdir -p "$(DESTDIR)$(PREFIX)/bin"
	install -m 755 $(PROBLEMS) "$(DESTDIR)$(PREFIX)/bin"

clean:
	rm -rf $(BUILD) $(PROBLEMS)

lint:
	clang-format --dry-run --Werror $(SOURCES) $(HEADERS)
	printf '%s\n' $(SOURCES) | xargs -P 2 -I {} $(CXX) $(TOOL_FLAGS) $(WARNINGS) -fsyntax-only {}
	printf '%s\n' $(SOURCES) | xargs -P 2 -I {} clang-tidy --quiet {} -- $(TOOL_FLAGS)

# ---- The solvers. The tests run the copies in $(BUILD), which may have other flags. -------------

$(PROBLEMS): %: $(BUILD)/% FORCE
	@cmp -s $< $@ || { rm -f $@ && cp $< $@; }

$(PROBLEMS:%=$(BUILD)/%): $(BUILD)/%: %.cpp $(BUILD)/flags
	$(CXX) -std=c++14 $(CXXFLAGS) $< -o $@ $(LDFLAGS)

# Changes only when the compiler or its flags do, and then everything is rebuilt.
$(BUILD)/flags: export FLAGS = $(CXX) $(CXXFLAGS) $(LDFLAGS)
$(BUILD)/flags: FORCE
	@mkdir -p $(BUILD)
	@printf '%s\n' "$$FLAGS" | cmp -s - $@ || printf '%s\n' "$$FLAGS" > $@

# ---- The tools ----------------------------------------------------------------------------------

TOOLS_judge := $(BUILD)/judge $(BUILD)/launch
TOOLS_bench := $(BUILD)/bench $(BUILD)/launch
TOOLS_explain := $(BUILD)/explain
TOOLS_test = $(BUILD)/suite $(TOOLS_judge) $(TOOLS_explain) $(PROBLEMS:%=$(BUILD)/%) \
  $(PROBLEMS:%=$(BUILD)/%_at_judge) $(PROBLEMS:%=$(BUILD)/tests/%/textbook) \
  $(PROBLEMS:%=$(BUILD)/tests/%/baseline) \
  $(addprefix $(BUILD)/,$(basename $(filter-out $(SLOW_MISTAKES),$(MISTAKES))))

# Builds what the goals need: quietly, two at a time unless -j was given, and clear of their stdin
# and stdout. It comes after `all` when both are wanted, as they share files.
tools: $(BUILD)/flags | $(if $(filter all install $(PROBLEMS),$(MAKECMDGOALS)),all)
	@$(MAKE) -s --no-print-directory $(if $(filter -j% --jobserver%,$(MAKEFLAGS)),,-j2) \
	  $(foreach goal,$(MAKECMDGOALS),$(TOOLS_$(goal))) </dev/null >&2

$(BUILD)/judge: $(BUILD)/tests/judge/judge.o
$(BUILD)/bench: $(BUILD)/tests/judge/bench.o
$(BUILD)/explain: $(BUILD)/tests/explain.o
$(BUILD)/suite: $(BUILD)/tests/suite/main.o
$(BUILD)/explain $(BUILD)/suite: $(PROBLEMS:%=$(BUILD)/tests/%/solver.o)
$(addprefix $(BUILD)/,judge bench explain suite): $(BUILD)/tests/problems.o $(BUILD)/tests/judge/process.o
	$(CXX) $(CXXFLAGS) $^ -o $@ $(LDFLAGS)

# Compiling is most of the wait, so only the generators and brute forces are optimised.
OPTIMISE := -O0
$(BUILD)/tests/problems.o: OPTIMISE := -O1
$(PROBLEMS:%=$(BUILD)/tests/%/solver.o): $(BUILD)/tests/%/solver.o: %.cpp
$(BUILD)/tests/%.o: tests/%.cpp $(HEADERS) $(BUILD)/flags
	@mkdir -p $(@D)
	$(CXX) $(CXXFLAGS) $(TOOL_FLAGS) $(OPTIMISE) -c $< -o $@

$(BUILD)/%_at_judge: %.cpp $(BUILD)/flags
	$(CXX) -std=c++14 $(CXXFLAGS) -O0 -DONLINE_JUDGE $< -o $@ $(LDFLAGS)

# The rest go without CXXFLAGS: a sanitizer would swell the launcher and change the verdicts.
$(BUILD)/launch: tests/judge/launch.cpp tests/judge/launch.h $(BUILD)/flags
	$(CXX) -std=c++17 $< -o $@

# The textbooks and the mistakes. A wrong answer needs no optimiser to show.
$(BUILD)/tests/%: tests/%.cpp $(PROBLEMS:%=tests/%/textbook.cpp) $(BUILD)/flags
	@mkdir -p $(@D)
	$(CXX) -std=c++14 $(if $(shell grep 'Earns: wrong answer' $<),,-O2) $< -o $@

$(BUILD)/tests/%: tests/%.sed $(PROBLEMS:%=tests/%/textbook.cpp) $(BUILD)/flags
	@mkdir -p $(@D)
	sed -f $< $(<D)/../textbook.cpp > $@.cpp
	$(CXX) -std=c++14 $@.cpp -o $@
