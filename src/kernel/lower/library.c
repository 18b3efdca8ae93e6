/* Links in the parts of the device library that the module needs.
 * Ensures: the only NVVM intrinsics and undefined functions left are those that the library lacks. */
#include "kernel/lower/library.h"

#include "kernel/diagnostic.h"
#include "kernel/ir/bitcode.h"
#include "kernel/lower/nan.h"
#include "kernel/lower/primitives.h"
#include "kernel/passes.h"

#include <string.h>

#define NVVM_PREFIX "llvm.nvvm."

static Value find_definition(LLVMModuleRef library, const char *name, Value declaration)
{
    Value found = LLVMGetNamedFunction(library, name);
    bool fits =
        found && !LLVMIsDeclaration(found) && LLVMGlobalGetValueType(found) == LLVMGlobalGetValueType(declaration);
    return fits ? found : NULL;
}

static Value find_for_intrinsic(Compilation *c, LLVMModuleRef library, Value intrinsic)
{
    char *name = arena_format(c->arena, "__warpcc_nvvm_%s", name_of(intrinsic) + strlen(NVVM_PREFIX));
    size_t fixed_length = strlen(name);
    unsigned id = LLVMGetIntrinsicID(intrinsic);
    if (id && LLVMIntrinsicIsOverloaded(id)) {
        size_t length;
        LLVMIntrinsicGetName(id, &length);
        fixed_length -= strlen(name_of(intrinsic)) - length;
    }
    for (char *dot = strchr(name, '.'); dot; dot = strchr(dot, '.'))
        *dot = '_';
    Value found = find_definition(library, name, intrinsic);
    name[fixed_length] = '\0';
    return found ? found : find_definition(library, name, intrinsic);
}

static Value find_for_function(Compilation *c, LLVMModuleRef library, Value function)
{
    /* The last serves libm's names, which clang's builtins call. */
    static const char *const prefixes[] = {"__warpcc_lib_", "", "__nv_"};
    Value found = NULL;
    for (size_t i = 0; i < COUNT_OF(prefixes) && !found; i++)
        found = find_definition(library, arena_format(c->arena, "%s%s", prefixes[i], name_of(function)), function);
    return found;
}

static void redirect(Compilation *c, Value function, const char *name)
{
    Value target = LLVMGetNamedFunction(c->device, name);
    if (target == function)
        return;
    LLVMReplaceAllUsesWith(function,
                           target ? target : LLVMAddFunction(c->device, name, LLVMGlobalGetValueType(function)));
    LLVMDeleteFunction(function);
}

static void resolve(Compilation *c, LLVMModuleRef library, Value function)
{
    const char *name = name_of(function);
    /* Under emulation there is one heap, since host code may free what a kernel allocated. */
    if (c->options.emulation && (strcmp(name, "malloc") == 0 || strcmp(name, "free") == 0))
        return;
    Value found = starts_with(name, NVVM_PREFIX) ? find_for_intrinsic(c, library, function)
                                                 : find_for_function(c, library, function);
    if (found)
        redirect(c, function, name_of(found));
    else if (strcmp(name, "__cxa_pure_virtual") == 0 || strcmp(name, "__cxa_deleted_virtual") == 0)
        redirect(c, function, "__warpcc_trap");
}

static void forget_target(Compilation *c, Value function)
{
    set_text_attribute(function, "target-cpu", NULL);
    set_text_attribute(function, "target-features", NULL);
    if (!c->options.debug)
        set_text_attribute(function, "frame-pointer", NULL);
}

void library_adopt(Compilation *c, Value function)
{
    forget_target(c, function);
    nan_mark_results(c->ir, function);
    set_text_attribute(function, ATTRIBUTE_LIBRARY, "");
    LLVMSetLinkage(function, LLVMInternalLinkage);
    if (!has_attribute(function, "noinline") && !c->options.debug)
        add_attribute(function, "alwaysinline");
}

LLVMModuleRef library_open(Compilation *c, LLVMModuleRef user)
{
    LLVMModuleRef library = bitcode_read(c, c->options.library, BITCODE_ON_DEMAND);
    if (!library)
        return NULL;
    LLVMSetTarget(library, LLVMGetTarget(user));
    LLVMSetDataLayout(library, LLVMGetDataLayoutStr(user));
    shim_drop_module_flags(library); /* such as the size of wchar_t, which it does not use */
    return library;
}

void library_link(Compilation *c, LLVMModuleRef user, LLVMModuleRef library)
{
    if (!shim_link_needed(user, library))
        report_error(c, (Location){0}, "cannot link the device library '%s'", c->options.library);
}

void pass_library(Compilation *c)
{
    LLVMModuleRef library = library_open(c, c->device);
    if (!library)
        return;

    Map own = {.arena = c->arena};
    FOR_FUNCTIONS (function, c->device) {
        if (LLVMIsDeclaration(function))
            resolve(c, library, function);
        else
            map_add(&own, function);
    }
    FOR_GLOBALS (global, c->device)
        map_add(&own, global);
    library_link(c, c->device, library);

    FOR_GLOBALS (global, c->device)
        if (!map_get(&own, global) && !LLVMIsDeclaration(global))
            LLVMSetLinkage(global, LLVMPrivateLinkage);
    FOR_FUNCTIONS (function, c->device) {
        if (!LLVMIsDeclaration(function) && !map_get(&own, function))
            library_adopt(c, function);
        else
            forget_target(c, function);
    }
}
