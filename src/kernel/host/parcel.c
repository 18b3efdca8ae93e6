/* Wraps a file's device code for the device link (see relocatable.h). */
#include "kernel/host/machine.h"
#include "kernel/host/managed.h"
#include "kernel/host/registration.h"
#include "kernel/host/relocatable.h"
#include "kernel/passes.h"
#include "support/bytes.h"

#include <llvm-c/BitWriter.h>
#include <llvm-c/Comdat.h>
#include <stdio.h>
#include <string.h>

/* clang makes a static symbol's name unique to its file, as in `name__static__hash`, but each pass has its own hash. */
static size_t plain_length(const char *name)
{
    size_t length = strlen(name);
    for (size_t at = length; at > 0; at--)
        if (starts_with(name + at, "__static__") || starts_with(name + at, "__intern__"))
            return at;
    return length;
}

static bool is_suffixed(Value symbol, const char *name)
{
    const char *full = name_of(symbol);
    return starts_with(full, name) && full[strlen(name)] && plain_length(full) == strlen(name);
}

static Value find_suffixed(LLVMModuleRef module, const char *name)
{
    FOR_FUNCTIONS (function, module)
        if (is_suffixed(function, name))
            return function;
    FOR_GLOBALS (global, module)
        if (is_suffixed(global, name))
            return global;
    return NULL;
}

static void match_names(Compilation *c, Ir *host, const char *registrar)
{
    ValueList registrations = registrations_by(c, registrar);
    FOR_EACH (registration, registrations) {
        const char *name = registered_name(registration);
        name = arena_format(c->arena, "%.*s", (int)plain_length(name), name);
        Value variable = LLVMGetNamedGlobal(c->device, name);
        bool is_defined = variable ? !LLVMIsDeclaration(variable) : LLVMGetNamedFunction(c->device, name) != NULL;
        Value suffixed = is_defined ? NULL : find_suffixed(c->device, name);
        replace_operand(registration, operand(registration, REGISTERED_NAME),
                        ir_text(host, suffixed ? name_of(suffixed) : name));
        /* Device code that clang wrote before it met the host's use of a variable still has the plain name. */
        if (suffixed && variable)
            LLVMReplaceAllUsesWith(variable, suffixed);
    }
}

static uint64_t fingerprint(LLVMMemoryBufferRef bitcode)
{
    return bytes_digest((Bytes){LLVMGetBufferStart(bitcode), LLVMGetBufferSize(bitcode)});
}

/* Static symbols of two files must not meet at the link. clang's hash is of the header that declares one, and a static
 * texture or surface reference gets none. */
static void make_unique(Compilation *c, Ir *host, const char *registrar, uint64_t file)
{
    ValueList registrations = registrations_by(c, registrar);
    FOR_EACH (registration, registrations) {
        const char *name = registered_name(registration);
        Value symbol = LLVMGetNamedGlobal(c->device, name);
        symbol = symbol ? symbol : LLVMGetNamedFunction(c->device, name);
        if (!symbol || (!name[plain_length(name)] && LLVMGetLinkage(symbol) != LLVMInternalLinkage))
            continue;
        name = arena_format(c->arena, "%.*s__static__%llx", (int)plain_length(name), name, (unsigned long long)file);
        set_name(symbol, name);
        LLVMSetComdat(symbol, NULL);
        replace_operand(registration, operand(registration, REGISTERED_NAME), ir_text(host, name));
    }
}

/* Ensures: the host module registers each kernel and variable by the name that it has in the device code. */
void pass_device_names(Compilation *c)
{
    Ir host = ir_create(c->host);
    LLVMMemoryBufferRef bitcode = LLVMWriteBitcodeToMemoryBuffer(c->device);
    uint64_t file = fingerprint(bitcode);
    LLVMDisposeMemoryBuffer(bitcode);
    static const char *const registrars[] = {REGISTER_FUNCTION, REGISTER_VARIABLE, "__cudaRegisterTexture",
                                             "__cudaRegisterSurface"};
    for (size_t i = 0; i < COUNT_OF(registrars); i++) {
        match_names(c, &host, registrars[i]);
        make_unique(c, &host, registrars[i], file);
    }
    managed_import(c);
    registration_stand_alone(c, &host);
    ir_destroy(&host);
}

void pass_parcel(Compilation *c)
{
    Ir host = ir_create(c->host);
    const Options *o = &c->options;
    LLVMMemoryBufferRef bitcode = LLVMWriteBitcodeToMemoryBuffer(c->device);
    size_t size = LLVMGetBufferSize(bitcode);
    ParcelHeader header = {PARCEL_MAGIC, WARPCC_ABI_VERSION, o->debug,     o->line_info,
                           o->flush,     o->no_fma,          o->fast_math, (uint32_t)size};
    snprintf(header.symbol, sizeof header.symbol, "__warpcc_device_link_%016llx",
             (unsigned long long)fingerprint(bitcode));
    snprintf(header.triple, sizeof header.triple, "%s", LLVMGetTarget(c->host));
    char *bytes = arena_alloc(c->arena, sizeof header + size);
    memcpy(bytes, &header, sizeof header);
    memcpy(bytes + sizeof header, LLVMGetBufferStart(bitcode), size);
    LLVMDisposeMemoryBuffer(bitcode);
    c->device = NULL;

    Value parcel = ir_constant(&host, LLVMConstStringInContext2(host.context, bytes, sizeof header + size, true));
    /* Debug information is what Apple's linker leaves out of a program. */
    LLVMSetSection(parcel,
                   machine_is_apple(header.triple) ? "__DWARF,__warpcc_device,regular,debug" : ".warpcc.device");
    ir_exclude_from_program(&host, parcel);
    registration_set_module(c, LLVMAddGlobal(c->host, host.i8, header.symbol));
    ir_destroy(&host);
}
