// @name Box Blur
// @menu Blur
// @help Averages a square around each pixel.
// @keywords mean, average
// @reach radius
// @space linear if linear

#define EACH(j, n) _Pragma("unroll") for (int j = 0; j < n; ++j)
enum { ITEMS = 192, ROWS = 4, RUN = 8, RUNS = ITEMS / ROWS };

// Code values, with colours weighed by alpha. Their sums
// are exact, so a pixel can be added and later taken out.
uint4 weighed(Image src, int x, int y)
{
    uint4 c = read_codes(src, (int2)(x, y));
    return (uint4)(c.xyz * c.w, c.w);
}

float4 mean_of(uint4 sum, float per_pixel)
{
    float4 c = convert_float4(sum);
    float unweigh = native_recip(255.0f * fmax(c.w, 1.0f));
    return (float4)(c.xyz * unweigh, c.w * per_pixel);
}

// At 8 bits the work is the same for any radius. Each
// work-item slides down two columns. Every few rows it
// puts their sums into local memory, and slides along a
// run of one row. A run's total stands behind it.
// @pass @when depth == 8 && !linear @group ITEMS 1
// @block across, down
void sliding(
    Image src, Output out, int2 p,
    int radius,  // The square's side is 2 * radius + 1.
                 // @length @range 0 100 @default 4
    bool linear, // Blurs light, not code values.
    // @value floor((2 * ITEMS - 2 * radius - 1) / RUN) * RUN
    int across,
    // @value ROWS * ceil(clamp(2 * radius, 32, 96) / ROWS)
    int down,
    __local uint4 sums[ROWS][RUNS * (RUN + 1) + 2],
    __local uint4 heads[ROWS][RUNS + 2])
{
    uint item = get_local_id(0), side = 2 * radius + 1;
    int x = p.x - radius + (int)item;
    float per_pixel = 1.0f / (255.0f * side * side);
    uint4 column[2] = {(uint4)(0u), (uint4)(0u)};
#pragma unroll 4
    for (int y = p.y - radius; y < p.y + radius; ++y)
        EACH(c, 2) column[c] += weighed(src, x + c * ITEMS, y);

    uint row = item % ROWS, run = item / ROWS;
    __local uint4* own = &sums[row][run * (RUN + 1)];
    for (int y = p.y; y < p.y + down; y += ROWS) {
        EACH(j, ROWS) EACH(c, 2) {
            uint at = item + c * ITEMS;
            column[c] += weighed(src, x + c * ITEMS, y + j + radius);
            sums[j][at + at / RUN] = column[c];
            column[c] -= weighed(src, x + c * ITEMS, y + j - radius);
        }
        barrier(CLK_LOCAL_MEM_FENCE);

        uint4 leaving[RUN], sum = 0u;
        EACH(i, RUN) {
            if (i % 2 == 1 && i == side % RUN)
                heads[row][run] = sum;
            leaving[i] = own[i];
            sum += leaving[i];
        }
        own[RUN] = sum;
        barrier(CLK_LOCAL_MEM_FENCE);

        if (run * RUN < across) {
            sum = heads[row][run + side / RUN];
            for (uint k = 0; k < side / RUN; ++k)
                sum += own[k * (RUN + 1) + RUN];
            float4 means[RUN];
            EACH(i, RUN) {
                means[i] = mean_of(sum, per_pixel);
                sum += own[side + i + (side + i) / RUN] - leaving[i];
            }
            int2 first = (int2)(p.x + run * RUN, y + row);
            write4(out, first, means);
            write4(out, first + (int2)(4, 0), means + 4);
        }
        barrier(CLK_LOCAL_MEM_FENCE);
    }
}

// Floats cannot be taken out of a sum again. In their
// place the windows of a run share what all of them hold.
#define RUN_SUMS(sums, VALUE)                             \
    if (2 * radius + 1 < RUN) {                           \
        EACH(j, RUN) {                                    \
            sums[j] = 0.0f;                               \
            for (int k = 0; k <= 2 * radius; ++k)         \
                sums[j] += VALUE(j + k);                  \
        }                                                 \
    } else {                                              \
        float4 sum = 0.0f;                                \
        for (int k = RUN - 1; k <= 2 * radius; ++k)       \
            sum += VALUE(k);                              \
        sums[RUN - 1] = sum;                              \
        EACH(j, RUN - 1)                                  \
            sums[RUN - 2 - j] = sum += VALUE(RUN - 2 - j); \
        sum = 0.0f;                                       \
        EACH(j, RUN - 1)                                  \
            sums[j + 1] += sum += VALUE(2 * radius + 1 + j); \
    }

// @pass @when depth > 8 || linear @pixels 1 RUN @group 64 2
void columns(Image src, Output out, int2 p, int radius)
{
    float4 sums[RUN];
#define COLUMN(k) read_weighed(src, p + (int2)(0, (k) - radius))
    RUN_SUMS(sums, COLUMN)
    EACH(j, RUN) write(out, p + (int2)(0, j), sums[j]);
}

// A gap after each run spreads the reads over the banks.
#define GAPPED(i) ((i) + (i) / RUN)

// @when depth > 8 || linear @group 64 1 @block 64 * RUN, 1
void filter(
    Image columns, Output out, int2 p, int radius,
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
    RUN_SUMS(sums, ROW)
    barrier(CLK_LOCAL_MEM_FENCE);

    // Through local memory again, so that neighbouring
    // work-items write neighbouring pixels.
    EACH(j, RUN) own[j] = sums[j];
    barrier(CLK_LOCAL_MEM_FENCE);
    float area = (2 * radius + 1) * (2 * radius + 1);
    EACH(j, RUN) {
        float4 c = row[GAPPED((uint)(item + 64 * j))];
        float unweigh = c.w > 1e-30f ? 1.0f / c.w : 0.0f;
        write(out, p + (int2)(item + 64 * j, 0),
              (float4)(c.xyz * unweigh, c.w / area));
    }
}
