/* report.h: findings on their way to stderr and to a SARIF file. Each cause is reported once. */
#ifndef WARPCC_RUNTIME_REPORT_H
#define WARPCC_RUNTIME_REPORT_H

#include "runtime/check/sites.h"

typedef enum {
    RULE_OUT_OF_BOUNDS,
    RULE_USE_AFTER_FREE,
    RULE_MISALIGNED,
    RULE_BAD_COPY,
    RULE_BAD_FREE,
    RULE_UNINITIALISED,
    RULE_RACE,
    RULE_BARRIER,
    RULE_WARP_MASK,
    RULE_DEADLOCK,
    RULE_HOST_POINTER,
    RULE_DEVICE_POINTER,
    RULE_UNSYNCHRONISED,
    RULE_LEAK,
    RULE_FRAGILE_RACE,
    RULE_UNWRITTEN_RESULT,
    RULE_COUNT,
} Rule;

typedef struct {
    const char *name, *summary;
    bool is_warning;
} RuleFacts;

extern const RuleFacts rules[RULE_COUNT];

enum { MAX_REMARKS = 6, TEXT_BYTES = 512 };

typedef struct {
    char text[TEXT_BYTES];
} Text;

/* The first is the headline, and the last the help. */
typedef struct {
    const Site *site; /* may be NULL */
    Text text;
} Remark;

typedef struct Report {
    Rule rule;
    Remark remarks[MAX_REMARKS];
    unsigned remark_count;
    bool is_printed; /* in other words, by the engine */
    struct Report *next;
} Report;

/* Most often a rule, the key of a line, and perhaps a variable. */
typedef struct {
    Rule rule;
    uint64_t key, other_key;
} Cause;

bool report_is_known(Cause cause);
/* NULL if the cause is known. */
Report *report_begin_cause(Cause cause);

static inline Report *report_begin(Rule rule, const Site *site)
{
    return report_begin_cause((Cause){rule, site->line_key});
}

__attribute__((format(printf, 3, 4))) void report_say(Report *report, const Site *site, const char *format, ...);
/* Adds the help, and delivers the report. One of uninitialised memory waits for report_flush, and is dropped if its
 * line has by then turned out to race: it read too early. */
__attribute__((format(printf, 2, 3))) void report_end(Report *report, const char *format, ...);
void report_racing_line(const Site *site);
void report_flush(void);

void report_start(void);
/* Returns whether there was an error. */
bool report_finish(void);

__attribute__((format(printf, 1, 2))) Text text_of(const char *format, ...);

/* The checker cannot go on without memory, and must not let the program pass. */
_Noreturn void check_out_of_memory(void);
/* A tenth of a millisecond. */
void check_nap(void);
/* Zeroed. */
void *check_allocate(size_t size);

#endif
