// @name Optical Flow
// @menu Analyse
// @help Finds how far each pixel has moved in a second image.
// @keywords motion, movement, tracking, Lucas Kanade
// @tones result

// Lucas and Kanade's method, from coarse to fine.
#include "../detail/pyramid.h"

typedef enum { Colors, Vectors } Show;

float tone_at(Image picture, int2 p)
{
    float tone = luma(read_visible(picture, p).xyz);
    return isfinite(tone) ? tone : 0.0f;
}

// The two images' lumas, as x and y.
// @pass @pyramid 0, last
float4 pair(
    Image src,
    Image other, // The later image, of the same size.
                 // @label Second image @samesize @frame 1
    Image pair_finer, int2 p,
    int levels, // Each follows twice as long a move.
                // @range 1 10 @default 5
    int last,   // @value max(min(levels - 1 + round(log2(scale)), floor(log2(min(width, height) / 8))), 0)
    int level)  // @value level
{
    if (level == 0)
        return (float4)(tone_at(src, p), tone_at(other, p), 0.0f, 0.0f);
    float4 sum = 0.0f;
    REDUCE(sum, p, read(pair_finer, q))
    return sum;
}

// The first one's slopes join them.
// @pass @pyramid 0, last
float4 sloped(Image pair, int2 p)
{
    float across = read(pair, p + (int2)(1, 0)).x - read(pair, p - (int2)(1, 0)).x;
    float down = read(pair, p + (int2)(0, 1)).x - read(pair, p - (int2)(0, 1)).x;
    return (float4)(read(pair, p).xy, 0.5f * across, 0.5f * down);
}

// @pass @collapse 0, last
float4 flow(
    Image sloped, Image flow_coarser, int2 p,
    int radius, // Of the window that moves as one.
                // @range 1 10 @default 3
    int rounds) // Corrections on each level.
                // @range 1 10 @default 2
{
    float2 move = 2.0f * expanded(flow_coarser, p).xy;
    for (int turn = 0; turn < rounds; ++turn) {
        float3 shape = 0.0f;
        float2 pull = 0.0f;
        for (int v = -radius; v <= radius; ++v) {
            for (int u = -radius; u <= radius; ++u) {
                int2 q = p + (int2)(u, v);
                float4 here = read(sloped, q);
                float later = sample(sloped, convert_float2(q) + move).y;
                shape += (float3)(here.zw * here.zw, here.z * here.w);
                pull += (here.x - later) * here.zw;
            }
        }
        // Along a straight edge nothing is known, so this damps.
        shape.xy += 0.01f * (shape.x + shape.y);
        float2 step = (float2)(shape.y * pull.x - shape.z * pull.y,
                               shape.x * pull.y - shape.z * pull.x) /
                      (shape.x * shape.y - shape.z * shape.z);
        if (all(isfinite(step)))
            move += clamp(step, -1.0f, 1.0f);
    }
    return (float4)(move, 0.0f, 0.0f);
}

float4 filter(
    Image flow, int2 p,
    Show show,     // Vectors gives x and y in pixels, as red
                   // and green. Choose a depth of floats.
    float longest) // The move whose colour is strongest.
                   // @length @range 0.1 1000 @default 8
{
    float2 move = read(flow, p).xy;
    if (show == Vectors)
        return (float4)(move, 0.0f, 1.0f);
    // At rest white; to the right red, and round from there.
    move /= fmax(length(move), longest);
    float3 towards = move.x * (float3)(1.0f, -0.5f, -0.5f) +
                     move.y * (float3)(0.0f, 0.866f, -0.866f);
    return (float4)(clamp(1.0f - 0.5f * length(move) + towards, 0.0f, 1.0f), 1.0f);
}
