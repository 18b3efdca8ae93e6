/* types.h: PTX's types, and how their values are held in IR. Only f32 and f64 are LLVM floats; the narrower formats
 * and all pairs are held as their bits. */
#ifndef WARPCC_PTX_TYPES_H
#define WARPCC_PTX_TYPES_H

#include "kernel/ir/build.h"

typedef enum { KIND_UNSIGNED, KIND_SIGNED, KIND_FLOAT, KIND_NARROW_FLOAT } TypeKind;

typedef struct {
    const char *name;
    TypeKind kind;
    unsigned bits;
    unsigned fraction_bits;
    const char *element; /* of a pair; else NULL */
} PtxType;

/* NULL if `name` is no type. */
const PtxType *type_named(const char *name);
/* The type of a pair's halves; any other type is its own element. */
const PtxType *type_element(const PtxType *type);
Type type_in_ir(Ir *ir, const PtxType *type);
static inline bool type_is_signed(const PtxType *type) { return type->kind == KIND_SIGNED; }
static inline bool type_is_float(const PtxType *type) { return type->kind >= KIND_FLOAT; }

/* The same bits as another type, cut or extended to fit. */
Value bits_as(Ir *ir, Value value, Type type, bool is_signed);
/* Field `index` of `value`, counting fields of `type`'s size from the low end. */
Value bits_field(Ir *ir, Value value, unsigned index, Type type);
/* The fields side by side in one integer, the first at the low end. */
Value bits_join(Ir *ir, const Value *fields, unsigned count);
/* Limits a signed integer to what `bits` bits can hold. Its type stays. */
Value bits_saturate(Ir *ir, Value value, unsigned bits, bool to_signed);

#endif
