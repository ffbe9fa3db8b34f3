// @name Median
// @menu Denoise
// @help Removes specks and keeps edges sharp.
// @keywords despeckle, salt and pepper
// @reach radius

// Each range of radii has a method of its own. Only the
// pass whose condition holds is compiled and run.

// Once loops are unrolled, arrays become registers, and
// whatever no result needs is dropped.
#define EACH(i, n) _Pragma("unroll") for (int i = 0; i < (n); ++i)
#define INLINE static inline __attribute__((always_inline))

// A grey picture has four adjacent pixels sorted at once,
// as if they were the channels of one.
typedef enum { Alpha, Opaque, FourGreys } Kind;

enum { SHORT_RUN = 12, LONG_RUN = 60, GREY_RUN = 28 };
// @tune SHORT_RUN 8 12 16
// @tune LONG_RUN 28 60 92
// @tune GREY_RUN 12 20 28 44

// Hidden pixels count as the lowest and the highest colour
// by turns, so that they cancel. If more than half are
// hidden, so is the result.
INLINE bool counts_high(int2 p)
{
    return (p.x + p.y) & 1;
}

// Reads n pixels of a row, from (x, y) off the work-item's
// own, so that the compiler knows which of just two colours
// to take. Few rows have a hidden pixel at all.
INLINE void fetch(Raw* v, int n, Image src, int2 p, int x, int y,
                  Kind kind)
{
    EACH(i, n) {
        int2 q = p + (int2)(x + i, y);
        v[i] = kind == FourGreys ? read_raw4(src, q)
                                 : read_raw(src, q);
    }
    Raw faintest = v[0];
    EACH(i, n) faintest = min_raw(faintest, v[i]);
    uint hidden = depth(src) == 32 ? 1u << 31 : 0;
    if (kind != Alpha || keys_of_raw(faintest).w > hidden)
        return;
    float own = counts_high(p) ? INFINITY : -INFINITY;
    EACH(i, n)
        v[i] = fill_hidden_raw(v[i], (x + i + y) & 1 ? -own : own);
}

INLINE void put(Output out, int2 p, Raw raw, Kind kind)
{
    if (kind == FourGreys)
        write_raw4(out, p, raw);
    else
        write_raw(out, p, kind == Opaque ? raw : fill_hidden_raw(raw, 0.0f));
}

// @pass @when radius == 0 @store input
void unchanged(
    Image src, Output out, int2 p,
    int radius) // How far the square reaches. @length
                // @range 0 15 @default 2
{
    write_raw(out, p, read_raw(src, p));
}

INLINE Raw least(Raw a, Raw b, Raw c)
{
    return min_raw(min_raw(a, b), c);
}

INLINE Raw greatest(Raw a, Raw b, Raw c)
{
    return max_raw(max_raw(a, b), c);
}

// With each row of three sorted, the median is the middle
// one of the greatest low, the middle mid and the least
// high. A sorted row serves three results.
INLINE void square_of_three(Image src, Output out, int2 p,
                            int columns, Kind kind)
{
    Raw low[SHORT_RUN + 2][2], mid[SHORT_RUN + 2][2];
    Raw high[SHORT_RUN + 2][2];
    EACH(y, SHORT_RUN + 2) {
        Raw v[4];
        fetch(v, columns + 2, src, p, -1, y - 1, kind);
        EACH(x, columns) {
            low[y][x] = least(v[x], v[x + 1], v[x + 2]);
            mid[y][x] = middle_raw(v[x], v[x + 1], v[x + 2]);
            high[y][x] = greatest(v[x], v[x + 1], v[x + 2]);
        }
    }
    EACH(y, SHORT_RUN) EACH(x, columns) {
        Raw a = greatest(low[y][x], low[y + 1][x], low[y + 2][x]);
        Raw b = middle_raw(mid[y][x], mid[y + 1][x], mid[y + 2][x]);
        Raw c = least(high[y][x], high[y + 1][x], high[y + 2][x]);
        put(out, p + (int2)(x, y), middle_raw(a, b, c), kind);
    }
}

// @pass @when radius == 1 && !grey && (opaque || depth == 16)
// @store input @pixels 1 SHORT_RUN @group 128 1
void three(Image src, Output out, int2 p,
           int is_opaque) // @value opaque @specialize
{
    square_of_three(src, out, p, 1, is_opaque ? Opaque : Alpha);
}

// Two columns share the search for hidden pixels.
// @pass @when radius == 1 && !opaque && depth != 16
// @store input @pixels 2 SHORT_RUN @group 128 1
void three_twice(Image src, Output out, int2 p)
{
    square_of_three(src, out, p, 2, Alpha);
}

// @pass @when radius == 1 && grey @store input
// @pixels 4 SHORT_RUN @group 128 1
void three_grey(Image src, Output out, int2 p)
{
    square_of_three(src, out, p, 1, FourGreys);
}

// Batcher's odd-even merge: sorts n values, of which the
// first m are sorted, and the others too.
INLINE void merge(Raw* v, int m, int n)
{
    EACH(turn, 6) EACH(i, n) {
        int gap = 32 >> turn;
        if (((i - m) & gap) && i + gap < n)
            sort_raw(&v[i], &v[i + gap]);
    }
}

// Reads the 5 or 7 pixels of row y below p, and sorts them.
INLINE void sorted_row(Raw* v, Image src, int2 p, int y,
                       int side, Kind kind)
{
    fetch(v, side, src, p, -side / 2, y, kind);
    Raw a = v[0], b = v[1], c = v[2];
    v[0] = least(a, b, c);
    v[1] = middle_raw(a, b, c);
    v[2] = greatest(a, b, c);
    merge(v + 3, 1, 2);
    if (side == 7) {
        merge(v + 5, 1, 2);
        merge(v + 3, 2, 4);
    }
    merge(v, 3, side);
}

// The median of a square, from one of its rows and all the
// rest, both sorted. Only the middle of the rest matters.
INLINE Raw median_of(Raw* row, Raw* rest, int side)
{
    int half_way = side * side / 2;
    Raw median = rest[half_way];
    EACH(i, side)
        median = min_raw(
            median, max_raw(row[i], rest[half_way - 1 - i]));
    return median;
}

// Walks down a column, two pixels at a time. Their squares
// share all rows but one, which are merged once for both.
// Sorted rows and merged pairs serve the next steps too.
INLINE void network(Image src, Output out, int2 p, int radius,
                    int run, Kind kind)
{
    int side = 2 * radius + 1, pair = 2 * side;
    Raw rows[8][7], pairs[42], shared[42];
    sorted_row(rows[side], src, p, -radius, side, kind);
    EACH(k, side) EACH(i, side) rows[k][i] = rows[side][i];
    EACH(i, radius * pair) pairs[i] = rows[side][0];

#pragma unroll 2
    for (int y = -2 * radius; y < run; y += 2) {
        EACH(k, side - 1) EACH(i, side)
            rows[k][i] = rows[k + 2][i];
        EACH(k, 2)
            sorted_row(rows[side - 1 + k], src, p,
                       y + radius + k, side, kind);

        int newest = (radius - 1) * pair;
        EACH(i, newest) pairs[i] = pairs[i + pair];
        EACH(k, 2) EACH(i, side)
            pairs[newest + k * side + i] = rows[side - 2 + k][i];
        merge(pairs + newest, side, pair);
        if (y < 0)
            continue;

        EACH(i, radius * pair) shared[i] = pairs[i];
        merge(shared, pair, 2 * pair);
        if (radius == 3)
            merge(shared, 2 * pair, 3 * pair);
        EACH(k, 2)
            put(out, p + (int2)(0, y + k),
                median_of(rows[k * side], shared, side), kind);
    }
}

// @pass @when radius == 2 && !grey @store input
// @pixels 1 LONG_RUN @group 128 1
void five(Image src, Output out, int2 p, int is_opaque)
{
    network(src, out, p, 2, LONG_RUN, is_opaque ? Opaque : Alpha);
}

// @pass @when radius == 2 && grey @store input
// @pixels 4 GREY_RUN @group 64 1
void five_grey(Image src, Output out, int2 p)
{
    network(src, out, p, 2, GREY_RUN, FourGreys);
}

// @pass @when radius == 3 && !grey @store input
// @pixels 1 LONG_RUN @group 128 1
void seven(Image src, Output out, int2 p, int is_opaque)
{
    network(src, out, p, 3, LONG_RUN, is_opaque ? Opaque : Alpha);
}

// @pass @when radius == 3 && grey @store input
// @pixels 4 GREY_RUN @group 64 1
void seven_grey(Image src, Output out, int2 p)
{
    network(src, out, p, 3, GREY_RUN, FourGreys);
}

// Larger squares are not sorted, but counted.
#include "counting.h"

// @pass @when radius > 3 && radius < 8 && depth == 8
// @store input @group 128 1
// @block COLUMNS, BATCH * BATCHES - 2 * radius
void medium_bytes(
    Image src, Output out, int2 p, int is_opaque,
    int side, // @value 2 * radius + 1 @specialize
    // For each row, half of the columns, channel and bit.
    __local uint4 sliced[BATCH][2][4][2],
    __local uchar keys[BATCH * COLUMNS * 4])
{
    count_bytes(src, out, p, side, is_opaque, sliced, keys);
}

// @pass @when radius > 3 && radius < 8 && depth > 8
// @store input @block COLUMNS, ROWS @group 128 1
void medium(Image src, Output out, int2 p, int radius,
            __local uint* planes, // @count depth * PLANE
            __local uint row[128], int is_opaque)
{
    // Told the range, the compiler drops what lies outside it.
    count_bits(src, out, p, 4 | (radius & 3), 2, is_opaque,
               planes, row);
}

// @when radius >= 8 @block COLUMNS, ROWS @group 128 1
void filter(Image src, Output out, int2 p, int radius,
            __local uint* planes, // @count depth * PLANE
            __local uint row[128], int is_opaque)
{
    count_bits(src, out, p, 8 | (radius & 7), 1, is_opaque,
               planes, row);
}
