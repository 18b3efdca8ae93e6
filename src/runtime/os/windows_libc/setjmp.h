/* setjmp.h: a jump that only restores registers. The C runtime's longjmp unwinds, and each runtime names setjmp in its
 * own way. */
#ifndef WARPCC_WINDOWS_SETJMP_H
#define WARPCC_WINDOWS_SETJMP_H

typedef struct {
    void *words[30];
} jmp_buf[1];

#define setjmp windows_setjmp
#define longjmp windows_longjmp

__attribute__((returns_twice)) int setjmp(jmp_buf place);
/* `result` is not 0. */
_Noreturn void longjmp(jmp_buf place, int result);

#endif
