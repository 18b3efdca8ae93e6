/* parser.h: PTX text as a flat list of statements.
 * The parser knows the grammar and no instruction. Braces are statements of their own, since a scope may open in one
 * piece of text and close in another. */
#ifndef WARPCC_PTX_PARSER_H
#define WARPCC_PTX_PARSER_H

#include "support/list.h"

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    OPERAND_NAME,
    OPERAND_SINK, /* _ */
    OPERAND_INTEGER,
    OPERAND_FLOAT,
    OPERAND_DOUBLE,
    OPERAND_SUM,     /* name + bits */
    OPERAND_ADDRESS, /* [parts] */
    OPERAND_VECTOR,  /* {parts} */
    OPERAND_PAIR,    /* part|part */
} OperandKind;

typedef struct Operand Operand;
typedef LIST(Operand) OperandList;
typedef LIST(const char *) WordList;

struct Operand {
    OperandKind kind;
    const char *name;
    const char *selector; /* what follows a dot, as in %tid.x; else NULL */
    char sign;            /* '!' or '-' before a name; else 0 */
    uint64_t bits;
    OperandList parts;
};

typedef enum {
    STATEMENT_INSTRUCTION,
    STATEMENT_DECLARATION,
    STATEMENT_LABEL,
    STATEMENT_OPEN,
    STATEMENT_CLOSE,
} StatementKind;

typedef struct {
    StatementKind kind;
    const char *name;   /* the opcode, the variable or the label */
    WordList modifiers; /* without their dots; a declaration's first is its state space */
    Operand *guard;     /* NULL if the instruction always runs */
    OperandList operands;
    uint64_t range; /* N where name<N> declares N variables; else 0 */
} Statement;

typedef LIST(Statement) StatementList;

/* Appends the statements of `text`. Returns NULL, or what is wrong with the first that it could not read. */
const char *parser_read(Arena *arena, const char *text, StatementList *statements);
/* The opcode with its modifiers, as in "add.sat.s32". */
const char *parser_spell(Arena *arena, const Statement *instruction);

#endif
