#include "process.h"

#include "../worker/clock.h"

#include <err.h>
#include <fcntl.h>
#include <math.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

bool process_start(Process *process, const char *const *command)
{
    int input[2], output[2];
    if (pipe2(input, O_CLOEXEC) != 0 || pipe2(output, O_CLOEXEC) != 0)
        err(1, "pipe");
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input[0], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output[1], STDOUT_FILENO);
    int error = posix_spawnp(&process->id, command[0], &actions, NULL, (char *const *)command, environ);
    posix_spawn_file_actions_destroy(&actions);
    close(input[0]);
    close(output[1]);
    if (error) {
        close(input[1]);
        close(output[0]);
        return false;
    }
    process->input = fdopen(input[1], "w");
    process->output = fdopen(output[0], "r");
    return true;
}

bool process_finish(Process *process)
{
    fclose(process->input);
    while (fgetc(process->output) != EOF) {
    }
    fclose(process->output);
    int status = 0;
    if (waitpid(process->id, &status, 0) < 0)
        err(1, "waitpid");
    if (WIFSIGNALED(status))
        warnx("a child process died: %s", strsignal(WTERMSIG(status)));
    return status == 0;
}

double process_time(const char *const *command)
{
    Process process;
    double start = clock_seconds();
    return process_start(&process, command) && process_finish(&process) ? clock_seconds() - start : NAN;
}
