#include "kernel/host/loadable.h"

#include "abi/warpcc_loadable.h"
#include "kernel/diagnostic.h"
#include "kernel/host/machine.h"
#include "kernel/host/managed.h"
#include "kernel/ir/notes.h"
#include "kernel/ir/releases.h"
#include "kernel/passes.h"
#include "kernel/ptx/calls.h"
#include "kernel/ptx/instruction.h"
#include "kernel/ptx/module.h"
#include "support/image.h"

#include <errno.h>
#include <llvm-c/BitReader.h>
#include <llvm-c/BitWriter.h>
#include <llvm-c/Linker.h>
#include <stdlib.h>
#include <string.h>

#define OPTION_NOTES "warpcc.options"

/* The options that an image keeps, by the names that it keeps them under. */
static const struct {
    const char *name;
    size_t flag;
} kept_options[] = {
    {"debug", offsetof(Options, debug)},         {"line-info", offsetof(Options, line_info)},
    {"flush", offsetof(Options, flush)},         {"no-fma", offsetof(Options, no_fma)},
    {"fast-math", offsetof(Options, fast_math)},
};

static bool *kept_option(Compilation *c, size_t row) { return (bool *)((char *)&c->options + kept_options[row].flag); }

static LLVMModuleRef read_bitcode(Compilation *c, const char *path, Bytes bitcode)
{
    LLVMModuleRef module = NULL;
    if (!bitcode.data)
        report_error(c, (Location){0}, "'%s' is damaged or cut short", path);
    else if (LLVMParseBitcodeInContext2(
                 c->context, LLVMCreateMemoryBufferWithMemoryRange(bitcode.data, bitcode.size, path, false), &module))
        report_error(c, (Location){0}, "'%s' is damaged, or comes from a warpcc with a newer LLVM", path);
    else
        releases_modernise(c->arena, module);
    return module;
}

static LLVMModuleRef read_ptx(Compilation *c, const char *path, const Image *image)
{
    if (!image->unpacked_bytes)
        return ptx_read_module(c, path, bytes_copy(c->arena, image->text).data);
    char *text = arena_alloc(c->arena, image->unpacked_bytes + 1);
    if (shim_unpack_zstd(image->text.data, image->text.size, text, image->unpacked_bytes))
        return ptx_read_module(c, path, text);
    report_error(c, (Location){0}, "the PTX in '%s' is damaged", path);
    return NULL;
}

static void link_module(Compilation *c, const char *path, LLVMModuleRef module)
{
    TextList notes = notes_read(c->arena, module, OPTION_NOTES);
    FOR_EACH (note, notes)
        for (size_t i = 0; i < COUNT_OF(kept_options); i++)
            *kept_option(c, i) |= strcmp(note, kept_options[i].name) == 0;
    /* A link leaves out static kernels and variables that nothing uses yet. */
    if (!LLVMGetFirstFunction(c->device) && !LLVMGetFirstGlobal(c->device))
        c->device = module;
    else if (LLVMLinkModules2(c->device, module))
        report_error(c, (Location){0}, "cannot link the device code in '%s'", path);
}

static void rename_if_free(LLVMModuleRef module, Value symbol, const char *name)
{
    if (!LLVMGetNamedGlobal(module, name) && !LLVMGetNamedFunction(module, name))
        set_name(symbol, name);
}

/* Programs look up a file's static kernels and variables too, by the names that nvcc gives them. clang marks every
 * __constant__ variable as constant, but one that is all zeros is there for the host to fill. */
static LLVMModuleRef show_statics(Compilation *c, LLVMModuleRef module)
{
    static const char prefix[] = "_ZL";
    if (!module)
        return NULL;
    FOR_FUNCTIONS (function, module)
        if (starts_with(name_of(function), prefix) && LLVMGetFunctionCallConv(function) == LLVMPTXKernelCallConv)
            rename_if_free(module, function, arena_format(c->arena, "_Z%s", name_of(function) + strlen(prefix)));
    FOR_GLOBALS (global, module) {
        Value first = starts_with(name_of(global), prefix) ? LLVMGetInitializer(global) : NULL;
        if (!first || (LLVMIsGlobalConstant(global) && !LLVMIsNull(first) && !LLVMIsExternallyInitialized(global)))
            continue;
        char *name;
        int length = (int)strtol(name_of(global) + strlen(prefix), &name, 10);
        rename_if_free(module, global, arena_format(c->arena, "%.*s", length, name));
        LLVMSetExternallyInitialized(global, true);
    }
    return module;
}

static bool is_object(const char *path)
{
    const char *suffix = strrchr(path, '.');
    return suffix && word_is_among(suffix, ".o|.obj|.a|.lib");
}

bool loadable_link(Compilation *c, const char *path, Bytes file)
{
    Image image = image_open(file);
    LLVMModuleRef module = NULL;
    if (starts_with(file.data, "BC\xC0\xDE"))
        module = show_statics(c, read_bitcode(c, path, file));
    else if (image.kind == IMAGE_UNKNOWN && is_object(path))
        return false;
    else if (image.problem)
        report_error(c, (Location){0}, "'%s' %s", path, image.problem);
    else if (image.kind == IMAGE_PTX)
        module = read_ptx(c, path, &image);
    else
        module = read_bitcode(c, path, image_bitcode(c->arena, image.text));
    if (module)
        link_module(c, path, module);
    return true;
}

/* Answers NVRTC's requests, and sees that the host can reach what they name. */
static ImageNames take_requested_names(Compilation *c)
{
    ImageNames names = {0};
    for (Value request;
         (request = LLVMGetNamedGlobal(c->device, arena_format(c->arena, WARPCC_NAME_REQUEST "%zu", names.count)));) {
        Value symbol = LLVMGetInitializer(request);
        while (LLVMIsAConstantExpr(symbol) && LLVMGetConstOpcode(symbol) == LLVMAddrSpaceCast)
            symbol = operand(symbol, 0);
        bool is_kernel = LLVMIsAFunction(symbol) && LLVMGetFunctionCallConv(symbol) == LLVMPTXKernelCallConv;
        if (LLVMIsAGlobalVariable(symbol))
            LLVMSetExternallyInitialized(symbol, true);
        else if (!is_kernel)
            report_error(c, (Location){0},
                         "name expression %zu is neither a kernel nor the address of a device variable",
                         names.count + 1);
        LIST_PUSH(c->arena, &names, name_of(symbol));
        LLVMReplaceAllUsesWith(request, LLVMConstNull(LLVMTypeOf(request)));
        LLVMDeleteGlobal(request);
    }
    if (names.count && LLVMGetNamedGlobal(c->device, "llvm.compiler.used"))
        LLVMDeleteGlobal(LLVMGetNamedGlobal(c->device, "llvm.compiler.used"));
    return names;
}

/* Writes the device module as a portable image. */
void pass_portable(Compilation *c)
{
    ImageNames names = take_requested_names(c);
    calls_reconcile(c);
    for (size_t i = 0; i < COUNT_OF(kept_options); i++)
        if (*kept_option(c, i))
            notes_add(c->device, OPTION_NOTES, kept_options[i].name);
    LLVMMemoryBufferRef bitcode = LLVMWriteBitcodeToMemoryBuffer(c->device);
    Bytes image =
        image_make_portable(c->arena, (Bytes){LLVMGetBufferStart(bitcode), LLVMGetBufferSize(bitcode)}, names);
    if (!c->error_count && !bytes_write_file(c->options.output, image))
        report_error(c, (Location){0}, "cannot write '%s': %s", c->options.output, strerror(errno));
}

/* Ensures: the device code is for pointers of the host's width, and its descriptor will be exported. */
void pass_loadable(Compilation *c)
{
    unsigned given = LLVMPointerSize(LLVMGetModuleDataLayout(c->device));
    unsigned needed = LLVMPointerSize(LLVMGetModuleDataLayout(c->host));
    if (given != needed && LLVMGetFirstFunction(c->device))
        report_error(c, (Location){0}, "the module is for %u-bit addresses, but the program has %u-bit ones", 8 * given,
                     8 * needed);
    managed_note_annotated(c);
    LIST_PUSH(c->arena, &c->parcel_symbols, WARPCC_LOADABLE_MODULE);
}

static void jump_through(Compilation *c, Ir *ir, Value service, Value slot)
{
    unsigned count = LLVMCountParams(service);
    Value *arguments = ARENA_ARRAY(c->arena, Value, count);
    LLVMGetParams(service, arguments);
    LLVMSetLinkage(service, LLVMInternalLinkage);
    ir_at_end(ir, LLVMAppendBasicBlockInContext(ir->context, service, ""));
    Type type = LLVMGlobalGetValueType(service);
    Value call = LLVMBuildCall2(ir->builder, type, ir_load(ir, ir->pointer, slot), arguments, count, "");
    LLVMSetTailCall(call, true);
    LLVMBuildRet(ir->builder, LLVMGetReturnType(type) == ir->none ? NULL : call);
}

static void export_from_dll(Value global)
{
    LLVMSetLinkage(global, LLVMExternalLinkage);
    LLVMSetDLLStorageClass(global, LLVMDLLExportStorageClass);
}

/* Requires: the modules are joined. Ensures: each service of the runtime is called through the table of imports. */
void pass_imports(Compilation *c)
{
    Ir ir = ir_create(c->host);
    ValueList services = {0};
    ValueList rows = {0};
    Type row = LLVMStructTypeInContext(ir.context, TYPES(ir.pointer, ir.pointer), false);
    FOR_FUNCTIONS (function, c->host) {
        if (!LLVMIsDeclaration(function) || !starts_with(name_of(function), "__warpcc_") || !LLVMGetFirstUse(function))
            continue;
        LIST_PUSH(c->arena, &services, function);
        LIST_PUSH(c->arena, &rows,
                  LLVMConstNamedStruct(row, VALUES(ir_text(&ir, name_of(function)), LLVMConstNull(ir.pointer))));
    }
    LIST_PUSH(c->arena, &rows, LLVMConstNull(row));
    Value table = LLVMAddGlobal(c->host, LLVMArrayType2(row, rows.count), WARPCC_LOADABLE_IMPORTS);
    LLVMSetInitializer(table, LLVMConstArray2(row, rows.items, rows.count));
    if (machine_is_windows(LLVMGetTarget(c->host))) {
        export_from_dll(table);
        export_from_dll(LLVMGetNamedGlobalAlias(c->host, WARPCC_LOADABLE_MODULE, strlen(WARPCC_LOADABLE_MODULE)));
    } else {
        LLVMSetVisibility(table, LLVMProtectedVisibility);
    }
    FOR_EACH (service, services)
        jump_through(c, &ir, service,
                     LLVMConstGEP2(row, table, VALUES(ir_i32(&ir, (int64_t)service_at), ir_i32(&ir, 1))));
    ir_destroy(&ir);
}
