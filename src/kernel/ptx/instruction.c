#include "kernel/ptx/instruction.h"

#include "kernel/ptx/operands.h"

#include <string.h>

enum { MAX_MODIFIERS = 16 };

const Form *const form_tables[] = {integer_forms, floating_forms, comparison_forms, conversion_forms, memory_forms,
                                   thread_forms,  video_forms,    matrix_forms,     call_forms,       texture_forms};
const size_t form_table_count = COUNT_OF(form_tables);

void instruction_fail(Instruction *in, const char *format, ...)
{
    if (in->error)
        return;
    va_list arguments;
    va_start(arguments, format);
    const char *reason = arena_vformat(in->arena, format, arguments);
    va_end(arguments);
    in->error = arena_format(in->arena, "PTX instruction '%s' %s", parser_spell(in->arena, in->statement), reason);
}

bool word_is_among(const char *word, const char *alternatives)
{
    for (const char *at = alternatives;; at++) {
        size_t length = strcspn(at, "| ");
        if (strncmp(at, word, length) == 0 && !word[length])
            return true;
        at += length;
        if (*at != '|')
            return false;
    }
}

bool instruction_is(const Instruction *in, const char *opcodes) { return word_is_among(in->statement->name, opcodes); }

const char *instruction_modifier(const Instruction *in, const char *alternatives)
{
    FOR_EACH (modifier, in->statement->modifiers)
        if (word_is_among(modifier, alternatives))
            return modifier;
    return NULL;
}

/* Choosing a form */

/* Returns the suffix, or NULL if the modifiers do not fit. */
static const char *match_modifiers(const Instruction *in, const Form *form)
{
    WordList modifiers = in->statement->modifiers;
    if (modifiers.count > MAX_MODIFIERS)
        return NULL;
    bool is_taken[MAX_MODIFIERS] = {0};
    size_t taken = 0;
    size_t next_type = 0; /* types keep their order */
    const char *suffix = "";
    for (const char *group = form->modifiers; *group; group += strcspn(group, " "), group += *group == ' ') {
        bool is_optional = *group == '?' || *group == '~';
        size_t i = 0;
        while (i < modifiers.count && (is_taken[i] || !word_is_among(modifiers.items[i], group + is_optional)))
            i++;
        if (i == modifiers.count && is_optional)
            continue;
        if (i == modifiers.count || (type_named(modifiers.items[i]) && i < next_type))
            return NULL;
        next_type = type_named(modifiers.items[i]) ? i : next_type;
        is_taken[i] = true;
        taken++;
        if (*group != '~')
            suffix = arena_format(in->arena, "%s_%s", suffix, modifiers.items[i]);
    }
    return taken == modifiers.count ? suffix : NULL;
}

static bool takes_operands(const Form *form, size_t count)
{
    size_t has_destination = strchr(form->operands, '=') != NULL;
    size_t least = strcspn(form->operands, "?") - has_destination;
    size_t most = strlen(form->operands) - has_destination - (strchr(form->operands, '?') != NULL);
    return count >= least && count <= most;
}

static void choose_form(Instruction *in)
{
    size_t count = in->statement->operands.count;
    bool is_known = false;
    for (size_t i = 0; i < form_table_count; i++) {
        for (const Form *form = form_tables[i]; form->opcodes; form++) {
            in->suffix = instruction_is(in, form->opcodes) ? match_modifiers(in, form) : NULL;
            is_known |= in->suffix != NULL;
            if (in->suffix && takes_operands(form, count)) {
                in->form = form;
                return;
            }
        }
    }
    if (is_known)
        instruction_fail(in, "cannot take %zu operand%s", count, count == 1 ? "" : "s");
    else
        instruction_fail(in, "is not supported");
}

/* Running it */

static Type type_for_letter(const Instruction *in, char letter)
{
    switch (letter) {
    case 'T': return type_in_ir(in->ir, in->types[0]);
    case 'U': return type_in_ir(in->ir, in->types[1]);
    case 'W': return ir_integer_type(in->ir, 2 * in->types[0]->bits);
    case 'i': return in->ir->i32;
    case 'l': return in->ir->i64;
    case 'p': return in->ir->i1;
    default: return in->ir->none;
    }
}

static bool has_destination(const Form *form) { return form->operands[0] && form->operands[1] == '='; }

static void read_sources(Instruction *in)
{
    size_t first = has_destination(in->form);
    const char *letter = in->form->operands + 2 * first;
    for (size_t i = first; i < in->statement->operands.count; i++, letter++) {
        const Operand *source = instruction_operand(in, i);
        letter += *letter == '?';
        in->sources[in->source_count++] = *letter == '*'   ? NULL
                                          : *letter == 'a' ? operand_address(in, source, operand_is_shared(in))
                                                           : operand_read(in, source, type_for_letter(in, *letter));
    }
}

static void write_result(Instruction *in, Value result)
{
    const Operand *destination = instruction_operand(in, 0);
    if (destination->kind == OPERAND_PAIR && in->predicate) {
        operand_write(in, &destination->parts.items[1], in->predicate, false);
        destination = &destination->parts.items[0];
    }
    operand_write(in, destination, result, in->type && type_is_signed(in->type));
}

static void run_form(Instruction *in)
{
    unsigned type_count = 0;
    FOR_EACH (modifier, in->statement->modifiers)
        if (type_named(modifier))
            in->types[type_count++] = type_named(modifier);
    in->type = in->types[0];
    read_sources(in);
    Value result = in->form->emit(in);
    if (has_destination(in->form))
        write_result(in, result);
}

const char *instruction_translate(Instruction *in)
{
    choose_form(in);
    if (in->form && in->statement->guard) {
        IrIf guarded = ir_if(in->ir, operand_read(in, in->statement->guard, in->ir->i1));
        run_form(in);
        ir_end_if(in->ir, &guarded);
    } else if (in->form) {
        run_form(in);
    }
    return in->error;
}

Value emit_call(Instruction *in)
{
    const char *name = in->form->name;
    if (strchr(name, '*'))
        name = arena_format(in->arena, "%.*s%s", (int)strcspn(name, "*"), name, in->suffix);
    Type result = has_destination(in->form) ? type_for_letter(in, in->form->operands[0]) : in->ir->none;
    unsigned count = 0;
    while (in->sources[count])
        count++;
    return ir_call_named(in->ir, name, result, in->sources, count);
}

Value emit_nothing(Instruction *in)
{
    (void)in;
    return NULL;
}

Value instruction_each_element(Instruction *in, Emit *emit)
{
    if (!in->type->element)
        return emit(in);
    Value halves[2];
    for (unsigned half = 0; half < 2; half++) {
        Instruction part = *in;
        part.type = type_element(in->type);
        for (unsigned i = 0; i < in->source_count; i++)
            part.sources[i] = bits_field(in->ir, in->sources[i], half, type_in_ir(in->ir, part.type));
        halves[half] = emit(&part);
    }
    return bits_join(in->ir, halves, 2);
}
