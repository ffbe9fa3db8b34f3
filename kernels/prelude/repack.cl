// Converts between the engine's RGBA and the layout that a native kernel wants.

#include "pixel.cl"

#define LW_UCHAR 2
#define LW_USHORT 4
#define LW_INT 5
#define LW_HALF 9
#define LW_FLOAT 10

// What one sample of the layout holds; 0 to 3 are red, green, blue and alpha.
#define LW_LUMA 4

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

float lw_pick(float4 c, int meaning)
{
    float luma = 0.2126f * c.x + 0.7152f * c.y + 0.0722f * c.z;
    return meaning == 0 ? c.x : meaning == 1 ? c.y : meaning == 2 ? c.z : meaning == LW_LUMA ? luma : c.w;
}

// `meanings` has a byte for each sample. The target may be larger than the source, whose edge is repeated.
__kernel void lw_pack(__global const void* source, int2 sourceSize, int depth, __global void* target,
                      int2 targetSize, int type, int samples, uint meanings, float white)
{
    int x = (int)get_global_id(0);
    int y = (int)get_global_id(1);
    if (x >= targetSize.x || y >= targetSize.y)
        return;
    float4 c = lw_load(source, depth, min(y, sourceSize.y - 1) * sourceSize.x + min(x, sourceSize.x - 1));
    for (int k = 0; k < samples; ++k) {
        size_t index = ((size_t)y * targetSize.x + x) * samples + k;
        float value = lw_pick(c, (meanings >> (8 * k)) & 255u) * white;
        float code = rint(fmin(fmax(value, 0.0f), white));
        if (type == LW_UCHAR)
            ((__global uchar*)target)[index] = (uchar)code;
        else if (type == LW_USHORT)
            ((__global ushort*)target)[index] = (ushort)code;
        else if (type == LW_INT)
            ((__global int*)target)[index] = (int)code;
        else if (type == LW_HALF)
            vstore_half(value, index, (__global half*)target);
        else if (type == LW_FLOAT)
            ((__global float*)target)[index] = white > 1.0f && depth == LW_UINT8 ? code : value;
        else
            ((__global ulong*)target)[index] = lw_widen(value);
    }
}

// Channels that the layout lacks come from `base`, which may be the target itself.
__kernel void lw_unpack(__global const void* source, int sourceWidth, int type, int samples, uint meanings,
                        float white, __global const void* base, int baseDepth, __global void* target,
                        int2 size, int depth)
{
    int x = (int)get_global_id(0);
    int y = (int)get_global_id(1);
    if (x >= size.x || y >= size.y)
        return;
    float4 c = lw_load(base, baseDepth, y * size.x + x);
    for (int k = 0; k < samples; ++k) {
        size_t index = ((size_t)y * sourceWidth + x) * samples + k;
        float value;
        if (type == LW_UCHAR)
            value = ((__global const uchar*)source)[index];
        else if (type == LW_USHORT)
            value = ((__global const ushort*)source)[index];
        else if (type == LW_INT)
            value = ((__global const int*)source)[index];
        else if (type == LW_HALF)
            value = vload_half(index, (__global const half*)source);
        else if (type == LW_FLOAT)
            value = ((__global const float*)source)[index];
        else
            value = lw_narrow(((__global const ulong*)source)[index]);
        value /= white;
        uint meaning = (meanings >> (8 * k)) & 255u;
        c.x = meaning == 0 || meaning == LW_LUMA ? value : c.x;
        c.y = meaning == 1 || meaning == LW_LUMA ? value : c.y;
        c.z = meaning == 2 || meaning == LW_LUMA ? value : c.z;
        c.w = meaning == 3 ? value : c.w;
    }
    lw_store(target, depth, y * size.x + x, c);
}
