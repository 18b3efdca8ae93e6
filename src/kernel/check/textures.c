/* The checks of texture reads. The device library's code for them is not checked itself. */
#include "kernel/check/function.h"

static bool is_fetch(Value call) { return calls(call, "__warpcc_fetch"); }

static Value texel_of(Function *f, Value fetch)
{
    return known_target(f, operand(fetch, LLVMGetNumArgOperands(fetch) - 1)).object;
}

/* The texture that a call reads, or NULL. */
static Value texture_of(Value call)
{
    if (calls(call, "__warpcc_sample") || calls(call, "__warpcc_sample_channel"))
        return operand(call, 1);
    return is_fetch(call) || calls(call, "__warpcc_gather_channel") ? operand(call, 0) : NULL;
}

bool reads_texture(Value instruction) { return texture_of(instruction); }

void note_texel(Function *f, Value instruction)
{
    if (is_fetch(instruction))
        map_put(&f->texels, texel_of(f, instruction), ir_i32(f->ir, 0));
}

void check_texture(Function *f, Value call)
{
    Ir *ir = f->ir;
    uint32_t site = site_at(f, call, WARPCC_SITE_READS, NULL);
    Value code = ir_int(ir->i64, (int64_t)warpcc_access(site, view_for(f, texture_of(call)), 1));
    if (is_fetch(call)) {
        Value origin = ir_call_named(ir, "__warpcc_check_fetch", ir->i32,
                                     VALUES(f->thread, code, texture_of(call), operand(call, 1)));
        map_put(&f->texels, texel_of(f, call), origin);
    } else {
        ir_call_named(ir, "__warpcc_check_sample", ir->none, VALUES(f->thread, code, texture_of(call)));
        taint_pass_on(f->taint, call);
    }
}
