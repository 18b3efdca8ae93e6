#include "kernel/diagnostic.h"

#include <llvm-c/DebugInfo.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* clang stores a path outside the working folder as a shared prefix and the rest. */
const char *path_of(Arena *arena, LLVMMetadataRef scope)
{
    LLVMMetadataRef file = LLVMDIScopeGetFile(scope);
    unsigned name_length;
    unsigned folder_length;
    const char *name = LLVMDIFileGetFilename(file, &name_length);
    const char *folder = LLVMDIFileGetDirectory(file, &folder_length);
    const char *path = arena_format(arena, "%.*s", (int)name_length, name);
    if (!folder_length || access(path, F_OK) == 0)
        return path;
    return arena_format(arena, "%.*s/%s", (int)folder_length, folder, path);
}

bool is_system_header(const char *path)
{
    return strstr(path, "lib/warpcc/") || strstr(path, "lib/clang/") || strstr(path, "include/c++/");
}

static Location location_of_function(Arena *arena, Value function)
{
    LLVMMetadataRef subprogram = LLVMGetSubprogram(function);
    return subprogram ? (Location){path_of(arena, subprogram), LLVMDISubprogramGetLine(subprogram), 1} : (Location){0};
}

Location location_of(Arena *arena, Value value)
{
    if (LLVMIsAFunction(value))
        return location_of_function(arena, value);
    Location outermost = location_of_function(arena, function_of(value));
    for (LLVMMetadataRef at = LLVMInstructionGetDebugLoc(value); at; at = LLVMDILocationGetInlinedAt(at)) {
        Location where = {path_of(arena, LLVMDILocationGetScope(at)), LLVMDILocationGetLine(at),
                          LLVMDILocationGetColumn(at)};
        if (where.line && !is_system_header(where.file))
            return where;
        if (where.line)
            outermost = where;
    }
    return outermost;
}

const char *location_text(Arena *arena, Value value)
{
    Location where = location_of(arena, value);
    return where.file ? arena_format(arena, "%s:%u:%u", where.file, where.line, where.column ? where.column : 1)
                      : "warpcc";
}

static char *opening_parenthesis(const char *name, char *closing)
{
    int depth = 0;
    for (char *at = closing; at > name; at--) {
        depth += (*at == ')') - (*at == '(');
        if (depth == 0)
            return at;
    }
    return NULL;
}

const char *source_name(Arena *arena, const char *symbol)
{
    char *demangled = shim_demangle(symbol);
    char *name = arena_format(arena, "%s", demangled);
    free(demangled);
    char *last = strrchr(name, ')');
    char *parameters = last && !last[1] ? opening_parenthesis(name, last) : NULL;
    if (!parameters)
        return name;
    *parameters = '\0';
    return starts_with(name, "void ") ? name + strlen("void ") : name;
}

__attribute__((format(printf, 3, 0))) static void report(const char *severity, Location where, const char *format,
                                                         va_list arguments)
{
    if (where.file)
        fprintf(stderr, "%s:%u:%u: %s: ", where.file, where.line, where.column ? where.column : 1, severity);
    else
        fprintf(stderr, "warpcc: %s: ", severity);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
}

void report_error(Compilation *c, Location where, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report("error", where, format, arguments);
    va_end(arguments);
    c->error_count++;
}

void report_remark(Compilation *c, Location where, const char *format, ...)
{
    if (!c->options.remarks)
        return;
    va_list arguments;
    va_start(arguments, format);
    report("remark", where, format, arguments);
    va_end(arguments);
}

static void on_llvm_diagnostic(LLVMDiagnosticInfoRef info, void *compilation)
{
    if (LLVMGetDiagInfoSeverity(info) != LLVMDSError)
        return;
    char *text = LLVMGetDiagInfoDescription(info);
    report_error(compilation, (Location){0}, "%s", text);
    LLVMDisposeMessage(text);
}

void diagnostics_catch(Compilation *c) { LLVMContextSetDiagnosticHandler(c->context, on_llvm_diagnostic, c); }
