#include "driver/os.h"
#include "driver/planner.h"
#include "driver/report.h"
#include "driver/words.h"

enum { MAX_SOURCES = 10000 };

/* Meson runs a program that it has built as `nvcc --run '"x.exe"'`, quotes included. */
static Strings finished_program(const Request *request)
{
    if (!request->runs || request->language || request->operands.count != 1)
        return (Strings){0};
    Strings program = words_of_list(request->operands.items[0].text);
    if (program.count != 1 || input_of_path(program.items[0]).kind != INPUT_UNKNOWN)
        return (Strings){0};
    Strings argv = targets_runner(targets_choose(request));
    ADD(&argv, os_absolute_path(program.items[0]));
    strings_extend(&argv, request->run_arguments);
    return argv;
}

static void check_sources(const Request *request, Inputs inputs)
{
    size_t count = 0;
    FOR_EACH (input, inputs) {
        count += input.language || input.kind == INPUT_MODULE;
        if (request->writes_cxx && input.language && input.kind != INPUT_CUDA)
            report_fatal("-cuda takes CUDA sources, but '%s' is not one\nhelp: -x cu makes it one", input.path);
    }
    if (count > MAX_SOURCES)
        report_fatal("one command compiles up to %d sources, and this one has %zu", MAX_SOURCES, count);
    bool stops_at_sources =
        request->phase <= PHASE_COMPILE && !(request_is_for_modules(request) && request->links_device);
    if (count == 0 && stops_at_sources)
        report_fatal("none of the inputs is a source file");
    if (count > 1 && stops_at_sources && request->output)
        report_fatal("-o names one file, but each of the %zu sources has its own output\n"
                     "help: name a folder with -odir",
                     count);
    if (count > 1 && request->wants_dependencies && request->dependency_file)
        report_fatal("-MF names one file, but each of the %zu sources has its own rule", count);
}

/* clang never sees the flags that it does not know, so the host compiler says whether they are mistakes. */
static void check_foreign_flags(Planner *planner)
{
    if (!planner->flags.foreign.count)
        return;
    Strings argv = {0};
    ADD(&argv, planner->host_compiler);
    strings_extend(&argv, planner->flags.foreign);
    ADD(&argv, "-w", "-fsyntax-only", "-x", "c++", os_null_device);
    planner_add_command(planner, argv, NULL);
}

Plan plan_build(const Request *request)
{
    Strings program = finished_program(request);
    if (program.count)
        return (Plan){.program = program};

    Inputs inputs = inputs_of_request(request);
    check_sources(request, inputs);
    Planner planner = planner_create(request, inputs);
    check_foreign_flags(&planner);

    if (request_is_for_modules(request)) {
        plan_modules(&planner, inputs);
        return planner.plan;
    }

    Inputs objects = {0};
    FOR_EACH (input, inputs)
        APPEND(&objects, input.language ? (Input){plan_source(&planner, input), INPUT_OBJECT} : input);

    if (request->phase == PHASE_DEVICE_LINK)
        plan_device_link(&planner, objects);
    else if (request->phase == PHASE_ARCHIVE)
        plan_archive(&planner, objects);
    else if (request->phase == PHASE_LINK)
        plan_link(&planner, objects);
    return planner.plan;
}
