#include "driver/dependencies.h"
#include "driver/os.h"
#include "driver/planner.h"
#include "driver/preprocessed.h"
#include "driver/report.h"

/* One source on its way through the compilers. A .cu file is read twice, and has two of each file. */
typedef struct {
    Input input;
    const char *object; /* the name that the user knows its object by */
    Strings results;
    Strings rules;
} Source;

/* Runs a compiler over the source. `side` tells apart the files of the two passes. */
static Step *add_reading(Planner *planner, Source *source, Strings argv, const char *side, const char *result)
{
    const Request *request = planner->request;
    const char *rule = NULL;
    if (request->wants_dependencies) {
        rule = planner_intermediate(planner, source->input.path, text_format("%s.d", side));
        ADD(&source->rules, rule);
    }
    if (request->phase == PHASE_DEPENDENCIES) {
        ADD(&argv, request->omits_system_headers ? "-MM" : "-M");
    } else {
        ADD(&argv, request->phase == PHASE_PREPROCESS ? "-E" : "-c");
        if (rule)
            ADD(&argv, request->omits_system_headers ? "-MMD" : "-MD");
    }
    if (rule)
        ADD(&argv, "-MT", "target", "-MF", rule);
    ADD(&argv, "-x", source->input.language, source->input.path);
    ADD(&source->results, result);
    Step *step = planner_add_command(planner, argv, result);
    ADD(&step->outputs, rule);
    return step;
}

static const char *intermediate_result(Planner *planner, const Source *source, const char *side)
{
    Phase phase = planner->request->phase;
    if (phase == PHASE_DEPENDENCIES)
        return NULL;
    const char *suffix = text_format("%s.%s", side, phase == PHASE_PREPROCESS ? "ii" : "bc");
    return planner_intermediate(planner, source->input.path, suffix);
}

/* gcov's files go beside the object, and the program must find that place from anywhere. */
static const char *coverage_file(const Source *source, const char *suffix)
{
    return os_absolute_path(path_with_suffix(source->object, suffix));
}

static void add_pass(Planner *planner, Source *source, Pass pass)
{
    const char *side = pass == PASS_DEVICE ? ".device" : ".host";
    Strings argv = command_for_pass(planner, pass);
    if (planner->request->phase >= PHASE_COMPILE)
        ADD(&argv, "-emit-llvm");
    if (pass == PASS_HOST && planner->flags.counts_lines)
        ADD(&argv, "-Xclang", text_format("-coverage-notes-file=%s", coverage_file(source, ".gcno")), "-Xclang",
            text_format("-coverage-data-file=%s", coverage_file(source, ".gcda")));
    Step *step = add_reading(planner, source, argv, side, intermediate_result(planner, source, side));
    step->pass_over = source->input.path;
}

static void add_cuda_source(Planner *planner, Source *source, const char *object)
{
    add_pass(planner, source, PASS_DEVICE);
    add_pass(planner, source, PASS_HOST);
    if (!object)
        return;
    Strings argv = command_for_kernels(planner);
    ADD(&argv, planner->request->writes_cxx ? "--emit-cxx" : NULL);
    if (planner->flags.counts_lines)
        ADD(&argv, "--coverage", coverage_file(source, ".device"));
    ADD(&argv, planner->is_relocatable ? "--relocatable" : NULL, "--device", source->results.items[0], "--host",
        source->results.items[1]);
    planner_add_command(planner, argv, object);
}

/* --check must not break a build, so a file that only the host compiler takes is left to it. */
static bool can_be_checked(const Planner *planner, Input input)
{
    if (!planner->request->check || input.kind != INPUT_CXX || planner->flags.has_side_files ||
        planner->target->system->is_windows)
        return false;
    Strings argv = command_for_checked_cxx(planner);
    ADD(&argv, "-fsyntax-only", "-x", input.language, input.path);
    if (planner->request->dry_run || os_succeeds(argv))
        return true;
    report_warning("--check leaves out '%s', since clang cannot compile it", input.path);
    return false;
}

static void add_checked_cxx(Planner *planner, Source *source, const char *object)
{
    const char *code = intermediate_result(planner, source, ".host");
    Strings argv = command_for_checked_cxx(planner);
    ADD(&argv, "-emit-llvm");
    add_reading(planner, source, argv, ".host", code);
    argv = command_for_kernels(planner);
    ADD(&argv, "--host", code);
    planner_add_command(planner, argv, object);
}

static void add_host_source(Planner *planner, Source *source, const char *object)
{
    if (object && can_be_checked(planner, source->input)) {
        add_checked_cxx(planner, source, object);
        return;
    }
    add_reading(planner, source, command_for_host_source(planner, source->input.kind), ".host",
                object ? object : intermediate_result(planner, source, ".host"));
}

static void add_preprocessed(Planner *planner, const Source *source)
{
    const Request *request = planner->request;
    Strings arguments = {0};
    strings_extend(&arguments, source->results);
    if (source->input.kind == INPUT_CUDA) {
        strings_extend(&arguments, planner->flags.host_pass);
        strings_extend(&arguments, command_kernel_options(request));
    }
    bool has_file = request->output && !text_equal(request->output, "-");
    planner_add_builtin(planner, "print-preprocessed", preprocessed_print,
                        has_file ? planner_product(planner, request->output) : NULL, arguments);
}

static const char *rule_path(const Planner *planner, const Source *source)
{
    const Request *request = planner->request;
    if (request->dependency_file)
        return request->dependency_file;
    return request->phase == PHASE_DEPENDENCIES ? request->output : path_with_suffix(source->object, ".d");
}

static void add_rule(Planner *planner, const Source *source)
{
    const Request *request = planner->request;
    Strings arguments = {0};
    ADD(&arguments, request->dependency_target ? request->dependency_target : dependencies_escape(source->object));
    strings_extend(&arguments, source->rules);
    const char *path = rule_path(planner, source);
    planner_add_builtin(planner,
                        request->wants_phony_targets ? "merge-dependencies-with-phonies" : "merge-dependencies",
                        request->wants_phony_targets ? dependencies_merge_with_phonies : dependencies_merge,
                        path && !text_equal(path, "-") ? planner_product(planner, path) : NULL, arguments);
}

static const char *choose_object(Planner *planner, const Source *source)
{
    Phase phase = planner->request->phase;
    if (phase < PHASE_COMPILE)
        return NULL;
    /* A compiler that records the name of its object must be told the real one. */
    bool is_in_place = planner->flags.has_side_files && source->input.kind != INPUT_CUDA;
    if (phase > PHASE_COMPILE && !is_in_place)
        return planner_intermediate(planner, source->input.path, ".o");
    return is_in_place ? planner_product_in_place(planner, source->object) : planner_product(planner, source->object);
}

static const char *object_name(const Planner *planner, Input input)
{
    const Request *request = planner->request;
    const char *name = path_name(input.path);
    name = request->writes_cxx ? text_format("%s.cpp.ii", name)
                               : path_with_suffix(name, planner->target->system->is_msvc ? ".obj" : ".o");
    if (request->phase == PHASE_COMPILE)
        return planner_output_path(planner, name);
    if (request->phase > PHASE_COMPILE && planner->flags.has_side_files) /* As GCC names them: app-main.gcno. */
        return text_format("%s-%s", planner_output_path(planner, "a"), name);
    return path_join(request->output_folder, name);
}

static const char *plan_device_code(Planner *planner, Input input)
{
    Source source = {input, plan_module_name(planner, input.path)};
    add_pass(planner, &source, PASS_DEVICE);
    if (planner->request->wants_dependencies)
        add_rule(planner, &source);
    return source.results.items[0];
}

const char *plan_source(Planner *planner, Input input)
{
    const Request *request = planner->request;
    if (request_is_for_modules(request))
        return plan_device_code(planner, input);
    Source source = {input, object_name(planner, input)};
    const char *object = choose_object(planner, &source);
    (input.kind == INPUT_CUDA ? add_cuda_source : add_host_source)(planner, &source, object);

    if (request->phase == PHASE_PREPROCESS)
        add_preprocessed(planner, &source);
    if (request->wants_dependencies)
        add_rule(planner, &source);
    return object;
}
