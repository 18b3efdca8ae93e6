/* types.h: debug types for variables that clang did not describe, made from their LLVM types. */
#ifndef WARPCC_DEBUG_TYPES_H
#define WARPCC_DEBUG_TYPES_H

#include "kernel/compilation.h"

#include <llvm-c/DebugInfo.h>

typedef LLVMMetadataRef Metadata;

/* LLVM's integers have no sign, so bytes come out unsigned and the others signed. A struct is found by its name among
 * the types that the module describes, and is otherwise so many bytes. */
Metadata debug_type_like(Compilation *c, LLVMDIBuilderRef builder, Type type);
Metadata debug_type_pointer(Compilation *c, LLVMDIBuilderRef builder, Metadata target);
Metadata debug_type_uint3(LLVMDIBuilderRef builder);

#endif
