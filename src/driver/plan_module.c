/* -ptx, -cubin and -fatbin: the images that the driver API loads. See support/image.h. */
#include "driver/planner.h"
#include "driver/report.h"
#include "support/image.h"

#include <errno.h>
#include <string.h>

const char *plan_module_name(const Planner *planner, const char *source)
{
    const Request *request = planner->request;
    const char *suffix = request->writes_ptx ? ".ptx" : request->writes_cubin ? ".cubin" : ".fatbin";
    return planner_output_path(planner,
                               path_with_suffix(request->links_device ? "a_dlink" : path_name(source), suffix));
}

static Bytes contents_of(const char *path)
{
    Bytes bytes = bytes_read_file(&driver_arena, path);
    if (!bytes.data)
        report_fatal("cannot read '%s': %s", path, strerror(errno));
    return bytes;
}

static void write_native_image(FILE *output, Strings files)
{
    Bytes image = image_make_native(&driver_arena, contents_of(files.items[0]), contents_of(files.items[1]));
    fwrite(image.data, 1, image.size, output);
}

static void add_module(Planner *planner, Strings files, const char *name)
{
    const Request *request = planner->request;
    const char *product = planner_product(planner, name);
    /* Relocatable code has no machine code until it is linked. */
    if (request->writes_ptx || (planner->is_relocatable && !request->links_device)) {
        planner_add_command(planner, command_for_device_code(planner, "--portable", files), product);
        return;
    }
    Strings parts = {0};
    ADD(&parts, planner_intermediate(planner, name, ".portable"));
    planner_add_command(planner, command_for_device_code(planner, "--portable", files), parts.items[0]);
    const char *object = planner_intermediate(planner, name, ".module.o");
    planner_add_command(planner, command_for_device_code(planner, "--loadable", parts), object);

    ADD(&parts, planner_intermediate(planner, name, ".module.so"));
    Strings argv = {0};
    ADD(&argv, planner->host_compiler, "-shared");
    if (planner->target->system->is_windows)
        ADD(&argv, object);
    else
        ADD(&argv, "-nostartfiles", object, "-lm");
    strings_extend(&argv, planner->flags.link);
    planner_add_command(planner, argv, parts.items[1]);
    planner_add_builtin(planner, "write-native-image", write_native_image, product, parts);
}

void plan_modules(Planner *planner, Inputs inputs)
{
    const Request *request = planner->request;
    Strings files = {0};
    FOR_EACH (input, inputs) {
        if (input.kind == INPUT_LINKER_WORD)
            continue;
        if (input.kind != INPUT_CUDA && input.kind != INPUT_MODULE &&
            !(input.kind == INPUT_OBJECT && request->links_device))
            report_fatal("a module is made of CUDA sources, PTX and other modules, but '%s' is none of these\n"
                         "help: -x cu makes it a CUDA source",
                         input.path);
        ADD(&files, input.kind == INPUT_CUDA ? plan_source(planner, input) : input.path);
        if (!request->links_device) {
            add_module(planner, files, plan_module_name(planner, input.path));
            files = (Strings){0};
        }
    }
    if (request->links_device)
        add_module(planner, files, plan_module_name(planner, NULL));
}
