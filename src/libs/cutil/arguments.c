#include "libs/cutil/common.h"

#include <string.h>
#include <unistd.h>

/* What follows the name in the last argument that has it: nothing, or '=' and a value. NULL if none has. */
static const char *find_argument(int argc, const char **argv, const char *name)
{
    size_t length = strlen(name);
    for (int i = argc - 1; i > 0; i--) {
        size_t dashes = strspn(argv[i], "-");
        const char *word = argv[i] + dashes;
        if ((dashes == 1 || dashes == 2) && strncmp(word, name, length) == 0 && (!word[length] || word[length] == '='))
            return word + length;
    }
    return NULL;
}

static const char *find_value(int argc, const char **argv, const char *name)
{
    const char *rest = find_argument(argc, argv, name);
    if (rest && !*rest)
        warpcc_cut_fail("-%s needs a value, as in -%s=1", name, name);
    return rest && *rest ? rest + 1 : NULL;
}

static CUTBoolean get_number(int argc, const char **argv, const char *name, Type type, void *result)
{
    const char *text = find_value(argc, argv, name);
    if (!text)
        return CUTFalse;
    double value;
    const char *after = warpcc_cut_parse(type, text, &value);
    if (!after || *after)
        return warpcc_cut_fail("-%s takes %s, not '%s'", name, warpcc_cut_types[type].name, text);
    element_set(type, result, 0, value);
    return CUTTrue;
}

static char *copy_text(const char *text, size_t length)
{
    char *copy = warpcc_cut_allocate(length, 1);
    return copy ? memcpy(copy, text, length) : NULL;
}

CUTBoolean cutCheckCmdLineFlag(int argc, const char **argv, const char *name)
{
    return find_argument(argc, argv, name) ? CUTTrue : CUTFalse;
}

CUTBoolean cutGetCmdLineArgumenti(int argc, const char **argv, const char *name, int *value)
{
    return get_number(argc, argv, name, TYPE_INT, value);
}

CUTBoolean cutGetCmdLineArgumentf(int argc, const char **argv, const char *name, float *value)
{
    return get_number(argc, argv, name, TYPE_FLOAT, value);
}

CUTBoolean cutGetCmdLineArgumentstr(int argc, const char **argv, const char *name, char **value)
{
    const char *text = find_value(argc, argv, name);
    *value = text ? copy_text(text, strlen(text)) : NULL;
    return *value ? CUTTrue : CUTFalse;
}

CUTBoolean cutGetCmdLineArgumentListstr(int argc, const char **argv, const char *name, char **values, unsigned *count)
{
    const char *text = find_value(argc, argv, name);
    *count = 0;
    if (!text)
        return CUTFalse;
    while (*(text += strspn(text, ","))) {
        size_t length = strcspn(text, ",");
        if (!(values[*count] = copy_text(text, length)))
            return CUTFalse;
        ++*count;
        text += length;
    }
    return CUTTrue;
}

void __cutPrompt(int argc, const char **argv)
{
    if (cutCheckCmdLineFlag(argc, argv, "noprompt"))
        return;
    puts("\nPress ENTER to exit...");
    fflush(stdout);
    if (isatty(STDIN_FILENO))
        getchar();
}
