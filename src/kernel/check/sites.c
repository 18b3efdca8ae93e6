#include "kernel/check/sites.h"

#include "kernel/diagnostic.h"

#include <llvm-c/DebugInfo.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define TABLE_NAME "__warpcc_check_table"

struct Sites {
    Arena *arena;
    Ir *ir;
    LIST(WarpccSite) rows;
    LIST(char) text;
    Map numbers, offsets; /* by the bytes of a row and of a text; both hold one more than they mean */
    uint32_t folder;
};

/* LLVM keeps each string once, so its address can be a key. */
static const void *key_of(const Sites *sites, const void *bytes, size_t size)
{
    return LLVMMDStringInContext2(sites->ir->context, bytes, size);
}

static uint32_t add_text(Sites *sites, const char *text)
{
    const void *key = key_of(sites, text, strlen(text));
    if (!map_get(&sites->offsets, key)) {
        map_put(&sites->offsets, key, (void *)(sites->text.count + 1));
        for (size_t i = 0; i <= strlen(text); i++)
            LIST_PUSH(sites->arena, &sites->text, text[i]);
    }
    return (uint32_t)(uintptr_t)map_get(&sites->offsets, key) - 1;
}

Sites *sites_create(Arena *arena, Ir *ir)
{
    Sites *sites = ARENA_NEW(arena, Sites);
    *sites = (Sites){arena, ir, .numbers.arena = arena, .offsets.arena = arena};
    add_text(sites, "");
    LIST_PUSH(arena, &sites->rows, (WarpccSite){0});
    char *folder = getcwd(NULL, 0);
    sites->folder = add_text(sites, folder ? folder : "");
    free(folder);
    return sites;
}

uint32_t sites_add(Sites *sites, Location where, const char *name, WarpccSite facts)
{
    if (where.file) {
        facts.file = add_text(sites, where.file);
        facts.folder = where.file[0] == '/' ? 0 : sites->folder;
        facts.line = where.line;
        facts.column = where.column;
    }
    facts.name = add_text(sites, name);
    const void *key = key_of(sites, &facts, sizeof facts);
    if (!map_get(&sites->numbers, key)) {
        LIST_PUSH(sites->arena, &sites->rows, facts);
        map_put(&sites->numbers, key, (void *)sites->rows.count);
    }
    return (uint32_t)(uintptr_t)map_get(&sites->numbers, key) - 1;
}

uint32_t sites_add_at(Sites *sites, Value instruction, const char *name, WarpccSite facts)
{
    Arena arena = {0};
    facts.flags |= is_library_code(&arena, instruction) ? WARPCC_SITE_IN_LIBRARY : 0;
    uint32_t number = sites_add(sites, location_of(&arena, instruction), name, facts);
    arena_free(&arena);
    return number;
}

Value sites_table(Sites *sites)
{
    Value table = LLVMGetNamedGlobal(sites->ir->module, TABLE_NAME);
    return table ? table : LLVMAddGlobal(sites->ir->module, sites->ir->i8, TABLE_NAME);
}

static Value literal_rows(Sites *sites, const ValueList *literals)
{
    Ir *ir = sites->ir;
    ValueList rows = {0};
    FOR_EACH (literal, *literals) {
        /* The linker must not let it share its bytes with another. */
        LLVMSetUnnamedAddress(literal, LLVMNoUnnamedAddr);
        Value size = ir_int(ir->size, (int64_t)ir_size_of(ir, LLVMGlobalGetValueType(literal)));
        LIST_PUSH(sites->arena, &rows, LLVMConstStructInContext(ir->context, VALUES(literal, size), false));
    }
    return ir_table(ir, &rows);
}

static Value bytes_of(Ir *ir, const void *bytes, size_t size, uint32_t *fingerprint)
{
    for (size_t i = 0; i < size; i++)
        *fingerprint = *fingerprint * 31 + ((const unsigned char *)bytes)[i];
    Value global = ir_constant(ir, LLVMConstStringInContext2(ir->context, bytes, size, true));
    LLVMSetAlignment(global, sizeof(uint64_t));
    return global;
}

void sites_finish(Sites *sites, const ValueList *literals)
{
    Ir *ir = sites->ir;
    uint32_t fingerprint = 0;
    Value rows = bytes_of(ir, sites->rows.items, sites->rows.count * sizeof(WarpccSite), &fingerprint);
    Value text = bytes_of(ir, sites->text.items, sites->text.count, &fingerprint);
    Value fields[] = {rows,
                      text,
                      literal_rows(sites, literals),
                      ir_i32(ir, (int64_t)sites->rows.count),
                      ir_i32(ir, (int64_t)sites->text.count),
                      ir_i32(ir, (int64_t)literals->count),
                      ir_i32(ir, (int32_t)fingerprint)};
    Value declaration = sites_table(sites);
    LLVMReplaceAllUsesWith(declaration,
                           ir_constant(ir, LLVMConstStructInContext(ir->context, fields, COUNT_OF(fields), false)));
    LLVMDeleteGlobal(declaration);
}

static const char *written_in(Arena *arena, Value value)
{
    LLVMMetadataRef place = LLVMIsAFunction(value) ? NULL : LLVMInstructionGetDebugLoc(value);
    LLVMMetadataRef scope =
        place ? LLVMDILocationGetScope(place) : LLVMGetSubprogram(LLVMIsAFunction(value) ? value : function_of(value));
    return scope ? path_of(arena, scope) : "";
}

bool is_library_code(Arena *arena, Value value)
{
    static const char *const folders[] = {"/cub/", "/thrust/", "/include/cuda/", "/cccl/cuda/", "/include/c++/"};
    const char *path = written_in(arena, value), *suffix = strrchr(path, '.');
    for (size_t i = 0; i < COUNT_OF(folders); i++)
        if (strstr(path, folders[i]) && !(suffix && strcmp(suffix, ".cu") == 0))
            return true;
    return false;
}

bool is_users_code(Arena *arena, Value value)
{
    return !is_library_code(arena, value) && !is_system_header(written_in(arena, value));
}

const char *user_name(Arena *arena, Value value)
{
    static const char *const temporaries[] = {"agg.", "ref.", "retval", "__"};
    const char *name = name_of(value);
    if (LLVMIsAGlobalVariable(value)) {
        name = source_name(arena, name);
        name = strrchr(name, ':') ? strrchr(name, ':') + 1 : name;
    } else if (!LLVMIsAArgument(value) && opcode_of(value) != LLVMAlloca) {
        return "";
    }
    for (size_t i = 0; i < COUNT_OF(temporaries); i++)
        if (starts_with(name, temporaries[i]))
            return "";
    return arena_format(arena, "%.*s", (int)strcspn(name, "."), name);
}
