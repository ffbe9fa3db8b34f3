// @name Film Grain
// @menu Stylize
// @help Adds the grain of film, most of all in midtones.
// @reach 0
// @tones all

// Integers hash alike on every device; floats would not.
uint stir(uint h)
{
    h = (h ^ (h >> 16)) * 0x85EBCA6Bu;
    h = (h ^ (h >> 13)) * 0xC2B2AE35u;
    return h ^ (h >> 16);
}

// Four random numbers from -1 to 1.
float4 grain_at(uint x, uint row)
{
    uchar4 bytes = as_uchar4(stir(x + row));
    return convert_float4(bytes) * (2.0f / 255.0f) - 1.0f;
}

float4 filter(
    Image src, int2 p,
    float amount,  // The strength of the grain.
                   // @range 0 1 @default 0.1
    float size,    // The size of a grain. @length
                   // @range 1 50 @default 1.5
    float color,   // From grey grain to coloured.
                   // @range 0 1 @default 0.2
    uint seed,     // Each gives another pattern.
                   // @range 0 65535 @default 1
    float density) // @value 1 / size
{
    float2 q = convert_float2(p) * density;
    uint2 cell = convert_uint2_sat(floor(q));
    float2 t = q - floor(q);
    float2 s = 1.0f - t;
    uint top = stir(cell.y + stir(seed));
    uint bottom = stir(cell.y + 1 + stir(seed));
    float4 grain = s.y * (s.x * grain_at(cell.x, top) +
                          t.x * grain_at(cell.x + 1, top)) +
                   t.y * (s.x * grain_at(cell.x, bottom) +
                          t.x * grain_at(cell.x + 1, bottom));
    // Mixing weakens noise, which would show as a grid.
    float2 power = s * s + t * t;
    grain *= rsqrt(power.x * power.y);

    float4 c = read(src, p);
    float tone = luma(c.xyz);
    float midtone = fmax(4.0f * tone * (1.0f - tone), 0.0f);
    float3 noise = grain.w + color * (grain.xyz - grain.w);
    return (float4)(c.xyz + amount * midtone * noise, c.w);
}
