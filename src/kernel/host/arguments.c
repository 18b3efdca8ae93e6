#include "kernel/host/arguments.h"

#include "kernel/lower/params.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define ARGUMENTS_MARK "warpcc.arguments"

enum { OPERANDS_AFTER_LIST = 2, MAX_INSTRUCTIONS_BACK = 1000 };

static unsigned list_operand(Value launch) { return LLVMGetNumArgOperands(launch) - OPERANDS_AFTER_LIST - 1; }

/* The store that last put the address of an argument into the launch's list; NULL if there is none in sight. */
static Value entry_of(Ir *ir, Value launch, unsigned index)
{
    Value list = operand(launch, list_operand(launch)), at = launch;
    for (unsigned back = 0; (at = previous_instruction(at)) && back < MAX_INSTRUCTIONS_BACK; back++) {
        int64_t offset = 0;
        if (opcode_of(at) == LLVMStore && shim_strip_offsets(ir->module, address_of(at), &offset) == list &&
            (uint64_t)offset == index * ir_size_of(ir, ir->pointer))
            return at;
    }
    return NULL;
}

static Value take_value(Ir *ir, Value launch, Value parameter, unsigned index)
{
    unsigned bits = integer_bits(LLVMTypeOf(parameter));
    Value entry = bits && bits <= 64 ? entry_of(ir, launch, index) : NULL;
    if (!entry || !LLVMIsAAllocaInst(operand(entry, 0)))
        return LLVMConstNull(ir->pointer);
    Value value = ir_load(ir, ir_integer_type(ir, (unsigned)align_up(bits, 8)), operand(entry, 0));
    replace_instruction(entry, NULL);
    return value;
}

void arguments_mark(Ir *ir, Arena *arena, Value launch, Value kernel)
{
    Type type = LLVMFunctionType(ir->pointer, NULL, 0, true);
    Value mark = LLVMGetNamedFunction(ir->module, ARGUMENTS_MARK);
    mark = mark ? mark : LLVMAddFunction(ir->module, ARGUMENTS_MARK, type);
    unsigned count = LLVMCountParams(kernel);
    Value *values = ARENA_ARRAY(arena, Value, count);
    ir_before(ir, launch);
    for (unsigned i = 0; i < count; i++)
        values[i] = take_value(ir, launch, LLVMGetParam(kernel, i), i);
    LLVMSetOperand(launch, list_operand(launch), ir_call(ir, mark, values, count));
}

/* The word is a list such as "?,3,-1,", in which arguments beyond the end are unknown too. */
const char *arguments_describe(Arena *arena, Value launch)
{
    Value mark = launch ? operand(launch, list_operand(launch)) : NULL;
    if (!mark || !calls(mark, ARGUMENTS_MARK))
        return "?,";
    const char *word = "";
    for (unsigned i = 0; i < LLVMGetNumArgOperands(mark); i++) {
        int64_t value;
        word = constant_of(operand(mark, i), &value) ? arena_format(arena, "%s%" PRId64 ",", word, value)
                                                     : arena_format(arena, "%s?,", word);
    }
    return word;
}

void arguments_merge(Arena *arena, Kernel *kernel, const char *word)
{
    bool is_first = !kernel->arguments.count;
    for (unsigned i = 0; i < LLVMCountParams(kernel->function); i++) {
        char *end;
        Argument seen = {.value = strtoll(word, &end, 10)};
        seen.is_fixed = end != word;
        word += strcspn(word, ", ");
        word += *word == ',';
        if (is_first)
            LIST_PUSH(arena, &kernel->arguments, seen);
        kernel->arguments.items[i].is_fixed &= seen.is_fixed && seen.value == kernel->arguments.items[i].value;
    }
}

void arguments_substitute(Ir *ir, const Kernel *kernel, Value function)
{
    FOR_ALL_INSTRUCTIONS (load, function) {
        uint64_t offset;
        if (!params_offset_of(ir, load, &offset) || !integer_bits(LLVMTypeOf(load)))
            continue;
        uint64_t size = ir_size_of(ir, LLVMTypeOf(load));
        FOR_EACH (param, kernel->params) {
            if (param.is_fixed && param.offset == offset && param.size == size) {
                uint64_t value = (uint64_t)param.value[1] << 32 | param.value[0];
                replace_instruction(load, ir_int(LLVMTypeOf(load), (int64_t)value));
            }
        }
    }
}
