// A part of Median, which includes it.
//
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

// A group walks down its block a batch of rows at a time.
INLINE void count_bytes(Image src, Output out, int2 p, int side,
                        bool is_opaque, __local uint4 sliced[BATCH][2][4][2],
                        __local uchar* keys)
{
    int item = get_local_id(0), x = item / 4, channel = item % 4;
    int words = side == 9 ? 3 : side / 2 + 1;
    uint planes[8][HELD];
    EACH(b, 8) EACH(i, HELD) planes[b][i] = 0;

    int rows = min(BATCH * BATCHES, size(src).y - p.y + side - 1);
    for (int y = 0; y < rows; y += BATCH) {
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
