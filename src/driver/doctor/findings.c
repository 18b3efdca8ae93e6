#include "driver/doctor/findings.h"

#include <stdio.h>

static const struct {
    const char *key, *title;
} sections[] = {
    [SECTION_WARPCC] = {"warpcc", "warpcc"},
    [SECTION_COMPILERS] = {"compilers", "Host compilers"},
    [SECTION_TOOLKITS] = {"toolkits", "NVIDIA toolkits"},
    [SECTION_GPUS] = {"gpus", "GPUs"},
    [SECTION_TOOLS] = {"tools", "Build tools"},
    [SECTION_ROUTES] = {"routes", "Building and running a kernel"},
};

static const char *const status_names[] = {[STATUS_OK] = "ok", [STATUS_NOTE] = "note", [STATUS_FAULT] = "fault"};

struct Findings {
    bool as_json;
    Strings objects[COUNT_OF(sections)];
    const char *last_title;
    size_t fault_count;
};

Findings *findings_begin(bool as_json)
{
    Findings *findings = ARENA_NEW(&driver_arena, Findings);
    findings->as_json = as_json;
    return findings;
}

static const char *json_object(Finding finding)
{
    const char *const members[][2] = {
        {"status", status_names[finding.status]},
        {"name", finding.name},
        {"version", finding.version},
        {"path", finding.path},
        {"detail", finding.detail},
        {"fix", finding.fix},
    };
    Strings lines = {0};
    for (size_t i = 0; i < COUNT_OF(members); i++)
        ADD(&lines, text_format("\n      \"%s\": %s", members[i][0], text_json(members[i][1])));
    return text_format("\n    {%s\n    }", strings_join(lines, ","));
}

static void print_text(Finding finding)
{
    Strings subject = {0};
    ADD(&subject, finding.name, finding.version, finding.path ? text_format("(%s)", finding.path) : NULL);
    printf("  %-5s  %s%s%s\n", status_names[finding.status], strings_join(subject, " "), finding.detail ? ": " : "",
           finding.detail ? finding.detail : "");
    if (finding.fix)
        printf("         fix: %s\n", finding.fix);
    fflush(stdout);
}

void findings_add(Findings *findings, Section section, Finding finding)
{
    findings->fault_count += finding.status == STATUS_FAULT;
    if (findings->as_json) {
        ADD(&findings->objects[section], json_object(finding));
        return;
    }
    if (findings->last_title != sections[section].title)
        printf("%s%s\n", findings->last_title ? "\n" : "", sections[section].title);
    findings->last_title = sections[section].title;
    print_text(finding);
}

bool findings_end(Findings *findings)
{
    size_t faults = findings->fault_count;
    if (findings->as_json) {
        puts("{");
        for (size_t i = 0; i < COUNT_OF(sections); i++)
            printf("  \"%s\": [%s\n  ],\n", sections[i].key, strings_join(findings->objects[i], ","));
        printf("  \"ok\": %s\n}\n", faults ? "false" : "true");
    } else if (faults) {
        printf("\n%zu fault%s.\n", faults, faults == 1 ? "" : "s");
    } else {
        puts("\nNo faults.");
    }
    return !faults;
}
