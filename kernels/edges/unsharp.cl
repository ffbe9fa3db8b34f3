// @name Unsharp Mask
// @menu Edges
// @help Sharpens by adding what a blur would take away.
// @keywords sharpen
// @reach round(3 * sigma)

// Weighed by alpha, so that hidden colours stay hidden.
// @pass @gaussian sigma
float4 soft(
    Image src, int2 p,
    float sigma) // The size of the detail. @length
                 // @range 0.1 20 @default 2
{
    return read_weighed(src, p);
}

float4 filter(
    Image src, Image soft, int2 p,
    float amount) // How much detail is added.
                  // @range 0 5 @default 1
{
    float4 c = read(src, p), around = read(soft, p);
    float3 blurred = around.w > 0.0f ? unweighed(around).xyz : c.xyz;
    return (float4)(c.xyz + amount * (c.xyz - blurred), c.w);
}
