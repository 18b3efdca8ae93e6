#include "kernel/ir/bitcode.h"

#include "kernel/diagnostic.h"
#include "kernel/ir/releases.h"

#include <llvm-c/BitReader.h>

LLVMMemoryBufferRef file_read(Compilation *c, const char *path)
{
    LLVMMemoryBufferRef bytes;
    char *message;
    if (!LLVMCreateMemoryBufferWithContentsOfFile(path, &bytes, &message))
        return bytes;
    report_error(c, (Location){0}, "cannot read '%s': %s", path, message);
    LLVMDisposeMessage(message);
    return NULL;
}

LLVMModuleRef bitcode_read(Compilation *c, const char *path, BitcodeReading reading)
{
    LLVMMemoryBufferRef bytes = file_read(c, path);
    LLVMModuleRef module = NULL;
    if (bytes && (reading == BITCODE_WHOLE ? LLVMParseBitcodeInContext2
                                           : LLVMGetBitcodeModuleInContext2)(c->context, bytes, &module))
        report_error(c, (Location){0}, "'%s' is not LLVM bitcode", path);
    else if (module && reading == BITCODE_WHOLE)
        releases_modernise(c->arena, module);
    return module;
}
