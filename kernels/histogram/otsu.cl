// @name Otsu Threshold
// @menu Histogram
// @help Splits into black and white where they part best.
// @reach 0

// Luma is counted in sixteenths of an 8-bit step, so
// white is bin 4080. A work-item looks after 16 bins.
enum { ITEMS = 256, SHARE = 16, BINS = 4096, ROWS = 128 };

// Rec. 709 luma from 0 to 65535. Integers put a pixel
// into the same bin on every device.
uint luma_of(float4 c)
{
    float3 inside = fmin(fmax(c.xyz, 0.0f), 1.0f);
    uint3 v = convert_uint3(rint(inside * 65535.0f));
    return (2126 * v.x + 7152 * v.y + 722 * v.z + 5000) / 10000;
}

// A count is two words, since a gigapixel image can
// overflow one and atomics on a ulong are optional.
void add_to(__global uint* counts, int bin, uint more)
{
    if (more > 0 && atomic_add(counts + 2 * bin, more) > ~more)
        atomic_inc(counts + 2 * bin + 1);
}

ulong count_in(__global const uint* counts, int bin)
{
    return upsample(counts[2 * bin + 1], counts[2 * bin]);
}

int bin_of(float4 c)
{
    return (luma_of(c) * 16 + 128) / 257;
}

// A group counts in local memory, where atomics are
// quick, and adds its sums to the buffer at the end.
// @pass @group ITEMS 1 @block ITEMS, ROWS
void count(Image src, int2 p, __local uint own[BINS],
           __global uint* counts) // @buffer @count 2 * BINS
{
    int item = get_local_id(0);
    for (int bin = item; bin < BINS; bin += ITEMS)
        own[bin] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);

    int x = p.x + item;
    int bottom = min(p.y + ROWS, size(src).y);
    for (int y = p.y; y < bottom && x < size(src).x; ++y) {
        float4 c = read(src, (int2)(x, y));
        if (c.w > 0.0f)
            atomic_inc(own + bin_of(c));
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    for (int bin = item; bin < BINS; bin += ITEMS)
        add_to(counts, bin, own[bin]);
}

// The variance between the dark and the bright class,
// but for a constant. A class is its count of pixels
// and the sum of their bins.
float parting(ulong2 dark, ulong2 all)
{
    float2 a = convert_float2(dark);
    float2 b = convert_float2(all - dark);
    if (a.x == 0.0f || b.x == 0.0f)
        return 0.0f;
    float gap = b.y / b.x - a.y / a.x;
    return a.x * b.x * gap * gap;
}

ulong2 class_of(__global const uint* counts, int bin)
{
    ulong pixels = count_in(counts, bin);
    return (ulong2)(pixels, pixels * bin);
}

// @pass @items ITEMS @group ITEMS 1
void choose(
    int2 p, __global const uint* counts,
    __local ulong2 sums[ITEMS], __local float2 bests[ITEMS],
    __global int* last_dark,   // @buffer
    __global float* threshold) // @output
{
    int start = p.x * SHARE;
    ulong2 sum = 0;
    for (int bin = start; bin < start + SHARE; ++bin)
        sum += class_of(counts, bin);
    sums[p.x] = sum;
    barrier(CLK_LOCAL_MEM_FENCE);

    ulong2 dark = 0, all = 0;
    for (int item = 0; item < ITEMS; ++item) {
        if (item == p.x)
            dark = all;
        all += sums[item];
    }
    // A score and its bin. One tone alone has no best
    // split, and is judged against middle grey.
    float2 best = (float2)(0.0f, 2040.0f);
    for (int bin = start; bin < start + SHARE; ++bin) {
        dark += class_of(counts, bin);
        float score = parting(dark, all);
        if (score > best.x)
            best = (float2)(score, (float)bin);
    }
    bests[p.x] = best;
    barrier(CLK_LOCAL_MEM_FENCE);

    if (p.x == 0) {
        for (int item = 1; item < ITEMS; ++item) {
            if (bests[item].x > best.x)
                best = bests[item];
        }
        *last_dark = (int)best.y;
        *threshold = best.y / 4080.0f;
    }
}

float4 filter(
    Image src, int2 p, __global const int* last_dark,
    bool invert) // Makes the dark class white.
                 // @default false
{
    float4 c = read(src, p);
    bool is_bright = bin_of(c) > *last_dark;
    float tone = is_bright != invert ? 1.0f : 0.0f;
    return (float4)(tone, tone, tone, c.w);
}
