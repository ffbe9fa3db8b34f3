// The greatest or the least value in a square, for Dilate
// and Erode. It is found down the columns, and then along
// the rows.

// Once loops are unrolled, arrays become registers.
#define EACH(i, n) _Pragma("unroll") for (int i = 0; i < (n); ++i)
#define INLINE static inline __attribute__((always_inline))

// The greatest alpha makes a hidden pixel's place visible, so
// its colour must not take part. The least alpha hides it.
typedef enum { Least, Greatest, GreatestVisible } Extreme;

INLINE Raw fetch(Extreme which, Image src, int2 p)
{
    Raw raw = read_raw(src, p);
    return which == GreatestVisible ? fill_hidden_raw(raw, -INFINITY) : raw;
}

// Where nothing was visible, floats still hold that infinity.
INLINE Raw finished(Extreme which, Image src, Raw raw)
{
    return which == GreatestVisible && depth(src) == 32 ? fill_hidden_raw(raw, 0.0f) : raw;
}

INLINE Raw pick(Extreme which, Raw a, Raw b)
{
    return which == Least ? min_raw(a, b) : max_raw(a, b);
}

// Up to radius 7, a group of 128 does both directions for
// a block of 112 by 16. A work-item makes 16 results in a
// line from 30 values. The tile's odd width spreads a
// column over all the banks of local memory.
enum { SMALL_TILE = 16 * 127 };

// Widens the windows of the first n values by 2 * step.
INLINE void widen(Extreme which, Raw* v, int n, int step)
{
    EACH(i, n)
    v[i] = pick(which, pick(which, v[i], v[i + step]), v[i + 2 * step]);
}

// The steps add up to the radius. None may be longer than
// the windows are so far, or it would leave gaps.
INLINE void widen_to(Extreme which, Raw* v, int radius)
{
    if (radius >= 1)
        widen(which, v, 28, 1);
    if (radius >= 4)
        widen(which, v, 22, 3);
    if (radius == 7)
        widen(which, v, 16, 3);
    if (radius == 3 || radius == 6)
        widen(which, v, 16, 2);
    if (radius == 2 || radius == 5)
        widen(which, v, 16, 1);
}

INLINE void small_square(Extreme which, Image src, Output out, int2 p, int radius, __local Raw* tile)
{
    int item = get_local_id(0);
    Raw v[30];
    if (item < 126) {
        EACH(i, 30)
        v[i] = fetch(which, src, p + (int2)(item, i) - radius);
        widen_to(which, v, radius);
        EACH(i, 16) tile[i * 127 + item] = v[i];
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    __local Raw* own = tile + item % 16 * 127 + item / 16 * 16;
    if (item < 112) {
        EACH(i, 30) v[i] = own[i];
        widen_to(which, v, radius);
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    // Back through the tile, so that neighbours write
    // adjacent pixels.
    if (item < 112)
        EACH(i, 16) own[i] = v[i];
    barrier(CLK_LOCAL_MEM_FENCE);
    if (item < 112)
        EACH(i, 16)
    write_raw(out, p + (int2)(item, i), finished(which, src, tile[i * 127 + item]));
}

// From radius 8 to 100, each direction takes a pass. As in
// van Herk's method, a line is cut into runs, one for each
// work-item. A window is then the end of one run, some
// whole runs, and the start of another.
enum { RUN = 15, EXTRA_RUNS = 200 / RUN };
enum { COLUMN_TILE = 16 * (16 + EXTRA_RUNS) };
enum { ROW = 64 * RUN + 200, ROW_TILE = ROW + 64 + EXTRA_RUNS };

// Value i of a row in local memory, or else of a column.
#define AT(i) (is_row ? row[i] : fetch(which, src, top + (int2)(0, i)))

// Leaves the results of this `run`, one of `runs`, in v.
INLINE void slide(Extreme which, Raw* v, int radius, int run, int runs, __local Raw* wholes, bool is_row,
                  __local Raw* row, Image src, int2 top)
{
    int first = run * RUN, spanned = 2 * radius / RUN;
    EACH(i, RUN) v[i] = AT(first + i);
    EACH(i, RUN - 1)
    {
        int k = RUN - 2 - i;
        v[k] = pick(which, v[k], v[k + 1]);
    }
    wholes[run] = v[0];
    // The last windows span runs that belong to nobody.
    if (run < spanned - 1) {
        int extra = (runs + run) * RUN;
        Raw whole = AT(extra);
        EACH(i, RUN - 1)
        whole = pick(which, whole, AT(extra + i + 1));
        wholes[runs + run] = whole;
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    int last = first + 2 * radius;
    Raw ahead = AT(last);
    for (int k = 1; k < spanned; ++k)
        ahead = pick(which, ahead, wholes[run + k]);
    for (int i = first + spanned * RUN; i < last; ++i)
        ahead = pick(which, ahead, AT(i));
    EACH(i, RUN)
    {
        ahead = pick(which, ahead, AT(last + i));
        v[i] = pick(which, v[i], ahead);
    }
}

// For groups of 16 by 16, in which each makes 1 by RUN.
INLINE void long_columns(Extreme which, Image src, Output out, int2 p, int radius, __local Raw* tile)
{
    int column = get_local_id(0), run = get_local_id(1);
    Raw v[RUN];
    slide(which, v, radius, run, 16, tile + column * (16 + EXTRA_RUNS), false, tile, src,
          p - (int2)(0, run * RUN + radius));
    EACH(i, RUN) write_raw(out, p + (int2)(0, i), v[i]);
}

// For groups of 64, which make 64 * RUN by 1. The row passes
// through local memory, so that neighbours read and write
// adjacent pixels.
INLINE void long_rows(Extreme which, Image src, Output out, int2 p, int radius, __local Raw* tile)
{
    int item = get_local_id(0);
    EACH(k, ROW / 64 + 1)
    {
        int i = item + 64 * k;
        if (k < RUN || i < 64 * RUN + 2 * radius)
            tile[i] = read_raw(src, p + (int2)(i - radius, 0));
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    Raw v[RUN];
    slide(which, v, radius, item, 64, tile + ROW, true, tile, src, p);
    barrier(CLK_LOCAL_MEM_FENCE);
    EACH(i, RUN) tile[item * RUN + i] = v[i];
    barrier(CLK_LOCAL_MEM_FENCE);
    EACH(k, RUN)
    {
        int i = item + 64 * k;
        write_raw(out, p + (int2)(i, 0), finished(which, src, tile[i]));
    }
}
