/* planner.h: what the files that make a plan share. */
#ifndef WARPCC_DRIVER_PLANNER_H
#define WARPCC_DRIVER_PLANNER_H

#include "driver/architecture.h"
#include "driver/host_flags.h"
#include "driver/inputs.h"
#include "driver/plan.h"
#include "driver/targets.h"
#include "driver/toolkit.h"

typedef struct {
    const Request *request;
    const Target *target;
    Architectures architectures;
    HostFlags flags;
    const char *host_compiler;
    bool is_relocatable;
    Plan plan;
} Planner;

/* planner.c */
/* The program that -ccbin means; `chosen` is NULL without that option. */
const char *planner_host_compiler(const char *chosen);
Planner planner_create(const Request *request, Inputs inputs);
/* Adds a step that writes `output`, named by its -o. The pointer lasts until the next step is added. */
Step *planner_add_command(Planner *planner, Strings argv, const char *output);
/* `output` is NULL for standard output. */
void planner_add_builtin(Planner *planner, const char *name, Builtin *builtin, const char *output, Strings arguments);
/* Records that the user gets `path`, and returns it. */
const char *planner_product(Planner *planner, const char *path);
/* The same, for a tool that must write it under its real name. */
const char *planner_product_in_place(Planner *planner, const char *path);
/* The file that -o names, or else `default_name` in the output folder. */
const char *planner_output_path(const Planner *planner, const char *default_name);
/* A new file, named after `origin`, that only --keep keeps. */
const char *planner_intermediate(Planner *planner, const char *origin, const char *suffix);

/* commands.c: how each tool is started, short of its output. */
typedef enum { PASS_DEVICE, PASS_HOST } Pass;
Strings command_for_pass(const Planner *planner, Pass pass);
/* What lets device code call host functions. */
Strings command_host_call_flags(Pass pass);
Strings command_for_host_source(const Planner *planner, InputKind kind);
/* clang in the host compiler's place, so that --check can reach the code. */
Strings command_for_checked_cxx(const Planner *planner);
Strings command_for_kernels(const Planner *planner);
/* The kernel compiler, for a `job` such as --link that has no host code to tell it the target. */
Strings command_for_device_code(const Planner *planner, const char *job, Strings files);
Strings command_kernel_options(const Request *request);

/* plan_source.c: takes a source as far as the phase asks. Returns its object, if it gets that far. */
const char *plan_source(Planner *planner, Input input);

/* plan_module.c: -ptx, -cubin and -fatbin. For these, plan_source returns a source's device IR. */
const char *plan_module_name(const Planner *planner, const char *source);
void plan_modules(Planner *planner, Inputs inputs);

/* plan_link.c: the phases that take objects. */
void plan_device_link(Planner *planner, Inputs inputs);
void plan_archive(Planner *planner, Inputs inputs);
void plan_link(Planner *planner, Inputs inputs);

#endif
