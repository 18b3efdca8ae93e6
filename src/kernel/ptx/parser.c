/* Recursive descent. After an error every token is the end of the text, so the descent unwinds by itself. */
#include "kernel/ptx/parser.h"

#include "abi/warpcc_abi.h"
#include "kernel/ptx/lexer.h"
#include "support/bytes.h"

#include <string.h>

enum { MAX_NESTING = 200 };

typedef struct {
    Arena *arena;
    const char *cursor;
    Token token;
    StatementList *statements;
    Statement current;
    unsigned nesting;
    bool is_module;
    unsigned line; /* of `token` */
    const char *error;
} Parser;

static Token take(Parser *p)
{
    Token taken = p->token;
    const char *from = p->cursor;
    p->token = lexer_next(p->arena, &p->cursor);
    for (; (from = memchr(from, '\n', (size_t)(p->cursor - from))); from++)
        p->line++;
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
    if (p->current.name && strcmp(p->current.name, "call") == 0 && accept(p, "("))
        return (Operand){OPERAND_LIST, .parts = parse_operands(p, ")")};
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

/* What a module declares */

static void skip_past(Parser *p, const char *text)
{
    while (p->token.kind != TOKEN_END && !is_at(p, text))
        take(p);
    expect(p, text);
}

static void skip_line(Parser *p)
{
    p->cursor += strcspn(p->cursor, "\n");
    take(p);
}

static void skip_section(Parser *p) { skip_past(p, "}"); }

static void skip_setting(Parser *p)
{
    take(p);
    do
        take(p);
    while (accept(p, ","));
}

static void parse_address_size(Parser *p)
{
    take(p);
    p->current.length = expect_kind(p, TOKEN_INTEGER, "a number of bits").bits;
    finish(p, STATEMENT_ADDRESS_SIZE);
}

static void parse_alias(Parser *p)
{
    take(p);
    p->current = (Statement){STATEMENT_ALIAS, p->line, expect_kind(p, TOKEN_NAME, "a name").text};
    expect(p, ",");
    p->current.operands = parse_operands(p, ";");
    finish(p, STATEMENT_ALIAS);
}

/* After .ptr, an alignment is that of what a parameter points to. */
static void parse_qualifiers(Parser *p, Statement *declaration)
{
    for (bool is_pointer = false; p->token.kind == TOKEN_DOTTED;) {
        if (accept(p, ".attribute")) {
            expect(p, "(");
            declaration->is_managed |= is_at(p, ".managed");
            skip_past(p, ")");
        } else if (accept(p, ".align")) {
            uint64_t alignment = expect_kind(p, TOKEN_INTEGER, "an alignment").bits;
            declaration->alignment = is_pointer ? declaration->alignment : alignment;
        } else if ((is_pointer |= is_at(p, ".ptr"))) {
            take(p);
        } else {
            LIST_PUSH(p->arena, &declaration->modifiers, take(p).text + 1);
        }
    }
}

static void parse_declarator(Parser *p, Statement *variable)
{
    variable->name = expect_kind(p, TOKEN_NAME, "a name").text;
    variable->is_array = is_at(p, "[");
    for (variable->length = 1; accept(p, "["); expect(p, "]"))
        if (__builtin_mul_overflow(variable->length, is_at(p, "]") ? 0 : parse_constant(p), &variable->length))
            fail(p, "a smaller array");
}

/* An address may be written generic(name)+offset, and 0xFF00(address) is its second byte. */
static Operand parse_initial_value(Parser *p)
{
    Operand value = parse_single(p);
    if (!accept(p, "("))
        return value;
    enter(p);
    Operand inner = parse_initial_value(p);
    p->nesting--;
    expect(p, ")");
    if (!value.name)
        inner.byte = (unsigned char)(value.bits ? __builtin_ctzll(value.bits) / 8 + 1 : 0);
    else if (is_at(p, "+") || is_at(p, "-"))
        inner.bits = parse_constant(p);
    return inner;
}

static void parse_initializer(Parser *p)
{
    if (!accept(p, "{")) {
        LIST_PUSH(p->arena, &p->current.operands, parse_initial_value(p));
        return;
    }
    enter(p);
    do
        parse_initializer(p);
    while (accept(p, ","));
    p->nesting--;
    expect(p, "}");
}

static StatementList parse_parameters(Parser *p)
{
    StatementList parameters = {0};
    if (!accept(p, "(") || accept(p, ")"))
        return parameters;
    do {
        Statement parameter = {is_at(p, ".reg") ? STATEMENT_DECLARATION : STATEMENT_VARIABLE, p->line};
        parse_qualifiers(p, &parameter);
        parse_declarator(p, &parameter);
        LIST_PUSH(p->arena, &parameters, parameter);
    } while (accept(p, ","));
    expect(p, ")");
    return parameters;
}

static void parse_function(Parser *p)
{
    p->current.results = parse_parameters(p);
    p->current.name = expect_kind(p, TOKEN_NAME, "the name of a function").text;
    p->current.parameters = parse_parameters(p);
    while (p->token.kind == TOKEN_DOTTED) {
        if (is_at(p, ".pragma")) {
            parse_pragma(p);
            continue;
        }
        bool is_exact = is_at(p, ".reqntid"), is_bound = is_exact || is_at(p, ".maxntid");
        uint64_t product = 1;
        for (take(p); p->token.kind == TOKEN_INTEGER; accept(p, ",")) {
            if (is_exact)
                LIST_PUSH(p->arena, &p->current.operands, (Operand){.bits = p->token.bits});
            product *= take(p).bits;
        }
        p->current.length = is_bound ? product : p->current.length;
    }
    if (!is_at(p, "{"))
        expect(p, ";");
    finish(p, STATEMENT_FUNCTION);
}

static void parse_declaration(Parser *p)
{
    p->current.kind = STATEMENT_VARIABLE;
    parse_qualifiers(p, &p->current);
    FOR_EACH (modifier, p->current.modifiers) {
        if (strcmp(modifier, "entry") == 0 || strcmp(modifier, "func") == 0) {
            parse_function(p);
            return;
        }
    }
    do {
        parse_declarator(p, &p->current);
        p->current.operands = (OperandList){0};
        if (accept(p, "="))
            parse_initializer(p);
        finish(p, STATEMENT_VARIABLE);
    } while (accept(p, ","));
    expect(p, ";");
}

static void parse_directive(Parser *p)
{
    static const struct {
        const char *name;
        void (*parse)(Parser *p);
        bool may_be_inline;
    } directives[] = {
        {".reg", parse_registers, true},
        {".pragma", parse_pragma, true},
        {".version", skip_setting},
        {".target", skip_setting},
        {".loc", skip_line},
        {".file", skip_line},
        {".section", skip_section},
        {".alias", parse_alias},
        {".address_size", parse_address_size},
    };
    for (size_t i = 0; i < COUNT_OF(directives); i++) {
        if (is_at(p, directives[i].name) && (p->is_module || directives[i].may_be_inline)) {
            directives[i].parse(p);
            return;
        }
    }
    if (p->is_module || is_at(p, ".local") || is_at(p, ".shared"))
        parse_declaration(p);
    else
        p->error = arena_format(p->arena, "the PTX directive '%s' is not supported", p->token.text);
}

/* A call shows its own types, so what describes its callee is of no use. */
static void parse_labelled(Parser *p)
{
    if (p->is_module && accept(p, ".branchtargets")) {
        p->current.operands = parse_operands(p, ";");
        finish(p, STATEMENT_TARGETS);
    } else if (p->is_module && (is_at(p, ".callprototype") || is_at(p, ".calltargets"))) {
        skip_past(p, ";");
    } else {
        finish(p, STATEMENT_LABEL);
    }
}

static void parse_instruction_or_label(Parser *p)
{
    if (accept(p, "@")) {
        p->current.guard = ARENA_NEW(p->arena, Operand);
        *p->current.guard = parse_name(p, (char)(accept(p, "!") ? '!' : 0));
    }
    p->current.name = expect_kind(p, TOKEN_NAME, "an instruction").text;
    if (!p->current.guard && accept(p, ":")) {
        parse_labelled(p);
        return;
    }
    parse_modifiers(p);
    p->current.operands = parse_operands(p, ";");
    finish(p, STATEMENT_INSTRUCTION);
}

static const char *parse_statements(Parser *p)
{
    for (take(p); p->token.kind != TOKEN_END && !p->error;) {
        p->current = (Statement){.line = p->line};
        if (accept(p, "{"))
            finish(p, STATEMENT_OPEN);
        else if (accept(p, "}"))
            finish(p, STATEMENT_CLOSE);
        else if (p->token.kind == TOKEN_DOTTED)
            parse_directive(p);
        else if (is_at(p, "@") && *p->cursor == '@') /* debug information, before PTX 2 */
            skip_line(p);
        else if (!accept(p, ";"))
            parse_instruction_or_label(p);
    }
    return p->error;
}

const char *parser_read(Arena *arena, const char *text, StatementList *statements)
{
    return parse_statements(&(Parser){arena, text, .statements = statements});
}

const char *parser_read_module(Arena *arena, const char *text, StatementList *statements, unsigned *line)
{
    Parser p = {arena, text, .statements = statements, .is_module = true, .line = 1};
    parse_statements(&p);
    *line = p.line;
    return p.error;
}

const char *parser_spell(Arena *arena, const Statement *instruction)
{
    LIST(Bytes) parts = {0};
    LIST_PUSH(arena, &parts, bytes_of_text(instruction->name));
    FOR_EACH (modifier, instruction->modifiers)
        LIST_PUSH(arena, &parts, bytes_of_text(arena_format(arena, ".%s", modifier)));
    return bytes_join(arena, parts.items, parts.count).data;
}
