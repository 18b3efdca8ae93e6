#include "driver/environment.h"

#include "driver/os.h"

#include <stdlib.h>

const char *environment_value(const char *name)
{
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

Strings environment_folders(const char *name)
{
    const char *value = getenv(name);
    return text_split(value ? value : "", os_path_separator);
}
