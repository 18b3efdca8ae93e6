#include "kernel/debug/types.h"

#include <string.h>

/* DWARF's DW_ATE values. */
enum { ENCODING_FLOAT = 4, ENCODING_SIGNED = 5, ENCODING_UNSIGNED = 7, ENCODING_UNSIGNED_CHAR = 8 };

static const struct {
    const char *name;
    LLVMTypeKind kind;
    unsigned bits, encoding;
} scalars[] = {
    {"unsigned char", LLVMIntegerTypeKind, 8, ENCODING_UNSIGNED_CHAR},
    {"short", LLVMIntegerTypeKind, 16, ENCODING_SIGNED},
    {"int", LLVMIntegerTypeKind, 32, ENCODING_SIGNED},
    {"long long", LLVMIntegerTypeKind, 64, ENCODING_SIGNED},
    {"float", LLVMFloatTypeKind, 32, ENCODING_FLOAT},
    {"double", LLVMDoubleTypeKind, 64, ENCODING_FLOAT},
};

static Metadata basic(LLVMDIBuilderRef builder, const char *name, unsigned bits, unsigned encoding)
{
    return LLVMDIBuilderCreateBasicType(builder, name, strlen(name), bits, encoding, LLVMDIFlagZero);
}

static Metadata array(LLVMDIBuilderRef builder, Metadata element, uint64_t count)
{
    Metadata range = LLVMDIBuilderGetOrCreateSubrange(builder, 0, (int64_t)count);
    return LLVMDIBuilderCreateArrayType(builder, count * LLVMDITypeGetSizeInBits(element), 0, element, &range, 1);
}

typedef struct {
    const char *name;
    size_t length;
    uint64_t bits;
    Metadata found;
} StructSearch;

static void consider(Metadata type, void *context)
{
    StructSearch *search = context;
    size_t length;
    const char *name = LLVMDITypeGetName(type, &length);
    if (length < search->length || memcmp(name, search->name, search->length) != 0 ||
        (length > search->length && name[search->length] != '<'))
        return;
    /* A typedef, which is all the name that some structs have, has no size. */
    uint64_t bits = LLVMDITypeGetSizeInBits(type);
    if (bits == search->bits || (!bits && !search->found))
        search->found = type;
}

/* clang calls a struct "struct.space::Name.2", without its template arguments. */
static Metadata find_struct(Compilation *c, Type type, uint64_t bits)
{
    const char *name = LLVMGetStructName(type);
    if (!name || !strchr(name, '.'))
        return NULL;
    name = strrchr(name, ':') ? strrchr(name, ':') + 1 : strchr(name, '.') + 1;
    StructSearch search = {name, strcspn(name, "."), bits};
    shim_visit_debug_types(c->device, consider, &search);
    return search.found;
}

Metadata debug_type_like(Compilation *c, LLVMDIBuilderRef builder, Type type)
{
    uint64_t bytes = LLVMABISizeOfType(LLVMGetModuleDataLayout(c->device), type);
    for (size_t i = 0; i < COUNT_OF(scalars); i++)
        if (is_kind(type, scalars[i].kind) && 8 * bytes == scalars[i].bits)
            return basic(builder, scalars[i].name, scalars[i].bits, scalars[i].encoding);
    if (is_kind(type, LLVMPointerTypeKind))
        return debug_type_pointer(c, builder, NULL);
    if (is_kind(type, LLVMArrayTypeKind))
        return array(builder, debug_type_like(c, builder, LLVMGetElementType(type)), LLVMGetArrayLength2(type));
    Metadata found = is_kind(type, LLVMStructTypeKind) ? find_struct(c, type, 8 * bytes) : NULL;
    return found ? found : array(builder, debug_type_like(c, builder, LLVMInt8TypeInContext(c->context)), bytes);
}

Metadata debug_type_pointer(Compilation *c, LLVMDIBuilderRef builder, Metadata target)
{
    uint64_t bits = 8 * (uint64_t)LLVMPointerSize(LLVMGetModuleDataLayout(c->device));
    return LLVMDIBuilderCreatePointerType(builder, target, bits, 0, 0, "", 0);
}

Metadata debug_type_uint3(LLVMDIBuilderRef builder)
{
    enum { AXES = 3, BITS = 32 };
    const char *name = "uint3";
    Metadata word = basic(builder, "unsigned int", BITS, ENCODING_UNSIGNED);
    Metadata members[AXES];
    for (uint64_t axis = 0; axis < AXES; axis++)
        members[axis] = LLVMDIBuilderCreateMemberType(builder, NULL, &"xyz"[axis], 1, NULL, 0, BITS, 0, axis * BITS,
                                                      LLVMDIFlagZero, word);
    return LLVMDIBuilderCreateStructType(builder, NULL, name, strlen(name), NULL, 0, (uint64_t)AXES * BITS, 0,
                                         LLVMDIFlagZero, NULL, members, AXES, 0, NULL, "", 0);
}
