/* What shows only from outside a process: messages, signals, output and the way it ends. */
#include "harness.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static char output[1 << 16];

static void expect_output(void (*test)(void), const char *expected)
{
    EXPECT(in_child(test, output, sizeof output) == 0 && strcmp(output, expected) == 0);
}

static void nothing(WarpccThread *thread) { (void)thread; }

static void write_wildly(WarpccThread *thread)
{
    if (thread->block->index.x == 2 && thread->rank == 33)
        *(volatile int *)argument_of(thread->block) = 1;
}

static void fault_and_reset(void)
{
    for (uint32_t flags = 0; flags <= WARPCC_KERNEL_SYNCS; flags++) {
        EXPECT(run(write_wildly, flags, 5, 64, (void *)0x40) == cudaErrorIllegalAddress);
        EXPECT(cudaMalloc(&(void *){0}, 1) == cudaErrorIllegalAddress);
        OK(cudaDeviceReset());
        OK(run(nothing, flags, 5, 64, NULL));
    }
}

__attribute__((noinline, no_sanitize("address"))) static int recurse(int depth)
{
    volatile int frame[64] = {depth};
    return depth ? recurse(depth - 1) + frame[0] : 0;
}

static void go_deep(WarpccThread *thread) { recurse(*(int *)argument_of(thread->block)); }

static void overflow_stacks(void)
{
    for (uint32_t flags = 0; flags <= WARPCC_KERNEL_SYNCS; flags++) {
        EXPECT(run(go_deep, flags, 1, 1, &(int){1 << 30}) == cudaErrorIllegalAddress);
        OK(cudaDeviceReset());
        OK(cudaDeviceSetLimit(cudaLimitStackSize, 2000 * 256));
        OK(run(go_deep, flags, 1, 1, &(int){2000}));
    }
}

__attribute__((noinline, no_sanitize("address"))) static int recurse_with_services(int depth)
{
    volatile int frame = depth;
    __warpcc_free(__warpcc_malloc(2000));
    __warpcc_address_space(output);
    return depth ? recurse_with_services(depth - 1) + frame : 0;
}

static void go_deep_with_services(WarpccThread *thread) { recurse_with_services(*(int *)argument_of(thread->block)); }

/* The deepest frames are the runtime's and the C library's, which take locks. */
static void overflow_in_services(void)
{
    for (int round = 0; round < 2; round++) {
        EXPECT(run(go_deep_with_services, WARPCC_KERNEL_SYNCS, 1, 1, &(int){1 << 30}) == cudaErrorIllegalAddress);
        OK(cudaDeviceReset());
    }
}

static void add_one(WarpccThread *thread)
{
    void *total = argument_of(thread->block);
    __warpcc_add_floats_later(total, sizeof(float), &total, &(float){1}, 1, sizeof(float));
}

static void add_one_and_trap(WarpccThread *thread)
{
    add_one(thread);
    __warpcc_trap();
}

static void add_after_a_fault(void)
{
    float total = 0;
    EXPECT(run(add_one_and_trap, 0, 1, 1, &total) == cudaErrorLaunchFailure && total == 0);
    OK(cudaDeviceReset());
    total = 1;
    OK(run(add_one, 0, 1000, 1, &total));
    EXPECT(total == 1001);
}

static void trap_while_others_wait(WarpccThread *thread)
{
    while (thread->block->index.x < 9)
        __warpcc_waiting();
    __warpcc_trap();
}

static void trap(void)
{
    EXPECT(run(trap_while_others_wait, WARPCC_KERNEL_WAITS, 10, 1, NULL) == cudaErrorLaunchFailure);
}

#ifdef __x86_64__
static void load_vector(WarpccThread *thread)
{
    __asm__ volatile("movaps (%0), %%xmm9" : : "r"(argument_of(thread->block)) : "xmm9");
}

static void load_misaligned(void)
{
    _Alignas(16) float values[8];
    EXPECT(run(load_vector, 0, 1, 1, values + 1) == cudaErrorMisalignedAddress);
}
#endif

static void crash_on_the_host(void)
{
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    OK(run(nothing, 0, 1, 1, NULL));
    *(volatile int *)0x40 = 1; // NOLINT(clang-analyzer-core.FixedAddressDereference)
}

static void leave_with_signal(int number) { _exit(number); }

static void crash_into_own_handler(void)
{
    signal(SIGSEGV, leave_with_signal);
    crash_on_the_host();
}

static void spin(WarpccThread *thread)
{
    for (*(_Atomic bool *)argument_of(thread->block) = true;;)
        __warpcc_waiting();
}

static void exit_with_work_in_flight(void)
{
    static _Atomic bool started;
    const void *kernel = register_kernel((WarpccKernel){.run_thread = spin});
    atexit(unregister_kernel);
    launch_in(NULL, kernel, line_of(3), line_of(1), (void *)&started);
    while (!started)
        usleep(100);
}

static void print_block(WarpccThread *thread)
{
    uint32_t block = thread->block->index.x;
    usleep(block % 3 ? 0 : 500);
    __warpcc_printf("%c%u ", (uint32_t[]){'a' + block, thread->rank});
}

static void print_in_block_order(void) { OK(run(print_block, 0, 6, 2, NULL)); }

static void print_and_linger(void)
{
    cudaEvent_t printed;
    OK(cudaEventCreate(&printed));
    launch_in(NULL, register_kernel((WarpccKernel){.run_thread = print_block}), line_of(1), line_of(1), NULL);
    OK(cudaEventRecord(printed, NULL));
    while (cudaEventElapsedTime(&(float){0}, printed, printed) == cudaErrorNotReady)
        continue;
    usleep(100 * 1000);
}

static void print_and_spin(WarpccThread *thread)
{
    __warpcc_printf("from the parent", NULL);
    for (*(_Atomic bool *)argument_of(thread->block) = true;;)
        __warpcc_address_space(output); /* which holds a lock for most of the time */
}

/* A child of fork lacks the workers, so LeakSanitizer would take what they hold for lost. */
static bool has_lost_workers;
int __lsan_is_turned_off(void);
int __lsan_is_turned_off(void) { return has_lost_workers; }

static void be_refused(void)
{
    has_lost_workers = true;
    EXPECT(cudaDeviceSynchronize() == cudaErrorInitializationError);
    EXPECT(cudaDeviceReset() == cudaErrorInitializationError && cudaSetDevice(0) == cudaErrorInitializationError);
    EXPECT(cudaMalloc(&(void *){0}, 1) == cudaErrorInitializationError);
    EXPECT(cudaStreamQuery(NULL) == cudaErrorInitializationError);
    EXPECT(cudaHostUnregister(output) != cudaSuccess);
    unregister_kernel();
}

static void fork_with_work_in_flight(void)
{
    static _Atomic bool started;
    launch_in(NULL, register_kernel((WarpccKernel){.run_thread = print_and_spin}), line_of(1), line_of(1),
              (void *)&started);
    while (!started)
        usleep(100);
    for (int i = 0; i < 8; i++)
        expect_output(be_refused, "");
    _exit(0);
}

static void mark_vector(WarpccBlock *block, uint32_t count) { *(uint32_t *)argument_of(block) = count; }

static void report_engine(void)
{
    static const WarpccVariant variant = {mark_vector};
    uint32_t vector = 0;
    const void *kernel =
        register_kernel((WarpccKernel){.run_thread = nothing, .variants = &variant, .variant_count = 1});
    launch_in(NULL, kernel, line_of(1), line_of(1), &vector);
    OK(cudaDeviceSynchronize());
    printf("vector %u, fma %u\n", vector, __warpcc_cpu_has_fma());
}

static void launch_missing_kernels(void)
{
    static const WarpccModule empty = {WARPCC_MODULE_MAGIC, WARPCC_ABI_VERSION}, old = {WARPCC_MODULE_MAGIC};
    __cudaRegisterFunction(__cudaRegisterFatBinary(&(ModuleWrapper){.data = &empty}), &empty, "lost", "lost");
    EXPECT(cudaLaunchKernel(&empty, line_of(1), line_of(1), NULL, 0, NULL) == cudaErrorInvalidDeviceFunction);
    __cudaRegisterFatBinary(&(ModuleWrapper){.data = &old});
}

int main(void)
{
#define TWICE(text) text text
    expect_output(fault_and_reset,
                  TWICE("warpcc: kernel 'tested' accessed illegal address 0x40 in thread (33,0,0) of block (2,0,0)\n"));
    expect_output(overflow_stacks,
                  TWICE("warpcc: kernel 'tested' overflowed its stack in thread (0,0,0) of block (0,0,0)\n"));
    expect_output(overflow_in_services,
                  TWICE("warpcc: kernel 'tested' overflowed its stack in thread (0,0,0) of block (0,0,0)\n"));
    expect_output(add_after_a_fault, "warpcc: kernel 'tested' trapped in thread (0,0,0) of block (0,0,0)\n");
    expect_output(trap, "warpcc: kernel 'tested' trapped in thread (0,0,0) of block (9,0,0)\n");
#ifdef __x86_64__
    expect_output(load_misaligned,
                  "warpcc: kernel 'tested' accessed a misaligned address in thread (0,0,0) of block (0,0,0)\n");
#endif
    EXPECT(WTERMSIG(in_child(crash_on_the_host, output, sizeof output)) == SIGSEGV);
    EXPECT(WEXITSTATUS(in_child(crash_into_own_handler, output, sizeof output)) == SIGSEGV);
    expect_output(exit_with_work_in_flight, "");
    EXPECT(in_child(fork_with_work_in_flight, output, sizeof output) == 0);
    expect_output(print_in_block_order, "a0 a1 b0 b1 c0 c1 d0 d1 e0 e1 f0 f1 ");
    expect_output(print_and_linger, "a0 ");
    expect_output(
        launch_missing_kernels,
        "warpcc: this program holds no device code for 'lost'\n"
        "warpcc: this program holds kernels from another version of warpcc, which cannot run; compile them again\n");

    setenv("WARPCC_CPU", "baseline", 1);
    setenv("WARPCC_ENGINE", "thread", 1);
    expect_output(report_engine, "vector 0, fma 0\n");
    setenv("WARPCC_ENGINE", "threads", 1);
    setenv("WARPCC_THREADS", "0", 1);
    expect_output(report_engine, "warpcc: ignoring WARPCC_ENGINE=threads: expected vector|thread\n"
                                 "warpcc: ignoring WARPCC_THREADS=0: expected a number from 1 to 4096\n"
                                 "vector 1, fma 0\n");
}
