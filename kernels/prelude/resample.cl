// Draws part of an image at another scale, for the viewport and for reduced previews.

#define LW_TRANSFER_CURVE
#define LW_LUMA_OF
#include "pixel.cl"

// A pixel's share of a target pixel whose centre is `offset` away. The flanks are two pixels wide, which
// cancels the finest pattern that an image can hold: that is the one that shimmers.
float lw_share(float offset, float step)
{
    float flank = fmin(step, 2.0f);
    return fmin(fmax(0.5f * (step + flank) - fabs(offset), 0.0f), flank);
}

float4 lw_premultiplied(float4 c)
{
    return (float4)(c.x * c.w, c.y * c.w, c.z * c.w, c.w);
}

#ifdef LW_HAS_RANGE
float3 lw_unpacked_color(uint color)
{
    return (float3)((float)(color >> 16 & 255u), (float)(color >> 8 & 255u), (float)(color & 255u)) / 255.0f;
}

// `levels` has black's value, the gain, an offset after it, and the exponent. `style` has the channel and the map
// as ViewRange counts them, and then the last of the map's five colours.
float4 lw_in_range(float4 c, float4 levels, uint4 style, uint4 stops)
{
    enum { ALL, RED, GREEN, BLUE, ALPHA, NO_MAP = 1, LABELS = 5 };
    if (style.x != ALL || style.y != NO_MAP) {
        float one = style.x == RED ? c.x : style.x == GREEN ? c.y : style.x == BLUE ? c.z
                  : style.x == ALPHA ? c.w : lw_luma(c.xyz);
        c = (float4)(one, one, one, style.x == ALPHA ? 1.0f : c.w);
    }
    if (style.y == LABELS) {
        uint label = (uint)(long)rint(c.x * levels.y), mixed = label * 2654435769u;
        return (float4)(label ? 0.2f + 0.8f * lw_unpacked_color(mixed ^ mixed >> 15) : (float3)(0.0f), c.w);
    }
    float3 share = fmin(fmax((c.xyz - levels.x) * levels.y + levels.z, 0.0f), 1.0f);
    if (levels.w != 1.0f)
        share = pow(share, (float3)(levels.w));
    if (style.y == NO_MAP)
        return (float4)(share, c.w);
    float along = 4.0f * share.x;
    uint2 pair = along < 1.0f ? stops.xy : along < 2.0f ? stops.yz : along < 3.0f ? stops.zw : (uint2)(stops.w, style.z);
    return (float4)(mix(lw_unpacked_color(pair.x), lw_unpacked_color(pair.y), along - fmin(floor(along), 3.0f)), c.w);
}
#define LW_SHOWN(index) lw_in_range(lw_load(source, sourceStorage, index), levels, style, stops)
#else
#define LW_SHOWN(index) lw_load_shown(source, sourceStorage, index, white)
#endif

// `origin` is the source position of the target's top left corner, and `steps` says where one pixel across and
// one down lead from there. `window` is the stored part of the source, as in an Image. Only `area` is drawn,
// given as left, top, width and height. Beyond `bounds` the source is transparent.
__kernel void lw_resample(__global const void* source, int4 window, int sourceStorage, float white, float4 bounds,
                          __global void* target, int targetWidth, int targetStorage, float2 origin, float4 steps,
                          float2 step, int4 area, int encodes, float4 levels, uint4 style, uint4 stops)
{
    if ((int)get_global_id(0) >= area.z || (int)get_global_id(1) >= area.w)
        return;
    int x = area.x + (int)get_global_id(0);
    int y = area.y + (int)get_global_id(1);
    float centreX = origin.x + (x + 0.5f) * steps.x + (y + 0.5f) * steps.z - 0.5f;
    float centreY = origin.y + (y + 0.5f) * steps.w + (x + 0.5f) * steps.y - 0.5f;

    float4 c;
    if (centreX < bounds.x || centreY < bounds.y || centreX > bounds.z || centreY > bounds.w) {
        c = (float4)(0.0f);
    } else if (step.x <= 1.0f && step.y <= 1.0f) {
        c = LW_SHOWN(lw_within((int)floor(centreY + 0.5f), window.y, window.w) * window.z +
                     lw_within((int)floor(centreX + 0.5f), window.x, window.z));
    } else {
        step = fmax(step, (float2)(1.0f));
        float2 reach = 0.5f * (step + fmin(step, (float2)(2.0f)));
        int left = lw_within((int)ceil(centreX - reach.x), window.x, window.z);
        int right = lw_within((int)floor(centreX + reach.x), window.x, window.z);
        int top = lw_within((int)ceil(centreY - reach.y), window.y, window.w);
        int bottom = lw_within((int)floor(centreY + reach.y), window.y, window.w);
        float4 sum = (float4)(0.0f, 0.0f, 0.0f, 0.0f);
        float total = 0.0f;
        for (int v = top; v <= bottom; ++v) {
            float rowShare = lw_share(window.y + v - centreY, step.y) + 1e-6f;
            for (int u = left; u <= right; ++u) {
                float share = rowShare * (lw_share(window.x + u - centreX, step.x) + 1e-6f);
                sum += lw_premultiplied(LW_SHOWN(v * window.z + u)) * share;
                total += share;
            }
        }
        float unweigh = sum.w > 0.0f ? 1.0f / sum.w : 0.0f;
        c = (float4)(sum.x * unweigh, sum.y * unweigh, sum.z * unweigh, sum.w / total);
    }
    LW_CURVE(encodes, lw_encode, c);
    lw_store(target, targetStorage, y * targetWidth + x, c);
}
