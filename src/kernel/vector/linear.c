#include "kernel/vector/linear.h"

#include "kernel/vector/analysis.h"

#include <stdlib.h>

enum { MAX_STEPS = 48, MAX_FACTOR = 1 << 24, LEAST_BURST = 4, MAX_INSTRUCTIONS_AHEAD = 200 };

typedef struct {
    Ir *ir;
    Linear linear;
    unsigned steps;
} Expansion;

/* LLVM leaves a product in each of two branches that need it. */
static bool are_equal(Value a, Value b)
{
    return a == b || (opcode_of(a) == LLVMMul && opcode_of(b) == LLVMMul && operand(a, 0) == operand(b, 0) &&
                      operand(a, 1) == operand(b, 1));
}

static bool add_term(Linear *linear, Term term)
{
    for (unsigned i = 0; i < linear->count; i++) {
        if (are_equal(linear->terms[i].value, term.value) && linear->terms[i].extension == term.extension) {
            linear->terms[i].factor += term.factor;
            return true;
        }
    }
    if (linear->count == MAX_TERMS)
        return false;
    linear->terms[linear->count++] = term;
    return true;
}

static bool expand(Expansion *e, Term term);

static bool expand_operand(Expansion *e, Term term, unsigned index, int64_t factor)
{
    return llabs(factor) < MAX_FACTOR &&
           expand(e, (Term){operand(term.value, index), term.extension, term.factor * factor});
}

static bool expand(Expansion *e, Term term)
{
    int64_t constant;
    if (++e->steps > MAX_STEPS || llabs(term.factor) >= MAX_FACTOR)
        return false;
    if (constant_of(term.value, &constant)) {
        e->linear.constant = (int64_t)((uint64_t)e->linear.constant + (uint64_t)constant * (uint64_t)term.factor);
        return true;
    }
    LLVMOpcode opcode = arithmetic_opcode(term.value);
    switch (opcode) {
    case LLVMGetElementPtr:
        return expand_operand(e, term, 0, 1) &&
               expand_operand(e, term, 1, (int64_t)ir_size_of(e->ir, LLVMGetGEPSourceElementType(term.value)));
    case LLVMAdd:
    case LLVMSub: return expand_operand(e, term, 0, 1) && expand_operand(e, term, 1, opcode == LLVMAdd ? 1 : -1);
    case LLVMMul:
    case LLVMShl:
        if (!constant_of(operand(term.value, 1), &constant) || (opcode == LLVMShl && (uint64_t)constant >= 24))
            break;
        return expand_operand(e, term, 0, opcode == LLVMMul ? constant : 1 << constant);
    case LLVMSExt:
    case LLVMZExt:
        if (term.extension || LLVMTypeOf(operand(term.value, 0)) != e->ir->i32)
            break;
        if (!e->linear.wrap_scale || (uint64_t)llabs(term.factor) < e->linear.wrap_scale)
            e->linear.wrap_scale = (uint64_t)llabs(term.factor);
        term.extension = is_sign_extension(term.value) ? SIGN_EXTENDED : ZERO_EXTENDED;
        return expand_operand(e, term, 0, 1);
    default: break;
    }
    return add_term(&e->linear, term);
}

Linear linear_of(Ir *ir, Value address)
{
    Expansion expansion = {ir};
    return expand(&expansion, (Term){address, .factor = 1}) ? expansion.linear : (Linear){0};
}

Linear linear_substitute(Ir *ir, const Linear *a, unsigned index, Value value)
{
    Expansion expansion = {ir, *a};
    Term term = a->terms[index];
    expansion.linear.terms[index].factor = 0;
    return expand(&expansion, (Term){value, term.extension, term.factor}) ? expansion.linear : (Linear){0};
}

bool linear_differ_by_constant(const Linear *a, const Linear *b)
{
    Linear difference = *a;
    for (unsigned i = 0; i < b->count; i++)
        if (!add_term(&difference, (Term){b->terms[i].value, b->terms[i].extension, -b->terms[i].factor}))
            return false;
    for (unsigned i = 0; i < difference.count; i++)
        if (difference.terms[i].factor)
            return false;
    return a->count && b->count;
}

bool linear_starts_burst(Ir *ir, Value access)
{
    Linear address = linear_of(ir, address_of(access));
    unsigned count = 0, ahead = 0;
    for (Value at = access; at && count < LEAST_BURST && ahead++ < MAX_INSTRUCTIONS_AHEAD;
         at = LLVMGetNextInstruction(at)) {
        Linear other = opcode_of(at) == opcode_of(access) ? linear_of(ir, address_of(at)) : (Linear){0};
        count += linear_differ_by_constant(&address, &other);
    }
    return count == LEAST_BURST;
}

Linear linear_modulo(const Linear *a, int64_t modulus)
{
    Linear rest = {.constant = a->constant & (modulus - 1)};
    for (unsigned i = 0; i < a->count; i++)
        if (a->terms[i].factor % modulus)
            rest.terms[rest.count++] = a->terms[i];
    return rest;
}
