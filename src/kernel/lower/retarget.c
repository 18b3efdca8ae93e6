/* Makes the NVPTX module one for the host's target, and lists its kernels.
 * Ensures: every global is in address space 0, with its old space as its section; only kernels and the variables that
 *          the host can name are external. */
#include "kernel/diagnostic.h"
#include "kernel/host/launches.h"
#include "kernel/lower/primitives.h"
#include "kernel/passes.h"

#include <llvm-c/Comdat.h>
#include <stdlib.h>

static Value generic_twin(Compilation *c, Value global, unsigned space)
{
    const char *name = arena_format(c->arena, "%s", name_of(global));
    set_name(global, "");
    Value twin = LLVMAddGlobal(c->device, LLVMGlobalGetValueType(global), name);
    LLVMSetLinkage(twin, LLVMGetLinkage(global));
    LLVMSetInitializer(twin, LLVMGetInitializer(global));
    LLVMSetAlignment(twin, LLVMGetAlignment(global));
    LLVMSetGlobalConstant(twin, LLVMIsGlobalConstant(global));
    LLVMSetUnnamedAddress(twin, LLVMGetUnnamedAddress(global));
    LLVMSetExternallyInitialized(twin, LLVMIsExternallyInitialized(global) || space == NVPTX_SHARED);
    if (space == NVPTX_SHARED || space == NVPTX_CONSTANT)
        LLVMSetSection(twin, space == NVPTX_SHARED ? SECTION_SHARED : SECTION_CONSTANT);
    return twin;
}

static void make_generic(Compilation *c, Value global)
{
    unsigned space = LLVMGetPointerAddressSpace(LLVMTypeOf(global));
    if (!space)
        return;
    bool is_dynamic = space == NVPTX_SHARED && LLVMIsDeclaration(global);
    Value twin = is_dynamic ? shared_dynamic(c->ir) : generic_twin(c, global, space);
    LLVMReplaceAllUsesWith(global, LLVMConstAddrSpaceCast(twin, LLVMTypeOf(global)));
    LLVMDeleteGlobal(global);
}

static void set_linkage(Value global, bool stays_visible)
{
    LLVMSetComdat(global, NULL);
    LLVMSetVisibility(global, LLVMDefaultVisibility);
    if (!LLVMIsDeclaration(global) && LLVMGetLinkage(global) != LLVMPrivateLinkage)
        LLVMSetLinkage(global, stays_visible ? LLVMExternalLinkage : LLVMInternalLinkage);
}

static void retarget_variables(Compilation *c)
{
    FOR_GLOBALS (global, c->device)
        if (starts_with(name_of(global), "llvm."))
            LLVMDeleteGlobal(global);
    /* Only now does no list refer to it. */
    FOR_GLOBALS (global, c->device)
        if (starts_with(name_of(global), "__clang_gpu_used_external"))
            LLVMDeleteGlobal(global);
    FOR_GLOBALS (global, c->device)
        make_generic(c, global);
    FOR_GLOBALS (global, c->device) {
        bool host_may_name = LLVMIsExternallyInitialized(global) || LLVMGetLinkage(global) == LLVMExternalLinkage;
        set_linkage(global, host_may_name && !is_in_section(global, SECTION_SHARED));
    }
}

static WarpccDim only_size_of(Value kernel)
{
    const char *text = text_attribute(kernel, "nvvm.reqntid");
    if (!text)
        return (WarpccDim){0};
    uint32_t sides[] = {1, 1, 1};
    for (size_t i = 0; i < COUNT_OF(sides) && *text; i++) {
        char *end;
        sides[i] = (uint32_t)strtoul(text, &end, 10);
        text = end + (*end == ',');
    }
    return (WarpccDim){sides[0], sides[1], sides[2]};
}

static void add_kernel(Compilation *c, Value function)
{
    Kernel *kernel = ARENA_NEW(c->arena, Kernel);
    const char *bound = text_attribute(function, "nvvm.maxntid");
    unsigned long max_threads = bound ? strtoul(bound, NULL, 10) : WARPCC_MAX_BLOCK_THREADS;
    kernel->function = function;
    kernel->location = location_of(c->arena, function);
    kernel->facts.name = arena_format(c->arena, "%s", name_of(function));
    kernel->facts.source_name = source_name(c->arena, name_of(function));
    kernel->facts.max_threads =
        max_threads < WARPCC_MAX_BLOCK_THREADS ? (uint32_t)max_threads : WARPCC_MAX_BLOCK_THREADS;
    kernel->facts.only_size = only_size_of(function);
    LIST_PUSH(c->arena, &c->kernels, kernel);
}

void pass_retarget(Compilation *c)
{
    LLVMSetTarget(c->device, LLVMGetTarget(c->host));
    LLVMSetDataLayout(c->device, LLVMGetDataLayoutStr(c->host));
    c->ir = ARENA_NEW(c->arena, Ir);
    *c->ir = ir_create(c->device);

    retarget_variables(c);
    FOR_FUNCTIONS (function, c->device) {
        bool is_kernel = LLVMGetFunctionCallConv(function) == LLVMPTXKernelCallConv && !LLVMIsDeclaration(function);
        LLVMSetFunctionCallConv(function, LLVMCCallConv);
        set_linkage(function, is_kernel);
        if (is_kernel)
            add_kernel(c, function);
        /* __noinline__ saves a GPU's registers; here it would only keep a function from being vectorised. */
        if (!c->options.debug) {
            remove_attribute(function, "optnone");
            remove_attribute(function, "noinline");
        }
    }
    launches_read(c);
    FOR_CHAIN (Value, alias, LLVMGetFirstGlobalAlias(c->device), LLVMGetNextGlobalAlias)
        LLVMSetLinkage(alias, LLVMInternalLinkage);
}
