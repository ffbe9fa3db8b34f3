// @name Difference
// @menu Analyse
// @help Shows and counts where a second image differs.
// @keywords compare, subtract
// @reach 0

enum { ITEMS = 256, ROWS = 32 };

// `gap` is a - b, of numbers that floats may not tell apart.
float apart(float a, float b, float gap, float noise)
{
    if (!isfinite(gap))
        return a == b || (isnan(a) && isnan(b)) ? 0.0f : 1.0f;
    return fabs(gap) > noise ? fabs(gap) : 0.0f;
}

// For each colour, or alpha's if that is larger. A hidden
// colour is not compared.
float3 difference_at(Image src, Image other, int2 p)
{
    if (p.x >= size(other).x || p.y >= size(other).y)
        return (float3)(1.0f);
    // One tone can round to two floats from two depths.
    float noise = depth(src) == depth(other) ? 0.0f : 2e-7f;
    float4 a = read(src, p), b = read(other, p);
    float4 gap = read_difference(src, other, p);
    float alpha = apart(a.w, b.w, gap.w, noise);
    if (a.w <= 0.0f || b.w <= 0.0f)
        return (float3)(alpha);
    return fmax((float3)(apart(a.x, b.x, gap.x, noise),
                         apart(a.y, b.y, gap.y, noise),
                         apart(a.z, b.z, gap.z, noise)),
                alpha);
}

// Sums go from registers to local memory to the buffer,
// so that few atomics meet. Floats that are not negative
// are in the same order as their bits.
// @pass @group ITEMS 1 @block ITEMS, ROWS
void measure(
    Image src, int2 p, __local uint own[2],
    Image other,     // The image to compare with. Their
                     // top left corners meet.
                     // @label Second image @samesize warn
    float tolerance, // Only larger differences count.
                     // @range 0 1 @default 0 @intensity
    // The largest one's bits, and the count in two words.
    __global uint* sums) // @buffer @count 3
{
    int item = get_local_id(0);
    if (item < 2)
        own[item] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);

    float most = 0.0f;
    uint found = 0;
    int x = p.x + item;
    int bottom = min(p.y + ROWS, size(src).y);
    for (int y = p.y; y < bottom && x < size(src).x; ++y) {
        float3 gaps = difference_at(src, other, (int2)(x, y));
        float gap = fmax(gaps.x, fmax(gaps.y, gaps.z));
        most = fmax(most, gap);
        found += gap > tolerance;
    }
    atomic_max(own, as_uint(most));
    atomic_add(own + 1, found);
    barrier(CLK_LOCAL_MEM_FENCE);

    if (item == 0) {
        atomic_max(sums, own[0]);
        if (atomic_add(sums + 1, own[1]) > ~own[1])
            atomic_inc(sums + 2);
    }
}

// @pass @items 1
void report(int2 p, __global const uint* sums,
            __global float* largest, // @output @intensity
            __global ulong* count)   // @output
{
    *largest = as_float(sums[0]);
    *count = upsample(sums[2], sums[1]);
}

float4 filter(
    Image src, int2 p, Image other,
    float gain) // Brightens small differences.
                // @range 1 1000 @default 1
{
    return (float4)(gain * difference_at(src, other, p), 1.0f);
}
