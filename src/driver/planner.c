#include "driver/planner.h"

#include "driver/gpu/probe.h"
#include "driver/os.h"
#include "driver/report.h"
#include "driver/words.h"

#include <string.h>

/* With a number, a suffix and what tools add for their own temporary files, a name must fit in 255 bytes. */
enum { MAX_STEM_BYTES = 200 };

static const char *first_program(const char *folder)
{
    static const char *const names[] = {"g++", "gcc", "clang++", "c++"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (os_find_program(path_join(folder, names[i])))
            return path_join(folder, names[i]);
    return NULL;
}

const char *planner_host_compiler(const char *chosen)
{
    if (!chosen)
        return os_find_program("g++") ? "g++" : toolkit_llvm_program("clang++");
    if (os_find_program(chosen))
        return chosen;
    const char *in_folder = first_program(chosen);
    if (!in_folder)
        report_fatal("host compiler '%s' is neither a program nor a folder that holds g++, gcc, clang++ or c++",
                     chosen);
    return in_folder;
}

/* MPI's wrappers add flags that clang needs too. All of them print their command when given -show. */
static Strings wrapper_flags(const char *compiler)
{
    Strings flags = {0};
    if (!text_starts(path_name(compiler), "mpi"))
        return flags;
    Answer answer = PROBE(compiler, "-show");
    probe_end();
    Strings words = words_of_file(answer.succeeded ? answer.output : "");
    FOR_EACH (word, words) {
        if (text_starts(word, "-I"))
            ADD(&flags, text_format("-isystem%s", word + 2));
        else if (text_match(word, "-D*|-pthread"))
            ADD(&flags, word);
    }
    return flags;
}

/* One clang builds for every target, and so does one lld. A GCC has a target of its own. */
static void aim_host_compiler(Planner *planner, const char *flag)
{
    /* On a Mac the compiler is clang whatever its name, even gcc, and it builds for any Mac. */
    bool is_for_other_mac = flag && planner->target->system->is_macos && targets_native()->system->is_macos;
    if (targets_is_served_by_gcc(planner->target) && !is_for_other_mac)
        return;
    if (!planner->request->host_compiler && !is_for_other_mac) {
        planner->host_compiler = toolkit_llvm_program("clang++");
        Strings link = {0};
        ADD(&link, "-fuse-ld=lld");
        const char *own_flags = planner->target->system->own_link_flags;
        strings_extend(&link, text_split(own_flags ? own_flags : "", " "));
        strings_extend(&link, planner->flags.link);
        planner->flags.link = link;
    }
    bool is_clang = is_for_other_mac || strstr(path_name(planner->host_compiler), "clang");
    if (targets_of_compiler(planner->host_compiler) == planner->target ||
        (!is_clang && planner->target == targets_native()))
        return;
    if (!is_clang)
        report_fatal("host compiler '%s' does not build for %s\nhelp: leave out -ccbin, or name %s-g++",
                     planner->host_compiler, planner->target->triple, planner->target->triple);
    ADD(&planner->flags.c, flag);
    ADD(&planner->flags.cxx, flag);
    ADD(&planner->flags.link, flag);
}

Planner planner_create(const Request *request, Inputs inputs)
{
    Planner planner = {
        .request = request,
        .target = targets_choose(request),
        .architectures = architecture_choose(request),
        .host_compiler = planner_host_compiler(request->host_compiler),
        .is_relocatable = text_equal(request->relocatable, "true"),
        .plan.scratch = os_temporary_name(NULL),
    };
    bool has_cuda = false;
    FOR_EACH (input, inputs) {
        has_cuda |= input.kind == INPUT_CUDA || (request->check && input.kind == INPUT_CXX);
        if (input.kind != INPUT_LINKER_WORD)
            APPEND(&planner.plan.inputs, input);
    }

    const char *target_flag = targets_versioned_flag(planner.target, request);
    Strings flags = {0};
    ADD(&flags, request->shared && !planner.target->system->is_windows ? "-fPIC" : NULL);
    strings_extend(&flags, request->host_flags);
    ADD(&flags, target_flag);
    if (has_cuda)
        strings_extend(&flags, wrapper_flags(planner.host_compiler));
    planner.flags = host_flags_route(flags, has_cuda);
    aim_host_compiler(&planner, target_flag);
    if (!request->dry_run)
        targets_require_toolchain(planner.target, flags);
    return planner;
}

Step *planner_add_command(Planner *planner, Strings argv, const char *output)
{
    Step step = {argv};
    if (output) {
        ADD(&step.argv, "-o", output);
        ADD(&step.outputs, output);
    }
    APPEND(&planner->plan.steps, step);
    return &planner->plan.steps.items[planner->plan.steps.count - 1];
}

void planner_add_builtin(Planner *planner, const char *name, Builtin *builtin, const char *output, Strings arguments)
{
    Step step = {.builtin = builtin};
    ADD(&step.argv, name, output ? output : "-");
    ADD(&step.outputs, output);
    strings_extend(&step.argv, arguments);
    APPEND(&planner->plan.steps, step);
}

static bool is_product(const Planner *planner, const char *path)
{
    FOR_EACH (product, planner->plan.products)
        if (text_equal(product.path, path))
            return true;
    return false;
}

/* The input that `path` is a name of, or NULL. */
static const char *input_at(const Planner *planner, const char *path)
{
    if (os_file_kind(path) != FILE_REGULAR)
        return NULL;
    FOR_EACH (input, planner->plan.inputs)
        if (os_same_file(input.path, path))
            return input.path;
    FOR_EACH (input, planner->request->side_inputs)
        if (os_same_file(input, path))
            return input;
    return NULL;
}

static void refuse_to_overwrite(const Planner *planner, const char *path)
{
    if (is_product(planner, path))
        report_fatal("two outputs would both be written to '%s'", path);
    if (os_file_kind(path) == FILE_FOLDER)
        report_fatal("output '%s' is a folder", path);
    if (os_file_kind(path) != FILE_REGULAR)
        return;
    const char *input = input_at(planner, path);
    if (input)
        report_fatal("output '%s' would overwrite input '%s'", path, input);
    bool is_header = text_is_one_of(path_suffix(path), ".h|.hh|.hpp|.hxx|.h++|.H|.cuh|.inl|.inc|.ipp|.tpp|.tcc");
    bool is_source = input_of_path(path).language || is_header;
    bool is_expected = planner->request->phase == PHASE_PREPROCESS ||
                       (planner->request->writes_cxx && text_is_one_of(path_suffix(path), ".i|.ii"));
    if (is_source && !is_expected)
        report_fatal("output '%s' would overwrite a source file\nhelp: is the name after -o missing?", path);
}

static const char *add_product(Planner *planner, const char *path, bool is_written_in_place)
{
    refuse_to_overwrite(planner, path);
    /* A copy, as steps know their files by address. */
    Product product = {text_format("%s", path), is_written_in_place};
    APPEND(&planner->plan.products, product);
    return product.path;
}

const char *planner_product(Planner *planner, const char *path)
{
    return add_product(planner, path, os_file_kind(path) == FILE_SPECIAL || os_names_stream(path));
}

const char *planner_product_in_place(Planner *planner, const char *path) { return add_product(planner, path, true); }

const char *planner_output_path(const Planner *planner, const char *default_name)
{
    const Request *request = planner->request;
    return request->output ? request->output : path_join(request->output_folder, default_name);
}

static const char *short_stem(const char *path)
{
    const char *stem = path_with_suffix(path_name(path), "");
    size_t length = strnlen(stem, MAX_STEM_BYTES);
    while (length && (stem[length] & 0xC0) == 0x80) /* macOS refuses a name with half a character. */
        length--;
    return text_prefix(stem, length);
}

const char *planner_intermediate(Planner *planner, const char *origin, const char *suffix)
{
    const Request *request = planner->request;
    const char *stem = short_stem(origin);
    if (!request->keeps_files)
        return path_join(planner->plan.scratch, text_format("%zu-%s%s", planner->plan.steps.count, stem, suffix));

    const char *path = path_join(request->keep_folder, text_format("%s%s", stem, suffix));
    for (int copy = 2; is_product(planner, path) || input_at(planner, path); copy++)
        path = path_join(request->keep_folder, text_format("%s-%d%s", stem, copy, suffix));
    APPEND(&planner->plan.products, (Product){path, .is_intermediate = true});
    return path;
}
