/* context_aarch64.c: engine/context.h for 64-bit Arm.
 *
 * A context is a stack pointer. Above it lie the SavedRegisters. */
#include "runtime/engine/context.h"

/* Apple's assembler takes a semicolon for the start of a comment. */
#define MOVE_REGISTERS(pair)                                                                                           \
    pair " x19, x20, [sp, 0]\n" pair " x21, x22, [sp, 16]\n" pair " x23, x24, [sp, 32]\n" pair                         \
         " x25, x26, [sp, 48]\n" pair " x27, x28, [sp, 64]\n" pair " x29, x30, [sp, 80]\n" pair                        \
         " d8, d9, [sp, 96]\n" pair " d10, d11, [sp, 112]\n" pair " d12, d13, [sp, 128]\n" pair                        \
         " d14, d15, [sp, 144]\n"
#define SAVE "sub sp, sp, 160\n" MOVE_REGISTERS("stp")
#define RESTORE MOVE_REGISTERS("ldp") "add sp, sp, 160\n"
/* Leaves the old context in x0, and `data` in x1. */
#define SWITCH_STACKS SAVE "mov x3, sp\n mov sp, x0\n mov x0, x3\n" RESTORE

/* NOLINTBEGIN(misc-unused-parameters): the assembly reads them */
__attribute__((naked)) ContextSwitch jump_fcontext(Context to, void *data) { __asm__(SWITCH_STACKS "ret"); }

__attribute__((naked)) ContextSwitch ontop_fcontext(Context to, void *data, ContextSwitch (*arrive)(ContextSwitch))
{
    /* Where branch targets are checked, a function may be jumped to through x16. */
    __asm__(SWITCH_STACKS "mov x16, x2\n br x16");
}
/* NOLINTEND(misc-unused-parameters) */

/* A return address of 0 ends a backtrace. */
__attribute__((naked)) static void begin(void) { __asm__("mov x30, 0\n mov x16, x19\n br x16"); }

typedef struct {
    void (*x19)(ContextSwitch);
    void *x20_to_x29[10];
    void (*resume)(void);
    double d8_to_d15[8];
} SavedRegisters;

Context make_fcontext(void *stack_top, size_t size, void (*entry)(ContextSwitch))
{
    (void)size;
    SavedRegisters *saved = (SavedRegisters *)context_align(stack_top) - 1;
    *saved = (SavedRegisters){.x19 = entry, .resume = begin};
    return (Context)saved;
}
