# The everyday commands. CMake does the building, and tools/setup first installs whatever a target lacks.
BUILD ?= build
PREFIX ?= /usr/local
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
export CMAKE_GENERATOR ?= Ninja

.PHONY: all test lint install clean

all:
	@tools/setup "$(BUILD)" build
	@cmake -S . -B "$(BUILD)" --log-level=WARNING $(CMAKE_FLAGS)
	@cmake --build "$(BUILD)" --parallel $(JOBS)

# TESTS=regex runs only the tests whose names match.
test: all
	@tools/setup "$(BUILD)" test
	ctest --test-dir "$(BUILD)" --output-on-failure --no-tests=error --parallel $(JOBS) $(if $(TESTS),-R '$(TESTS)')

# FILES="a.c b.cu" checks only those files.
lint: all
	@tools/setup "$(BUILD)" lint
	tools/lint.py --build "$(BUILD)" --jobs $(JOBS) $(FILES)

install: all
	cmake --install "$(BUILD)" --prefix "$(PREFIX)"

clean:
	cmake --build "$(BUILD)" --target clean
