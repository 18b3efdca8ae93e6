/* Changes to bytes seldom make a new instruction that is valid. So some mutations insert one, made from a row of the
 * tables of forms, with any operands at all. */
#include "harness.h"
#include "kernel/ptx/instruction.h"

#include <stdlib.h>
#include <string.h>

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed);

/* The seeds declare most of these names. */
static const char operands[] = "a|b|r|f|x|w|d|i|h|p|q|!p|-a|a+1|%0|%1|%3|%11|%tid.x|%clock64|0|1|-1|7|32|64|0xffff|"
                               "0f3F800000|1.5|_|[x]|[a+4]|[to]|[8]|[x,{a}]|[x,{a,b}]|[x,{a,b,c,r}]|{a}|{a,b}|{x,y}|"
                               "{i,j}|{a,b,c,r}|{i,_,j,k}|{a,b,c,r,a,b,c,r}|{}|a.b0|a.h1|a.b3210|a.h10|v|v.y|to|k|L";

typedef struct {
    Arena arena;
    unsigned seed;
    const char *text;
} Writer;

static size_t below(Writer *w, size_t count) { return (size_t)rand_r(&w->seed) % count; }

/* The alternatives end at a space. */
static void write_one_of(Writer *w, const char *before, const char *alternatives)
{
    const char *chosen = alternatives;
    size_t count = 1;
    for (const char *at = alternatives; *at && *at != ' '; at++)
        if (*at == '|' && below(w, ++count) == 0)
            chosen = at + 1;
    w->text = arena_format(&w->arena, "%s%s%.*s", w->text, before, (int)strcspn(chosen, "| "), chosen);
}

static void write_instruction(Writer *w)
{
    const Form *table = form_tables[below(w, form_table_count)];
    size_t count = 1;
    while (table[count].opcodes)
        count++;
    const Form *form = &table[below(w, count)];
    write_one_of(w, below(w, 8) ? " " : " @p ", form->opcodes);
    for (const char *group = form->modifiers; *group; group += strcspn(group, " "), group += *group == ' ') {
        bool is_optional = *group == '?' || *group == '~';
        if (!is_optional || below(w, 2))
            write_one_of(w, ".", group + is_optional);
    }
    for (const char *letter = form->operands; *letter && (*letter != '?' || below(w, 2)); letter++) {
        if (*letter != '=' && *letter != '?')
            write_one_of(w, letter == form->operands + (*form->operands == '?') ? " " : ", ", operands);
        else if (*letter == '=' && !below(w, 8))
            write_one_of(w, "|", "p|a|_");
    }
    write_one_of(w, "", ";");
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed)
{
    Writer w = {.seed = seed, .text = ""};
    size_t start = size ? below(&w, size) : 0;
    uint8_t *place = memchr(data + start, ';', size - start);
    if (place && below(&w, 3) == 0)
        write_instruction(&w);
    size_t length = strlen(w.text);
    bool inserts = place && length && size + length <= most;
    if (inserts) {
        place++;
        memmove(place + length, place, (size_t)(data + size - place));
        memcpy(place, w.text, length);
    }
    arena_free(&w.arena);
    return inserts ? size + length : LLVMFuzzerMutate(data, size, most);
}
