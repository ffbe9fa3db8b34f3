// A wide Gaussian on a coarse grid, whose cost does not grow with its width. Cell `i` lies at pixel
// `(i - 1) * cell`, so that the outermost cells hold only the image's edge. The way down and the way up both
// weigh by a triangle, and the bell between them is narrower by their variance.

// Dividing by a small alpha would enlarge the error, so such pixels are summed exactly. At 0 there is no error.
#define LW_FAINT 0.375f
#define LW_IS_FAINT(c) ((c).w < LW_FAINT && (c).w != 0.0f)
// So a grid of 16 bits must not round any other alpha to 0.
#define LW_WRITE_CELL(p, c) lw_write(out, p, (float4)((c).xyz, (c).w > 0.0f ? fmax((c).w, 1.0f / 65535) : (c).w))

// @when $WHEN && $cell > 1 @cell $cell @store $GRID_DEPTH
// @group 256 1 @block $cells, 4
void $down(
    Output out, int2 p, int2 $extent, int $cell,
    // @value floor(257 / $cell) - 1
    int $cells,
    __local float4 tile[4][256] LW_LOAD_PARAMETERS)
{
    int item = get_local_id(0);
    int2 first = (p - 2) * $cell + (int2)(item + 1, 0);
    float4 sums[4];
    LW_EACH(j, 4) sums[j] = 0.0f;
    for (int k = 0; k < $cell; ++k) {
        float4 values[5];
        LW_EACH(j, 5) values[j] = LW_LOAD(first.x, first.y + j * $cell + k);
        LW_EACH(j, 4) sums[j] = mad(values[j], (float4)((float)k), mad(values[j + 1], (float4)((float)($cell - k)), sums[j]));
    }
    LW_EACH(j, 4) tile[j][item] = sums[j];
    barrier(CLK_LOCAL_MEM_FENCE);

    float share = 1.0f / ((float)($cell * $cell) * (float)($cell * $cell));
    for (int n = item; n < 4 * $cells; n += 256) {
        int2 own = (int2)(n % $cells, n / $cells);
        float4 sum = 0.0f;
        for (int k = 1; k < 2 * $cell; ++k)
            sum = mad(tile[own.y][own.x * $cell + k - 1], (float4)((float)min(k, 2 * $cell - k)), sum);
        sum *= share;
        LW_WRITE_CELL(p + own, sum);
    }
}

// @when $WHEN && $cell > 1 @cell $cell @store $GRID_DEPTH
// @group 192 1 @block $breadth, 8
void $coarse(
    Image $down, Output out, int2 p,
    // @value ceil(($radius + 0.5) / $cell - 0.5)
    int $spread,
    // @value floor((192 - 2 * $spread) / 8) * 8
    int $breadth,
    // @count 2 * $spread + 1 @normalize
    // @value exp(-pow((i - $spread) * $cell, 2) / 2 / (pow($sigma, 2) - ($cell * $cell - 1) / 3)) * min(($radius + 0.5) / $cell + 0.5 - abs(i - $spread), 1)
    __constant float* $bell,
    __local float4 tile[LW_RUN][LW_ITEMS + 1])
{
    int item = get_local_id(0);
    float4 sums[LW_RUN];
#define LW_CELL_DOWN(k) lw_read($down, p + (int2)(item, k) - $spread)
    LW_CONVOLVE(LW_CELL_DOWN, $spread, $bell)
    LW_EACH(j, LW_RUN) tile[j][item] = sums[j];
    barrier(CLK_LOCAL_MEM_FENCE);

    int2 own = LW_OWN_RUN(LW_RUN);
    if (own.x < $breadth)
        LW_CONVOLVE(LW_ALONG, $spread, $bell)
    LW_SUMS_INTO_TILE
    if (item < $breadth)
        LW_EACH(j, LW_RUN) LW_WRITE_CELL(p + (int2)(item, j), tile[j][item]);
}

// Only the columns that a faint pixel needs. Most blocks have none, so they are large.
// @gives $columns @when $WHEN && $cell > 1 @seldom
// @group 128 1 @block 128, 64
void $faint_columns(
    Image $coarse, Output out, int2 corner, int2 $extent LW_OWN_WEIGHTS, int $radius, int $cell,
    __local int found[1] LW_LOAD_PARAMETERS)
{
    int item = get_local_id(0);
    if (item == 0)
        found[0] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);

    int2 first = (int2)(max(corner.x - $radius, 0), corner.y) / $cell + 1;
    int2 last = (corner + (int2)(127 + $radius, 63)) / $cell + 2;
    int kinds = 0;
    for (int x = first.x + item % 32; x <= last.x; x += 32) {
#pragma unroll 9
        for (int y = first.y + item / 32; y <= last.y; y += 4) {
            float alpha = lw_read($coarse, (int2)(x, y)).w;
            kinds |= (alpha < LW_FAINT + 0.01f ? 1 : 0) | (alpha != 0.0f ? 2 : 0);
        }
    }
    atomic_or(found, kinds);
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int y = 0; y < 64 && found[0] == 3; y += LW_RUN) {
        int2 p = corner + (int2)(item, y);
        LW_WRITE_COLUMN
    }
}

// @gives $NAME @when $WHEN && $cell > 1
// @group 64 1 @block 64 * 8, 1
void $up(
    Image $coarse,
    // @seldom
    Image $columns,
    Output out, int2 p, int $radius, int $cell, int2 $extent, int $finishes LW_OWN_WEIGHTS,
    __local int has_faint[1],
    // @count (64 * 8 + 2 * $radius) * 9 / 8 + 1
    __local float4* row LW_FINISH_PARAMETERS)
{
    int item = get_local_id(0);
    int2 first = p / $cell + 1;
    int2 past = p % $cell;
    float per_cell = 1.0f / $cell;
    if (item == 0)
        has_faint[0] = 0;
    for (int i = item; i <= (past.x + 64 * LW_RUN - 1) / $cell + 1; i += 64) {
        float4 above = lw_read($coarse, first + (int2)(i, 0));
        row[i] = mad(lw_read($coarse, first + (int2)(i, 1)) - above, (float4)(past.y * per_cell), above);
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    float4 made[LW_RUN];
    int has_own = 0;
    LW_EACH(j, LW_RUN) {
        int x = past.x + item + 64 * j;
        int i = (int)((x + 0.5f) * per_cell);
        made[j] = mad(row[i + 1] - row[i], (float4)((x - i * $cell) * per_cell), row[i]);
        has_own |= LW_IS_FAINT(made[j]);
    }
    atomic_or(has_faint, has_own);
    barrier(CLK_LOCAL_MEM_FENCE);

    if (has_faint[0])
        LW_STAGE_ROW
    barrier(CLK_LOCAL_MEM_FENCE);
    LW_EACH(j, LW_RUN) {
        // One by one, since sharing the loads would take twice the registers from all pixels.
        if (LW_IS_FAINT(made[j])) {
            made[j] = 0.0f;
#pragma unroll 2
            for (int k = 0; k <= 2 * $radius; ++k)
                made[j] = mad(row[LW_GAPPED((uint)(item + 64 * j + k))], (float4)(LW_WEIGHTS[k]), made[j]);
        }
        int2 at = p + (int2)(item + 64 * j, 0);
        lw_write(out, at, LW_FINISH(made[j], at));
    }
}
