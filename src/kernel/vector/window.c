#include "kernel/vector/window.h"

#include "kernel/vector/locals.h"
#include "kernel/vector/unmask.h"

#include <stdlib.h>

unsigned access_alignment(const Gang *gang, Value access)
{
    unsigned size = (unsigned)ir_size_of(gang->ir, accessed_type(access));
    return LLVMGetAlignment(access) < size ? LLVMGetAlignment(access) : size;
}

Value access_mask(Gang *gang, Value access, unsigned part)
{
    if (gang->mask.is_full)
        return NULL;
    Value mask = gang->mask.parts[part];
    for (unsigned other = part + 1; other < gang->part_count && opcode_of(access) == LLVMLoad; other++)
        if (gang_shape(gang, access)->twin[other] == part)
            mask = ir_binary(gang->ir, LLVMOr, mask, gang->mask.parts[other]);
    return mask;
}

/* Some lane is on, and the others' addresses lie so near its own that the margins of the worker's memory hold them. */
bool access_is_always_mapped(Gang *gang, Value access)
{
    const Shape *shape = gang_shape(gang, address_of(access));
    bool is_near = shape->class_count == 1 && is_in_small_memory(gang->ir, address_of(access));
    for (unsigned lane = 0; lane < gang->lanes && is_near; lane++)
        is_near = llabs(shape_step(shape, lane)) < WARPCC_ARENA_MARGIN_BYTES / 4;
    return is_near;
}

void access_store_masked(Gang *gang, Value store, Value vector, Value address, unsigned alignment, Value mask)
{
    Value masked = shim_build_masked_store(gang->ir->builder, vector, address, alignment, mask);
    if (is_in_small_memory(gang->ir, address_of(store)))
        unmask_note_private(gang->ir, masked, access_is_always_mapped(gang, store));
}

static void note_neighbour(Window *window, int64_t distance, int64_t size, unsigned width)
{
    if (distance < 0 && distance > -PAGE_BYTES && -distance / size > window->slack_before)
        window->slack_before = (unsigned)(-distance / size);
    if (distance >= width * size && distance < PAGE_BYTES)
        window->slack_after = width;
}

Cover window_cover(const Gang *gang, const uint8_t *leader, const int64_t *offset, uint64_t element_size)
{
    unsigned width = gang->part_lanes;
    int64_t size = (int64_t)element_size;
    bool is_covered[MAX_PART_LANES] = {0};
    Cover cover = {0};
    for (;;) {
        unsigned lowest = width;
        for (unsigned lane = 0; lane < width; lane++)
            if (!is_covered[lane] &&
                (lowest == width || (leader[lane] == leader[lowest] && offset[lane] < offset[lowest])))
                lowest = lane;
        if (lowest == width)
            return cover;
        Window *window = &cover.windows[cover.count++];
        bool is_named[MAX_PART_LANES] = {0};
        window->lane = lowest;
        for (unsigned lane = 0; lane < width; lane++) {
            int64_t distance = (int64_t)((uint64_t)offset[lane] - (uint64_t)offset[lowest]);
            window->element[lane] = -1;
            if (leader[lane] != leader[lowest])
                continue;
            note_neighbour(window, distance, size, width);
            if (is_covered[lane] || distance < 0 || distance >= width * size || distance % size)
                continue;
            int64_t element = window->element[lane] = distance / size;
            cover.has_repeats |= is_named[element];
            is_covered[lane] = is_named[element] = true;
            if (element >= window->span)
                window->span = (unsigned)element + 1;
        }
    }
}

static unsigned vector_length(unsigned span) { return span < 2 ? 2 : next_power_of_two(span); }

/* For each of `length` elements, the next lane after those in `lanes` that names it. Returns whether there is any. */
static bool next_lanes(const Gang *gang, const Window *window, unsigned length, int64_t *lanes)
{
    bool found = false;
    for (unsigned element = 0; element < length; element++) {
        int64_t lane = lanes[element] + 1;
        while (lane < gang->part_lanes && window->element[lane] != element)
            lane++;
        found |= lane < gang->part_lanes;
        lanes[element] = lane < gang->part_lanes ? lane : gang->part_lanes;
    }
    return found;
}

/* Which elements some lane that is on names. */
static Value element_mask(Gang *gang, const Window *window, unsigned length, Value mask)
{
    Ir *ir = gang->ir;
    Type type = gang_part_type(gang, ir->i1);
    int64_t lanes[MAX_PART_LANES];
    for (unsigned element = 0; element < length; element++)
        lanes[element] = -1;
    Value result = NULL;
    while (next_lanes(gang, window, length, lanes)) {
        Value named = ir_shuffle(ir, mask ? mask : ir_int(type, 1), ir_int(type, 0), lanes, length);
        result = result ? ir_binary(ir, LLVMOr, result, named) : named;
    }
    return result;
}

/* The window's elements, each at the lanes that name it. */
static Value load_one(Gang *gang, const Window *window, Value address, Value access, Value mask)
{
    Ir *ir = gang->ir;
    Type element = accessed_type(access);
    unsigned alignment = access_alignment(gang, access);
    unsigned length = vector_length(window->span);
    unsigned spare = length - window->span;
    unsigned early = 0;
    Value loaded;
    if (!mask && window->span == 1)
        return ir_splat(ir, ir_load_aligned(ir, element, address, alignment), gang->part_lanes);
    if (!mask && (spare <= window->slack_after || spare <= window->slack_before)) {
        early = spare <= window->slack_after ? 0 : spare;
        address = ir_offset(ir, address, -(int64_t)(early * ir_size_of(ir, element)));
        loaded = ir_load_aligned(ir, LLVMVectorType(element, length), address, alignment);
    } else {
        loaded = shim_build_masked_load(ir->builder, LLVMVectorType(element, length), address, alignment,
                                        element_mask(gang, window, length, mask));
    }
    int64_t indices[MAX_PART_LANES];
    for (unsigned lane = 0; lane < gang->part_lanes; lane++)
        indices[lane] = window->element[lane] < 0 ? -1 : window->element[lane] + early;
    return ir_shuffle(ir, loaded, NULL, indices, gang->part_lanes);
}

Value window_load(Gang *gang, const Cover *cover, const Value *addresses, Value access, Value mask)
{
    /* Merging in pairs lets each step be one two-source permute. */
    Value merged[MAX_PART_LANES] = {0};
    int64_t owner[MAX_PART_LANES] = {0};
    for (unsigned i = 0; i < cover->count; i++) {
        merged[i] = load_one(gang, &cover->windows[i], addresses[i], access, mask);
        for (unsigned lane = 0; lane < gang->part_lanes; lane++)
            if (cover->windows[i].element[lane] >= 0)
                owner[lane] = i;
    }
    for (unsigned step = 1; step < cover->count; step *= 2) {
        for (unsigned i = 0; i + step < cover->count; i += 2 * step) {
            int64_t choice[MAX_PART_LANES];
            for (unsigned lane = 0; lane < gang->part_lanes; lane++) {
                choice[lane] = owner[lane] == i          ? (int64_t)lane
                               : owner[lane] == i + step ? (int64_t)gang->part_lanes + lane
                                                         : -1;
                owner[lane] = owner[lane] == i + step ? i : owner[lane];
            }
            merged[i] = ir_shuffle(gang->ir, merged[i], merged[i + step], choice, gang->part_lanes);
        }
    }
    return merged[0];
}

void window_store(Gang *gang, const Cover *cover, const Value *addresses, Value access, Value value, Value mask)
{
    Ir *ir = gang->ir;
    unsigned alignment = access_alignment(gang, access);
    for (unsigned i = 0; i < cover->count; i++) {
        const Window *window = &cover->windows[i];
        if (!mask && window->span == 1) {
            ir_store_aligned(ir, ir_extract(ir, value, window->lane), addresses[i], alignment);
            continue;
        }
        unsigned length = vector_length(window->span);
        int64_t lanes[MAX_PART_LANES];
        for (unsigned element = 0; element < length; element++)
            lanes[element] = -1;
        for (unsigned lane = 0; lane < gang->part_lanes; lane++)
            if (window->element[lane] >= 0)
                lanes[window->element[lane]] = lane;
        Value elements = ir_shuffle(ir, value, NULL, lanes, length);
        access_store_masked(gang, access, elements, addresses[i], alignment, element_mask(gang, window, length, mask));
    }
}
