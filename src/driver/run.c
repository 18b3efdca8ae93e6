#include "driver/run.h"

#include "driver/diagnostics.h"
#include "driver/dialect/dialect.h"
#include "driver/os.h"
#include "driver/report.h"
#include "driver/staging.h"
#include "driver/transcript.h"
#include "driver/user_files.h"
#include "support/map.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

typedef enum { JOB_WAITING, JOB_RUNNING, JOB_ENDED } JobState;

typedef struct Job Job;

struct Job {
    const Step *step;
    LIST(Job *) prerequisites;
    JobState state;
    ProcessId process;
    const char *messages; /* the file that catches what a pass says */
    Dialect dialect;
};

typedef struct {
    const Plan *plan;
    LIST(Job *) jobs;
    size_t running, limit;
    bool verbose, failed;
    /* Messages come in the plan's order, however the jobs end. */
    size_t reported;
    const char *last_source;
    Strings last_headlines;
} Runner;

static void add_jobs(Runner *runner, const Plan *plan)
{
    Map makers = {.arena = &driver_arena};
    Job *last_builtin = NULL;
    for (size_t i = 0; i < plan->steps.count; i++) {
        Job *job = ARENA_NEW(&driver_arena, Job);
        job->step = &plan->steps.items[i];
        FOR_EACH (word, job->step->argv)
            if (map_get(&makers, word))
                APPEND(&job->prerequisites, map_get(&makers, word));
        FOR_EACH (output, job->step->outputs)
            map_put(&makers, output, job);
        if (job->step->builtin) { /* They may share standard output. */
            if (last_builtin)
                APPEND(&job->prerequisites, last_builtin);
            last_builtin = job;
        }
        if (job->step->pass_over)
            job->messages = path_join(plan->scratch, text_format("%zu.messages", i));
        APPEND(&runner->jobs, job);
    }
}

static bool is_ready(const Job *job)
{
    if (job->state != JOB_WAITING)
        return false;
    FOR_EACH (prerequisite, job->prerequisites)
        if (prerequisite->state != JOB_ENDED)
            return false;
    return true;
}

static bool run_builtin(const Step *step, Strings argv)
{
    FILE *output = step->outputs.count ? fopen(argv.items[1], "wb") : stdout;
    if (output) {
        step->builtin(output, (Strings){argv.items + 2, argv.count - 2});
        bool has_failed = ferror(output);
        if ((output == stdout ? fflush(output) : fclose(output)) == 0 && !has_failed)
            return true;
    }
    if (errno != EPIPE) /* NOLINT(clang-analyzer-unix.Errno): a failed write has set it */
        report_error("cannot write '%s': %s", step->argv.items[1], strerror(errno));
    return false;
}

static void start(Runner *runner, Job *job)
{
    if (runner->verbose && job->state == JOB_WAITING)
        transcript_step(job->step);
    Strings argv = staging_argv(job->step);
    strings_extend(&argv, job->dialect.flags);
    job->state = JOB_ENDED;
    if (job->step->builtin) {
        runner->failed |= !run_builtin(job->step, argv);
    } else if (os_start(argv, job->messages, &job->process)) {
        job->state = JOB_RUNNING;
        runner->running++;
    } else {
        report_error("cannot run '%s': %s", argv.items[0], strerror(errno));
        runner->failed = true;
    }
}

static void start_ready_jobs(Runner *runner)
{
    for (size_t i = runner->reported; i < runner->jobs.count; i++)
        if (!runner->failed && runner->running < runner->limit && is_ready(runner->jobs.items[i]))
            start(runner, runner->jobs.items[i]);
}

static void show_messages(Runner *runner)
{
    for (; runner->reported < runner->jobs.count; runner->reported++) {
        const Job *job = runner->jobs.items[runner->reported];
        if (job->state == JOB_RUNNING || (job->state == JOB_WAITING && !runner->failed))
            return;
        const char *text = job->messages ? os_read_file(job->messages) : NULL;
        if (text) {
            bool is_second_pass = job->step->pass_over == runner->last_source;
            runner->last_headlines = diagnostics_show(text, is_second_pass ? runner->last_headlines : (Strings){0});
            runner->last_source = job->step->pass_over;
        }
    }
}

static void finish(Runner *runner, Job *job, ProcessEnd end)
{
    job->state = JOB_ENDED;
    runner->running--;
    const char *messages = job->messages && !end.crash ? os_read_file(job->messages) : NULL;
    if (messages && dialect_repair(&job->dialect, messages, job->messages)) {
        os_remove_tree(job->messages);
        start(runner, job);
        return;
    }
    bool had_failed = runner->failed;
    runner->failed |= end.status != 0;
    if (!end.status)
        staging_commit_step(runner->plan, job->step);
    else if (end.crash)
        report_error("'%s' crashed: %s", job->step->argv.items[0], end.crash);
    else if (messages && !end.is_interrupted && !strstr(messages, "error") && !had_failed)
        report_error("compiling '%s' failed, and the reason could not be written to '%s'\n"
                     "help: is that disk full? TMPDIR chooses the folder for temporary files",
                     job->step->pass_over, path_folder(runner->plan->scratch));
}

/* Returns false if the driver was interrupted instead. */
static bool wait_for_job(Runner *runner)
{
    ProcessEnd end = os_wait();
    FOR_EACH (job, runner->jobs)
        if (job->state == JOB_RUNNING && job->process == end.process)
            finish(runner, job, end);
    return end.process != 0;
}

static Runner the_runner;

/* A tool that ran on could leave a file in a folder that is being removed. */
static void stop_jobs(void)
{
    FOR_EACH (job, the_runner.jobs) {
        if (job->state == JOB_RUNNING)
            os_stop(job->process);
        job->state = JOB_ENDED;
    }
}

bool run_steps(const Plan *plan, bool verbose)
{
    FOR_EACH (input, plan->inputs)
        user_files_check(input);
    Runner *runner = &the_runner;
    *runner = (Runner){plan, .limit = os_core_count(), .verbose = verbose};
    add_jobs(runner, plan);

    os_hold_interrupts();
    staging_begin(plan);
    atexit(stop_jobs);
    /* After a failure the jobs that have started finish, so that the user sees the errors of both passes. */
    for (start_ready_jobs(runner); runner->running; start_ready_jobs(runner)) {
        if (!wait_for_job(runner)) {
            runner->failed = true;
            break;
        }
        show_messages(runner);
    }
    stop_jobs();
    if (!runner->failed)
        staging_commit(plan);
    staging_end();
    os_release_interrupts();
    return !runner->failed;
}
