// @name Gaussian Blur
// @menu Blur
// @help Blurs smoothly, to three sigma each way.
// @reach radius
// @space linear if linear

// Columns are blurred first, then rows. A work-item
// makes a run of 8 pixels, so each value that it loads
// is used 8 times.
// @tune ITEMS 128 192 256
enum { RUN = 8, ITEMS = 192 };
#define EACH(j) _Pragma("unroll") for (int j = 0; j < RUN; ++j)

// Gives sums[j] from VALUE(j) to VALUE(j + 2 * radius).
// The window is a ring, so nothing in it has to move.
#define BLUR(sums, VALUE)                                 \
    {                                                     \
        float4 window[RUN];                               \
        EACH(j) {                                         \
            sums[j] = 0.0f;                               \
            window[j] = VALUE(j);                         \
        }                                                 \
        for (int k = 0; k <= 2 * radius; k += RUN) {      \
            EACH(t) if (k + t <= 2 * radius) {            \
                float4 next = VALUE(k + t + RUN);         \
                float weight = weights[k + t];            \
                EACH(j) sums[j] = fma(window[(t + j) % RUN], \
                    (float4)(weight), sums[j]);           \
                window[t] = next;                         \
            }                                             \
        }                                                 \
    }

// Weighed by alpha, so that hidden colours stay hidden.
float4 weighed(Image src, int x, int y)
{
    float4 c = read(src, (int2)(x, y));
    return (float4)(c.xyz * c.w, c.w);
}

void write_run(Output out, int2 p, float4* sums)
{
    EACH(j) {
        float alpha = sums[j].w;
        sums[j].xyz *= alpha > 1e-30f ? native_recip(alpha) : 0.0f;
    }
    write4(out, p, sums);
    write4(out, p + (int2)(4, 0), sums + 4);
}

// A narrow blur takes one launch. Each work-item blurs a
// column into local memory, and then a run of a row. Rows
// of odd length spread the reads over all of its banks.
// @pass @when radius <= 24 @group ITEMS 1
// @block across, RUN
void narrow(
    Image src, Output out, int2 p,
    float sigma, // The width of the blur. @length
                 // @range 0 100 @default 4
    bool linear, // Blurs light, not code values.
    int radius,  // @value round(3 * sigma)
    // @count 2 * radius + 1 @normalize
    // @value exp(-pow((i - radius) / max(sigma, 0.1), 2) / 2)
    __constant float* weights,
    // @value floor((ITEMS - 2 * radius) / RUN) * RUN
    int across,
    __local float4 tile[RUN][ITEMS + 1])
{
    int item = get_local_id(0);
    float4 sums[RUN];
#define DOWN(k) weighed(src, p.x - radius + item, p.y - radius + (k))
    BLUR(sums, DOWN)
    EACH(j) tile[j][item] = sums[j];
    // The ring loads one value more than it uses.
    if (item < RUN)
        tile[item][ITEMS] = 0.0f;
    barrier(CLK_LOCAL_MEM_FENCE);

    int2 own = (int2)(item / RUN * RUN, item % RUN);
    if (own.x < across) {
#define ALONG(k) tile[own.y][own.x + (k)]
        BLUR(sums, ALONG)
        write_run(out, p + own, sums);
    }
}

// A wide one would blur too many columns twice.
// @pass @when radius > 24 @pixels 1 RUN @group 64 2
void columns(Image src, Output out, int2 p,
             int radius, __constant float* weights)
{
    float4 sums[RUN];
#define COLUMN(k) weighed(src, p.x, p.y - radius + (k))
    BLUR(sums, COLUMN)
    EACH(j) write(out, p + (int2)(0, j), sums[j]);
}

// A gap after each run spreads the reads over the banks.
#define GAPPED(i) ((i) + (i) / RUN)

// @when radius > 24 @group 64 1 @block 64 * RUN, 1
void filter(
    Image columns, Output out, int2 p,
    int radius, __constant float* weights,
    // @count (64 * RUN + 2 * radius + 1) * 9 / 8 + 1
    __local float4* row)
{
    int item = get_local_id(0);
    for (uint i = item; i <= 64 * RUN + 2 * radius; i += 64)
        row[GAPPED(i)] = read(columns, p + (int2)((int)i - radius, 0));
    barrier(CLK_LOCAL_MEM_FENCE);

    __local float4* own = row + (RUN + 1) * item;
    float4 sums[RUN];
#define ROW(k) own[GAPPED((uint)(k))]
    BLUR(sums, ROW)
    write_run(out, p + (int2)(RUN * item, 0), sums);
}
