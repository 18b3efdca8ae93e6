#include "driver/inputs.h"

#include "driver/report.h"

#include <string.h>

static const struct {
    const char *suffixes;
    InputKind kind;
    const char *language;
} kinds[] = {
    {".cu", INPUT_CUDA, "cuda"},
    {".c", INPUT_C, "c"},
    {".cpp|.cc|.cxx|.c++|.C", INPUT_CXX, "c++"},
    {".i", INPUT_C, "cpp-output"},
    {".ii", INPUT_CXX, "c++-cpp-output"},
    {".s|.S", INPUT_C, "assembler-with-cpp"},
    {".o|.obj|.a|.lib|.res", INPUT_OBJECT},
    {".ptx|.cubin|.fatbin", INPUT_MODULE},
    {".so|.dylib", INPUT_SHARED},
};

static Input input_by_suffix(const char *path, const char *suffix)
{
    /* Compilers would read "@name" as a file of options. */
    Input input = {path[0] == '@' ? path_join(".", path) : path};
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (text_is_one_of(suffix, kinds[i].suffixes))
            return (Input){input.path, kinds[i].kind, kinds[i].language};
    if (strstr(path_name(path), ".so."))
        input.kind = INPUT_SHARED;
    return input;
}

Input input_of_path(const char *path) { return input_by_suffix(path, path_suffix(path)); }

static Input input_of_operand(const Request *request, Operand operand)
{
    if (operand.is_linker_word)
        return (Input){operand.text, INPUT_LINKER_WORD};
    Input input = input_of_path(operand.text);
    if (request->language && (input.language || input.kind == INPUT_UNKNOWN))
        return input_by_suffix(operand.text, text_format(".%s", request->language));
    if (input.kind == INPUT_MODULE && !request_is_for_modules(request))
        report_fatal("'%s' is a module for the driver API, and cannot be part of a program\n"
                     "help: load it with cuModuleLoad, or compile it with -cubin",
                     operand.text);
    if (input.kind == INPUT_UNKNOWN && text_match(operand.text, "\xE2\x80\x93*|\xE2\x80\x94*|\xE2\x88\x92*"))
        report_fatal("'%s' starts with a typographic dash\nhelp: options start with '-'", operand.text);
    if (input.kind == INPUT_UNKNOWN)
        report_fatal("the suffix of '%s' does not say what it is\n"
                     "help: to compile it, name its language with -x cu, -x c++ or -x c",
                     operand.text);
    return input;
}

Inputs inputs_of_request(const Request *request)
{
    Inputs inputs = {0};
    bool has_file = false;
    FOR_EACH (operand, request->operands) {
        APPEND(&inputs, input_of_operand(request, operand));
        has_file |= !operand.is_linker_word;
    }
    if (!has_file)
        report_fatal(
            "no input files\nhelp: 'warpcc app.cu -o app' builds a program, and 'warpcc --help' lists the options");
    return inputs;
}
