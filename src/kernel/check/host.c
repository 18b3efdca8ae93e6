/* Puts the runtime's checks into the host code: at each access that may be to CUDA's memory, and at each call that may
 * allocate, free or submit work. Notes in the device code that it is to be checked too. */
#include "kernel/check/checking.h"
#include "kernel/host/managed.h"
#include "kernel/host/registration.h"
#include "kernel/ir/notes.h"
#include "kernel/passes.h"

#include <llvm-c/DebugInfo.h>
#include <llvm-c/Linker.h>
#include <string.h>

enum { NONE = -1, READS = WARPCC_SITE_READS, WRITES = WARPCC_SITE_WRITES };

/* A function's argument that points to `count` items of `unit` bytes. Without either, it is at least one byte. */
typedef struct {
    const char *function;
    int pointer, count, unit;
    unsigned flags;
} Buffer;

static const Buffer library_buffers[] = {
    {"memcpy", 0, 2, NONE, WRITES},   {"memcpy", 1, 2, NONE, READS},    {"memmove", 0, 2, NONE, WRITES},
    {"memmove", 1, 2, NONE, READS},   {"memset", 0, 2, NONE, WRITES},   {"memcmp", 0, 2, NONE, READS},
    {"memcmp", 1, 2, NONE, READS},    {"bcmp", 0, 2, NONE, READS},      {"bcmp", 1, 2, NONE, READS},
    {"fread", 0, 2, 1, WRITES},       {"fwrite", 0, 2, 1, READS},       {"qsort", 0, 1, 2, WRITES},
    {"strlen", 0, NONE, NONE, READS}, {"puts", 0, NONE, NONE, READS},   {"strcpy", 0, NONE, NONE, WRITES},
    {"strcpy", 1, NONE, NONE, READS}, {"strcmp", 0, NONE, NONE, READS}, {"strcmp", 1, NONE, NONE, READS},
    {"fputs", 0, NONE, NONE, READS},
};

/* The runtime knows the size of CUDA's memory, but not of the host's variables. */
static const Buffer copied_buffers[] = {
    {"cudaMemcpy", 0, 2, NONE, WRITES},        {"cudaMemcpy", 1, 2, NONE, READS},
    {"cudaMemcpyAsync", 0, 2, NONE, WRITES},   {"cudaMemcpyAsync", 1, 2, NONE, READS},
    {"cudaMemcpyToSymbol", 1, 2, NONE, READS}, {"cudaMemcpyFromSymbol", 0, 2, NONE, WRITES},
};

/* A function that returns `count` items of `unit` bytes from the heap. */
typedef struct {
    const char *function;
    int count, unit;
} Allocator;

static const Allocator allocators[] = {
    {"malloc", 0, NONE}, {"calloc", 0, 1}, {"realloc", 1, NONE}, {"_Znwm", 0, NONE}, {"_Znam", 0, NONE},
};

typedef struct {
    Compilation *c;
    Ir *ir;
    Sites *sites;
    Map managed;    /* the stand-ins of __managed__ variables */
    Map registered; /* and those of all device variables */
    bool swaps;     /* the function at hand has a compare-and-swap */
} Host;

/* Accesses */

static bool may_be_cudas(const Host *host, Value pointer)
{
    if (LLVMTypeOf(pointer) != host->ir->pointer)
        return false;
    Value object = only_object_of(pointer);
    if (!object)
        return true;
    return LLVMIsAGlobalVariable(object) ? map_get(&host->managed, object) != NULL : opcode_of(object) != LLVMAlloca;
}

static Value site_for(Host *host, Value instruction, const char *name, unsigned flags)
{
    return ir_i32(host->ir, sites_add_at(host->sites, instruction, name, (WarpccSite){.flags = flags}));
}

/* The __device__ or __constant__ variable that `pointer` goes into, or NULL. The host has only a stand-in for it. */
static Value device_variable(const Host *host, Value pointer)
{
    Value object = only_object_of(pointer);
    if (!LLVMIsAGlobalVariable(object) || LLVMIsGlobalConstant(object) || map_get(&host->managed, object))
        return NULL;
    return map_get(&host->registered, object) ? object : NULL;
}

static void check_bytes(Host *host, Value instruction, Value pointer, Value size, unsigned flags)
{
    Ir *ir = host->ir;
    Value variable = device_variable(host, pointer);
    if (variable)
        ir_call_named(
            ir, "__warpcc_check_stand_in", ir->none,
            VALUES(sites_table(host->sites), site_for(host, instruction, user_name(host->c->arena, variable), flags)));
    if (!may_be_cudas(host, pointer))
        return;
    Value site = site_for(host, instruction, "", flags);
    ir_call_named(ir, "__warpcc_check_host", ir->none,
                  VALUES(sites_table(host->sites), site, pointer, ir_resize(ir, size, ir->size, false)));
}

static void check_access(Host *host, Value access)
{
    Ir *ir = host->ir;
    LLVMOpcode opcode = opcode_of(access);
    bool is_atomic =
        (opcode != LLVMLoad && opcode != LLVMStore) || LLVMGetOrdering(access) != LLVMAtomicOrderingNotAtomic;
    unsigned manner = is_atomic ? WARPCC_SITE_ATOMIC : LLVMGetVolatile(access) ? WARPCC_SITE_VOLATILE : 0;
    Value size = ir_int(ir->size, (int64_t)LLVMStoreSizeOfType(ir->layout, accessed_type(access)));
    if (opcode != LLVMLoad)
        check_bytes(host, access, address_of(access), size, WRITES | manner);
    if (manner)
        ir_after(ir, access);
    if (opcode != LLVMStore)
        check_bytes(host, access, address_of(access), size, READS | manner | (host->swaps ? WARPCC_SITE_PEEKS : 0));
}

/* Calls */

static Value integer_argument(Ir *ir, Value call, int index)
{
    bool is_there = index != NONE && (unsigned)index < LLVMGetNumArgOperands(call) &&
                    integer_bits(LLVMTypeOf(operand(call, (unsigned)index)));
    return is_there ? ir_resize(ir, operand(call, (unsigned)index), ir->size, false) : ir_int(ir->size, 1);
}

static void check_room(Host *host, Value call, const Buffer *buffer)
{
    Ir *ir = host->ir;
    int64_t offset = 0;
    Value pointer = operand(call, (unsigned)buffer->pointer), count = integer_argument(ir, call, buffer->count);
    Value object = shim_strip_offsets(ir->module, pointer, &offset), table = sites_table(host->sites);
    uint64_t size = checking_size_of(ir, object);
    if (!size) {
        Value site = site_for(host, call, "", buffer->flags);
        ir_call_named(ir, "__warpcc_check_block", ir->none, VALUES(table, site, pointer, count));
    } else if (offset >= 0 && (uint64_t)offset <= size) {
        Value site = site_for(host, call, user_name(host->c->arena, object), buffer->flags);
        ir_call_named(ir, "__warpcc_check_room", ir->none,
                      VALUES(table, site, ir_int(ir->size, (int64_t)size - offset), count));
    }
}

static Value after_call(Value call)
{
    return opcode_of(call) == LLVMInvoke ? first_after_phis(LLVMGetNormalDest(call)) : LLVMGetNextInstruction(call);
}

/* The result of an invoke is there only if no other edge leads to where it returns. */
static bool has_own_sequel(Value call)
{
    return opcode_of(call) == LLVMCall ||
           !LLVMGetNextUse(LLVMGetFirstUse(LLVMBasicBlockAsValue(LLVMGetNormalDest(call))));
}

static void check_heap(Host *host, Value call, const char *name)
{
    Ir *ir = host->ir;
    if (strcmp(name, "free") == 0 && LLVMGetNumArgOperands(call) == 1 && may_be_cudas(host, operand(call, 0)))
        ir_call_named(ir, "__warpcc_check_free", ir->none,
                      VALUES(sites_table(host->sites), site_for(host, call, "", 0), operand(call, 0)));
    for (const Allocator *allocator = allocators; allocator < allocators + COUNT_OF(allocators); allocator++) {
        if (strcmp(name, allocator->function) != 0 || LLVMTypeOf(call) != ir->pointer || !has_own_sequel(call))
            continue;
        ir_before(ir, after_call(call));
        Value count = integer_argument(ir, call, allocator->count), unit = integer_argument(ir, call, allocator->unit);
        ir_call_named(ir, "__warpcc_check_allocated", ir->none, VALUES(call, ir_binary(ir, LLVMMul, count, unit)));
        ir_before(ir, call);
    }
}

/* The arguments that a literal format prints with %s. */
static void check_printed_strings(Host *host, Value call, unsigned at)
{
    Value format = operand(call, at);
    Value letters = LLVMIsAGlobalVariable(format) && LLVMIsGlobalConstant(format) ? LLVMGetInitializer(format) : NULL;
    if (!letters || !LLVMIsAConstantDataArray(letters) || !LLVMIsConstantString(letters))
        return;
    size_t length;
    const char *bytes = LLVMGetAsString(letters, &length);
    const char *text = arena_format(host->c->arena, "%.*s", (int)length, bytes);
    while ((text = strchr(text, '%'))) {
        size_t modifiers = strspn(++text, "-+ #'0123456789.hlLjzt");
        text += modifiers;
        if (!*text || !strchr("%diouxXeEfFgGaAcsp", *text) || (*text != '%' && ++at >= LLVMGetNumArgOperands(call)))
            return;
        if (*text++ == 's')
            check_bytes(host, call, operand(call, at), ir_int(host->ir->size, 1), READS);
    }
}

static bool is_passed(const Buffer *buffer, Value call, const char *name)
{
    return strcmp(buffer->function, name) == 0 && (unsigned)buffer->pointer < LLVMGetNumArgOperands(call);
}

static void check_buffers(Host *host, Value call, const char *name)
{
    Ir *ir = host->ir;
    name = LLVMIsAMemSetInst(call) ? "memset" : LLVMIsAMemIntrinsic(call) ? "memcpy" : name;
    for (const Buffer *buffer = library_buffers; buffer < library_buffers + COUNT_OF(library_buffers); buffer++) {
        if (!is_passed(buffer, call, name))
            continue;
        Value count = integer_argument(ir, call, buffer->count), unit = integer_argument(ir, call, buffer->unit);
        check_bytes(host, call, operand(call, (unsigned)buffer->pointer), ir_binary(ir, LLVMMul, count, unit),
                    buffer->flags);
    }
    for (const Buffer *buffer = copied_buffers; buffer < copied_buffers + COUNT_OF(copied_buffers); buffer++)
        if (is_passed(buffer, call, name))
            check_room(host, call, buffer);
    unsigned format = strcmp(name, "fprintf") == 0;
    if ((format || strcmp(name, "printf") == 0) && format < LLVMGetNumArgOperands(call))
        check_printed_strings(host, call, format);
    check_heap(host, call, name);
}

/* A launch belongs to the line that calls the kernel's stub, also once that has been inlined. */
static void leave_stub(Value call)
{
    Value stub = LLVMGetNumArgOperands(call) ? LLVMIsAFunction(operand(call, 0)) : NULL;
    LLVMMetadataRef place = LLVMInstructionGetDebugLoc(call);
    if (stub && LLVMDILocationGetInlinedAt(place) && LLVMDILocationGetScope(place) == LLVMGetSubprogram(stub))
        LLVMInstructionSetDebugLoc(call, LLVMDILocationGetInlinedAt(place));
}

/* The name of a function of CUDA's API, without the mangling that its C++ overloads have. */
static const char *plain_name(const char *symbol)
{
    return starts_with(symbol, "_Z") ? symbol + 2 + strspn(symbol + 2, "L0123456789") : symbol;
}

static bool may_use_cuda(Arena *arena, Value callee)
{
    const char *symbol = name_of(callee), *name = plain_name(symbol);
    if (LLVMIsDeclaration(callee))
        return starts_with(name, "cu") || strstr(symbol, STUB_PREFIX);
    return strstr(symbol, STUB_PREFIX) ||
           (!is_users_code(arena, callee) &&
            (starts_with(name, "cuda") || strstr(symbol, "6thrust") || strstr(symbol, "3cub")));
}

/* As std::copy does. A fault in there belongs to its caller. */
static bool may_take_range(Arena *arena, Value callee)
{
    unsigned pointers = 0;
    for (unsigned i = 0; i < LLVMCountParams(callee); i++)
        pointers += is_kind(LLVMTypeOf(LLVMGetParam(callee, i)), LLVMPointerTypeKind) &&
                    !attribute_of(callee, i + 1, "dereferenceable");
    return pointers >= 2 && is_library_code(arena, callee);
}

static void name_call(Host *host, Value call, Value callee)
{
    Ir *ir = host->ir;
    Arena *arena = host->c->arena;
    leave_stub(call);
    if (!is_users_code(arena, call) && !LLVMDILocationGetInlinedAt(LLVMInstructionGetDebugLoc(call)))
        return;
    const char *name = plain_name(name_of(callee));
    bool allocates = starts_with(name, "cudaMalloc") || starts_with(name, "cudaHostAlloc");
    if (allocates)
        check_bytes(host, call, operand(call, 0), ir_int(ir->size, (int64_t)ir_size_of(ir, ir->pointer)), WRITES);
    uint32_t site = sites_add_at(host->sites, call, allocates ? user_name(arena, operand(call, 0)) : "",
                                 (WarpccSite){.flags = allocates ? WARPCC_SITE_ALLOCATES : 0});
    ir_call_named(ir, "__warpcc_check_call", ir->none, VALUES(sites_table(host->sites), ir_i32(ir, site)));
    ir_before(ir, after_call(call));
    ir_call_named(ir, "__warpcc_check_call", ir->none, VALUES(sites_table(host->sites), ir_i32(ir, 0)));
    if (opcode_of(call) == LLVMCall)
        LLVMSetTailCall(call, false);
}

static void check_function(Host *host, Value function)
{
    ValueList instructions = {0};
    Arena arena = {0};
    host->swaps = false;
    FOR_ALL_INSTRUCTIONS (instruction, function) {
        LIST_PUSH(&arena, &instructions, instruction);
        host->swaps |= opcode_of(instruction) == LLVMAtomicCmpXchg;
    }
    FOR_EACH (instruction, instructions) {
        Value callee = host_callee_of(instruction);
        ir_before(host->ir, instruction);
        if (address_of(instruction))
            check_access(host, instruction);
        if (callee)
            check_buffers(host, instruction, name_of(callee));
        if (callee && LLVMInstructionGetDebugLoc(instruction) &&
            (may_use_cuda(&arena, callee) || may_take_range(&arena, callee)))
            name_call(host, instruction, callee);
    }
    arena_free(&arena);
}

/* Linking joins the lists of constructors. This one runs before the program's own. */
static void start_checker_first(Compilation *c)
{
    enum { PRIORITY = 101 };
    LLVMModuleRef module = LLVMModuleCreateWithNameInContext("start", c->context);
    LLVMSetTarget(module, LLVMGetTarget(c->host));
    LLVMSetDataLayout(module, LLVMGetDataLayoutStr(c->host));
    Ir ir = ir_create(module);
    Value start = ir_function(&ir, "warpcc.check.start", ir.none, NULL, 0);
    LLVMSetLinkage(start, LLVMInternalLinkage);
    ir_call_named(&ir, "__warpcc_check_start", ir.none, NULL, 0);
    ir_return(&ir);
    Value row =
        LLVMConstStructInContext(c->context, VALUES(ir_i32(&ir, PRIORITY), start, LLVMConstNull(ir.pointer)), false);
    Value list = LLVMAddGlobal(module, LLVMArrayType2(LLVMTypeOf(row), 1), "llvm.global_ctors");
    LLVMSetInitializer(list, LLVMConstArray2(LLVMTypeOf(row), &row, 1));
    LLVMSetLinkage(list, LLVMAppendingLinkage);
    ir_destroy(&ir);
    LLVMLinkModules2(c->host, module);
}

void pass_check_host(Compilation *c)
{
    if (!c->options.check)
        return;
    if (c->device)
        notes_add(c->device, CHECK_NOTE, "");
    Ir ir = ir_create(c->host);
    Host host = {c,
                 &ir,
                 sites_create(c->arena, &ir),
                 c->device ? managed_stand_ins(c) : (Map){.arena = c->arena},
                 {.arena = c->arena}};
    ValueList registrations = c->options.emulation ? (ValueList){0} : registrations_by(c, REGISTER_VARIABLE);
    FOR_EACH (registration, registrations)
        map_add(&host.registered, operand(registration, REGISTERED_HANDLE));
    FOR_FUNCTIONS (function, c->host)
        if (LLVMGetSubprogram(function) && !strstr(name_of(function), STUB_PREFIX))
            check_function(&host, function);
    sites_finish(host.sites, &(ValueList){0});
    ir_destroy(&ir);
    start_checker_first(c);
}
