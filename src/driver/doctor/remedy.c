#include "driver/doctor/remedy.h"

#include "driver/environment.h"
#include "driver/gpu/probe.h"
#include "driver/toolkit.h"

#include <string.h>

static const char reinstall[] = "install warpcc again, with make install";
static const char no_gpu_signs[] = "cudaErrorInsufficientDriver|cudaErrorNoDevice|cudaErrorStubLibrary";

/* The first row with a sign in the output counts. */
static const struct {
    const char *signs, *fix;
} remedies[] = {
    {"cudaErrorSystemDriverMismatch|cudaErrorCompatNotSupportedOnDevice",
     "restart this machine, as the driver has been updated"},
    {"cudaErrorStubLibrary", "take the toolkit's stubs folder out of LD_LIBRARY_PATH"},
    {"cudaErrorNoDevice", "unset CUDA_VISIBLE_DEVICES; in a container, start it with --gpus all"},
    {"cudaErrorDevicesUnavailable|cudaErrorMemoryAllocation",
     "end the programs that nvidia-smi lists as using the GPU"},
    {"libLLVM", "sudo apt install --reinstall libllvm" WARPCC_LLVM_MAJOR},
    {"/bin/clang'", "sudo apt install --reinstall clang-" WARPCC_LLVM_MAJOR},
    {"cannot find -lcudart|warpcc-kernel'|prelude.h' file not found", reinstall},
    {"cc1plus|No CMAKE_CXX_COMPILER|Unknown compiler|Cannot run compiler", "sudo apt install g++"},
    {"crt1.o|stdio.h|stdlib.h", "sudo apt install libc6-dev"},
    {"command \"ld\"|cannot find 'ld'|\"ld\" doesn't exist", "sudo apt install binutils"},
    {"No space left", "make room for temporary files, or set TMPDIR to a folder that has some"},
    {"Permission denied", "set TMPDIR to a folder in which programs may be written and run"},
};

static const struct {
    int release, driver;
} oldest_drivers[] = {{11, 450}, {12, 525}, {13, 580}};

static bool has_sign(const char *output, const char *signs)
{
    Strings each = text_split(signs, "|");
    FOR_EACH (sign, each)
        if (strstr(output, sign))
            return true;
    return false;
}

bool remedy_needs_gpu(const char *output) { return has_sign(output, no_gpu_signs); }

static const char *newer_driver(const Nvcc *nvcc)
{
    for (size_t i = 0; i < COUNT_OF(oldest_drivers); i++)
        if (oldest_drivers[i].release == nvcc->major)
            return text_format(
                "install NVIDIA's driver %d or newer, or set WARPCC_NVCC to a toolkit older than CUDA %d",
                oldest_drivers[i].driver, nvcc->major);
    return text_format("install a driver for CUDA %d, or set WARPCC_NVCC to an older toolkit", nvcc->major);
}

/* clang uses the newest GCC's folder, even if that GCC came without its C++ library. */
static const char *cxx_library(void)
{
    const char *runtime = PROBE(toolkit_llvm_program("clang"), "-print-libgcc-file-name").output;
    const char *version = path_name(path_folder(runtime));
    return text_is_number(version) ? text_format("sudo apt install libstdc++-%s-dev", version) : "sudo apt install g++";
}

const char *remedy_for(const char *output, const Nvcc *nvcc)
{
    if (strstr(output, "has no libraries for -m64"))
        return reinstall;
    static const char help[] = "\nhelp: ";
    const char *advice = strstr(output, help);
    if (advice)
        return text_split(advice + strlen(help), "\n").items[0];
    if (nvcc && has_sign(output, "cudaErrorInsufficientDriver|cudaErrorUnsupportedPtxVersion"))
        return newer_driver(nvcc);
    if (has_sign(output, "'cmath' file not found|'cstdlib' file not found|'new' file not found|cannot find -lstdc++"))
        return cxx_library();
    for (size_t i = 0; i < COUNT_OF(remedies); i++)
        if (has_sign(output, remedies[i].signs))
            return remedies[i].fix;
    const char *ccbin = environment_value("NVCC_CCBIN");
    return ccbin && strstr(output, ccbin) ? "unset NVCC_CCBIN, or set it to a C++ compiler" : NULL;
}
