#include "driver_harness.h"

#include "driver/command_line.h"
#include "driver/gpu/probe.h"
#include "driver/msvc.h"
#include "driver/os.h"
#include "driver/plan.h"
#include "driver/report.h"
#include "driver/toolkit.h"

#include <setjmp.h>

static jmp_buf ending;

/* These take the place of report.c, probe.c and what reaches outside the process. */

#define FORMAT_MESSAGE(format)                                                                                         \
    va_list arguments;                                                                                                 \
    va_start(arguments, format);                                                                                       \
    arena_vformat(&driver_arena, format, arguments);                                                                   \
    va_end(arguments)

void report_error(const char *format, ...) { FORMAT_MESSAGE(format); }
void report_warning(const char *format, ...) { FORMAT_MESSAGE(format); }

void report_fatal(const char *format, ...)
{
    FORMAT_MESSAGE(format);
    longjmp(ending, 1); // NOLINT(cert-err52-cpp,modernize-avoid-setjmp-longjmp): the driver's memory is one arena
}

Answer probe_words(const char *const *words, size_t count) { return (Answer){true, words[count - 1]}; }
void probe_end(void) {}

bool __wrap_os_succeeds(Strings argv);
bool __wrap_os_file_contains(const char *path, const char *bytes);
bool __wrap_os_make_link(const char *path, const char *target);
bool __wrap_bytes_write_file(const char *path, Bytes bytes);

bool __wrap_os_succeeds(Strings argv) { return argv.count % 2; }
bool __wrap_os_file_contains(const char *path, const char *bytes) { return *path == *bytes; }
bool __wrap_os_make_link(const char *path, const char *target) { return path && target; }
bool __wrap_bytes_write_file(const char *path, Bytes bytes) { return path && bytes.data; }

void fuzz(Arena *arena, Bytes input)
{
    Parts parts = fuzz_parts(arena, input);
    fuzz_serve_files(parts);
    toolkit_set_root("/toolkit");
    if (!setjmp(ending)) // NOLINT(cert-err52-cpp,modernize-avoid-setjmp-longjmp)
        fuzz_driver(parts);
    arena_free(&driver_arena);
}

void fuzz_plan(Strings arguments)
{
    Request request = command_line_parse(arguments);
    if (request.complaint || request.query)
        return;
    request.dry_run = true;
    msvc_translate(&request);
    Plan plan = plan_build(&request);
    FOR_EACH (step, plan.steps) {
        assert(step.argv.count);
        FOR_EACH (word, step.argv)
            assert(*os_quote(word));
    }
    FOR_EACH (product, plan.products)
        for (size_t i = 0; i < product_at; i++)
            assert(!text_equal(plan.products.items[i].path, product.path));
}
