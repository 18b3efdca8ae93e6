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
    TextList names; /* of the functions of `c.kernels` */
    Map needed;     /* the file's functions and constants that those reach */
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
    if (LLVMGetFirstUse(kernel->function))
        return 0;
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

static void give_own_names(Part *part)
{
    Compilation *c = &part->c;
    Value stops = c->kernels.items[0]->stops;
    if (!LLVMIsNull(stops)) {
        LLVMSetLinkage(stops, LLVMInternalLinkage);
        set_name(stops, "warpcc.stops");
    }
    FOR_FUNCTIONS (function, c->device)
        name_apart(part, function);
    FOR_GLOBALS (global, c->device)
        name_apart(part, global);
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
    for (size_t i = 0; i < c->kernels.count; i++)
        c->kernels.items[i]->function = LLVMGetNamedFunction(c->device, part->names.items[i]);
    pass_vector_engine(c);
    pass_thread_engine(c);
    pass_shared(c);
    give_own_names(part);
    pipeline_verify(c, "parts");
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
    LIST_PUSH(&part->arena, &part->c.kernels, kernel);
    LIST_PUSH(&part->arena, &part->names, arena_format(&part->arena, "%s", name_of(kernel->function)));
    FOR_EACH (global, *needed)
        map_add(&part->needed, global);
    part->instructions += instructions;
}

/* Remarks and dumps would come in no order, a loadable module must see its imports, and only ELF's local labels are
 * renamed. */
static bool may_divide(const Compilation *c)
{
    const Options *o = &c->options;
    return !o->debug && !o->line_info && !o->remarks && !o->dump_after && !o->emulation && !c->checking &&
           !o->loadable && !o->coverage && !o->address_sanitizer && strstr(LLVMGetTarget(c->device), "-linux");
}

static void deal_kernels(Compilation *c, const size_t *weights, const ValueList *needs)
{
    ValueList leaving = {0};
    c->file_kernels = c->kernels;
    c->kernels = (KernelList){0};
    for (size_t i = 0; i < c->file_kernels.count; i++) {
        Kernel *kernel = c->file_kernels.items[i];
        Part *lightest = c->parts.items[0];
        FOR_EACH (part, c->parts)
            lightest = part->instructions < lightest->instructions ? part : lightest;
        if (weights[i]) {
            assign(lightest, kernel, weights[i], &needs[i]);
            LIST_PUSH(c->arena, &leaving, kernel->function);
        } else {
            LIST_PUSH(c->arena, &c->kernels, kernel);
        }
    }
    FOR_EACH (part, c->parts)
        start(c, part);
    FOR_EACH (function, leaving)
        LLVMDeleteFunction(function);
    optimize_module(c, c->device, "globaldce");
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
        *part =
            (Part){{c->options, &part->arena, .file_kernels = c->kernels}, .number = i, .needed.arena = &part->arena};
        LIST_PUSH(c->arena, &c->parts, part);
    }
    if (c->parts.count)
        deal_kernels(c, weights, needs);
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

static Value declare(Compilation *c, Value symbol)
{
    if (LLVMIsNull(symbol))
        return LLVMConstNull(c->ir->pointer);
    Value known = LLVMGetNamedGlobal(c->device, name_of(symbol));
    return known ? known : LLVMAddGlobal(c->device, c->ir->i8, name_of(symbol));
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
        FOR_EACH (kernel, part->c.kernels) {
            kernel->thread_entry = declare(c, kernel->thread_entry);
            kernel->stops = declare(c, kernel->stops);
            for (size_t i = 0; i < kernel->variants.count; i++)
                kernel->variants.items[i].entry = declare(c, kernel->variants.items[i].entry);
        }
    }
    if (c->parts.count)
        c->kernels = c->file_kernels;
}
