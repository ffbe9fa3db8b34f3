// @name Block Match
// @menu Analyse
// @help Shows where each 16x16 block lies in a second image.
// @reach 8
// @tones result

// A row of the CSV file.
typedef struct {
    int x, y, dx, dy;
    uint sad;
} Row;

// A group takes a patch of 4x4 blocks, and the window
// of the other image in which they can lie.
enum { PATCH = 64, WINDOW = PATCH + 16 };

#define EACH(i, n) _Pragma("unroll") for (int i = 0; i < n; ++i)

// Rec. 709 luma of 8-bit codes, or else of 16-bit ones.
// The weights add up to 65536, so a grey keeps its code.
// A hidden pixel is black.
uint grey(Image image, int2 p, bool bytes)
{
    uint4 c = read_codes(image, p);
    if (!bytes && depth(image) == 8)
        c *= 257u;
    uint luma = (13933 * c.x + 46871 * c.y + 4732 * c.z + 32768) >> 16;
    return c.w > 0 ? luma : 0;
}

// Ties go to the offset that comes first in the order
// 0, -1, 1, -2, 2 ... -8.
uint rank_of(int offset)
{
    return offset < 0 ? -2 * offset - 1 : 2 * offset;
}

// The least key is the best match.
uint key_of(uint sad, int dx, int dy)
{
    return 256 * sad + 16 * rank_of(dy) + rank_of(dx);
}

int2 offset_in(uint key)
{
    int2 rank = (int2)(key & 15, key >> 4 & 15);
    return (rank >> 1) ^ -(rank & 1);
}

// Member by member, since of whole structs that a loop
// assigns, Mesa 25.0 stores only the last.
void fill(__global Row* row, int2 at, int2 offset, uint sad)
{
    row->x = at.x;
    row->y = at.y;
    row->dx = offset.x;
    row->dy = offset.y;
    row->sad = sad;
}

// @pass @group 16 16 @block PATCH, PATCH
void match(
    Image src, int2 p,
    Image other,   // The image in which blocks are sought.
                   // @label Second image @samesize warn @frame 1
    bool all_sums, // Lists all 256 offsets of each block in
                   // the CSV file, and not only the best.
    int across,    // @value ceil(width / 16)
    int down,      // @value ceil(height / 16)
    int listed,    // @value csv * (all_sums ? 256 : 1)
    // @buffer unset @count across * down
    __global uint* keys,
    // @count listed * across * down
    // @csv listed * across * down
    __global Row* rows,
    __local uint words[4 + WINDOW * WINDOW + PATCH * PATCH / 4],
    __local uint best[16])
{
    int2 item = (int2)(get_local_id(0), get_local_id(1));
    bool bytes = depth(src) == 8 && depth(other) == 8;

    // At 8 bits, word i of the window holds the greys i
    // to i + 3, so that every offset finds them aligned.
    // Deeper greys take half a word each.
    __local uint* window = words + 4;
    __local uint* patch = window + WINDOW * WINDOW;
    __local ushort* deep_window = (__local ushort*)words;
    __local ushort* deep_patch = deep_window + WINDOW * WINDOW;

    EACH(v, WINDOW / 16) EACH(u, WINDOW / 16) {
        int2 q = item + 16 * (int2)(u, v);
        int i = q.y * WINDOW + q.x;
        uint value = grey(other, p + q - 8, bytes);
        if (bytes)
            EACH(k, 4) ((__local uchar*)(window + i - k))[k] = value;
        else
            deep_window[i] = value;
    }
    EACH(v, PATCH / 16) EACH(u, PATCH / 16) {
        int2 q = item + 16 * (int2)(u, v);
        int i = q.y * PATCH + q.x;
        uint value = grey(src, p + q, bytes);
        if (bytes)
            ((__local uchar*)patch)[i] = value;
        else
            deep_patch[i] = value;
    }
    if (item.x == 0)
        best[item.y] = UINT_MAX;
    barrier(CLK_LOCAL_MEM_FENCE);

    // A work-item takes one block, one dx and every dy.
    // It holds a column of the block in registers, so
    // that 47 loads feed 256 comparisons.
    int2 corner = 16 * (int2)(item.y % 4, item.y / 4);
    uint sums[16];
    EACH(j, 16) sums[j] = 0;
#pragma unroll 1
    for (int x = 0; x < 16; x += bytes ? 4 : 1) {
        int own = corner.y * PATCH + corner.x + x;
        int far = corner.y * WINDOW + corner.x + x + item.x;
        uint column[16];
        EACH(y, 16)
            column[y] = bytes ? patch[own / 4 + y * PATCH / 4]
                              : deep_patch[own + y * PATCH];
        uint seen[31];
        EACH(y, 31)
            seen[y] = bytes ? window[far + y * WINDOW]
                            : deep_window[far + y * WINDOW];
        EACH(y, 16) EACH(j, 16)
            sums[j] = bytes
                ? sad4(column[y], seen[y + j], sums[j])
                : abs_diff(column[y], seen[y + j]) + sums[j];
    }

    int dx = item.x - 8;
    uint key = UINT_MAX;
    EACH(j, 16) key = min(key, key_of(sums[j], dx, j - 8));
    atomic_min(best + item.y, key);
    barrier(CLK_LOCAL_MEM_FENCE);

    int2 at = p + corner;
    if (at.x >= size(src).x || at.y >= size(src).y)
        return;
    size_t block = at.y / 16 * across + at.x / 16;
    if (listed == 256) {
        EACH(j, 16)
            fill(rows + 256 * block + 16 * j + item.x, at,
                 (int2)(dx, j - 8), sums[j]);
    }
    if (key == best[item.y]) {
        keys[block] = key;
        if (listed == 1)
            fill(rows + block, at, offset_in(key), key >> 8);
    }
}

// Each block is tinted by its offset, and has a needle
// from its centre to where that centre went.
// @pixels 1 8
void filter(Image src, Output out, int2 p, int across,
            __global const uint* keys)
{
    uint key = keys[p.y / 16 * across + p.x / 16];
    float2 tip = convert_float2(offset_in(key));
    float2 unit = tip / fmax(dot(tip, tip), 1.0f);
    float3 tint = 0.25f
        + tip.x * (float3)(0.03f, -0.015f, -0.015f)
        + tip.y * (float3)(0.0f, 0.015f, -0.015f);
    EACH(j, 8) {
        int2 q = p + (int2)(0, j);
        float2 from = convert_float2(q % 16 - 8);
        float along = clamp(dot(from, unit), 0.0f, 1.0f);
        float2 gap = from - along * tip;
        float needle = fmax(1.0f - dot(gap, gap), 0.0f);

        float4 c = read(src, q);
        float3 ground = tint + 0.35f * fmin(fmax(luma(c.xyz), 0.0f), 1.0f);
        write(out, q, (float4)(mix(ground, 1.0f, needle), c.w));
    }
}
