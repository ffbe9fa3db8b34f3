// @name Reaction-Diffusion
// @menu Time
// @help Grows living patterns, which follow the picture's tones.
// @keywords gray-scott, turing, coral, simulation
// @tones all
// @distorts no

// Gray and Scott's model: v feeds on u, and both spread.
// The colours hold them without loss, so the result is
// also the state.
float3 colour_of(float2 uv)
{
    return (float3)(2.5f * uv.y, 1.5f * uv.y + 0.25f * (1.0f - uv.x),
                    0.125f + 0.5f * (1.0f - uv.x));
}

float2 amounts_in(float4 c)
{
    return (float2)(1.0f - 2.0f * (c.z - 0.125f), 0.4f * c.x);
}

// One square of 8 by 8 pixels in 16 starts with some v.
bool is_seeded(int2 p)
{
    uint hash = (uint)(p.x / 8) * 0x9E3779B1u + (uint)(p.y / 8) * 0x85EBCA77u;
    hash = (hash ^ hash >> 15) * 0x2C1B3C6Du;
    return hash >> 28 == 0;
}

// @pass
float4 start(
    Image src, int2 p,
    Image last,   // This filter's result for the frame before.
                  // @previous
    int is_first) // @value frame == 0
{
    float2 uv = !is_first    ? amounts_in(read(last, p))
                : is_seeded(p) ? (float2)(0.5f, 0.25f)
                               : (float2)(1.0f, 0.0f);
    float tone = fmin(fmax(luma(read_weighed(src, p).xyz), 0.0f), 1.0f);
    return (float4)(uv, tone, 1.0f);
}

// @pass @repeat steps
float4 react(
    Image react, int2 p,
    int steps,       // Of the simulation, in each frame.
                     // @range 1 100 @default 16
    float feed,      // How fast u is refilled.
                     // @range 0 0.1 @default 0.037
    float kill,      // How fast v dies.
                     // @range 0.04 0.08 @default 0.06
    float influence) // How much the picture steers.
                     // @range 0 1 @default 0.5
{
    float4 c = read(react, p);
    float2 around = 0.0f;
    for (int y = -1; y <= 1; ++y) {
        for (int x = -1; x <= 1; ++x) {
            float weight = x == 0 && y == 0 ? -1.0f : x == 0 || y == 0 ? 0.2f : 0.05f;
            around += weight * read(react, p + (int2)(x, y)).xy;
        }
    }
    float eaten = c.x * c.y * c.y;
    float dying = feed + kill + 0.016f * influence * (0.5f - c.z);
    float2 uv = c.xy + (float2)(around.x - eaten + feed * (1.0f - c.x),
                                0.5f * around.y + eaten - dying * c.y);
    return (float4)(clamp(uv, 0.0f, 1.0f), c.zw);
}

float4 filter(Image src, Image react, int2 p)
{
    return (float4)(colour_of(read(react, p).xy), read(src, p).w);
}
