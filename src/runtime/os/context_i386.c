/* context_i386.c: engine/context.h for 32-bit x86.
 *
 * A context is a stack pointer. Above it lie edi, esi, ebx, ebp, the return address and the address for the result,
 * which the function that returns a struct must pop. */
#include "runtime/engine/context.h"

/* Leaves the old context in ecx and `data` in edx. */
#define SWITCH_STACKS                                                                                                  \
    "push %ebp; push %ebx; push %esi; push %edi;"                                                                      \
    "mov %esp, %ecx; mov 28(%ecx), %edx; mov 24(%ecx), %esp;"                                                          \
    "pop %edi; pop %esi; pop %ebx; pop %ebp;"

/* NOLINTBEGIN(misc-unused-parameters): the assembly reads them */
__attribute__((naked)) ContextSwitch jump_fcontext(Context to, void *data)
{
    __asm__(SWITCH_STACKS "mov 4(%esp), %eax; mov %ecx, (%eax); mov %edx, 4(%eax); ret $4");
}

__attribute__((naked)) ContextSwitch ontop_fcontext(Context to, void *data, ContextSwitch (*arrive)(ContextSwitch))
{
    __asm__("mov 16(%esp), %eax;" SWITCH_STACKS
            "push %edx; push %ecx; pushl 12(%esp); call *%eax; add $8, %esp; ret $4");
}
/* NOLINTEND(misc-unused-parameters) */

__attribute__((naked)) static void begin(void) { __asm__(".cfi_undefined %eip; call *%ebx; ud2"); }

typedef struct {
    void *edi, *esi;
    void (*ebx)(ContextSwitch);
    void *ebp;
    void (*resume)(void);
    ContextSwitch *result;
} SavedRegisters;

Context make_fcontext(void *stack_top, size_t size, void (*entry)(ContextSwitch))
{
    (void)size;
    /* The first jump writes its result where `entry` expects its argument. */
    ContextSwitch *argument = (ContextSwitch *)context_align((ContextSwitch *)stack_top - 1);
    SavedRegisters *saved = (SavedRegisters *)argument - 1;
    *saved = (SavedRegisters){.ebx = entry, .resume = begin, .result = argument};
    return (Context)saved;
}
