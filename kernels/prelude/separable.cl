// The passes that stand in for one with @separable or @gaussian. A `$` becomes that pass's name, and words in
// capitals after it become its expressions. The LW_ macros that are not defined here bring the author's functions.

#define LW_EACH(j, n) _Pragma("unroll") for (int j = 0; j < n; ++j)
#define LW_RUN 8
#define LW_GREY_RUN 16
#define LW_ITEMS 192
#define LW_NARROW 12
// A gap after each run spreads the reads of a row over the banks of local memory.
#define LW_GAPPED(i) ((i) + (i) / LW_RUN)

float4 $load(int2 lw_p, int2 lw_extent LW_LOAD_PARAMETERS)
{
#if LW_FOLDS && LW_EDGE == 3
    if (!lw_inside(lw_p, lw_extent))
        return (float4)(0.0f);
#elif LW_FOLDS
    lw_p = (int2)(lw_fold(lw_p.x, 0, lw_extent.x, lw_extent.x, LW_EDGE), lw_fold(lw_p.y, 0, lw_extent.y, lw_extent.y, LW_EDGE));
#endif
    return LW_LOAD_CALL;
}

float4 $finish(float4 lw_c, int2 lw_p, int2 lw_extent, int lw_finishes LW_FINISH_PARAMETERS)
{
    lw_p = lw_nearest_inside(lw_p, lw_extent);
    Image lw_made = lw_image_of(lw_c, lw_extent);
    return lw_finishes ? LW_FINISH_CALL : lw_c;
}

#define LW_LOAD(x, y) $load((int2)(x, y), $extent LW_LOAD_ARGUMENTS)
#define LW_FINISH(c, p) $finish(c, p, $extent, $finishes LW_FINISH_ARGUMENTS)

// Eight pixels of a row, which suits bytes. Anything wider is better written by adjacent work-items.
// This is a constant to the compiler's front end, since PoCL miscompiles barriers that it takes for conditional.
#define LW_WRITES_RUNS (LW_FINISHES_ALONE & lw_result_has_bytes)
#define LW_WRITE_RUN(p, sums)                                            \
    {                                                                    \
        LW_EACH(k, LW_RUN) (sums)[k] = LW_FINISH((sums)[k], p + (int2)(k, 0)); \
        lw_write4(out, p, sums);                                         \
        lw_write4(out, p + (int2)(4, 0), sums + 4);                      \
    }

// Adds the next n taps, and slides the window on.
#define LW_TAPS(n, VALUE, weights)                                                                \
    {                                                                                             \
        LW_EACH(t, n) window[LW_RUN - 1 + t] = VALUE(k + LW_RUN - 1 + t);                         \
        LW_EACH(t, n) LW_EACH(j, LW_RUN) sums[j] = mad(window[t + j], (float4)(weights[k + t]), sums[j]); \
        LW_EACH(j, LW_RUN - 1) window[j] = window[j + n];                                         \
        k += n;                                                                                   \
    }

// Gives sums[j] from VALUE(j) to VALUE(j + 2 * radius), so that each value is loaded once for eight sums.
#define LW_CONVOLVE(VALUE, radius, weights)                 \
    {                                                       \
        float4 window[2 * LW_RUN - 1];                      \
        LW_EACH(j, LW_RUN) sums[j] = 0.0f;                  \
        LW_EACH(j, LW_RUN - 1) window[j] = VALUE(j);        \
        int k = 0;                                          \
        LW_TAPS(1, VALUE, weights)                          \
        if (radius & 1) LW_TAPS(2, VALUE, weights)          \
        if (radius & 2) LW_TAPS(4, VALUE, weights)          \
        while (k < 2 * radius) LW_TAPS(8, VALUE, weights)   \
    }

// The same for a radius that is a constant, which leaves straight code and needs half the registers.
#define LW_CONVOLVE_FIXED(run, VALUE)                                               \
    LW_EACH(j, run) sums[j] = 0.0f;                                                 \
    LW_EACH(i, run + 2 * LW_NARROW) if (i < run + 2 * $fixed) {                     \
        float4 value = VALUE(i);                                                    \
        LW_EACH(j, run) if (j <= i && i - j <= 2 * $fixed) {                        \
            int k = LW_IS_GAUSSIAN ? min(i - j, 2 * $fixed - i + j) : i - j;        \
            sums[j] = mad(value, (float4)(LW_WEIGHTS[k]), sums[j]);                 \
        }                                                                           \
    }

#if LW_IS_GAUSSIAN
#define LW_WEIGHTS $weights
#define LW_OWN_WEIGHTS , __constant float* $weights
#else
#define LW_OWN_WEIGHTS
#endif

// A work-item sums a column into the tile, and then a run of a row. Rows of odd length spread reads over its banks.
#define LW_OWN_RUN(run) ((int2)(item / run * run, item % run))
#define LW_DOWN(k) LW_LOAD(p.x - $fixed + item, p.y - $fixed + (k))
#define LW_ALONG(k) tile[own.y][own.x + (k)]
#define LW_SUMS_INTO_TILE                                \
    barrier(CLK_LOCAL_MEM_FENCE);                        \
    LW_EACH(j, LW_RUN) tile[own.y][own.x + j] = sums[j]; \
    barrier(CLK_LOCAL_MEM_FENCE);

// @gives $NAME @when $WHEN && $is_narrow && !(lw_grey && $ONLY_READS)
// @group 192 1 @block $across, 8
void $narrow(
    Output out, int2 p,
    // @value floor(($TAPS) / 2) @specialize
    int $fixed,
    // @value lw_gpu && $fixed <= 12
    int $is_narrow,
    // @value floor((192 - 2 * $fixed) / 8) * 8
    int $across,
    // @value lw_width, lw_height
    int2 $extent,
    // @value $FINISHES @specialize
    int $finishes,
#if LW_IS_GAUSSIAN
    // @value $SIGMA
    float $sigma,
    // @count $TAPS @normalize @value exp(-pow((i - $fixed) / max($sigma, 0.1), 2) / 2)
    __constant float* $weights,
#endif
    __local float4 tile[LW_RUN][LW_ITEMS + 1] LW_ALL_PARAMETERS)
{
    int item = get_local_id(0);
    float4 sums[LW_RUN];
    LW_CONVOLVE_FIXED(LW_RUN, LW_DOWN)
    LW_EACH(j, LW_RUN) tile[j][item] = sums[j];
    barrier(CLK_LOCAL_MEM_FENCE);

    int2 own = LW_OWN_RUN(LW_RUN);
    if (own.x < $across) {
        LW_CONVOLVE_FIXED(LW_RUN, LW_ALONG)
        if (LW_WRITES_RUNS)
            LW_WRITE_RUN(p + own, sums)
    }
    if (LW_WRITES_RUNS)
        return;
    LW_SUMS_INTO_TILE
    if (item < $across)
        LW_EACH(j, LW_RUN) lw_write(out, p + (int2)(item, j), LW_FINISH(tile[j][item], p + (int2)(item, j)));
}

#if LW_ONLY_READS
// Of a grey picture one number goes through the tile, so the compiler sees the channels stay equal.
// @gives $NAME @when $WHEN && $is_narrow && lw_grey
// @group 192 1 @block $span, 16
void $narrow_grey(
    Output out, int2 p, int $fixed, int2 $extent, int $finishes LW_OWN_WEIGHTS,
    // @value floor((192 - 2 * $fixed) / 16) * 16
    int $span,
    __local float greys[LW_GREY_RUN][LW_ITEMS + 1] LW_ALL_PARAMETERS)
{
    int item = get_local_id(0);
    float4 sums[LW_GREY_RUN];
    LW_CONVOLVE_FIXED(LW_GREY_RUN, LW_DOWN)
    LW_EACH(j, LW_GREY_RUN) greys[j][item] = sums[j].x;
    float alpha = sums[0].w;
    barrier(CLK_LOCAL_MEM_FENCE);

    int2 own = LW_OWN_RUN(LW_GREY_RUN);
    if (own.x < $span) {
#define LW_GREY(k) (float4)((float3)(greys[own.y][own.x + (k)]), alpha)
        LW_CONVOLVE_FIXED(LW_GREY_RUN, LW_GREY)
        LW_EACH(j, LW_GREY_RUN / LW_RUN) LW_WRITE_RUN(p + own + (int2)(j * LW_RUN, 0), sums + j * LW_RUN)
    }
}
#endif

#define LW_COLUMN(k) LW_LOAD(p.x, p.y - $radius + (k))
#define LW_WRITE_COLUMN                              \
    float4 sums[LW_RUN];                             \
    LW_CONVOLVE(LW_COLUMN, $radius, LW_WEIGHTS)      \
    LW_EACH(j, LW_RUN) lw_write(out, p + (int2)(0, j), sums[j]);

// @when $WHEN && !$is_narrow && $cell == 1
// @pixels 1 8 @group 64 2
void $columns(
    Output out, int2 p, int2 $extent LW_OWN_WEIGHTS,
    // @value $fixed
    int $radius,
    // @value $CELL
    int $cell LW_LOAD_PARAMETERS)
{
    LW_WRITE_COLUMN
}

#define LW_ROW(k) row[(LW_RUN + 1) * item + LW_GAPPED((uint)(k))]
#define LW_SPREAD(j) row[LW_GAPPED((uint)(item + 64 * (j)))]

// @gives $NAME @when $WHEN && !$is_narrow && $cell == 1
// @group 64 1 @block 64 * 8, 1
void $rows(
    Image $columns, Output out, int2 p, int $radius, int2 $extent, int $finishes LW_OWN_WEIGHTS,
    // @count (64 * 8 + 2 * $radius) * 9 / 8 + 1
    __local float4* row LW_FINISH_PARAMETERS)
{
    int item = get_local_id(0);
    for (uint i = item; i < 64 * LW_RUN + 2 * $radius; i += 64)
        row[LW_GAPPED(i)] = lw_read($columns, p + (int2)((int)i - $radius, 0));
    barrier(CLK_LOCAL_MEM_FENCE);

    float4 sums[LW_RUN];
    LW_CONVOLVE(LW_ROW, $radius, LW_WEIGHTS)
    if (LW_WRITES_RUNS) {
        LW_WRITE_RUN(p + (int2)(LW_RUN * item, 0), sums)
        return;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    LW_EACH(j, LW_RUN) LW_ROW(j) = sums[j];
    barrier(CLK_LOCAL_MEM_FENCE);
    LW_EACH(j, LW_RUN) lw_write(out, p + (int2)(item + 64 * j, 0), LW_FINISH(LW_SPREAD(j), p + (int2)(item + 64 * j, 0)));
}
