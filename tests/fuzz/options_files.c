/* The parts are options files, which may name each other. */
#include "driver/words.h"
#include "driver_harness.h"

void fuzz_driver(Parts parts)
{
    /* A quoted word comes back whole. */
    const char *text = parts.items[0].data;
    Strings words = words_of_file(text_format(" %s", text_quote(text)));
    assert(!*text || (words.count == 1 && text_equal(words.items[0], text)));

    Strings arguments = {0};
    ADD(&arguments, "-optf", "0");
    fuzz_plan(arguments);
}
