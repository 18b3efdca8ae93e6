/* main.c: the driver. A command line becomes a Request, that becomes a Plan, and the plan is run. */
#include "driver/command_line.h"
#include "driver/doctor/doctor.h"
#include "driver/gpu/handover.h"
#include "driver/gpu/target.h"
#include "driver/init/init.h"
#include "driver/msvc.h"
#include "driver/os.h"
#include "driver/plan.h"
#include "driver/queries.h"
#include "driver/report.h"
#include "driver/run.h"
#include "driver/sccache.h"
#include "driver/targets.h"
#include "driver/toolkit.h"
#include "driver/transcript.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static int answer(void (*query)(void))
{
    query();
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int show(const Plan *plan)
{
    FOR_EACH (step, plan->steps)
        transcript_step(&step);
    transcript_program(plan);
    return EXIT_SUCCESS;
}

static int clean(const Plan *plan)
{
    FOR_EACH (product, plan->products)
        if (os_file_kind(product.path) == FILE_REGULAR && remove(product.path) != 0)
            report_fatal("cannot remove '%s': %s", product.path, strerror(errno));
    return EXIT_SUCCESS;
}

static int build(const Plan *plan, bool verbose)
{
    toolkit_clean_environment();
    if (plan->steps.count && !run_steps(plan, verbose))
        return EXIT_FAILURE;
    if (!plan->program.count)
        return EXIT_SUCCESS;
    if (verbose)
        transcript_program(plan);
    os_become(plan->program);
    report_fatal("cannot run '%s': %s", plan->program.items[0], strerror(errno));
}

int main(int argc, char **argv)
{
    Strings arguments = sccache_unwrap(argv[0], (Strings){(const char **)argv + 1, (size_t)argc - 1});
    bool is_doctor = text_equal(argv[1], "doctor");
    if (is_doctor || text_equal(argv[1], "init"))
        return (is_doctor ? doctor_main : init_main)((Strings){arguments.items + 1, arguments.count - 1});
    if (sccache_answer_dry_run(arguments))
        return EXIT_SUCCESS;

    Request request = command_line_parse(arguments);
    if (request.operands.count == 1 && text_equal(argv[1], "env"))
        request.query = query_environment;
    bool is_for_gpu = target_is_gpu(&request);
    if (is_for_gpu && targets_native()->system->is_windows)
        report_fatal("building for a GPU is not supported on Windows\nhelp: call NVIDIA's nvcc.exe instead");
    if (is_for_gpu)
        handover(&request);
    else
        target_remember(&request, NULL);
    if (request.complaint)
        report_fatal("%s", request.complaint);
    if (request.query)
        return answer(request.query);
    /* Before planning, as CMake asks for these with a command that cannot be planned. */
    transcript_settings(&request);

    msvc_translate(&request);
    Plan plan = plan_build(&request);
    if (request.dry_run)
        return show(&plan);
    return request.cleans ? clean(&plan) : build(&plan, request.verbose);
}
