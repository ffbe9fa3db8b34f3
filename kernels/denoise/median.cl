// @name Median
// @menu Denoise
// @help Removes specks and keeps edges sharp.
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

// Larger squares are not sorted. Their median is found bit
// by bit from the top, by counting. A word holds one bit of
// each pixel in a column of the square, or in two short
// columns, so that one popcount counts them all.
enum { COLUMNS = 32, ROWS = 64, WORDS = 32 };
enum { PLANE = 4 * (COLUMNS + WORDS - 1) };

// A channel as an integer that sorts as its value does.
uint key_at(Image src, int2 p, int channel, bool is_opaque)
{
    uint4 c = depth(src) == 32 ? keys_of_raw(read_raw(src, p))
                               : read_codes(src, p);
    bool is_hidden = depth(src) == 32 ? read(src, p).w <= 0.0f : c.w == 0;
    if (!is_opaque && is_hidden && channel < 3)
        return counts_high(p) ? ~0u : 0u;
    uint2 two = channel < 2 ? c.xy : c.zw;
    return channel % 2 == 0 ? two.x : two.y;
}

// Keeps the candidates that agree with the median so far.
// Of those, it is the one with `above` others above it.
INLINE uint select_key(__local uint* planes, int bits,
                       uint* candidates, int words, int above)
{
    uint ones[WORDS], key = 0, flip = 0;
    EACH(i, WORDS) ones[i] = candidates[i];
#pragma unroll 1
    for (int bit = bits - 1; bit >= 0; --bit) {
        uint odd = 0;
        int carries = 0;
        EACH(pair, WORDS / 2) {
            if (2 * pair >= words)
                break;
            EACH(k, 2) {
                int i = 2 * pair + k;
                candidates[i] = ones[i] ^ (candidates[i] & flip);
                ones[i] = candidates[i] & planes[bit * PLANE + 4 * i];
            }
            // A popcount is slow. Adding the words bit by bit
            // leaves one to count for every two.
            uint a = ones[2 * pair], b = ones[2 * pair + 1];
            carries += popcount((a & b) | (odd & (a | b)));
            odd ^= a ^ b;
        }
        int count = 2 * carries + popcount(odd);
        bool is_set = count > above;
        key = 2 * key + is_set;
        flip = is_set ? 0 : ~0u;
        above -= is_set ? 0 : count;
    }
    return key;
}

// A group walks down its block, with a work-item for each
// channel of each column. A word holds `packed` columns.
INLINE void count_bits(Image src, Output out, int2 p,
                       int radius, int packed, bool is_opaque,
                       __local uint* planes, __local uint* row)
{
    int item = get_local_id(0);
    int x = item / 4, channel = item % 4;
    int side = 2 * radius + 1, bits = depth(src);
    int words = packed == 1 ? side : radius + 1;
    for (int i = item; i < bits * PLANE; i += 4 * COLUMNS)
        planes[i] = 0;

    // The bits of the square. Where words hold two columns,
    // it has only half of its first word or of its last.
    uint whole = (1u << packed * side) - 1;
    uint first = whole, last = whole;
    if (packed == 2 && x % 2 == 1)
        first &= 0x55555555;
    else if (packed == 2)
        last &= 0xAAAAAAAA;

    barrier(CLK_LOCAL_MEM_FENCE);
    for (int y = -2 * radius; y < ROWS; ++y) {
        // Shifts the next row of pixels into the words.
        for (int w = x; w * packed < COLUMNS + 2 * radius;
             w += COLUMNS) {
            int2 at = p + (int2)(w * packed - radius, y + radius);
            uint keys[2];
            EACH(k, packed)
                keys[k] = key_at(src, at + (int2)(k, 0), channel,
                                 is_opaque);
            EACH(bit, bits) {
                int i = bit * PLANE + 4 * w + channel;
                uint word = planes[i];
                EACH(k, packed)
                    word = 2 * word + (keys[k] >> bit & 1);
                planes[i] = word;
            }
        }
        barrier(CLK_LOCAL_MEM_FENCE);

        if (y >= 0) {
            uint square[WORDS];
            EACH(i, WORDS)
                square[i] = i == 0          ? first
                            : i < words - 1 ? whole
                            : i < words     ? last : 0;
            row[item] = select_key(
                planes + x / packed * 4 + channel, bits,
                square, words, side * side / 2);
        }
        barrier(CLK_LOCAL_MEM_FENCE);
        if (y >= 0 && item < COLUMNS)
            put(out, p + (int2)(item, y), raw_of_keys(vload4(item, row)),
                is_opaque ? Opaque : Alpha);
    }
}

// At 8 bits a smaller square's words all fit in registers.
// A word holds two or three of its rows, in any order, so
// a new row is simply shifted into the oldest word.
enum { BATCH = 15, BATCHES = 9, HELD = 8 };

// Makes bits[b] of bit b of each key in a row, with the
// first pixel's at the top.
INLINE void slice(__local uint* bits, Image src, int2 p, int length,
                  int channel, bool is_opaque)
{
    uint v[8];
    EACH(i, 8) v[i] = 0;
    EACH(i, 32) {
        if (i >= length)
            continue;
        uchar key = key_at(src, p + (int2)(i, 0), channel, is_opaque);
        v[7 - i % 8] |= (uint)key << (24 - i / 8 * 8);
    }
    // Transposes the four squares of 8x8 bits.
    const uint masks[3] = {0x55555555, 0x33333333, 0x0F0F0F0F};
    EACH(turn, 3) EACH(i, 8) {
        int gap = 1 << turn;
        if (i & gap)
            continue;
        uint a = v[i], b = v[i | gap];
        v[i] = bitselect(b << gap, a, masks[turn]);
        v[i | gap] = bitselect(b, a >> gap, masks[turn]);
    }
    EACH(b, 8) bits[b] = v[b];
}

// As select_key. Word i has the square's rows i, i + words
// and so on, counted from the newest.
INLINE uint select_byte(uint planes[8][HELD], int side, int words)
{
    uint candidates[HELD], above = side * side / 2, key = 0;
    EACH(i, HELD)
        candidates[i] = (1u << (side - i + words - 1) / words * side) - 1;
    EACH(turn, 8) {
        uint* plane = planes[7 - turn];
        uint left = above;
        EACH(i, HELD) {
            if (i < words)
                left -= popcount(candidates[i] & plane[i]);
        }
        // All ones where too many have the bit for it to be 0.
        uint is_set = (int)left >> 31;
        key = 2 * key - is_set;
        above = min(above, left);
        EACH(i, HELD) candidates[i] &= ~(plane[i] ^ is_set);
    }
    return key;
}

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
    int item = get_local_id(0), x = item / 4, channel = item % 4;
    int words = side == 9 ? 3 : side / 2 + 1;
    uint planes[8][HELD];
    EACH(b, 8) EACH(i, HELD) planes[b][i] = 0;

    for (int y = 0; y < BATCH * BATCHES; y += BATCH) {
        if (x / 2 < BATCH)
            slice((__local uint*)sliced + 8 * item, src,
                  p + (int2)(x % 2 * 16, y + x / 2) - side / 2,
                  15 + side, channel, is_opaque);
        barrier(CLK_LOCAL_MEM_FENCE);

#pragma unroll 3
        for (int row = 0; row < BATCH; ++row) {
            uint bits[8];
            EACH(k, 2) vstore4(sliced[row][x / 16][channel][k], k, bits);
            EACH(b, 8) {
                uint newest = planes[b][words - 1] << side |
                              bits[b] << x % 16 >> (32 - side);
                EACH(i, HELD - 1)
                    planes[b][HELD - 1 - i] = planes[b][HELD - 2 - i];
                planes[b][0] = newest;
            }
            keys[row * 4 * COLUMNS + item] = select_byte(planes, side, words);
        }
        barrier(CLK_LOCAL_MEM_FENCE);

        for (int i = item; i < BATCH * COLUMNS; i += 4 * COLUMNS) {
            int2 own = (int2)(i % COLUMNS, y + i / COLUMNS + 1 - side);
            if (own.y >= 0)
                put(out, p + own, raw_of_keys(convert_uint4(vload4(i, keys))),
                    is_opaque ? Opaque : Alpha);
        }
    }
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
