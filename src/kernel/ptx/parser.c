/* Recursive descent. After an error every token is the end of the text, so the descent unwinds by itself. */
#include "kernel/ptx/parser.h"

#include "abi/warpcc_abi.h"
#include "kernel/ptx/lexer.h"

#include <string.h>

enum { MAX_NESTING = 200 };

typedef struct {
    Arena *arena;
    const char *cursor;
    Token token;
    StatementList *statements;
    Statement current;
    unsigned nesting;
    const char *error;
} Parser;

static Token take(Parser *p)
{
    Token taken = p->token;
    p->token = lexer_next(p->arena, &p->cursor);
    return taken;
}

static void fail(Parser *p, const char *expected)
{
    if (p->error)
        return;
    bool is_instruction = p->current.kind == STATEMENT_INSTRUCTION && p->current.name;
    const char *subject =
        is_instruction ? arena_format(p->arena, " instruction '%s'", parser_spell(p->arena, &p->current)) : "";
    const char *place = p->token.kind == TOKEN_END ? "at the end" : arena_format(p->arena, "at '%s'", p->token.text);
    p->error = arena_format(p->arena, "malformed PTX%s: expected %s %s", subject, expected, place);
    p->cursor = "";
    take(p);
}

static bool is_at(const Parser *p, const char *text) { return strcmp(p->token.text, text) == 0; }

static bool accept(Parser *p, const char *text)
{
    if (!is_at(p, text))
        return false;
    take(p);
    return true;
}

static void expect(Parser *p, const char *text)
{
    if (!accept(p, text))
        fail(p, arena_format(p->arena, "'%s'", text));
}

static Token expect_kind(Parser *p, TokenKind kind, const char *description)
{
    if (p->token.kind != kind)
        fail(p, description);
    return take(p);
}

static void enter(Parser *p)
{
    if (++p->nesting > MAX_NESTING)
        fail(p, "less nesting");
}

/* Constant expressions are C's, in 64 bits. */

#define BINARY_OPERATORS(X)                                                                                            \
    X(or_else, "||", 1, a || b)                                                                                        \
    X(and_also, "&&", 2, (a && b))                                                                                     \
    X(bit_or, "|", 3, a | b)                                                                                           \
    X(bit_xor, "^", 4, a ^ b)                                                                                          \
    X(bit_and, "&", 5, (a & b))                                                                                        \
    X(equal, "==", 6, a == b)                                                                                          \
    X(unequal, "!=", 6, a != b)                                                                                        \
    X(less, "<", 7, (int64_t)a < (int64_t)b)                                                                           \
    X(greater, ">", 7, (int64_t)a > (int64_t)b)                                                                        \
    X(at_most, "<=", 7, (int64_t)a <= (int64_t)b)                                                                      \
    X(at_least, ">=", 7, (int64_t)a >= (int64_t)b)                                                                     \
    X(shift_left, "<<", 8, a << b % 64)                                                                                \
    X(shift_right, ">>", 8, (uint64_t)((int64_t)a >> b % 64))                                                          \
    X(plus, "+", 9, a + b)                                                                                             \
    X(minus, "-", 9, a - b)                                                                                            \
    X(times, "*", 10, (a * b))                                                                                         \
    X(over, "/", 10, b == UINT64_MAX ? -a : (uint64_t)((int64_t)a / (int64_t)b))                                       \
    X(modulo, "%", 10, a % b)

#define DEFINE(name, text, precedence, value)                                                                          \
    static uint64_t name(uint64_t a, uint64_t b) { return value; }
BINARY_OPERATORS(DEFINE)

typedef struct {
    const char *text;
    int precedence;
    uint64_t (*apply)(uint64_t a, uint64_t b);
} Operator;

#define ROW(name, text, precedence, value) {text, precedence, name},
static const Operator operators[] = {BINARY_OPERATORS(ROW)};

static uint64_t parse_constant(Parser *p);

static uint64_t parse_factor(Parser *p)
{
    uint64_t value;
    enter(p);
    if (accept(p, "(")) {
        value = parse_constant(p);
        expect(p, ")");
    } else if (accept(p, "+")) {
        value = parse_factor(p);
    } else if (accept(p, "-")) {
        value = -parse_factor(p);
    } else if (accept(p, "~")) {
        value = ~parse_factor(p);
    } else if (accept(p, "!")) {
        value = !parse_factor(p);
    } else {
        value = accept(p, "WARP_SZ") ? WARPCC_WARP_SIZE : expect_kind(p, TOKEN_INTEGER, "an operand").bits;
    }
    p->nesting--;
    return value;
}

static const Operator *operator_at(const Parser *p)
{
    for (size_t i = 0; i < COUNT_OF(operators); i++)
        if (is_at(p, operators[i].text))
            return &operators[i];
    return NULL;
}

static uint64_t parse_binary(Parser *p, int precedence)
{
    uint64_t left = parse_factor(p);
    for (const Operator *next = operator_at(p); next && next->precedence > precedence; next = operator_at(p)) {
        take(p);
        uint64_t right = parse_binary(p, next->precedence);
        if (!right && (next->apply == over || next->apply == modulo))
            fail(p, "a divisor other than zero");
        else
            left = next->apply(left, right);
    }
    return left;
}

static uint64_t parse_constant(Parser *p)
{
    enter(p);
    uint64_t value = parse_binary(p, 0);
    if (accept(p, "?")) {
        uint64_t if_true = parse_constant(p);
        expect(p, ":");
        uint64_t if_false = parse_constant(p);
        value = value ? if_true : if_false;
    }
    p->nesting--;
    return value;
}

/* Operands */

static Operand parse_operand(Parser *p);

static OperandList parse_operands(Parser *p, const char *closing)
{
    OperandList operands = {0};
    enter(p);
    if (!is_at(p, closing)) {
        do
            LIST_PUSH(p->arena, &operands, parse_operand(p));
        while (accept(p, ","));
    }
    expect(p, closing);
    p->nesting--;
    return operands;
}

static Operand parse_name(Parser *p, char sign)
{
    if (accept(p, "_"))
        return (Operand){OPERAND_SINK};
    Operand named = {OPERAND_NAME, expect_kind(p, TOKEN_NAME, "a name").text, .sign = sign};
    if (p->token.kind == TOKEN_DOTTED)
        named.selector = take(p).text + 1;
    if (is_at(p, "+") || is_at(p, "-")) {
        named.kind = OPERAND_SUM;
        named.bits = parse_constant(p);
    }
    return named;
}

static Operand parse_single(Parser *p)
{
    if (accept(p, "["))
        return (Operand){OPERAND_ADDRESS, .parts = parse_operands(p, "]")};
    if (accept(p, "{"))
        return (Operand){OPERAND_VECTOR, .parts = parse_operands(p, "}")};
    Parser start = *p;
    char sign = (char)(is_at(p, "!") || is_at(p, "-") ? *take(p).text : 0);
    if (p->token.kind == TOKEN_NAME && !is_at(p, "WARP_SZ"))
        return parse_name(p, sign);
    if (p->token.kind == TOKEN_FLOAT && sign != '!')
        return (Operand){OPERAND_FLOAT, .bits = take(p).bits ^ (uint64_t)(sign == '-') << 31};
    if (p->token.kind == TOKEN_DOUBLE && sign != '!')
        return (Operand){OPERAND_DOUBLE, .bits = take(p).bits ^ (uint64_t)(sign == '-') << 63};
    *p = start;
    return (Operand){OPERAND_INTEGER, .bits = parse_constant(p)};
}

static Operand parse_operand(Parser *p)
{
    Operand first = parse_single(p);
    if (!accept(p, "|"))
        return first;
    Operand pair = {OPERAND_PAIR};
    LIST_PUSH(p->arena, &pair.parts, first);
    LIST_PUSH(p->arena, &pair.parts, parse_name(p, 0));
    return pair;
}

/* Statements */

static void finish(Parser *p, StatementKind kind)
{
    p->current.kind = kind;
    if (!p->error)
        LIST_PUSH(p->arena, p->statements, p->current);
}

static void parse_modifiers(Parser *p)
{
    while (p->token.kind == TOKEN_DOTTED)
        LIST_PUSH(p->arena, &p->current.modifiers, take(p).text + 1);
}

static void parse_registers(Parser *p)
{
    p->current.kind = STATEMENT_DECLARATION;
    parse_modifiers(p);
    do {
        p->current.name = expect_kind(p, TOKEN_NAME, "the name of a register").text;
        p->current.range = 0;
        if (accept(p, "<")) {
            p->current.range = expect_kind(p, TOKEN_INTEGER, "a number of registers").bits;
            expect(p, ">");
        }
        finish(p, STATEMENT_DECLARATION);
    } while (accept(p, ","));
    expect(p, ";");
}

static void parse_pragma(Parser *p)
{
    take(p);
    do
        expect_kind(p, TOKEN_STRING, "a string");
    while (accept(p, ","));
    expect(p, ";");
}

static void parse_directive(Parser *p)
{
    static const struct {
        const char *name;
        void (*parse)(Parser *p);
    } directives[] = {{".reg", parse_registers}, {".pragma", parse_pragma}};
    for (size_t i = 0; i < COUNT_OF(directives); i++) {
        if (is_at(p, directives[i].name)) {
            directives[i].parse(p);
            return;
        }
    }
    p->error = arena_format(p->arena, "the PTX directive '%s' is not supported", p->token.text);
}

static void parse_instruction_or_label(Parser *p)
{
    if (accept(p, "@")) {
        p->current.guard = ARENA_NEW(p->arena, Operand);
        *p->current.guard = parse_name(p, (char)(accept(p, "!") ? '!' : 0));
    }
    p->current.name = expect_kind(p, TOKEN_NAME, "an instruction").text;
    if (!p->current.guard && accept(p, ":")) {
        finish(p, STATEMENT_LABEL);
        return;
    }
    parse_modifiers(p);
    p->current.operands = parse_operands(p, ";");
    finish(p, STATEMENT_INSTRUCTION);
}

const char *parser_read(Arena *arena, const char *text, StatementList *statements)
{
    Parser p = {arena, text, .statements = statements};
    for (take(&p); p.token.kind != TOKEN_END && !p.error;) {
        p.current = (Statement){0};
        if (accept(&p, "{"))
            finish(&p, STATEMENT_OPEN);
        else if (accept(&p, "}"))
            finish(&p, STATEMENT_CLOSE);
        else if (p.token.kind == TOKEN_DOTTED)
            parse_directive(&p);
        else if (!accept(&p, ";"))
            parse_instruction_or_label(&p);
    }
    return p.error;
}

const char *parser_spell(Arena *arena, const Statement *instruction)
{
    const char *text = instruction->name;
    FOR_EACH (modifier, instruction->modifiers)
        text = arena_format(arena, "%s.%s", text, modifier);
    return text;
}
