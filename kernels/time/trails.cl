// @name Trails
// @menu Time
// @help Lets what moves leave a trail that fades.
// @keywords echo, feedback, afterglow, light painting
// @reach 0

typedef enum { Lighten, Blend } Mode;

float4 filter(
    Image src, int2 p,
    Image last,        // This filter's result for the frame before.
                       // @previous
    Mode mode,         // Lighten keeps only what is brighter.
                       // @default Lighten
    float persistence, // The part that is left after a frame.
                       // @range 0 1 @default 0.9
    int is_first)      // @value frame == 0
{
    float4 now = read_weighed(src, p), before = read_weighed(last, p);
    if (is_first)
        return read_visible(src, p);
    // A pixel that is no number must not stay for good.
    before = isfinite(before) ? before : now;
    return unweighed(mode == Lighten ? fmax(now, persistence * before)
                                     : mix(now, before, persistence));
}
