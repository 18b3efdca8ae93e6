#include "driver/manual.h"

#include "driver/init/project.h"
#include "driver/options.h"
#include "driver/queries.h"

#include <stdio.h>
#include <string.h>

/* The man page */

static const char *for_roff(const char *text)
{
    text = text_replace(text_replace(text, "\\", "\\e"), "-", "\\-");
    text = text_replace(text, "|", "|\\:"); /* a line may break there */
    return text_format("%s%s", strchr(".'", *text) ? "\\&" : "", text);
}

static void print_entry(const char *term, const char *meaning)
{
    if (meaning)
        printf(".TP\n\\fB%s\\fR\n%s\n", for_roff(term), for_roff(meaning));
    else
        printf("\\fB%s\\fR\n.br\n", for_roff(term));
}

void manual_print_page(void)
{
    printf(".TH WARPCC 1 \"\" \"warpcc %s\"\n.ad l\n.nh\n"
           ".SH NAME\nwarpcc \\- build CUDA programs that run on the CPU\n"
           ".SH SYNOPSIS\n\\fBwarpcc\\fR [\\fIOPTION\\fR]... \\fIFILE\\fR...\n"
           ".SH DESCRIPTION\n%s\n.SH COMMANDS\n",
           WARPCC_VERSION, for_roff(query_summary));
    for (const Subcommand *command = subcommands; command->name; command++)
        print_entry(command->usage, command->help);
    puts(".SH OPTIONS");
    for (const OptionGroup *group = option_groups; group < option_groups + option_group_count; group++) {
        printf(".SS %s\n", for_roff(group->title));
        for (const Option *option = group->options; option < group->options + group->count; option++)
            print_entry(query_usage(option), option->help);
    }
    puts(".SH SEE ALSO\nThe pages in \\fIshare/doc/warpcc\\fR, under the same prefix as this one.");
}

/* Completion */

static bool is_offered(const Option *option) { return !option->is_refused; }

/* "a b", or NULL if the value is not one of a few. */
static const char *choices_of(const Option *option)
{
    return option->value && strchr(option->value, '|') ? text_replace(option->value, "|", " ") : NULL;
}

static Strings names_of(const Option *option)
{
    Strings names = {0};
    ADD(&names, option->short_name, option->name);
    return names;
}

static const char *subcommand_names(void)
{
    Strings names = {0};
    for (const Subcommand *command = subcommands; command->name; command++)
        ADD(&names, command->name);
    return strings_join(names, " ");
}

static const char *project_kind_names(void)
{
    Strings names = {0};
    for (size_t i = 0; i < project_kind_count; i++)
        ADD(&names, project_kinds[i].name);
    return text_format("%s %s", strings_join(names, " "), project_editor_only);
}

void manual_print_for_bash(void)
{
    puts("_warpcc() {\n"
         "    local word=${2#=} previous=$3 words= files=\n"
         "    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}\n"
         "    case $previous in");
    Strings all = {0};
    FOR_OPTIONS (option) {
        if (!is_offered(option))
            continue;
        strings_extend(&all, names_of(option));
        if (choices_of(option))
            printf("    %s) words=%s ;;\n", strings_join(names_of(option), "|"), text_quote(choices_of(option)));
        else if (text_equal(option->value, "DIR"))
            printf("    %s) files=-d ;;\n", strings_join(names_of(option), "|"));
    }
    printf("    init) words=%s ;;\n"
           "    *)\n"
           "        files=-f\n"
           "        ((COMP_CWORD == 1)) && words=%s\n"
           "        [[ $word == -* ]] && words=%s\n"
           "        ;;\n"
           "    esac\n"
           "    COMPREPLY=($(compgen -W \"$words\" -- \"$word\"))\n"
           "    [[ $files ]] && while IFS= read -r file; do COMPREPLY+=(\"$file\"); done < <(compgen $files -- "
           "\"$word\")\n"
           "    return 0\n"
           "}\n"
           "complete -o filenames -F _warpcc warpcc\n",
           text_quote(project_kind_names()), text_quote(subcommand_names()), text_quote(strings_join(all, " ")));
}

/* What follows an option's name in a specification for _arguments. */
static const char *zsh_details(const Option *option)
{
    const char *help = text_replace(text_replace(option->help ? option->help : "ignored", "[", "\\["), "]", "\\]");
    if (option->kind == ARG_NONE)
        return text_format("[%s]", help);
    if (choices_of(option))
        return text_format("=[%s]:value:(%s)", help, choices_of(option));
    return text_format("=[%s]:%s:%s", help, option->value,
                       text_equal(option->value, "DIR")             ? "_directories"
                       : text_is_one_of(option->value, "FILE|PATH") ? "_files"
                                                                    : " ");
}

void manual_print_for_zsh(void)
{
    printf("#compdef warpcc\n"
           "[[ $words[CURRENT-1] == init ]] && { compadd %s; return }\n"
           "(( CURRENT == 2 )) && compadd %s\n"
           "_arguments \\\n",
           project_kind_names(), subcommand_names());
    FOR_OPTIONS (option) {
        Strings names = is_offered(option) ? names_of(option) : (Strings){0};
        FOR_EACH (name, names)
            printf("    %s \\\n", text_quote(text_format("*%s%s", name, zsh_details(option))));
    }
    puts("    '*:file:_files'");
}
