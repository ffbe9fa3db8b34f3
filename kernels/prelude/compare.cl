// @name Difference
// @reach 0

// What a file of that unit would hold.
float4 stored(float4 c, float unit)
{
    if (unit > 1.0f)
        c = convert_float4((uint4)(lw_to_code(c.x, unit), lw_to_code(c.y, unit), lw_to_code(c.z, unit), lw_to_code(c.w, unit)) & 65535u);
    return c.w > 0.0f ? c : (float4)(0.0f);
}

// The result minus the pinned one, in the channel where they differ most. NaN where only one has a number.
float apart_at(Image src, Image pinned, int2 p, float unit)
{
    float4 now = stored(read(src, p), unit), before = stored(read(pinned, p), unit);
    float4 apart = now == before || (isnan(now) && isnan(before)) ? (float4)(0.0f) : now - before;
    float2 two = fabs(apart.xy) >= fabs(apart.zw) ? apart.xy : apart.zw;
    return any(isnan(apart)) ? NAN : fabs(two.x) >= fabs(two.y) ? two.x : two.y;
}

enum { ITEMS = 64, ROWS = 64 };

// Floats that are not negative are in the same order as their bits.
// @pass @group ITEMS 1 @block ITEMS, ROWS
void measure(Image src, int2 p,
             Image pinned,        // @data
             float unit,          // The file's number for a value of 1. @default 1
             __global uint* sums) // The largest one's bits, and the count in two words. @buffer @count 3
{
    int x = p.x + (int)get_local_id(0);
    float most = 0.0f;
    uint found = 0;
    for (int y = p.y; y < min(p.y + ROWS, size(src).y) && x < size(src).x; ++y) {
        float gap = fabs(apart_at(src, pinned, (int2)(x, y), unit));
        most = fmax(most, isnan(gap) ? INFINITY : gap);
        found += gap != 0.0f;
    }
    if (found == 0)
        return;
    atomic_max(sums, as_uint(most));
    if (atomic_add(sums + 1, found) > ~found)
        atomic_inc(sums + 2);
}

// @pass @items 1
void report(int2 p, __global const uint* sums,
            __global float* largest, // @output
            __global ulong* count)   // @output
{
    *largest = as_float(sums[0]);
    *count = upsample(sums[2], sums[1]);
}

float4 filter(Image src, int2 p, Image pinned, float unit)
{
    return (float4)((float3)(apart_at(src, pinned, p, unit)), 1.0f);
}
