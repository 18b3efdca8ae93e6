# The everyday commands. CMake does the building, and tools/setup first installs whatever a target lacks.
BUILD ?= build
PREFIX ?= /usr/local
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
export CMAKE_GENERATOR ?= Ninja
export CMAKE_BUILD_PARALLEL_LEVEL := $(JOBS)

.PHONY: all native demo test bench lint install packages clean

# With the libraries for every target whose toolchain is present.
all: native
	@cmake --build "$(BUILD)" --target targets

# Tests and lint cover the other targets too, whose toolchains must be there before CMake looks.
test $(if $(FILES),,lint): TOOLCHAINS = tools/setup "$(BUILD)" test && tools/setup "$(BUILD)" test-windows && \
    tools/macos-sdk "$(BUILD)"

native:
	@tools/setup "$(BUILD)" build
	@$(TOOLCHAINS)
	@cmake -S . -B "$(BUILD)" --log-level=WARNING $(CMAKE_FLAGS)
	@cmake --build "$(BUILD)"

demo: native
	"$(BUILD)/bin/warpcc" examples/raymarch.cu -o "$(BUILD)/raymarch"
	"$(BUILD)/raymarch" "$(BUILD)/raymarch.bmp"

# TESTS=regex runs only the tests whose names match. TARGET=triple runs every test program, built for that target.
test: all
	ctest --test-dir "$(BUILD)" --output-on-failure --no-tests=error --parallel $(JOBS) \
	    $(if $(TARGET),-C every-program -R '^$(TARGET)/.*$(TESTS)',$(if $(TESTS),-R '$(TESTS)'))

# KERNELS="saxpy matmul*" and PEERS="intel" (or empty) narrow the run; OPTIONS=--help lists the rest.
# PREFIX_intel and PREFIX_pocl name conda environments that already hold the peers.
PEERS ?= intel pocl
bench: native
	@for group in bench $(foreach peer,$(PEERS),$(if $(PREFIX_$(peer)),,$(peer))); do \
	    tools/setup "$(BUILD)" $$group || exit; done
	@cmake --build "$(BUILD)" --target bench
	@"$(BUILD)/bench/run" $(OPTIONS) $(foreach name,$(KERNELS),'$(name)') \
	    $(foreach peer,$(PEERS),--$(peer)="$(or $(PREFIX_$(peer)),$(BUILD)/conda/$(peer))")
	@$(if $(KERNELS),,cmake --build "$(BUILD)" --target bench-libraries)

# FILES="a.c b.cu" checks only those files.
lint: $(if $(FILES),native,all)
	@tools/setup "$(BUILD)" lint
	tools/lint.py --build "$(BUILD)" --jobs $(JOBS) $(FILES)

install: all
	cmake --install "$(BUILD)" --prefix "$(PREFIX)"

# A tarball, and on Debian a .deb, in $(BUILD)/packages.
packages: all
	cpack --config "$(BUILD)/CPackConfig.cmake"

clean:
	cmake --build "$(BUILD)" --target clean
