// @name Equalize
// @menu Histogram
// @help Spreads the tones so that all are equally common.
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

// A bin's new luma is the share of pixels up to it.
// The darkest bin is left out, so that it turns black.
// @pass @items ITEMS @group ITEMS 1
void accumulate(
    int2 p, __global const uint* counts,
    __local ulong sums[ITEMS], __local ulong firsts[ITEMS],
    __global float* curve) // @buffer @count BINS
{
    int start = p.x * SHARE;
    ulong sum = 0, first = 0;
    for (int bin = start; bin < start + SHARE; ++bin) {
        sum += count_in(counts, bin);
        first = first > 0 ? first : sum;
    }
    sums[p.x] = sum;
    firsts[p.x] = first;
    barrier(CLK_LOCAL_MEM_FENCE);

    ulong below = 0, total = 0, darkest = 0;
    for (int item = 0; item < ITEMS; ++item) {
        below += item < p.x ? sums[item] : 0;
        total += sums[item];
        darkest = darkest > 0 ? darkest : firsts[item];
    }
    for (int bin = start; bin < start + SHARE; ++bin) {
        below += count_in(counts, bin);
        float rank = max(below, darkest) - darkest;
        curve[bin] = total > darkest ? rank / (total - darkest)
                                     : bin / 4080.0f;
    }
}

float4 filter(
    Image src, int2 p, __global const float* curve,
    float amount) // How much of the change to make.
                  // @range 0 1 @default 1
{
    float4 c = read(src, p);
    uint luma = luma_of(c);
    // Between two bins, so that 16 bits stay smooth.
    uint bin = luma * 16 / 257;
    float even = mix(curve[bin], curve[bin + 1],
                     luma * 16 % 257 / 257.0f);
    float lift = amount * (even - luma / 65535.0f);
    return (float4)(c.xyz + lift, c.w);
}
