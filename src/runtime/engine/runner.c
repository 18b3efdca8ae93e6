#include "runtime/engine/runner.h"

#include "runtime/check/check.h"
#include "runtime/engine/engine.h"
#include "runtime/engine/fibers.h"
#include "runtime/engine/variants.h"
#include "runtime/engine/waiting.h"
#include "runtime/memory/ranges.h"
#include "runtime/os/tools.h"
#include "runtime/schedule/scheduler.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A runner's stacks, from low addresses to high: the fault handler's, a guard, the kernel's. */
#define FAULT_STACK_BYTES (256 * KIB)
#define GUARD_BYTES (1 * MIB)
#define KERNEL_STACK_BYTES (16 * MIB)
#define SERVICE_STACK_BYTES (16 * KIB) /* the most that a service needs; less than any guard */

_Thread_local Runner *this_runner;
_Thread_local WarpccThread *this_thread;

/* Planning */

static bool needs_fibers(const Task *task)
{
    /* Without fibers a thread exits by longjmp, which AddressSanitizer follows only on stacks that it knows. */
    return !task->variant && (task->work.launch.kernel->flags & WARPCC_KERNEL_SYNCS || settings()->tool_checks_memory);
}

ClaimPolicy engine_plan(Task *task)
{
    const Launch *launch = &task->work.launch;
    variants_choose(task);
    task->grid_word = 0;
    known_arrays_forget(&task->known_arrays);
    waiting_plan(task);
    if (launch->cooperative || launch->kernel->flags & WARPCC_KERNEL_WAITS || launch->kernel->view)
        return CLAIM_IN_ORDER;
    for (uint32_t i = 0; i < task->rival_count; i++)
        if (task->variant[i].spans_blocks)
            return CLAIM_SPANS;
    /* Beside fibers a claim costs nothing, and a wait that the compiler did not recognise then holds up no block. */
    return needs_fibers(task) ? CLAIM_SINGLY : CLAIM_RUNS;
}

/* Failing */

_Noreturn static void leave(Runner *runner)
{
    jump_fcontext(runner->outside, NULL);
    __builtin_unreachable();
}

void runner_fail(cudaError_t error, const char *what)
{
    this_runner->failure.error = error;
    this_runner->failure.what = what;
    leave(this_runner);
}

void runner_fail_for_memory(void) { runner_fail(cudaErrorLaunchOutOfResources, "ran out of memory"); }

__attribute__((noinline)) void runner_probe_stack(void)
{
    char room[SERVICE_STACK_BYTES];
    __asm__ volatile("" : : "r"(room) : "memory"); /* keeps it whole */
    *(volatile char *)room = 0;
}

bool runner_owns_stack(const Runner *runner, const void *address)
{
    return lies_in(address, runner->stacks.start, runner->stacks.size) ||
           (runner->fibers && fibers_own(runner->fibers, address));
}

static void on_fault(OsFault fault, const void *address)
{
    Runner *runner = this_runner;
    if (!runner || !runner->task)
        return;
    if (fault == OS_FAULT_INSTRUCTION)
        runner_fail(cudaErrorLaunchFailure, "reached an illegal instruction");
    if (fault == OS_FAULT_ALIGNMENT)
        runner_fail(cudaErrorMisalignedAddress, "accessed a misaligned address");
    if (runner_owns_stack(runner, address))
        runner_fail(cudaErrorIllegalAddress, "overflowed its stack");
    runner->failure.address = address;
    runner->failure.has_address = true;
    runner_fail(cudaErrorIllegalAddress, "accessed illegal address");
}

static void report_failure(const Runner *runner, const Task *task)
{
    if (!device_fail(task->device, runner->failure.error) || !runner->failure.what)
        return;
    char address[32] = "", thread[64] = "";
    if (runner->failure.has_address)
        snprintf(address, sizeof address, " 0x%jx", (uintmax_t)(uintptr_t)runner->failure.address);
    if (this_thread)
        snprintf(thread, sizeof thread, "thread (%u,%u,%u) of ", this_thread->index.x, this_thread->index.y,
                 this_thread->index.z);
    WarpccDim block = runner->block.index;
    fprintf(stderr, "warpcc: kernel '%s' %s%s in %sblock (%u,%u,%u)\n", task->work.launch.kernel->source_name,
            runner->failure.what, address, thread, block.x, block.y, block.z);
}

void __warpcc_trap(void) { runner_fail(cudaErrorLaunchFailure, "trapped"); }

/* Resources */

bool mapping_reserve(Mapping *mapping, size_t size, OsMemoryUse use)
{
    if (size > mapping->size) {
        os_unmap(mapping->start, mapping->size);
        size = round_up(size, OS_PAGE_BYTES);
        mapping->start = os_map(size, use);
        mapping->size = mapping->start ? size : 0;
    }
    return mapping->start;
}

static void destroy_runner(void)
{
    Runner *runner = this_runner;
    this_runner = NULL;
    os_release_fault_stack(runner->stacks.start);
    debugger_destroy(&runner->debugger);
    fibers_destroy(runner->fibers);
    sums_destroy(&runner->sums);
    float_sums_destroy(&runner->float_sums);
    tools_remove_stack(runner->stack_for_tools);
    os_unmap(runner->stacks.start, runner->stacks.size);
    os_unmap(runner->arena.start, runner->arena.size);
    free(runner->text.start);
    free(runner);
}

static Runner *create_runner(void)
{
    /* It is large and mostly never touched, which calloc makes free. */
    _Static_assert(_Alignof(Runner) <= _Alignof(max_align_t), "calloc aligns it");
    Runner *runner = calloc(1, sizeof *runner);
    if (!runner)
        return NULL;
    runner->exit_hook.run = destroy_runner;
    if (!mapping_reserve(&runner->stacks, FAULT_STACK_BYTES + GUARD_BYTES + KERNEL_STACK_BYTES, OS_MEMORY_SPARSE)) {
        free(runner);
        return NULL;
    }
    os_guard(runner->stacks.start + FAULT_STACK_BYTES, GUARD_BYTES);
    runner->stack_for_tools =
        tools_add_stack(runner->stacks.start + FAULT_STACK_BYTES, GUARD_BYTES + KERNEL_STACK_BYTES);
    os_catch_faults(on_fault, runner->stacks.start, FAULT_STACK_BYTES);
    os_on_thread_exit(&runner->exit_hook);
    return this_runner = runner;
}

/* A fault may have used one up. */
static void renew_guards(Runner *runner)
{
    os_guard(runner->stacks.start + FAULT_STACK_BYTES, GUARD_BYTES);
    fibers_destroy(runner->fibers);
    runner->fibers = NULL;
}

static size_t scratch_bytes(const Task *task)
{
    size_t bytes = 0;
    for (uint32_t i = 0; i < task->rival_count; i++)
        bytes = (size_t)most(bytes, task->variant[i].scratch_bytes);
    return bytes;
}

/* Where shared memory starts in the arena. The low half of a pointer into it is then its shared address, as on a GPU.
 */
#define SHARED_AT OS_PAGE_BYTES
_Static_assert(SHARED_AT >= WARPCC_ARENA_MARGIN_BYTES, "the margin comes first");

/* A masked store with no lane on takes hundreds of cycles in a page that was never written, and leaves it so. */
static bool reserve_arena(Mapping *arena, size_t size)
{
    enum { MOST_WRITTEN_BYTES = 1 << 19 };
    if (size <= arena->size)
        return true;
    if (!mapping_reserve(arena, size, OS_MEMORY_ARENA))
        return false;
    size_t inside = arena->size - SHARED_AT - WARPCC_ARENA_MARGIN_BYTES;
    memset(arena->start + SHARED_AT, 0, (size_t)least(inside, MOST_WRITTEN_BYTES));
    return true;
}

static bool prepare(Runner *runner, const Task *task)
{
    const Launch *launch = &task->work.launch;
    size_t dynamic_at = SHARED_AT + launch->kernel->arena_bytes;
    size_t scratch_at =
        round_up(dynamic_at + launch->dynamic_shared_bytes, WARPCC_ARENA_ALIGNMENT) + WARPCC_ARENA_MARGIN_BYTES;
    if (!reserve_arena(&runner->arena, scratch_at + scratch_bytes(task) + WARPCC_ARENA_MARGIN_BYTES))
        return false;
    runner->block = (WarpccBlock){
        .params = task->work.payload,
        .shared = runner->arena.start + SHARED_AT,
        .dynamic_shared = runner->arena.start + dynamic_at,
        .scratch = runner->arena.start + scratch_at,
        .size = launch->size,
        .grid = launch->grid,
        .dynamic_shared_bytes = launch->dynamic_shared_bytes,
        .device = (uint32_t)launch->device,
    };
    runner->claimant = claims_enter(&task->claims);
    runner->race = task->rival_count > 1 ? race_enter(runner->races, task->variant, task->rival_count) : NULL;
    runner->failure.error = cudaSuccess;
    runner->failure.has_address = false;
    runner->wait.since = 0;
    runner->deadlock.spins = runner->deadlock.spins_seen = runner->deadlock.place_count = 0;
    runner->errors.in_use = false;
    runner->global.size = 0;
    runner->uses_fibers = needs_fibers(task);
    this_thread = NULL;
    return !runner->uses_fibers ||
           fibers_prepare(&runner->fibers, &runner->block, launch->kernel, task->device->limits[cudaLimitStackSize]);
}

WarpccSpace __warpcc_address_space(const void *pointer)
{
    Runner *runner = this_runner;
    const WarpccBlock *block = &runner->block;
    Range range;
    if (lies_in(pointer, block->shared,
                (size_t)(block->dynamic_shared - block->shared) + block->dynamic_shared_bytes + 1))
        return WARPCC_SPACE_SHARED;
    if (runner_owns_stack(runner, pointer) || lies_in(pointer, block->scratch, scratch_bytes(runner->task)))
        return WARPCC_SPACE_LOCAL;
    if (lies_in(pointer, runner->global.start, runner->global.size))
        return WARPCC_SPACE_GLOBAL;
    runner_probe_stack();
    if (!ranges_find(pointer, 1, &range))
        return WARPCC_SPACE_GLOBAL;
    if (range.origin == ORIGIN_CONSTANT)
        return WARPCC_SPACE_CONSTANT;
    runner->global = (Mapping){range.start, range.size};
    return WARPCC_SPACE_GLOBAL;
}

uint32_t __warpcc_multiprocessor(void) { return claims_home(); }

uint32_t __warpcc_device(void) { return this_runner->block.device; }

uint32_t *__warpcc_grid_word(void)
{
    Task *task = this_runner->task;
    return task->work.launch.cooperative ? &task->grid_word : NULL;
}

bool engine_is_caller(void) { return this_runner && this_runner->task; }

void engine_pause(void) { debugger_pause(this_runner); }

void engine_resume(void) { debugger_resume(this_runner); }

uint64_t __warpcc_nanoseconds(void) { return os_nanoseconds(); }

/* Running */

WarpccThread *__warpcc_thread(void) { return this_thread; }

void __warpcc_exit_thread(void)
{
    if (this_runner->uses_fibers)
        fibers_exit_thread();
    longjmp(this_runner->thread_exit, 1);
}

static void next_thread(WarpccThread *thread)
{
    thread->rank++;
    next_position(&thread->index, thread->block->size);
}

/* For a kernel whose threads never wait for each other. */
static void run_threads_in_turn(Runner *runner)
{
    WarpccThread *thread = this_thread = &runner->thread;
    *thread = (WarpccThread){.block = &runner->block};
    if (setjmp(runner->thread_exit))
        next_thread(thread);
    WarpccThreadEntry *run = runner->task->work.launch.kernel->run_thread;
    for (uint32_t count = block_threads(&runner->block); thread->rank < count; next_thread(thread)) {
        if (runner->debugger.view)
            debugger_show(runner, thread);
        run(thread);
    }
}

static void run_blocks(Runner *runner, uint64_t first, uint64_t count)
{
    WarpccBlock *block = &runner->block;
    const WarpccVariant *variant = runner->task->variant;
    while (count && !atomic_load_explicit(&runner->task->device->failure, memory_order_relaxed)) {
        block->index = position_of(first, block->grid);
        uint32_t done = variant ? (uint32_t)least(count, block->grid.x - block->index.x) : 1;
        if (runner->race)
            done = race_run(runner->race, block, done);
        else if (variant)
            variant->run(block, done);
        else if (runner->uses_fibers)
            fibers_run_block(runner->fibers);
        else
            run_threads_in_turn(runner);
        first += done;
        count -= done;
    }
}

static void run_claims(ContextSwitch entry)
{
    Runner *runner = entry.data;
    Claimant *claimant = &runner->claimant;
    const Task *task = runner->task;
    runner->outside = entry.from;
    cpu_set_floats(task->work.launch.kernel->flags & WARPCC_KERNEL_FLUSHES);
    while (!task->device->failure && !scheduler_stands_aside() && claims_next(claimant))
        run_blocks(runner, claimant->first, claimant->count);
    sums_settle(&runner->sums);
    float_sums_settle(&runner->float_sums);
    leave(runner);
}

static void report_no_memory(const Task *task)
{
    if (device_fail(task->device, cudaErrorLaunchOutOfResources))
        fprintf(stderr, "warpcc: no memory for the stacks of kernel '%s'\n", task->work.launch.kernel->source_name);
}

static void run_on_own_stack(Runner *runner, void (*entry)(ContextSwitch))
{
    jump_fcontext(make_fcontext(runner->stacks.start + runner->stacks.size, KERNEL_STACK_BYTES, entry), runner);
}

bool engine_run(Task *task)
{
    Runner *runner = this_runner ? this_runner : create_runner();
    if (!runner || !prepare(runner, task)) {
        report_no_memory(task);
        return true;
    }
    uint64_t floats = cpu_save_floats();
    runner->task = task;
    debugger_begin(runner, task->work.launch.kernel->view);
    run_on_own_stack(runner, run_claims);
    if (runner->failure.error)
        IF_CHECKING(check_stopped());
    runner->task = NULL;
    sums_discard(&runner->sums); /* what a fault left */
    float_sums_discard(&runner->float_sums);
    cpu_restore_floats(floats);

    if (runner->failure.error) {
        report_failure(runner, task);
        renew_guards(runner);
    } else if (scheduler_stands_aside()) {
        waiting_ended(task, &runner->wait);
    }
    debugger_pause(runner);
    return task->device->failure || !runner->claimant.shares_left;
}

static ContextSwitch arrive(ContextSwitch from) { return from; }

/* It ends in a tail call, after which `arrive` returns where the CPU predicts, and so do all the callers. */
static void run_only_thread(ContextSwitch entry)
{
    Runner *runner = entry.data;
    runner->outside = entry.from;
    runner->task->work.launch.kernel->run_thread(&runner->thread);
    ontop_fcontext(runner->outside, NULL, arrive);
}

void engine_call(Task *task)
{
    Runner *runner = this_runner ? this_runner : create_runner();
    if (!runner || !mapping_reserve(&runner->arena, task->work.launch.dynamic_shared_bytes, OS_MEMORY_ARENA)) {
        report_no_memory(task);
        return;
    }
    runner->block = (WarpccBlock){task->work.payload, .dynamic_shared = runner->arena.start, .grid.x = 1};
    runner->thread.block = &runner->block;
    runner->failure.error = cudaSuccess;
    runner->failure.has_address = false;
    this_thread = NULL;

    uint64_t floats = cpu_save_floats();
    cpu_set_floats(false);
    runner->task = task;
    run_on_own_stack(runner, run_only_thread);
    runner->task = NULL;
    cpu_restore_floats(floats);
    if (runner->failure.error) {
        report_failure(runner, task);
        renew_guards(runner);
    }
}
