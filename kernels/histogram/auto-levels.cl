// @name Auto Levels
// @menu Histogram
// @help Stretches the tones from black to white.
// @reach 0

// There are six ends to find: the dark ones of red,
// green and blue, then the bright ones, which are the
// dark ends of the negative. One histogram finds each
// end's upper byte, and a second its lower byte.
enum { BINS = 256, ENDS = 6, ROWS = 64 };

int code_of(float value)
{
    return (int)rint(fmin(fmax(value, 0.0f), 1.0f) * 65535.0f);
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

// A group counts in local memory, where atomics are
// quick, and adds its sums to the buffer at the end.
// @pass @group BINS 1 @block BINS, ROWS
void count_coarse(
    Image src, int2 p, __local uint own[3 * BINS],
    __global uint* coarse) // @buffer @count 2 * 3 * BINS
{
    int item = get_local_id(0);
    for (int k = 0; k < 3; ++k)
        own[k * BINS + item] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);

    int x = p.x + item;
    int bottom = min(p.y + ROWS, size(src).y);
    for (int y = p.y; y < bottom && x < size(src).x; ++y) {
        float4 c = read(src, (int2)(x, y));
        if (c.w > 0.0f) {
            atomic_inc(own + code_of(c.x) / BINS);
            atomic_inc(own + code_of(c.y) / BINS + BINS);
            atomic_inc(own + code_of(c.z) / BINS + 2 * BINS);
        }
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    for (int k = 0; k < 3; ++k)
        add_to(coarse, k * BINS + item, own[k * BINS + item]);
}

// @pass @items ENDS
void find_coarse(
    int2 p, __global const uint* coarse,
    float clip, // The percentage of pixels that may be
                // lost at each end.
                // @range 0 25 @default 0.5
    uint per_million,      // @value clip * 10000
    __global int* ends,    // @buffer @count ENDS
    __global ulong* spare) // @buffer @count ENDS
{
    int first = p.x % 3 * BINS;
    ulong total = 0;
    for (int bin = 0; bin < BINS; ++bin)
        total += count_in(coarse, first + bin);

    ulong left = total * per_million / 1000000;
    int flip = p.x < 3 ? 0 : BINS - 1;
    int bin = 0;
    for (; bin < BINS - 1; ++bin) {
        ulong here = count_in(coarse, first + (bin ^ flip));
        if (here > left)
            break;
        left -= here;
    }
    // At 8 bits the lower byte repeats the upper.
    ends[p.x] = bin * BINS + bin;
    spare[p.x] = left;
}

// @pass @when depth > 8 @group BINS 1 @block BINS, ROWS
void count_fine(
    Image src, int2 p, __local uint own[ENDS * BINS],
    __global const int* ends,
    __global uint* fine) // @buffer @count 2 * ENDS * BINS
{
    int item = get_local_id(0);
    for (int k = 0; k < ENDS; ++k)
        own[k * BINS + item] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);

    int x = p.x + item;
    int bottom = min(p.y + ROWS, size(src).y);
    for (int y = p.y; y < bottom && x < size(src).x; ++y) {
        float4 c = read(src, (int2)(x, y));
        float values[3] = {c.x, c.y, c.z};
        for (int k = 0; k < ENDS; ++k) {
            int code = code_of(values[k % 3]);
            code = k < 3 ? code : 65535 - code;
            if (c.w > 0.0f && code / BINS == ends[k] / BINS)
                atomic_inc(own + k * BINS + code % BINS);
        }
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    for (int k = 0; k < ENDS; ++k)
        add_to(fine, k * BINS + item, own[k * BINS + item]);
}

// @pass @when depth > 8 @items ENDS
void find_fine(int2 p, __global const uint* fine,
               __global const ulong* spare,
               __global int* ends)
{
    ulong left = spare[p.x];
    int bin = 0;
    for (; bin < BINS - 1; ++bin) {
        ulong here = count_in(fine, p.x * BINS + bin);
        if (here > left)
            break;
        left -= here;
    }
    ends[p.x] = ends[p.x] / BINS * BINS + bin;
}

// @pass @items 1
void settle(
    int2 p, __global const int* ends,
    bool per_channel, // Stretches each colour by itself,
                      // which removes a cast.
                      // @default true
    __global float2* lines, // @buffer @count 3
    __global float* black,  // @output
    __global float* white)  // @output
{
    int lowest = min(ends[0], min(ends[1], ends[2]));
    int highest = 65535 - min(ends[3], min(ends[4], ends[5]));
    *black = lowest / 65535.0f;
    *white = highest / 65535.0f;
    for (int k = 0; k < 3; ++k) {
        int low = per_channel ? ends[k] : lowest;
        int high = per_channel ? 65535 - ends[3 + k] : highest;
        lines[k] = (float2)(0.0f, 1.0f);
        if (high > low)
            lines[k] = (float2)(low / 65535.0f,
                                65535.0f / (high - low));
    }
}

float4 filter(Image src, int2 p, __global const float2* lines)
{
    float4 c = read(src, p);
    return (float4)((c.x - lines[0].x) * lines[0].y,
                    (c.y - lines[1].x) * lines[1].y,
                    (c.z - lines[2].x) * lines[2].y, c.w);
}
