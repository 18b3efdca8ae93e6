#include "kernel/vector/overreads.h"

#include "kernel/lower/primitives.h"

enum { LONGEST_VECTOR_BYTES = 256, MAX_OBJECTS = 16 };

/* LLVM does not trust the size of what the linker may replace. */
void overreads_allow_in_shared(LLVMModuleRef module)
{
    FOR_GLOBALS (global, module)
        if (is_in_section(global, SECTION_SHARED) && !LLVMIsDeclaration(global))
            LLVMSetLinkage(global, LLVMLinkOnceAnyLinkage);
}

Value overreads_address(Ir *ir, Value address)
{
    Value objects[MAX_OBJECTS];
    size_t count = shim_underlying_objects(address, objects, MAX_OBJECTS);
    bool may_be_small = count > MAX_OBJECTS;
    for (size_t i = 0; i < count && !may_be_small; i++)
        may_be_small = LLVMIsAGlobalVariable(objects[i]) && !is_in_section(objects[i], SECTION_SHARED) &&
                       ir_size_of(ir, LLVMGlobalGetValueType(objects[i])) < LONGEST_VECTOR_BYTES;
    return may_be_small ? ir_opaque(ir, address) : address;
}
