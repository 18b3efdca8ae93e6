/* Writes the host module as a native object, or as C++ from which the host compiler makes that object. */
#include "kernel/diagnostic.h"
#include "kernel/host/machine.h"
#include "kernel/passes.h"
#include "support/bytes.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

/* One asm declaration, with a string literal for each line. It leaves the host compiler in the section it was in. */
static void print_as_cxx(FILE *file, const char *code_section, const char *assembly, size_t size)
{
    fprintf(file, "__asm__(\".pushsection %s\\n\"\n\"", code_section);
    for (size_t i = 0; i < size; i++) {
        if (assembly[i] == '\n')
            fputs("\\n\"\n\"", file);
        else
            fprintf(file, strchr("\"\\?", assembly[i]) ? "\\%c" : "%c", assembly[i]);
    }
    fputs(".popsection\");\n", file);
}

static bool write_cxx(const Compilation *c, Bytes assembly)
{
    FILE *file = fopen(c->options.output, "w");
    if (!file)
        return false;
    print_as_cxx(file, machine_is_apple(LLVMGetTarget(c->host)) ? "__TEXT,__text" : ".text", assembly.data,
                 assembly.size);
    bool has_failed = ferror(file);
    return fclose(file) == 0 && !has_failed;
}

/* By way of memory, since LLVM takes a full disk for a fault of its own. */
void pass_object(Compilation *c)
{
    char *message;
    LLVMMemoryBufferRef buffer;
    if (c->options.emit_cxx)
        shim_write_whole_paths(c->machine);
    LLVMCodeGenFileType type = c->options.emit_cxx ? LLVMAssemblyFile : LLVMObjectFile;
    if (LLVMTargetMachineEmitToMemoryBuffer(c->machine, c->host, type, &message, &buffer)) {
        report_error(c, (Location){0}, "cannot generate code: %s", message);
        return;
    }
    Bytes code = {LLVMGetBufferStart(buffer), LLVMGetBufferSize(buffer)};
    if (!(c->options.emit_cxx ? write_cxx(c, code) : bytes_write_file(c->options.output, code)))
        report_error(c, (Location){0}, "cannot write '%s': %s", c->options.output, strerror(errno));
}
