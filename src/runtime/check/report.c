#include "runtime/check/report.h"

#include "runtime/check/sarif.h"
#include "runtime/os/lock.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const RuleFacts rules[RULE_COUNT] = {
    [RULE_OUT_OF_BOUNDS] = {"out-of-bounds", "An access lies outside its variable or allocation"},
    [RULE_USE_AFTER_FREE] = {"use-after-free", "Memory is used after it was freed"},
    [RULE_MISALIGNED] = {"misaligned", "An address is not aligned for its type"},
    [RULE_BAD_COPY] = {"bad-copy", "A copy or fill does not fit the memory that it is given"},
    [RULE_BAD_FREE] = {"bad-free", "A pointer is freed that is not a live allocation of that kind"},
    [RULE_UNINITIALISED] = {"uninitialised", "A value that nothing has written is used"},
    [RULE_RACE] = {"data-race", "Nothing orders two accesses, and one of them writes"},
    [RULE_BARRIER] = {"divergent-barrier", "The threads of a block do not reach the same barrier"},
    [RULE_WARP_MASK] = {"warp-mask", "The mask of a warp operation does not name the lanes that take part"},
    [RULE_DEADLOCK] = {"deadlock", "The threads of a block can never go on"},
    [RULE_HOST_POINTER] = {"host-pointer", "A kernel uses an address that a GPU cannot reach"},
    [RULE_DEVICE_POINTER] = {"device-pointer", "Host code touches device memory"},
    [RULE_UNSYNCHRONISED] = {"unsynchronised", "Host code touches memory that a stream may still be using"},
    [RULE_LEAK] = {"leak", "An allocation is never freed", true},
    [RULE_FRAGILE_RACE] = {"fragile-race", "Two accesses race in a way that today's GPUs forgive", true},
    [RULE_UNWRITTEN_RESULT] = {"unwritten-result", "A copy to the host includes memory that nothing has written", true},
};

/* Beyond so many causes, of which a race takes three, no more are reported. */
enum { MAX_CAUSES = 4096, CAUSE_SLOTS = 2 * MAX_CAUSES, LINE_BYTES = 1024 };

static Lock lock;
static _Atomic uint64_t causes[CAUSE_SLOTS];
static unsigned cause_count, errors;
static _Atomic(Report *) waiting;
static Report *delivered, **delivered_end = &delivered;

void check_out_of_memory(void)
{
    fputs("warpcc: error: out of memory for --check, which needs eight bytes for each byte that kernels use\n", stderr);
    _Exit(EXIT_FAILURE);
}

void *check_allocate(size_t size)
{
    void *memory = calloc(1, size ? size : 1);
    if (!memory)
        check_out_of_memory();
    return memory;
}

void check_nap(void)
{
    static _Atomic uint32_t never;
    os_sleep_on(&never, 0, 100 * MICROSECONDS);
}

Text text_of(const char *format, ...)
{
    Text text;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text.text, sizeof text.text, format, arguments);
    va_end(arguments);
    return text;
}

/* Causes */

static uint64_t code_of(Cause cause)
{
    uint64_t keys = cause.key + cause.other_key;
    return ((keys ^ keys >> 32) * RULE_COUNT + cause.rule) * 2 + 1;
}

static _Atomic uint64_t *slot_of(Cause cause)
{
    uint64_t code = code_of(cause);
    size_t slot = code / 2 % CAUSE_SLOTS;
    while (causes[slot] && causes[slot] != code)
        slot = (slot + 1) % CAUSE_SLOTS;
    return &causes[slot];
}

bool report_is_known(Cause cause) { return *slot_of(cause) || cause_count == MAX_CAUSES; }

static bool add_cause(Cause cause)
{
    if (report_is_known(cause))
        return false;
    *slot_of(cause) = code_of(cause);
    cause_count++;
    return true;
}

Report *report_begin_cause(Cause cause)
{
    if (report_is_known(cause))
        return NULL;
    lock_acquire(&lock);
    bool is_new = add_cause(cause);
    lock_release(&lock);
    if (!is_new)
        return NULL;
    Report *report = check_allocate(sizeof *report);
    report->rule = cause.rule;
    return report;
}

static Cause racing_line(const Site *site) { return (Cause){RULE_UNINITIALISED, site->line_key, 1}; }

void report_racing_line(const Site *site)
{
    if (report_is_known(racing_line(site)))
        return;
    lock_acquire(&lock);
    add_cause(racing_line(site));
    lock_release(&lock);
}

/* Printing */

static bool read_line(const Site *site, char *line)
{
    char path[2 * LINE_BYTES];
    snprintf(path, sizeof path, "%s/%s", site->folder, site->file);
    FILE *file = *site->folder ? fopen(path, "rb") : NULL;
    if (!file && !(file = fopen(site->file, "rb")))
        return false;
    uint32_t number = 1;
    for (int c; number < site->facts.line && (c = getc(file)) != EOF;)
        number += c == '\n';
    bool found = number == site->facts.line && fgets(line, LINE_BYTES, file);
    fclose(file);
    if (found)
        line[strcspn(line, "\r\n")] = '\0';
    return found;
}

/* The length of a name with its subscripts or arguments. */
static size_t expression_length(const char *start)
{
    const char *at = start;
    for (int depth = 0;
         *at && (depth || isalnum((unsigned char)*at) || *at == '_' || (at > start && strchr("[(", *at))); at++)
        depth += (*at == '[' || *at == '(') - (*at == ']' || *at == ')');
    return (size_t)(at - start);
}

static void print_excerpt(const Site *site)
{
    char line[LINE_BYTES], marks[LINE_BYTES + 1];
    size_t start = site->facts.column - (size_t)1, length = 0;
    if (!read_line(site, line))
        return;
    fprintf(stderr, "%5u | %s\n", site->facts.line, line);
    if (start >= strlen(line))
        return;
    for (size_t i = 0; i < start; i++)
        if ((line[i] & 0xc0) != 0x80) /* a character of UTF-8 takes one place */
            marks[length++] = line[i] == '\t' ? '\t' : ' ';
    marks[length++] = '^';
    for (size_t i = expression_length(line + start); i > 1; i--)
        marks[length++] = '~';
    fprintf(stderr, "      | %.*s\n", (int)length, marks);
}

static void print_remark(const Remark *remark, const char *label, const char *without_place)
{
    const Site *site = remark->site;
    if (site && site->file)
        fprintf(stderr, "%s:%u:%u: %s: %s\n", site->file, site->facts.line, site->facts.column ? site->facts.column : 1,
                label, remark->text.text);
    else
        fprintf(stderr, "%s%s: %s\n", without_place, label, remark->text.text);
}

static void deliver(Report *report)
{
    bool is_warning = rules[report->rule].is_warning;
    const Site *place = report->remarks[0].site;
    errors += !is_warning;
    for (unsigned i = 0; i < report->remark_count && !report->is_printed; i++) {
        const Remark *remark = &report->remarks[i];
        if (i == 0)
            print_remark(remark, is_warning ? "warning" : "error", "warpcc: ");
        else
            print_remark(remark, i + 1 < report->remark_count ? "note" : "help", "");
        if (remark->site && remark->site->file && (i == 0 || remark->site->line_key != place->line_key))
            print_excerpt(remark->site);
    }
    report->next = NULL;
    *delivered_end = report;
    delivered_end = &report->next;
    sarif_write(delivered);
}

/* Writing */

__attribute__((format(printf, 3, 0))) static void add_remark(Report *report, const Site *site, const char *format,
                                                             va_list arguments)
{
    Remark *remark = &report->remarks[report->remark_count++];
    remark->site = site;
    vsnprintf(remark->text.text, sizeof remark->text.text, format, arguments);
}

void report_say(Report *report, const Site *site, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_remark(report, site, format, arguments);
    va_end(arguments);
}

void report_end(Report *report, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_remark(report, NULL, format, arguments);
    va_end(arguments);
    lock_acquire(&lock);
    if (report->rule == RULE_UNINITIALISED) {
        report->next = waiting;
        waiting = report;
    } else {
        deliver(report);
    }
    lock_release(&lock);
}

static void deliver_oldest_first(Report *report)
{
    if (!report)
        return;
    deliver_oldest_first(report->next);
    if (*slot_of(racing_line(report->remarks[0].site)))
        free(report);
    else
        deliver(report);
}

void report_flush(void)
{
    if (!waiting)
        return;
    lock_acquire(&lock);
    deliver_oldest_first(atomic_exchange(&waiting, NULL));
    lock_release(&lock);
}

void report_start(void) { sarif_write(NULL); }

bool report_finish(void)
{
    report_flush();
    if (errors)
        fprintf(stderr, "warpcc: --check found %u error%s\n", errors, errors == 1 ? "" : "s");
    return errors;
}
