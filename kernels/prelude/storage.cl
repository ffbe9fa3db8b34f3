// Loads and stores of pixels. A storage is one of these types, with LW_GREY added for one channel in place of
// four. LW_STORAGES has a bit for each that the program meets, and the others are left out.

#define LW_UINT8 0
#define LW_UINT16 1
#define LW_FLOAT32 2
#define LW_INT8 3
#define LW_INT16 4
#define LW_INT32 5
#define LW_UINT32 6
#define LW_GREY 8

#define LW_MEETS(storage) ((LW_STORAGES >> (storage)) & 1)
#define LW_MEETS_GREY (LW_STORAGES >> LW_GREY)
#define LW_MEETS_COUNTS (LW_STORAGES & 0x7878)

// Setting the exponent of 2^23 turns a code into a float without a conversion instruction, of which
// a GPU has too few to keep up with its memory.
float lw_from_code(uint code, float unit)
{
    return lw_unbiased(as_float(code | 0x4B000000u), unit);
}

// The code is in the low 16 bits, and the top byte is arbitrary.
uint lw_to_code(float value, float highest)
{
    return lw_rounded_product(fmin(fmax(value, 0.0f), 1.0f), highest);
}

float lw_from_byte(uint bytes, uint k)
{
    return lw_unbiased(lw_biased_byte(bytes, k), 1.0f / 255.0f);
}

float4 lw_from_bytes(uint bytes)
{
    return (float4)(lw_from_byte(bytes, 0u), lw_from_byte(bytes, 1u), lw_from_byte(bytes, 2u), lw_from_byte(bytes, 3u));
}

uint lw_to_bytes(float4 c)
{
    return (lw_to_code(c.x, 255.0f) & 255u) + (lw_to_code(c.y, 255.0f) << 8) +
           (lw_to_code(c.z, 255.0f) << 16) + (lw_to_code(c.w, 255.0f) << 24);
}

#if LW_MEETS_COUNTS
// Counts are whole numbers that stand for themselves, except that alpha is opaque at the largest.
int lw_is_counted(int storage)
{
    return (storage & 7) > LW_FLOAT32;
}

int lw_largest_count(int storage)
{
    int type = storage & 7;
    return type == LW_INT8 ? 127 : type == LW_INT16 ? 32767 : type == LW_INT32 ? 0x7FFFFFFF : -1;
}

float lw_from_count(int count, int storage)
{
    return (storage & 7) == LW_UINT32 ? (float)(uint)count : (float)count;
}

int lw_to_count(float value, int storage)
{
    if ((storage & 7) == LW_UINT32)
        return (int)convert_uint_sat_rte(value);
    return clamp(convert_int_sat_rte(value), -lw_largest_count(storage) - 1, lw_largest_count(storage));
}

float4 lw_from_counts(int4 n, int storage)
{
    return (float4)(lw_from_count(n.x, storage), lw_from_count(n.y, storage), lw_from_count(n.z, storage),
                    lw_from_count(n.w, storage) / lw_from_count(lw_largest_count(storage), storage));
}

int4 lw_to_counts(float4 c, int storage)
{
    float alpha = fmax(c.w, 0.0f) * lw_from_count(lw_largest_count(storage), storage);
    return (int4)(lw_to_count(c.x, storage), lw_to_count(c.y, storage), lw_to_count(c.z, storage),
                  lw_to_count(alpha, storage));
}

int4 lw_load_counts(__global const void* pixels, int storage, int index)
{
    int type = storage & 7;
    if (storage >= LW_GREY) {
        int n = type == LW_INT8    ? (int)((__global const char*)pixels)[index]
                : type == LW_INT16 ? (int)((__global const short*)pixels)[index]
                                   : ((__global const int*)pixels)[index];
        return (int4)(n, n, n, lw_largest_count(storage));
    }
    if (type == LW_INT8)
        return convert_int4(((__global const char4*)pixels)[index]);
    if (type == LW_INT16)
        return convert_int4(((__global const short4*)pixels)[index]);
    return ((__global const int4*)pixels)[index];
}

void lw_store_counts(__global void* pixels, int storage, int index, int4 n)
{
    if (storage == LW_GREY + LW_INT8)
        ((__global char*)pixels)[index] = (char)n.x;
    else if (storage == LW_GREY + LW_INT16)
        ((__global short*)pixels)[index] = (short)n.x;
    else if (storage >= LW_GREY)
        ((__global int*)pixels)[index] = n.x;
    else if (storage == LW_INT8)
        ((__global char4*)pixels)[index] = convert_char4(n);
    else if (storage == LW_INT16)
        ((__global short4*)pixels)[index] = convert_short4(n);
    else
        ((__global int4*)pixels)[index] = n;
}
#endif

#if LW_MEETS_GREY
float4 lw_from_grey(float value)
{
    return (float4)(value, value, value, 1.0f);
}
#endif

float4 lw_load(__global const void* pixels, int storage, int index)
{
#if LW_MEETS_COUNTS
    if (lw_is_counted(storage))
        return lw_from_counts(lw_load_counts(pixels, storage, index), storage);
#endif
#if LW_MEETS_GREY
    if (storage == LW_GREY + LW_UINT8)
        return lw_from_grey(lw_from_code(((__global const uchar*)pixels)[index], 1.0f / 255.0f));
    if (storage == LW_GREY + LW_UINT16)
        return lw_from_grey(lw_from_code(((__global const ushort*)pixels)[index], 1.0f / 65535.0f));
    if (storage == LW_GREY + LW_FLOAT32)
        return lw_from_grey(((__global const float*)pixels)[index]);
#endif
#if LW_MEETS(LW_FLOAT32)
    if (storage == LW_FLOAT32)
        return ((__global const float4*)pixels)[index];
#endif
#if LW_MEETS(LW_UINT16)
    if (storage == LW_UINT16) {
        const float unit = 1.0f / 65535.0f;
        uint2 words = ((__global const uint2*)pixels)[index];
        return (float4)(lw_from_code(words.x & 65535u, unit), lw_from_code(words.x >> 16, unit),
                        lw_from_code(words.y & 65535u, unit), lw_from_code(words.y >> 16, unit));
    }
#endif
    return lw_from_bytes(((__global const uint*)pixels)[index]);
}

void lw_store(__global void* pixels, int storage, int index, float4 c)
{
#if LW_MEETS_COUNTS
    if (lw_is_counted(storage))
        lw_store_counts(pixels, storage, index, lw_to_counts(c, storage));
#endif
#if LW_MEETS_GREY
    if (storage == LW_GREY + LW_UINT8)
        ((__global uchar*)pixels)[index] = (uchar)lw_to_code(c.x, 255.0f);
    if (storage == LW_GREY + LW_UINT16)
        ((__global ushort*)pixels)[index] = (ushort)lw_to_code(c.x, 65535.0f);
    if (storage == LW_GREY + LW_FLOAT32)
        ((__global float*)pixels)[index] = c.x;
#endif
#if LW_MEETS(LW_FLOAT32)
    if (storage == LW_FLOAT32)
        ((__global float4*)pixels)[index] = c;
#endif
#if LW_MEETS(LW_UINT16)
    if (storage == LW_UINT16)
        ((__global uint2*)pixels)[index] =
            (uint2)((lw_to_code(c.x, 65535.0f) & 65535u) + (lw_to_code(c.y, 65535.0f) << 16),
                    (lw_to_code(c.z, 65535.0f) & 65535u) + (lw_to_code(c.w, 65535.0f) << 16));
#endif
    if (storage == LW_UINT8)
        ((__global uint*)pixels)[index] = lw_to_bytes(c);
}

// For showing: 1 is white, also where that is the largest count.
float4 lw_load_shown(__global const void* pixels, int storage, int index, float white)
{
    float4 c = lw_load(pixels, storage, index);
#if LW_MEETS_COUNTS
    c = (float4)(c.xyz / white, c.w);
#endif
    return c;
}
