#include "kernel/check/function.h"

Target known_target(Function *f, Value pointer)
{
    if (!map_get(&f->targets, pointer)) {
        Target target = target_of(f->ir, pointer);
        map_put(&f->targets, pointer, arena_copy(f->arena, &target, sizeof target));
    }
    return *(Target *)map_get(&f->targets, pointer);
}

uint32_t site_at(Function *f, Value instruction, unsigned flags, Value object)
{
    const WarpccSite *masks = map_get(&f->skips, instruction);
    WarpccSite facts = masks ? *masks : (WarpccSite){0};
    if (object && !map_get(&f->variables, object))
        map_put(&f->variables, object, ir_i32(f->ir, checking_variable(f->c, object)));
    facts.variable = object ? (uint32_t)LLVMConstIntGetZExtValue(map_get(&f->variables, object)) : 0;
    facts.flags = flags;
    return sites_add_at(f->c->checking->sites, instruction, "", facts);
}

uint8_t view_for(Function *f, Value base)
{
    if (!map_get(&f->views, base))
        map_put(&f->views, base, ir_i32(f->ir, f->c->checking->view_count++ % WARPCC_VIEWS));
    return (uint8_t)LLVMConstIntGetZExtValue(map_get(&f->views, base));
}
