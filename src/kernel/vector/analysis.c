#include "kernel/vector/analysis.h"

#include "kernel/lower/primitives.h"
#include "kernel/vector/departures.h"

enum { MAX_OPERANDS = 8 };

LLVMOpcode arithmetic_opcode(Value instruction)
{
    LLVMOpcode opcode = opcode_of(instruction);
    return opcode == LLVMOr && LLVMGetIsDisjoint(instruction) ? LLVMAdd : opcode;
}

bool is_division(LLVMOpcode opcode)
{
    return opcode == LLVMSDiv || opcode == LLVMUDiv || opcode == LLVMSRem || opcode == LLVMURem;
}

bool has_no_signed_wrap(Value instruction)
{
    switch (opcode_of(instruction)) {
    case LLVMAdd:
    case LLVMSub:
    case LLVMMul:
    case LLVMShl: return LLVMGetNSW(instruction);
    case LLVMOr: return LLVMGetIsDisjoint(instruction);
    default: return false;
    }
}

bool is_extension(Value instruction)
{
    return opcode_of(instruction) == LLVMSExt || opcode_of(instruction) == LLVMZExt;
}

bool is_sign_extension(Value instruction)
{
    return opcode_of(instruction) == LLVMSExt || (opcode_of(instruction) == LLVMZExt && LLVMGetNNeg(instruction));
}

/* LLVM drops `inbounds` when it splits the constant off an index, as in a[i - 1]. */
static bool stays_in_bounds(Value address)
{
    for (LLVMUseRef use = LLVMGetFirstUse(address); use && !LLVMIsInBounds(address); use = LLVMGetNextUse(use)) {
        Value user = LLVMGetUser(use);
        int64_t index;
        bool is_nearby = opcode_of(user) == LLVMGetElementPtr && constant_of(operand(user, 1), &index) &&
                         index > -(1 << 20) && index < 1 << 20;
        if (is_nearby ? !stays_in_bounds(user) : address_of(user) != address)
            return false;
    }
    return true;
}

static uint64_t least_indexed_size(Ir *ir, Value index)
{
    uint64_t least = UINT32_MAX;
    for (LLVMUseRef use = LLVMGetFirstUse(index); use; use = LLVMGetNextUse(use)) {
        Value user = LLVMGetUser(use);
        LLVMOpcode opcode = opcode_of(user);
        int64_t factor;
        uint64_t size = 0;
        if (opcode == LLVMGetElementPtr && stays_in_bounds(user))
            size = space_of(ir, user) == SPACE_SHARED ? UINT32_MAX : ir_size_of(ir, LLVMGetGEPSourceElementType(user));
        else if ((opcode == LLVMShl || opcode == LLVMMul) && constant_of(operand(user, 1), &factor) && factor > 0 &&
                 factor < (opcode == LLVMShl ? 24 : 1 << 24))
            size = least_indexed_size(ir, user) * (uint64_t)(opcode == LLVMShl ? 1 << factor : factor);
        if (size < least)
            least = size;
    }
    return least;
}

uint64_t indexed_element_size(Ir *ir, Value extension)
{
    bool widens_word = LLVMTypeOf(operand(extension, 0)) == ir->i32 && LLVMTypeOf(extension) == ir->i64;
    return widens_word ? least_indexed_size(ir, extension) : 0;
}

bool is_address_step(Value value)
{
    return opcode_of(value) == LLVMGetElementPtr || LLVMIsACastInst(value) || LLVMIsABinaryOperator(value);
}

bool is_pure(Value instruction) { return !shim_may_read(instruction) && !shim_may_write(instruction); }

bool is_vector_intrinsic(Value call)
{
    return callee_of(call) && shim_intrinsic_widens(LLVMGetIntrinsicID(callee_of(call)));
}

bool is_gang_wide_call(Value call)
{
    return calls(call, "__warpcc_nanoseconds") || calls(call, "__warpcc_multiprocessor") ||
           calls(call, "__warpcc_library_cores") || calls(call, "__warpcc_grid_word") ||
           calls(call, "__warpcc_waiting") || calls(call, "__warpcc_trap") || calls(call, "__warpcc_note");
}

static unsigned bits_of(const Analysis *analysis, Type type)
{
    unsigned bits = integer_bits(is_kind(type, LLVMPointerTypeKind) ? analysis->ir->size : type);
    return bits <= 64 ? bits : 0;
}

const Shape *analysis_shape(Analysis *analysis, Value value)
{
    const Shape *shape = map_get(&analysis->shape_of, value);
    if (shape || opcode_of(value))
        return shape;
    unsigned bits = bits_of(analysis, LLVMTypeOf(value));
    int64_t constant;
    shape = constant_of(value, &constant) ? shape_constant(analysis->shapes, bits, constant, 0)
                                          : shape_uniform(analysis->shapes, bits);
    map_put(&analysis->shape_of, value, (void *)shape);
    return shape;
}

static const Shape *operand_shape(Analysis *analysis, Value instruction, unsigned index)
{
    return analysis_shape(analysis, operand(instruction, index));
}

/* Whether some lanes may have left a loop between `from` and `to` on an earlier trip than others. */
static bool crosses_shedding_loop(const Analysis *analysis, const Node *from, const Node *to)
{
    for (const Node *loop = from->loop; !flow_contains(loop, to); loop = loop->loop)
        if (analysis_node(analysis, loop)->sheds_lanes)
            return true;
    return false;
}

bool analysis_blends(const Analysis *analysis, Value phi)
{
    const Node *node = flow_node_of(analysis->flow, phi);
    Value only = operand(phi, 0);
    bool lanes_differ = analysis_node(analysis, node)->joins_lanes;
    for (unsigned i = 0; i < operand_count(phi); i++) {
        lanes_differ |= crosses_shedding_loop(analysis, flow_node(analysis->flow, LLVMGetIncomingBlock(phi, i)), node);
        if (operand(phi, i) != only)
            only = NULL;
    }
    if (only)
        return opcode_of(only) && crosses_shedding_loop(analysis, flow_node_of(analysis->flow, only), node);
    return lanes_differ;
}

const Node *analysis_narrowing(const Analysis *analysis, const Node *node)
{
    for (; node->loop; node = flow_parent(node)) {
        if (analysis_node(analysis, node)->is_partial)
            return node;
        if (!node->dominator && analysis_node(analysis, node->loop)->sheds_lanes)
            return node;
    }
    return NULL;
}

static const Shape *shape_of_phi(Analysis *analysis, Value phi, unsigned bits)
{
    if (analysis_blends(analysis, phi))
        return shape_varying(analysis->shapes, bits);
    const Shape *shape = analysis_shape(analysis, phi);
    for (unsigned i = 0; i < operand_count(phi); i++) {
        const Shape *incoming = operand_shape(analysis, phi, i);
        if (incoming && !LLVMIsUndef(operand(phi, i)))
            shape = shape ? shape_either(analysis->shapes, shape, incoming) : incoming;
    }
    return shape ? shape : shape_uniform(analysis->shapes, bits);
}

static const Shape *shape_of_pure(Analysis *analysis, Value instruction, unsigned bits)
{
    const Shape *operands[MAX_OPERANDS];
    unsigned count = operand_count(instruction) - (opcode_of(instruction) == LLVMCall);
    if (count > MAX_OPERANDS)
        return shape_varying(analysis->shapes, bits);
    for (unsigned i = 0; i < count; i++)
        operands[i] = operand_shape(analysis, instruction, i);
    return shape_generic(analysis->shapes, bits, operands, count);
}

static const Shape *shape_of_extension(Analysis *analysis, Value extension, unsigned bits)
{
    const Shape *narrow = operand_shape(analysis, extension, 0);
    Resize how = is_sign_extension(extension) ? RESIZE_SIGN : RESIZE_ZERO;
    if (narrow->has_offsets && !narrow->is_constant && shape_is_compact(analysis->shapes, narrow) &&
        indexed_element_size(analysis->ir, extension))
        how = RESIZE_KEEP_OFFSETS;
    return shape_resize(analysis->shapes, narrow, bits, how);
}

/* A vector load leaves lanes that are off empty, so only a scalar one can stand for a whole class. */
static const Shape *shape_of_load(Analysis *analysis, Value load, unsigned bits)
{
    const Shape *shape = shape_of_pure(analysis, load, bits);
    bool is_few = shape->classes_in_a_part <= shapes_few_classes(analysis->shapes);
    return is_few ? shape : shape_whole_parts(analysis->shapes, shape);
}

static const Shape *shape_of_call(Analysis *analysis, Value call, unsigned bits)
{
    static const struct {
        const char *name;
        LLVMIntPredicate picks_first;
    } extremes[] = {
        {"llvm.smin", LLVMIntSLT}, {"llvm.smax", LLVMIntSGT}, {"llvm.umin", LLVMIntULT}, {"llvm.umax", LLVMIntUGT}};
    Shapes *shapes = analysis->shapes;
    switch (primitive_of(call)) {
    case PRIMITIVE_ACTIVE_MASK: return shape_uniform(shapes, bits);
    case PRIMITIVE_BALLOT: return shape_generic(shapes, bits, (const Shape *[]){operand_shape(analysis, call, 0)}, 1);
    case PRIMITIVE_SHUFFLE:
        return (shape_is_uniform(operand_shape(analysis, call, 2)) ? shape_uniform : shape_varying)(shapes, bits);
    default: break;
    }
    if (is_gang_wide_call(call))
        return shape_uniform(shapes, bits);
    for (size_t i = 0; i < COUNT_OF(extremes) && bits; i++) {
        if (calls_intrinsic(call, extremes[i].name)) {
            const Shape *a = operand_shape(analysis, call, 0);
            const Shape *b = operand_shape(analysis, call, 1);
            return shape_select(shapes, shape_compare(shapes, extremes[i].picks_first, a, b), a, b);
        }
    }
    const Shape *shape = shape_of_pure(analysis, call, bits);
    bool is_shared = callee_of(call) && is_pure(call) && (is_vector_intrinsic(call) || shape_is_uniform(shape));
    return is_shared ? shape : shape_varying(shapes, bits);
}

static const Shape *shape_of_instruction(Analysis *analysis, Value instruction)
{
    Shapes *shapes = analysis->shapes;
    unsigned bits = bits_of(analysis, LLVMTypeOf(instruction));
    if (opcode_of(instruction) == LLVMPHI)
        return shape_of_phi(analysis, instruction, bits);
    if (opcode_of(instruction) == LLVMCall)
        return shape_of_call(analysis, instruction, bits);
    const Shape *first = operand_shape(analysis, instruction, 0);
    if (LLVMIsABinaryOperator(instruction))
        return shape_binary(shapes, arithmetic_opcode(instruction), first, operand_shape(analysis, instruction, 1),
                            has_no_signed_wrap(instruction));
    switch (opcode_of(instruction)) {
    case LLVMLoad: return shape_of_load(analysis, instruction, bits);
    case LLVMAtomicRMW:
    case LLVMAtomicCmpXchg:
    case LLVMExtractValue: return shape_varying(shapes, bits);
    case LLVMICmp:
        return shape_compare(shapes, LLVMGetICmpPredicate(instruction), first, operand_shape(analysis, instruction, 1));
    case LLVMSelect:
        return shape_select(shapes, first, operand_shape(analysis, instruction, 1),
                            operand_shape(analysis, instruction, 2));
    case LLVMGetElementPtr:
        return shape_element(shapes, first, operand_shape(analysis, instruction, 1),
                             ir_size_of(analysis->ir, LLVMGetGEPSourceElementType(instruction)));
    case LLVMSExt:
    case LLVMZExt: return shape_of_extension(analysis, instruction, bits);
    case LLVMIntToPtr:
        return shape_element(shapes, shape_uniform(shapes, bits),
                             shape_resize(shapes, first, bits, first->bits < bits ? RESIZE_ZERO : RESIZE_KEEP_OFFSETS),
                             1);
    case LLVMTrunc:
    case LLVMFreeze:
    case LLVMPtrToInt:
    case LLVMAddrSpaceCast:
        if (bits > 1 && bits <= first->bits)
            return shape_resize(shapes, first, bits, RESIZE_KEEP_OFFSETS);
        break;
    default: break;
    }
    return shape_of_pure(analysis, instruction, bits);
}

static bool update_shapes(Analysis *analysis)
{
    bool changed = false;
    FOR_EACH (node, analysis->flow->blocks) {
        FOR_INSTRUCTIONS (instruction, node->block) {
            if (LLVMTypeOf(instruction) == analysis->ir->none)
                continue;
            const Shape *shape = shape_of_instruction(analysis, instruction);
            changed |= shape != analysis_shape(analysis, instruction);
            map_put(&analysis->shape_of, instruction, (void *)shape);
        }
    }
    return changed;
}

/* Follows each way out of `fork` until they have all met. A node that two different ways reach is a join. */
static void mark_divergent_region(Analysis *analysis, const Node *fork)
{
    Map way_of = {.arena = analysis->shapes->arena};
    FOR_EACH (successor, fork->successors)
        map_put(&way_of, successor, successor);
    FOR_EACH (node, fork->loop->body) {
        if (node == fork->post_dominator)
            break;
        Node *way = map_get(&way_of, node);
        if (!way)
            continue;
        analysis->divergence[node->id].is_partial |= flow_dominates(node->dominator, fork);
        FOR_EACH (successor, node->successors) {
            Node *other = map_get(&way_of, successor);
            bool joins = other && other != way;
            analysis->divergence[successor->id].joins_lanes |= joins;
            map_put(&way_of, successor, joins ? successor : way);
        }
    }
}

static bool update_divergence(Analysis *analysis, const Node *level)
{
    bool changed = false;
    FOR_EACH (node, level->body) {
        Divergence *divergence = &analysis->divergence[node->id];
        if (node->kind == NODE_LOOP)
            changed |= update_divergence(analysis, node);
        if (divergence->parts_lanes || node->target_count < 2)
            continue;
        divergence->parts_lanes = node->kind == NODE_LOOP
                                      ? divergence->sheds_lanes
                                      : !shape_is_uniform(analysis_shape(
                                            analysis, LLVMGetCondition(LLVMGetBasicBlockTerminator(node->block))));
        if (!divergence->parts_lanes)
            continue;
        changed = true;
        mark_divergent_region(analysis, node);
        analysis->divergence[level->id].sheds_lanes |= level->loop && !node->post_dominator;
    }
    return changed;
}

Analysis *analysis_run(Ir *ir, Shapes *shapes, Value function, Value lane)
{
    Analysis *analysis = ARENA_NEW(shapes->arena, Analysis);
    Flow *flow = flow_build(shapes->arena, function);
    *analysis = (Analysis){ir, shapes, flow, ARENA_ARRAY(shapes->arena, Divergence, flow->node_count),
                           .shape_of.arena = shapes->arena};
    map_put(&analysis->shape_of, lane, (void *)shape_constant(shapes, 32, 0, 1));
    for (bool changed = true; changed;) {
        changed = update_shapes(analysis);
        /* A loop's first trip alone can make a condition look less uniform than it is, so the shapes settle first. */
        changed = changed || update_divergence(analysis, flow->root);
    }
    departures_find(analysis);
    return analysis;
}
