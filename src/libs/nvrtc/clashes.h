/* clashes.h: NVIDIA's NVRTC has no system headers, so its sources freely define `time`, `M_PI` or `std::is_same`.
 * Here the prelude brings those too. Where the two clash, the system's gets another name and the source keeps its own.
 */
#ifndef WARPCC_NVRTC_CLASHES_H
#define WARPCC_NVRTC_CLASHES_H

#include "libs/jit/compile.h"

/* Like jit_compile, for a job whose first argument includes the prelude. If renaming does not help, the log is that of
 * the job as it was given. */
JitResult clashes_compile(Arena *arena, const JitJob *job);

#endif
