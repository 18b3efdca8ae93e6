/* Launches: every block runs once, the right variant is chosen, and streams keep their order. */
#include "harness.h"

#include <fenv.h>
#include <pthread.h>

static size_t number_of(const WarpccBlock *block)
{
    return ((size_t)block->index.z * block->grid.y + block->index.y) * block->grid.x + block->index.x;
}

static void count_thread(WarpccThread *thread)
{
    WarpccDim at = thread->index, size = thread->block->size;
    EXPECT(thread->rank == (at.z * size.y + at.y) * size.x + at.x && __warpcc_thread() == thread);
    ((uint32_t *)argument_of(thread->block))[number_of(thread->block)]++;
    if (thread->rank % 2)
        __warpcc_exit_thread();
}

static void count_blocks(WarpccBlock *block, uint32_t count)
{
    EXPECT(block->index.x + count <= block->grid.x && (uintptr_t)block->scratch % WARPCC_ARENA_ALIGNMENT == 0);
    EXPECT(__warpcc_address_space(block->shared) == WARPCC_SPACE_SHARED);
    EXPECT(__warpcc_address_space(block->scratch) == WARPCC_SPACE_LOCAL);
    EXPECT(__warpcc_address_space(&count) == WARPCC_SPACE_LOCAL);
    EXPECT(__warpcc_address_space(argument_of(block)) == WARPCC_SPACE_GLOBAL);
    for (uint32_t i = 0; i < count; i++)
        ((uint32_t *)argument_of(block))[number_of(block) + i] += 1000;
}

static void expect_each_block_adds(const void *kernel, dim3 grid, dim3 block, uint32_t amount)
{
    size_t count = (size_t)grid.x * grid.y * grid.z;
    uint32_t *counts = calloc(count, sizeof *counts);
    launch_in(NULL, kernel, grid, block, counts);
    OK(cudaDeviceSynchronize());
    for (size_t i = 0; i < count; i++)
        EXPECT(counts[i] == amount);
    free(counts);
}

static void test_shapes_and_variants(void)
{
    static const WarpccVariant variants[] = {
        {count_blocks, 64, .cpu_level = WARPCC_CPU_AVX512_VBMI + 1},
        {count_blocks, 64, .size = {3, 0, 2}},
        {count_blocks, 64, .width_multiple = 16, .allocation_limit_gib = 1},
    };
    const void *kernel =
        register_kernel((WarpccKernel){.run_thread = count_thread, .variants = variants, .variant_count = 3});
    static const dim3 grids[] = {{1, 1, 1}, {2, 1, 1}, {1, 13, 1}, {7, 5, 3}, {10007, 1, 1}};
    for (size_t i = 0; i < sizeof grids / sizeof *grids; i++) {
        expect_each_block_adds(kernel, grids[i], (dim3){3, 5, 3}, 45);
        expect_each_block_adds(kernel, grids[i], (dim3){3, 5, 2}, 1000);
        expect_each_block_adds(kernel, grids[i], line_of(32), 1000);
    }
    void *large;
    if (cudaMalloc(&large, (size_t)1 << 30) == cudaSuccess)
        expect_each_block_adds(kernel, line_of(4), line_of(32), 32);
}

static void halve(WarpccThread *thread) { *(float *)argument_of(thread->block) /= 2; }

static void test_float_modes(void)
{
    float smallest = 0x1p-126F, odd = 0x1p-149F;
    OK(run(halve, WARPCC_KERNEL_FLUSHES, 1, 1, &smallest));
    EXPECT(smallest == 0);
    fesetround(FE_UPWARD);
    OK(run(halve, WARPCC_KERNEL_SYNCS, 1, 1, &odd));
    volatile float tiny = 0x1p-149F;
    EXPECT(odd == 0 && tiny / 2 == tiny);
    fesetround(FE_TONEAREST);
}

typedef struct {
    _Atomic uint32_t *clock;
    uint32_t expected;
} Step;

static void tick(void *data)
{
    Step *step = data;
    EXPECT((*step->clock)++ == step->expected);
}

static void tick_once(WarpccThread *thread)
{
    if (thread->block->index.x == 1)
        tick(argument_of(thread->block));
}

/* One chain of steps hops between streams at random, ordered by events or by the legacy stream. */
static void *run_chain(void *kernel)
{
    enum { STEPS = 6000, STREAMS = 4 };
    cudaStream_t streams[STREAMS] = {NULL, cudaStreamPerThread}, last = NULL;
    cudaEvent_t event;
    OK(cudaStreamCreate(&streams[2]));
    OK(cudaStreamCreateWithFlags(&streams[3], cudaStreamNonBlocking));
    OK(cudaEventCreate(&event));
    Step *steps = calloc(STEPS, sizeof *steps);
    _Atomic uint32_t clock = 0;
    for (uint32_t i = 0, seed = 1; i < STEPS; i++) {
        uint32_t choice = (seed = seed * 1664525 + 1013904223) >> 16;
        cudaStream_t stream = streams[choice % STREAMS];
        if ((stream && last) || stream == streams[3] || last == streams[3]) {
            OK(cudaEventRecord(event, last));
            OK(cudaStreamWaitEvent(stream, event, 0));
        }
        steps[i] = (Step){&clock, i};
        if (choice % 7)
            launch_in(stream, kernel, line_of(2 + choice % 11), line_of(1), &steps[i]);
        else
            OK(cudaLaunchHostFunc(stream, tick, &steps[i]));
        if (choice % 97 == 0) {
            OK(cudaStreamSynchronize(stream));
            EXPECT(clock == i + 1);
        }
        last = stream;
    }
    OK(cudaStreamDestroy(streams[2]));
    OK(cudaDeviceSynchronize());
    EXPECT(clock == STEPS);
    free(steps);
    return NULL;
}

static void test_order_from_many_threads(void)
{
    const void *kernel = register_kernel((WarpccKernel){.run_thread = tick_once});
    pthread_t threads[3];
    pthread_attr_t small_stack;
    pthread_attr_init(&small_stack);
    pthread_attr_setstacksize(&small_stack, PTHREAD_STACK_MIN + 32768);
    for (int i = 0; i < 3; i++)
        EXPECT(pthread_create(&threads[i], &small_stack, run_chain, (void *)kernel) == 0);
    for (int i = 0; i < 3; i++)
        pthread_join(threads[i], NULL);
}

static void await_flag(WarpccThread *thread)
{
    while (!*(_Atomic uint32_t *)argument_of(thread->block))
        __warpcc_waiting();
}

static void raise_flag(WarpccThread *thread) { *(_Atomic uint32_t *)argument_of(thread->block) = 1; }

static void test_waits_for_other_streams_and_the_host(void)
{
    const void *waiter = register_kernel((WarpccKernel){.run_thread = await_flag, .flags = WARPCC_KERNEL_WAITS});
    const void *raiser = register_kernel((WarpccKernel){.run_thread = raise_flag});
    const void *counter = register_kernel((WarpccKernel){.run_thread = count_thread});
    cudaStream_t first, second;
    OK(cudaStreamCreate(&first));
    OK(cudaStreamCreate(&second));
    _Atomic uint32_t by_kernel = 0, by_host = 0;
    launch_in(first, waiter, line_of(20), line_of(1), (void *)&by_kernel);
    launch_in(first, waiter, line_of(20), line_of(1), (void *)&by_host);
    launch_in(second, raiser, line_of(1), line_of(1), (void *)&by_kernel);
    OK(cudaStreamSynchronize(second));
    EXPECT(cudaStreamQuery(first) == cudaErrorNotReady);
    by_host = 1;
    while (cudaStreamQuery(first) == cudaErrorNotReady)
        continue;

    uint32_t count = 0; /* far more than a queue holds */
    for (int i = 0; i < 30000; i++)
        launch_in(first, counter, line_of(1), line_of(1), &count);
    OK(cudaStreamSynchronize(first));
    EXPECT(count == 30000);
}

typedef struct {
    char *target, *other;
    _Atomic bool has_asked, are_freed;
} Arrays;

static void ask_twice(WarpccThread *thread)
{
    Arrays *arrays = argument_of(thread->block);
    for (int round = 0; round < 2; round++) {
        EXPECT(__warpcc_private_start(arrays->target + 8) == arrays->target);
        EXPECT(__warpcc_private_bytes(arrays->target + 8) == 100 && __warpcc_are_apart(arrays->target, arrays->other));
        for (arrays->has_asked = true; !arrays->are_freed;)
            __warpcc_waiting();
    }
}

static void ask_again(WarpccThread *thread) { EXPECT(!__warpcc_private_bytes(argument_of(thread->block))); }

/* Blocks that got different answers would add to one array both with and without locked instructions. */
static void test_arrays_are_known_for_a_whole_launch(void)
{
    Arrays arrays = {0};
    OK(cudaMallocAsync((void **)&arrays.target, 100, NULL));
    OK(cudaMallocAsync((void **)&arrays.other, 100, NULL));
    const void *asker = register_kernel((WarpccKernel){.run_thread = ask_twice, .flags = WARPCC_KERNEL_WAITS});
    launch_in(NULL, asker, line_of(1), line_of(1), &arrays);
    while (!arrays.has_asked)
        cudaStreamQuery(NULL);
    OK(cudaFreeAsync(arrays.target, NULL));
    OK(cudaFreeAsync(arrays.other, NULL));
    arrays.are_freed = true;
    OK(cudaDeviceSynchronize());
    for (int i = 0; i < 3; i++) /* one of them gets the same task */
        launch_in(NULL, register_kernel((WarpccKernel){.run_thread = ask_again}), line_of(1), line_of(1),
                  arrays.target + 8);
    OK(cudaDeviceSynchronize());
}

int main(void)
{
    test_arrays_are_known_for_a_whole_launch();
    test_shapes_and_variants();
    test_float_modes();
    test_order_from_many_threads();
    test_waits_for_other_streams_and_the_host();
}
