/* Makes one device module of the parcels in the input files (see relocatable.h), and an empty host module.
 * Parcels are found by their magic, which serves every object format and archives alike. */
#include "kernel/diagnostic.h"
#include "kernel/host/loadable.h"
#include "kernel/host/relocatable.h"
#include "kernel/ir/bitcode.h"
#include "kernel/passes.h"

#include <llvm-c/BitReader.h>
#include <llvm-c/Linker.h>
#include <stdlib.h>
#include <string.h>

static void yield_to_earlier(Value symbol, Value earlier)
{
    if (earlier && !LLVMIsDeclaration(earlier) && !LLVMIsDeclaration(symbol) &&
        LLVMGetLinkage(symbol) == LLVMExternalLinkage)
        LLVMSetLinkage(symbol, LLVMWeakAnyLinkage);
}

/* A linker would leave out a member of an archive that defines something again. */
static void weaken_repeats(LLVMModuleRef member, LLVMModuleRef linked)
{
    FOR_FUNCTIONS (function, member)
        yield_to_earlier(function, LLVMGetNamedFunction(linked, name_of(function)));
    FOR_GLOBALS (global, member)
        yield_to_earlier(global, LLVMGetNamedGlobal(linked, name_of(global)));
}

static void link_parcel(Compilation *c, const char *path, const ParcelHeader *header, const char *bitcode,
                        bool is_member)
{
    const char *symbol = arena_format(c->arena, "%.*s", (int)sizeof header->symbol, header->symbol);
    FOR_EACH (known, c->parcel_symbols)
        if (strcmp(known, symbol) == 0)
            return;
    LIST_PUSH(c->arena, &c->parcel_symbols, symbol);
    c->options.debug |= header->debug;
    c->options.line_info |= header->line_info;
    c->options.flush |= header->flush;
    c->options.no_fma |= header->no_fma;
    c->options.fast_math |= header->fast_math;
    LLVMSetTarget(c->host, arena_format(c->arena, "%.*s", (int)sizeof header->triple, header->triple));

    LLVMMemoryBufferRef bytes = LLVMCreateMemoryBufferWithMemoryRangeCopy(bitcode, header->bitcode_bytes, path);
    LLVMModuleRef module;
    if (LLVMParseBitcodeInContext2(c->context, bytes, &module)) {
        report_error(c, (Location){0}, "the device code in '%s' is damaged", path);
    } else {
        if (is_member)
            weaken_repeats(module, c->device);
        if (LLVMLinkModules2(c->device, module))
            report_error(c, (Location){0}, "cannot link the device code in '%s'", path);
    }
    LLVMDisposeMemoryBuffer(bytes);
}

static void link_file(Compilation *c, const char *path, bool is_member);

/* A thin archive has only a table of its members' paths, each ended by "/\n" and relative to the archive. */
static void link_thin_members(Compilation *c, const char *path, const char *start, const char *end)
{
    enum { HEADER_BYTES = 60, SIZE_FIELD = 48 };
    const char table_name[] = "//              ";
    const char *table = bytes_find((Bytes){start, (size_t)(end - start)}, bytes_of_text(table_name));
    if (!table || end - table < HEADER_BYTES)
        return;
    const char *at = table + HEADER_BYTES;
    size_t size = strtoul(table + SIZE_FIELD, NULL, 10);
    end = size < (size_t)(end - at) ? at + size : end;
    const char *slash = strrchr(path, '/');
    for (const char *stop; (stop = bytes_find((Bytes){at, (size_t)(end - at)}, bytes_of_text("/\n"))); at = stop + 2) {
        int folder_length = slash && *at != '/' ? (int)(slash + 1 - path) : 0;
        link_file(c, arena_format(c->arena, "%.*s%.*s", folder_length, path, (int)(stop - at), at), true);
    }
}

static void link_file(Compilation *c, const char *path, bool is_member)
{
    LLVMMemoryBufferRef file = file_read(c, path);
    if (!file)
        return;
    const char *at = LLVMGetBufferStart(file);
    const char *end = at + LLVMGetBufferSize(file);
    if ((c->options.portable || c->options.loadable) && loadable_link(c, path, (Bytes){at, (size_t)(end - at)}))
        return;
    if (!is_member && starts_with(at, "!<thin>\n"))
        link_thin_members(c, path, at, end);
    is_member |= starts_with(at, "!<arch>\n");
    while (!c->error_count &&
           (at = bytes_find((Bytes){at, (size_t)(end - at)}, (Bytes){PARCEL_MAGIC, sizeof PARCEL_MAGIC}))) {
        ParcelHeader header = {0};
        size_t left = (size_t)(end - at);
        memcpy(&header, at, left < sizeof header ? left : sizeof header);
        if (header.abi_version != WARPCC_ABI_VERSION || left < sizeof header + header.bitcode_bytes) {
            report_error(c, (Location){0}, "'%s' is cut short or from another version of warpcc; compile it again",
                         path);
            break;
        }
        link_parcel(c, path, &header, at + sizeof header, is_member);
        at += sizeof header + header.bitcode_bytes;
    }
    LLVMDisposeMemoryBuffer(file);
}

void pass_device_link(Compilation *c)
{
    c->host = LLVMModuleCreateWithNameInContext("device link", c->context);
    c->device = LLVMModuleCreateWithNameInContext("device code", c->context);
    char *triple = c->options.triple ? LLVMNormalizeTargetTriple(c->options.triple) : LLVMGetDefaultTargetTriple();
    LLVMSetTarget(c->host, triple);
    LLVMDisposeMessage(triple);
    FOR_EACH (path, c->options.objects)
        link_file(c, path, false);
}
