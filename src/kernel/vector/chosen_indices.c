#include "kernel/vector/chosen_indices.h"

#include "kernel/vector/analysis.h"

enum { MAX_NEW_SELECTS = 32 };

/* What has been read of one array since the last write. */
typedef struct {
    Value array;
    Type element;
    Map element_at; /* by the index */
} Reads;

/* The index of a load of a whole element of a local array; else NULL. */
static Value index_of(Ir *ir, Value load)
{
    Value address = address_of(load);
    if (!is_plain_access(load) || opcode_of(address) != LLVMGetElementPtr ||
        opcode_of(operand(address, 0)) != LLVMAlloca)
        return NULL;
    Type step = LLVMGetGEPSourceElementType(address);
    bool enters_array =
        operand_count(address) == 3 && is_kind(step, LLVMArrayTypeKind) && LLVMIsNull(operand(address, 1));
    if (!enters_array && operand_count(address) != 2)
        return NULL;
    Value index = operand(address, operand_count(address) - 1);
    bool is_whole = ir_size_of(ir, enters_array ? LLVMGetElementType(step) : step) == ir_size_of(ir, LLVMTypeOf(load));
    return !is_whole                                                        ? NULL
           : is_extension(index) && LLVMTypeOf(operand(index, 0)) != ir->i1 ? operand(index, 0)
                                                                            : index;
}

typedef struct {
    Value condition, yes, no; /* all NULL if it is no choice */
} Choice;

/* LLVM writes a choice between 1 and 0 as an extension. */
static Choice choice_of(Value index)
{
    if (opcode_of(index) == LLVMZExt && integer_bits(LLVMTypeOf(operand(index, 0))) == 1)
        return (Choice){operand(index, 0), ir_int_like(index, 1), ir_int_like(index, 0)};
    return opcode_of(index) == LLVMSelect ? (Choice){operand(index, 0), operand(index, 1), operand(index, 2)}
                                          : (Choice){0};
}

/* Every element that may be picked is loaded, so each must exist. */
static bool picks_among_elements(Ir *ir, const Reads *reads, Value index, unsigned *selects)
{
    int64_t constant;
    if (constant_of(index, &constant))
        return (uint64_t)constant < ir_size_of(ir, LLVMGetAllocatedType(reads->array)) / ir_size_of(ir, reads->element);
    Choice choice = choice_of(index);
    return map_get(&reads->element_at, index) ||
           (choice.condition && ++*selects <= MAX_NEW_SELECTS && picks_among_elements(ir, reads, choice.yes, selects) &&
            picks_among_elements(ir, reads, choice.no, selects));
}

static Value element_at(Ir *ir, Reads *reads, Value index, unsigned alignment)
{
    Value element = map_get(&reads->element_at, index);
    Choice choice = choice_of(index);
    if (!element && choice.condition) {
        Value yes = element_at(ir, reads, choice.yes, alignment);
        element = ir_select(ir, choice.condition, yes, element_at(ir, reads, choice.no, alignment));
    } else if (!element) {
        element = ir_load_aligned(ir, reads->element, ir_element(ir, reads->element, reads->array, index), alignment);
    }
    map_put(&reads->element_at, index, element);
    return element;
}

bool chosen_indices_resolve(Ir *ir, Arena *arena, Value function)
{
    bool changed = false;
    FOR_BLOCKS (block, function) {
        Reads reads = {0};
        FOR_INSTRUCTIONS (load, block) {
            if (shim_may_write(load))
                reads.array = NULL;
            Value index = opcode_of(load) == LLVMLoad ? index_of(ir, load) : NULL;
            if (!index || !choice_of(index).condition)
                continue;
            Value array = operand(address_of(load), 0);
            if (array != reads.array || LLVMTypeOf(load) != reads.element)
                reads = (Reads){array, LLVMTypeOf(load), {.arena = arena}};
            unsigned selects = 0, size = (unsigned)ir_size_of(ir, reads.element);
            if (!picks_among_elements(ir, &reads, index, &selects))
                continue;
            ir_before(ir, load);
            unsigned alignment = LLVMGetAlignment(load) < (size & -size) ? LLVMGetAlignment(load) : size & -size;
            replace_instruction(load, element_at(ir, &reads, index, alignment));
            changed = true;
        }
    }
    return changed;
}
