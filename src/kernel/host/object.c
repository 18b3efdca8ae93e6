/* Writes the host module as a native object, or as C++ from which the host compiler makes that object. */
#include "kernel/diagnostic.h"
#include "kernel/host/machine.h"
#include "kernel/passes.h"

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

/* Like write_object, returns why it failed, or NULL. */
static const char *write_cxx(const Compilation *c)
{
    char *message;
    LLVMMemoryBufferRef assembly;
    if (LLVMTargetMachineEmitToMemoryBuffer(c->machine, c->host, LLVMAssemblyFile, &message, &assembly))
        return message;
    FILE *file = fopen(c->options.output, "w");
    if (!file)
        return strerror(errno);
    print_as_cxx(file, machine_is_apple(LLVMGetTarget(c->host)) ? "__TEXT,__text" : ".text",
                 LLVMGetBufferStart(assembly), LLVMGetBufferSize(assembly));
    bool has_failed = ferror(file);
    return fclose(file) || has_failed ? strerror(errno) : NULL;
}

static const char *write_object(const Compilation *c)
{
    char *message;
    return LLVMTargetMachineEmitToFile(c->machine, c->host, c->options.output, LLVMObjectFile, &message) ? message
                                                                                                         : NULL;
}

void pass_object(Compilation *c)
{
    const char *failure = c->options.emit_cxx ? write_cxx(c) : write_object(c);
    if (failure)
        report_error(c, (Location){0}, "cannot write '%s': %s", c->options.output, failure);
}
