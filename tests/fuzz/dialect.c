/* The first part is a source. A second is what clang says about it. Without one, repairs are asked for at places
 * that the source itself chooses. */
#include "driver/dialect/dialect.h"
#include "driver/diagnostics.h"
#include "driver/dialect/repairs.h"
#include "driver_harness.h"

enum { COMPLAINTS = 6, MAX_RUNS = 12 };

/* Only a regular file is repaired. What is read from it is the first part. */
#define SOURCE "/proc/self/exe"

static const char *complain(const Token *at, const char *level, const char *message)
{
    return message ? text_format(SOURCE ":%u:%u: %s: %s", at->line, at->column, level, message) : NULL;
}

static const Token *pick(Tokens tokens, uint64_t *random)
{
    *random = *random * 6364136223846793005U + 1442695040888963407U;
    return tokens.items[(*random >> 33) % tokens.count];
}

static const char *invent_messages(Bytes source)
{
    Tokens tokens = lexer_read(source.data);
    uint64_t random = bytes_digest(source);
    Strings lines = {0};
    for (size_t i = 0; tokens.count && i < COMPLAINTS; i++) {
        const Token *token = pick(tokens, &random);
        const Repair *repair = &repairs[(random >> 16) % repair_count];
        ADD(&lines, complain(token, "error", repair->complaint));
        ADD(&lines, complain(pick(tokens, &random), "note", repair->note));
    }
    if (tokens.count) {
        const Token *name = pick(tokens, &random);
        ADD(&lines, complain(name, "error", text_format("reference to __global__ function '%s'", name->text)));
    }
    return strings_join(lines, "\n");
}

void fuzz_driver(Parts parts)
{
    const char *messages = parts.count > 1 ? parts.items[1].data : invent_messages(parts.items[0]);
    if (parts.count > 1)
        diagnostics_show(messages, diagnostics_show(messages, (Strings){0}));
    /* If clang goes on saying the same, the driver must give up. */
    Dialect dialect = {0};
    for (int runs = 0; dialect_repair(&dialect, messages, "copy"); runs++)
        assert(runs < MAX_RUNS);
}
