// @name Noise
// @menu Create
// @help Clouds or static. It needs no image.
// @size 1024x1024
// @reach 0
// @tones result

typedef enum { Clouds, White } Kind;

// Integers hash alike on every device; floats would not.
uint stir(uint h)
{
    h = (h ^ (h >> 16)) * 0x85EBCA6Bu;
    h = (h ^ (h >> 13)) * 0xC2B2AE35u;
    return h ^ (h >> 16);
}

uint hash(uint2 cell, uint seed)
{
    return stir(cell.x + stir(cell.y + seed));
}

// The height at t of a random ramp through a corner.
float ramp(uint2 cell, uint dx, uint dy, float2 t, uint seed)
{
    uint h = hash(cell + (uint2)(dx, dy), seed);
    float2 slope = (float2)((float)(h & 65535u), (float)(h >> 16));
    slope = slope * (2.0f / 65535.0f) - 1.0f;
    return dot(slope, t - (float2)((float)dx, (float)dy));
}

// Perlin's noise fades between a cell's four ramps.
float perlin(float2 q, uint seed)
{
    uint2 cell = convert_uint2_sat(floor(q));
    float2 t = q - floor(q);
    float2 fade = t * t * t * (t * (6.0f * t - 15.0f) + 10.0f);
    float top = mix(ramp(cell, 0, 0, t, seed),
                    ramp(cell, 1, 0, t, seed), fade.x);
    float bottom = mix(ramp(cell, 0, 1, t, seed),
                       ramp(cell, 1, 1, t, seed), fade.x);
    return mix(top, bottom, fade.y);
}

float clouds(float2 q, int octaves, float roughness, uint seed)
{
    float sum = 0.0f, power = 0.0f, weight = 1.0f;
    for (int k = 0; k < octaves; ++k) {
        sum += weight * perlin(q, stir(seed + k));
        power += weight * weight;
        weight *= roughness;
        // The shift keeps the octaves' grids apart.
        q = 2.0f * q + 0.375f;
    }
    return clamp(0.5f + 0.8f * sum * rsqrt(power), 0.0f, 1.0f);
}

float4 filter(
    int2 p,
    Kind kind,       // White is random in every pixel.
    float size,      // The size of a cloud. @length
                     // @range 2 10000 @default 25%
    int octaves,     // Layers of ever finer detail.
                     // @range 1 12 @default 6
    float roughness, // Each layer's share of the last.
                     // @range 0 1 @default 0.55
    bool color,      // Gives each channel its own noise.
    uint seed,       // Each gives another pattern.
                     // @range 0 65535 @default 1
    float density)   // @value 1 / size
{
    float2 q = (convert_float2(p) + 0.5f) * density;
    float3 rgb = 0.0f;
    for (int k = 0; k < (color ? 3 : 1); ++k) {
        uint own = stir(3 * seed + k);
        float v = kind == Clouds
            ? clouds(q, octaves, roughness, own)
            : (hash(convert_uint2(p), own) >> 8) * 0x1p-24f;
        rgb = (float3)(rgb.yz, v);
    }
    return (float4)(color ? rgb : rgb.zzz, 1.0f);
}
