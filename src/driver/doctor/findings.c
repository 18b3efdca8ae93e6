#include "driver/doctor/findings.h"

#include <json.h>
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
    json_object *json; /* NULL for text */
    const char *last_title;
    size_t fault_count;
};

Findings *findings_begin(bool as_json)
{
    Findings *findings = ARENA_NEW(&driver_arena, Findings);
    findings->json = as_json ? json_object_new_object() : NULL;
    for (size_t i = 0; as_json && i < COUNT_OF(sections); i++)
        json_object_object_add(findings->json, sections[i].key, json_object_new_array());
    return findings;
}

static void add_json(json_object *array, Finding finding)
{
    const char *const members[][2] = {
        {"status", status_names[finding.status]},
        {"name", finding.name},
        {"version", finding.version},
        {"path", finding.path},
        {"detail", finding.detail},
        {"fix", finding.fix},
    };
    json_object *object = json_object_new_object();
    for (size_t i = 0; i < COUNT_OF(members); i++)
        json_object_object_add(object, members[i][0], members[i][1] ? json_object_new_string(members[i][1]) : NULL);
    json_object_array_add(array, object);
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
    if (findings->json) {
        add_json(json_object_object_get(findings->json, sections[section].key), finding);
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
    if (findings->json) {
        json_object_object_add(findings->json, "ok", json_object_new_boolean(!faults));
        puts(json_object_to_json_string_ext(findings->json, JSON_C_TO_STRING_PRETTY | JSON_C_TO_STRING_SPACED |
                                                                JSON_C_TO_STRING_NOSLASHESCAPE));
        json_object_put(findings->json);
    } else if (faults) {
        printf("\n%zu fault%s.\n", faults, faults == 1 ? "" : "s");
    } else {
        puts("\nNo faults.");
    }
    return !faults;
}
