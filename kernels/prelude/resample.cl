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

// `origin` is the source position of the target's top left corner, and `step` the width of a target
// pixel. `window` is the stored part of the source, as in an Image. Only `area` is drawn,
// given as left, top, right and bottom.
__kernel void lw_resample(__global const void* source, int4 window, int sourceDepth,
                          __global void* target, int2 targetSize, int targetDepth, float2 origin,
                          float step, int4 area, int encodes)
{
    int x = area.x + (int)get_global_id(0);
    int y = area.y + (int)get_global_id(1);
    if (x >= area.z || y >= area.w)
        return;
    float centreX = origin.x + (x + 0.5f) * step - 0.5f;
    float centreY = origin.y + (y + 0.5f) * step - 0.5f;

    float4 c;
    if (step <= 1.0f) {
        c = lw_load(source, sourceDepth, lw_within((int)floor(centreY + 0.5f), window.y, window.w) * window.z +
                                         lw_within((int)floor(centreX + 0.5f), window.x, window.z));
    } else {
        float reach = 0.5f * (step + fmin(step, 2.0f));
        int left = lw_within((int)ceil(centreX - reach), window.x, window.z);
        int right = lw_within((int)floor(centreX + reach), window.x, window.z);
        int top = lw_within((int)ceil(centreY - reach), window.y, window.w);
        int bottom = lw_within((int)floor(centreY + reach), window.y, window.w);
        float4 sum = (float4)(0.0f, 0.0f, 0.0f, 0.0f);
        float total = 0.0f;
        for (int v = top; v <= bottom; ++v) {
            float rowShare = lw_share(window.y + v - centreY, step) + 1e-6f;
            for (int u = left; u <= right; ++u) {
                float share = rowShare * (lw_share(window.x + u - centreX, step) + 1e-6f);
                sum += lw_premultiplied(lw_load(source, sourceDepth, v * window.z + u)) * share;
                total += share;
            }
        }
        float unweigh = sum.w > 0.0f ? 1.0f / sum.w : 0.0f;
        c = (float4)(sum.x * unweigh, sum.y * unweigh, sum.z * unweigh, sum.w / total);
    }
    LW_CURVE(encodes, lw_encode, c);
    lw_store(target, targetDepth, y * targetSize.x + x, c);
}
