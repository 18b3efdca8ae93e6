#include "driver/os.h"
#include "driver/planner.h"

static Strings library_folders(const Planner *planner)
{
    Strings folders = {0};
    ADD(&folders, targets_libraries(planner->target));
    FOR_EACH (folder, planner->request->library_folders)
        if (!toolkit_is_nvidia_folder(folder))
            ADD(&folders, folder);
    return folders;
}

static const char *find_archive(Strings folders, const char *library)
{
    Strings names = {0};
    ADD(&names, library[0] == ':' ? library + 1 : text_format("lib%s.a", library), text_format("%s.lib", library));
    FOR_EACH (folder, folders) {
        FOR_EACH (name, names) {
            const char *path = path_join(folder, name);
            if (os_file_kind(path) == FILE_REGULAR)
                return input_of_path(path).kind == INPUT_OBJECT ? path : NULL;
        }
    }
    return NULL;
}

/* Objects and archives that may hold relocatable device code. */
static Strings device_link_inputs(const Planner *planner, Inputs inputs)
{
    Strings files = {0};
    FOR_EACH (input, inputs)
        if (input.kind == INPUT_OBJECT)
            ADD(&files, input.path);
    Strings folders = library_folders(planner);
    folders = (Strings){folders.items + 1, folders.count - 1}; /* The toolkit's own libraries hold none. */
    FOR_EACH (library, planner->request->libraries)
        ADD(&files, find_archive(folders, library));
    return files;
}

void plan_device_link(Planner *planner, Inputs inputs)
{
    const char *path = planner_output_path(planner, planner->target->system->is_msvc ? "a_dlink.obj" : "a_dlink.o");
    planner_add_command(planner, command_for_device_code(planner, "--link", device_link_inputs(planner, inputs)),
                        planner_product(planner, path));
}

void plan_archive(Planner *planner, Inputs inputs)
{
    const Request *request = planner->request;
    const System *system = planner->target->system;
    const char *archive = planner_product(planner, planner_output_path(planner, system->is_msvc ? "a.lib" : "a.a"));
    Strings argv = {0};
    const char *usual =
        system == targets_native()->system && !system->is_windows ? "ar" : toolkit_llvm_program("llvm-ar");
    ADD(&argv, request->archiver ? request->archiver : usual, "qcs");
    strings_extend(&argv, request->archiver_flags);
    ADD(&argv, archive);
    FOR_EACH (input, inputs)
        if (input.kind == INPUT_OBJECT)
            ADD(&argv, input.path);
    ADD(&planner_add_command(planner, argv, NULL)->outputs, archive);
}

/* A look for bitcode, or for an archive whose members lie elsewhere, saves most links the start of LLVM. */
static bool needs_device_link(const Planner *planner, Strings files)
{
    if (planner->request->skips_device_link || planner->request->partial_link)
        return false;
    FOR_EACH (file, files)
        if (os_file_contains(file, "BC\xC0\xDE") || os_file_contains(file, "!<thin>\n"))
            return true;
    return planner->is_relocatable;
}

static bool links_shared_runtime(const Request *request)
{
    return text_equal(request->runtime, "shared") || strings_contain(request->libraries, "cudart");
}

static void add_shared_runtime(const Planner *planner, Strings *argv)
{
    const char *folder = targets_libraries(planner->target);
    const System *system = planner->target->system;
    ADD(argv, path_join(folder, system->shared_runtime),
        system->is_msvc || system->is_macos ? NULL : "-lwarpcc-openmp");
    ADD(argv, planner->flags.counts_lines && !system->is_macos ? "-lwarpcc-coverage" : NULL);
}

/* Most linkers record the whole path of the toolkit's libraries, which is how links by other tools find them. gold
 * does not, and a search path also lets the user move the runtime. */
static void add_search_path(const Planner *planner, Strings *argv)
{
    bool is_needed = links_shared_runtime(planner->request) || strings_contain(planner->flags.link, "-fuse-ld=gold");
    if (is_needed && !planner->target->system->is_windows)
        ADD(argv, "-Xlinker", "-rpath", "-Xlinker", targets_libraries(planner->target));
}

/* A library that the program opens later may have no runtime of its own, and must then find the program's. */
static void add_runtime_exports(const Planner *planner, Strings *argv)
{
    const Request *request = planner->request;
    const System *system = planner->target->system;
    if (!system->is_windows && !system->is_macos && !request->shared && !request->partial_link &&
        !links_shared_runtime(request) && !text_equal(request->runtime, "none"))
        ADD(argv, "-Xlinker", text_format("--dynamic-list=%s/cudart.exports", targets_libraries(planner->target)));
}

static void add_words(Strings *argv, const char *words) { strings_extend(argv, text_split(words ? words : "", " ")); }

static void add_libraries(const Planner *planner, Strings *argv)
{
    const Request *request = planner->request;
    if (links_shared_runtime(request))
        add_shared_runtime(planner, argv);
    /* Many builds name -lcuda out of habit, and it brings the shared runtime unless the static one came before. */
    else if (strings_contain(request->libraries, "cuda") && !request->shared && !request->partial_link &&
             !text_equal(request->runtime, "none"))
        ADD(argv, "-lcudart_static");
    add_search_path(planner, argv);
    FOR_EACH (library, request->libraries)
        if (!text_equal(library, "cudart"))
            ADD(argv, text_format("-l%s", library));
    if (request->partial_link)
        return;
    if (!text_equal(request->device_runtime, "none"))
        ADD(argv, "-lcudadevrt");
    if (!links_shared_runtime(request) && !text_equal(request->runtime, "none"))
        ADD(argv, "-lcudart_static");
    /* The host compiler may be one for C, such as gcc-12. */
    if (!text_ends(planner->host_compiler, "++"))
        add_words(argv, planner->target->system->cxx_libraries);
    add_words(argv, planner->target->system->libraries);
}

/* Windows goes by a file's suffix, and its linkers would add one themselves. */
static const char *add_linked_product(Planner *planner)
{
    const System *system = planner->target->system;
    const char *path = planner_output_path(planner, system->program_name);
    if (system->is_windows && !*path_suffix(path) && os_file_kind(path) != FILE_SPECIAL)
        path = path_with_suffix(path, planner->request->shared ? ".dll" : ".exe");
    /* Microsoft's linkers put the import library and the debug information beside it. */
    return system->is_msvc ? planner_product_in_place(planner, path) : planner_product(planner, path);
}

static bool has_debug_information(const Planner *planner)
{
    bool has = false;
    FOR_EACH (flag, planner->flags.link)
        has = text_starts(flag, "-g") ? !text_equal(flag, "-g0") : has;
    return has || planner->request->device_debug || strings_contain(planner->request->kernel_flags, "--line-info");
}

/* On macOS a program only points to the debug information in its objects, and the driver's own are about to go. */
static void add_debug_bundle(Planner *planner, const char *program)
{
    if (!has_debug_information(planner) || os_file_kind(program) == FILE_SPECIAL)
        return;
    Strings argv = {0};
    ADD(&argv, toolkit_llvm_program("dsymutil"), program);
    planner_add_command(planner, argv, text_format("%s.dSYM", program));
}

void plan_link(Planner *planner, Inputs inputs)
{
    const Request *request = planner->request;
    const System *system = planner->target->system;
    const char *output = add_linked_product(planner);
    Strings device_files = device_link_inputs(planner, inputs);
    const char *device_object = NULL;
    if (needs_device_link(planner, device_files)) {
        device_object = planner_intermediate(planner, output, "_dlink.o");
        planner_add_command(planner, command_for_device_code(planner, "--link", device_files), device_object);
    }

    Strings argv = {0};
    ADD(&argv, planner->host_compiler, request->shared ? "-shared" : NULL);
    if (system->is_macos && request->shared) /* It would record the place where it is written first. */
        ADD(&argv, "-Xlinker", "-install_name", "-Xlinker", text_format("%s", output));
    if (request->partial_link)
        ADD(&argv, "-r", "-nostdlib");
    Strings folders = library_folders(planner);
    targets_require_libraries(planner->target, request->libraries, folders);
    FOR_EACH (folder, folders)
        ADD(&argv, text_format("-L%s", folder));
    /* As with nvcc, the order of libraries does not matter. */
    ADD(&argv, system->group[0], device_object);
    FOR_EACH (input, inputs)
        ADD(&argv, input.kind == INPUT_LINKER_WORD ? "-Xlinker" : NULL, input.path);
    strings_extend(&argv, planner->flags.link);
    strings_extend(&argv, request->link_flags);
    add_libraries(planner, &argv);
    ADD(&argv, system->group[1]);
    add_runtime_exports(planner, &argv);
    bool has_own_objects = planner->plan.steps.count && !request->partial_link;
    planner_add_command(planner, argv, output);
    if (system->is_macos && has_own_objects)
        add_debug_bundle(planner, output);

    if (request->runs) {
        planner->plan.program = targets_runner(planner->target);
        ADD(&planner->plan.program, path_name(output) == output ? path_join(".", output) : output);
        strings_extend(&planner->plan.program, request->run_arguments);
    }
}
