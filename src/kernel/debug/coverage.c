/* Under --coverage, counts how often threads run each line, in gcov's formats. It comes before all optimisation, so the
 * counts are the source's on either engine, and a function that nothing calls is reported too.
 * Ensures: the counters, and the code that writes them at exit, are in the host module; the device code only adds. */
#include "kernel/diagnostic.h"
#include "kernel/ir/optimize.h"
#include "kernel/passes.h"
#include "support/bytes.h"

#include <llvm-c/DebugInfo.h>
#include <llvm-c/Linker.h>
#include <string.h>

#define LLVM_PREFIX "__llvm_gcov_"
#define CONSTRUCTORS "llvm.global_ctors"

static LLVMMetadataRef file_name(Compilation *c, const char *suffix)
{
    const char *name = arena_format(c->arena, "%s%s", c->options.coverage, suffix);
    return LLVMMDStringInContext2(c->context, name, strlen(name));
}

static void instrument(Compilation *c)
{
    ValueList units = named_metadata(c->arena, c->device, "llvm.dbg.cu");
    FOR_EACH (unit, units) {
        LLVMMetadataRef row[] = {file_name(c, ".gcno"), file_name(c, ".gcda"), LLVMValueAsMetadata(unit)};
        LLVMMetadataRef node = LLVMMDNodeInContext2(c->context, row, COUNT_OF(row));
        LLVMAddNamedMetadataOperand(c->device, "llvm.gcov", LLVMMetadataAsValue(c->context, node));
    }
    optimize_module(c, c->device, "insert-gcov-profiling");
}

/* With -rdc the code that adds to a counter is in another object, so its name must be unique in the program. */
static void export_counters(Compilation *c)
{
    size_t count = 0;
    FOR_GLOBALS (global, c->device) {
        if (!starts_with(name_of(global), LLVM_PREFIX "ctr"))
            continue;
        uint64_t file = bytes_digest(bytes_of_text(c->options.coverage));
        set_name(global, arena_format(c->arena, "__warpcc_counters_%llx_%zu", (unsigned long long)file, count++));
        LLVMSetLinkage(global, LLVMExternalLinkage);
    }
}

static bool is_new(Value symbol, void *old) { return !map_get(old, symbol); }

static void move_to_host(Compilation *c, Map *old)
{
    LLVMModuleRef added = shim_clone_module(c->device, is_new, old);
    LLVMStripModuleDebugInfo(added);
    LLVMSetTarget(added, LLVMGetTarget(c->host));
    LLVMSetDataLayout(added, LLVMGetDataLayoutStr(c->host));
    FOR_GLOBALS (global, added)
        if (LLVMIsDeclaration(global))
            LLVMDeleteGlobal(global);
    FOR_FUNCTIONS (function, added) {
        if (LLVMIsDeclaration(function) && !LLVMGetFirstUse(function))
            LLVMDeleteFunction(function);
    }
    if (LLVMLinkModules2(c->host, added))
        report_error(c, (Location){0}, "cannot add the counters for --coverage");

    if (LLVMGetNamedGlobal(c->device, CONSTRUCTORS))
        LLVMDeleteGlobal(LLVMGetNamedGlobal(c->device, CONSTRUCTORS));
    FOR_GLOBALS (global, c->device)
        if (is_new(global, old) && LLVMGetLinkage(global) == LLVMExternalLinkage)
            LLVMSetInitializer(global, NULL);
}

void pass_coverage(Compilation *c)
{
    if (!c->options.coverage)
        return;
    Map old = {.arena = c->arena};
    FOR_GLOBALS (global, c->device)
        map_add(&old, global);
    FOR_FUNCTIONS (function, c->device)
        map_add(&old, function);
    FOR_CHAIN (Value, alias, LLVMGetFirstGlobalAlias(c->device), LLVMGetNextGlobalAlias)
        map_add(&old, alias);
    instrument(c);
    export_counters(c);
    move_to_host(c, &old);
}
