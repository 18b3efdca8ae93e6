/* Barriers, and what the lanes of a warp do together. */
#include "kernel/lower/primitives.h"
#include "kernel/ptx/operands.h"
#include "kernel/ptx/state.h"

#define BARRIER "~cta ~aligned "
#define MBARRIER "~relaxed|acquire|release ~cta|cluster ~" SHARED_SPACES " b64 "

static Value active_unless_given(Instruction *in, unsigned index)
{
    return in->sources[index] ? in->sources[index] : primitive_call(in->ir, PRIMITIVE_ACTIVE_MASK, NULL, 0);
}

static Value shuffle(Instruction *in)
{
    Ir *ir = in->ir;
    const char *mode = instruction_modifier(in, "up|down|bfly|idx");
    Value *s = in->sources;
    in->predicate =
        ir_call_named(ir, arena_format(in->arena, "__warpcc_shuffle_reaches_%s", mode), ir->i1, VALUES(s[1], s[2]));
    return ir_call_named(ir, arena_format(in->arena, "__warpcc_nvvm_shfl_sync_%s_i32", mode), ir->i32,
                         VALUES(active_unless_given(in, 3), s[0], s[1], s[2]));
}

static Value vote(Instruction *in)
{
    const char *name =
        arena_format(in->arena, "__warpcc_nvvm_vote_%s_sync", instruction_modifier(in, "all|any|uni|ballot"));
    return ir_call_named(in->ir, name, type_in_ir(in->ir, in->type),
                         VALUES(active_unless_given(in, 1), in->sources[0]));
}

static Value match_any(Instruction *in)
{
    const char *name = arena_format(in->arena, "__warpcc_nvvm_match_any_sync_i%u", in->type->bits);
    return ir_call_named(in->ir, name, in->ir->i32, VALUES(in->sources[1], in->sources[0]));
}

static Value match_all(Instruction *in)
{
    Ir *ir = in->ir;
    Value value = ir_resize(ir, in->sources[0], ir->i64, false);
    Value lanes = ir_call_named(ir, "__warpcc_match_all", ir->i32, VALUES(in->sources[1], value));
    in->predicate = ir_compare_int(ir, LLVMIntNE, lanes, 0);
    return lanes;
}

static Value reduce(Instruction *in)
{
    bool is_unsigned = instruction_has(in, "min|max") && !type_is_signed(in->type);
    const char *name = arena_format(in->arena, "__warpcc_nvvm_redux_sync_%s%s", is_unsigned ? "u" : "",
                                    instruction_modifier(in, "add|min|max|and|or|xor"));
    return ir_call_named(in->ir, name, in->ir->i32, in->sources, 2);
}

static Value elect(Instruction *in)
{
    Ir *ir = in->ir;
    Value leader = ir_call_named(ir, "__warpcc_ptx_elect", ir->i32, in->sources, 1);
    Value lane = ir_call_named(ir, "__warpcc_nvvm_read_ptx_sreg_laneid", ir->i32, NULL, 0);
    in->predicate = ir_compare(ir, LLVMIntEQ, lane, leader);
    return leader;
}

static Value counted_barrier(Instruction *in)
{
    Ir *ir = in->ir;
    return ir_call_named(ir, arena_format(in->arena, "__warpcc_ptx_barrier%s", in->suffix), ir->none,
                         VALUES(state_barriers(ir), in->sources[0], in->sources[1]));
}

/* A cluster is one block. Every thread that arrives also waits, so the waits alone make the barrier. */
static Value wait_for_cluster(Instruction *in)
{
    return ir_call_named(in->ir, "__warpcc_nvvm_barrier_cta_sync_all", in->ir->none, VALUES(ir_i32(in->ir, 0)));
}

static Value arrive(Instruction *in)
{
    Ir *ir = in->ir;
    bool expects_bytes = instruction_has(in, "expect_tx");
    Value count = in->sources[1] && !expects_bytes ? in->sources[1] : ir_i32(ir, 1);
    Value dropped = instruction_has(in, "arrive_drop") ? count : ir_i32(ir, 0);
    Value bytes = in->sources[1] && expects_bytes ? in->sources[1] : ir_i32(ir, 0);
    return ir_call_named(ir, "__warpcc_ptx_mbarrier_arrive", ir->i64, VALUES(in->sources[0], count, dropped, bytes));
}

const Form thread_forms[] = {
    {"trap|brkpt", "", "", emit_call, "__warpcc_trap"},
    {"nanosleep", "u32", "i", emit_call, "__warpcc_nvvm_nanosleep"},
    /* Hints for profilers and for a GPU's schedulers. A kernel here starts only when the one before has ended. */
    {"pmevent", "~mask", "i", emit_nothing},
    {"griddepcontrol", "launch_dependents|wait", "", emit_nothing},
    {"setmaxnreg", "inc|dec sync aligned u32", "i", emit_nothing},

    {"activemask", "b32", "i=", emit_call, "__warpcc_nvvm_activemask"},
    {"shfl", "sync up|down|bfly|idx b32", "i=iiii", shuffle},
    {"shfl", "up|down|bfly|idx b32", "i=iii", shuffle},
    {"vote", "sync all|any|uni pred", "p=pi", vote},
    {"vote", "sync ballot b32", "i=pi", vote},
    {"vote", "all|any|uni pred", "p=p", vote},
    {"vote", "ballot b32", "i=p", vote},
    {"match", "any sync b32|b64", "i=Ti", match_any},
    {"match", "all sync b32|b64", "i=Ti", match_all},
    {"redux", "sync add|min|max u32|s32", "i=ii", reduce},
    {"redux", "sync and|or|xor b32", "i=ii", reduce},
    {"elect", "sync", "i=i", elect},

    {"bar", "warp sync", "i", emit_call, "__warpcc_nvvm_bar_warp_sync"},
    {"bar|barrier", BARRIER "sync", "i", emit_call, "__warpcc_nvvm_barrier_cta_sync_all"},
    {"bar|barrier", BARRIER "sync|arrive", "ii", counted_barrier},
    {"bar|barrier", BARRIER "red popc u32", "i=ip", emit_call, "__warpcc_nvvm_barrier_cta_red_popc_all"},
    {"bar|barrier", BARRIER "red and pred", "p=ip", emit_call, "__warpcc_nvvm_barrier_cta_red_and_all"},
    {"bar|barrier", BARRIER "red or pred", "p=ip", emit_call, "__warpcc_nvvm_barrier_cta_red_or_all"},
    {"barrier", "cluster arrive ~release|relaxed ~aligned", "", emit_nothing},
    {"barrier", "cluster wait ~acquire ~aligned", "", wait_for_cluster},

    {"mbarrier", MBARRIER "init", "ai", emit_call, "__warpcc_ptx_mbarrier_init"},
    {"mbarrier", MBARRIER "inval", "a", emit_nothing},
    {"mbarrier", MBARRIER "expect_tx", "ai", emit_call, "__warpcc_ptx_mbarrier_expect_tx"},
    {"mbarrier", MBARRIER "complete_tx", "ai", emit_call, "__warpcc_ptx_mbarrier_complete_tx"},
    {"mbarrier", MBARRIER "arrive|arrive_drop ?noComplete|expect_tx", "l=a?i", arrive},
    {"mbarrier", MBARRIER "test_wait|try_wait", "p=al?*", emit_call, "__warpcc_ptx_mbarrier_test"},
    {"mbarrier", MBARRIER "test_wait|try_wait parity", "p=ai?*", emit_call, "__warpcc_ptx_mbarrier_test_parity"},
    {"mbarrier", "pending_count b64", "i=l", emit_call, "__warpcc_ptx_mbarrier_pending_count"},
    /* The copies are done already. Without .noinc, their arrival would only undo its own announcement. */
    {"cp", "async mbarrier arrive noinc ~shared|shared::cta b64", "a", arrive},
    {"cp", "async mbarrier arrive ~shared|shared::cta b64", "a", emit_nothing},
    {0},
};
