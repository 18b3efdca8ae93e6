#include "driver/init/project.h"

#include "driver/init/template.h"
#include "driver/os.h"
#include "driver/report.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

const ProjectKind project_kinds[] = {
    {"cmake", "CMakeLists.txt", "cmake|make", "cmake -B build && cmake --build build", "build/saxpy",
     "cmake -B build-debug -DCMAKE_BUILD_TYPE=Debug && cmake --build build-debug", "build-debug/saxpy"},
    {"make", "Makefile", "make", "make", "build/saxpy", "make BUILD=build-debug NVCCFLAGS='-g -G'",
     "build-debug/saxpy"},
    {"meson", "meson.build|warpcc.ini", "meson|ninja",
     "meson setup build --native-file warpcc.ini && meson compile -C build", "build/saxpy",
     "meson setup build-debug --native-file warpcc.ini --buildtype=debug && meson compile -C build-debug",
     "build-debug/saxpy"},
    {"qmake", "saxpy.pro", "qmake|make", "qmake -o build/Makefile && make -C build", "build/saxpy",
     "qmake -o build-debug/Makefile CONFIG+=debug && make -C build-debug", "build-debug/saxpy"},
    {"vs", "saxpy.vcxproj.in", "msbuild", "msbuild saxpy.vcxproj -p:Configuration=Release -p:Platform=x64",
     "build/Release/saxpy", "msbuild saxpy.vcxproj -p:Configuration=Debug -p:Platform=x64", "build/Debug/saxpy"},
};
const size_t project_kind_count = COUNT_OF(project_kinds);
const char project_editor_only[] = "editor";

static const char sources[] = "main.cpp|saxpy.cu|saxpy.h";

static const struct {
    const char *template, *path;
    bool needs_kind;
} optional_files[] = {
    {"editor/clangd.in", ".clangd"},
    {"editor/settings.json.in", ".vscode/settings.json"},
    {"editor/extensions.json", ".vscode/extensions.json"},
    {"editor/tasks.json.in", ".vscode/tasks.json", .needs_kind = true},
    {"editor/launch.json.in", ".vscode/launch.json", .needs_kind = true},
    {"gitignore", ".gitignore", .needs_kind = true},
};

const ProjectKind *project_kind(const char *name)
{
    for (size_t i = 0; i < project_kind_count; i++)
        if (text_equal(name, project_kinds[i].name))
            return &project_kinds[i];
    return NULL;
}

static const char *for_this_machine(const char *command)
{
    return os_find_program("qmake6") ? text_replace(command, "qmake", "qmake6") : command;
}

const char *project_command(const ProjectKind *kind) { return for_this_machine(kind->command); }

const char *project_debug_command(const ProjectKind *kind) { return for_this_machine(kind->debug_command); }

ProjectFiles project_files(const ProjectKind *kind)
{
    ProjectFiles files = {0};
    Strings templates = text_split(text_format("%s|%s", kind->templates, sources), "|");
    FOR_EACH (name, templates)
        APPEND(&files, (ProjectFile){template_file_name(name), template_text(name, kind)});
    return files;
}

void project_add_optional_files(ProjectFiles *files, const ProjectKind *kind)
{
    for (size_t i = 0; i < COUNT_OF(optional_files); i++)
        if (kind || !optional_files[i].needs_kind)
            APPEND(files, (ProjectFile){optional_files[i].path, template_text(optional_files[i].template, kind), true});
}

static void refuse_to_mix(ProjectFiles files, const char *folder)
{
    FOR_EACH (file, files) {
        const char *path = path_join(folder, file.path);
        FileKind kind = os_file_kind(path);
        if (!file.is_optional && kind && (kind != FILE_REGULAR || !text_equal(os_read_file(path), file.text)))
            report_fatal("'%s' exists, so nothing was written\n"
                         "help: name a new folder, or set up only clangd and VS Code with 'warpcc init editor'",
                         path);
    }
}

Strings project_write(ProjectFiles files, const char *folder)
{
    refuse_to_mix(files, folder);
    Strings written = {0};
    FOR_EACH (file, files) {
        const char *path = path_join(folder, file.path);
        if (os_file_kind(path))
            continue;
        if (os_make_folders(path_folder(path)) && os_create_file(path, file.text, false)) {
            ADD(&written, file.path);
            continue;
        }
        const char *reason = strerror(errno);
        FOR_EACH (each, written)
            remove(path_join(folder, each));
        report_fatal("cannot write '%s': %s", path, reason);
    }
    return written;
}
