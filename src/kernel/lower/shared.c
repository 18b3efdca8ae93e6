/* Moves the __shared__ variables into the block's arena. A variable has one offset in all the kernels that reach it, so
 * a function that was not inlined needs only the arena's address. */
#include "kernel/debug/variables.h"
#include "kernel/diagnostic.h"
#include "kernel/lower/context.h"
#include "kernel/lower/effects.h"
#include "kernel/lower/primitives.h"
#include "kernel/passes.h"

/* Arrays start on a cache line, so that a gang's contiguous accesses do. The first line holds the library's word. */
enum { LINE_BYTES = 64 };

static void add_reach(Compilation *c, const Effects *effects, Map *kernels_of, Kernel *kernel, Value root)
{
    ValueList functions = effects_reach(effects, root);
    FOR_EACH (function, functions) {
        KernelList *kernels = map_get(kernels_of, function);
        if (!kernels)
            map_put(kernels_of, function, kernels = ARENA_NEW(c->arena, KernelList));
        LIST_PUSH(c->arena, kernels, kernel);
    }
}

static KernelList kernels_using(Compilation *c, const Map *kernels_of, const ValueList *users)
{
    KernelList found = {0};
    Map seen = {.arena = c->arena};
    FOR_EACH (user, *users) {
        const KernelList *kernels = map_get(kernels_of, function_of(user));
        if (kernels && map_add(&seen, kernels))
            FOR_EACH (kernel, *kernels)
                if (map_add(&seen, kernel))
                    LIST_PUSH(c->arena, &found, kernel);
    }
    return found;
}

static uint64_t place(Compilation *c, Value variable, const KernelList *kernels)
{
    uint64_t size = ir_size_of(c->ir, LLVMGlobalGetValueType(variable));
    uint64_t alignment = LLVMGetAlignment(variable) ? LLVMGetAlignment(variable) : 1;
    uint64_t offset = LINE_BYTES;
    FOR_EACH (kernel, *kernels)
        if (kernel->facts.arena_bytes > offset)
            offset = kernel->facts.arena_bytes;
    offset = align_up(align_up(offset, alignment), size >= LINE_BYTES ? LINE_BYTES : 1);
    FOR_EACH (kernel, *kernels) {
        uint64_t counted = kernel->facts.shared_bytes + size;
        if (counted > WARPCC_MAX_STATIC_SHARED_BYTES)
            report_error(c, kernel->location,
                         "kernel '%s' needs %llu bytes or more of static shared memory, but the limit is %d",
                         kernel->facts.source_name, (unsigned long long)counted, WARPCC_MAX_STATIC_SHARED_BYTES);
        kernel->facts.shared_bytes = (uint32_t)counted;
        kernel->facts.arena_bytes = (uint32_t)(offset + size);
    }
    return offset;
}

static void move_to_arena(Compilation *c, const Map *kernels_of, Value variable)
{
    Ir *ir = c->ir;
    shim_expand_constant_users(variable);
    ValueList users = users_of(c->arena, variable);
    FOR_EACH (user, users) {
        if (!LLVMIsAInstruction(user)) {
            report_error(c, (Location){0}, "the address of shared variable '%s' cannot initialise a device variable",
                         source_name(c->arena, name_of(variable)));
            return;
        }
    }
    bool is_dynamic = LLVMIsDeclaration(variable);
    KernelList kernels = kernels_using(c, kernels_of, &users);
    uint64_t offset = is_dynamic ? 0 : place(c, variable, &kernels);
    debug_place_shared(c, variable, offset);
    size_t field = is_dynamic ? offsetof(WarpccBlock, dynamic_shared) : offsetof(WarpccBlock, shared);
    Map address_in = {.arena = c->arena};
    FOR_EACH (user, users) {
        Value function = function_of(user);
        if (!map_get(&address_in, function)) {
            ir_at_start(ir, function);
            Value arena = context_load(ir, ir->pointer, context_block(ir), field);
            map_put(&address_in, function, ir_offset(ir, arena, (int64_t)offset));
        }
        replace_operand(user, variable, map_get(&address_in, function));
    }
    LLVMDeleteGlobal(variable);
}

void pass_shared(Compilation *c)
{
    Effects *effects = effects_analyze(c);
    Map kernels_of = {.arena = c->arena};
    FOR_EACH (kernel, c->kernels) {
        kernel->facts.arena_bytes = LINE_BYTES;
        add_reach(c, effects, &kernels_of, kernel, kernel->function);
        FOR_EACH (variant, kernel->variants)
            add_reach(c, effects, &kernels_of, kernel, variant.entry);
    }
    FOR_GLOBALS (global, c->device)
        if (is_in_section(global, SECTION_SHARED) && !c->error_count)
            move_to_arena(c, &kernels_of, global);
    FOR_EACH (kernel, c->kernels)
        kernel->facts.arena_bytes = (uint32_t)align_up(kernel->facts.arena_bytes, WARPCC_ARENA_ALIGNMENT);
}
