/* paths.c: finding a sample's data. An SDK kept it beside the source, a few folders away from the program. */
#include "libs/cutil/common.h"
#include "libs/cutil/system.h"

#include <string.h>
#include <sys/stat.h>

enum { MAX_LEVELS_UP = 4 };

/* The folders that hold a folder for each sample. */
static const char *const collections[] = {"", "src/", "projects/", "C/src/"};

/* Takes over `path`. */
static char *if_found(char *path)
{
    struct stat status;
    if (path && stat(path, &status) == 0 && !S_ISDIR(status.st_mode))
        return path;
    free(path);
    return NULL;
}

/* `place` ends in a slash. */
static char *look(const char *place, int levels_up, const char *collection, const char *sample, const char *folder,
                  const char *name)
{
    char *path;
    int length =
        asprintf(&path, "%s%.*s%s%s%s%s", place, 3 * levels_up, "../../../../", collection, sample, folder, name);
    return if_found(length < 0 ? NULL : path);
}

static char *look_around(const char *place, const char *sample, const char *name)
{
    char *path = look(place, 0, "", "", "", name);
    path = path ? path : look(place, 0, "", "", "data/", name);
    for (int levels = 0; *sample && levels <= MAX_LEVELS_UP; levels++)
        for (size_t i = 0; !path && i < sizeof collections / sizeof *collections; i++)
            path = look(place, levels, collections[i], sample, "/data/", name);
    return path;
}

static char *first_part(const char *text, size_t length)
{
    char *part;
    return asprintf(&part, "%.*s", (int)length, text) < 0 ? NULL : part;
}

char *cutFindFilePath(const char *name, const char *program)
{
    if (!name)
        return NULL;
    if (strpbrk(name, PATH_MARKS) == name || (IS_WINDOWS && name[0] && name[1] == ':'))
        return if_found(strdup(name));
    program = program ? program : "";
    const char *file = program;
    for (const char *mark; (mark = strpbrk(file, PATH_MARKS));)
        file = mark + 1;
    const char *suffix = IS_WINDOWS ? strrchr(file, '.') : NULL;
    char *sample = first_part(file, suffix ? (size_t)(suffix - file) : strlen(file));
    char *folder = first_part(program, (size_t)(file - program));
    char *path = sample ? look_around("./", sample, name) : NULL;
    if (!path && sample && folder && *folder)
        path = look_around(folder, sample, name);
    free(folder);
    free(sample);
    return path;
}
