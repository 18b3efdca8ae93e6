/* Comparisons and selections. */
#include "kernel/ptx/comparison.h"

#include "kernel/ptx/floating.h"

#define INTEGERS "b16|b32|b64|u16|u32|u64|s16|s32|s64"
#define FLOATS "f32|f64|" HALVES
#define INTEGER_TESTS "eq|ne|lt|le|gt|ge|lo|ls|hi|hs"
#define FLOAT_TESTS "eq|ne|lt|le|gt|ge|equ|neu|ltu|leu|gtu|geu|num|nan"
#define SET_RESULTS "u16|s16|u32|s32|f32|" HALVES

static const struct {
    const char *names;
    LLVMIntPredicate for_signed, for_unsigned;
} integer_tests[] = {
    {"eq", LLVMIntEQ, LLVMIntEQ},      {"ne", LLVMIntNE, LLVMIntNE},      {"lt|lo", LLVMIntSLT, LLVMIntULT},
    {"le|ls", LLVMIntSLE, LLVMIntULE}, {"gt|hi", LLVMIntSGT, LLVMIntUGT}, {"ge|hs", LLVMIntSGE, LLVMIntUGE},
};

static const struct {
    const char *name;
    LLVMRealPredicate predicate;
} float_tests[] = {
    {"eq", LLVMRealOEQ},  {"ne", LLVMRealONE},  {"lt", LLVMRealOLT},  {"le", LLVMRealOLE},  {"gt", LLVMRealOGT},
    {"ge", LLVMRealOGE},  {"equ", LLVMRealUEQ}, {"neu", LLVMRealUNE}, {"ltu", LLVMRealULT}, {"leu", LLVMRealULE},
    {"gtu", LLVMRealUGT}, {"geu", LLVMRealUGE}, {"num", LLVMRealORD}, {"nan", LLVMRealUNO},
};

Value comparison_test(const Instruction *in, Value a, Value b, bool is_signed)
{
    size_t i = 0;
    if (!integer_bits(LLVMTypeOf(a))) {
        while (!instruction_has(in, float_tests[i].name))
            i++;
        return ir_compare_float(in->ir, float_tests[i].predicate, a, b);
    }
    while (!instruction_has(in, integer_tests[i].names))
        i++;
    is_signed &= !instruction_has(in, "lo|ls|hi|hs");
    return ir_compare(in->ir, is_signed ? integer_tests[i].for_signed : integer_tests[i].for_unsigned, a, b);
}

static Value compare_element(Instruction *in, const PtxType *type, unsigned index)
{
    const PtxType *element = type_element(type);
    Value sides[2];
    for (unsigned i = 0; i < 2; i++) {
        sides[i] = bits_field(in->ir, in->sources[i], index, type_in_ir(in->ir, element));
        if (type_is_float(element))
            sides[i] = floating_widen(in, sides[i], element);
    }
    return comparison_test(in, sides[0], sides[1], type_is_signed(element));
}

static Value combined(Instruction *in, Value holds)
{
    if (!in->sources[2])
        return holds;
    LLVMOpcode opcode = instruction_has(in, "and") ? LLVMAnd : instruction_has(in, "or") ? LLVMOr : LLVMXor;
    return ir_binary(in->ir, opcode, holds, in->sources[2]);
}

static Value set_predicate(Instruction *in)
{
    Value holds = compare_element(in, in->type, 0);
    in->predicate = combined(in, in->type->element ? compare_element(in, in->type, 1) : ir_not(in->ir, holds));
    return combined(in, holds);
}

static Value set(Instruction *in)
{
    Ir *ir = in->ir;
    unsigned count = in->types[1]->element ? 2 : 1;
    Type type = ir_integer_type(ir, in->type->bits / count);
    const PtxType *element = type_element(in->type);
    Value truth = type_is_float(element) ? floating_narrow(in, LLVMConstReal(ir->f32, 1), element) : ir_int(type, -1);
    truth = bits_as(ir, truth, type, false);
    Value results[2];
    for (unsigned i = 0; i < count; i++)
        results[i] = ir_select(ir, combined(in, compare_element(in, in->types[1], i)), truth, ir_int(type, 0));
    return bits_join(ir, results, count);
}

static Value select_by_predicate(Instruction *in)
{
    return ir_select(in->ir, in->sources[2], in->sources[0], in->sources[1]);
}

static Value select_by_sign(Instruction *in)
{
    Ir *ir = in->ir;
    Value c = in->sources[2];
    Value is_first =
        type_is_float(in->types[1])
            ? ir_compare_float(ir, LLVMRealOGE, floating_widen(in, c, in->types[1]), LLVMConstNull(ir->f32))
            : ir_compare_int(ir, LLVMIntSGE, c, 0);
    return ir_select(ir, is_first, in->sources[0], in->sources[1]);
}

const Form comparison_forms[] = {
    {"setp", INTEGER_TESTS " " INTEGERS, "p=TT", set_predicate},
    {"setp", INTEGER_TESTS " and|or|xor " INTEGERS, "p=TTp", set_predicate},
    {"setp", FLOAT_TESTS " ?ftz " FLOATS, "p=TT", set_predicate},
    {"setp", FLOAT_TESTS " and|or|xor ?ftz " FLOATS, "p=TTp", set_predicate},
    {"set", INTEGER_TESTS " " SET_RESULTS " " INTEGERS, "T=UU", set},
    {"set", INTEGER_TESTS " and|or|xor " SET_RESULTS " " INTEGERS, "T=UUp", set},
    {"set", FLOAT_TESTS " ?ftz " SET_RESULTS " " FLOATS, "T=UU", set},
    {"set", FLOAT_TESTS " and|or|xor ?ftz " SET_RESULTS " " FLOATS, "T=UUp", set},
    {"selp", INTEGERS "|f32|f64", "T=TTp", select_by_predicate},
    {"slct", "?ftz " INTEGERS "|f32|f64 s32|f32", "T=TTU", select_by_sign},
    {0},
};
