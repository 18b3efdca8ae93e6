#include "driver/dialect/repairs.h"

#include "driver/dialect/syntax.h"

#include <ctype.h>
#include <string.h>

/* Launches */

static void join_three(Draft *draft, const Token *first, const char *joined)
{
    if (first->line == first->next->next->line)
        draft_overwrite(draft, first, first->next->next, joined);
}

static void repair_launch(Draft *draft, const Token *opening)
{
    join_three(draft, opening, "<<<");
    for (const Token *token = opening; (token = syntax_find(token->next, ">|{")); token = token_closing(token)) {
        if (syntax_starts_three(token, ">") && token_is(token->next->next->next, "(")) {
            join_three(draft, token, ">>>");
            return;
        }
        if (token_is(token, "{") && token_is(token->previous, "<|,"))
            draft_insert(draft, token, "dim3");
        if (!token_closing(token))
            return;
    }
}

/* `k << <{2, 2}, 32 >> >()`. clang's complaints about it vary and hide one another, so the whole file is searched. */
static void repair_launches(Site place)
{
    FOR_EACH (token, place.draft->tokens)
        if (syntax_starts_three(token, "<") && !token_is(token->previous, "operator"))
            repair_launch(place.draft, token);
}

/* Where a function runs. nvcc merges what its declarations say, and clang takes them for different functions. */

typedef enum { ON_DEVICE, ON_BOTH, AS_KERNEL, SPACE_COUNT } Space;
static const char *const spaces[] = {"__device__", "__host__ __device__", "__global__"};

/* -1 if it has no mark of ours. */
static int marked_space(Site function)
{
    const char *mark = draft_inserted(function.draft, syntax_qualified_name(function.token));
    int space = SPACE_COUNT - 1;
    while (space >= 0 && !text_equal(mark, spaces[space]))
        space--;
    return space;
}

/* Marks only ever move down the list, so repairs cannot undo one another for ever. */
static void mark(Site function, Space space)
{
    if (marked_space(function) < (int)space)
        draft_insert(function.draft, syntax_qualified_name(function.token), spaces[space]);
}

static void mark_kernel(Site definition) { mark(definition, AS_KERNEL); }

static void share_both_spaces(Site definition, Site declaration)
{
    mark(definition, ON_BOTH);
    mark(declaration, ON_BOTH);
}

static void share_device(Site definition, Site declaration)
{
    mark(definition, ON_DEVICE);
    mark(declaration, ON_DEVICE);
}

/* Code that is written for clang may really overload a function for the host. */
static void follow_prototype(Site definition, Site declaration)
{
    if (syntax_find(declaration.token, ";") && !syntax_specifier(definition.token, "__host__"))
        mark(definition, ON_DEVICE);
}

/* nvcc lets both sides call a function whose declarations differ, and ignores the space of a defaulted one. */
static void open_to_both(Site callee)
{
    if (marked_space(callee) == ON_DEVICE || syntax_find(callee.token, "default"))
        mark(callee, ON_BOTH);
}

/* A kernel calls a function whose prototype says nothing, and which is defined for the device further down. */
static void follow_definition(Site call, Site prototype)
{
    if (!syntax_find(prototype.token, ";"))
        return;
    FOR_EACH (token, call.draft->tokens)
        if (token_is(token, prototype.token->text) && token_is(token->next, "(") &&
            syntax_specifier(token, "__device__") && token->offset > call.token->offset && syntax_find(token, "{"))
            mark(prototype, ON_DEVICE);
}

static void mark_destructors(Draft *draft, const char *name)
{
    FOR_EACH (token, draft->tokens)
        if (token_is(token, "~") && token_is(token->previous, "::") && token_is(token->next, name) &&
            token_is(syntax_find(token, "{|=|;|)"), "{|="))
            mark((Site){draft, token}, ON_BOTH);
}

/* clang takes a destructor's definition without complaint, and objects only where it is used. */
static void follow_destructor(Site use, Site destructor)
{
    if (!token_is(destructor.token, "~") || !destructor.token->next)
        return;
    mark_destructors(use.draft, destructor.token->next->text);
    mark_destructors(destructor.draft, destructor.token->next->text);
}

/* clang does not say what the template's space is, and a macro may hide it. So each is tried in turn. */
static void follow_template(Site instance, Site template)
{
    int tried = marked_space(instance);
    if (tried >= ON_BOTH || syntax_specifier(template.token, "__global__"))
        mark(instance, AS_KERNEL);
    else
        mark(instance, tried == ON_DEVICE ? ON_BOTH : ON_DEVICE);
}

/* Shared memory */

static void erase_specifier(Site declaration, const char *word)
{
    const Token *token = syntax_specifier(declaration.token, word);
    if (token)
        draft_erase(declaration.draft, token);
}

/* nvcc runs no constructor for shared memory. The variables become references to members of raw storage. */
static void skip_shared_constructors(Site variable)
{
    const Token *start = syntax_start(variable.token);
    const Token *end = syntax_find(start, ";");
    Strings names = syntax_plain_variables(start);
    if (!syntax_find(start, "__shared__") || !names.count || !end || !end->next)
        return;
    erase_specifier(variable, "__shared__");
    erase_specifier(variable, "__device__");
    erase_specifier(variable, "static");

    const char *tag = text_format("__warpcc_shared_%s", names.items[0]);
    Strings rest = {0};
    ADD(&rest, text_format("; }; static __shared__ __warpcc_unconstructed<%s> %s_storage", tag, tag));
    FOR_EACH (name, names)
        ADD(&rest,
            text_format("static __attribute__((unused)) __typeof__(%s_storage.__value.%s) &%s = %s_storage.__value.%s",
                        tag, name, name, tag, name));
    draft_insert(variable.draft, start, text_format("struct %s {", tag));
    draft_insert(variable.draft, end, strings_join(rest, "; "));
}

/* Only an array without a size is dynamic shared memory. nvcc takes anything else for a definition. */
static void define_shared(Site variable) { erase_specifier(variable, "extern"); }

/* Beside __shared__, or on a parameter, nvcc ignores __device__ and __constant__. */
static void ignore_space(Site space)
{
    bool is_ignored = syntax_specifier(space.token, "__shared__") || syntax_find(space.token, ")");
    if (is_ignored && token_is(space.token, "__device__|__constant__"))
        draft_erase(space.draft, space.token);
}

/* Statements and expressions */

static void narrow_pointer(Site cast)
{
    const Token *closing = token_closing(cast.token);
    if (token_is(closing, ")") && closing->next)
        draft_insert(cast.draft, closing->next, "(__UINTPTR_TYPE__)");
}

/* `case 1: int x = 2;` becomes `case 1: int x; x = 2;`. */
static void assign_instead(Site variable)
{
    const Token *equals = variable.token->next;
    bool is_assignable =
        token_is(variable.token->previous, "*") || !syntax_specifier(variable.token, "const|constexpr");
    if (is_assignable && !token_is(variable.token->previous, "&|auto") && token_is(equals, "=") &&
        token_is(syntax_find(equals, ",|;"), ";"))
        draft_insert(variable.draft, equals, text_format("; %s", variable.token->text));
}

static void compare_with_null(Site comparison)
{
    const Token *zero = comparison.token->next;
    zero = token_is(zero, "=") ? zero->next : zero;
    if (token_is(zero, "0"))
        draft_insert(comparison.draft, zero, "(void *)");
}

static void ignore_unroll(Site pragma)
{
    const Token *word = pragma.token;
    while (word->is_in_directive && word->previous)
        word = word->previous;
    if (token_is(word, "#") && token_is(word->next, "pragma") && token_is(word->next->next, "unroll|nounroll"))
        for (; word; word = word->next)
            draft_erase(pragma.draft, word);
}

static void ignore_unroll_before(Site statement)
{
    const Token *code = statement.token->previous;
    FOR_EACH (token, statement.draft->tokens)
        if (code && token->offset > code->offset && token->offset < statement.token->offset)
            ignore_unroll((Site){statement.draft, token});
}

/* `int a[n] = {0};` becomes `int a[n]; memset(a, 0, sizeof a);`. */
static void clear_array(Site size)
{
    const Token *name = size.token->previous;
    while (token_is(name, "[|]")) {
        name = token_is(name, "]") ? token_opening(name) : name;
        name = name ? name->previous : NULL;
    }
    const Token *list = syntax_find(name, "{");
    if (!name || !list || !token_is(list->next, "0|0.|0.0|0.f|0.0f|false|NULL|nullptr") ||
        !token_is(list->next->next, "}"))
        return;
    const Token *end = list->next->next->next;
    if (!token_is(end, ";"))
        return;
    draft_overwrite(size.draft, token_is(list->previous, "=") ? list->previous : list, end->previous, "");
    draft_insert(size.draft, end, text_format("; __builtin_memset(%s, 0, sizeof %s)", name->text, name->text));
}

/* Inline PTX */

/* `%laneid` becomes `%%laneid`. One letter before an operand, as in `%n1`, says how to print it. */
static void escape_registers(Draft *draft, const Token *literal)
{
    const char *text = text_replace(text_replace(literal->text, "\\\r\n", ""), "\\\n", "");
    char *escaped = arena_alloc(&driver_arena, 2 * strlen(text) + 1);
    char *end = escaped;
    for (const char *at = text; *at; at++) {
        *end++ = *at;
        if (text_starts(at, "%%"))
            *end++ = *++at;
        else if (*at == '%' && (isalpha((unsigned char)at[1]) || at[1] == '_') && !strchr("[0123456789", at[2]))
            *end++ = '%';
    }
    if (!text_equal(escaped, text)) {
        draft_erase(draft, literal);
        draft_insert(draft, literal, escaped);
    }
}

static void escape_template(Site inside)
{
    if (!syntax_find(inside.token, ":|::"))
        return;
    for (const Token *token = inside.token; !token_is(token, ":|::"); token = token->next)
        if (token->kind == TOKEN_LITERAL)
            escape_registers(inside.draft, token);
}

/* `"r"(a) "r"(b)` gets its comma, and so does the rest of the list. */
static void separate_operands(Site place)
{
    const Token *operand = token_is(place.token->previous, ")") ? place.token : NULL;
    while (operand && operand->kind == TOKEN_LITERAL && token_is(operand->next, "(") && token_closing(operand->next)) {
        if (token_is(operand->previous, ")"))
            draft_insert(place.draft, operand, ",");
        operand = token_closing(operand->next)->next;
        operand = token_is(operand, ",") ? operand->next : operand;
    }
}

/* Declarations */

/* `typedef struct { ... } S` becomes `typedef struct S { ... } S`, which has the same name for the linker. */
static void name_struct(Site name)
{
    const Token *body = token_is(name.token->previous, "}") ? token_opening(name.token->previous) : NULL;
    if (body)
        draft_insert(name.draft, body, name.token->text);
}

static void give_main_a_type(Site function)
{
    if (token_is(function.token, "main"))
        draft_insert(function.draft, function.token, "int");
}

const Repair repairs[] = {
    {"expected", .at_complaint = repair_launches},
    {"expected", "expanded from macro", .at_note = repair_launches},

    {"__host__ function * cannot overload __global__ function", .at_complaint = mark_kernel},
    {"__host__ __device__ function * cannot overload __host__ function", "previous declaration",
     .at_both = share_both_spaces},
    {"__host__ __device__ function * cannot overload __device__ function", "previous declaration",
     .at_both = share_both_spaces},
    {"__host__ function * cannot overload __host__ __device__ function", "previous declaration",
     .at_both = share_both_spaces},
    {"__device__ function * cannot overload __host__ __device__ function", "previous declaration",
     .at_both = share_both_spaces},
    {"out-of-line definition of * does not match", "member declaration nearly matches", .at_both = share_device},
    {"new declaration is __host__ function, old declaration is __device__", "previous declaration",
     .at_both = follow_prototype},
    {"no matching", "not viable: call to __*__ function from", .at_note = open_to_both},
    {"reference to __*__ function", "declared here", .at_note = open_to_both},
    {"no matching", "not viable: call to __host__ function from", .at_both = follow_definition},
    {"reference to __host__ function", "declared here", .at_both = follow_definition},
    {"reference to __host__ function '~", "declared here", .at_both = follow_destructor},
    {"", "target attributes do not match", .at_both = follow_template},

    {"initialization", .at_complaint = skip_shared_constructors},
    {"__shared__ variable * cannot be 'extern'", .at_complaint = define_shared},
    {"are not allowed on non-static local variables", .at_complaint = ignore_space},

    {"cannot jump from switch statement", "jump bypasses variable initialization", .at_note = assign_instead},
    {"cast from pointer to smaller type", .at_complaint = narrow_pointer},
    {"ordered comparison between pointer and zero", .at_complaint = compare_with_null},
    {"loop to follow '#pragma *unroll", .at_complaint = ignore_unroll_before},
    {"directives '#pragma *unroll", .at_complaint = ignore_unroll},
    {"invalid value * must be positive", .at_complaint = ignore_unroll},
    {"variable-sized object may not be initialized", .at_complaint = clear_array},

    {"invalid % escape in inline assembly", .at_complaint = escape_template},
    {"invalid % escape in inline assembly", "expanded from macro", .at_note = escape_template},
    {"expected ')'", .at_complaint = separate_operands},
    {"expected ')'", "expanded from macro", .at_note = separate_operands},

    {"anonymous non-C-compatible type", "for linkage purposes", .at_note = name_struct},
    {"a type specifier is required", .at_complaint = give_main_a_type},
};
const size_t repair_count = COUNT_OF(repairs);
