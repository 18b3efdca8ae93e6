#include "driver/gpu/target.h"

#include "driver/environment.h"
#include "driver/os.h"
#include "driver/report.h"

#include <stdio.h>

/* In CMake's build folder. It holds the path of NVIDIA's nvcc, or nothing for the CPU. */
static const char memo_name[] = "CMakeFiles/warpcc-target";

TargetKind target_of_environment(void)
{
    const char *target = environment_value("WARPCC_TARGET");
    if (!target)
        return TARGET_UNSET;
    if (text_equal(target, "gpu"))
        return TARGET_GPU;
    return text_equal(target, "cpu") ? TARGET_CPU : TARGET_INVALID;
}

/* That is in BUILD/CMakeFiles/VERSION/CompilerIdCUDA. */
static bool identifies_compiler(const Request *request)
{
    FOR_EACH (operand, request->operands)
        if (text_equal(operand.text, "CMakeCUDACompilerId.cu"))
            return os_same_file("../..", "../../../CMakeFiles");
    return false;
}

void target_remember(const Request *request, const Nvcc *nvcc)
{
    if (!identifies_compiler(request))
        return;
    const char *memo = path_join("../../..", memo_name);
    remove(memo);
    os_create_file(memo, nvcc ? nvcc->path : "", false);
}

/* The build folder that the command runs in, if it may be CMake's: those all forward unknown options. */
static const char *cmake_folder(const Request *request)
{
    if (!request->forwards_to_compiler || identifies_compiler(request))
        return NULL;
    for (const char *folder = os_real_path("."); folder; folder = path_folder(folder)) {
        if (os_file_kind(path_join(folder, memo_name)))
            return folder;
        if (text_equal(folder, path_folder(folder)))
            break;
    }
    return NULL;
}

bool target_is_gpu(const Request *request)
{
    TargetKind asked = request->for_gpu ? TARGET_GPU : target_of_environment();
    if (asked == TARGET_INVALID)
        report_fatal("WARPCC_TARGET is '%s'\nhelp: set it to cpu or gpu", environment_value("WARPCC_TARGET"));
    /* CMake asks where the toolkit is without the project's flags. */
    if (request->for_gpu && target_of_environment() != TARGET_GPU && identifies_compiler(request))
        report_fatal("with --gpu among its flags, CMake would still use the CPU's libraries\n"
                     "help: leave it out, and configure with WARPCC_TARGET=gpu");

    const char *folder = cmake_folder(request);
    const char *nvcc = folder ? os_read_file(path_join(folder, memo_name)) : NULL;
    if (!nvcc)
        return asked == TARGET_GPU;
    bool is_gpu = *nvcc;
    if (asked && is_gpu != (asked == TARGET_GPU))
        report_fatal("CMake has configured '%s' for %s\nhelp: configure another folder with WARPCC_TARGET=%s", folder,
                     is_gpu ? "a GPU" : "the CPU", is_gpu ? "cpu" : "gpu");
    if (is_gpu)
        os_set_environment("WARPCC_NVCC", nvcc);
    return is_gpu;
}
