#include "driver/options.h"

#include "driver/architecture.h"
#include "driver/manual.h"
#include "driver/queries.h"

#define SETS(member) .field = offsetof(Request, member)

static void parse_linker_word(Request *request, const char *word) { APPEND(&request->operands, (Operand){word, true}); }

static void parse_error_kind(Request *request, const char *kind)
{
    if (text_equal(kind, "all-warnings"))
        ADD(&request->cuda_flags, "-Werror");
    else if (text_is_one_of(kind, "reorder|deprecated-declarations"))
        ADD(&request->cuda_flags, text_format("-Werror=%s", kind));
}

// clang-format off
static const Option phases[] = {
    {"--compile", "-c", .help = "compile each source to an object file", .phase = PHASE_COMPILE},
    {"--device-c", "-dc", .help = "the same as -c -rdc=true", .phase = PHASE_COMPILE, .implies = "-rdc=true"},
    {"--device-w", "-dw", .help = "the same as -c -rdc=false", .phase = PHASE_COMPILE, .implies = "-rdc=false"},
    {"--cuda", "-cuda", .help = "compile each .cu file to a .cu.cpp.ii file that the host compiler can finish", .phase = PHASE_COMPILE, SETS(writes_cxx)},
    {"--ptx", "-ptx", .help = "compile each .cu file's kernels to a portable module for the driver API", .phase = PHASE_COMPILE, SETS(writes_ptx)},
    {"--cubin", "-cubin", .help = "the same, with CPU code that is ready to load; it also takes PTX", .phase = PHASE_COMPILE, SETS(writes_cubin)},
    {"--fatbin", "-fatbin", .help = "the same as -cubin, but for the suffix", .phase = PHASE_COMPILE, SETS(writes_fatbin)},
    {"--device-link", "-dlink", .help = "compile the relocatable device code of the inputs into one object", .phase = PHASE_DEVICE_LINK, SETS(links_device)},
    {"--lib", "-lib", .help = "make a static library", .phase = PHASE_ARCHIVE},
    {"--link", "-link", .help = "make a program (the default)", .phase = PHASE_LINK},
    {"--shared", "-shared", .help = "make a shared library", SETS(shared)},
    {"--relocatable-link", "-r", .help = "link the inputs into one object file", SETS(partial_link)},
    {"--run", "-run", .help = "make a program and run it", SETS(runs)},
    {"--run-args", "-run-args", ARG_WORDS, "WORDS", "arguments for -run", SETS(run_arguments)},
    {"--preprocess", "-E", .help = "preprocess only; a .cu file is shown as device code sees it", .phase = PHASE_PREPROCESS},
    {"--clean-targets", "-clean", .help = "remove the files that this command would make", SETS(cleans)},
    {"--output-file", "-o", ARG_VALUE, "FILE", "name the output", SETS(output)},
    {"--output-directory", "-odir", ARG_VALUE, "DIR", "the folder for outputs that -o does not name", SETS(output_folder)},
    {"--x", "-x", ARG_VALUE, "c|c++|cu", "the language of every source, whatever its suffix", SETS(language)},
};

static const Option cpu[] = {
    {"--engine", NULL, ARG_VALUE, "vector|thread", "run kernels as SIMD code (the default), or one thread at a time", .kernel = "--engine="},
    {"--cpu", NULL, ARG_LIST, "native|avx512|avx2|neon|baseline", "the CPUs to build vector code for (default: native)", SETS(cpus)},
    {"--check", NULL, .help = "build a program that reports its races, overruns and other hidden bugs as it runs", SETS(check), .kernel = "--check"},
    {"--remarks", NULL, .help = "say which engine each kernel got and why, and which lines cost a gather", .kernel = "--remarks"},
    {"--dump-after", NULL, ARG_VALUE, "PASS", "print the IR after a pass of the kernel compiler", .kernel = "--dump-after="},
    {"--device-emulation", "-deviceemu", .help = "let kernels call host functions", SETS(emulation), .host = "-D__DEVICE_EMULATION__", .kernel = "--emulation"},
};

static const Option gpu[] = {
    {"--gpu", NULL, .help = "hand the build to NVIDIA's nvcc, as WARPCC_TARGET=gpu does", SETS(for_gpu)},
};

static const Option preprocessor[] = {
    {"--define-macro", "-D", ARG_MACROS, "NAME[=VALUE]", "define a macro", .joins = true, .host = "-D"},
    {"--undefine-macro", "-U", ARG_LIST, "NAME", "undefine a macro", .joins = true, .host = "-U"},
    {"--include-path", "-I", ARG_LIST, "DIR", "search a folder for headers", .joins = true, .host = "-I"},
    {"--system-include", "-isystem", ARG_LIST, "DIR", "search a folder for system headers", .joins = true, .host = "-isystem"},
    {"--pre-include", "-include", ARG_LIST, "FILE", "include a header before each source", .host = "-include", SETS(side_inputs)},
    {"--generate-dependencies", "-M", .help = "print a Make rule that lists each source's headers", .phase = PHASE_DEPENDENCIES, SETS(wants_dependencies)},
    {"--generate-nonsystem-dependencies", "-MM", .help = "the same without system headers", SETS(omits_system_headers), .implies = "-M"},
    {"--generate-dependencies-with-compile", "-MD", .help = "write that rule to a .d file while compiling", SETS(wants_dependencies)},
    {"--generate-nonsystem-dependencies-with-compile", "-MMD", .help = "the same without system headers", SETS(omits_system_headers), .implies = "-MD"},
    {"--dependency-output", "-MF", ARG_VALUE, "FILE", "name the file for the rule", SETS(dependency_file)},
    {"--dependency-target-name", "-MT", ARG_VALUE, "TARGET", "name the rule's target", SETS(dependency_target)},
    {"--generate-dependency-targets", "-MP", .help = "add an empty rule for each header", SETS(wants_phony_targets)},
};

static const Option code[] = {
    {"--std", "-std", ARG_VALUE, "c++03|c++11|c++14|c++17|c++20|c++23", "the C++ dialect (default: gnu++17)", .host = "-std="},
    {"--optimize", "-O", ARG_VALUE, "N", "optimise host code; device code is optimised unless -G is given", .joins = true, .host = "-O"},
    {"--debug", "-g", .help = "debug information for host code", .host = "-g"},
    {"--device-debug", "-G", .help = "debug information for device code, which is then not optimised", SETS(device_debug), .cuda = "-D__CUDACC_DEBUG__"},
    {"--dopt", "-dopt", ARG_VALUE, "on", "optimise device code in spite of -G, and keep its line numbers", SETS(device_optimization)},
    {"--generate-line-info", "-lineinfo", .help = "line numbers for optimised device code", .kernel = "--line-info"},
    {"--profile", "-pg", .help = "instrument host code for gprof", .host = "-pg"},
    {"--gpu-architecture", "-arch", ARG_VALUE, "ARCH", "sets __CUDA_ARCH__: sm_10 and up, compute_NN, native, all", SETS(architecture)},
    {"--generate-code", "-gencode", ARG_UNSPLIT, "arch=ARCH,code=CODE", "add an architecture; the newest up to 8.0 is built", SETS(generated_code)},
    {"--relocatable-device-code", "-rdc", ARG_VALUE, "true|false", "let device code use other files' functions and variables", SETS(relocatable)},
    {"--static-global-template-stub", "-static-global-template-stub", ARG_VALUE, "true|false", "give each file its own copy of a kernel template (default: true)", SETS(own_templates)},
    {"--default-stream", "-default-stream", ARG_VALUE, "legacy|null|per-thread", "what stream 0 means", SETS(default_stream)},
    {"--use_fast_math", "-use_fast_math", .help = "faster, less exact maths in device code; implies -ftz=true", SETS(fast_math), .cuda = "-D__WARPCC_FAST_MATH__", .kernel = "--fast-math"},
    {"--ftz", "-ftz", ARG_VALUE, "true|false", "flush subnormal numbers to zero in device code", SETS(flush)},
    {"--fmad", "-fmad", ARG_VALUE, "true|false", "fuse multiplies and adds in device code (default: true)", SETS(fuse)},
    {"--extended-lambda", "-extended-lambda", .help = "define its macro; __device__ lambdas are always allowed", .cuda = "-D__CUDACC_EXTENDED_LAMBDA__"},
    {"--expt-extended-lambda", "-expt-extended-lambda", .help = "the same", .implies = "-extended-lambda"},
    {"--expt-relaxed-constexpr", "-expt-relaxed-constexpr", .help = "define its macro; kernels may always call constexpr functions", .cuda = "-D__CUDACC_RELAXED_CONSTEXPR__"},
    {"--extensible-whole-program", "-ewp", .help = "define its macro", .cuda = "-D__CUDACC_EWP__"},
    {"--no-exceptions", "-noeh", .help = "turn off exceptions in host code", .host = "-fno-exceptions"},
    {"--ftemplate-depth", "-ftemplate-depth", ARG_VALUE, "N", "how deeply templates may nest", .host = "-ftemplate-depth="},
    {"--target", NULL, ARG_VALUE, "TRIPLE", "the machine to build for, such as aarch64-linux-gnu (default: this one)", SETS(target)},
    {"--machine", "-m", ARG_VALUE, "32|64", "the width of pointers", SETS(machine)},
    {"--m64", "-m64", .help = "the same as -m=64", .implies = "-m=64"},
    {"--m32", "-m32", .help = "the same as -m=32", .implies = "-m=32"},
};

static const Option tools[] = {
    {"--library", "-l", ARG_LIST, "NAME", "link a library", .joins = true, SETS(libraries)},
    {"--library-path", "-L", ARG_LIST, "DIR", "search a folder for libraries", .joins = true, SETS(library_folders)},
    {"--cudart", "-cudart", ARG_VALUE, "static|shared|hybrid|none", "the runtime library to link (default: static)", SETS(runtime)},
    {"--cudadevrt", "-cudadevrt", ARG_VALUE, "static|none", "whether to link libcudadevrt", SETS(device_runtime)},
    {"--no-device-link", "-nodlink", .help = "link without compiling relocatable device code", SETS(skips_device_link)},
    {"--compiler-bindir", "-ccbin", ARG_VALUE, "PATH", "the host compiler or its folder: it links, and compiles C and C++ files", SETS(host_compiler)},
    {"--archiver-binary", "-arbin", ARG_VALUE, "PATH", "the archiver for -lib", SETS(archiver)},
    {"--compiler-options", "-Xcompiler", ARG_WORDS, "WORDS", "pass options to the host compiler", .host = ""},
    {"--linker-options", "-Xlinker", ARG_WORDS, "WORDS", "pass options to the linker", .parse = parse_linker_word},
    {"--archive-options", "-Xarchive", ARG_WORDS, "WORDS", "pass options to the archiver", SETS(archiver_flags)},
    {"--forward-unknown-to-host-compiler", "-forward-unknown-to-host-compiler", .help = "treat unknown options as -Xcompiler does", SETS(forwards_to_compiler)},
    {"--forward-unknown-to-host-linker", "-forward-unknown-to-host-linker", .help = "pass unknown options to the link", SETS(forwards_to_linker)},
    {"--forward-unknown-opts", "-forward-unknown-opts", .help = "both of these", SETS(forwards_to_linker), .implies = "-forward-unknown-to-host-compiler"},
    {"--options-file", "-optf", ARG_LIST, "FILE", "read more options from a file", .reads_options = true, SETS(side_inputs)},
};

static const Option reporting[] = {
    {"--disable-warnings", "-w", .help = "show no warnings", .host = "-w"},
    {"--Werror", "-Werror", ARG_LIST, "all-warnings|reorder|deprecated-declarations|cross-execution-space-call|default-stream-launch|missing-launch-bounds|ext-lambda-captures-this", "make warnings errors; the last four kinds change nothing", .parse = parse_error_kind},
    {"--Wreorder", "-Wreorder", .help = "warn about member initialisers that are out of order", .cuda = "-Wreorder"},
    {"--Wno-deprecated-declarations", "-Wno-deprecated-declarations", .help = "do not warn about deprecated names", .host = "-Wno-deprecated-declarations"},
    {"--ftemplate-backtrace-limit", "-ftemplate-backtrace-limit", ARG_VALUE, "N", "how many instantiations a message shows", .host = "-ftemplate-backtrace-limit="},
    {"--verbose", "-v", .help = "print each step as it starts", SETS(verbose)},
    {"--dryrun", "-dryrun", .help = "print the steps and run none", SETS(dry_run)},
    {"--keep", "-keep", .help = "keep intermediate files", SETS(keeps_files)},
    {"--save-temps", "-save-temps", .help = "the same", .implies = "-keep"},
    {"--keep-dir", "-keep-dir", ARG_VALUE, "DIR", "the folder in which -keep puts them", SETS(keep_folder)},
    {"--print-toolkit", NULL, .help = "print the folder that build systems can use as a CUDA toolkit", .query = query_toolkit},
    {"--print-man-page", NULL, .help = "print this text as a man page", .query = manual_print_page},
    {"--print-bash-completion", NULL, .help = "print a script that completes warpcc's options in bash", .query = manual_print_for_bash},
    {"--print-zsh-completion", NULL, .help = "the same for zsh", .query = manual_print_for_zsh},
    {"--list-gpu-arch", "-arch-ls", .help = "list the compute_NN names of CUDA 13", .query = architecture_list_virtual},
    {"--list-gpu-code", "-code-ls", .help = "list the sm_NN names of CUDA 13", .query = architecture_list_real},
    {"--version", "-V", .help = "print the version", .query = query_version},
    {"--help", "-h", .help = "print this text", .query = query_help},
};

static const Option refused[] = {
    {"--optix-ir", "-optix-ir", .help = "OptiX needs a GPU", .is_refused = true},
    {"--ltoir", "-ltoir", .help = "that format is NVIDIA's own; -dc optimises across files", .is_refused = true},
    {"--fdevice-syntax-only", "-fdevice-syntax-only", .help = "its objects could not run", .is_refused = true},
    {"--compile-as-tools-patch", "-astoolspatch", .help = "NVIDIA's tools cannot patch CPU code", .is_refused = true},
    {"--qpp-config", "-qpp-config", ARG_VALUE, "CONFIG", "QNX is not a target", .is_refused = true},
    {"--host-linker-script", "-hls", ARG_VALUE, "KIND", "warpcc's objects need no linker script", .is_refused = true},
    {"--augment-host-linker-script", "-aug-hls", .help = "warpcc's objects need no linker script", .is_refused = true},
    {"--sanitize", "-sanitize", ARG_VALUE, "TOOL", "it instruments code for NVIDIA's compute-sanitizer", .is_refused = true},
};

#define FLAG(name) {"--" name, "-" name}
#define VALUED(name) {"--" name, "-" name, ARG_UNSPLIT, "VALUE"}

static const Option gpu_tuning[] = {
    {"--gpu-code", "-code", ARG_UNSPLIT, "CODE"},
    {"--ptxas-options", "-Xptxas", ARG_UNSPLIT, "WORDS"},
    {"--nvlink-options", "-Xnvlink", ARG_UNSPLIT, "WORDS"},
    {"--cudafe-options", "-Xcudafe", ARG_UNSPLIT, "WORDS"},
    {"--fatbin-options", "-Xfatbin", ARG_UNSPLIT, "WORDS"},
    {"--cicc-options", "-Xcicc", ARG_UNSPLIT, "WORDS"},
    {"--opencc-options", "-Xopencc", ARG_UNSPLIT, "WORDS"},
    {"--Ofast-compile", "-Ofc", ARG_UNSPLIT, "LEVEL"},
    {"--optimization-info", "-opt-info", ARG_UNSPLIT, "KIND"},
    {"--entries", "-e", ARG_UNSPLIT, "NAMES"},
    {"--jump-table-density", "-jtd", ARG_UNSPLIT, "N"},
    {"--libdevice-directory", "-ldir", ARG_UNSPLIT, "DIR"},
    {"--dlink-time-opt", "-dlto"},
    {"--resource-usage", "-res-usage"},
    {"--source-in-ptx", "-src-in-ptx"},
    {"--relocatable-ptx", "-reloc-ptx"},
    VALUED("maxrregcount"), VALUED("prec-div"), VALUED("prec-sqrt"), VALUED("compress-mode"),
    VALUED("device-stack-protector"), VALUED("frandom-seed"),
    FLAG("lto"), FLAG("gen-opt-lto"), FLAG("extra-device-vectorization"), FLAG("restrict"), FLAG("no-compress"),
    FLAG("keep-device-functions"),
};

static const Option nvcc_internals[] = {
    {"--threads", "-t", ARG_UNSPLIT, "N", .joins = true},
    {"--target-directory", "-target-dir", ARG_UNSPLIT, "DIR"},
    {"--input-drive-prefix", "-idp", ARG_UNSPLIT, "PREFIX"},
    {"--dependency-drive-prefix", "-ddp", ARG_UNSPLIT, "PREFIX"},
    {"--drive-prefix", "-dp", ARG_UNSPLIT, "PREFIX"},
    {"--objdir-as-tempdir", "-objtemp"},
    {"--dont-use-profile", "-noprof"},
    {"--no-host-device-initializer-list", "-nohdinitlist"},
    {"--no-host-device-move-forward", "-nohdmoveforward"},
    VALUED("split-compile"), VALUED("split-compile-extended"), VALUED("time"), VALUED("fdevice-time-trace"),
    VALUED("cl-version"), VALUED("device-entity-has-hidden-visibility"),
    VALUED("host-compilation"),
    FLAG("jobserver"), FLAG("use-local-env"), FLAG("force-cl-env-setup"), FLAG("allow-unsupported-compiler"),
    FLAG("no-align-double"), FLAG("multicore"),
};

static const Option nvcc_messages[] = {
    {"--display-error-number", "-err-no"},
    {"--no-display-error-number", "-no-err-no"},
    {"--brief-diagnostics", "-brief-diag", ARG_UNSPLIT, "true|false"},
    VALUED("diag-error"), VALUED("diag-suppress"), VALUED("diag-warn"),
    FLAG("Wno-deprecated-gpu-targets"), FLAG("Wdefault-stream-launch"), FLAG("Wmissing-launch-bounds"),
    FLAG("Wext-lambda-captures-this"),
};
// clang-format on

#define GROUP(title, options) {title, options, COUNT_OF(options)}

const OptionGroup option_groups[] = {
    GROUP("What to make", phases),
    GROUP("Kernels on the CPU", cpu),
    GROUP("Kernels on a GPU", gpu),
    GROUP("Preprocessor", preprocessor),
    GROUP("Language and code", code),
    GROUP("Libraries and other tools", tools),
    GROUP("Messages", reporting),
    GROUP("Refused", refused),
    GROUP("Ignored, since they tune code for a GPU", gpu_tuning),
    GROUP("Ignored, since they steer nvcc's own tools", nvcc_internals),
    GROUP("Ignored, since they steer nvcc's own messages", nvcc_messages),
};
const size_t option_group_count = COUNT_OF(option_groups);
