#include "driver/init/clangd.h"

#include "driver/options.h"
#include "driver/planner.h"

/* Those that mean the same to clang. */
static const char shared_names[] =
    "-c|-o|-D|-U|-I|-isystem|-include|-std|--std|--define-macro|--undefine-macro|-O|-g|-w|"
    "-Werror|-Wreorder|-Wno-deprecated-declarations|-ftemplate-depth|-m|-m32|-m64|"
    "-M|-MM|-MD|-MMD|-MF|-MT|-MP|-l|-L";

static void add_name(Strings *names, const Option *option, const char *name)
{
    if (!name || text_is_one_of(name, shared_names))
        return;
    /* A single letter would match too much. clangd takes a value that is left behind for a file, and drops it. */
    bool is_letter = !name[2];
    ADD(names, option->kind == ARG_NONE || is_letter ? name : text_format("%s*", name));
}

Strings clangd_removed_options(void)
{
    Strings names = {0};
    /* What -Xcompiler leaves behind may be a list. */
    ADD(&names, "-O*", "-fPIC,*", "-fopenmp,*", "-march=*", "-pthread,*");
    /* A header may get the command of a C file. */
    ADD(&names, "-std=c1*", "-std=c2*", "-std=c8*", "-std=c9*", "-std=gnu1*", "-std=gnu2*", "-std=gnu8*", "-std=gnu9*");
    FOR_OPTIONS (option) {
        if (option->query || option->is_refused)
            continue;
        add_name(&names, option, option->name);
        add_name(&names, option, option->short_name);
    }
    return names;
}

/* The host pass reads the device code too. */
Strings clangd_added_flags(void)
{
    Request request = {0};
    Planner planner = planner_create(&request, (Inputs){0});
    Strings command = command_for_pass(&planner, PASS_HOST);
    Strings flags = {0};
    /* With a sysroot, clang reads the -isystem=FOLDER that CMake writes for nvcc. */
    ADD(&flags, "-xcuda", "--sysroot=/", "-Wno-pragma-once-outside-header");
    FOR_EACH (word, command)
        if (word_at > 0 && !text_equal(word, "-fcolor-diagnostics"))
            ADD(&flags, word);
    return flags;
}
