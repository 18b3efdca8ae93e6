/* levels.c: the level of detail that a call asks for, in steps. */
#include "any_mode.h"

enum { FAR_LEVEL = 64 };

int32_t __warpcc_given_level(uint64_t handle, float level)
{
    level = clamp(pick(is_nan(level), 0, level), -FAR_LEVEL, FAR_LEVEL);
    return (int32_t)(level * STEPS) + record_of(handle)->level_bias;
}

/* A GPU's estimate of the length of a + sign * b. */
static float length_of(const float a[3], float sign, const float b[3])
{
    float x = magnitude(a[0] + sign * b[0]), y = magnitude(a[1] + sign * b[1]), z = magnitude(a[2] + sign * b[2]);
    float longest = at_least(at_least(x, y), z), shortest = at_most(at_most(x, y), z);
    return longest + (x + y + z - longest - shortest) * (11.0F / 32) + shortest / 4;
}

static float largest_part(const float v[3])
{
    return at_least(at_least(magnitude(v[0]), magnitude(v[1])), magnitude(v[2]));
}

/* Turns a change of direction into the move that it makes on a cube of side 1. */
static void project(float change[3], const float from[3])
{
    const float to[3] = {from[0] + change[0], from[1] + change[1], from[2] + change[2]};
    for (int axis = 0; axis < 3; axis++)
        change[axis] = (to[axis] / largest_part(to) - from[axis] / largest_part(from)) / 2;
}

/* The last six are the changes of the coordinates along the two axes of the screen. */
ANY_MODE int32_t __warpcc_gradient_level(Shape shape, uint64_t handle, float x, float y, float z, float across_x,
                                         float across_y, float across_z, float down_x, float down_y, float down_z)
{
    extern float __nv_log2f(float);
    const WarpccTexture *texture = record_of(handle);
    float a[3] = {across_x, across_y, across_z}, b[3] = {down_x, down_y, down_z};
    if (shape == SHAPE_CUBE) {
        project(a, (float[]){x, y, z});
        project(b, (float[]){x, y, z});
    }
    for (int axis = 0; axis < 3; axis++) {
        float size = (float)texture->levels[0].size[shape == SHAPE_CUBE ? 0 : axis];
        a[axis] *= size;
        b[axis] *= size;
    }
    float side = at_least(length_of(a, 0, b), length_of(b, 0, a));
    float diagonal = at_least(length_of(a, 1, b), length_of(a, -1, b));
    return __warpcc_given_level(handle, __nv_log2f(at_least(side, diagonal * (11.0F / 16))));
}
