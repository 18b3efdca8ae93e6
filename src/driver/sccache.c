#include "driver/sccache.h"

#include "driver/os.h"
#include "driver/report.h"
#include "driver/toolkit.h"
#include "driver/transcript.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const char plain_compiler[] = "nvvm/bin/warpcc-cached";
static const char wrapper[] = "--word=";
static const char *const passed_on[] = {"PATH", "WARPCC_TARGET", "WARPCC_NVCC"};

/* The dry run is: -x LANGUAGE -o OBJECT WORD... SOURCE [--keep-dir FOLDER] --dryrun --keep */
bool sccache_answer_dry_run(Strings arguments)
{
    const char **first = arguments.items;
    const char **end = first + arguments.count;
    if (arguments.count < 8 || !text_equal(first[0], "-x") || !text_equal(first[2], "-o") ||
        !text_equal(end[-2], "--dryrun") || !text_equal(end[-1], "--keep"))
        return false;
    end -= text_equal(end[-4], "--keep-dir") ? 4 : 2;

    Step step = {0};
    ADD(&step.argv, toolkit_path(plain_compiler), "-D__NVCC__", "-x", "c++", "-c", end[-1], "-o", first[3],
        text_format("%s-x=%s", wrapper, first[1]));
    for (const char **word = first + 4; word < end; word++)
        ADD(&step.argv, text_format("%s%s", wrapper, *word));
    for (size_t i = 0; i < COUNT_OF(passed_on); i++)
        if (getenv(passed_on[i]))
            fprintf(stderr, "#$ %s=%s\n", passed_on[i], getenv(passed_on[i]));
    transcript_step(&step);
    return true;
}

Strings sccache_unwrap(const char *program, Strings arguments)
{
    if (!text_equal(path_name(program), path_name(plain_compiler)))
        return arguments;
    Strings words = {0};
    Strings phase = {0};
    FOR_EACH (word, arguments) {
        if (text_starts(word, wrapper))
            APPEND(&words, word + strlen(wrapper));
        else if (text_is_one_of(word, "-E|-o") || (word_at && text_equal(arguments.items[word_at - 1], "-o")))
            APPEND(&phase, word);
    }
    if (words.count) {
        strings_extend(&words, phase);
        return words;
    }
    /* sccache is asking what kind of compiler this is. */
    ADD(&words, toolkit_llvm_program("clang"));
    strings_extend(&words, arguments);
    os_become(words);
    report_fatal("cannot run '%s': %s", words.items[0], strerror(errno));
}
