#include "kernel/host/parts.h"

#include "kernel/diagnostic.h"
#include "kernel/host/descriptor.h"
#include "kernel/host/machine.h"
#include "kernel/ir/optimize.h"
#include "kernel/lower/effects.h"
#include "kernel/lower/primitives.h"
#include "kernel/passes.h"
#include "kernel/pipeline.h"

#include <ctype.h>
#include <llvm-c/BitReader.h>
#include <llvm-c/BitWriter.h>
#include <llvm-c/DebugInfo.h>
#include <pthread.h>
#include <string.h>

enum { MAX_PARTS_OF_A_FILE = 8, LEAST_INSTRUCTIONS = 600, STACK_BYTES = 64 << 20 };

typedef struct Part {
    Compilation c;
    Arena arena;
    unsigned number;
    size_t instructions;
    LIST(Kernel *) originals; /* in the order of `c.kernels` */
    Map needed;               /* the originals' functions and constants */
    LLVMMemoryBufferRef bitcode, assembly;
    pthread_t thread;
    bool has_thread;
} Part;

static bool names_a_global(Value constant)
{
    if (LLVMIsAGlobalValue(constant))
        return true;
    for (unsigned i = 0; i < operand_count(constant); i++)
        if (names_a_global(operand(constant, i)))
            return true;
    return false;
}

/* Adds the variables in `value` to `needed`. Returns whether a copy of each would do as well. */
static bool may_copy(Arena *arena, Value value, ValueList *needed)
{
    if (LLVMIsAGlobalVariable(value)) {
        LIST_PUSH(arena, needed, value);
        return is_in_section(value, SECTION_SHARED) ||
               (LLVMIsGlobalConstant(value) && !LLVMIsDeclaration(value) && !LLVMIsExternallyInitialized(value) &&
                !names_a_global(LLVMGetInitializer(value)));
    }
    bool may = !LLVMIsAGlobalValue(value);
    for (unsigned i = 0; may && LLVMIsAConstant(value) && i < operand_count(value); i++)
        may = may_copy(arena, operand(value, i), needed);
    return may;
}

/* The kernel's instructions, or 0 if it cannot go to a part. */
static size_t weigh(Compilation *c, const Effects *effects, const Kernel *kernel, ValueList *needed)
{
    size_t instructions = 0;
    ValueList functions = effects_reach(effects, kernel->function);
    FOR_EACH (function, functions) {
        LIST_PUSH(c->arena, needed, function);
        FOR_ALL_INSTRUCTIONS (instruction, function) {
            bool is_call = opcode_of(instruction) == LLVMCall;
            if (is_call && !callee_of(instruction))
                return 0;
            for (unsigned i = 0; i < operand_count(instruction) - is_call; i++)
                if (!may_copy(c->arena, operand(instruction, i), needed))
                    return 0;
            instructions++;
        }
    }
    return instructions;
}

static void name_apart(Part *part, Value symbol)
{
    if (LLVMIsDeclaration(symbol) || LLVMGetLinkage(symbol) == LLVMPrivateLinkage)
        return;
    LLVMSetLinkage(symbol, LLVMInternalLinkage);
    LLVMSetSection(symbol, "");
    set_name(symbol, arena_format(&part->arena, "%s.part%u" DEVICE_SUFFIX, name_of(symbol), part->number));
}

static void keep_only_variants(Part *part)
{
    Compilation *c = &part->c;
    FOR_FUNCTIONS (function, c->device)
        name_apart(part, function);
    FOR_GLOBALS (global, c->device)
        name_apart(part, global);
    FOR_EACH (kernel, c->kernels)
        FOR_EACH (variant, kernel->variants)
            LLVMSetLinkage(variant.entry, LLVMExternalLinkage);
    optimize_module(c, c->device, "globaldce");
    FOR_EACH (kernel, c->kernels)
        FOR_EACH (variant, kernel->variants)
            LLVMSetLinkage(variant.entry, LLVMInternalLinkage);
    LLVMStripModuleDebugInfo(c->device);
}

static void *compile_part(void *argument)
{
    Part *part = argument;
    Compilation *c = &part->c;
    c->context = LLVMContextCreate();
    diagnostics_catch(c);
    if (LLVMParseBitcodeInContext2(c->context, part->bitcode, &c->device))
        return NULL;
    Ir ir = ir_create(c->device);
    c->ir = &ir;
    FOR_EACH (kernel, c->kernels)
        kernel->function = LLVMGetNamedFunction(c->device, (const char *)map_get(&part->needed, kernel));
    pass_vector_engine(c);
    pass_shared(c);
    keep_only_variants(part);
    pipeline_verify(c, "vector-engine");
    char *message;
    if (!c->error_count &&
        LLVMTargetMachineEmitToMemoryBuffer(c->machine, c->device, LLVMAssemblyFile, &message, &part->assembly))
        report_error(c, (Location){0}, "%s", message);
    c->ir = NULL;
    return NULL;
}

static bool is_needed(LLVMValueRef global, void *part) { return map_get(&((Part *)part)->needed, global); }

static void start(Compilation *c, Part *part)
{
    LLVMModuleRef copy = shim_clone_module(c->device, is_needed, part);
    part->bitcode = LLVMWriteBitcodeToMemoryBuffer(copy);
    LLVMDisposeModule(copy);
    part->c.machine = machine_create(c, LLVMGetTarget(c->device));
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    part->has_thread = pthread_create(&part->thread, &attributes, compile_part, part) == 0;
    pthread_attr_destroy(&attributes);
    if (!part->has_thread)
        compile_part(part);
}

static void assign(Part *part, Kernel *kernel, size_t instructions, const ValueList *needed)
{
    Kernel *copy = arena_copy(&part->arena, kernel, sizeof *kernel);
    LIST_PUSH(&part->arena, &part->c.kernels, copy);
    LIST_PUSH(&part->arena, &part->originals, kernel);
    map_put(&part->needed, copy, arena_format(&part->arena, "%s", name_of(kernel->function)));
    FOR_EACH (global, *needed)
        map_add(&part->needed, global);
    part->instructions += instructions;
    kernel->is_in_part = true;
}

/* Remarks and dumps would come in no order, and only ELF's local labels are renamed. */
static bool may_divide(const Compilation *c)
{
    const Options *o = &c->options;
    return !o->debug && !o->line_info && !o->remarks && !o->dump_after && !o->emulation && !o->thread_engine_only &&
           !o->coverage && !o->address_sanitizer && strstr(LLVMGetTarget(c->device), "-linux");
}

void pass_start_parts(Compilation *c)
{
    if (!may_divide(c))
        return;
    const Effects *effects = effects_analyze(c);
    size_t *weights = ARENA_ARRAY(c->arena, size_t, c->kernels.count);
    ValueList *needs = ARENA_ARRAY(c->arena, ValueList, c->kernels.count);
    size_t total = 0, movable = 0;
    for (size_t i = 0; i < c->kernels.count; i++) {
        total += weights[i] = weigh(c, effects, c->kernels.items[i], &needs[i]);
        movable += weights[i] > 0;
    }
    size_t count = total / LEAST_INSTRUCTIONS < movable ? total / LEAST_INSTRUCTIONS : movable;
    for (unsigned i = 0; count > 1 && i < count && i < MAX_PARTS_OF_A_FILE; i++) {
        Part *part = ARENA_NEW(c->arena, Part);
        *part = (Part){{c->options, &part->arena, .file_kernel_count = c->kernels.count},
                       .number = i,
                       .needed.arena = &part->arena};
        LIST_PUSH(c->arena, &c->parts, part);
    }
    for (size_t i = 0; i < c->kernels.count && c->parts.count; i++) {
        Part *lightest = c->parts.items[0];
        FOR_EACH (part, c->parts)
            lightest = part->instructions < lightest->instructions ? part : lightest;
        if (weights[i])
            assign(lightest, c->kernels.items[i], weights[i], &needs[i]);
    }
    FOR_EACH (part, c->parts)
        start(c, part);
}

/* Every part numbers its local labels from zero, so each gets a prefix of its own. */
static void add_assembly(Compilation *c, const Part *part)
{
    const char *text = LLVMGetBufferStart(part->assembly);
    size_t size = LLVMGetBufferSize(part->assembly), length = 0;
    char *renamed = ARENA_ARRAY(c->arena, char, 2 * size);
    bool is_quoted = false;
    for (size_t i = 0; i < size; i++) {
        renamed[length++] = text[i];
        if (text[i] == '\n')
            is_quoted = starts_with(text + i, "\n\t.asci");
        if (!is_quoted && i >= 2 && text[i] == 'L' && text[i - 1] == '.' && !isalnum((unsigned char)text[i - 2]))
            renamed[length++] = (char)('a' + part->number);
    }
    LLVMAppendModuleInlineAsm(c->device, renamed, length);
}

static void adopt(Compilation *c, Kernel *kernel, const Kernel *compiled)
{
    kernel->least_arena_bytes = compiled->facts.arena_bytes;
    FOR_EACH (variant, compiled->variants) {
        variant.entry =
            LLVMAddFunction(c->device, name_of(variant.entry), LLVMFunctionType(c->ir->none, NULL, 0, false));
        LIST_PUSH(c->arena, &kernel->variants, variant);
    }
}

void pass_finish_parts(Compilation *c)
{
    FOR_EACH (part, c->parts) {
        if (part->has_thread)
            pthread_join(part->thread, NULL);
        c->error_count += part->c.error_count;
        if (part->c.error_count)
            continue;
        add_assembly(c, part);
        for (size_t i = 0; i < part->originals.count; i++)
            adopt(c, part->originals.items[i], part->c.kernels.items[i]);
    }
}
