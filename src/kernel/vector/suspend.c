#include "kernel/vector/suspend.h"

#include "kernel/lower/primitives.h"
#include "kernel/vector/slots.h"
#include "kernel/vector/variant.h"

enum { MAX_RECOMPUTED_INSTRUCTIONS = 12 };

typedef struct {
    Value call;
    Block resume, reload;
    Map recomputed;
} Stop;

typedef LIST(Stop *) StopList;

typedef struct {
    Compilation *c;
    Ir *ir;
    Value frame;
    Slots slots;
    Map stop_before; /* from the block that follows a stop */
} Suspend;

/* The block in which operand `index` of `user` is needed. */
static Block block_of_use(Value user, unsigned index)
{
    return opcode_of(user) == LLVMPHI ? LLVMGetIncomingBlock(user, index) : LLVMGetInstructionParent(user);
}

/* The block that defines `value`, and then all from which one of `ends` can be reached without passing that. */
static BlockList blocks_between(Arena *arena, Value value, const BlockList *ends)
{
    BlockList blocks = {0};
    Map seen = {.arena = arena};
    map_add(&seen, LLVMGetInstructionParent(value));
    LIST_PUSH(arena, &blocks, LLVMGetInstructionParent(value));
    FOR_EACH (end, *ends)
        if (map_add(&seen, end))
            LIST_PUSH(arena, &blocks, end);
    for (size_t i = 1; i < blocks.count; i++) {
        for (LLVMUseRef edge = LLVMGetFirstUse(LLVMBasicBlockAsValue(blocks.items[i])); edge;
             edge = LLVMGetNextUse(edge)) {
            Block predecessor = LLVMGetInstructionParent(LLVMGetUser(edge));
            if (map_add(&seen, predecessor))
                LIST_PUSH(arena, &blocks, predecessor);
        }
    }
    return blocks;
}

static StopList stops_crossed(Suspend *s, Arena *arena, Value value, const ValueList *users)
{
    BlockList uses = {0};
    FOR_EACH (user, *users)
        for (unsigned i = 0; i < operand_count(user); i++)
            if (operand(user, i) == value)
                LIST_PUSH(arena, &uses, block_of_use(user, i));
    BlockList live = blocks_between(arena, value, &uses);
    StopList crossed = {0};
    for (size_t i = 1; i < live.count; i++) {
        Stop *stop = map_get(&s->stop_before, live.items[i]);
        if (stop)
            LIST_PUSH(arena, &crossed, stop);
    }
    return crossed;
}

static bool is_cheap_to_recompute(Ir *ir, Value value, unsigned *cost)
{
    LLVMOpcode opcode = opcode_of(value);
    if (!opcode || opcode == LLVMAlloca)
        return true;
    bool is_free = ir_is_invariant_load(ir, value) || primitive_of(value) == PRIMITIVE_REGISTER;
    if (!is_free && (opcode == LLVMPHI || opcode == LLVMFreeze || !shim_is_speculatable(value) || shim_may_read(value)))
        return false;
    if (++*cost > MAX_RECOMPUTED_INSTRUCTIONS)
        return false;
    for (unsigned i = 0; i < operand_count(value); i++)
        if (!is_cheap_to_recompute(ir, operand(value, i), cost))
            return false;
    return true;
}

static Value recompute(Suspend *s, Stop *stop, Value value)
{
    if (!opcode_of(value) || opcode_of(value) == LLVMAlloca)
        return value;
    Value copy = map_get(&stop->recomputed, value);
    if (copy)
        return copy;
    copy = LLVMInstructionClone(value);
    for (unsigned i = 0; i < operand_count(value); i++)
        LLVMSetOperand(copy, i, recompute(s, stop, operand(value, i)));
    LLVMInsertIntoBuilder(s->ir->builder, copy);
    map_put(&stop->recomputed, value, copy);
    return copy;
}

typedef struct {
    Value value, variable;
    ValueList users;
} Carried;

static int64_t take_slot(Suspend *s, Arena *arena, Value value, unsigned alignment, const StopList *crossed)
{
    BlockList ends = {0};
    FOR_EACH (stop, *crossed)
        LIST_PUSH(arena, &ends, LLVMGetInstructionParent(stop->call));
    BlockList blocks = blocks_between(arena, value, &ends);
    return (int64_t)slots_take(&s->slots, ir_size_of(s->ir, LLVMTypeOf(value)), alignment, &blocks);
}

/* Gives each stop that `value` lives across a way to get it back, into a variable. */
static Value carry(Suspend *s, Arena *arena, Value value, const StopList *crossed)
{
    Ir *ir = s->ir;
    Type type = LLVMTypeOf(value);
    uint64_t size = ir_size_of(ir, type);
    unsigned alignment = size < LINE_BYTES ? 1U << __builtin_ctzll(size) : LINE_BYTES;
    unsigned cost = 0;
    bool is_stored = !is_cheap_to_recompute(ir, value, &cost);
    int64_t offset = is_stored ? take_slot(s, arena, value, alignment, crossed) : 0;
    ir_after(ir, value);
    Value variable = ir_variable(ir, type);
    ir_store(ir, value, variable);
    if (is_stored)
        ir_store_aligned(ir, value, ir_offset(ir, s->frame, offset), alignment);
    FOR_EACH (stop, *crossed) {
        ir_at_end(ir, stop->reload);
        Value restored = is_stored ? ir_load_aligned(ir, type, ir_offset(ir, s->frame, offset), alignment)
                                   : recompute(s, stop, value);
        ir_store(ir, restored, variable);
    }
    return variable;
}

static void use_variable(Ir *ir, const Carried *carried)
{
    FOR_EACH (user, carried->users) {
        for (unsigned i = 0; i < operand_count(user); i++) {
            Block block = operand(user, i) == carried->value ? block_of_use(user, i) : NULL;
            if (!block || block == LLVMGetInstructionParent(carried->value))
                continue;
            ir_before(ir, opcode_of(user) == LLVMPHI ? LLVMGetBasicBlockTerminator(block) : user);
            Value loaded = ir_get(ir, carried->variable);
            for (unsigned j = i; j < operand_count(user); j++)
                if (operand(user, j) == carried->value && block_of_use(user, j) == block)
                    LLVMSetOperand(user, j, loaded);
        }
    }
}

static void carry_live_values(Suspend *s, Value function)
{
    Arena *arena = s->c->arena;
    ValueList values = {0};
    LIST(Carried) carried = {0};
    FOR_ALL_INSTRUCTIONS (instruction, function)
        if (LLVMGetFirstUse(instruction) && opcode_of(instruction) != LLVMAlloca)
            LIST_PUSH(arena, &values, instruction);
    FOR_EACH (value, values) {
        Arena scratch = {0};
        ValueList users = users_of(arena, value);
        StopList crossed = stops_crossed(s, &scratch, value, &users);
        if (crossed.count)
            LIST_PUSH(arena, &carried, (Carried){value, carry(s, &scratch, value, &crossed), users});
        arena_free(&scratch);
    }
    FOR_EACH (one, carried)
        use_variable(s->ir, &one);
}

Suspension suspend_insert(Compilation *c, Value function, Value state, Value frame, uint64_t used_bytes)
{
    Ir *ir = c->ir;
    Suspend s = {c, ir, frame, {c->arena, used_bytes}, {.arena = c->arena}};
    Suspension result = {0};
    StopList stops = {0};
    FOR_ALL_INSTRUCTIONS (call, function) {
        Primitive primitive = primitive_of(call);
        if (primitive != PRIMITIVE_BARRIER && primitive != PRIMITIVE_YIELD)
            continue;
        result.has_barriers |= primitive == PRIMITIVE_BARRIER;
        result.has_yields |= primitive == PRIMITIVE_YIELD;
        Stop *stop = ARENA_NEW(c->arena, Stop);
        *stop = (Stop){call, shim_split_before(LLVMGetNextInstruction(call)), .recomputed.arena = c->arena};
        stop->reload = LLVMInsertBasicBlockInContext(ir->context, stop->resume, "reload");
        map_put(&s.stop_before, stop->resume, stop);
        LIST_PUSH(c->arena, &stops, stop);
    }
    if (stops.count) {
        Block start = LLVMGetEntryBasicBlock(function);
        carry_live_values(&s, function);
        ir_new_entry(ir, function, "dispatch");
        Block done = ir_block(ir, "done");
        Value dispatch = LLVMBuildSwitch(ir->builder, state, done, (unsigned)stops.count + 1);
        LLVMAddCase(dispatch, ir_i32(ir, GANG_START), start);
        ir_at_end(ir, done);
        LLVMBuildRet(ir->builder, ir_i32(ir, GANG_DONE));
        int64_t number = GANG_START;
        FOR_EACH (stop, stops) {
            Value place = ir_i32(ir, ++number | (primitive_of(stop->call) == PRIMITIVE_YIELD ? GANG_YIELDED : 0));
            LLVMAddCase(dispatch, place, stop->reload);
            ir_at_end(ir, stop->reload);
            ir_jump(ir, stop->resume);
            Value jump = LLVMGetBasicBlockTerminator(LLVMGetInstructionParent(stop->call));
            ir_before(ir, jump);
            LLVMBuildRet(ir->builder, place);
            replace_instruction(jump, NULL);
            replace_instruction(stop->call, NULL);
        }
    }
    result.frame_bytes = align_up(s.slots.frame_bytes, LINE_BYTES);
    return result;
}
