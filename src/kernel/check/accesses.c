/* Puts the runtime's checks around each access, barrier, warp operation and fence of the device code.
 * Requires: nothing has been optimised. */
#include "kernel/check/function.h"
#include "kernel/check/skips.h"
#include "kernel/ir/optimize.h"
#include "kernel/lower/atomics.h"
#include "kernel/lower/primitives.h"
#include "kernel/passes.h"

enum { WIDE_BYTES = 16, LARGEST_ALIGNMENT = 16 };

/* One side of an instruction that touches memory. */
typedef struct {
    Value instruction;
    unsigned operand;
    Value size;
    unsigned alignment, flags;
} Touch;

static Value pointer_of(const Touch *touch) { return operand(touch->instruction, touch->operand); }

typedef struct {
    Value address, access, base;
} Operands;

static Operands operands_for(Function *f, const Touch *touch)
{
    Ir *ir = f->ir;
    Value pointer = pointer_of(touch), base = pointer_base(ir, &f->bases, pointer);
    ir_before(ir, touch->instruction);
    /* Addresses that are computed as numbers say nothing of where they come from. */
    bool is_number = primitive_of(base) == PRIMITIVE_SHARED_BASE || LLVMIsNull(base);
    uint32_t site = site_at(f, touch->instruction, touch->flags, known_target(f, pointer).object);
    uint8_t view = view_for(f, is_number ? pointer : base);
    unsigned alignment = touch->alignment < LARGEST_ALIGNMENT ? touch->alignment : LARGEST_ALIGNMENT;
    pointer = LLVMBuildPointerCast(ir->builder, pointer, ir->pointer, "");
    return (Operands){pointer, ir_int(ir->i64, (int64_t)warpcc_access(site, view, alignment ? alignment : 1)),
                      is_number ? pointer : base};
}

/* Locals and constants */

/* An access that does not fit goes to the start of the variable instead. Returns the offset that it goes to. */
static Value check_bounds(Function *f, const Touch *touch, Value object)
{
    Ir *ir = f->ir;
    uint64_t bytes = checking_size_of(ir, object);
    int64_t offset = 0, size = 0;
    bool has_size = constant_of(touch->size, &size);
    if (has_size && shim_strip_offsets(ir->module, pointer_of(touch), &offset) == object && offset >= 0 &&
        (uint64_t)(offset + size) <= bytes)
        return ir_int(ir->size, offset);

    Block rest = ir_open(ir, touch->instruction);
    Value at = ir_freeze(ir, pointer_offset(ir, pointer_of(touch), object));
    Value room = ir_intrinsic(ir, "llvm.usub.sat", ir->size, VALUES(ir_int(ir->size, (int64_t)bytes), at));
    Value fits = has_size && (uint64_t)size <= bytes ? ir_compare_int(ir, LLVMIntULE, at, (int64_t)bytes - size)
                                                     : ir_compare(ir, LLVMIntULE, touch->size, room);
    if (address_of(touch->instruction) && touch->alignment >= size && !(size & (size - 1)))
        fits = ir_binary(ir, LLVMAnd, fits, ir_compare_int(ir, LLVMIntEQ, ir_binary_int(ir, LLVMAnd, at, size - 1), 0));
    IrIf inside = ir_if_likely(ir, fits);
    ir_else(ir, &inside);
    Value site = ir_i32(ir, site_at(f, touch->instruction, touch->flags, object));
    ir_call_named(ir, "__warpcc_check_outside", ir->none, VALUES(f->thread, site, at, touch->size));
    ir_end_if(ir, &inside);
    ir_close(ir, rest);
    at = ir_select(ir, fits, at, ir_int(ir->size, 0));
    Value pointer = ir_element(ir, ir->i8, object, at);
    LLVMSetOperand(touch->instruction, touch->operand,
                   LLVMBuildPointerCast(ir->builder, pointer, LLVMTypeOf(pointer_of(touch)), ""));
    if (LLVMIsAMemIntrinsic(touch->instruction) && !(has_size && (uint64_t)size <= bytes))
        LLVMSetOperand(
            touch->instruction, 2,
            ir_select(ir, fits, operand(touch->instruction, 2), ir_int_like(operand(touch->instruction, 2), 0)));
    return at;
}

static bool is_printed(Value local)
{
    for (LLVMUseRef use = LLVMGetFirstUse(local); use; use = LLVMGetNextUse(use))
        if (calls(LLVMGetUser(use), "__warpcc_printf"))
            return true;
    return false;
}

/* Returns whether the runtime has to check it. */
static bool check_inline(Function *f, const Touch *touch)
{
    Target target = known_target(f, pointer_of(touch));
    taint_use(f->taint, pointer_of(touch), touch->instruction);
    if (target.kind != TARGET_FIXED)
        return target.kind == TARGET_SHADOWED;
    if (opcode_of(touch->instruction) == LLVMStore && is_printed(target.object))
        taint_use(f->taint, operand(touch->instruction, 0), touch->instruction);
    Value offset = check_bounds(f, touch, target.object);
    if (address_of(touch->instruction) || touch->flags & WARPCC_SITE_WRITES)
        taint_access_local(f->taint, touch->instruction, target.object, offset);
    return false;
}

/* Loads, stores and atomics */

static bool is_update(Value access)
{
    return opcode_of(access) == LLVMAtomicRMW || opcode_of(access) == LLVMAtomicCmpXchg;
}

static LLVMAtomicOrdering ordering_of(Value access)
{
    return opcode_of(access) == LLVMAtomicCmpXchg ? LLVMGetCmpXchgSuccessOrdering(access) : LLVMGetOrdering(access);
}

static bool is_strong(Value access)
{
    return LLVMGetVolatile(access) || ordering_of(access) != LLVMAtomicOrderingNotAtomic;
}

static bool releases(Value instruction)
{
    if (opcode_of(instruction) != LLVMFence && (!address_of(instruction) || opcode_of(instruction) == LLVMLoad))
        return calls(instruction, WIDE_COPY);
    return ordering_of(instruction) >= LLVMAtomicOrderingRelease;
}

static bool is_arithmetic(Value value)
{
    LLVMOpcode opcode = opcode_of(value);
    return (opcode >= LLVMAdd && opcode <= LLVMFRem) || opcode == LLVMFNeg ||
           (opcode == LLVMCall && !primitive_of(value));
}

static unsigned flags_of(Function *f, Value access)
{
    LLVMOpcode opcode = opcode_of(access);
    bool exchanges = opcode == LLVMAtomicRMW && LLVMGetAtomicRMWBinOp(access) == LLVMAtomicRMWBinOpXchg;
    /* The library's own counters work from any start. */
    bool is_counter = is_update(access) && ordering_of(access) > LLVMAtomicOrderingMonotonic;
    unsigned flags = opcode == LLVMLoad ? WARPCC_SITE_READS : WARPCC_SITE_WRITES;
    if (is_update(access) && !exchanges && !is_counter)
        flags |= WARPCC_SITE_READS;
    if (ordering_of(access) != LLVMAtomicOrderingNotAtomic || map_get(&f->peeks, access))
        flags |= WARPCC_SITE_ATOMIC;
    else if (LLVMGetVolatile(access))
        flags |= WARPCC_SITE_VOLATILE;
    if (has_mark(access, BLOCK_SCOPE_MARK))
        flags |= WARPCC_SITE_BLOCK_SCOPE;
    if (opcode == LLVMLoad && !LLVMGetFirstUse(access))
        flags |= WARPCC_SITE_UNUSED;
    if (opcode == LLVMStore && checking_is_copy(f->c, access) && !is_arithmetic(operand(access, 0)))
        flags |= WARPCC_SITE_COPIES;
    return flags;
}

static Value stored_bits(Ir *ir, Value access)
{
    Value value = opcode_of(access) == LLVMStore ? operand(access, 0) : NULL;
    Type type = value ? LLVMTypeOf(value) : NULL;
    if (!value || ir_size_of(ir, type) > sizeof(uint64_t) || is_kind(type, LLVMStructTypeKind) ||
        is_kind(type, LLVMArrayTypeKind))
        return ir_int(ir->i64, 0);
    if (is_kind(type, LLVMPointerTypeKind))
        return ir_cast(ir, LLVMPtrToInt, value, ir->i64);
    Type bits = ir_integer_type(ir, (unsigned)LLVMSizeOfTypeInBits(ir->layout, type));
    return ir_resize(ir, ir_cast(ir, LLVMBitCast, value, bits), ir->i64, false);
}

static Value check_shadow(Function *f, const Touch *touch)
{
    Ir *ir = f->ir;
    Value access = touch->instruction;
    Operands at = operands_for(f, touch);
    Value value = stored_bits(ir, access);
    Value origin = opcode_of(access) == LLVMStore || opcode_of(access) == LLVMAtomicRMW
                       ? taint_of(f->taint, operand(access, opcode_of(access) != LLVMStore))
                       : ir_i32(ir, 0);
    unsigned size = (unsigned)LLVMConstIntGetZExtValue(touch->size);
    unsigned flags = touch->flags & ~(unsigned)WARPCC_SITE_COPIES;
    bool is_usual = size <= sizeof(uint64_t) && size == next_power_of_two(size);
    if (is_usual && flags == WARPCC_SITE_READS)
        return ir_call_named(ir, arena_format(f->arena, QUICK_CHECK "read%u", size), ir->i32,
                             VALUES(f->thread, at.address, at.access, at.base));
    if (is_usual && flags == WARPCC_SITE_WRITES)
        return ir_call_named(ir, arena_format(f->arena, QUICK_CHECK "write%u", size), ir->none,
                             VALUES(f->thread, at.address, at.access, at.base, value, origin));
    if (size == sizeof(uint32_t) && flags == (WARPCC_SITE_READS | WARPCC_SITE_WRITES | WARPCC_SITE_ATOMIC))
        return ir_call_named(ir, "__warpcc_check_update4", ir->none,
                             VALUES(f->thread, at.address, at.access, at.base, origin));
    return ir_call_named(ir, "__warpcc_check_access", ir->i32,
                         VALUES(f->thread, at.address, at.access, at.base, value, origin, touch->size));
}

static void fence_before(Function *f, Value instruction)
{
    bool is_for_block = has_mark(instruction, BLOCK_SCOPE_MARK) ||
                        (opcode_of(instruction) == LLVMFence && LLVMIsAtomicSingleThread(instruction));
    ir_before(f->ir, instruction);
    ir_call_named(f->ir, "__warpcc_check_fence", f->ir->none, VALUES(f->thread, ir_i32(f->ir, is_for_block)));
}

static void call_with_flag(Function *f, const char *name, const Touch *touch)
{
    Ir *ir = f->ir;
    Value object = known_target(f, pointer_of(touch)).object;
    const char *kind = object && calls(object, "__warpcc_grid_word") ? "_grid" : "";
    Value flag = LLVMBuildPointerCast(ir->builder, pointer_of(touch), ir->pointer, "");
    ir_call_named(ir, arena_format(f->arena, "%s%s", name, kind), ir->none, VALUES(f->thread, flag, touch->size));
}

static void signal_and_observe(Function *f, const Touch *touch, bool writes, bool reads)
{
    if (writes && releases(touch->instruction))
        fence_before(f, touch->instruction);
    ir_before(f->ir, touch->instruction);
    if (writes && f->c->checking->has_fences)
        call_with_flag(f, "__warpcc_check_signal", touch);
    ir_after(f->ir, touch->instruction);
    if (reads)
        call_with_flag(f, "__warpcc_check_observe", touch);
}

static void check_access(Function *f, Value access)
{
    Ir *ir = f->ir;
    bool is_store = opcode_of(access) == LLVMStore;
    Value size = ir_int(ir->size, (int64_t)LLVMStoreSizeOfType(ir->layout, accessed_type(access)));
    Touch touch = {access, is_store, size, LLVMGetAlignment(access), flags_of(f, access)};
    Target target = known_target(f, pointer_of(&touch));
    if (LLVMIsNull(size))
        return;
    Value pointer = pointer_of(&touch);
    if (check_inline(f, &touch)) {
        Value origin = check_shadow(f, &touch);
        if (!is_strong(access)) /* so that the kernel survives a misaligned address */
            LLVMSetAlignment(access, 1);
        if (opcode_of(access) == LLVMLoad && ordering_of(access) <= LLVMAtomicOrderingMonotonic)
            taint_set(f->taint, access, origin);
    }
    check_subscripts(f, access, pointer, touch.flags);
    if (opcode_of(access) == LLVMLoad && map_get(&f->texels, target.object))
        taint_set(f->taint, access, map_get(&f->texels, target.object));
    if (is_strong(access) && target.kind != TARGET_FIXED)
        signal_and_observe(f, &touch, opcode_of(access) != LLVMLoad, !is_store && LLVMGetFirstUse(access));
}

/* Calls */

static void check_wide_copy(Function *f, Value call)
{
    for (unsigned side = 0; side < 2; side++) {
        unsigned flags = WARPCC_SITE_ATOMIC | (side ? WARPCC_SITE_READS : WARPCC_SITE_WRITES);
        Touch touch = {call, side, ir_int(f->ir->size, WIDE_BYTES), WIDE_BYTES, flags};
        if (check_inline(f, &touch)) {
            check_shadow(f, &touch);
            signal_and_observe(f, &touch, !side, side);
        }
    }
}

static Operands check_side(Function *f, Value call, unsigned side, Value size)
{
    Ir *ir = f->ir;
    Touch touch = {call, side, size, argument_alignment(call, side), side ? WARPCC_SITE_READS : WARPCC_SITE_WRITES};
    Value null = LLVMConstNull(ir->pointer);
    /* The address of a local is left out, so that it can still become registers. */
    if ((side && LLVMIsAMemSetInst(call)) || !check_inline(f, &touch))
        return (Operands){null, ir_int(ir->i64, 0), null};
    remove_attribute_at(call, side + 1, "align");
    return operands_for(f, &touch);
}

static void check_copy(Function *f, Value call)
{
    Ir *ir = f->ir;
    taint_use(f->taint, operand(call, 2), call);
    Value size = ir_resize(ir, operand(call, 2), ir->size, false);
    Operands to = check_side(f, call, 0, size), from = check_side(f, call, 1, size);
    if (LLVMIsNull(to.access) && LLVMIsNull(from.access))
        return;
    ir_before(ir, call);
    /* But to see whether a write changes anything, the runtime needs its source. */
    if (LLVMIsNull(from.access) && !LLVMIsAMemSetInst(call))
        from.address = LLVMBuildPointerCast(ir->builder, operand(call, 1), ir->pointer, "");
    ir_call_named(ir, "__warpcc_check_copy", ir->none,
                  VALUES(f->thread, to.address, to.access, to.base, from.address, from.access, from.base, size));
}

static void check_barrier(Function *f, Value call)
{
    Ir *ir = f->ir;
    ir_call_named(ir, "__warpcc_check_arrive", ir->none, VALUES(f->thread, ir_i32(ir, site_at(f, call, 0, NULL))));
    ir_after(ir, call);
    ir_call_named(ir, "__warpcc_check_resume", ir->none, VALUES(f->thread));
}

static void check_meeting(Function *f, Value call)
{
    Ir *ir = f->ir;
    Value site = ir_i32(ir, site_at(f, call, checking_is_shuffle(call) ? WARPCC_SITE_SHUFFLES : 0, NULL));
    Value source = primitive_of(call) == PRIMITIVE_SHUFFLE ? operand(call, 2) : ir_i32(ir, 0);
    Value origin = checking_is_shuffle(call) ? taint_of(f->taint, operand(call, 1)) : ir_i32(ir, 0);
    ir_call_named(ir, "__warpcc_check_meet", ir->none, VALUES(f->thread, site, operand(call, 0), source, origin));
    ir_after(ir, call);
    origin = ir_call_named(ir, "__warpcc_check_part", ir->i32, VALUES(f->thread));
    if (checking_is_shuffle(call))
        taint_set(f->taint, call, origin);
}

static void name_heap_call(Function *f, Value call)
{
    Ir *ir = f->ir;
    ir_call_named(ir, "__warpcc_check_heap", ir->none, VALUES(f->thread, ir_i32(ir, site_at(f, call, 0, NULL))));
    ir_after(ir, call);
    ir_call_named(ir, "__warpcc_check_heap", ir->none, VALUES(f->thread, ir_i32(ir, 0)));
}

static void check_instruction(Function *f, Value instruction)
{
    LLVMOpcode opcode = opcode_of(instruction);
    ir_before(f->ir, instruction);
    if ((opcode == LLVMBr || calls(instruction, "__warpcc_printf")) && map_get(&f->skips, instruction))
        ir_call_named(f->ir, "__warpcc_check_work", f->ir->none,
                      VALUES(f->thread, ir_i32(f->ir, site_at(f, instruction, 0, NULL))));
    if (address_of(instruction))
        check_access(f, instruction);
    else if (LLVMIsAMemIntrinsic(instruction))
        check_copy(f, instruction);
    else if (calls(instruction, WIDE_COPY))
        check_wide_copy(f, instruction);
    else if (primitive_of(instruction) == PRIMITIVE_BARRIER)
        check_barrier(f, instruction);
    else if (is_meeting(instruction))
        check_meeting(f, instruction);
    else if (reads_texture(instruction))
        check_texture(f, instruction);
    else if (opcode == LLVMFence && releases(instruction))
        fence_before(f, instruction);
    else if (calls(instruction, "__warpcc_lib_malloc") || calls(instruction, "__warpcc_lib_free"))
        name_heap_call(f, instruction);
    else if (opcode == LLVMBr && LLVMIsConditional(instruction))
        taint_use(f->taint, LLVMGetCondition(instruction), instruction);
    else
        taint_pass_on(f->taint, instruction);
}

/* Functions */

static bool is_only_compared(Value load)
{
    for (LLVMUseRef use = LLVMGetFirstUse(load); use; use = LLVMGetNextUse(use))
        if (!LLVMIsACmpInst(LLVMGetUser(use)))
            return false;
    return true;
}

/* A look at a value before an atomic update of it, as before a loop of compare-and-swap, may be stale on purpose. But
 * a stale count is of no use except in a test. */
static bool may_peek(Value load, Value update)
{
    bool counts = opcode_of(update) == LLVMAtomicRMW && (LLVMGetAtomicRMWBinOp(update) == LLVMAtomicRMWBinOpAdd ||
                                                         LLVMGetAtomicRMWBinOp(update) == LLVMAtomicRMWBinOpSub);
    return !counts || is_strong(load) || is_only_compared(load);
}

static void find_peeks(Function *f)
{
    Map next_updates = {.arena = f->arena};
    for (size_t i = f->instructions.count; i-- > 0;) {
        Value instruction = f->instructions.items[i], address = address_of(instruction);
        Value object = address && known_target(f, address).object ? known_target(f, address).object : address;
        if (primitive_of(instruction) == PRIMITIVE_BARRIER)
            next_updates = (Map){.arena = f->arena};
        else if (is_update(instruction))
            map_put(&next_updates, object, instruction);
        else if (opcode_of(instruction) == LLVMLoad && map_get(&next_updates, object) &&
                 may_peek(instruction, map_get(&next_updates, object)))
            map_add(&f->peeks, instruction);
    }
}

static bool is_kernel(const Compilation *c, Value function)
{
    FOR_EACH (kernel, c->kernels)
        if (kernel->function == function)
            return true;
    return false;
}

static void name_outputs(Function *f, const ValueList *outputs)
{
    Ir *ir = f->ir;
    IrIf is_first = ir_if(ir, ir_compare_int(ir, LLVMIntEQ, primitive_register(ir, WARPCC_THREAD_RANK), 0));
    Value list = ir_variable(ir, LLVMArrayType2(ir->pointer, outputs->count + 1));
    FOR_EACH (output, *outputs)
        ir_store(ir, output, ir_element(ir, ir->pointer, list, ir_i32(ir, (int64_t)output_at)));
    ir_call_named(ir, "__warpcc_check_outputs", ir->none, VALUES(f->thread, list, ir_i32(ir, (int64_t)outputs->count)));
    ir_end_if(ir, &is_first);
}

static bool may_be_undefined(Function *f, Value instruction)
{
    if (opcode_of(instruction) != LLVMLoad)
        return checking_is_shuffle(instruction);
    Target target = known_target(f, address_of(instruction));
    return target.kind == TARGET_SHADOWED || map_get(&f->texels, target.object);
}

static void check_function(Compilation *c, Value function)
{
    Arena arena = {0};
    Ir *ir = c->ir;
    Map empty = {.arena = &arena};
    Function f = {c, ir, &arena, NULL, {0}, empty, empty, empty, empty, empty, empty, empty};
    const Flow *flow = flow_of(c, function);
    ValueList sources = {0};
    FOR_EACH (node, flow->blocks) {
        FOR_INSTRUCTIONS (instruction, node->block) {
            LIST_PUSH(&arena, &f.instructions, instruction);
            if (opcode_of(instruction) == LLVMGetElementPtr)
                shim_drop_poison_flags(instruction);
            note_texel(&f, instruction);
            if (may_be_undefined(&f, instruction))
                LIST_PUSH(&arena, &sources, instruction);
        }
    }
    find_peeks(&f);

    bool is_entry = is_kernel(c, function);
    if (is_entry)
        f.skips = skips_analyze(&arena, flow);
    ValueList outputs = {0};
    bool knows_outputs = is_entry && find_outputs(&arena, ir, function, &outputs);
    /* Fixed-size locals have to stay in the first block, which checks may split. */
    Block body = LLVMGetEntryBasicBlock(function);
    ir_new_entry(ir, function, "check");
    f.thread = ir_call_named(ir, is_entry ? "__warpcc_check_enter" : "__warpcc_check_thread", ir->pointer,
                             VALUES(sites_table(c->checking->sites)));
    if (knows_outputs)
        name_outputs(&f, &outputs);
    ir_jump(ir, body);
    f.taint = taint_create(&arena, ir, f.thread, &sources);
    FOR_EACH (instruction, f.instructions)
        check_instruction(&f, instruction);
    taint_finish(f.taint);
    if (!LLVMGetFirstUse(f.thread) && !is_entry)
        replace_instruction(f.thread, NULL);
    arena_free(&arena);
}

void pass_check_accesses(Compilation *c)
{
    if (!c->checking)
        return;
    checking_prepare(c);
    FOR_FUNCTIONS (function, c->device)
        FOR_ALL_INSTRUCTIONS (instruction, function)
            c->checking->has_fences |= releases(instruction);
    FOR_FUNCTIONS (function, c->device)
        if (!LLVMIsDeclaration(function) && !text_attribute(function, ATTRIBUTE_LIBRARY))
            check_function(c, function);
}
