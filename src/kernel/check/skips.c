#include "kernel/check/skips.h"

#include "kernel/lower/primitives.h"

#include <llvm-c/DebugInfo.h>

/* Sets of barriers, for one block. */
typedef struct {
    size_t order;
    uint64_t own;
    uint64_t before;      /* on some path to its start */
    uint64_t just_before; /* on some such path that starts no loop again */
    uint64_t avoidable;   /* not on every path to its start */
    uint64_t after;       /* on some path from its end */
    uint64_t opposite;    /* in the other arm, if it starts an arm of an if with an else */
} Sets;

typedef struct {
    Arena *arena;
    const Flow *flow;
    Map bit_of_place, sites;
    Sets *sets; /* by node id */
    uint64_t next_bit;
} Analysis;

/* The primitives that make up one operation of the source have one place, and share a bit. */
static void give_bits(Analysis *analysis, bool to_barriers)
{
    FOR_EACH (node, analysis->flow->blocks) {
        FOR_INSTRUCTIONS (call, node->block) {
            LLVMMetadataRef place = LLVMInstructionGetDebugLoc(call);
            if (!(to_barriers ? primitive_of(call) == PRIMITIVE_BARRIER : is_meeting(call)) || !place ||
                is_library_code(analysis->arena, call))
                continue;
            WarpccSite *site = map_get(&analysis->bit_of_place, place);
            if (!site) {
                map_put(&analysis->bit_of_place, place, site = ARENA_NEW(analysis->arena, WarpccSite));
                site->bit = analysis->next_bit;
                analysis->next_bit <<= 1;
            }
            map_put(&analysis->sites, call, site);
            analysis->sets[node->id].own |= site->bit;
        }
    }
}

static bool grow(uint64_t *set, uint64_t more)
{
    bool grows = more & ~*set;
    *set |= more;
    return grows;
}

static bool spread(const Analysis *analysis)
{
    bool changed = false;
    FOR_EACH (node, analysis->flow->blocks) {
        Sets *from = &analysis->sets[node->id];
        Value end = LLVMGetBasicBlockTerminator(node->block);
        for (unsigned i = 0; i < LLVMGetNumSuccessors(end); i++) {
            Sets *to = &analysis->sets[flow_node(analysis->flow, LLVMGetSuccessor(end, i))->id];
            changed |= grow(&to->before, from->before | from->own);
            changed |= grow(&to->just_before, to->order > from->order ? from->just_before | from->own : 0);
            changed |= grow(&to->avoidable, from->avoidable & ~from->own);
            changed |= grow(&from->after, to->after | to->own);
        }
    }
    return changed;
}

static bool is_arm(Block block)
{
    const char *name = LLVMGetBasicBlockName(block);
    return starts_with(name, "if.then") || starts_with(name, "if.else");
}

/* Only clang's names tell work in an `else` from work before an early return. */
static void find_opposites(const Analysis *analysis, const Node *node)
{
    uint64_t barriers = analysis->sets[node->id].own;
    for (const Node *arm = node; barriers && arm; arm = flow_parent(arm)) {
        LLVMUseRef use =
            arm->kind == NODE_BLOCK && is_arm(arm->block) ? LLVMGetFirstUse(LLVMBasicBlockAsValue(arm->block)) : NULL;
        for (; use; use = LLVMGetNextUse(use)) {
            Value branch = LLVMGetUser(use);
            for (unsigned i = 0; i < LLVMGetNumSuccessors(branch); i++) {
                Block other = LLVMGetSuccessor(branch, i);
                if (other != arm->block && is_arm(other))
                    analysis->sets[flow_node(analysis->flow, other)->id].opposite |= barriers;
            }
        }
    }
}

/* The loop that `instruction` goes round again, or NULL. */
static const Node *repeated_loop(const Analysis *analysis, const Node *node, Value instruction)
{
    for (unsigned i = 0; LLVMIsATerminatorInst(instruction) && i < LLVMGetNumSuccessors(instruction); i++) {
        const Node *next = flow_node(analysis->flow, LLVMGetSuccessor(instruction, i));
        if (analysis->sets[next->id].order <= analysis->sets[node->id].order)
            return next->loop;
    }
    return NULL;
}

static uint64_t bits_within(const Analysis *analysis, const Node *node)
{
    uint64_t bits = node->kind == NODE_BLOCK ? analysis->sets[node->id].own : 0;
    FOR_EACH (inner, node->body)
        bits |= bits_within(analysis, inner);
    return bits;
}

static void place_writes(Analysis *analysis, const Node *node)
{
    const Sets *sets = &analysis->sets[node->id];
    uint64_t passed = 0, opposite = 0;
    for (const Node *arm = node; arm; arm = flow_parent(arm))
        opposite |= arm->kind == NODE_BLOCK ? analysis->sets[arm->id].opposite : 0;
    FOR_INSTRUCTIONS (instruction, node->block) {
        const WarpccSite *barrier = map_get(&analysis->sites, instruction);
        if (barrier) {
            passed |= barrier->bit;
        } else if (shim_may_write(instruction)) {
            WarpccSite site = {.past = (sets->before | passed) & ~(sets->after | (sets->own & ~passed)),
                               .beside = sets->just_before & sets->avoidable & ~passed};
            site.beside |= opposite;
            map_put(&analysis->sites, instruction, arena_copy(analysis->arena, &site, sizeof site));
        } else if (repeated_loop(analysis, node, instruction)) {
            /* What lies before the loop, and cannot come again, is not skipped by this trip. */
            WarpccSite site = {.beside = sets->just_before & sets->avoidable & sets->after & ~passed};
            site.bit = site.beside & bits_within(analysis, repeated_loop(analysis, node, instruction));
            if (site.beside)
                map_put(&analysis->sites, instruction, arena_copy(analysis->arena, &site, sizeof site));
        }
    }
}

Map skips_analyze(Arena *arena, const Flow *flow)
{
    Analysis analysis = {arena, flow, {.arena = arena}, {.arena = arena}, ARENA_ARRAY(arena, Sets, flow->node_count),
                         1};
    FOR_EACH (node, flow->blocks)
        analysis.sets[node->id].order = node_at;
    give_bits(&analysis, true);
    give_bits(&analysis, false);
    if (!analysis.sites.count)
        return analysis.sites;
    analysis.sets[flow->blocks.items[0]->id].avoidable = UINT64_MAX;
    while (spread(&analysis)) {
    }
    FOR_EACH (node, flow->blocks)
        find_opposites(&analysis, node);
    FOR_EACH (node, flow->blocks)
        place_writes(&analysis, node);
    return analysis.sites;
}
