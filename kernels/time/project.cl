// @name Project Stack
// @menu Time
// @help Makes one picture of all frames: their maximum, minimum or mean.
// @keywords z projection, maximum intensity, average, star trails
// @reach 0
// @summary

typedef enum { Maximum, Minimum, Mean } Mode;

float4 filter(
    Image src, int2 p,
    Image so_far, // The projection of the frames before.
                  // @previous
    Mode mode,    // What to keep of each pixel's values.
                  // @default Maximum
    float share)  // @value 1 / (frame + 1)
{
    float4 now = read_visible(src, p), before = read_visible(so_far, p);
    if (share == 1.0f)
        return now;
    if (mode == Mean) {
        // By alpha, so that hidden colours stay hidden.
        float alpha = before.w + (now.w - before.w) * share;
        float part = alpha > 0.0f ? share * now.w / alpha : 0.0f;
        return (float4)(before.xyz + (now.xyz - before.xyz) * part, alpha);
    }
    if (now.w <= 0.0f || before.w <= 0.0f)
        return now.w > 0.0f ? now : before;
    return (float4)(mode == Maximum ? fmax(now.xyz, before.xyz)
                                    : fmin(now.xyz, before.xyz),
                    fmax(now.w, before.w));
}
