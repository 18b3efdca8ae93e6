/* warpcc_abi.h: everything that generated code and the runtime agree on.
 *
 * The kernel compiler turns each .cu file into one WarpccModule. clang's host pass registers it through NVIDIA's entry
 * points: the `data` field of the wrapper given to __cudaRegisterFatBinary is the module, and __cudaRegisterFunction
 * and __cudaRegisterVar then name its kernels and variables.
 *
 * Records hold only pointers, size_t and uint32_t, so the compiler lays them out alike for every target.
 * Raise WARPCC_ABI_VERSION with any change that an already compiled object would notice. */
#ifndef WARPCC_ABI_H
#define WARPCC_ABI_H

#include <stddef.h>
#include <stdint.h>

enum {
    WARPCC_MODULE_MAGIC = 0x70726177, /* "warp" */
    WARPCC_ABI_VERSION = 7,
    WARPCC_MAX_DEVICES = 16,
    WARPCC_MAX_RIVALS = 3,
    WARPCC_WARP_SIZE = 32,
    WARPCC_MAX_BLOCK_THREADS = 1024,
    WARPCC_MAX_STATIC_SHARED_BYTES = 48 * 1024,
    WARPCC_ARENA_ALIGNMENT = 1024,         /* of `shared`, `dynamic_shared` and `scratch` */
    WARPCC_ARENA_MARGIN_BYTES = 32 * 1024, /* on both sides of shared memory, as a GPU forgives small overruns */
    WARPCC_PARAMS_ALIGNMENT = 64,
};

typedef struct {
    uint32_t x, y, z;
} WarpccDim;

/* The block that a worker is running. The runtime may embed this at the start of a larger record. */
typedef struct {
    const void *params;   /* the kernel's arguments, packed as its WarpccParam rows say */
    char *shared;         /* `arena_bytes` for the static __shared__ variables */
    char *dynamic_shared; /* directly after them */
    char *scratch;        /* `scratch_bytes` for the vector engine's local arrays and suspended gangs */
    WarpccDim index, size, grid;
    uint32_t dynamic_shared_bytes;
    uint32_t device;
} WarpccBlock;

/* One CUDA thread on the thread engine. The runtime may embed this at the start of a larger record. */
typedef struct {
    WarpccBlock *block;
    WarpccDim index;
    uint32_t rank; /* x-fastest position in the block; rank / 32 is the warp */
} WarpccThread;

/* Runs one thread to its end. */
typedef void WarpccThreadEntry(WarpccThread *thread);

/* Runs `count` >= 1 whole blocks: block->index and its neighbours in x. Keeps block->index.x current as it goes. */
typedef void WarpccBlockEntry(WarpccBlock *block, uint32_t count);

/* The instructions that a vector variant needs. On one architecture a level includes those below it. */
typedef enum {
    WARPCC_CPU_BASELINE,
    WARPCC_CPU_AVX2,                           /* x86-64-v3 */
    WARPCC_CPU_AVX512,                         /* x86-64-v4 */
    WARPCC_CPU_AVX512_VBMI,                    /* with the instructions for bytes and bits of Ice Lake and Zen 4 */
    WARPCC_CPU_NEON = WARPCC_CPU_BASELINE + 1, /* Levels are compared only within an architecture. */
} WarpccCpuLevel;

enum { WARPCC_SPAN_BITS = 2, WARPCC_SPANNED_BLOCKS = 1 << WARPCC_SPAN_BITS };

/* A kernel as the vector engine compiled it for some block shapes. A launch takes the first variant that fits.
 * Those directly after it for the same CPU and sizes are its rivals: any block may run on any of them. */
typedef struct {
    WarpccBlockEntry *run;
    size_t scratch_bytes;
    uint32_t cpu_level;
    WarpccDim size;          /* for each axis the only size that fits, or 0 for any */
    uint32_t width_multiple; /* blockDim.x must be a multiple of this */
    /* If not 0, the variant fits only while every allocation and variable is smaller than this many GiB: below that, no
     * valid access has a 32-bit index so near its wrap that neighbouring lanes could lie on both sides of it. */
    uint32_t allocation_limit_gib;
    uint16_t needs_int_index; /* if not 0, it fits only grids whose threads along x can be numbered by an int */
    uint16_t spans_blocks;    /* if not 0, it is at its best on multiples of WARPCC_SPANNED_BLOCKS */
    /* A bit for each pointer's room in the packed arguments. It fits only if each of the first kind points into an
     * allocation that no other of either kind does. */
    uint32_t written_apart, read_apart;
    uint32_t takes_any_arguments; /* if not 0, it does not rely on the parameters that are fixed */
} WarpccVariant;

typedef struct {
    uint32_t offset, size;
    /* If not 0, variants may fit only launches that pass this integer, whose low word comes first. */
    uint32_t is_fixed, value[2];
} WarpccParam;

typedef enum {
    /* Threads call __warpcc_sync, so on the thread engine each needs a fiber. Others can run one after another. */
    WARPCC_KERNEL_SYNCS = 1 << 0,
    /* A block may wait for another block, so a worker must not claim more blocks than it starts. */
    WARPCC_KERNEL_WAITS = 1 << 1,
    /* Run with the CPU set to flush subnormal inputs and results. */
    WARPCC_KERNEL_FLUSHES = 1 << 2,
    /* Under -deviceemu it may run host code, so its blocks run one at a time unless they wait for each other. */
    WARPCC_KERNEL_USES_HOST = 1 << 3,
    /* It calls malloc, so it may come to use an array as large as the heap. */
    WARPCC_KERNEL_ALLOCATES = 1 << 4,
} WarpccKernelFlag;

typedef enum {
    WARPCC_THREAD_NOT_STARTED,
    WARPCC_THREAD_EXITED,
    WARPCC_THREAD_STOPPED, /* plus the WarpccSyncKind */
} WarpccThreadStatus;

typedef struct {
    size_t status;                    /* WarpccThreadStatus */
    const void *code, *stack, *frame; /* the registers with which a stopped thread will go on */
} WarpccThreadState;

/* A module built with -G has one of these, which the runtime keeps current. Its debug information places threadIdx and
 * its kin here, and finds shared variables from here. integrations/debuggers reads the rest. */
typedef struct {
    WarpccDim thread_index, block_index, block_size, grid_size;
    char *shared, *dynamic_shared;
    const char *kernel;              /* NULL while none runs */
    const WarpccThreadState *states; /* by rank; NULL if threads run one after another */
    const char *code_start, *code_end;
} WarpccView;

typedef struct {
    const char *name;        /* as __cudaRegisterFunction names it */
    const char *source_name; /* demangled, for messages */
    WarpccThreadEntry *run_thread;
    const WarpccVariant *variants;
    const WarpccParam *params;
    const char *const *stops; /* by position, "file:line:column" of each barrier and warp operation; may be NULL */
    WarpccView *view;         /* NULL without -G */
    uint32_t variant_count, param_count;
    uint32_t param_bytes;
    uint32_t shared_bytes; /* static shared memory as the program counts it */
    uint32_t arena_bytes;  /* the room it takes: a multiple of WARPCC_ARENA_ALIGNMENT */
    uint32_t local_bytes;  /* local variables along the deepest chain of calls, recursion aside */
    uint32_t max_threads;  /* from __launch_bounds__, else WARPCC_MAX_BLOCK_THREADS */
    uint32_t flags;        /* WarpccKernelFlag */
    WarpccDim only_size;   /* from PTX's .reqntid, else zeros */
} WarpccKernel;

typedef enum {
    WARPCC_VARIABLE_CONSTANT = 1 << 0,  /* __constant__ */
    WARPCC_VARIABLE_READ_ONLY = 1 << 1, /* const: it may lie in memory that cannot be written, and needs no reset */
    WARPCC_VARIABLE_MANAGED = 1 << 2,   /* __managed__: the host and all devices use one copy */
} WarpccVariableFlag;

/* Every device variable, also those that the host cannot name, such as a function's statics. */
typedef struct {
    const char *name;     /* as __cudaRegisterVar names it */
    void *address;        /* of device 0's copy */
    const size_t *shifts; /* the module's, or NULL if all devices use that copy */
    const void *initial;  /* what cudaDeviceReset restores; NULL for zeros */
    size_t size;
    uint32_t flags; /* WarpccVariableFlag */
} WarpccVariable;

typedef struct {
    uint32_t magic, abi_version;
    uint32_t kernel_count, variable_count;
    const WarpccKernel *kernels;
    const WarpccVariable *variables;
    /* For each device, what to add to a variable's address to get that device's copy. The runtime fills them in. */
    size_t *shifts;
    /* The places in variables that start out holding such an address, up to a NULL. */
    char *const *pointers;
} WarpccModule;

/* Why a thread stops at __warpcc_sync, and what the call returns. */
typedef enum {
    /* Keeps a warp in step: before a volatile access, a printf, or a call to a function that syncs. */
    WARPCC_SYNC_STEP,
    /* The end of one trip round a loop that syncs or reads what other threads write. */
    WARPCC_SYNC_LOOP,
    /* The same for a loop that seems to wait for another thread, or a sleep: others should soon get their turn. */
    WARPCC_SYNC_WAIT,
    /* Returns the lanes that are let go from this position together. */
    WARPCC_SYNC_ACTIVE_MASK,
    /* These three wait until every lane in `mask` that exists and has not exited has stopped with the same kind, at any
     * position. The lanes that meet there are the group. */
    WARPCC_SYNC_WARP,
    WARPCC_SYNC_BALLOT,  /* returns the group's lanes whose `value` is not 0 */
    WARPCC_SYNC_SHUFFLE, /* returns the `value` of lane `source`, or 0 if that lane is not there */
    /* Waits until every thread of the block that has not exited has stopped with this kind, at any position. */
    WARPCC_SYNC_BLOCK,
} WarpccSyncKind;

/* What a kernel that waits on shared memory tells the runtime, so that it can see when the wait has no end. */
typedef enum {
    /* The end of a trip round a loop in which only shared memory decides what the next trip does. */
    WARPCC_NOTE_SPIN,
    /* The end of such a loop, or of a trip round any other in which threads can give way to each other. */
    WARPCC_NOTE_PROGRESS,
    /* Before and after a barrier. */
    WARPCC_NOTE_ARRIVE,
    WARPCC_NOTE_DEPART,
} WarpccNote;

typedef enum { WARPCC_SPACE_GLOBAL, WARPCC_SPACE_SHARED, WARPCC_SPACE_CONSTANT, WARPCC_SPACE_LOCAL } WarpccSpace;

/* Services of the runtime for the thread engine alone. */

/* The calling CUDA thread; the same answer throughout its life. */
WarpccThread *__warpcc_thread(void);

/* Stops the calling thread until the scheduler lets it go on. A warp reconverges because, of its lanes that could go
 * on, those furthest behind go first, together and in lane order: the ones in the deepest call (`frame`, the caller's
 * frame address, lies furthest from the base of the thread's stack) and among them those with the least `position`.
 * Positions follow program order, with a loop's end after all of its body and before all that follows it. */
uint32_t __warpcc_sync(WarpccSyncKind kind, uint32_t position, const void *frame, uint32_t mask, uint32_t value,
                       uint32_t source);

/* Ends the calling thread as a return from its kernel would. */
_Noreturn void __warpcc_exit_thread(void);

/* Not 0 once a module is registered, if the CPU has fused multiply-add. */
uint32_t __warpcc_cpu_has_fma(void);

/* Not 0 at the first failure of a launch built with -G, if a debugger is there to take a breakpoint instruction. */
uint32_t __warpcc_debugger_stops(void);
/* Never called. A debugger that shows a stopped thread makes it look as if that had just called this. */
void __warpcc_selected_thread(void);

/* Services of the runtime for the vector engine alone. */

/* Adds each amount to its address, atomically, at some time before the launch counts as finished. The address of
 * an amount of 0 may be anything. */
void __warpcc_add_later(uint32_t *const *addresses, const uint32_t *amounts, uint32_t count);
/* Whether that is still worth calling. */
uint32_t __warpcc_takes_sums(void);
/* The same for floats or doubles of `size` bytes, which are added in order. They belong to the allocation of `bytes` at
 * `start`, which the launch may access in no other way. */
void __warpcc_add_floats_later(const void *start, size_t bytes, void *const *addresses, const void *amounts,
                               uint32_t count, uint32_t size);
/* The allocation around `address`, if the host's code cannot touch it; else NULL and 0. The answers of these two and of
 * the next hold for the whole launch. */
void *__warpcc_private_start(const void *address);
size_t __warpcc_private_bytes(const void *address);
/* Whether both point into known allocations or variables, and not into the same. */
uint32_t __warpcc_are_apart(const void *a, const void *b);

/* Services of the runtime for both engines. The vector engine calls them once for each active lane, in lane order. */

/* `arguments` holds the promoted values, each aligned to its size. Returns their number, as a GPU does. */
int __warpcc_printf(const char *format, const void *arguments);
void *__warpcc_malloc(size_t size);
void __warpcc_free(void *pointer);
/* Reports a failed assert and makes the launch end with cudaErrorAssert. The rest of the block still runs. */
void __warpcc_assert_failed(const char *condition, const char *file, uint32_t line, const char *function,
                            uint32_t rank);
/* Ends the launch with cudaErrorLaunchFailure. */
_Noreturn void __warpcc_trap(void);
/* A monotonic clock. */
uint64_t __warpcc_nanoseconds(void);
/* Which worker runs the block, as a number below the device's multiprocessor count. */
uint32_t __warpcc_multiprocessor(void);
/* The block's `device`, for code that does not know its block. */
uint32_t __warpcc_device(void);
/* A word that all blocks of a cooperative launch share, and that starts as 0. NULL in any other launch. */
uint32_t *__warpcc_grid_word(void);
WarpccSpace __warpcc_address_space(const void *pointer);
/* The block may be waiting for another block, a kernel in another stream, or the host: see that those can run. */
void __warpcc_waiting(void);
/* The vector engine calls this once for a gang. `where` is "file:line:column". */
void __warpcc_note(WarpccNote note, const char *where);
/* Ends the launch: lanes have come to a barrier while others would still wait for them in a warp operation. */
void __warpcc_lanes_never_meet(const char *operation, const char *barrier);

#endif
