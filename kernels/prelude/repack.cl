// Converts between a plan's images and the layout that a native kernel wants.

#define LW_TRANSFER_CURVE
#include "pixel.cl"

#define LW_CHAR 1
#define LW_UCHAR 2
#define LW_USHORT 4
#define LW_INT 5
#define LW_HALF 9
#define LW_FLOAT 10

// What one sample of the layout holds; 0 to 3 are red, green, blue and alpha, and 5 is padding.
#define LW_LUMA 4
// The meanings of a field of two numbers, which is shown as red and green.
#define LW_FIELD 0x100

// The samples lie in planes; they have the limited range of video; a PixelLayout::Chroma.
#define LW_IS_PLANAR(form) ((form).w & 1)
#define LW_IS_LIMITED(form) ((form).w & 2)
#define LW_CHROMA(form) ((form).w >> 2)

// The bits of a double, worked by hand since not every device has the type. Tiny values become 0.
ulong lw_widen(float value)
{
    uint bits = as_uint(value);
    uint exponent = (bits >> 23) & 255u;
    ulong magnitude = ((ulong)(exponent == 255u ? 2047u : exponent + 896u) << 52) | ((ulong)(bits & 0x7FFFFFu) << 29);
    return ((ulong)(bits >> 31) << 63) | (exponent == 0u ? 0ul : magnitude);
}

float lw_narrow(ulong bits)
{
    int exponent = (int)((bits >> 52) & 2047ul) - 896;
    uint magnitude = exponent >= 255 ? 0x7F800000u : ((uint)exponent << 23) + (((uint)((bits >> 28) & 0xFFFFFFul) + 1u) >> 1);
    return as_float(((uint)(bits >> 63) << 31) | (exponent <= 0 ? 0u : magnitude));
}

float lw_pick(float4 c, int meaning, int storage)
{
    float luma = storage >= LW_GREY ? c.x : 0.2126f * c.x + 0.7152f * c.y + 0.0722f * c.z;
    return meaning == 0 ? c.x : meaning == 1 ? c.y : meaning == 2 ? c.z : meaning == LW_LUMA ? luma : c.w;
}

// `form` is the sample type, the number of samples, a byte for the meaning of each, and the flags
// above. `shape` is the width, the height and the samples from one row to the next.
long lw_sample_index(int4 form, int4 shape, int x, int y, int k)
{
    return LW_IS_PLANAR(form) ? ((long)k * shape.y + y) * shape.z + x : (long)y * shape.z + x * form.y + k;
}

// Of a pixel's Cb, or else of its Cr.
long lw_chroma_index(int4 form, int4 shape, int x, int y, int isCr)
{
    int second = isCr != (LW_CHROMA(form) > 2);
    long start = (long)shape.y * shape.z;
    if (LW_CHROMA(form) & 1)
        return start + (long)(y / 2) * shape.z + (x & ~1) + second;
    return start + (long)(second * ((shape.y + 1) / 2) + y / 2) * (shape.z / 2) + x / 2;
}

float lw_video_luma(float4 c)
{
    return 0.299f * c.x + 0.587f * c.y + 0.114f * c.z;
}

uchar lw_video_code(float value)
{
    return (uchar)rint(fmin(fmax(value, 0.0f), 255.0f));
}

// The target may be larger than the source, which starts at `origin`, and has `margin` more rows
// above and below. There the source's edge is repeated. With `counts` its colours are passed as the numbers
// that they are.
__kernel void lw_pack(__global const void* source, int2 sourceSize, int storage, int decodes,
                      __global uchar* memory, ulong offset, int4 shape, int margin, int2 origin, int4 form,
                      float white, int counts)
{
    int x = (int)get_global_id(0);
    int y = (int)get_global_id(1) - margin;
    if (x >= shape.x || y >= shape.y + margin)
        return;
    int row = clamp(y - origin.y, 0, sourceSize.y - 1);
    int place = row * sourceSize.x + clamp(x - origin.x, 0, sourceSize.x - 1);
    float4 c = lw_load(source, storage, place);
    LW_CURVE(decodes, lw_decode, c);
    __global uchar* target = memory + offset;
    if (LW_CHROMA(form)) {
        float luma = lw_video_luma(c);
        if (y < shape.y)
            target[(long)y * shape.z + x] = lw_video_code(LW_IS_LIMITED(form) ? 16.0f + 219.0f * luma : 255.0f * luma);
        if (y < 0 || y >= shape.y || ((x | y) & 1))
            return;
        for (int k = 1; k < 4; ++k) {
            row = clamp(y + k / 2 - origin.y, 0, sourceSize.y - 1);
            float4 next = lw_load(source, storage, row * sourceSize.x + clamp(x + k % 2 - origin.x, 0, sourceSize.x - 1));
            LW_CURVE(decodes, lw_decode, next);
            c += next;
        }
        float span = (LW_IS_LIMITED(form) ? 224.0f : 255.0f) / 4.0f;
        target[lw_chroma_index(form, shape, x, y, 0)] = lw_video_code(128.0f + span * (c.z - lw_video_luma(c)) / 1.772f);
        target[lw_chroma_index(form, shape, x, y, 1)] = lw_video_code(128.0f + span * (c.x - lw_video_luma(c)) / 1.402f);
        return;
    }
    for (int k = 0; k < form.y; ++k) {
        if (LW_IS_PLANAR(form) && ((y < 0 && k > 0) || (y >= shape.y && k < form.y - 1)))
            continue;
        long index = lw_sample_index(form, shape, x, y, k);
        int meaning = (form.z >> (8 * k)) & 255;
        int isCount = counts && meaning != 3 && meaning != 5;
        float value = lw_pick(c, meaning, storage) * (isCount ? 1.0f : white);
        float code = rint(fmin(fmax(value, 0.0f), white));
        if (white == 255.0f && (storage & 7) == LW_UINT8 && !decodes)
            value = code;
#if LW_MEETS_COUNTS
        if (isCount && form.x == LW_INT) {
            int4 n = (storage & 7) >= LW_INT32 ? lw_load_counts(source, storage, place) : convert_int4_sat_rte(c);
            ((__global int*)target)[index] = meaning == 1 ? n.y : meaning == 2 ? n.z
                                             : meaning == 0 || storage >= LW_GREY ? n.x : convert_int_sat_rte(value);
            continue;
        }
#endif
        if (isCount && form.x == LW_USHORT && white < 32768.0f)
            ((__global short*)target)[index] = convert_short_sat_rte(value);
        else if (isCount && form.x == LW_CHAR)
            ((__global char*)target)[index] = convert_char_sat_rte(value);
        else if (form.x <= LW_UCHAR)
            target[index] = (uchar)code;
        else if (form.x == LW_USHORT)
            ((__global ushort*)target)[index] = (ushort)code;
        else if (form.x == LW_INT)
            ((__global int*)target)[index] = (int)code;
        else if (form.x == LW_HALF)
            vstore_half(value, 0, (__global half*)target + index);
        else if (form.x == LW_FLOAT)
            ((__global float*)target)[index] = value;
        else
            ((__global ulong*)target)[index] = lw_widen(value);
    }
}

// Channels that the layout lacks come from `base`, which may be the target itself. The target starts at
// `start` in the memory, and at `inBase.xy` in the base, whose rows have `inBase.z` pixels.
__kernel void lw_unpack(__global const uchar* memory, ulong offset, int4 shape, int2 start, int4 form,
                        float white, int counts, int encodes, __global const void* base, int4 inBase,
                        int baseStorage, __global void* target, int2 size, int storage
#ifdef LW_NOTES
                        , __global int* verdicts, int node
#endif
)
{
    int x = (int)get_global_id(0);
    int y = (int)get_global_id(1);
    if (x >= size.x || y >= size.y)
        return;
    // A base of another size has no rows, and lends nothing.
    int place = inBase.z ? (inBase.y + y) * inBase.z + inBase.x + x : 0;
    float4 c = inBase.z ? lw_load(base, baseStorage, place) : (float4)(0.0f, 0.0f, 0.0f, 1.0f);
#ifdef LW_NOTES
    lw_Notes notes = lw_no_notes();
#endif
#if LW_MEETS_COUNTS && defined(LW_NOTES)
    if (inBase.z && (baseStorage & 7) == (storage & 7) && lw_is_counted(storage)) {
        notes.counts = lw_load_counts(base, baseStorage, place);
        notes.floats = c;
    }
#endif
    __global const uchar* source = memory + offset;
    if (LW_CHROMA(form)) {
        float span = LW_IS_LIMITED(form) ? 224.0f : 255.0f;
        float code = source[lw_sample_index(form, shape, start.x + x, start.y + y, 0)];
        float luma = LW_IS_LIMITED(form) ? (code - 16.0f) / 219.0f : code / 255.0f;
        float blue = 1.772f * (source[lw_chroma_index(form, shape, start.x + x, start.y + y, 0)] - 128.0f) / span;
        float red = 1.402f * (source[lw_chroma_index(form, shape, start.x + x, start.y + y, 1)] - 128.0f) / span;
        c.x = clamp(luma + red, 0.0f, 1.0f);
        c.y = clamp(luma - (0.299f * red + 0.114f * blue) / 0.587f, 0.0f, 1.0f);
        c.z = clamp(luma + blue, 0.0f, 1.0f);
        LW_CURVE(encodes, lw_encode, c);
    }
    if (form.y == 2 && form.z == LW_FIELD)
        c.z = 0.0f;
    for (int k = 0; k < (LW_CHROMA(form) ? 0 : form.y); ++k) {
        long index = lw_sample_index(form, shape, start.x + x, start.y + y, k);
        int meaning = (form.z >> (8 * k)) & 255;
        float value;
        if (form.x == LW_CHAR && counts && meaning != 3)
            value = ((__global const char*)source)[index];
        else if (form.x <= LW_UCHAR)
            value = source[index];
        else if (form.x == LW_USHORT && white < 32768.0f) // A `short`, which may well be negative.
            value = ((__global const short*)source)[index];
        else if (form.x == LW_USHORT)
            value = ((__global const ushort*)source)[index];
        else if (form.x == LW_INT)
            value = ((__global const int*)source)[index];
        else if (form.x == LW_HALF)
            value = vload_half(0, (__global const half*)source + index);
        else if (form.x == LW_FLOAT)
            value = ((__global const float*)source)[index];
        else
            value = lw_narrow(((__global const ulong*)source)[index]);
        value /= counts && meaning != 3 ? 1.0f : white;
#if LW_MEETS_COUNTS && defined(LW_NOTES)
        if (counts && form.x == LW_INT && meaning != 3) {
            int n = ((__global const int*)source)[index];
            int4 lanes = meaning == LW_LUMA ? (int4)(-1, -1, -1, 0) : (int4)(0, 1, 2, -1) == (int4)(meaning);
            value = lw_from_count(n, storage);
            notes.counts = select(notes.counts, (int4)(n), lanes);
            notes.floats = select(notes.floats, (float4)(value), lanes);
        }
#endif
        if (encodes && meaning != 3)
            value = lw_encode(value);
        c.x = meaning == 0 || meaning == LW_LUMA ? value : c.x;
        c.y = meaning == 1 || meaning == LW_LUMA ? value : c.y;
        c.z = meaning == 2 || meaning == LW_LUMA ? value : c.z;
        c.w = meaning == 3 ? value : c.w;
    }
#ifdef LW_NOTES
    lw_store_noting(&notes, target, storage, y * size.x + x, c, 1);
    lw_report_losses(&notes, verdicts + 4 * node);
#else
    lw_store(target, storage, y * size.x + x, c);
#endif
}
