#include "kernel/lower/origins.h"

#include "kernel/lower/primitives.h"

enum { MAX_OBJECTS = 16, SHARED_ORIGINS = 32 - FIRST_SHARED_ORIGIN };

/* The values that a pointer may have come from, and the slots and functions that it may have come through. */
typedef struct {
    Origins *origins;
    Arena arena;
    ValueList sources;
    Map seen;
    OriginSet found;
} Search;

bool is_stack_slot(Value value)
{
    if (opcode_of(value) != LLVMAlloca)
        return false;
    for (LLVMUseRef use = LLVMGetFirstUse(value); use; use = LLVMGetNextUse(use)) {
        Value user = LLVMGetUser(use);
        bool is_access = opcode_of(user) == LLVMLoad || (opcode_of(user) == LLVMStore && operand(user, 0) != value);
        if (!is_access && !is_lifetime_marker(user))
            return false;
    }
    return true;
}

static void add_source(Search *search, Value source)
{
    if (map_add(&search->seen, source))
        LIST_PUSH(&search->arena, &search->sources, source);
}

static void add_pointer(Search *search, Value pointer)
{
    Value objects[MAX_OBJECTS];
    bool is_pointer = is_kind(LLVMTypeOf(pointer), LLVMPointerTypeKind);
    size_t count = is_pointer ? shim_underlying_objects(pointer, objects, MAX_OBJECTS) : SIZE_MAX;
    if (count > MAX_OBJECTS)
        search->found |= ORIGIN_UNKNOWN;
    for (size_t i = 0; i < count && count <= MAX_OBJECTS; i++)
        add_source(search, objects[i]);
}

static void follow_slot(Search *search, Value slot)
{
    for (LLVMUseRef use = LLVMGetFirstUse(slot); use; use = LLVMGetNextUse(use))
        if (opcode_of(LLVMGetUser(use)) == LLVMStore)
            add_pointer(search, operand(LLVMGetUser(use), 0));
}

static void follow_argument(Search *search, Value argument)
{
    Value function = LLVMGetParamParent(argument);
    unsigned index = 0;
    while (LLVMGetParam(function, index) != argument)
        index++;
    if (by_value_type(function, index)) {
        search->found |= ORIGIN_LOCAL;
        return;
    }
    if (LLVMGetLinkage(function) == LLVMExternalLinkage) /* a kernel */
        search->found |= ORIGIN_GLOBAL;
    else if (shim_is_address_taken(function))
        search->found |= ORIGIN_UNKNOWN;
    for (LLVMUseRef use = LLVMGetFirstUse(function); use; use = LLVMGetNextUse(use))
        if (callee_of(LLVMGetUser(use)) == function && index < LLVMGetNumArgOperands(LLVMGetUser(use)))
            add_pointer(search, operand(LLVMGetUser(use), index));
}

static void follow_result(Search *search, Value function)
{
    FOR_BLOCKS (block, function)
        if (opcode_of(LLVMGetBasicBlockTerminator(block)) == LLVMRet)
            add_pointer(search, operand(LLVMGetBasicBlockTerminator(block), 0));
}

static void remember(Origins *origins, Value source, OriginSet set)
{
    map_put(&origins->known, source, arena_copy(origins->c->arena, &set, sizeof set));
}

static void follow(Search *search, Value source)
{
    Origins *origins = search->origins;
    if (is_in_section(source, SECTION_SHARED) && !map_get(&origins->known, source))
        remember(origins, source, 1U << (FIRST_SHARED_ORIGIN + origins->shared_count++ % SHARED_ORIGINS));
    const OriginSet *known = map_get(&origins->known, source);
    Space space = space_of(origins->c->ir, source);
    if (known)
        search->found |= *known;
    else if (space != SPACE_UNKNOWN)
        search->found |= space == SPACE_SHARED ? ORIGINS_SHARED : space == SPACE_LOCAL ? ORIGIN_LOCAL : ORIGIN_GLOBAL;
    else if (opcode_of(source) == LLVMLoad && is_stack_slot(address_of(source)))
        follow_slot(search, address_of(source));
    else if (LLVMIsAArgument(source))
        follow_argument(search, source);
    else if (callee_of(source) && !LLVMIsDeclaration(callee_of(source)))
        follow_result(search, callee_of(source));
    else if (!LLVMIsAConstantPointerNull(source) && !LLVMIsUndef(source))
        search->found |= ORIGIN_UNKNOWN;
}

static OriginSet search_from(Origins *origins, Value pointer)
{
    Search search = {origins};
    search.seen.arena = &search.arena;
    add_pointer(&search, pointer);
    bool has_one_source = search.sources.count == 1 && !search.found;
    FOR_EACH (source, search.sources)
        follow(&search, source);
    if (has_one_source)
        remember(origins, search.sources.items[0], search.found);
    arena_free(&search.arena);
    return search.found;
}

static OriginSet origins_of(Origins *origins, Value pointer)
{
    return opcode_of(pointer) == LLVMAlloca ? ORIGIN_LOCAL : search_from(origins, pointer);
}

Touched origins_touched(Origins *origins, Value instruction)
{
    if (LLVMIsAMemIntrinsic(instruction))
        return (Touched){.read = LLVMIsAMemSetInst(instruction) ? 0 : origins_of(origins, operand(instruction, 1)),
                         .written = origins_of(origins, operand(instruction, 0))};
    OriginSet set = address_of(instruction) ? origins_of(origins, address_of(instruction)) : 0;
    switch (opcode_of(instruction)) {
    case LLVMLoad: return (Touched){.read = set};
    case LLVMStore: return (Touched){.written = set};
    default: return (Touched){.updated = set};
    }
}
