// @name Frame Difference
// @menu Time
// @help Shows what has changed since the frame before.
// @keywords motion, movement, change
// @reach 0

float4 filter(
    Image src, int2 p,
    Image before, // The frame to compare with.
                  // @frame -1
    float gain)   // Makes small changes visible.
                  // @range 0 100 @default 1
{
    float4 now = read_visible(src, p);
    return (float4)(gain * fabs(now.xyz - read_visible(before, p).xyz), now.w);
}
