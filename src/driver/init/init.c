#include "driver/init/init.h"

#include "driver/init/project.h"
#include "driver/os.h"
#include "driver/report.h"
#include "driver/toolkit.h"

#include <stdio.h>
#include <stdlib.h>

static const char *usage(void)
{
    Strings kinds = {0};
    for (size_t i = 0; i < project_kind_count; i++)
        ADD(&kinds, project_kinds[i].name);
    return text_format("warpcc init %s|%s [FOLDER]", strings_join(kinds, "|"), project_editor_only);
}

const char *init_path_command(void)
{
    const char *found = os_find_program("warpcc");
    if (found && os_same_file(found, os_own_path()))
        return NULL;
    const char *prefix = path_folder(path_folder(toolkit_root()));
    return text_format("export PATH=%s:\"$PATH\"", text_quote(path_join(prefix, "bin")));
}

static void print_files(ProjectFiles files, Strings written, const char *folder)
{
    FOR_EACH (file, files) {
        const char *path = path_join(folder, file.path);
        printf("%s %s\n", strings_contain(written, file.path) ? "wrote" : "kept ", path);
    }
}

static void print_next_steps(const ProjectKind *kind, const char *folder)
{
    Strings steps = {0};
    ADD(&steps, init_path_command(), folder ? text_format("cd %s", text_quote(folder)) : NULL, project_command(kind),
        kind->program);
    printf("\nTo build and run it:\n  %s\n", strings_join(steps, "\n  "));
}

int init_main(Strings arguments)
{
    if (strings_contain(arguments, "--help") || strings_contain(arguments, "-h")) {
        printf("Usage: %s\n\nWrites a small CUDA project for that build tool, and sets up clangd and VS Code.\n"
               "'%s' does only the latter, for a project that you have. No file is ever overwritten.\n",
               usage(), project_editor_only);
        return EXIT_SUCCESS;
    }
    FOR_EACH (word, arguments)
        if (word[0] == '-' || !word[0] || word_at > 1)
            report_fatal("unexpected argument '%s'\nhelp: write %s", word, usage());
    if (!arguments.count)
        report_fatal("which kind of project?\nhelp: write %s", usage());
    const ProjectKind *kind = project_kind(arguments.items[0]);
    if (!kind && !text_equal(arguments.items[0], project_editor_only))
        report_fatal("unknown kind of project '%s'\nhelp: write %s", arguments.items[0], usage());

    const char *folder = arguments.count > 1 ? arguments.items[1] : NULL;
    ProjectFiles files = kind ? project_files(kind) : (ProjectFiles){0};
    project_add_optional_files(&files, kind);
    print_files(files, project_write(files, folder), folder);
    if (kind)
        print_next_steps(kind, folder);
    if (!os_find_program(toolkit_llvm_program("clangd")))
        printf("\nFor completion in editors: sudo apt install clangd-%s\n", WARPCC_LLVM_MAJOR);
    return EXIT_SUCCESS;
}
