#include "driver/doctor/doctor.h"

#include "driver/doctor/inventory.h"
#include "driver/doctor/routes.h"
#include "driver/gpu/target.h"
#include "driver/report.h"

#include <stdio.h>
#include <stdlib.h>

static const char *route_names(void)
{
    Strings names = {0};
    ADD(&names, "cpu", "gpu");
    for (size_t i = 0; i < project_kind_count; i++)
        ADD(&names, project_kinds[i].name);
    return strings_join(names, "|");
}

static const char *usage(void) { return text_format("warpcc doctor [--json] [%s]...", route_names()); }

/* With none named, all are. */
static bool is_wanted(Strings named, const char *route) { return !named.count || strings_contain(named, route); }

static void try_tool(Findings *findings, const ProjectKind *kind, bool is_required)
{
    Strings tools = text_split(kind->tools, "|");
    FOR_EACH (tool, tools) {
        const char *install = inventory_missing_tool(tool);
        if (!install)
            continue;
        /* Without the tool that it is named for, the route is simply not in use. */
        if (is_required || tool_at > 0)
            findings_add(findings, SECTION_ROUTES,
                         (Finding){is_required ? STATUS_FAULT : STATUS_NOTE, kind->name,
                                   .detail = text_format("%s is not installed", tool), .fix = install});
        return;
    }
    findings_add(findings, SECTION_ROUTES, route_tool(kind));
}

static bool examine_machine(Strings named, bool as_json)
{
    bool needs_gpu = strings_contain(named, "gpu") || (!named.count && target_of_environment() == TARGET_GPU);
    Findings *findings = findings_begin(as_json);
    inventory_warpcc(findings);
    inventory_compilers(findings);
    Nvccs toolkits = inventory_toolkits(findings, needs_gpu);
    int gpu = inventory_gpus(findings, needs_gpu);
    inventory_tools(findings);

    routes_prepare();
    if (is_wanted(named, "cpu")) {
        findings_add(findings, SECTION_ROUTES, route_cpu("vector"));
        findings_add(findings, SECTION_ROUTES, route_cpu("thread"));
    }
    if (is_wanted(named, "gpu"))
        FOR_EACH (nvcc, toolkits)
            findings_add(findings, SECTION_ROUTES, route_gpu(&nvcc, gpu, needs_gpu));
    for (const ProjectKind *kind = project_kinds; kind < project_kinds + project_kind_count; kind++)
        if (is_wanted(named, kind->name))
            try_tool(findings, kind, named.count > 0);
    return findings_end(findings);
}

int doctor_main(Strings arguments)
{
    if (strings_contain(arguments, "--help") || strings_contain(arguments, "-h")) {
        printf("Usage: %s\n\n"
               "Lists compilers, toolkits, GPUs and build tools, and builds and runs a kernel by every route\n"
               "that this machine has, or by those named. The exit status is 1 if there is a fault.\n",
               usage());
        return EXIT_SUCCESS;
    }
    Strings named = {0};
    FOR_EACH (word, arguments) {
        if (text_is_one_of(word, route_names()))
            ADD(&named, word);
        else if (!text_equal(word, "--json"))
            report_fatal("unexpected argument '%s'\nhelp: write %s", word, usage());
    }
    return examine_machine(named, strings_contain(arguments, "--json")) ? EXIT_SUCCESS : EXIT_FAILURE;
}
