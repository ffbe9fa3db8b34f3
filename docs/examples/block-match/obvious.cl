// @name Block Match, the Obvious Way
// @help A work-item for each block and offset, in global memory.

#include "common.h"

// Greys are worked out once. The other image's get a
// margin, so that the search needs no test for edges.
// @pass @items 16 * across + 16, 16 * down + 16
void to_grey(
    Image src, int2 p,
    Image other, // The image in which blocks are sought.
                 // @samesize warn
    int across,  // @value ceil(width / 16)
    int down,    // @value ceil(height / 16)
    int pitch,   // @value 16 * across + 16
    // @buffer unset @count pitch * (16 * down + 16)
    __global ushort* own,
    // @buffer unset @count pitch * (16 * down + 16)
    __global ushort* far)
{
    bool bytes = depth(src) == 8 && depth(other) == 8;
    own[p.y * pitch + p.x] = grey(src, p, bytes);
    far[p.y * pitch + p.x] = grey(other, p - 8, bytes);
}

// @pass @group 16 16 @block 16, 16
void match(
    int2 p, int across, int pitch,
    __global const ushort* own, __global const ushort* far,
    // @csv across * down @count across * down
    __global Row* rows,
    __local uint best[1])
{
    int2 q = p + (int2)(get_local_id(0), get_local_id(1));
    uint sad = 0;
    for (int y = 0; y < 16; ++y)
        for (int x = 0; x < 16; ++x)
            sad += abs_diff(own[(p.y + y) * pitch + p.x + x],
                            far[(q.y + y) * pitch + q.x + x]);
    keep_best(p, sad, best, rows + p.y / 16 * across + p.x / 16);
}

float4 filter(int2 p, int across, __global const Row* rows)
{
    return colour_of(rows[p.y / 16 * across + p.x / 16]);
}
