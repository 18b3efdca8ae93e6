/* The video instructions. They work on chosen bytes and halves of their operands, widened so that none overflows. */
#include "kernel/ptx/comparison.h"
#include "kernel/ptx/operands.h"

#include <string.h>

#define TWO_TYPES "u32|s32 u32|s32"
#define THREE_TYPES "u32|s32 " TWO_TYPES
#define TESTS " eq|ne|lt|le|gt|ge"

/* A comparison has no type for its result, which is unsigned. */
static bool is_comparison(const Instruction *in) { return !in->types[2]; }
static bool result_is_signed(const Instruction *in) { return !is_comparison(in) && type_is_signed(in->type); }

static bool source_is_signed(const Instruction *in, unsigned source)
{
    return type_is_signed(in->types[source + !is_comparison(in)]);
}

static Operand plain(const Instruction *in, unsigned index)
{
    Operand whole = *instruction_operand(in, index);
    whole.selector = NULL;
    whole.sign = (char)(instruction_is(in, "vmad") ? 0 : whole.sign);
    return whole;
}

static Value read_word(Instruction *in, unsigned index)
{
    Operand whole = plain(in, index);
    return operand_read(in, &whole, in->ir->i32);
}

static Value finish(Instruction *in, Value result)
{
    Operand whole = plain(in, 0);
    operand_write(in, &whole, ir_resize(in->ir, result, in->ir->i32, false), false);
    return NULL;
}

typedef struct {
    unsigned bits, index;
} Part;

static Part part_of(Instruction *in, unsigned index)
{
    const char *selector = instruction_operand(in, index)->selector;
    if (selector && word_is_among(selector, "b0|b1|b2|b3|h0|h1"))
        return (Part){selector[0] == 'b' ? 8 : 16, (unsigned)(selector[1] - '0')};
    if (selector)
        instruction_fail(in, "cannot select '.%s'", selector);
    return (Part){32, 0};
}

static Value extract(Ir *ir, Value word, Part part, Type type, bool is_signed)
{
    return ir_resize(ir, bits_field(ir, word, part.index, ir_integer_type(ir, part.bits)), type, is_signed);
}

static Value merge(Ir *ir, Value word, Part part, Value value)
{
    int64_t position = (int64_t)part.index * part.bits;
    int64_t mask = ((INT64_C(1) << part.bits) - 1) << position;
    Value placed = ir_binary_int(ir, LLVMShl, ir_resize(ir, value, ir->i32, false), position);
    placed = ir_binary_int(ir, LLVMAnd, placed, mask);
    return ir_binary(ir, LLVMOr, placed, ir_binary_int(ir, LLVMAnd, word, ~mask));
}

static Value read_part(Instruction *in, unsigned source)
{
    Part part = part_of(in, source + 1);
    return extract(in->ir, read_word(in, source + 1), part, in->ir->i64, source_is_signed(in, source));
}

static Value shift(Instruction *in, Value a, Value count)
{
    Ir *ir = in->ir;
    count = instruction_has(in, "wrap") ? ir_binary_int(ir, LLVMAnd, count, 31)
                                        : ir_intrinsic(ir, "llvm.umin", ir->i64, VALUES(count, ir_int(ir->i64, 32)));
    if (instruction_is(in, "vshr"))
        return ir_binary(ir, LLVMAShr, a, count);
    /* The hardware keeps 34 bits of the result. */
    Value shifted = ir_binary(ir, LLVMShl, a, count);
    return ir_binary_int(ir, LLVMAShr, ir_binary_int(ir, LLVMShl, shifted, 64 - 34), 64 - 34);
}

static Value operate(Instruction *in, Value a, Value b)
{
    Ir *ir = in->ir;
    Type type = LLVMTypeOf(a);
    const char *opcode = in->statement->name;
    if (is_comparison(in))
        return ir_resize(ir, comparison_test(in, a, b, true), type, false);
    if (starts_with(opcode, "vsh"))
        return shift(in, a, b);
    if (starts_with(opcode, "vm"))
        return ir_intrinsic(ir, starts_with(opcode, "vmin") ? "llvm.smin" : "llvm.smax", type, VALUES(a, b));
    if (starts_with(opcode, "vabsdiff"))
        return ir_intrinsic(ir, "llvm.abs", type, VALUES(ir_binary(ir, LLVMSub, a, b), ir_int(ir->i1, false)));
    if (!starts_with(opcode, "vavrg"))
        return ir_binary(ir, starts_with(opcode, "vadd") ? LLVMAdd : LLVMSub, a, b);
    Value sum = ir_binary(ir, LLVMAdd, a, b);
    Value away_from_zero = ir_resize(ir, ir_compare_int(ir, LLVMIntSGE, sum, 0), type, false);
    return ir_binary_int(ir, LLVMAShr, ir_binary(ir, LLVMAdd, sum, away_from_zero), 1);
}

static Value operate_within(Instruction *in, Value a, Value b, unsigned bits)
{
    Value result = operate(in, a, b);
    return instruction_has(in, "sat") ? bits_saturate(in->ir, result, bits, result_is_signed(in)) : result;
}

static Value scalar(Instruction *in)
{
    Ir *ir = in->ir;
    Part target = part_of(in, 0);
    Value a = read_part(in, 0);
    Value result = operate_within(in, a, read_part(in, 1), target.bits);
    if (!in->sources[3])
        return finish(in, result);
    if (!instruction_has(in, "add|min|max"))
        return finish(in, merge(ir, in->sources[3], target, result));
    Value c = ir_resize(ir, in->sources[3], ir->i64, result_is_signed(in));
    if (instruction_has(in, "add"))
        return finish(in, ir_binary(ir, LLVMAdd, result, c));
    return finish(in,
                  ir_intrinsic(ir, instruction_has(in, "min") ? "llvm.smin" : "llvm.smax", ir->i64, VALUES(result, c)));
}

static Value multiply_add(Instruction *in)
{
    Ir *ir = in->ir;
    bool negates_product = instruction_operand(in, 1)->sign != instruction_operand(in, 2)->sign;
    bool negates_c = instruction_operand(in, 3)->sign;
    bool is_signed = source_is_signed(in, 0) || source_is_signed(in, 1) || negates_product || negates_c;
    Value a = read_part(in, 0);
    Value product = ir_binary(ir, LLVMMul, a, read_part(in, 1));
    Value c = ir_resize(ir, read_word(in, 3), ir->i64, true); /* as a GPU does, whatever the types */
    Value sum =
        negates_product ? ir_binary(ir, LLVMSub, c, product) : ir_binary(ir, negates_c ? LLVMSub : LLVMAdd, product, c);
    sum = ir_binary_int(ir, LLVMAdd, sum, instruction_has(in, "po"));
    int scale = instruction_has(in, "shr7") ? 7 : instruction_has(in, "shr15") ? 15 : 0;
    sum = ir_binary_int(ir, is_signed ? LLVMAShr : LLVMLShr, sum, scale);
    if (!instruction_has(in, "sat"))
        return finish(in, sum);
    return finish(in, is_signed ? bits_saturate(ir, sum, 32, true)
                                : ir_intrinsic(ir, "llvm.umin", ir->i64, VALUES(sum, ir_int(ir->i64, UINT32_MAX))));
}

/* The digits of a selector such as .b7654, highest field first. They count through the fields of a and then of b. */
static const char *digits_of(Instruction *in, unsigned index, unsigned count)
{
    static const char *const defaults[2][3] = {{"10", "10", "32"}, {"3210", "3210", "7654"}};
    const char *selector = instruction_operand(in, index)->selector;
    if (!selector)
        return defaults[count == 4][index];
    size_t length = strspn(selector + 1, count == 4 ? "01234567" : "0123");
    if (selector[0] == (count == 4 ? 'b' : 'h') && !selector[1 + length] && (index == 0 || length == count))
        return selector + 1;
    instruction_fail(in, "cannot select '.%s'", selector);
    return defaults[count == 4][index];
}

static Value simd(Instruction *in)
{
    Ir *ir = in->ir;
    unsigned count = (unsigned)in->form->code;
    unsigned bits = 32 / count;
    Value words[] = {read_word(in, 1), read_word(in, 2)};
    Value result = in->sources[3];
    for (unsigned i = 0; i < count; i++) {
        if (!strchr(digits_of(in, 0, count), '0' + (int)i))
            continue;
        Value sides[2];
        for (unsigned side = 0; side < 2; side++) {
            unsigned field = (unsigned)(digits_of(in, side + 1, count)[count - 1 - i] - '0');
            sides[side] =
                extract(ir, words[field >= count], (Part){bits, field % count}, ir->i32, source_is_signed(in, side));
        }
        Value value = operate_within(in, sides[0], sides[1], bits);
        result = instruction_has(in, "add") ? ir_binary(ir, LLVMAdd, result, value)
                                            : merge(ir, result, (Part){bits, i}, value);
    }
    return finish(in, result);
}

const Form video_forms[] = {
    {"vadd|vsub|vabsdiff|vmin|vmax", THREE_TYPES " ?sat ?add|min|max", "***?i", scalar},
    {"vshl|vshr", TWO_TYPES " u32 ?sat clamp|wrap ?add|min|max", "***?i", scalar},
    {"vset", TWO_TYPES TESTS " ?add|min|max", "***?i", scalar},
    {"vmad", THREE_TYPES " ?po ?sat ?shr7|shr15", "****", multiply_add},
    {"vadd2|vsub2|vavrg2|vabsdiff2|vmin2|vmax2", THREE_TYPES " ?sat|add", "***i", simd, .code = 2},
    {"vadd4|vsub4|vavrg4|vabsdiff4|vmin4|vmax4", THREE_TYPES " ?sat|add", "***i", simd, .code = 4},
    {"vset2", TWO_TYPES TESTS " ?add", "***i", simd, .code = 2},
    {"vset4", TWO_TYPES TESTS " ?add", "***i", simd, .code = 4},
    {0},
};
