/* usage: runtime_load [SCALE]
 * The runtime under load: many threads in many calls at once, resets with work in flight, and memory that stays flat.
 */
#include "harness.h"

#include <malloc.h>
#include <pthread.h>
#include <sched.h>
#include <unistd.h>

static int scale = 1, cores;
static const void *adder, *stepper, *parent;

enum { BLOCKS = 8, BYTES = BLOCKS * sizeof(uint32_t) };

static void add_one(WarpccThread *thread)
{
    if (thread->rank == 0)
        ((uint32_t *)argument_of(thread->block))[thread->block->index.x]++;
}

static void add_one_in_steps(WarpccThread *thread)
{
    STOP(BLOCK, 0);
    __warpcc_free(__warpcc_malloc(16));
    add_one(thread);
}

static void add_one_by_child(WarpccThread *thread)
{
    EXPECT(launch_child(adder, BLOCKS, argument_of(thread->block)) == cudaSuccess);
}

static void add_one_on_the_host(void *counts)
{
    for (int i = 0; i < BLOCKS; i++)
        ((uint32_t *)counts)[i]++;
}

static void add_one_in_new_stream(cudaStream_t stream, uint32_t *counts)
{
    cudaStream_t other;
    OK(cudaStreamCreateWithFlags(&other, cudaStreamNonBlocking));
    OK(follow(other, stream));
    launch_in(other, adder, line_of(BLOCKS), line_of(1), counts);
    OK(follow(stream, other));
    OK(cudaStreamDestroy(other));
}

/* CUDA forbids waiting for a device while any thread captures on it. */
static pthread_rwlock_t captures = PTHREAD_RWLOCK_INITIALIZER;

static void synchronize_device(void)
{
    pthread_rwlock_wrlock(&captures);
    OK(cudaDeviceSynchronize());
    pthread_rwlock_unlock(&captures);
}

static void add_one_in_graph(cudaStream_t stream, uint32_t *counts)
{
    cudaStream_t capturing;
    cudaGraph_t graph;
    cudaGraphExec_t executable;
    OK(cudaStreamCreateWithFlags(&capturing, cudaStreamNonBlocking));
    pthread_rwlock_rdlock(&captures);
    OK(cudaStreamBeginCapture(capturing, cudaStreamCaptureModeThreadLocal));
    launch_in(capturing, adder, line_of(BLOCKS), line_of(1), counts);
    OK(cudaStreamEndCapture(capturing, &graph));
    pthread_rwlock_unlock(&captures);
    OK(cudaGraphInstantiate(&executable, graph, 0));
    OK(cudaGraphLaunch(executable, stream));
    OK(cudaGraphExecDestroy(executable));
    OK(cudaGraphDestroy(graph));
    OK(cudaStreamDestroy(capturing));
}

static void add_one_in_copy(cudaStream_t stream, uint32_t *counts)
{
    void *copy;
    OK(cudaMallocAsync(&copy, BYTES, stream));
    OK(cudaMemcpyAsync(copy, counts, BYTES, cudaMemcpyDeviceToDevice, stream));
    launch_in(stream, adder, line_of(BLOCKS), line_of(1), copy);
    OK(cudaMemcpyAsync(counts, copy, BYTES, cudaMemcpyDeviceToDevice, stream));
    OK(cudaFreeAsync(copy, stream));
}

static void add_one_somehow(uint32_t way, cudaStream_t stream, uint32_t *counts)
{
    switch (way % 7) {
    case 0: launch_in(stream, stepper, line_of(BLOCKS), line_of(3), counts); break;
    case 1: launch_in(stream, parent, line_of(1), line_of(1), counts); break;
    case 2: OK(cudaLaunchHostFunc(stream, add_one_on_the_host, counts)); break;
    case 3: add_one_in_new_stream(stream, counts); break;
    case 4: add_one_in_graph(stream, counts); break;
    case 5: add_one_in_copy(stream, counts); break;
    default: launch_in(stream, adder, line_of(BLOCKS), line_of(1), counts);
    }
}

static void expect_counts(cudaStream_t stream, const uint32_t *counts, uint32_t expected)
{
    uint32_t seen[BLOCKS];
    OK(cudaMemcpyAsync(seen, counts, BYTES, cudaMemcpyDeviceToHost, stream));
    for (int i = 0; i < BLOCKS; i++)
        EXPECT(seen[i] == expected);
}

static void *use_everything(void *number)
{
    uint32_t seed = (uint32_t)(uintptr_t)number, *counts;
    cudaStream_t stream = seed % 2 ? cudaStreamPerThread : NULL;
    OK(cudaSetDevice((int)(seed / 2 % 2)));
    OK(cudaMalloc((void **)&counts, BYTES));
    OK(cudaMemsetAsync(counts, 0, BYTES, stream));
    for (uint32_t step = 1; step <= 100; step++) {
        uint32_t choice = (seed = seed * 1664525 + 1013904223) >> 16;
        add_one_somehow(choice, stream, counts);
        if (choice % 17 == 0)
            synchronize_device();
        if (choice % 19 == 0)
            EXPECT(cudaStreamQuery(stream) != cudaErrorInvalidValue);
        if (choice % 23 == 0 || step == 100)
            expect_counts(stream, counts, step);
    }
    OK(cudaFree(counts));
    return NULL;
}

static void test_many_threads(void)
{
    pthread_t threads[12];
    const uintptr_t count = sizeof threads / sizeof *threads;
    for (uintptr_t round = 0; round < (uintptr_t)scale; round++) {
        for (uintptr_t i = 0; i < count; i++)
            EXPECT(pthread_create(&threads[i], NULL, use_everything, (void *)(round * count + i)) == 0);
        for (uintptr_t i = 0; i < count; i++)
            pthread_join(threads[i], NULL);
    }
}

static void write_wildly(WarpccThread *thread) { *(volatile int *)argument_of(thread->block) = 1; }

/* Every other round has a fault in the middle, after which each call must give that error. */
static void test_resets(void)
{
    const void *wild = register_kernel((WarpccKernel){.run_thread = write_wildly});
    for (int round = 0; round < 4 * scale; round++) {
        uint32_t *counts;
        cudaStream_t stream;
        OK(cudaStreamCreate(&stream));
        OK(cudaMalloc((void **)&counts, BYTES));
        OK(cudaMemsetAsync(counts, 0, BYTES, stream));
        for (uint32_t step = 0; step < 40; step++) {
            add_one_somehow(step, stream, counts);
            if (step == 10)
                expect_counts(stream, counts, step + 1);
            if (step == 20 && round % 2)
                launch_in(cudaStreamPerThread, wild, line_of(BLOCKS), line_of(1), (void *)0x40);
        }
        if (round % 2) {
            const cudaError_t fault = cudaErrorIllegalAddress;
            EXPECT(cudaDeviceSynchronize() == fault && cudaStreamQuery(stream) == fault && cudaFree(counts) == fault);
            EXPECT(cudaMemset(counts, 0, BYTES) == fault && cudaEventCreate(&(cudaEvent_t){0}) == fault);
            EXPECT(cudaLaunchKernel(adder, line_of(1), line_of(1), (void *[]){(void *)&counts}, 0, NULL) == fault);
        }
        OK(cudaDeviceReset());
        EXPECT(cudaStreamQuery(stream) == cudaErrorInvalidResourceHandle);
    }
}

/* Of the small blocks, since a worker that starts late takes large ones. Under a sanitizer it is 0. */
static size_t heap_bytes(void) { return mallinfo2().uordblks; }

static void await_flag(void *flag)
{
    while (!*(_Atomic bool *)flag)
        sched_yield();
}

/* The stream is held back, so streams, events and graphs are destroyed while their work is still queued. */
static void test_flat_memory(void)
{
    uint32_t *counts, steps = 0;
    OK(cudaMalloc((void **)&counts, BYTES));
    OK(cudaMemset(counts, 0, BYTES));
    size_t settled = 0;
    for (int batch = 0; batch < 16 * scale; batch++) {
        _Atomic bool may_go = false;
        OK(cudaLaunchHostFunc(NULL, await_flag, (void *)&may_go));
        for (uint32_t i = 0; i < 700; i++)
            add_one_somehow(steps++, NULL, counts);
        may_go = true;
        expect_counts(NULL, counts, steps);
        settled = batch == 2 ? heap_bytes() : settled;
    }
    printf("%u steps: the heap went from %zu to %zu bytes\n", steps, settled, heap_bytes());
    EXPECT(heap_bytes() < settled + (size_t)(128 + 16 * cores) * 1024);
}

static _Atomic int running, most_running;

/* Like a block that loads tiles behind a barrier of its own making, on a machine that gives it little time. */
static void wait_within_block(WarpccThread *thread)
{
    int others = running++;
    if (others >= most_running)
        most_running = others + 1;
    for (int step = 0; step < 10; step++) {
        ++*(volatile uint32_t *)thread->block->dynamic_shared;
        usleep(300);
        __warpcc_waiting();
    }
    running--;
}

/* It looks as busy, but needs every other block to start. */
static void wait_for_all_blocks(WarpccThread *thread)
{
    _Atomic uint32_t *arrived = argument_of(thread->block);
    for (++*arrived; *arrived < thread->block->grid.x; __warpcc_waiting())
        ++*(volatile uint32_t *)thread->block->dynamic_shared;
}

static void run_with_shared_word(WarpccThreadEntry *entry, int blocks, void *argument)
{
    const void *kernel = register_kernel((WarpccKernel){.run_thread = entry, .flags = WARPCC_KERNEL_WAITS});
    OK(cudaLaunchKernel(kernel, line_of((uint32_t)blocks), line_of(1), (void *[]){(void *)&argument}, 4, NULL));
    OK(cudaDeviceSynchronize());
}

static void test_busy_blocks(void)
{
    run_with_shared_word(wait_within_block, 8 * cores, NULL);
    EXPECT(most_running <= cores + 1);
    if (cores == 1)
        run_with_shared_word(wait_for_all_blocks, 16, &(uint32_t){0});
}

int main(int argc, char **argv)
{
    scale = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 1;
    mallopt(M_MMAP_THRESHOLD, 16 * 1024);
    setenv("WARPCC_DEVICES", "2", 1);
    OK(cudaDeviceGetAttribute(&cores, cudaDevAttrMultiProcessorCount, 0));
    adder = register_kernel((WarpccKernel){.run_thread = add_one});
    stepper = register_kernel((WarpccKernel){.run_thread = add_one_in_steps, .flags = WARPCC_KERNEL_SYNCS});
    parent = register_kernel((WarpccKernel){.run_thread = add_one_by_child});
    test_many_threads();
    test_resets();
    test_flat_memory();
    test_busy_blocks();
}
