/* context_x86_64.c: engine/context.h for the System V calling convention.
 *
 * A context is a stack pointer. Above it lie the SavedRegisters. */
#include "runtime/engine/context.h"

/* Leaves the old context in rax and rdi, and `data` in rsi. */
#define SWITCH_STACKS                                                                                                  \
    "push %rbp; push %rbx; push %r15; push %r14; push %r13; push %r12;"                                                \
    "mov %rsp, %rax; mov %rdi, %rsp; mov %rax, %rdi;"                                                                  \
    "pop %r12; pop %r13; pop %r14; pop %r15; pop %rbx; pop %rbp;"

/* NOLINTBEGIN(misc-unused-parameters): the assembly reads them */
__attribute__((naked)) ContextSwitch jump_fcontext(Context to, void *data)
{
    __asm__(SWITCH_STACKS "mov %rsi, %rdx; pop %rcx; jmp *%rcx");
}

__attribute__((naked)) ContextSwitch ontop_fcontext(Context to, void *data, ContextSwitch (*arrive)(ContextSwitch))
{
    __asm__(SWITCH_STACKS "jmp *%rdx");
}
/* NOLINTEND(misc-unused-parameters) */

/* With a jump, since a call that never returns would mislead the prediction of later returns. Backtraces end here. */
__attribute__((naked)) static void begin(void)
{
    __asm__(".cfi_undefined %rip; lea 1f(%rip), %rax; push %rax; jmp *%rbx; 1:");
}

typedef struct {
    void *r12, *r13, *r14, *r15;
    void (*rbx)(ContextSwitch);
    void *rbp;
    void (*resume)(void);
} SavedRegisters;

Context make_fcontext(void *stack_top, size_t size, void (*entry)(ContextSwitch))
{
    (void)size;
    SavedRegisters *saved = (SavedRegisters *)context_align(stack_top) - 1;
    *saved = (SavedRegisters){.rbx = entry, .resume = begin};
    return (Context)saved;
}
