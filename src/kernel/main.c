/* warpcc-kernel: the kernel compiler. The driver runs it on what clang's two passes made of a .cu file. */
#include "kernel/diagnostic.h"
#include "kernel/ir/optimize.h"
#include "kernel/pipeline.h"

#include <getopt.h>
#include <llvm-c/ErrorHandling.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *name;
    const char **text;
    bool *flag;
} OptionRow;

static bool parse_options(Compilation *c, int argc, char **argv)
{
    Options *o = &c->options;
    const char *engine = "vector";
    const OptionRow rows[] = {
        {"output", &o->output},
        {"device", &o->device},
        {"host", &o->host},
        {"library", &o->library},
        {"cpu", &o->cpus},
        {"engine", &engine},
        {"dump-after", &o->dump_after},
        {"triple", &o->triple},
        {"coverage", &o->coverage},
        {"address-sanitizer", .flag = &o->address_sanitizer},
        {"relocatable", .flag = &o->relocatable},
        {"link", .flag = &o->link},
        {"portable", .flag = &o->portable},
        {"loadable", .flag = &o->loadable},
        {"emit-cxx", .flag = &o->emit_cxx},
        {"shared-templates", .flag = &o->shared_templates},
        {"debug", .flag = &o->debug},
        {"line-info", .flag = &o->line_info},
        {"flush", .flag = &o->flush},
        {"no-fma", .flag = &o->no_fma},
        {"fast-math", .flag = &o->fast_math},
        {"emulation", .flag = &o->emulation},
        {"check", .flag = &o->check},
        {"remarks", .flag = &o->remarks},
    };
    struct option known[COUNT_OF(rows) + 1] = {0};
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        known[i] = (struct option){rows[i].name, rows[i].text ? required_argument : no_argument};
    for (int row = 0, found; (found = getopt_long(argc, argv, "o:", known, &row)) != -1; row = 0) {
        if (found == '?')
            return false;
        if (rows[row].text)
            *rows[row].text = optarg;
        else
            *rows[row].flag = true;
    }
    o->thread_engine_only = strcmp(engine, "thread") == 0;
    if (!o->thread_engine_only && strcmp(engine, "vector") != 0)
        report_error(c, (Location){0}, "unknown engine '%s'; choose 'vector' or 'thread'", engine);
    o->link |= o->portable || o->loadable;
    while (optind < argc)
        LIST_PUSH(c->arena, &o->objects, argv[optind++]);
    if (!o->library || !o->output || (!o->link && (!o->host || o->objects.count)))
        report_error(c, (Location){0},
                     "usage: warpcc-kernel --library FILE -o FILE ([--device FILE] --host FILE | "
                     "--link|--portable|--loadable FILE...)");
    return !c->error_count;
}

static void on_llvm_failure(const char *reason)
{
    fprintf(stderr, "warpcc: error: internal fault in LLVM: %s\n", reason);
    _Exit(EXIT_FAILURE);
}

int main(int argc, char **argv)
{
    static Arena arena;
    static Compilation c = {.arena = &arena, .options.cpus = "native"};
    if (!parse_options(&c, argc, argv))
        return EXIT_FAILURE;

    LLVMInstallFatalErrorHandler(on_llvm_failure);
    optimize_configure();
    c.context = LLVMContextCreate();
    diagnostics_catch(&c);
    pipeline_run(&c);
    /* Taking LLVM's heap apart would only add to every build's time. */
    _Exit(c.error_count ? EXIT_FAILURE : EXIT_SUCCESS);
}
