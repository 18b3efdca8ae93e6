#include "runtime/state/settings.h"

#include "runtime/os/cpu.h"
#include "runtime/os/os.h"
#include "runtime/os/tools.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_CORES = 4096 };

static Settings current;
static _Atomic bool known;

static uint32_t read_count(const char *name, uint32_t limit, uint32_t otherwise)
{
    const char *text = getenv(name);
    if (!text || !*text)
        return otherwise;
    char *rest;
    long count = strtol(text, &rest, 10);
    if (!*rest && count >= 1 && count <= (long)limit)
        return (uint32_t)count;
    fprintf(stderr, "warpcc: ignoring %s=%s: expected a number from 1 to %u\n", name, text, limit);
    return otherwise;
}

/* `choices` is words between bars. Returns the index of the one that the variable holds. */
static int read_choice(const char *name, const char *choices, int otherwise)
{
    const char *text = getenv(name);
    if (!text || !*text)
        return otherwise;
    const char *word = choices;
    for (int index = 0; *word; index++) {
        size_t length = strcspn(word, "|");
        if (strlen(text) == length && strncmp(text, word, length) == 0)
            return index;
        word += length + (word[length] == '|');
    }
    fprintf(stderr, "warpcc: ignoring %s=%s: expected %s\n", name, text, choices);
    return otherwise;
}

static void read_settings(void)
{
    int cap = read_choice("WARPCC_CPU", "baseline|avx2|avx512", WARPCC_CPU_AVX512);
    current.cpu_level = (WarpccCpuLevel)least(cpu_level(), cap == WARPCC_CPU_AVX512 ? WARPCC_CPU_AVX512_VBMI : cap);
    current.has_fma = cap != WARPCC_CPU_BASELINE && cpu_has_fma();
    current.rival = read_count("WARPCC_RIVAL", WARPCC_MAX_RIVALS, 0);
    /* Valgrind would report the bytes that vector code reads and drops. */
    current.thread_engine_only = read_choice("WARPCC_ENGINE", "vector|thread", tools_have_valgrind()) == 1;
    current.tool_checks_memory = tools_check_memory();
    current.cores = read_count("WARPCC_THREADS", MAX_CORES, os_count_cores());
    current.device_count = (int)read_count("WARPCC_DEVICES", MAX_DEVICES, 1);
    current.memory_bytes = os_memory_bytes();
    known = true;
}

const Settings *settings(void)
{
    static _Atomic uint32_t once;
    if (!atomic_load_explicit(&known, memory_order_acquire))
        os_once(&once, read_settings);
    return &current;
}

uint32_t __warpcc_cpu_has_fma(void) { return settings()->has_fma; }
