#include "contest.h"

#include "../worker/worker.h"
#include "process.h"
#include "support/list.h"

#include <err.h>
#include <glob.h>
#include <math.h>
#include <stdlib.h>

const char *const runtime_names[RUNTIME_COUNT] = {"warpcc", "intel", "pocl", "openmp"};

typedef struct {
    Runtime runtime;
    const char *label;
    const char *setting; /* for the environment; NULL for the defaults */
} Contender;

static const Contender contenders[] = {
    {RUNTIME_WARPCC, "warpcc"},
    {RUNTIME_INTEL, "intel"},
    {RUNTIME_INTEL, "intel, mode 1", "CL_CONFIG_CPU_VECTORIZER_MODE=1"},
    {RUNTIME_INTEL, "intel, mode 32", "CL_CONFIG_CPU_VECTORIZER_MODE=32"},
    {RUNTIME_INTEL, "intel, mode 64", "CL_CONFIG_CPU_VECTORIZER_MODE=64"},
    {RUNTIME_POCL, "pocl"},
    {RUNTIME_POCL, "pocl, affinity", "POCL_AFFINITY=1"},
    {RUNTIME_POCL, "pocl, force 16", "POCL_VECTORIZER_FORCE_VECTOR_WIDTH=16"},
    {RUNTIME_POCL, "pocl, prefer 512", "POCL_VECTORIZER_PREFER_VECTOR_WIDTH=512"},
    {RUNTIME_OPENMP, "openmp"},
};

static const char *const avx2_settings[] = {
    "CL_CONFIG_CPU_TARGET_ARCH=core-avx2",
    "POCL_KERNELLIB_NAME=avx2",
    "POCL_LLVM_CPU_NAME=haswell",
};

typedef LIST(const char *) Command;

typedef struct {
    const Contender *contender;
    Process process;
    double best;
} Worker;

static double build(Arena *arena, const Rules *rules, const char *source, const char *program)
{
    const char *const always[] = {
        BUILD_FOLDER "/bin/warpcc", "-O2",     "-arch=sm_80", "-o", program, source, "-L" BUILD_FOLDER "/bench",
        "-lbench_worker",           "-lOpenCL"};
    Command command = {0};
    for (size_t i = 0; i < COUNT_OF(always); i++)
        LIST_PUSH(arena, &command, always[i]);
    if (rules->avx2)
        LIST_PUSH(arena, &command, "--cpu=avx2");
    if (rules->warpcc_flag)
        LIST_PUSH(arena, &command, rules->warpcc_flag);
    LIST_PUSH(arena, &command, NULL);
    return process_time(command.items);
}

/* The worker's buffers still come from warpcc's runtime, to which they are plain memory. */
static double build_for_openmp(Arena *arena, const Rules *rules, const char *source, const char *program)
{
    const char *toolkit = rules->prefixes[RUNTIME_OPENMP];
    return process_time((const char *[]){
        "g++", "-O3", rules->avx2 ? "-march=x86-64-v3" : "-march=native", "-fopenmp",
        "-DTHRUST_DEVICE_SYSTEM=THRUST_DEVICE_SYSTEM_OMP", arena_format(arena, "-I%s/include", toolkit), "-include",
        "cuda_runtime.h", "-o", arena_format(arena, "%s.openmp", program), "-x", "c++", source,
        arena_format(arena, "-L%s/bench", BUILD_FOLDER), arena_format(arena, "-L%s/lib64", toolkit), "-lbench_worker",
        "-lcudart_static", "-lOpenCL", NULL});
}

static const char *find_driver(Arena *arena, Runtime peer, const char *prefix)
{
    const char *pattern = arena_format(arena, "%s/etc/OpenCL/vendors/%s*.icd", prefix, runtime_names[peer]);
    glob_t found;
    if (glob(pattern, 0, NULL, &found) != 0)
        errx(2, "there is no %s", pattern);
    const char *driver = arena_format(arena, "%s", found.gl_pathv[0]);
    globfree(&found);
    return driver;
}

static Worker start(Arena *arena, const Rules *rules, const Contender *contender, const char *program)
{
    bool is_openmp = contender->runtime == RUNTIME_OPENMP;
    const char *prefix = is_openmp ? NULL : rules->prefixes[contender->runtime];
    Command command = {0};
    LIST_PUSH(arena, &command, "env");
    if (prefix) {
        const char *driver = find_driver(arena, contender->runtime, prefix);
        LIST_PUSH(arena, &command, arena_format(arena, "OCL_ICD_VENDORS=%s", driver));
        /* The peer needs its own C++ library, which is newer than the one that the worker would load. */
        LIST_PUSH(arena, &command, arena_format(arena, "LD_LIBRARY_PATH=%s/lib", prefix));
        /* A cache for each setting, so that none gets a kernel that was compiled under another. */
        LIST_PUSH(arena, &command,
                  arena_format(arena, "POCL_CACHE_DIR=%s/bench/pocl-cache/%td%s", BUILD_FOLDER, contender - contenders,
                               rules->avx2 ? "-avx2" : ""));
    }
    for (size_t i = 0; rules->avx2 && i < COUNT_OF(avx2_settings); i++)
        LIST_PUSH(arena, &command, avx2_settings[i]);
    if (contender->setting)
        LIST_PUSH(arena, &command, contender->setting);
    LIST_PUSH(arena, &command, is_openmp ? arena_format(arena, "%s.openmp", program) : program);
    if (prefix)
        LIST_PUSH(arena, &command, arena_format(arena, "%s.cl", program));
    LIST_PUSH(arena, &command, NULL);

    Worker worker = {contender, .best = NAN};
    if (!process_start(&worker.process, command.items))
        errx(1, "cannot start %s", program);
    return worker;
}

static double ask(const Worker *worker, int question)
{
    char line[64];
    fputc(question, worker->process.input);
    fflush(worker->process.input);
    return fgets(line, sizeof line, worker->process.output) ? strtod(line, NULL) : NAN;
}

static double time_round(const Worker *worker) { return ask(worker, '\n'); }

static bool takes_part(const Rules *rules, const Contender *contender)
{
    return (contender->runtime == RUNTIME_WARPCC || rules->prefixes[contender->runtime]) &&
           (rules->all_settings || !contender->setting);
}

static void record(Outcome *outcome, const Worker *worker)
{
    const Contender *contender = worker->contender;
    if (!contender->setting)
        outcome->at_defaults[contender->runtime] = worker->best;
    if (contender->runtime != RUNTIME_WARPCC && (isnan(outcome->best_peer) || worker->best < outcome->best_peer)) {
        outcome->best_peer = worker->best;
        outcome->best_label = contender->label;
    }
}

Outcome contest_run(Arena *arena, const Rules *rules, const char *source, const char *name)
{
    const char *program = arena_format(arena, "%s/bench/%s", BUILD_FOLDER, name);
    Outcome outcome = {build(arena, rules, source, program), {NAN, NAN, NAN, NAN}, NAN, ""};
    if (isnan(outcome.build) ||
        (rules->prefixes[RUNTIME_OPENMP] && isnan(build_for_openmp(arena, rules, source, program))))
        return outcome;

    Worker workers[COUNT_OF(contenders)];
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(contenders); i++) {
        if (takes_part(rules, &contenders[i])) {
            workers[count] = start(arena, rules, &contenders[i], program);
            time_round(&workers[count++]); /* compiles and warms up while nobody is being timed */
        }
    }
    for (int round = 0; round < rules->rounds; round++)
        for (size_t i = 0; i < count; i++)
            workers[i].best = fmin(workers[i].best, time_round(&workers[i]));
    for (size_t i = 0; i < count; i++) {
        if (process_finish(&workers[i].process))
            record(&outcome, &workers[i]);
        else
            warnx("%s failed on %s", name, workers[i].contender->label);
    }
    return outcome;
}

Cost contest_cost(Arena *arena, const Rules *rules, const char *source, const char *name)
{
    const char *program = arena_format(arena, "%s/bench/%s", BUILD_FOLDER, name);
    Cost cost = {NAN, NAN, NAN};
    if (isnan(build(arena, rules, source, program)))
        return cost;
    Worker worker = start(arena, rules, &contenders[0], program);
    for (int round = 0; round <= rules->rounds; round++)
        cost.seconds = fmin(cost.seconds, time_round(&worker));
    cost.device_bytes = ask(&worker, ASK_DEVICE_BYTES);
    cost.peak_bytes = ask(&worker, ASK_PEAK_BYTES);
    if (!process_finish(&worker.process))
        cost.seconds = NAN;
    return cost;
}
