/* The matrix instructions of a warp, made of shuffles.
 *
 * A warp is eight quads of four lanes. One register across the warp is a tile of eight rows: each quad holds a row, and
 * each of its lanes a quarter of that. A is tiles down and then along K, B is transposed tiles along K, and a lane
 * holds columns 2m and 2m + 1 of its quad's rows of the sums, where m is its place in the quad. */
#include "kernel/lower/primitives.h"
#include "kernel/ptx/floating.h"
#include "kernel/ptx/operands.h"

#include <stdlib.h>
#include <string.h>

#define TILES "sync aligned m8n8 x1|x2|x4 ?trans ~shared|shared::cta b16"
#define MMA "sync aligned row col "

enum { QUAD = 4, MAX_TILES = 8, MAX_SUMS = 8 };
enum { TYPE_D, TYPE_A, TYPE_B, TYPE_C };

static void sync_warp(Ir *ir) { primitive_call(ir, PRIMITIVE_SYNC_WARP, VALUES(ir_i32(ir, -1))); }

static Value transpose(Ir *ir, Value tile)
{
    return ir_call_named(ir, "__warpcc_ptx_transpose", ir->i32, VALUES(tile));
}

/* Lanes 8t to 8t + 7 give the rows of tile t. */
static Value move_tiles(Instruction *in)
{
    Ir *ir = in->ir;
    bool loads = instruction_is(in, "ldmatrix");
    bool transposes = instruction_has(in, "trans");
    unsigned count = (unsigned)(instruction_modifier(in, "x1|x2|x4")[1] - '0');
    Value row = shared_address(ir, in->sources[loads]);
    Value tiles[MAX_TILES];
    if (!loads)
        operand_read_all(in, instruction_operand(in, 1), ir->i32, tiles, count);
    sync_warp(ir);
    for (unsigned t = 0; t < count; t++) {
        Value own =
            shared_pointer(ir, ir_call_named(ir, "__warpcc_ptx_tile_address", ir->i32, VALUES(row, ir_i32(ir, t))));
        Value tile = loads ? ir_load(ir, ir->i32, own) : tiles[t];
        tiles[t] = transposes ? transpose(ir, tile) : tile;
        if (!loads)
            ir_store(ir, tiles[t], own);
    }
    sync_warp(ir);
    if (loads)
        operand_write_all(in, instruction_operand(in, 0), tiles, count, false);
    return NULL;
}

static Value fetch(Ir *ir, Value tile, Value lane)
{
    Value words[2];
    unsigned count = (unsigned)ir_size_of(ir, LLVMTypeOf(tile)) / 4;
    for (unsigned i = 0; i < count; i++)
        words[i] =
            primitive_call(ir, PRIMITIVE_SHUFFLE, VALUES(ir_i32(ir, -1), bits_field(ir, tile, i, ir->i32), lane));
    return bits_join(ir, words, count);
}

/* As an i32, an f32 or an f64. */
static Value element_at(Instruction *in, Value word, unsigned index, const PtxType *type)
{
    Value field = bits_field(in->ir, word, index, type_in_ir(in->ir, type));
    return type_is_float(type) ? floating_widen(in, field, type)
                               : ir_resize(in->ir, field, in->ir->i32, type_is_signed(type));
}

static Value add_products(Instruction *in, Value sum, Value a, Value b)
{
    Ir *ir = in->ir;
    if (instruction_has(in, "popc")) {
        Value both = ir_binary(ir, instruction_has(in, "xor") ? LLVMXor : LLVMAnd, a, b);
        return ir_binary(ir, LLVMAdd, sum, ir_intrinsic(ir, "llvm.ctpop", ir->i32, VALUES(both)));
    }
    for (unsigned i = 0; i < integer_bits(LLVMTypeOf(a)) / in->types[TYPE_A]->bits; i++) {
        Value left = element_at(in, a, i, in->types[TYPE_A]);
        Value right = element_at(in, b, i, in->types[TYPE_B]);
        sum = type_is_float(in->type) ? ir_intrinsic(ir, "llvm.fma", LLVMTypeOf(sum), VALUES(left, right, sum))
                                      : ir_binary(ir, LLVMAdd, sum, ir_binary(ir, LLVMMul, left, right));
    }
    return sum;
}

/* Halves come two to a register. */
static unsigned sums_per_register(const PtxType *type) { return type->bits == 16 ? 2 : 1; }

static void read_sums(Instruction *in, Type word, Value *sums, unsigned count)
{
    Value words[MAX_SUMS];
    unsigned packed = sums_per_register(in->types[TYPE_C]);
    operand_read_all(in, instruction_operand(in, 3), word, words, count / packed);
    for (unsigned i = 0; i < count; i++)
        sums[i] = element_at(in, words[i / packed], i % packed, in->types[TYPE_C]);
}

static void write_sums(Instruction *in, Value *sums, unsigned count)
{
    Value words[MAX_SUMS];
    unsigned packed = sums_per_register(in->type);
    for (unsigned i = 0; i < count && type_is_float(in->type); i++)
        sums[i] = floating_narrow(in, sums[i], in->type);
    for (size_t i = 0; i < count / packed; i++)
        words[i] = bits_join(in->ir, sums + i * packed, packed);
    operand_write_all(in, instruction_operand(in, 0), words, count / packed, false);
}

static Value multiply(Instruction *in)
{
    Ir *ir = in->ir;
    const char *shape = strstr(in->suffix, "n8k");
    Type word = in->type->bits == 64 ? ir->i64 : ir->i32;
    unsigned down = shape[-1] == '8' ? 1 : 2;
    unsigned along =
        (unsigned)strtoul(shape + strlen("n8k"), NULL, 10) * in->types[TYPE_A]->bits / QUAD / integer_bits(word);
    Value a[MAX_TILES], b[MAX_TILES], starts[MAX_SUMS], sums[MAX_SUMS];
    operand_read_all(in, instruction_operand(in, 1), word, a, down * along);
    operand_read_all(in, instruction_operand(in, 2), word, b, along);
    read_sums(in, word, starts, 2 * down);
    bool saturates = instruction_has(in, "satfinite");
    for (unsigned i = 0; i < 2 * down; i++)
        sums[i] = saturates ? ir_i32(ir, 0) : starts[i];

    Value lane = ir_call_named(ir, "__warpcc_nvvm_read_ptx_sreg_laneid", ir->i32, NULL, 0);
    Value own_quad = ir_binary_int(ir, LLVMAnd, lane, -QUAD);
    Value column_quad = ir_binary_int(ir, LLVMMul, ir_binary_int(ir, LLVMAnd, lane, QUAD - 1), (int64_t)2 * QUAD);
    for (unsigned k = 0; k < along * QUAD; k++) {
        Value columns[2];
        for (unsigned j = 0; j < 2; j++)
            columns[j] = fetch(ir, b[k / QUAD], ir_binary_int(ir, LLVMAdd, column_quad, j * QUAD + k % QUAD));
        for (unsigned i = 0; i < down; i++) {
            Value row = fetch(ir, a[k / QUAD * down + i], ir_binary_int(ir, LLVMAdd, own_quad, k % QUAD));
            for (unsigned j = 0; j < 2; j++)
                sums[2 * i + j] = add_products(in, sums[2 * i + j], row, columns[j]);
        }
    }
    for (unsigned i = 0; i < 2 * down && saturates; i++)
        sums[i] = ir_intrinsic(ir, "llvm.sadd.sat", ir->i32, VALUES(sums[i], starts[i]));
    write_sums(in, sums, 2 * down);
    return NULL;
}

/* mma.m8n8k4 on halves is four products, each by quads q and q + 4. The second quad has the last four rows of A and of
 * the sums, and the last four columns of B. */

static Value upper_quad(Ir *ir, Value line)
{
    return ir_binary_int(ir, LLVMShl, ir_binary_int(ir, LLVMAnd, line, QUAD), 2);
}

/* Element `k` of a row of A or a column of B. A lane holds either one such line, or one element of four. */
static Value line_element(Instruction *in, Value fragment, bool holds_lines, Value first_lane, Value line, unsigned k)
{
    Ir *ir = in->ir;
    const int64_t bits = 16;
    Value place = ir_binary_int(ir, LLVMAnd, line, QUAD - 1);
    Value quad = ir_binary(ir, LLVMOr, first_lane, upper_quad(ir, line));
    Value held = fetch(ir, fragment, ir_binary(ir, LLVMOr, quad, holds_lines ? place : ir_i32(ir, k)));
    Value shift = ir_binary_int(ir, LLVMMul, holds_lines ? ir_i32(ir, k) : place, bits);
    Value word = ir_binary(ir, LLVMLShr, held, ir_resize(ir, shift, ir->i64, false));
    return element_at(in, word, 0, in->types[TYPE_A]);
}

static Value read_fragment(Instruction *in, size_t index)
{
    Value words[2];
    operand_read_all(in, instruction_operand(in, index), in->ir->i32, words, 2);
    return bits_join(in->ir, words, 2);
}

static Value multiply_in_quad_pairs(Instruction *in)
{
    Ir *ir = in->ir;
    Value a = read_fragment(in, 1), b = read_fragment(in, 2), sums[MAX_SUMS];
    read_sums(in, ir->i32, sums, MAX_SUMS);
    bool a_has_lines = strstr(in->suffix, "m8n8k4_row"), b_has_lines = strstr(in->suffix, "col_f");
    Value lane = ir_call_named(ir, "__warpcc_nvvm_read_ptx_sreg_laneid", ir->i32, NULL, 0);
    Value first_lane = ir_binary_int(ir, LLVMAnd, lane, (int64_t)3 * QUAD);
    Value first_row = ir_binary_int(ir, LLVMAnd, ir_binary_int(ir, LLVMLShr, lane, 2), QUAD);
    /* A lane's sums are a row of halves. With floats, bit 1 of its number trades places with bit 1 of the column. */
    int64_t traded = in->type->bits == 32 ? 2 : 0;
    Value own_row = ir_binary(ir, LLVMOr, first_row, ir_binary_int(ir, LLVMAnd, lane, (QUAD - 1) & ~traded));
    Value own_column = ir_binary_int(ir, LLVMAnd, lane, traded);
    for (int64_t i = 0; i < MAX_SUMS; i++) {
        Value row = ir_binary_int(ir, LLVMOr, own_row, i & traded);
        Value column = ir_binary_int(ir, LLVMOr, own_column, i & ~traded);
        for (unsigned k = 0; k < QUAD; k++) {
            Value left = line_element(in, a, a_has_lines, first_lane, row, k);
            Value right = line_element(in, b, b_has_lines, first_lane, column, k);
            sums[i] = ir_intrinsic(ir, "llvm.fma", ir->f32, VALUES(left, right, sums[i]));
        }
    }
    write_sums(in, sums, MAX_SUMS);
    return NULL;
}

const Form matrix_forms[] = {
    {"ldmatrix", TILES, "*a", move_tiles},
    {"stmatrix", TILES, "a*", move_tiles},
    {"movmatrix", "sync aligned m8n8 trans b16", "i=i", emit_call, "__warpcc_ptx_transpose"},
    {"mma", "sync aligned m8n8k4 row|col row|col f16 f16 f16 f16", "****", multiply_in_quad_pairs},
    {"mma", "sync aligned m8n8k4 row|col row|col f32 f16 f16 f32", "****", multiply_in_quad_pairs},
    {"mma", MMA "m16n8k8|m16n8k16 f16|f32 f16 f16 f16|f32", "****", multiply},
    {"mma", MMA "m16n8k8|m16n8k16 f32 bf16 bf16 f32", "****", multiply},
    {"mma", MMA "m16n8k4|m16n8k8 f32 tf32 tf32 f32", "****", multiply},
    {"mma", MMA "m16n8k16|m16n8k32 f16|f32 e4m3|e5m2 e4m3|e5m2 f16|f32", "****", multiply},
    {"mma", MMA "m8n8k4|m16n8k4|m16n8k8|m16n8k16 ~rn f64 f64 f64 f64", "****", multiply},
    {"mma", MMA "m8n8k16|m16n8k16|m16n8k32 ?satfinite s32 u8|s8 u8|s8 s32", "****", multiply},
    {"mma", MMA "m8n8k32|m16n8k32|m16n8k64 ?satfinite s32 u4|s4 u4|s4 s32", "****", multiply},
    {"mma", MMA "m8n8k128|m16n8k128|m16n8k256 s32 b1 b1 s32 xor|and popc", "****", multiply},
    {0},
};
