// Pixels as the input stores them. An integer one is two words of two 16-bit lanes.

#if LW_INPUT_DEPTH == LW_FLOAT32
typedef float4 Raw;

Raw min_raw(Raw a, Raw b)
{
    return fmin(a, b);
}

Raw max_raw(Raw a, Raw b)
{
    return fmax(a, b);
}

Raw read_raw(Image image, int2 p)
{
    return LW_IS_BLANK(image, p) ? (float4)(0.0f) : lw_load(image.pixels, image.depth, lw_index(image, p));
}

float4 lw_from_raw(Raw raw)
{
    return raw;
}
#else
typedef uint2 Raw;

#define LW_PAIRS(pick, a, b) as_uint(pick(as_ushort2(a), as_ushort2(b)))

Raw min_raw(Raw a, Raw b)
{
    return (uint2)(LW_PAIRS(min, a.x, b.x), LW_PAIRS(min, a.y, b.y));
}

Raw max_raw(Raw a, Raw b)
{
    return (uint2)(LW_PAIRS(max, a.x, b.x), LW_PAIRS(max, a.y, b.y));
}

#if LW_INPUT_DEPTH == LW_UINT8
typedef uint lw_Stored;

Raw lw_spread(uint bytes)
{
    return (uint2)(bytes & 0x00FF00FFu, (bytes >> 8) & 0x00FF00FFu);
}

uint lw_pack(Raw raw)
{
    return raw.x + (raw.y << 8);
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

#define lw_spread(words) (words)
#define lw_pack(raw) (raw)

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
    if (image.depth != LW_INPUT_DEPTH)
        return lw_to_raw(lw_load(image.pixels, image.depth, lw_index(image, p)));
    return lw_spread(((__global const lw_Stored*)image.pixels)[lw_index(image, p)]);
}
#endif

void write_raw(Output output, int2 p, Raw raw)
{
    int index;
    if (!lw_locate(output, p, &index))
        return;
#if LW_INPUT_DEPTH != LW_FLOAT32
    if (output.depth == LW_INPUT_DEPTH) {
        raw.y |= !output.opaque ? 0u : LW_INPUT_DEPTH == LW_UINT8 ? 0x00FF0000u : 0xFFFF0000u;
        ((__global lw_Stored*)output.pixels)[index] = lw_pack(raw);
        return;
    }
#endif
    float4 c = lw_from_raw(raw);
    c.w = output.opaque ? 1.0f : c.w;
    lw_store(output.pixels, output.depth, index, c);
}
