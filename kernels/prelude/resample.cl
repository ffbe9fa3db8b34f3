// Draws part of an image at another scale, for the viewport and for reduced previews.

#define LW_TRANSFER_CURVE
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

// `origin` is the source position of the target's top left corner, and `steps` says where one pixel across and
// one down lead from there. `window` is the stored part of the source, as in an Image. Only `area` is drawn,
// given as left, top, width and height. Beyond `bounds` the source is transparent.
__kernel void lw_resample(__global const void* source, int4 window, int sourceStorage, float white, float4 bounds,
                          __global void* target, int targetWidth, int targetStorage, float2 origin, float4 steps,
                          float2 step, int4 area, int encodes)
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
        c = lw_load_shown(source, sourceStorage,
                          lw_within((int)floor(centreY + 0.5f), window.y, window.w) * window.z +
                              lw_within((int)floor(centreX + 0.5f), window.x, window.z),
                          white);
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
                sum += lw_premultiplied(lw_load_shown(source, sourceStorage, v * window.z + u, white)) * share;
                total += share;
            }
        }
        float unweigh = sum.w > 0.0f ? 1.0f / sum.w : 0.0f;
        c = (float4)(sum.x * unweigh, sum.y * unweigh, sum.z * unweigh, sum.w / total);
    }
    LW_CURVE(encodes, lw_encode, c);
    lw_store(target, targetStorage, y * targetWidth + x, c);
}
