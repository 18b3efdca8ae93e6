#include "driver/dialect/syntax.h"

static const char attribute_words[] = "__align__|__attribute__|__declspec|alignas|decltype|typeof|__typeof__";
static const char statement_words[] = "if|constexpr|else|for|while|do|switch|return";

const Token *syntax_start(const Token *token)
{
    while (token->previous && !token_is(token->previous, ";|{|}|:|(")) {
        const Token *opening = token_opening(token->previous);
        if (!opening)
            break;
        token = opening;
    }
    return token;
}

const Token *syntax_find(const Token *token, const char *choices)
{
    while (token && !token_is(token, choices)) {
        token = token_is(token, ";|{|}|)|]") ? NULL : token_closing(token);
        token = token ? token->next : NULL;
    }
    return token;
}

const Token *syntax_specifier(const Token *token, const char *choices)
{
    return syntax_find(syntax_start(token), choices);
}

static int angle_nesting(const Token *token) { return token_is(token, "<") - token_is(token, ">"); }

/* The token before template arguments that end at `token`. Without arguments, `token` itself. */
static const Token *before_arguments(const Token *token)
{
    for (int depth = 0; token && (depth || token_is(token, ">"));) {
        depth += angle_nesting(token);
        token = token_opening(token);
        token = token ? token->previous : NULL;
    }
    return token;
}

const Token *syntax_qualified_name(const Token *name)
{
    while (token_is(name->previous, "::")) {
        const Token *scope = before_arguments(name->previous->previous);
        if (!scope || scope->kind != TOKEN_NAME || token_is(scope, statement_words))
            return name->previous;
        name = scope;
    }
    return name;
}

bool syntax_starts_three(const Token *token, const char *bracket)
{
    return token_is(token, bracket) && token_is(token->next, bracket) && token_is(token->next->next, bracket);
}

/* The `>` of the template arguments that follow `name`. Without arguments, `name` itself. */
static const Token *after_arguments(const Token *name)
{
    if (!token_is(name->next, "<") || syntax_starts_three(name->next, "<"))
        return name;
    const Token *token = name;
    for (int depth = 0; token && (depth || token == name); depth += angle_nesting(token))
        token = syntax_find(token->next, "<|>");
    return token ? token : name;
}

const Token *syntax_end_of_name(const Token *name)
{
    const Token *last = after_arguments(name);
    while (last->next && (token_is(last, "::|#") || token_is(last->next, "::|#")))
        last = after_arguments(last->next);
    return last;
}

/* Whether brackets after `token` would be a call or a subscript. */
static bool ends_operand(const Token *token)
{
    if (!token || (token->is_in_directive && token_is(token->previous, "define")))
        return false;
    if (token->kind == TOKEN_NAME)
        return !token_is(token, statement_words);
    const Token *opening = token_is(token, ")|]") ? token_opening(token) : NULL;
    return opening && (!opening->previous || opening->previous->kind != TOKEN_NAME || ends_operand(opening->previous));
}

/* The last token of what `first` is a member, an element or the result of. NULL if nothing. */
static const Token *operand_before(const Token *first)
{
    const Token *before = first->previous;
    if (token_is(first, "(|["))
        return ends_operand(before) ? before : NULL;
    if (token_is(before, ">") && token_is(before->previous, "-"))
        return before->previous->previous;
    if (token_is(before, "#") && token_is(before->previous, "#")) /* A macro pastes the name together. */
        return before->previous->previous;
    return token_is(before, ".") ? before->previous : NULL;
}

const Token *syntax_start_of_operand(const Token *last)
{
    const Token *first = last;
    for (const Token *part = last; (part = token_opening(before_arguments(part))); part = operand_before(first))
        first = syntax_qualified_name(part);
    return first;
}

Strings syntax_plain_variables(const Token *start)
{
    Strings names = {0};
    const char *name = NULL;
    int depth = 0;
    for (const Token *token = start; token && (token = token_closing(token)); token = token->next) {
        depth += angle_nesting(token);
        if (depth)
            continue;
        const Token *opening = token_is(token, ")") ? token_opening(token) : token;
        if (!opening || token_is(token, "=|}") || (opening != token && !token_is(opening->previous, attribute_words)))
            break;
        if (token->kind == TOKEN_NAME && !token_is(token, attribute_words))
            name = token->text;
        if (token_is(token, ",|;"))
            ADD(&names, name);
        if (token_is(token, ";"))
            return names;
    }
    return (Strings){0};
}
