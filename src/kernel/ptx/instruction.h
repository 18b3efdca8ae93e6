/* instruction.h: translating one PTX instruction to IR, through tables of the forms that instructions take.
 * A fault is recorded and translation goes on with zeros, so emitters need no error paths and the IR stays valid. */
#ifndef WARPCC_PTX_INSTRUCTION_H
#define WARPCC_PTX_INSTRUCTION_H

#include "kernel/ptx/parser.h"
#include "kernel/ptx/scope.h"
#include "kernel/ptx/types.h"

enum { MAX_TYPES = 4, MAX_SOURCES = 6 };

typedef struct Instruction Instruction;
typedef Value Emit(Instruction *in);

/* A row of a table. The first row that takes an instruction's opcode, modifiers and number of operands is its form. */
typedef struct {
    const char *opcodes; /* "add|sub" */
    /* Groups of alternatives, such as "hi|lo ?sat s32". Each modifier must come from a group of its own, in any order.
     * A group may be left out if it starts with '?', or with '~' if it also makes no difference here. */
    const char *modifiers;
    /* A letter for each operand, with '=' after the destination and '?' before sources that may be left out:
     *   T U   the first and second type among the modifiers     W   an integer twice as wide as T
     *   i l   32 and 64 bits                                    p   a predicate
     *   a     an address in the instruction's state space       *   anything: the emitter deals with it */
    const char *operands;
    Emit *emit;
    /* For the emitter. */
    const char *name;
    int code;
    Emit *inner;
} Form;

/* Each table ends with an empty row. */
extern const Form integer_forms[], floating_forms[], comparison_forms[], conversion_forms[], memory_forms[],
    thread_forms[], video_forms[], matrix_forms[], call_forms[], texture_forms[];
extern const Form *const form_tables[];
extern const size_t form_table_count;

struct Instruction {
    Arena *arena;
    Ir *ir;
    Scope *scope;
    const Statement *statement;
    bool is_volatile, clobbers_memory; /* what the asm statement around it says of itself */

    const Form *form;
    const char *suffix; /* the modifiers that matter, in the form's order, each after an underscore */
    const PtxType *type, *types[MAX_TYPES];
    Value sources[MAX_SOURCES]; /* NULL where left out or '*' */
    unsigned source_count;
    Value predicate; /* set by an emitter that has a result for the p of a destination d|p */
    const char *error;
};

/* Takes the fields above `form`. Returns NULL, or the first fault. */
const char *instruction_translate(Instruction *in);

__attribute__((format(printf, 2, 3))) void instruction_fail(Instruction *in, const char *format, ...);
/* Whether `word` is among `alternatives`, which '|' separates. */
bool word_is_among(const char *word, const char *alternatives);
bool instruction_is(const Instruction *in, const char *opcodes);
/* The first of its modifiers that is among `alternatives`; else NULL. */
const char *instruction_modifier(const Instruction *in, const char *alternatives);
static inline bool instruction_has(const Instruction *in, const char *alternatives)
{
    return instruction_modifier(in, alternatives) != NULL;
}
static inline const Operand *instruction_operand(const Instruction *in, size_t index)
{
    return &in->statement->operands.items[index];
}

/* Emitters for any table. */
/* Passes the sources that were read to the function `name`, where a final star stands for the suffix. */
Emit emit_call;
Emit emit_nothing;
/* Runs `emit` on the sources, or on each half of them if the type is a pair. */
Value instruction_each_element(Instruction *in, Emit *emit);

#endif
