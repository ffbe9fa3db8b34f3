// @name Mask
// @reach 0

// Gives a step its mask and its opacity. Where all or none of it shows, no arithmetic touches the pixel.
float4 filter(Image result, int2 p, Image before,
              Image mask,    // @data
              bool hasMask,  // @specialize
              float opacity) // @range 0 1 @default 1
{
    float share = opacity;
    if (hasMask) {
        float4 m = read(mask, p);
        // Written so, the luma of a grey is that very grey.
        float luma = m.y + 0.2126f * (m.x - m.y) + 0.0722f * (m.z - m.y);
        share *= fmin(fmax(luma * m.w, 0.0f), 1.0f);
    }
    float4 from = read(before, p);
    if (share <= 0.0f)
        return from;
    float4 to = read(result, p);
    if (share >= 1.0f)
        return to;
    // The colour of a hidden pixel must not come to light.
    if (from.w <= 0.0f && to.w > 0.0f)
        from.xyz = to.xyz;
    else if (to.w <= 0.0f && from.w > 0.0f)
        to.xyz = from.xyz;
    return from + (to - from) * share;
}
