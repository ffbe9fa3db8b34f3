// @name Gaussian Blur
// @menu Blur
// @help Blurs smoothly, to three sigma each way.
// @reach radius
// @space linear if linear

// Columns are blurred first, then rows. A work-item
// makes a run of 8 pixels, so each value that it loads
// is used 8 times.
// @tune ITEMS 128 192 256
enum { RUN = 8, GREY_RUN = 16, ITEMS = 192, NARROW = 12 };
#define EACH(j, n) _Pragma("unroll") for (int j = 0; j < n; ++j)

// Weighed by alpha, so that hidden colours stay hidden.
float4 weighed(Image src, int x, int y)
{
    return read_weighed(src, (int2)(x, y));
}

void write_run(Output out, int2 p, float4* sums)
{
    EACH(j, RUN) {
        float alpha = sums[j].w;
        sums[j].xyz *= alpha > 1e-30f ? native_recip(alpha) : 0.0f;
    }
    write4(out, p, sums);
    write4(out, p + (int2)(4, 0), sums + 4);
}

// Adds the next n taps, and slides the window on.
#define TAPS(n, VALUE)                                    \
    {                                                     \
        EACH(t, n)                                        \
            window[RUN - 1 + t] = VALUE(k + RUN - 1 + t); \
        EACH(t, n) EACH(j, RUN)                           \
            sums[j] = mad(window[t + j],                  \
                (float4)(weights[k + t]), sums[j]);       \
        EACH(j, RUN - 1) window[j] = window[j + n];       \
        k += n;                                           \
    }

// Gives sums[j] from VALUE(j) to VALUE(j + 2 * radius).
// Many taps at a time keep many loads on their way.
#define BLUR(VALUE)                                       \
    {                                                     \
        float4 window[2 * RUN - 1];                       \
        EACH(j, RUN) sums[j] = 0.0f;                      \
        EACH(j, RUN - 1) window[j] = VALUE(j);            \
        int k = 0;                                        \
        TAPS(1, VALUE)                                    \
        if (radius & 1) TAPS(2, VALUE)                    \
        if (radius & 2) TAPS(4, VALUE)                    \
        while (k < 2 * radius) TAPS(8, VALUE)             \
    }

// @pass @when !gpu || radius > NARROW
// @pixels 1 RUN @group 64 2
void columns(
    Image src, Output out, int2 p,
    float sigma, // The width of the blur. @length
                 // @range 0 100 @default 4
    bool linear, // Blurs light, not code values.
    int radius,  // @value round(3 * sigma)
    // @count 2 * radius + 1 @normalize
    // @value exp(-pow((i - radius) / max(sigma, 0.1), 2) / 2)
    __constant float* weights)
{
    float4 sums[RUN];
#define COLUMN(k) weighed(src, p.x, p.y - radius + (k))
    BLUR(COLUMN)
    EACH(j, RUN) write(out, p + (int2)(0, j), sums[j]);
}

// The same for a radius that is a constant, which leaves
// straight code and needs half the registers.
#define BLUR_FIXED(run, VALUE)                            \
    EACH(j, run) sums[j] = 0.0f;                          \
    EACH(i, run + 2 * NARROW) if (i < run + 2 * fixed) {  \
        float4 value = VALUE(i);                          \
        EACH(j, run) if (j <= i && i - j <= 2 * fixed) {  \
            int k = min(i - j, 2 * fixed - i + j);        \
            sums[j] = mad(value, (float4)(weights[k]), sums[j]); \
        }                                                 \
    }
#define DOWN(k) weighed(src, p.x - fixed + item, p.y - fixed + (k))

// On a GPU a narrow blur takes one launch. A work-item
// blurs a column into local memory, and then a run of a
// row. Rows of odd length spread reads over all its banks.
// @pass @when gpu && radius <= NARROW && !grey
// @group ITEMS 1 @block across, RUN
void narrow(
    Image src, Output out, int2 p,
    __constant float* weights,
    int fixed,  // @value radius @specialize
    int across, // @value floor((ITEMS - 2 * radius) / RUN) * RUN
    __local float4 tile[RUN][ITEMS + 1])
{
    int item = get_local_id(0);
    float4 sums[RUN];
    BLUR_FIXED(RUN, DOWN)
    EACH(j, RUN) tile[j][item] = sums[j];
    barrier(CLK_LOCAL_MEM_FENCE);

    int2 own = (int2)(item / RUN * RUN, item % RUN);
    if (own.x < across) {
#define ALONG(k) tile[own.y][own.x + (k)]
        BLUR_FIXED(RUN, ALONG)
        write_run(out, p + own, sums);
    }
}

// Of a grey picture one number goes through the tile, so the
// compiler sees the channels stay equal. Runs can be longer.
// @pass @when gpu && radius <= NARROW && grey
// @group ITEMS 1 @block span, GREY_RUN
void narrow_grey(
    Image src, Output out, int2 p,
    __constant float* weights, int fixed,
    // @value floor((ITEMS - 2 * radius) / GREY_RUN) * GREY_RUN
    int span,
    __local float greys[GREY_RUN][ITEMS + 1])
{
    int item = get_local_id(0);
    float4 sums[GREY_RUN];
    BLUR_FIXED(GREY_RUN, DOWN)
    EACH(j, GREY_RUN) greys[j][item] = sums[j].x;
    float alpha = sums[0].w;
    barrier(CLK_LOCAL_MEM_FENCE);

    int2 own = (int2)(item / GREY_RUN * GREY_RUN, item % GREY_RUN);
    if (own.x < span) {
#define GREY(k) (float4)((float3)(greys[own.y][own.x + (k)]), alpha)
        BLUR_FIXED(GREY_RUN, GREY)
        EACH(j, GREY_RUN / RUN)
            write_run(out, p + own + (int2)(j * RUN, 0), sums + j * RUN);
    }
}

// A gap after each run spreads the reads over the banks.
#define GAPPED(i) ((i) + (i) / RUN)

// @when !gpu || radius > NARROW
// @group 64 1 @block 64 * RUN, 1
void filter(
    Image columns, Output out, int2 p,
    int radius, __constant float* weights,
    // @count (64 * RUN + 2 * radius) * 9 / 8 + 1
    __local float4* row)
{
    int item = get_local_id(0);
    for (uint i = item; i < 64 * RUN + 2 * radius; i += 64)
        row[GAPPED(i)] = read(columns, p + (int2)((int)i - radius, 0));
    barrier(CLK_LOCAL_MEM_FENCE);

    __local float4* own = row + (RUN + 1) * item;
    float4 sums[RUN];
#define ROW(k) own[GAPPED((uint)(k))]
    BLUR(ROW)
    write_run(out, p + (int2)(RUN * item, 0), sums);
}
