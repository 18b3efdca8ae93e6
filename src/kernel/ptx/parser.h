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
    OPERAND_LIST,    /* (parts), in a call */
} OperandKind;

typedef struct Operand Operand;
typedef LIST(Operand) OperandList;
typedef LIST(const char *) WordList;

struct Operand {
    OperandKind kind;
    const char *name;
    const char *selector; /* what follows a dot, as in %tid.x; else NULL */
    char sign;            /* '!' or '-' before a name; else 0 */
    unsigned char byte;   /* if not 0, only this byte of an address is meant, counting from 1 */
    uint64_t bits;
    OperandList parts;
};

typedef enum {
    STATEMENT_INSTRUCTION,
    STATEMENT_DECLARATION,
    STATEMENT_LABEL,
    STATEMENT_OPEN,
    STATEMENT_CLOSE,
    /* These occur only in a whole module. */
    STATEMENT_VARIABLE, /* in memory; its operands are its first values */
    STATEMENT_FUNCTION, /* its operands are the sides that its blocks must have; its body, if any, comes next */
    STATEMENT_TARGETS,  /* a named list of labels */
    STATEMENT_ALIAS,    /* another name for its operand */
    STATEMENT_ADDRESS_SIZE,
} StatementKind;

typedef struct Statement Statement;
typedef LIST(Statement) StatementList;

struct Statement {
    StatementKind kind;
    unsigned line;
    const char *name;   /* the opcode, the variable or the label */
    WordList modifiers; /* without their dots */
    Operand *guard;     /* NULL if the instruction always runs */
    OperandList operands;
    uint64_t range; /* N where name<N> declares N variables; else 0 */

    bool is_array, is_managed;
    uint64_t length;    /* of an array, or 0 if left open; of an address, in bits; of a kernel's largest block */
    uint64_t alignment; /* 0 if not given */
    StatementList results, parameters;
};

/* Appends the statements of `text`. Returns NULL, or what is wrong with the first that it could not read. */
const char *parser_read(Arena *arena, const char *text, StatementList *statements);
/* The same for a whole file. After an error, `*line` is where it lies. */
const char *parser_read_module(Arena *arena, const char *text, StatementList *statements, unsigned *line);
/* The opcode with its modifiers, as in "add.sat.s32". */
const char *parser_spell(Arena *arena, const Statement *instruction);

#endif
