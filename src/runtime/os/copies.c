/* copies.c: makes the copies of the runtime in a process act as one, on systems that use ELF.
 *
 * A program and each of its libraries may hold a copy. The loader merges them only if it loads them together, not when
 * dlopen brings one. So every exported function is a jump through a table, which a note in the file points to, and each
 * load fills all the tables from the first. Exports.cmake lists the functions, and renames each X to own.X. */

#include <dlfcn.h>
#include <link.h>
#include <stdint.h>
#include <string.h>

#define OWNER "warpcc"
#define TEXT(value) #value
#define TEXT_OF(macro) TEXT(macro)

/* Each uses only registers that carry no argument. */
#if defined __x86_64__
#define JUMP_THROUGH(slot) "jmp *" slot "(%rip)\n"
#elif defined __i386__
#define JUMP_THROUGH(slot) "call 1f\n 1: pop %eax\n jmp *" slot "-1b(%eax)\n"
#else
#define JUMP_THROUGH(slot) "adrp x16, " slot "\n ldr x16, [x16, :lo12:" slot "]\n br x16\n"
#endif

/* clang-format off */
__asm__(".pushsection .data\n .p2align 6\n .Ltable:\n .popsection\n"
#define EXPORT(name)                                                                                                   \
        ".pushsection .data\n .Lslot_" #name ": .dc.a own." #name "\n .popsection\n"                                   \
        ".globl " #name "\n .type " #name ", %function\n .p2align 3\n" #name ":\n"                                     \
        ".cfi_startproc\n" JUMP_THROUGH(".Lslot_" #name) ".cfi_endproc\n"                                              \
        ".size " #name ", . - " #name "\n"
#include "exports.h"
#undef EXPORT
        ".pushsection .note.warpcc, \"a\", %note\n .p2align 2\n"
        ".long 7, 4, " TEXT_OF(EXPORTS_HASH) "\n .asciz \"" OWNER "\"\n .p2align 2\n .long .Ltable - .\n"
        ".popsection\n");
/* clang-format on */

typedef struct {
    ElfW(Nhdr) header; /* only copies with the same type have the same table */
    char owner[8];
    int32_t distance_to_table;
} Note;

enum {
#define EXPORT(name) SLOT_##name,
#include "exports.h"
#undef EXPORT
    SLOT_COUNT
};

typedef struct {
    void *slots[SLOT_COUNT];
} Table;

typedef struct {
    const Table *first;
    const char *first_file;
    int copies;
} Search;

static Table *find_table(const char *notes, const ElfW(Phdr) * segment)
{
    size_t mask = segment->p_align == 8 ? 7 : 3;
    for (size_t at = 0; at + sizeof(Note) <= segment->p_memsz;) {
        const Note *note = (const Note *)(notes + at);
        if (note->header.n_type == EXPORTS_HASH && memcmp(note->owner, OWNER, sizeof OWNER) == 0)
            return (Table *)((uintptr_t)&note->distance_to_table + (uintptr_t)(intptr_t)note->distance_to_table);
        at = (at + sizeof note->header + note->header.n_namesz + mask) & ~mask;
        at = (at + note->header.n_descsz + mask) & ~mask;
    }
    return NULL;
}

static int visit_file(struct dl_phdr_info *file, size_t size, void *data)
{
    (void)size;
    Search *search = data;
    for (const ElfW(Phdr) *segment = file->dlpi_phdr; segment < file->dlpi_phdr + file->dlpi_phnum; segment++) {
        const char *start = (const char *)(file->dlpi_addr + segment->p_vaddr);
        Table *table = segment->p_type == PT_NOTE ? find_table(start, segment) : NULL;
        if (table && !search->copies++)
            *search = (Search){table, file->dlpi_name, 1};
        else if (table && table->slots[0] != search->first->slots[0])
            *table = *search->first;
    }
    return 0;
}

/* It joins every copy, since this library's constructors may call one whose own have not run yet. */
static void join_copies(void)
{
    Search search = {0};
    dl_iterate_phdr(visit_file, &search);
    if (search.copies > 1 && *search.first_file)
        dlopen(search.first_file, RTLD_LAZY | RTLD_NOLOAD | RTLD_NODELETE);
}

/* Before any other constructor. */
__attribute__((used, section(".init_array.00000"))) static void (*const join_at_load)(void) = join_copies;
