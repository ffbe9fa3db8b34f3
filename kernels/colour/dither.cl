// @name Dither
// @menu Colour
// @help Keeps a few levels, and mixes them in a pattern.
// @keywords posterize, quantize, retro
// @reach 0
// @tones all

typedef enum { Bayer, Scattered, None } Pattern;

// The order in which 8 by 8 pixels light up. The finest
// halving of the square counts most.
uint bayer(uint2 p)
{
    uint rank = 0;
    for (int k = 0; k < 3; ++k, p >>= 1)
        rank = 4 * rank + 2 * ((p.x ^ p.y) & 1) + (p.y & 1);
    return rank;
}

// Steps of 2^32 over the plastic number and over its
// square never fall into a short cycle.
uint scattered(uint2 p)
{
    return (p.x * 3242174889u + p.y * 2447445414u) >> 26;
}

float4 filter(
    Image src, int2 p,
    int levels,      // How many each channel keeps.
                     // @range 2 256 @slider 2 16 @default 3
    Pattern pattern) // None takes the nearest level.
{
    uint2 at = convert_uint2(p);
    uint rank = pattern == Bayer ? bayer(at) : scattered(at);
    float lift = pattern == None ? 0.5f : (rank + 0.5f) / 64.0f;

    float4 c = read(src, p);
    float steps = levels - 1;
    float3 tone = clamp(c.xyz, 0.0f, 1.0f);
    return (float4)(floor(tone * steps + lift) / steps, c.w);
}
