#include "driver/diagnostics.h"
#include "driver/os.h"
#include "driver/planner.h"

/* clang as a CUDA front end that needs no toolkit. Told of no SDK version, or of one newer than it knows, it would
 * launch kernels as CUDA 9 did. */
static const char *const cuda_front_end[] = {
    "-nocudainc",
    "-nocudalib",
    "--cuda-gpu-arch=sm_80",
    "--cuda-feature=+ptx85",
    "-Xclang",
    "-target-sdk-version=12.5",
    "-Xclang",
    "-fcuda-allow-variadic-functions",
    "-fuse-cuid=none",
    "-D__CUDACC__",
    "-U__CUDA_ARCH_LIST__",
};

/* What nvcc and GCC let pass, and flags of GCC's that mean nothing to clang. */
static const char *const lenience[] = {
    "-fno-strict-return",
    "-Qunused-arguments",
    "-Wno-unknown-warning-option",
    "-Wno-error=c++11-narrowing",
    "-Wno-register",
    "-Wno-reserved-user-defined-literal",
    "-Wno-vla-cxx-extension",
    "-Wno-unused-result",
    "-Wno-pass-failed",
    "-Wno-error=return-mismatch",
    "-Wno-error=dynamic-exception-spec",
    "-Wno-error=increment-bool",
    "-Wno-error=static-float-init",
    "-Wno-invalid-constexpr",
    "-Wno-invalid-source-encoding",
    "-Wno-elaborated-enum-base",
    "-Wno-missing-template-arg-list-after-template-kw",
    "-fconstexpr-steps=33554432",
};

/* A build with -Werror has never met these warnings: GCC lacks them, or nvcc hides the bodies of kernels from it. */
static const char unmet_warnings[] =
    "sign-compare unknown-pragmas unused-variable unused-but-set-variable unused-parameter unused-function "
    "unused-const-variable unused-private-field unused-lambda-capture unneeded-internal-declaration mismatched-tags "
    "missing-braces inconsistent-missing-override ignored-attributes cuda-compat writable-strings literal-conversion "
    "implicit-const-int-float-conversion absolute-value deprecated-literal-operator nontrivial-memcall";

/* The kernel compiler defines what LLVM leaves undefined and a GPU does not, so nothing may exploit that first. */
static const char *const device_pass[] = {
    "--cuda-device-only",           "-Xclang",
    "-disable-llvm-passes",         "-Xclang",
    "-no-enable-noundef-analysis",  "-fno-strict-float-cast-overflow",
    "-fno-strict-aliasing",         "-ffp-contract=fast",
    "-DCUDA_DOUBLE_MATH_FUNCTIONS", "-U__CUDA_ARCH__",
};

static bool debugs_kernels(const Request *request)
{
    return request->device_debug && !request->device_optimization && !request->check;
}

/* What nvcc gives every source, C and C++ too. */
static void add_common_flags(const Planner *planner, Strings *argv)
{
    ADD(argv, "-D__WARPCC__", "-D__NVCC__", text_format("-D__CUDACC_VER_MAJOR__=%d", CUDA_MAJOR),
        text_format("-D__CUDACC_VER_MINOR__=%d", CUDA_MINOR), text_format("-D__CUDACC_VER_BUILD__=%d", CUDA_BUILD),
        text_format("-D__CUDA_API_VER_MAJOR__=%d", CUDA_MAJOR), text_format("-D__CUDA_API_VER_MINOR__=%d", CUDA_MINOR),
        text_format("-D__CUDA_ARCH_LIST__=%s", planner->architectures.list), "-D__NVCC_DIAG_PRAGMA_SUPPORT__",
        "-D__CUDACC_DEVICE_ATOMIC_BUILTINS__");
    if (text_equal(planner->request->default_stream, "per-thread"))
        ADD(argv, "-DCUDA_API_PER_THREAD_DEFAULT_STREAM");
    ADD(argv, "-isystem", toolkit_path("include"));
}

static void add_device_flags(const Planner *planner, Strings *argv)
{
    strings_add(argv, device_pass, COUNT_OF(device_pass));
    ADD(argv, text_format("-D__CUDA_ARCH__=%d0", planner->architectures.built),
        planner->is_relocatable ? "-fgpu-rdc" : NULL);
    if (planner->target->system->is_windows) /* such as dllexport, on the host's functions */
        ADD(argv, "-Wno-ignored-attributes");
    if (debugs_kernels(planner->request))
        ADD(argv, "-O0", "-g");
    else if (planner->request->check) /* Its reports show where variables are declared. */
        ADD(argv, "-O2", "-g", "-Xclang", "-debug-info-kind=constructor");
    else /* Messages need lines. For optimised PTX, clang would otherwise leave out the tables. */
        ADD(argv, "-O2", "-gline-tables-only", "-Xclang", "-debug-info-kind=line-tables-only");
    if (planner->flags.checks_addresses) /* GCC's library shows no line in a function that has no entry of its own. */
        ADD(argv, "-Xclang", "-fdebug-info-for-profiling");
}

static bool sanitizes(Strings flags)
{
    FOR_EACH (flag, flags)
        if (text_starts(flag, "-fsanitize="))
            return true;
    return false;
}

static void add_cpu_flags(const Planner *planner, Strings *argv)
{
    /* Host code was tested with GCC, which makes less of an overflow or an unset argument than clang would. */
    ADD(argv, "-Xclang", "-no-enable-noundef-analysis", sanitizes(planner->flags.host_pass) ? NULL : "-fwrapv");
    /* Valgrind 3.19 gives up on clang's DWARF 5. With -cuda, its file 0 would also clash with the host compiler's. */
    ADD(argv, "-fdebug-default-version=4");
    ADD(argv, planner->target->system->is_windows ? NULL : "-fPIE",
        planner->flags.optimizes ? "-ffp-contract=fast" : "-ffp-contract=off");
    if (planner->flags.checks_threads) /* GCC 12's library has no __tsan_memcpy, and watches memcpy itself. */
        ADD(argv, "-mllvm", "-tsan-instrument-memintrinsics=false");
}

static void add_host_flags(const Planner *planner, Strings *argv)
{
    add_cpu_flags(planner, argv);
    /* With any GPU binary at all, clang emits the calls that register kernels and variables. */
    ADD(argv, "--cuda-host-only", "-Xclang", "-fcuda-include-gpubinary", "-Xclang", os_null_device);
    if (planner->is_relocatable) /* The newer driver's way of registering needs clang's own linker. */
        ADD(argv, "-fgpu-rdc", "--no-offload-new-driver");
}

Strings command_host_call_flags(Pass pass)
{
    Strings argv = {0};
    /* This mode of clang's lets device code call any function, and compiles the unmarked ones for the device too. */
    ADD(&argv, "-Xclang", "--hipstdpar");
    if (pass != PASS_DEVICE) /* A static variable may have no user but a kernel. */
        ADD(&argv, "-fkeep-persistent-storage-variables");
    return argv;
}

static void add_user_flags(Strings flags, Strings *argv)
{
    FOR_EACH (flag, flags)
        ADD(argv, text_equal(flag, "-w") ? NULL : flag);
    Strings spared = text_split(strings_contain(flags, "-Werror") ? unmet_warnings : "", " ");
    FOR_EACH (warning, spared)
        ADD(argv, text_format("-Wno-error=%s", warning));
    /* The driver reads two of clang's warnings, and -w would silence those too. */
    ADD(argv, strings_contain(flags, "-w") ? "-Wno-everything" : NULL, "-W" WARNING_FOR_DRIVER,
        "-Wno-error=" WARNING_FOR_DRIVER, "-W" COMMENT_WARNING, "-Wno-error=" COMMENT_WARNING);
}

Strings command_for_pass(const Planner *planner, Pass pass)
{
    Strings argv = {0};
    ADD(&argv, toolkit_llvm_program("clang"), text_format("--cuda-path=%s", os_null_device));
    strings_add(&argv, cuda_front_end, COUNT_OF(cuda_front_end));
    strings_add(&argv, lenience, COUNT_OF(lenience));
    (pass == PASS_DEVICE ? add_device_flags : add_host_flags)(planner, &argv);
    add_common_flags(planner, &argv);
    bool uses_libgomp = !planner->target->system->is_macos;
    if (uses_libgomp)
        ADD(&argv, "-isystem", toolkit_path("include/warpcc/gcc"));
    ADD(&argv, "-ivfsoverlay", toolkit_path("unsupported/hidden.json"));
    if (planner->target->system->is_windows) /* The device pass would lay out bit-fields as Linux does. */
        ADD(&argv, "-mms-bitfields", "-isystem", toolkit_path("include/warpcc/windows"));
    /* The version that GCC claims: see src/openmp. */
    if (uses_libgomp && strings_contain(planner->flags.host_pass, "-fopenmp"))
        ADD(&argv, "-U_OPENMP", "-D_OPENMP=201511");
    ADD(&argv, planner->is_relocatable ? "-D__CUDACC_RDC__" : NULL,
        os_errors_go_to_terminal() ? "-fcolor-diagnostics" : NULL, "-include", "warpcc/prelude.h");
    if (planner->request->check) /* Its reports name lines and variables. */
        ADD(&argv, "-fno-discard-value-names", pass == PASS_HOST ? "-gline-tables-only" : NULL, "-gcolumn-info");
    if (planner->request->emulation)
        strings_extend(&argv, command_host_call_flags(pass));
    strings_extend(&argv, planner->request->cuda_flags);
    add_user_flags(pass == PASS_DEVICE ? planner->flags.device_pass : planner->flags.host_pass, &argv);
    if (pass == PASS_HOST) /* GCC's sanitiser library lacks the calls that this check makes. */
        ADD(&argv, "-fno-sanitize=function");
    return argv;
}

Strings command_for_host_source(const Planner *planner, InputKind kind)
{
    Strings argv = {0};
    ADD(&argv, planner->host_compiler);
    add_common_flags(planner, &argv);
    strings_extend(&argv, kind == INPUT_C ? planner->flags.c : planner->flags.cxx);
    /* Stand-ins for what warpcc lacks come last. */
    ADD(&argv, "-isystem", toolkit_path("unsupported"));
    return argv;
}

Strings command_for_checked_cxx(const Planner *planner)
{
    Strings argv = {0};
    ADD(&argv, toolkit_llvm_program("clang"), text_format("--cuda-path=%s", os_null_device));
    strings_add(&argv, lenience, COUNT_OF(lenience));
    add_cpu_flags(planner, &argv);
    add_common_flags(planner, &argv);
    if (!planner->target->system->is_macos)
        ADD(&argv, "-isystem", toolkit_path("include/warpcc/gcc"));
    ADD(&argv, "-ivfsoverlay", toolkit_path("unsupported/hidden.json"), "-fno-discard-value-names",
        "-gline-tables-only", "-gcolumn-info");
    strings_extend(&argv, planner->flags.host_pass);
    ADD(&argv, "-fno-sanitize=function", "-w");
    return argv;
}

Strings command_kernel_options(const Request *request)
{
    Strings argv = {0};
    if (request->device_debug)
        ADD(&argv, debugs_kernels(request) ? "--debug" : "--line-info");
    if (request->flush ? text_equal(request->flush, "true") : request->fast_math)
        ADD(&argv, "--flush");
    if (text_equal(request->fuse, "false"))
        ADD(&argv, "--no-fma");
    if (text_equal(request->own_templates, "false"))
        ADD(&argv, "--shared-templates");
    if (request->cpus.count)
        ADD(&argv, text_format("--cpu=%s", strings_join(request->cpus, ",")));
    strings_extend(&argv, request->kernel_flags);
    return argv;
}

Strings command_for_kernels(const Planner *planner)
{
    Strings argv = {0};
    ADD(&argv, toolkit_path("nvvm/bin/warpcc-kernel"), "--library", targets_device_library(planner->target));
    strings_extend(&argv, command_kernel_options(planner->request));
    if (planner->flags.checks_addresses) /* Vector code reads bytes that no thread asked for. */
        ADD(&argv, "--address-sanitizer", "--engine=thread", "--line-info");
    return argv;
}

Strings command_for_device_code(const Planner *planner, const char *job, Strings files)
{
    Strings argv = command_for_kernels(planner);
    if (targets_flag(planner->target))
        ADD(&argv, "--triple", planner->target->triple);
    ADD(&argv, job);
    strings_extend(&argv, files);
    return argv;
}
