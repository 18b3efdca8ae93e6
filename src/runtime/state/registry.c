#include "runtime/state/registry.h"

#include "runtime/os/lock.h"
#include "runtime/state/device.h"
#include "runtime/state/variables.h"

#include <driver_types.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>

struct Registration {
    const WarpccModule *module;
    Symbol *symbols;
    int (*_Atomic flush)(void *file);
    _Atomic bool has_seen_work;
    Registration *next;
    /* Names mostly come in the module's own order, so each search starts where the last one ended. */
    uint32_t kernel_hint, variable_hint;
};

static const WarpccModule empty_module;

static Lock lock;
static Registration *registrations;
static void *symbols_by_host;
static _Atomic uint32_t devices_in_use = 1; /* one bit each */

static int compare_hosts(const void *a, const void *b)
{
    uintptr_t left = (uintptr_t)((const Symbol *)a)->host, right = (uintptr_t)((const Symbol *)b)->host;
    return (left > right) - (left < right);
}

static bool is_registered(const WarpccModule *module)
{
    for (Registration *each = registrations; each; each = each->next)
        if (each->module == module)
            return true;
    return false;
}

/* Gives the module's variables to every device in use. */
static bool load(const WarpccModule *module)
{
    bool loaded = true;
    for (int device = 0; device < MAX_DEVICES; device++)
        if (devices_in_use >> device & 1)
            loaded &= variables_create(module, device);
    if (!loaded)
        variables_destroy(module);
    return loaded;
}

bool registry_use_device(int device)
{
    if (devices_in_use >> device & 1)
        return true;
    bool loaded = true;
    lock_acquire(&lock);
    for (Registration *each = registrations; each; each = each->next)
        loaded &= variables_create(each->module, device);
    devices_in_use |= (uint32_t)loaded << device;
    lock_release(&lock);
    return loaded;
}

Registration *registry_open(const WarpccModule *module)
{
    Registration *registration = calloc(1, sizeof *registration);
    if (!registration)
        return NULL;
    registration->module = module = module ? module : &empty_module;
    lock_acquire(&lock);
    if (is_registered(module) || load(module)) {
        registration->next = registrations;
        registrations = registration;
    } else {
        free(registration);
        registration = NULL;
    }
    lock_release(&lock);
    return registration;
}

const WarpccModule *registry_module(const Registration *registration) { return registration->module; }

void registry_add_flush(Registration *registration, int (*flush)(void *file)) { registration->flush = flush; }

void registry_flush_files(void)
{
    lock_acquire(&lock);
    for (const Registration *each = registrations; each; each = each->next)
        if (each->flush && !(each->next && each->next->flush == each->flush))
            each->flush(NULL);
    lock_release(&lock);
}

void registry_note_work(void)
{
    lock_acquire(&lock);
    for (Registration *each = registrations; each; each = each->next)
        each->has_seen_work = true;
    lock_release(&lock);
}

bool registry_has_seen_work(const Registration *registration) { return registration->has_seen_work; }

static void set_default_attributes(Symbol *symbol)
{
    symbol->shared_carveout = cudaSharedmemCarveoutDefault;
    if (symbol->kernel)
        symbol->max_dynamic_shared_bytes = WARPCC_MAX_STATIC_SHARED_BYTES - (int)symbol->kernel->shared_bytes;
}

static bool add_symbol(Registration *registration, Symbol contents)
{
    Symbol *symbol = malloc(sizeof *symbol);
    if (!symbol)
        return false;
    *symbol = contents;
    symbol->owner = registration;
    set_default_attributes(symbol);
    lock_acquire(&lock);
    Symbol **link = (Symbol **)tsearch(symbol, &symbols_by_host, compare_hosts);
    if (link) {
        while (*link && *link != symbol)
            link = &(*link)->twin;
        *link = symbol;
        symbol->sibling = registration->symbols;
        registration->symbols = symbol;
    } else {
        free(symbol);
    }
    lock_release(&lock);
    return link;
}

/* Searches records that each start with their name. */
static const void *find_named(const void *records, uint32_t count, size_t size, const char *name, uint32_t *hint)
{
    for (uint32_t tried = 0; tried < count; tried++) {
        const void *record = (const char *)records + (*hint)++ % count * size;
        if (strcmp(*(const char *const *)record, name) == 0)
            return record;
    }
    return NULL;
}

static const WarpccVariable *find_variable(Registration *registration, const char *name)
{
    const WarpccModule *module = registration->module;
    return find_named(module->variables, module->variable_count, sizeof(WarpccVariable), name,
                      &registration->variable_hint);
}

bool registry_add_kernel(Registration *registration, const void *host, const char *name)
{
    const WarpccModule *module = registration->module;
    const WarpccKernel *kernel =
        find_named(module->kernels, module->kernel_count, sizeof *kernel, name, &registration->kernel_hint);
    return add_symbol(registration, (Symbol){.host = host, .name = name, .kernel = kernel});
}

bool registry_add_variable(Registration *registration, const void *host, const char *name)
{
    const WarpccVariable *variable = find_variable(registration, name);
    return add_symbol(registration, (Symbol){.host = host, .name = name, .variable = variable});
}

static void remove_symbol(Symbol *symbol)
{
    Symbol **link = (Symbol **)tfind(symbol, &symbols_by_host, compare_hosts);
    if (*link == symbol && !symbol->twin) {
        tdelete(symbol, &symbols_by_host, compare_hosts);
    } else {
        while (*link != symbol)
            link = &(*link)->twin;
        *link = symbol->twin;
    }
    free(symbol);
}

void registry_close(Registration *registration)
{
    lock_acquire(&lock);
    for (Symbol *symbol = registration->symbols, *next; symbol; symbol = next) {
        next = symbol->sibling;
        remove_symbol(symbol);
    }
    Registration **link = &registrations;
    while (*link != registration)
        link = &(*link)->next;
    *link = registration->next;
    if (!is_registered(registration->module))
        variables_destroy(registration->module);
    lock_release(&lock);
    free(registration);
}

Symbol *registry_find(const void *host)
{
    lock_acquire(&lock);
    Symbol **link = (Symbol **)tfind(&(Symbol){.host = host}, &symbols_by_host, compare_hosts);
    Symbol *symbol = link ? *link : NULL;
    while (symbol && !symbol->kernel && !symbol->variable && symbol->twin)
        symbol = symbol->twin;
    lock_release(&lock);
    return symbol;
}

Symbol registry_describe(const WarpccKernel *kernel)
{
    Symbol symbol = {0};
    lock_acquire(&lock);
    for (const Registration *each = registrations; each && !symbol.kernel; each = each->next)
        if ((uintptr_t)kernel - (uintptr_t)each->module->kernels < each->module->kernel_count * sizeof *kernel)
            symbol = (Symbol){.name = kernel->name, .kernel = kernel, .owner = each};
    lock_release(&lock);
    if (symbol.kernel) /* it may have whatever the host could have allowed it */
        symbol.max_dynamic_shared_bytes = DEVICE_MAX_SHARED_BYTES - (int)kernel->shared_bytes;
    return symbol;
}

/* `name` may not be a string at all, so it is read no further than it matches. */
static bool is_named(const WarpccVariable *variable, const char *name)
{
    const char *own = variable->name;
    if (strncmp(own, "_ZL", 3) == 0) /* a static variable: its name follows its length */
        own += 3 + strspn(own + 3, "0123456789");
    return strcmp(own, name) == 0;
}

const WarpccVariable *registry_find_variable_named(const char *name)
{
    const WarpccVariable *found = NULL;
    lock_acquire(&lock);
    for (Registration *each = registrations; each; each = each->next)
        for (uint32_t i = 0; i < each->module->variable_count; i++)
            if (is_named(&each->module->variables[i], name))
                found = &each->module->variables[i];
    lock_release(&lock);
    return found;
}

const void *registry_host_of(const WarpccVariable *variable)
{
    const void *host = NULL;
    lock_acquire(&lock);
    for (Registration *each = registrations; each && variable; each = each->next)
        for (const Symbol *symbol = each->symbols; symbol; symbol = symbol->sibling)
            if (symbol->variable == variable)
                host = symbol->host;
    lock_release(&lock);
    return host;
}

size_t registry_constant_bytes(const Symbol *symbol)
{
    const WarpccModule *module = symbol->owner->module;
    size_t total = 0;
    for (uint32_t i = 0; i < module->variable_count; i++)
        if (module->variables[i].flags & WARPCC_VARIABLE_CONSTANT)
            total += module->variables[i].size;
    return total;
}

void registry_reset(int device)
{
    lock_acquire(&lock);
    for (Registration *each = registrations; each; each = each->next)
        variables_reset(each->module, device);
    lock_release(&lock);
}
