#include "driver/gpu/probe.h"

#include "driver/environment.h"
#include "driver/os.h"
#include "driver/report.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *scratch;

const char *probe_path(const char *name)
{
    if (!scratch) {
        const char *folder = os_absolute_path(os_temporary_name(NULL));
        os_hold_interrupts();
        if (!os_make_private_folder(folder))
            report_fatal("cannot make a temporary folder in '%s': %s", path_folder(folder), strerror(errno));
        scratch = folder;
        atexit(probe_end);
    }
    return path_join(scratch, name);
}

const char *probe_file(const char *name, const char *text)
{
    const char *path = probe_path(name);
    remove(path);
    if (!os_create_file(path, text, false))
        report_fatal("cannot write '%s': %s", path, strerror(errno));
    return path;
}

void probe_end(void)
{
    if (!scratch)
        return;
    os_remove_tree(scratch);
    scratch = NULL;
    os_release_interrupts();
}

Answer probe_run(Strings argv)
{
    const char *log = probe_file("output", "");
    ProcessId process = 0;
    if (!os_start_logged(argv, log, &process))
        return (Answer){false, text_format("cannot run '%s': %s", argv.items[0], strerror(errno))};
    ProcessEnd end = os_wait();
    while (end.process &&
           end.process != process) /* A script that ends with `exec` leaves its children to the driver. */
        end = os_wait();
    if (!end.process) {
        os_stop(process);
        exit(EXIT_FAILURE);
    }
    const char *output = os_read_file(log);
    output = output ? output : "";
    if (end.crash)
        output = text_format("%s\nerror: '%s' was ended: %s", output, path_name(argv.items[0]), end.crash);
    return (Answer){end.status == 0, output};
}

Answer probe_words(const char *const *words, size_t count)
{
    Strings argv = {0};
    strings_add(&argv, words, count);
    return probe_run(argv);
}

const char *probe_cause(Answer answer)
{
    static const char *const signs[] = {"error:", "ERROR:", "fatal", "cannot ", "not found", "No such file", "Error"};
    Strings lines = text_split(answer.output, "\r\n");
    for (size_t i = 0; i < COUNT_OF(signs); i++) {
        FOR_EACH (line, lines) {
            const char *message = strstr(line, "error: ");
            if (strstr(line, signs[i]))
                return message ? message + strlen("error: ") : line + strspn(line, " \t");
        }
    }
    return lines.count ? lines.items[lines.count - 1] : "it failed without a message";
}

const char *probe_version(const char *text)
{
    static const char digits[] = "0123456789";
    for (text = strpbrk(text, digits); text; text = strpbrk(text + strspn(text, digits), digits))
        if (text[strspn(text, digits)] == '.')
            return strings_join(text_split(text_prefix(text, strspn(text, "0123456789.")), "."), ".");
    return NULL;
}

const char *probe_cache_folder(const char *name)
{
    const char *cache = environment_value("XDG_CACHE_HOME");
    const char *home = environment_value("HOME");
    if (!cache && home)
        cache = path_join(home, ".cache");
    const char *folder = cache ? os_absolute_path(path_join(path_join(cache, "warpcc"), name)) : NULL;
    return folder && os_make_folders(folder) ? folder : NULL;
}
