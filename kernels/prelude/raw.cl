// Pixels as the input stores them. An integer one is two words of two 16-bit lanes.

#define LW_INPUT_TYPE (LW_INPUT_STORAGE & 7)

#if LW_INPUT_TYPE >= LW_FLOAT32
// Integers that sort as the values do. Unlike fmin and fmax, sorting them never loses a NaN or a sign.
typedef int4 Raw;

#define lw_min_raw min
#define lw_max_raw max
#define lw_upper_raw(a, b, lower) max(a, b)

#if LW_INPUT_TYPE >= LW_INT32
#define LW_SORTING_BIT (LW_INPUT_TYPE == LW_UINT32 ? (int)0x80000000u : 0)

Raw lw_to_raw(float4 c)
{
    return lw_to_counts(c, LW_INPUT_TYPE) ^ LW_SORTING_BIT;
}

float4 lw_from_raw(Raw raw)
{
    return lw_from_counts(raw ^ LW_SORTING_BIT, LW_INPUT_TYPE);
}
#else
#define LW_SORTING_BIT 0

int4 lw_flip_negatives(int4 bits)
{
    return bits ^ ((bits >> 31) & 0x7FFFFFFF);
}

Raw lw_to_raw(float4 c)
{
    return lw_flip_negatives(as_int4(c));
}

float4 lw_from_raw(Raw raw)
{
    return as_float4(lw_flip_negatives(raw));
}
#endif

Raw read_raw(Image image, int2 p)
{
    if (LW_IS_BLANK(image, p))
        return (int4)(LW_SORTING_BIT);
#if LW_INPUT_TYPE >= LW_INT32
    if ((image.storage & 7) == LW_INPUT_TYPE)
        return lw_load_counts(image.pixels, image.storage, lw_index(image, p)) ^ LW_SORTING_BIT;
#endif
    return lw_to_raw(lw_load(image.pixels, image.storage, lw_index(image, p)));
}

Raw fill_hidden_raw(Raw raw, float grey)
{
    int fill = lw_to_raw((float4)(grey)).x;
    int hidden = raw.w <= LW_SORTING_BIT;
    return (int4)(hidden ? fill : raw.x, hidden ? fill : raw.y, hidden ? fill : raw.z, max(raw.w, LW_SORTING_BIT));
}

uint4 lw_keys_of(Raw raw)
{
    return as_uint4(raw) ^ 0x80000000u;
}

Raw lw_raw_of(uint4 keys)
{
    return as_int4(keys ^ 0x80000000u);
}
#else
typedef uint2 Raw;

// Each backend supplies these and lw_high_bytes, in the fastest form that it has.
#define lw_min_raw lw_min_pairs
#define lw_max_raw lw_max_pairs
#define lw_upper_raw lw_upper_pairs

#if LW_INPUT_TYPE == LW_UINT8
typedef uint lw_Stored;
typedef uchar lw_Sample;

// A channel is the high byte of its lane. The low byte can only break ties, so it need not be cleared.
Raw lw_spread(uint bytes)
{
    return (uint2)(bytes << 8, bytes);
}

uint lw_pack(Raw raw)
{
    return lw_high_bytes(raw);
}

Raw lw_raw_of(uint4 keys)
{
    return lw_spread(keys.x | (keys.y << 8) | (keys.z << 16) | (keys.w << 24));
}

uint4 lw_keys_of(Raw raw)
{
    return (uint4)((raw.x >> 8) & 255u, (raw.y >> 8) & 255u, raw.x >> 24, raw.y >> 24);
}

Raw lw_to_raw(float4 c)
{
    return lw_spread(lw_to_bytes(c));
}

float4 lw_from_raw(Raw raw)
{
    return lw_from_bytes(lw_pack(raw));
}
#else
typedef uint2 lw_Stored;
typedef ushort lw_Sample;

#define lw_spread(words) (words)
#define lw_pack(raw) (raw)

Raw lw_raw_of(uint4 keys)
{
    return (uint2)(keys.x | (keys.y << 16), keys.z | (keys.w << 16));
}

uint4 lw_keys_of(Raw raw)
{
    return (uint4)(raw.x & 65535u, raw.x >> 16, raw.y & 65535u, raw.y >> 16);
}

Raw lw_to_raw(float4 c)
{
    return (uint2)((lw_to_code(c.x, 65535.0f) & 65535u) + (lw_to_code(c.y, 65535.0f) << 16),
                   (lw_to_code(c.z, 65535.0f) & 65535u) + (lw_to_code(c.w, 65535.0f) << 16));
}

float4 lw_from_raw(Raw raw)
{
    const float unit = 1.0f / 65535.0f;
    return (float4)(lw_from_code(raw.x & 65535u, unit), lw_from_code(raw.x >> 16, unit),
                    lw_from_code(raw.y & 65535u, unit), lw_from_code(raw.y >> 16, unit));
}
#endif

Raw read_raw(Image image, int2 p)
{
    if (LW_IS_BLANK(image, p))
        return (uint2)(0u);
#if LW_MEETS_GREY
    if (image.storage == LW_GREY + LW_INPUT_TYPE) {
        uint code = ((__global const lw_Sample*)image.pixels)[lw_index(image, p)];
        return lw_raw_of((uint4)(code, code, code, (lw_Sample)(-1)));
    }
#endif
    if (image.storage != LW_INPUT_TYPE)
        return lw_to_raw(lw_load(image.pixels, image.storage, lw_index(image, p)));
    return lw_spread(((__global const lw_Stored*)image.pixels)[lw_index(image, p)]);
}

Raw fill_hidden_raw(Raw raw, float grey)
{
    const uint faintest = LW_INPUT_TYPE == LW_UINT8 ? 1u << 24 : 1u << 16;
    // Word by word, since a branch here would keep a GPU from loading many pixels at once.
    Raw fill = lw_to_raw((float4)(grey, grey, grey, 0.0f));
    uint hidden = raw.y < faintest;
    return (uint2)(hidden ? fill.x : raw.x, hidden ? fill.y : raw.y);
}
#endif

Raw min_raw(Raw a, Raw b)
{
    return lw_min_raw(a, b);
}

Raw max_raw(Raw a, Raw b)
{
    return lw_max_raw(a, b);
}

void sort_raw(Raw* a, Raw* b)
{
    Raw lower = min_raw(*a, *b);
    *b = lw_upper_raw(*a, *b, lower);
    *a = lower;
}

// What is left without the least and the greatest. Hopper finds either of those in one instruction.
Raw middle_raw(Raw a, Raw b, Raw c)
{
    return a ^ b ^ c ^ min_raw(min_raw(a, b), c) ^ max_raw(max_raw(a, b), c);
}

void write_raw(Output output, int2 p, Raw raw)
{
    int index;
    if (!lw_locate(output, p, &index))
        return;
#if LW_INPUT_TYPE >= LW_INT32
    if ((output.storage & 7) == LW_INPUT_TYPE) {
        int4 counts = raw ^ LW_SORTING_BIT;
        counts.w = output.opaque ? lw_largest_count(LW_INPUT_TYPE) : counts.w;
        int isPlain = (counts.x == counts.y) & (counts.x == counts.z) & (counts.w == lw_largest_count(LW_INPUT_TYPE));
        output.notes->lostColour |= output.storage >= LW_GREY && !isPlain ? output.bit : 0;
        lw_store_counts(output.pixels, output.storage, index, counts);
        return;
    }
#elif LW_INPUT_TYPE < LW_FLOAT32
    if (output.storage == LW_INPUT_TYPE) {
        // Given a choice in place of this product, NVRTC compiles much of the filter twice.
        raw.y |= output.opaque * (LW_INPUT_TYPE == LW_UINT8 ? 0xFF000000u : 0xFFFF0000u);
        ((__global lw_Stored*)output.pixels)[index] = lw_pack(raw);
        return;
    }
#ifdef LW_READS_ONLY_GREY
    // Nothing that can be done to raw pixels tells their channels apart, so one of them is enough.
    if (output.storage == LW_GREY + LW_INPUT_TYPE) {
        ((__global lw_Sample*)output.pixels)[index] = (lw_Sample)lw_keys_of(raw).x;
        return;
    }
#endif
#endif
    float4 c = lw_from_raw(raw);
    c.w = output.opaque ? 1.0f : c.w;
    lw_put(output, index, c);
}

#ifdef LW_KEYS
uint4 keys_of_raw(Raw raw)
{
    return lw_keys_of(raw);
}

Raw raw_of_keys(uint4 keys)
{
    return lw_raw_of(keys);
}
#endif

#ifdef LW_RAW_FOUR
uint lw_grey_key(Image image, int x, int y)
{
#if LW_INPUT_TYPE < LW_FLOAT32
    if (image.storage == LW_GREY + LW_INPUT_TYPE)
        return LW_IS_BLANK(image, ((int2)(x, y))) ? 0u : ((__global const lw_Sample*)image.pixels)[lw_index(image, (int2)(x, y))];
#endif
    return lw_keys_of(read_raw(image, (int2)(x, y))).x;
}

// Four adjacent pixels of a grey row, as the channels of one.
Raw read_raw4(Image image, int2 p)
{
    return lw_raw_of((uint4)(lw_grey_key(image, p.x, p.y), lw_grey_key(image, p.x + 1, p.y),
                               lw_grey_key(image, p.x + 2, p.y), lw_grey_key(image, p.x + 3, p.y)));
}

void write_raw4(Output output, int2 p, Raw raw)
{
#if LW_INPUT_TYPE == LW_UINT8
    int index;
    if (output.storage == LW_GREY + LW_UINT8 && output.edge != LW_WRAP &&
        (((p.x - output.window.x) | output.window.z) & 3) == 0) {
        if (lw_locate(output, p, &index))
            *(__global uint*)((__global uchar*)output.pixels + index) = lw_pack(raw);
        return;
    }
#endif
    uint4 keys = lw_keys_of(raw);
    uint opaque = lw_keys_of(lw_to_raw((float4)(1.0f))).w;
#pragma unroll 1
    for (int i = 0; i < 4; ++i) {
        write_raw(output, p + (int2)(i, 0), lw_raw_of((uint4)(keys.xxx, opaque)));
        keys = keys.yzwx;
    }
}
#endif
