/* Textures and surfaces, through the device library's calls for texels of any format. */
#include "kernel/ptx/operands.h"

#include <string.h>

#define RESULTS "v4 u32|s32|f32 "
#define GEOMETRIES "1d|2d|3d|a1d|a2d|cube|acube"
#define SURFACE "b 1d|2d|3d|a1d|a2d ~ca|cg|cs|cv|wb|wt ?v2|v4 b8|b16|b32|b64 zero|clamp|trap"

/* The device library's numbers for shapes and boundary modes. */
enum { SHAPE_CUBE = 4, BOUNDARY_ZERO = 0, BOUNDARY_CLAMP, BOUNDARY_TRAP, CHANNELS = 4 };

/* What [handle, {layer, x, y, z}] says. What it leaves out is 0. */
typedef struct {
    Value handle, shape, layer, at[3];
} Place;

static unsigned axes_of(const Instruction *in)
{
    return instruction_has(in, "1d|a1d") ? 1 : instruction_has(in, "2d|a2d") ? 2 : 3;
}

static Value read_part(Instruction *in, const Operand *vector, unsigned index, Type type)
{
    unsigned length = operand_length(in, vector);
    Value values[MAX_REGISTER_LENGTH];
    if (index >= length || length > MAX_REGISTER_LENGTH) {
        instruction_fail(in, "has too few or too many coordinates");
        return LLVMConstNull(type);
    }
    operand_read_all(in, vector, type, values, length);
    return values[index];
}

static void read_coordinates(Instruction *in, const Operand *vector, unsigned first, Type type, Value *at)
{
    for (unsigned axis = 0; axis < 3; axis++)
        at[axis] = axis < axes_of(in) ? read_part(in, vector, first + axis, type) : LLVMConstNull(type);
}

static Place read_place(Instruction *in, const Operand *address, Type type)
{
    Ir *ir = in->ir;
    Value zero = LLVMConstNull(type);
    Place place = {ir_int(ir->i64, 0),
                   ir_i32(ir, instruction_has(in, "cube|acube") ? SHAPE_CUBE : axes_of(in)),
                   ir_i32(ir, 0),
                   {zero, zero, zero}};
    if (address->kind != OPERAND_ADDRESS || address->parts.count != 2) {
        instruction_fail(in, "needs a handle and coordinates in brackets");
        return place;
    }
    bool has_layer = instruction_has(in, "a1d|a2d|acube");
    place.handle = operand_read(in, &address->parts.items[0], ir->i64);
    if (has_layer)
        place.layer = read_part(in, &address->parts.items[1], 0, ir->i32);
    read_coordinates(in, &address->parts.items[1], has_layer, type, place.at);
    return place;
}

static Value level_of(Instruction *in, const Place *p)
{
    Ir *ir = in->ir;
    if (instruction_has(in, "level"))
        return ir_call_named(ir, "__warpcc_given_level", ir->i32, VALUES(p->handle, in->sources[2]));
    if (!instruction_has(in, "grad"))
        return ir_i32(ir, 0);
    Value a[3], b[3];
    read_coordinates(in, instruction_operand(in, 2), 0, ir->f32, a);
    read_coordinates(in, instruction_operand(in, 3), 0, ir->f32, b);
    return ir_call_named(ir, "__warpcc_gradient_level", ir->i32,
                         VALUES(p->shape, p->handle, p->at[0], p->at[1], p->at[2], a[0], a[1], a[2], b[0], b[1], b[2]));
}

static Value read_channel(Instruction *in, const Place *p, Value level, Value channel)
{
    Ir *ir = in->ir;
    if (instruction_is(in, "tld4")) {
        Value component = ir_i32(ir, (int64_t)strcspn("rgba", instruction_modifier(in, "r|g|b|a")));
        return ir_call_named(ir, "__warpcc_gather_channel", ir->i32,
                             VALUES(p->handle, p->at[0], p->at[1], component, channel));
    }
    if (!type_is_float(in->types[1]))
        return ir_call_named(ir, "__warpcc_fetch_channel", ir->i32, VALUES(p->handle, p->at[0], channel));
    return ir_call_named(ir, "__warpcc_sample_channel", ir->i32,
                         VALUES(p->shape, p->handle, p->at[0], p->at[1], p->at[2], p->layer, level, channel));
}

static Value sample(Instruction *in)
{
    Place place = read_place(in, instruction_operand(in, 1), type_in_ir(in->ir, in->types[1]));
    Value level = level_of(in, &place);
    Value channels[CHANNELS];
    for (unsigned i = 0; i < CHANNELS; i++)
        channels[i] = read_channel(in, &place, level, ir_i32(in->ir, i));
    operand_write_all(in, instruction_operand(in, 0), channels, CHANNELS, false);
    return NULL;
}

static Value access_surface(Instruction *in)
{
    Ir *ir = in->ir;
    bool loads = instruction_is(in, "suld");
    const Operand *data = instruction_operand(in, loads ? 0 : 1);
    Place p = read_place(in, instruction_operand(in, loads ? 1 : 0), ir->i32);
    unsigned count = instruction_has(in, "v4") ? 4 : instruction_has(in, "v2") ? 2 : 1, size = in->type->bits / 8;
    Type type = type_in_ir(ir, in->type);
    int boundary = instruction_has(in, "zero")    ? BOUNDARY_ZERO
                   : instruction_has(in, "clamp") ? BOUNDARY_CLAMP
                                                  : BOUNDARY_TRAP;
    Value access[] = {p.handle,
                      p.at[0],
                      p.at[1],
                      instruction_has(in, "3d") ? p.at[2] : p.layer,
                      ir_i32(ir, count * size),
                      ir_i32(ir, boundary)};

    Value values[CHANNELS] = {ir_int(type, 0), ir_int(type, 0), ir_int(type, 0), ir_int(type, 0)};
    if (loads)
        operand_write_all(in, data, values, count, false);
    else
        operand_read_all(in, data, type, values, count);
    IrIf admitted = ir_if(ir, ir_call_named(ir, "__warpcc_surface_admits", ir->i1, access, COUNT_OF(access)));
    Value address = ir_call_named(ir, "__warpcc_surface_address", ir->pointer, access, COUNT_OF(access));
    for (unsigned i = 0; i < count; i++) {
        if (loads)
            values[i] = ir_load_aligned(ir, type, ir_offset(ir, address, (int64_t)i * size), 1);
        else
            ir_store_aligned(ir, values[i], ir_offset(ir, address, (int64_t)i * size), 1);
    }
    if (loads)
        operand_write_all(in, data, values, count, false);
    ir_end_if(ir, &admitted);
    return NULL;
}

const Form texture_forms[] = {
    {"tex", "~base 1d " RESULTS "s32", "**", sample},
    {"tex", "~base " GEOMETRIES " " RESULTS "f32", "**", sample},
    {"tex", "level " GEOMETRIES " " RESULTS "f32", "**U", sample},
    {"tex", "grad " GEOMETRIES " " RESULTS "f32", "****", sample},
    {"tld4", "r|g|b|a 2d " RESULTS "f32", "**", sample},
    {"suld|sust", SURFACE, "**", access_surface},
    {0},
};
