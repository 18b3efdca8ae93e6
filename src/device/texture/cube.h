/* cube.h: between directions and places on the faces of a cube. */
#ifndef WARPCC_DEVICE_CUBE_H
#define WARPCC_DEVICE_CUBE_H

#include "texels.h"

/* Faces come in the order +x, -x, +y, -y, +z, -z. Each names the axes along which its s and t run, and which way. */
static const struct {
    int8_t s_axis, s_sign, t_axis, t_sign;
} cube_faces[CUBE_FACES] = {{2, -1, 1, -1}, {2, 1, 1, -1}, {0, 1, 2, 1}, {0, 1, 2, -1}, {0, 1, 1, -1}, {0, -1, 1, -1}};

typedef struct {
    int32_t face;
    float s, t; /* from 0 to 1 */
} CubePlace;

INLINE CubePlace cube_place(const float direction[3])
{
    float x = magnitude(direction[0]), y = magnitude(direction[1]), z = magnitude(direction[2]);
    int axis = z >= x && z >= y ? 2 : y >= x;
    int face = 2 * axis + (direction[axis] < 0);
    float scale = direction[axis] == 0 ? 0 : 0.5F / magnitude(direction[axis]);
    return (CubePlace){face, fused(direction[cube_faces[face].s_axis] * cube_faces[face].s_sign, scale, 0.5F),
                       fused(direction[cube_faces[face].t_axis] * cube_faces[face].t_sign, scale, 0.5F)};
}

/* For a place that lies beyond the edge of its face: the one that is seen in its direction. */
INLINE CubePlace cube_fold(CubePlace place)
{
    float direction[3];
    direction[place.face / 2] = place.face % 2 ? -0.5F : 0.5F;
    direction[cube_faces[place.face].s_axis] = (place.s - 0.5F) * cube_faces[place.face].s_sign;
    direction[cube_faces[place.face].t_axis] = (place.t - 0.5F) * cube_faces[place.face].t_sign;
    return cube_place(direction);
}

#endif
