#include "kernel/vector/variant.h"

#include "kernel/ir/optimize.h"
#include "kernel/lower/atomics.h"
#include "kernel/lower/per_thread.h"
#include "kernel/vector/chosen_indices.h"
#include "kernel/vector/common_stores.h"
#include "kernel/vector/locals.h"
#include "kernel/vector/odd_widths.h"
#include "kernel/vector/scalar_choices.h"

/* A block's size along an axis, with what is known of it. */
static Value block_size(Ir *ir, const Geometry *geometry, unsigned axis)
{
    if (along(geometry->size, axis))
        return ir_i32(ir, along(geometry->size, axis));
    Value size = primitive_register(ir, WARPCC_BLOCK_SIZE_X + axis);
    shim_set_range(size, NULL, 1, WARPCC_MAX_BLOCK_THREADS + 1);
    /* Clearing bits that are clear anyway lets the shapes know. */
    return axis == 0 ? ir_binary_int(ir, LLVMAnd, size, -(int64_t)geometry->width_multiple) : size;
}

static void promise_no_wrap(Value instruction)
{
    LLVMSetNSW(instruction, true);
    LLVMSetNUW(instruction, true);
}

/* For values that are small and not negative. */
static Value exactly(Ir *ir, LLVMOpcode opcode, Value a, Value b)
{
    Value result = ir_binary(ir, opcode, a, b);
    if (opcode_of(result))
        promise_no_wrap(result);
    return result;
}

static Value multiply_add(Ir *ir, Value a, Value b, Value c)
{
    return exactly(ir, LLVMAdd, exactly(ir, LLVMMul, a, b), c);
}

/* The block's size as the tiles see it. */
static void covered_extent(Ir *ir, const Geometry *geometry, Value size[3], Value extent[3])
{
    for (unsigned axis = 0; axis < 3; axis++)
        extent[axis] = size[axis] = block_size(ir, geometry, axis);
    if (geometry->in_rank_order) {
        extent[0] = exactly(ir, LLVMMul, exactly(ir, LLVMMul, size[0], size[1]), size[2]);
        extent[1] = extent[2] = ir_i32(ir, 1);
    }
}

void geometry_gang_counts(Ir *ir, const Geometry *geometry, Value counts[3])
{
    Value size[3];
    covered_extent(ir, geometry, size, counts);
    for (unsigned axis = 0; axis < 3; axis++) {
        uint32_t tile = along(geometry->tile, axis);
        counts[axis] = ir_binary_int(ir, LLVMUDiv, ir_binary_int(ir, LLVMAdd, counts[axis], tile - 1), tile);
    }
}

static unsigned tiles_over(unsigned length, unsigned tile) { return (length + tile - 1) / tile; }

unsigned geometry_max_gangs(const Geometry *geometry, unsigned max_threads)
{
    WarpccDim size = geometry->size;
    WarpccDim tile = geometry->tile;
    bool is_known = size.x && size.y && size.z;
    if (geometry->in_rank_order)
        return tiles_over(is_known ? size.x * size.y * size.z : max_threads, tile.x);
    if (is_known)
        return tiles_over(size.x, tile.x) * tiles_over(size.y, tile.y) * tiles_over(size.z, tile.z);
    /* At worst a gang has one row, and the row one thread. */
    return tiles_over(max_threads, geometry->width_multiple);
}

/* Computes the thread's registers from its gang and lane, and ends the lanes that have no thread. */
static void place_threads(Ir *ir, Value function, const Geometry *geometry, Value registers[WARPCC_REGISTER_COUNT])
{
    Value *index = registers + WARPCC_THREAD_X;
    Value *size = registers + WARPCC_BLOCK_SIZE_X;
    Value extent[3];
    Value lane = LLVMGetParam(function, PREPARED_LANE);
    Value block = LLVMGetParam(function, PREPARED_BLOCK_X);
    Value exists = ir_int(ir->i1, 1);
    shim_set_range(NULL, block, 0, INT32_MAX);
    shim_set_range(NULL, lane, 0, geometry_lanes(geometry));
    covered_extent(ir, geometry, size, extent);
    for (unsigned place = 0; place < 3; place++) {
        unsigned axis = place == 0 ? geometry->fastest_axis : place == geometry->fastest_axis ? 0 : place;
        uint32_t tile = along(geometry->tile, axis);
        int64_t length = WARPCC_MAX_BLOCK_THREADS;
        bool is_known = constant_of(extent[axis], &length);
        Value gang = LLVMGetParam(function, PREPARED_GANG_X + axis);
        shim_set_range(NULL, gang, 0, tiles_over((unsigned)length, tile));
        Value within = ir_binary_int(ir, LLVMAnd, lane, tile - 1);
        index[axis] = length <= tile ? within : multiply_add(ir, gang, ir_i32(ir, tile), within);
        lane = ir_binary_int(ir, LLVMUDiv, lane, tile);
        if (axis == 0 && geometry->span_bits) {
            Value further = ir_binary_int(ir, LLVMAnd, lane, (1 << geometry->span_bits) - 1);
            block = exactly(ir, LLVMAdd, block, further);
            if (!geometry->leftovers)
                exists = ir_compare(ir, LLVMIntULT, further, LLVMGetParam(function, PREPARED_BLOCKS_LEFT));
            lane = ir_binary_int(ir, LLVMLShr, lane, geometry->span_bits);
        }
        if ((is_known ? length : axis == 0 ? geometry->width_multiple : 1) % tile)
            exists = ir_binary(ir, LLVMAnd, exists, ir_compare(ir, LLVMIntULT, index[axis], extent[axis]));
    }
    Value rank = multiply_add(ir, multiply_add(ir, index[2], extent[1], index[1]), extent[0], index[0]);
    if (geometry->in_rank_order && (geometry->size.y != 1 || geometry->size.z != 1)) {
        Value row = ir_binary(ir, LLVMUDiv, rank, size[0]);
        index[0] = ir_binary(ir, LLVMURem, rank, size[0]);
        index[1] = geometry->size.z == 1 ? row : ir_binary(ir, LLVMURem, row, size[1]);
        index[2] = geometry->size.z == 1 ? ir_i32(ir, 0) : ir_binary(ir, LLVMUDiv, row, size[1]);
    }
    registers[WARPCC_THREAD_RANK] = rank;
    registers[WARPCC_BLOCK_X] = block;

    Block body = LLVMGetNextBasicBlock(LLVMGetInsertBlock(ir->builder));
    ir_branch(ir, exists, body, LLVMGetLastBasicBlock(function));
}

static bool is_register(Value value, WarpccRegister which)
{
    return primitive_of(value) == PRIMITIVE_REGISTER && register_of(value) == which;
}

static bool is_block_start(Value product)
{
    for (unsigned side = 0; side < 2 && opcode_of(product) == LLVMMul; side++)
        if (is_register(operand(product, side), WARPCC_BLOCK_X) &&
            is_register(operand(product, !side), WARPCC_BLOCK_SIZE_X))
            return true;
    return false;
}

/* A signed `index / 32` is the same across a warp only if the thread's index in the grid is not negative. A program
 * that keeps it in an int cannot have meant it to be, so the variant takes that as given and the launch checks it. */
static bool assume_int_index(Value function)
{
    bool assumed = false;
    FOR_ALL_INSTRUCTIONS (division, function) {
        bool is_signed = opcode_of(division) == LLVMSDiv || opcode_of(division) == LLVMSRem;
        Value index = is_signed && LLVMIsConstant(operand(division, 1)) ? operand(division, 0) : division;
        for (unsigned side = 0; side < 2 && opcode_of(index) == LLVMAdd && is_signed; side++) {
            if (is_block_start(operand(index, side)) && is_register(operand(index, !side), WARPCC_THREAD_X)) {
                promise_no_wrap(operand(index, side));
                promise_no_wrap(index);
                assumed = true;
            }
        }
    }
    return assumed;
}

static void specialise(Compilation *c, Value function, const Geometry *geometry)
{
    Ir *ir = c->ir;
    ValueList reads = {0};
    FOR_ALL_INSTRUCTIONS (instruction, function)
        if (primitive_of(instruction) == PRIMITIVE_REGISTER)
            LIST_PUSH(c->arena, &reads, instruction);
    ir_new_entry(ir, function, "place");
    Value registers[WARPCC_REGISTER_COUNT] = {0};
    place_threads(ir, function, geometry, registers);
    FOR_EACH (read, reads)
        if (registers[register_of(read)])
            replace_instruction(read, registers[register_of(read)]);
}

static Value index_once(Ir *ir, Value address, Type element, Value base, Value index)
{
    Value result = ir_element(ir, element, base, ir_resize(ir, index, ir->size, true));
    if (opcode_of(result))
        LLVMSetIsInBounds(result, LLVMIsInBounds(address));
    return result;
}

static void split_address(Ir *ir, Value address)
{
    if (operand_count(address) == 2 && LLVMTypeOf(operand(address, 1)) == ir->size)
        return;
    ir_before(ir, address);
    Type type = LLVMGetGEPSourceElementType(address);
    Value result = operand(address, 0);
    for (unsigned i = 1; i < operand_count(address); i++) {
        Value index = operand(address, i);
        if (i > 1 && is_kind(type, LLVMStructTypeKind)) {
            unsigned field = (unsigned)LLVMConstIntGetZExtValue(index);
            Value offset = ir_int(ir->size, (int64_t)LLVMOffsetOfElement(ir->layout, type, field));
            result = index_once(ir, address, ir->i8, result, offset);
            type = LLVMStructGetTypeAtIndex(type, field);
        } else {
            type = i > 1 ? LLVMGetElementType(type) : type;
            result = index_once(ir, address, type, result, index);
        }
    }
    replace_instruction(address, result);
}

static bool is_only_a_hint(Value instruction)
{
    return calls_intrinsic(instruction, "llvm.assume") || calls_intrinsic(instruction, "llvm.lifetime.start") ||
           calls_intrinsic(instruction, "llvm.lifetime.end") ||
           calls_intrinsic(instruction, "llvm.experimental.noalias.scope.decl");
}

static void drop_hints(Value function)
{
    FOR_ALL_INSTRUCTIONS (instruction, function)
        if (is_only_a_hint(instruction))
            replace_instruction(instruction, NULL);
}

static void canonicalise(Compilation *c, Value function)
{
    drop_hints(function);
    FOR_ALL_INSTRUCTIONS (instruction, function)
        if (opcode_of(instruction) == LLVMGetElementPtr)
            split_address(c->ir, instruction);
    optimize_function(c, function, "adce");
    atomic_simplify_swaps(c->ir, c->arena, function);
    optimize_flow(c, function);
    optimize_function(c, function, "lcssa");
}

Prepared variant_prepare(Compilation *c, Value flat, const Geometry *geometry)
{
    Prepared prepared = {shim_clone_function(flat)};
    Value function = prepared.function;
    prepared.needs_int_index = assume_int_index(function);
    specialise(c, function, geometry);
    optimize_function(c, function, CLEAN_PASSES);
    if (common_stores_merge(c->ir, function))
        optimize_function(c, function, COMBINE_PASS);
    per_thread_optimize(c, function);
    optimize_function(c, function, SCALARIZE_PASS ",instsimplify,adce,infer-alignment");
    drop_hints(function);
    if (chosen_indices_resolve(c->ir, c->arena, function))
        optimize_function(c, function, "adce,sroa,early-cse<memssa>");
    if (scalar_choices_resolve(c->ir, c->arena, function))
        optimize_function(c, function, "sroa,instsimplify");
    odd_widths_split(c->ir, function);
    prepared.local_bytes = locals_place(c, function, geometry_lanes(geometry));
    if (prepared.local_bytes)
        optimize_function(c, function, "early-cse," COMBINE_PASS ",loop-mssa(licm)," SCALARIZE_PASS);
    canonicalise(c, function);
    return prepared;
}

void variant_tidy(Compilation *c, const Prepared *prepared)
{
    optimize_function(c, prepared->function, "simplifycfg," COMBINE_PASS);
    canonicalise(c, prepared->function);
}

void variant_unroll(Compilation *c, const Prepared *prepared)
{
    optimize_function(c, prepared->function, UNROLL_AS_ASKED_PASS ",early-cse,simplifycfg");
    canonicalise(c, prepared->function);
}
