#include "setjmp.h"

/* NOLINTBEGIN(misc-unused-parameters): the assembly reads them */
#ifdef __x86_64__

/* Applies `word` and `vector` to each register that a callee must keep, with its place at `at` in the buffer. */
#define FOR_REGISTERS(word, vector)                                                                                    \
    ".set .Lat, 16; .irp r, rbx, rbp, rdi, rsi, r12, r13, r14, r15;" word "; .set .Lat, .Lat + 8; .endr;"              \
    ".irp n, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15;" vector "; .set .Lat, .Lat + 16; .endr;"

__attribute__((naked)) int setjmp(jmp_buf place)
{
    __asm__(FOR_REGISTERS(
        "mov %\\r, .Lat(%rcx)",
        "movups %xmm\\n, .Lat(%rcx)") "mov (%rsp), %rax; mov %rax, (%rcx); mov %rsp, 8(%rcx); xor %eax, %eax; ret");
}

__attribute__((naked)) void longjmp(jmp_buf place, int result)
{
    __asm__(FOR_REGISTERS("mov .Lat(%rcx), %\\r",
                          "movups .Lat(%rcx), %xmm\\n") "mov 8(%rcx), %rsp; pop %rax; mov %edx, %eax; jmp *(%rcx)");
}

#else

__attribute__((naked)) int setjmp(jmp_buf place)
{
    __asm__("mov 4(%esp), %ecx; mov %ebx, 8(%ecx); mov %ebp, 12(%ecx); mov %edi, 16(%ecx); mov %esi, 20(%ecx);"
            "mov (%esp), %eax; mov %eax, (%ecx); mov %esp, 4(%ecx); xor %eax, %eax; ret");
}

__attribute__((naked)) void longjmp(jmp_buf place, int result)
{
    __asm__("mov 4(%esp), %ecx; mov 8(%ecx), %ebx; mov 12(%ecx), %ebp; mov 16(%ecx), %edi; mov 20(%ecx), %esi;"
            "mov 8(%esp), %eax; mov 4(%ecx), %esp; pop %edx; jmp *(%ecx)");
}

#endif
/* NOLINTEND(misc-unused-parameters) */
