/* context_windows.c: engine/context.h for Windows on x86.
 *
 * A context is a stack pointer, with a SavedRegisters above it. Beside the registers that a callee must keep, it has
 * the thread block's account of the stack, by which the system probes large frames, unwinds and reports an overflow. */
#include "runtime/engine/context.h"
#include "runtime/os/os.h"

enum { PAGE_BYTES = 4096 };

typedef struct {
    char *bottom; /* of the room that an overflow is handled in: see os_guard */
    char *limit, *top;
} StackBounds;

static StackBounds bounds_of(char *top, size_t size)
{
    char *limit = (char *)round_up((uintptr_t)top - size, PAGE_BYTES);
    return (StackBounds){limit - OS_PAGE_BYTES, limit, top};
}

/* Room for a record, which ends at an aligned address. */
static void *below(char *top, size_t size) { return (char *)context_align(top) - size; }

/* NOLINTBEGIN(misc-unused-parameters): the assembly reads them */
#ifdef __x86_64__

/* Structs are passed by address, so rcx is where the result goes, and the arguments start at rdx. Leaves the old
 * context in r10, and in rax the place for the result of the new one. */
#define SWITCH_STACKS                                                                                                  \
    ".irp r, rbp, rbx, rdi, rsi, r12, r13, r14, r15, rcx; push %\\r; .endr;"                                           \
    "pushq %gs:0x8; pushq %gs:0x10; pushq %gs:0x1478; sub $168, %rsp;"                                                 \
    ".irp n, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15; movaps %xmm\\n, 16 * (\\n - 6)(%rsp); .endr;"                         \
    "mov %rsp, %r10; mov %rdx, %rsp;"                                                                                  \
    ".irp n, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15; movaps 16 * (\\n - 6)(%rsp), %xmm\\n; .endr;"                         \
    "add $168, %rsp; popq %gs:0x1478; popq %gs:0x10; popq %gs:0x8;"                                                    \
    ".irp r, rax, r15, r14, r13, r12, rsi, rdi, rbx, rbp; pop %\\r; .endr;"

typedef struct {
    char vectors[168];
    StackBounds bounds;
    ContextSwitch *result;
    void *r15, *r14, *r13, *r12, *rsi, *rdi;
    void (*rbx)(ContextSwitch);
    void *rbp;
    void (*resume)(void);
} SavedRegisters;

__attribute__((naked)) ContextSwitch jump_fcontext(Context to, void *data)
{
    __asm__(SWITCH_STACKS "mov %r10, (%rax); mov %r8, 8(%rax); ret");
}

__attribute__((naked)) ContextSwitch ontop_fcontext(Context to, void *data, ContextSwitch (*arrive)(ContextSwitch))
{
    __asm__(SWITCH_STACKS "sub $56, %rsp; lea 32(%rsp), %rdx; mov %r10, (%rdx); mov %r8, 8(%rdx); mov %rax, %rcx;"
                          "call *%r9; add $56, %rsp; ret");
}

/* A return address of 0 ends an unwinding. */
__attribute__((naked)) static void begin(void) { __asm__("mov %rax, %rcx; push $0; jmp *%rbx"); }

Context make_fcontext(void *stack_top, size_t size, void (*entry)(ContextSwitch))
{
    struct {
        SavedRegisters saved;
        void *spill_room[4];
        ContextSwitch argument;
    } *start = below(stack_top, sizeof *start);
    start->saved.bounds = bounds_of(stack_top, size);
    start->saved.result = &start->argument;
    start->saved.rbx = entry;
    start->saved.resume = begin;
    return (Context)start;
}

#else

/* Leaves the old context in eax and `data` in edx, where a ContextSwitch is returned. */
#define SWITCH_STACKS                                                                                                  \
    "push %ebp; push %ebx; push %esi; push %edi; pushl %fs:0; pushl %fs:4; pushl %fs:8; pushl %fs:0xe0c;"              \
    "mov %esp, %eax; mov 40(%eax), %edx; mov 36(%eax), %esp;"                                                          \
    "popl %fs:0xe0c; popl %fs:8; popl %fs:4; popl %fs:0; pop %edi; pop %esi; pop %ebx; pop %ebp;"

/* A link of a stack's chain of exception handlers. */
typedef struct Handler {
    const struct Handler *next;
    void *function;
} Handler;

typedef struct {
    StackBounds bounds;
    const Handler *handlers;
    void *edi, *esi;
    void (*ebx)(ContextSwitch);
    void *ebp;
    void (*resume)(void);
} SavedRegisters;

__attribute__((naked)) ContextSwitch jump_fcontext(Context to, void *data) { __asm__(SWITCH_STACKS "ret"); }

__attribute__((naked)) ContextSwitch ontop_fcontext(Context to, void *data, ContextSwitch (*arrive)(ContextSwitch))
{
    __asm__("mov 12(%esp), %ecx;" SWITCH_STACKS "push %edx; push %eax; call *%ecx; add $8, %esp; ret");
}

__attribute__((naked)) static void begin(void) { __asm__("push %edx; push %eax; call *%ebx; ud2"); }

/* The system refuses a chain that does not end in its own handler. */
static Handler final_handler(void)
{
    const Handler *handler;
    __asm__ volatile("mov %%fs:0, %0" : "=r"(handler));
    while ((uintptr_t)handler->next != UINTPTR_MAX)
        handler = handler->next;
    return *handler;
}

Context make_fcontext(void *stack_top, size_t size, void (*entry)(ContextSwitch))
{
    struct {
        SavedRegisters saved;
        Handler handler;
    } *start = below(stack_top, sizeof *start);
    start->handler = final_handler();
    start->saved = (SavedRegisters){bounds_of(stack_top, size), &start->handler, .ebx = entry, .resume = begin};
    return (Context)start;
}

#endif
/* NOLINTEND(misc-unused-parameters) */
