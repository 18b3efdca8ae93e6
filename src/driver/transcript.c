#include "driver/transcript.h"

#include "driver/architecture.h"
#include "driver/os.h"
#include "driver/targets.h"
#include "driver/toolkit.h"

/* CMake finds the link among the steps by the exact text of LIBRARIES, and the default architecture by "-arch". */
void transcript_settings(const Request *request)
{
    const char *libraries = targets_libraries(targets_choose(request));
    /* CMake's ABI probe reads library folders from GCC's link line, and cuts them at spaces. It takes this form too. */
    if (strings_contain(request->host_flags, "-v"))
        fprintf(stderr, "LPATH=%s\n", libraries);
    if (!request->verbose && !request->dry_run)
        return;
    fprintf(stderr, "#$ TOP=%s\n", toolkit_root());
    fprintf(stderr, "#$ NVVMIR_LIBRARY_DIR=%s\n", toolkit_path("nvvm/libdevice"));
    fprintf(stderr, "#$ ARCHITECTURE=-arch compute_%d\n", architecture_choose(request).built);
    fprintf(stderr, "#$ INCLUDES=%s\n", os_quote(text_format("-I%s", toolkit_path("include"))));
    fprintf(stderr, "#$ LIBRARIES=%s\n", os_quote(text_format("-L%s", libraries)));
}

static void print_command(const char *prefix, Strings argv)
{
    Strings quoted = {0};
    FOR_EACH (word, argv)
        APPEND(&quoted, os_quote(word));
    fprintf(stderr, "#$ %s%s\n", prefix, strings_join(quoted, " "));
}

void transcript_step(const Step *step) { print_command(step->builtin ? "-- " : "", step->argv); }

void transcript_program(const Plan *plan)
{
    if (plan->program.count)
        print_command("", plan->program);
}
