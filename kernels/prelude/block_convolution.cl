// What @convolve does around VkFFT's transforms. A block has `side` cells, which hold the pixels that the
// matrix meets for a smaller block of the result. The blocks of a batch lie below each other, each as two
// planes. The launches cover them exactly, and no group straddles two.

#define LW_PAIRED
#include "pixel.cl"

// Every kernel starts with these.
#define LW_MATRIX __global const void* matrix, int2 taps, int flips, int2 side
#define LW_PICTURE __global const void* pixels, int2 extent, int4 window, int decodes, int storage
// `grid` is the first block's column and row, the number of columns, and how many blocks earlier batches had.
// `largest` has the bits of each block's largest colour and alpha, where a NaN is larger than any number.
#define LW_BATCH LW_MATRIX, LW_PICTURE, int4 grid, __global uint* largest, __global float2* cells

#define LW_SOURCE lw_image(pixels, extent, window, LW_FLOAT32, LW_EDGE, 0)

// `at` counts from the top left pixel that is met.
float lw_weight(__global const void* matrix, int2 taps, int flips, int2 at)
{
    at = flips ? taps - 1 - at : at;
    return lw_load(matrix, LW_MATRIX_STORAGE, at.y * taps.x + at.x).x;
}

// How many columns and rows before a pixel the matrix meets.
int2 lw_lead(int2 taps, int flips)
{
    return flips ? taps - 1 - taps / 2 : taps / 2;
}

float4 lw_direct_sum(Image source, int2 p, __global const void* matrix, int2 taps, int flips)
{
    int2 corner = p - lw_lead(taps, flips);
    float4 sum = 0.0f;
    for (int v = 0; v < taps.y; ++v) {
        float4 row = 0.0f;
        for (int u = 0; u < taps.x; ++u) {
            float weight = lw_weight(matrix, taps, flips, (int2)(u, v));
            if (weight != 0.0f)
                row += weight * lw_read(source, corner + (int2)(u, v));
        }
        sum += row;
    }
    return sum;
}

typedef struct {
    int block;
    // Its index in the block's first plane, its place in the block, and the result's pixel there.
    int index;
    int2 at;
    int2 p;
} lw_Cell;

lw_Cell lw_cell(int x, int y, int2 taps, int2 side, int4 grid)
{
    lw_Cell cell;
    cell.block = y / side.y;
    cell.at = (int2)(x, y - cell.block * side.y);
    cell.index = (y + cell.block * side.y) * side.x + x;
    int number = grid.w + cell.block;
    cell.p = (grid.xy + (int2)(number % grid.z, number / grid.z)) * (side - taps + 1) + cell.at;
    return cell;
}

// Cells that serve no pixel of the image are left empty, since a tile need not have theirs.
float4 lw_held(Image source, int2 p, int2 taps, int flips)
{
    return lw_inside(p, source.extent + taps - 1) ? lw_read(source, p - lw_lead(taps, flips)) : (float4)(0.0f);
}

// Powers of two, by which colour and alpha become alike in size, so that neither drowns in the other's errors.
float2 lw_units(__global const uint* largest, int block)
{
    return (float2)(as_float(largest[2 * block] & 0x7F800000u), as_float(largest[2 * block + 1] & 0x7F800000u));
}

float lw_magnitude(float4 c)
{
    return fmax(fmax(fabs(c.x), fabs(c.y)), fabs(c.z));
}

// The second plane has the weights' magnitudes, so that its transform starts with their sum.
__kernel void lw_lay_matrix(LW_MATRIX, __global float2* weights)
{
    int2 p = (int2)((int)get_global_id(0), (int)get_global_id(1));
    int2 at = (side - p) & (side - 1);
    float weight = lw_inside(at, taps) ? lw_weight(matrix, taps, flips, at) : 0.0f;
    weights[p.y * side.x + p.x] = (float2)(weight / (float)(side.x * side.y), 0.0f);
    weights[(side.y + p.y) * side.x + p.x] = (float2)(fabs(weight), 0.0f);
}

__kernel void lw_survey(LW_BATCH)
{
    enum { rows = 8 };
    __local uint found[2];
    int isFirst = get_local_id(0) == 0 && get_local_id(1) == 0;
    if (isFirst)
        found[0] = found[1] = 0u;
    barrier(CLK_LOCAL_MEM_FENCE);
    lw_Cell cell = lw_cell((int)get_global_id(0), rows * (int)get_global_id(1), taps, side, grid);
    uint4 most = (uint4)(0u);
    for (int row = 0; row < rows; ++row)
        most = max(most, as_uint4(lw_held(LW_SOURCE, cell.p + (int2)(0, row), taps, flips)) & 0x7FFFFFFFu);
    atomic_max(found, max(max(most.x, most.y), most.z));
    atomic_max(found + 1, most.w);
    barrier(CLK_LOCAL_MEM_FENCE);
    if (isFirst) {
        atomic_max(largest + 2 * cell.block, found[0]);
        atomic_max(largest + 2 * cell.block + 1, found[1]);
    }
}

__kernel void lw_gather(LW_BATCH)
{
    lw_Cell cell = lw_cell((int)get_global_id(0), (int)get_global_id(1), taps, side, grid);
    float2 units = lw_units(largest, cell.block);
    float4 c = lw_held(LW_SOURCE, cell.p, taps, flips);
    c = lw_paired((float4)(c.xyz * (units.x > 0.0f ? 1.0f / units.x : 0.0f), units.y > 0.0f ? c.w / units.y : 0.0f));
    cells[cell.index] = c.xy;
    cells[cell.index + side.x * side.y] = c.zw;
}

// It leaves the conjugate, whose forward transform is the conjugate of the inverse.
__kernel void lw_multiply(LW_MATRIX, __global float2* cells, __global const float2* weights)
{
    int index = (int)get_global_id(1) * side.x + (int)get_global_id(0);
    float2 a = cells[index];
    float2 b = weights[index & (side.x * side.y - 1)];
    cells[index] = (float2)(a.x * b.x - a.y * b.y, -(a.x * b.y + a.y * b.x));
}

// A transform spreads a NaN over its block, and the rounding errors of its largest number too.
__kernel void lw_scatter(LW_BATCH, __global const float2* weights, __global float4* result, int4 wanted)
{
    lw_Cell cell = lw_cell((int)get_global_id(0), (int)get_global_id(1), taps, side, grid);
    if (!lw_inside(cell.at, side - taps + 1) || !lw_inside(cell.p - wanted.xy, wanted.zw))
        return;
    float2 units = lw_units(largest, cell.block);
    float4 sum = (float4)(cells[cell.index], cells[cell.index + side.x * side.y]);
    sum = lw_unpaired((float4)(sum.x, -sum.y, sum.z, -sum.w)) * units.xxxy;

    const float bearable = 32.0f;
    int isTrusted = units.x <= bearable && units.y <= bearable;
    if (!isTrusted && units.x < 1e30f && units.y < 1e30f) {
        float4 near = fmax(fabs(sum) / weights[side.x * side.y].x, fabs(lw_read(LW_SOURCE, cell.p)));
        isTrusted = units.x <= bearable * fmax(lw_magnitude(near), 1.0f) && units.y <= bearable * fmax(near.w, 1.0f);
    }
    if (!isTrusted || !all(isfinite(sum)))
        sum = lw_direct_sum(LW_SOURCE, cell.p, matrix, taps, flips);
    result[(cell.p.y - window.y) * window.z + cell.p.x - window.x] = sum;
}

__kernel void lw_sum(LW_MATRIX, LW_PICTURE, __global float4* result)
{
    int2 p = (int2)((int)get_global_id(0), (int)get_global_id(1));
    if (lw_inside(p, extent))
        result[p.y * extent.x + p.x] = lw_direct_sum(LW_SOURCE, p, matrix, taps, flips);
}

// `rims` are as lw_distrust leaves them.
__kernel void lw_widen_rim(LW_MATRIX, int2 extent, int4 window, int2 loss, __global int* rims, int pass)
{
    if (get_global_id(0) != 0 || get_global_id(1) != 0)
        return;
    int4 rim = vload4(pass, rims);
    int4 beyond = (int4)(window.xy, extent - window.xy - window.zw);
    vstore4(select(rim, rim + loss.xyxy, rim + beyond > 0), pass, rims);
}
