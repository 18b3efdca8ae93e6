#include "runtime/state/variables.h"

#include "runtime/memory/ranges.h"
#include "runtime/os/os.h"

#include <string.h>

#define FOR_VARIABLES(variable, module, device)                                                                        \
    for (const WarpccVariable *variable = (module)->variables; (variable) != end_of(module); (variable)++)             \
        if ((variable)->shifts || (device) == 0)

static const WarpccVariable *end_of(const WarpccModule *module)
{
    return module->variable_count ? module->variables + module->variable_count : module->variables;
}

typedef struct {
    char *start;
    size_t size;
} Span;

/* The whole pages that hold device 0's copies of the variables that have copies. */
static Span span_of(const WarpccModule *module)
{
    uintptr_t low = UINTPTR_MAX, high = 0;
    char *first = NULL;
    FOR_VARIABLES (variable, module, 1) {
        uintptr_t at = (uintptr_t)variable->address;
        if (at < low)
            low = (uintptr_t)(first = variable->address);
        if (at + variable->size > high)
            high = at + variable->size;
    }
    size_t before = low % OS_PAGE_BYTES;
    return first ? (Span){first - before, round_up(before + high - low + 1, OS_PAGE_BYTES)} : (Span){0};
}

/* Fails only when out of memory: several modules may hold one variable. */
static bool add_range(const WarpccVariable *variable, int device)
{
    enum cudaMemoryType type = variable->flags & WARPCC_VARIABLE_MANAGED ? cudaMemoryTypeManaged : cudaMemoryTypeDevice;
    Origin origin = variable->flags & WARPCC_VARIABLE_CONSTANT ? ORIGIN_CONSTANT : ORIGIN_VARIABLE;
    Range range = {variable_address(variable, device), variable->size, type, origin, device};
    return !range.size || ranges_add(range) || ranges_find(range.start, range.size, &range);
}

static void forget_range(const WarpccVariable *variable, int device)
{
    ranges_remove(variable_address(variable, device), ORIGIN_CONSTANT | ORIGIN_VARIABLE, &(Range){0});
}

static void write_initial_values(const WarpccModule *module, int device)
{
    FOR_VARIABLES (variable, module, device)
        if (variable->initial)
            memcpy(variable_address(variable, device), variable->initial, variable->size);
    for (char *const *place = module->pointers; place && *place; place++) {
        size_t shift = module->shifts[device], address;
        memcpy(&address, *place + shift, sizeof address);
        address += shift;
        memcpy(*place + shift, &address, sizeof address);
    }
}

bool variables_create(const WarpccModule *module, int device)
{
    Span span = device ? span_of(module) : (Span){0};
    if (span.size && !module->shifts[device]) {
        char *copy = os_map(span.size, OS_MEMORY_SPARSE);
        if (!copy)
            return false;
        module->shifts[device] = (uintptr_t)copy - (uintptr_t)span.start;
        write_initial_values(module, device);
    }
    FOR_VARIABLES (variable, module, device)
        if (!add_range(variable, device))
            return false;
    return true;
}

void variables_reset(const WarpccModule *module, int device)
{
    FOR_VARIABLES (variable, module, device)
        if (!variable->initial && !(variable->flags & WARPCC_VARIABLE_READ_ONLY))
            memset(variable_address(variable, device), 0, variable->size);
    write_initial_values(module, device);
}

void variables_destroy(const WarpccModule *module)
{
    Span span = span_of(module);
    for (int device = 0; device < WARPCC_MAX_DEVICES; device++) {
        if (device && !(span.size && module->shifts[device]))
            continue;
        FOR_VARIABLES (variable, module, device)
            forget_range(variable, device);
        if (device) {
            os_unmap(span.start + module->shifts[device], span.size);
            module->shifts[device] = 0;
        }
    }
}
