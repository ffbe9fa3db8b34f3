// @name Block Match in Local Memory
// @help A work-item for each block and offset, in local memory.
// @reach 8

#include "common.h"

// The group first copies its block, and the window in
// which that can lie. Rows of 48 words put the two rows
// that a warp reads into different banks.
// @pass @group 16 16 @block 16, 16
void match(
    Image src, int2 p,
    Image other, // The image in which blocks are sought.
                 // @samesize warn
    int across,  // @value ceil(width / 16)
    int down,    // @value ceil(height / 16)
    // @csv across * down @count across * down
    __global Row* rows,
    __local uint block[16][16], __local uint window[32][48],
    __local uint best[1])
{
    int2 item = (int2)(get_local_id(0), get_local_id(1));
    bool bytes = depth(src) == 8 && depth(other) == 8;
    block[item.y][item.x] = grey(src, p + item, bytes);
    for (int y = item.y; y < 32; y += 16)
        for (int x = item.x; x < 32; x += 16)
            window[y][x] = grey(other, p + (int2)(x, y) - 8, bytes);
    barrier(CLK_LOCAL_MEM_FENCE);

    uint sad = 0;
    for (int y = 0; y < 16; ++y)
        for (int x = 0; x < 16; ++x)
            sad += abs_diff(block[y][x],
                            window[item.y + y][item.x + x]);
    keep_best(p, sad, best, rows + p.y / 16 * across + p.x / 16);
}

float4 filter(int2 p, int across, __global const Row* rows)
{
    return colour_of(rows[p.y / 16 * across + p.x / 16]);
}
