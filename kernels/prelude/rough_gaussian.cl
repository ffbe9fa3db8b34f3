// A wide Gaussian on a coarse grid, whose cost does not grow with its width. Cell `i` lies at pixel
// `(i - 1) * cell`, so that the outermost cells hold only the image's edge. The way down and the way up both
// weigh by a triangle, and the bell between them is narrower by their variance.

// Dividing by a small alpha would enlarge the error, so such pixels are summed exactly. At 0 there is no error.
#define LW_FAINT 0.375f
#define LW_IS_FAINT(c) ((c).w < LW_FAINT && (c).w != 0.0f)
// So a grid of 16 bits must not round any other alpha to 0.
#define LW_WRITE_CELL(p, c) lw_write(out, p, (float4)((c).xyz, (c).w > 0.0f ? fmax((c).w, 1.0f / 65535) : (c).w))
#define LW_SETTLE_CELL $cell = $short > 0 ? 2 : $cell;

// @when $WHEN && $cell > 1 @cell $cell @store $GRID_DEPTH
// @group 256 1 @block $cells, 4
void $down(
    Output out, int2 p, int2 $extent, int $cell,
    // @value ceil(($radius + 0.5) / $cell - 0.5)
    int $spread,
    // Where the loops are this short they take much of the time, so they are compiled in.
    // @value lw_gpu && $cell == 2 && $spread <= 16 ? $spread : 0 @specialize
    int $short,
    // @value floor(257 / $cell) - 1
    int $cells,
    __local float4 tile[4][256] LW_LOAD_PARAMETERS)
{
    LW_SETTLE_CELL
    $cells = $short > 0 ? 127 : $cells;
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
    int $spread, int $short,
    // @value floor((192 - 2 * $spread) / 8) * 8
    int $breadth,
    // @count 2 * $spread + 1 @normalize
    // @value exp(-pow((i - $spread) * $cell, 2) / 2 / (pow($sigma, 2) - ($cell * $cell - 1) / 3)) * min(($radius + 0.5) / $cell + 0.5 - abs(i - $spread), 1)
    __constant float* $bell,
    __local float4 tile[LW_RUN][LW_ITEMS + 1])
{
    int item = get_local_id(0);
    $spread = $short > 0 ? $short : $spread;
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
// @group 128 2 @block 128, 64
void $faint_columns(
    Image $coarse, Output out, int2 corner, int2 $extent LW_OWN_WEIGHTS, int $radius, int $cell,
    __local int found[1] LW_LOAD_PARAMETERS)
{
    int item = get_local_id(1) * 128 + get_local_id(0);
    if (item == 0)
        found[0] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);

    int2 first = (int2)(max(corner.x - $radius, 0), corner.y) / $cell + 1;
    int2 last = (corner + (int2)(127 + $radius, 63)) / $cell + 2;
    int kinds = 0;
    // Every third row is enough, of 34 at most: the grid is so smooth that alpha dips by under 0.04 between them.
    for (int x = first.x + item % 32; x <= last.x; x += 3 * 32) {
        LW_EACH(i, 3) LW_EACH(j, 2) {
            float alpha = lw_read($coarse, min((int2)(x + 32 * i, first.y + 3 * (item / 32 + 8 * j)), last)).w;
            kinds |= (alpha < LW_FAINT + 0.045f ? 1 : 0) | (alpha != 0.0f ? 2 : 0);
        }
    }
    atomic_or(found, kinds);
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int y = item / 128 * LW_RUN; y < 64 && found[0] == 3; y += 2 * LW_RUN) {
        int2 p = corner + (int2)(item % 128, y);
        LW_WRITE_COLUMN
    }
}

#define LW_BETWEEN_CELLS(y) \
    mad(lw_read($coarse, (int2)(first.x + 1, y)) - lw_read($coarse, (int2)(first.x, y)), \
        (float4)(past.x * per_cell), lw_read($coarse, (int2)(first.x, y)))

// A work-item walks down a column, so that a row of cells serves all the pixels above and below it.
// @gives $NAME @when $WHEN && $cell > 1
// @pixels 1 16 @group 64 1
void $up(
    Image $coarse,
    // @seldom
    Image $columns,
    Output out, int2 p, int $radius, int $cell, int $short, int2 $extent,
    int $finishes LW_OWN_WEIGHTS LW_FINISH_PARAMETERS)
{
    LW_SETTLE_CELL
    int2 first = p / $cell + 1;
    int2 past = p % $cell;
    float per_cell = 1.0f / $cell;
    float4 below = LW_BETWEEN_CELLS(first.y);
    for (int end = p.y + 16; p.y < end; past.y = 0) {
        float4 above = below;
        ++first.y;
        below = LW_BETWEEN_CELLS(first.y);
#pragma unroll 1
        for (int stop = min(p.y + $cell - past.y, end); p.y < stop; ++p.y, ++past.y) {
            float4 made = mad(below - above, (float4)(past.y * per_cell), above);
            if (LW_IS_FAINT(made)) {
                made = 0.0f;
#pragma unroll 4
                for (int k = 0; k <= 2 * $radius; ++k)
                    made = mad(lw_read($columns, p + (int2)(k - $radius, 0)), (float4)(LW_WEIGHTS[k]), made);
            }
            lw_write(out, p, LW_FINISH(made, p));
        }
    }
}
