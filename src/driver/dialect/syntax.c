#include "driver/dialect/syntax.h"

static const char attribute_words[] = "__align__|__attribute__|__declspec|alignas|decltype|typeof|__typeof__";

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
        if (!scope || scope->kind != TOKEN_NAME)
            return name->previous;
        name = scope;
    }
    return name;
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
        if (token_is(token, "=|}") ||
            (token_is(token, ")") && !token_is(token_opening(token)->previous, attribute_words)))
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
