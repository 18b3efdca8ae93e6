#include "libs/cuda/services.h"

#include <string.h>

/* Only their addresses are needed. */
#define SERVICE(name) void name(void);
#include "service_list.h"
#undef SERVICE

static const WarpccImport services[] = {
#define SERVICE(name) {#name, name},
#include "service_list.h"
#undef SERVICE
    {0},
};

bool services_provide(WarpccImport *imports)
{
    for (WarpccImport *import = imports; import->name; import++) {
        const WarpccImport *service = services;
        while (service->name && strcmp(service->name, import->name) != 0)
            service++;
        if (!(import->address = service->address))
            return false;
    }
    return true;
}
