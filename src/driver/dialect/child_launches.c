#include "driver/dialect/child_launches.h"

#include "driver/dialect/syntax.h"

const Token *child_launch_at(const Token *token)
{
    if (!syntax_starts_three(token, "<"))
        token = syntax_end_of_name(token)->next;
    return syntax_starts_three(token, "<") ? token : NULL;
}

/* `k<<<n, m>>>(x)` becomes `launch([&] { k<<<n, m>>>(x); })`. Its last bracket stays last, as a macro may end there. */
void child_launch_hide(Draft *draft, const Token *launch)
{
    const Token *end = launch;
    while (end && !(syntax_starts_three(end, ">") && token_is(end->next->next->next, "(")))
        end = syntax_find(end->next, ">");
    end = end ? token_closing(end->next->next->next) : NULL;
    if (!end || !launch->previous)
        return;
    draft_insert(draft, syntax_start_of_operand(launch->previous), "__warpcc_launch_kernel([&](__warpcc_aside) {");
    draft_insert(draft, end, "); }");
}

void child_launch_hide_name(Site name)
{
    const Token *first = syntax_qualified_name(name.token);
    const Token *last = syntax_end_of_name(name.token);
    const char *opening = "__warpcc_name_kernel([](__warpcc_aside) { return";
    const char *closing = text_format("%s; })", last->text);
    draft_erase(name.draft, last);
    if (first != last)
        draft_insert(name.draft, first, opening);
    draft_insert(name.draft, last, first == last ? text_format("%s %s", opening, closing) : closing);
}
