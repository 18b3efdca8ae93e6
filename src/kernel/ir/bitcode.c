#include "kernel/ir/bitcode.h"

#include "kernel/diagnostic.h"

#include <llvm-c/BitReader.h>

LLVMModuleRef bitcode_read(Compilation *c, LLVMContextRef context, const char *path, BitcodeReading reading)
{
    LLVMMemoryBufferRef bytes;
    LLVMModuleRef module = NULL;
    char *message;
    if (LLVMCreateMemoryBufferWithContentsOfFile(path, &bytes, &message)) {
        report_error(c, (Location){0}, "cannot read '%s': %s", path, message);
        LLVMDisposeMessage(message);
        return NULL;
    }
    if ((reading == BITCODE_WHOLE ? LLVMParseBitcodeInContext2 : LLVMGetBitcodeModuleInContext2)(context, bytes,
                                                                                                 &module))
        report_error(c, (Location){0}, "'%s' is not LLVM bitcode", path);
    return module;
}
