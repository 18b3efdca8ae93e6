/* Stands in for the part of Microsoft's C runtime that is linked into a program. The rest is Wine's ucrtbase.dll. */
/* NOLINTBEGIN(bugprone-reserved-identifier,misc-use-internal-linkage): the linker and the compiler name these */
#pragma comment(lib, "kernel32")

typedef void Function(void);

int main(void);
void exit(int status);
int _crt_atexit(Function *function);
int atexit(Function *function);
void mainCRTStartup(void);

int _fltused;
unsigned _tls_index;

int atexit(Function *function) { return _crt_atexit(function); }

/* The linker sorts sections by the text after the dollar. */
__attribute__((section(".CRT$XCA"))) static Function *const first_constructor = 0;
__attribute__((section(".CRT$XCZ"))) static Function *const last_constructor = 0;
__attribute__((section(".CRT$XLA"))) static Function *const before_callbacks = 0;
__attribute__((section(".CRT$XLZ"), used)) static Function *const after_callbacks = 0;
__attribute__((section(".tls"))) static char first_of_thread;
__attribute__((section(".tls$ZZZ"))) static char last_of_thread;

const void *const _tls_used[6] = {&first_of_thread, &last_of_thread, &_tls_index, &before_callbacks + 1};

#ifdef __i386__
__asm__(".globl __tls_array; .set __tls_array, 0x2c");
#endif

void mainCRTStartup(void)
{
    for (Function *const *volatile constructor = &first_constructor; constructor != &last_constructor; constructor++)
        if (*constructor) // NOLINT(clang-analyzer-security.ArrayBound): the linker has put more after the first
            (*constructor)();
    exit(main());
}
/* NOLINTEND(bugprone-reserved-identifier,misc-use-internal-linkage) */
