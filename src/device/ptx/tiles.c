/* tiles.c: an 8 by 8 matrix of halves held by a warp. Lane L has row L / 4, columns 2 (L % 4) and the next. */
#include "../threads/lane.h"
#include "ptx.h"

/* The shared address of this lane's two elements, where each lane gives the address of one row of some tile. */
uint32_t PTX(tile_address)(uint32_t row_address, uint32_t tile)
{
    return __warpcc_shuffle(UINT32_MAX, row_address, 8 * tile + lane_index() / 4) + lane_index() % 4 * 4;
}

uint32_t PTX(transpose)(uint32_t pair)
{
    uint32_t column = lane_index() / 4;
    uint32_t source = lane_index() % 4 * 8 + column / 2;
    uint32_t low = __warpcc_shuffle(UINT32_MAX, pair, source);
    uint32_t high = __warpcc_shuffle(UINT32_MAX, pair, source + 4);
    return column % 2 ? low >> 16 | (high & 0xffff0000) : (low & 0xffff) | high << 16;
}
