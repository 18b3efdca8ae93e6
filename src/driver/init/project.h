/* project.h: the sample project, in one form for each build tool. Its files are in integrations/templates. */
#ifndef WARPCC_DRIVER_INIT_PROJECT_H
#define WARPCC_DRIVER_INIT_PROJECT_H

#include "driver/text.h"

typedef struct {
    const char *name;
    const char *templates;                     /* "a|b", beside the sources */
    const char *tools;                         /* "a|b": the programs that `command` needs */
    const char *command;                       /* for a shell in the project's folder */
    const char *program;                       /* what that builds */
    const char *debug_command, *debug_program; /* the same with -g -G */
} ProjectKind;

extern const ProjectKind project_kinds[];
extern const size_t project_kind_count;
/* In place of a kind, for a project that exists. */
extern const char project_editor_only[];

typedef struct {
    const char *path; /* relative to the project */
    const char *text;
    bool is_optional; /* the project builds without it, so one that the user has can stay */
} ProjectFile;

typedef LIST(ProjectFile) ProjectFiles;

/* NULL if there is none of that name. */
const ProjectKind *project_kind(const char *name);
/* With the name that its tool has on this machine. */
const char *project_command(const ProjectKind *kind);
const char *project_debug_command(const ProjectKind *kind);
/* Those that the build needs. */
ProjectFiles project_files(const ProjectKind *kind);
/* Those for editors and Git. `kind` is NULL for a project of the user's own. */
void project_add_optional_files(ProjectFiles *files, const ProjectKind *kind);
/* Writes the files that `folder` lacks, and returns their paths. It never changes a file. If one that the project needs
 * is there with other contents, or one cannot be written, it ends the driver and leaves none. */
Strings project_write(ProjectFiles files, const char *folder);

#endif
