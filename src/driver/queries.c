#include "driver/queries.h"

#include "driver/options.h"
#include "driver/toolkit.h"

#include <stdio.h>

enum { HELP_COLUMN = 40 };

const char query_summary[] = "Builds CUDA programs that run on the CPU. The command line is nvcc's.";

const Subcommand subcommands[] = {
    {"env", "eval \"$(warpcc env)\"", "makes build systems find warpcc as nvcc"},
    {"doctor", "warpcc doctor", "checks this machine, and says how to fix what is wrong"},
    {"init", "warpcc init KIND", "writes a small project: cmake, make, meson, qmake or vs"},
    {NULL},
};

const char *query_usage(const Option *option)
{
    Strings names = {0};
    ADD(&names, option->short_name, option->name);
    const char *both = strings_join(names, ", ");
    if (!option->value)
        return both;
    return text_format("%s %s%s", both, option->value, option->kind == ARG_LIST ? ",..." : "");
}

static void print_group(const OptionGroup *group)
{
    printf("\n%s:\n", group->title);
    for (const Option *option = group->options; option < group->options + group->count; option++) {
        int column = printf("  %s", query_usage(option));
        if (option->help && column >= HELP_COLUMN - 1) {
            putchar('\n');
            column = 0;
        }
        if (option->help)
            printf("%*s%s", HELP_COLUMN - column, "", option->help);
        putchar('\n');
    }
}

void query_help(void)
{
    printf("%s\n\nUsage: warpcc [OPTION]... FILE...\n", query_summary);
    for (const Subcommand *command = subcommands; command->name; command++)
        printf("       %-23s %s\n", command->usage, command->help);
    for (size_t i = 0; i < option_group_count; i++)
        print_group(&option_groups[i]);
}

/* CMake looks for the quoted words. Meson takes everything after the last capital V as the version. */
void query_version(void)
{
    printf("warpcc %s: CUDA on the CPU\n"
           "Compatible with \"nvcc: NVIDIA (R) Cuda compiler driver\", release %d.%d, V%d.%d.%d\n",
           WARPCC_VERSION, CUDA_MAJOR, CUDA_MINOR, CUDA_MAJOR, CUDA_MINOR, CUDA_BUILD);
}

void query_toolkit(void) { puts(toolkit_root()); }

void query_environment(void)
{
    static const struct {
        const char *name, *in_toolkit;
    } variables[] = {
        {"CUDA_PATH"},           /* CMake, Meson, NVIDIA's samples */
        {"CUDA_HOME"},           /* many Makefiles and setup.py files */
        {"CUDA_ROOT"},           /* Meson */
        {"CUDA_INSTALL_PATH"},   /* the old SDK's common.mk */
        {"CUDAToolkit_ROOT"},    /* CMake's FindCUDAToolkit */
        {"CUDA_BIN_PATH"},       /* CMake's FindCUDA */
        {"CUDACXX", "bin/nvcc"}, /* CMake's CUDA language */
    };
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        const char *value = variables[i].in_toolkit ? toolkit_path(variables[i].in_toolkit) : toolkit_root();
        printf("export %s=%s;\n", variables[i].name, text_quote(value));
    }
    printf("export PATH=%s:\"$PATH\";\n", text_quote(toolkit_path("bin")));
}
