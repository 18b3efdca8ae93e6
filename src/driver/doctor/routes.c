#include "driver/doctor/routes.h"

#include "driver/doctor/remedy.h"
#include "driver/environment.h"
#include "driver/gpu/probe.h"
#include "driver/gpu/retarget.h"
#include "driver/os.h"
#include "driver/report.h"
#include "driver/toolkit.h"

#include <errno.h>
#include <string.h>

typedef struct {
    const char *name;
    const ProjectKind *kind;
    const char *command, *program;
    const Nvcc *nvcc; /* NULL for the CPU */
} Route;

void routes_prepare(void)
{
    /* On Windows the toolkit has it by this name too. */
    const char *copy = os_find_program(toolkit_path("bin/warpcc"));
    const char *link = copy ? copy : probe_path("bin/warpcc");
    if (!copy && (!os_make_folders(path_folder(link)) || !os_make_link(link, os_own_path())))
        report_fatal("cannot make '%s': %s", link, strerror(errno));
    const char *search = environment_value("PATH");
    os_set_environment("PATH", text_format("%s%s%s", path_folder(link), os_path_separator, search ? search : ""));
    os_set_environment("CUDACXX", link);
}

static Finding failure(const Route *route, const char *stage, Answer answer)
{
    const char *fix = remedy_for(answer.output, route->nvcc);
    if (!fix)
        fix = text_format("see the whole message with: warpcc init %s trial && cd trial && %s && %s", route->kind->name,
                          route->command, route->program);
    return (Finding){STATUS_FAULT, route->name, .detail = text_format("%s: %s", stage, probe_cause(answer)),
                     .fix = fix};
}

/* `run` gets what the program did, if it was built. */
static Finding prove(const Route *route, Answer *run)
{
    const char *folder = probe_path("project");
    os_remove_tree(folder);
    project_write(project_files(route->kind), folder);
    os_set_environment("WARPCC_TARGET", route->nvcc ? "gpu" : "cpu");
    Answer build = PROBE(os_shell, "-c", text_format("cd \"$0\" && %s", route->command), folder);
    if (!build.succeeded)
        return failure(route, "the build fails", build);
    *run = PROBE(path_join(folder, route->program));
    if (!run->succeeded)
        return failure(route, "the program fails", *run);
    return (Finding){STATUS_OK, route->name, .detail = strings_join(text_split(run->output, "\n"), "; ")};
}

static Route direct_route(const char *name, const char *options, const Nvcc *nvcc)
{
    return (Route){name, project_kind("make"), text_format("warpcc%s main.cpp saxpy.cu -o saxpy", options), "./saxpy",
                   nvcc};
}

Finding route_cpu(const char *engine)
{
    Route route = direct_route(text_format("cpu, %s engine", engine), text_format(" --engine=%s", engine), NULL);
    return prove(&route, &(Answer){0});
}

Finding route_gpu(const Nvcc *nvcc, int gpu, bool is_required)
{
    const char *name = text_format("gpu, CUDA %s", nvcc->version);
    int oldest = retarget_number(nvcc_architectures(nvcc), 0);
    if (gpu && gpu < oldest)
        return (Finding){STATUS_FAULT, name,
                         .detail = text_format("it builds for sm_%d and up, but the GPU is sm_%d", oldest, gpu),
                         .fix = text_format("set WARPCC_NVCC to a toolkit older than CUDA %d", nvcc->major)};

    os_set_environment("WARPCC_NVCC", nvcc->path);
    Route route = direct_route(name, gpu ? text_format(" --gpu -arch=sm_%d", gpu) : " --gpu", nvcc);
    Answer run = {.output = ""};
    Finding finding = prove(&route, &run);
    if (!gpu && remedy_needs_gpu(run.output))
        return (Finding){is_required ? STATUS_FAULT : STATUS_NOTE, name,
                         .detail = "the program builds, but there is no GPU to run it",
                         .fix = is_required ? "run it on a machine with an NVIDIA GPU and its driver" : NULL};
    return finding;
}

/* Naming the C++ compiler keeps Meson from starting a compiler cache's server. */
Finding route_tool(const ProjectKind *kind)
{
    if (!environment_value("CXX") && os_find_program("c++"))
        os_set_environment("CXX", "c++");
    Route route = {kind->name, kind, project_command(kind), kind->program};
    return prove(&route, &(Answer){0});
}
