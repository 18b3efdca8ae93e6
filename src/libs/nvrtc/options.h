/* options.h: NVRTC's options, as arguments for warpcc. */
#ifndef WARPCC_NVRTC_OPTIONS_H
#define WARPCC_NVRTC_OPTIONS_H

#include "libs/jit/compile.h"

typedef struct {
    JitJob job;
    bool is_for_machine; /* the architecture is sm_NN, not compute_NN */
    bool is_relocatable, keeps_ir, skips_source_folder, is_default_device;
} Settings;

/* Returns NULL, or what is wrong with an option. */
const char *options_read(Arena *arena, Settings *settings, const char *const *options, size_t count);
void options_search_folder(Arena *arena, Settings *settings, const char *folder);
/* Makes the job's own file of that name, which lies below the compiler's folder, answer to the absolute `path`. */
void options_stand_in(Arena *arena, Settings *settings, const char *path);

#endif
