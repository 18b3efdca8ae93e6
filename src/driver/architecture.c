#include "driver/architecture.h"

#include "driver/report.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { OLDEST_ARCHITECTURE = 10 };

static int parse_name(const char *name)
{
    if (text_is_one_of(name, "native|all|all-major"))
        return DEVICE_ARCHITECTURE;
    Strings parts = text_split(name, "_");
    if (parts.count == 2 && text_is_one_of(parts.items[0], "sm|compute|lto")) {
        char *variant = NULL;
        long number = strtol(parts.items[1], &variant, 10);
        if (number >= OLDEST_ARCHITECTURE && (!*variant || text_is_one_of(variant, "a|f")))
            return number < DEVICE_ARCHITECTURE ? (int)number : DEVICE_ARCHITECTURE;
    }
    report_fatal("unknown architecture '%s'\nhelp: write sm_NN or compute_NN from 10 up, native, all or all-major",
                 name);
}

static int parse_generated_code(const char *specification)
{
    static const char key[] = "arch=";
    Strings settings = text_split(specification, ", \"");
    FOR_EACH (setting, settings)
        if (text_starts(setting, key))
            return parse_name(setting + strlen(key));
    report_fatal("'-gencode %s' names no architecture\nhelp: write -gencode arch=compute_80,code=sm_80", specification);
}

Architectures architecture_choose(const Request *request)
{
    bool wanted[DEVICE_ARCHITECTURE + 1] = {0};
    FOR_EACH (specification, request->generated_code)
        wanted[parse_generated_code(specification)] = true;
    if (request->architecture || !request->generated_code.count)
        wanted[parse_name(request->architecture ? request->architecture : "native")] = true;

    Architectures chosen = {0};
    Strings list = {0};
    for (int number = OLDEST_ARCHITECTURE; number <= DEVICE_ARCHITECTURE; number++) {
        if (wanted[number]) {
            chosen.built = number;
            APPEND(&list, text_format("%d0", number));
        }
    }
    chosen.list = strings_join(list, ",");
    return chosen;
}

static void list_names(const char *kind)
{
    static const int current[] = {75, 80, 86, 87, 88, 89, 90, 100, 103, 110, 120, 121};
    for (size_t i = 0; i < COUNT_OF(current); i++)
        printf("%s_%d\n", kind, current[i]);
}

void architecture_list_virtual(void) { list_names("compute"); }

void architecture_list_real(void) { list_names("sm"); }
