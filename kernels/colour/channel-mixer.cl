// @name Channel Mixer
// @menu Colour
// @help Mixes or swaps channels, or makes a grey from them.
// @keywords swap channels, infrared
// @reach 0

// Shares that add up to 1 leave a grey as it is.
float mixed(float3 rgb, float3 shares, bool keep_greys)
{
    float sum = shares.x + shares.y + shares.z;
    if (keep_greys && fabs(sum) > 1e-3f)
        shares /= sum;
    return dot(rgb, shares);
}

float4 filter(
    Image src, int2 p,
    float3 red,      // The new red's shares of R, G and B.
                     // @range -2 2 @default 1.3 -0.2 -0.1
    float3 green,    // The new green's shares.
                     // @range -2 2 @default -0.1 1.2 -0.1
    float3 blue,     // The new blue's shares.
                     // @range -2 2 @default -0.1 -0.2 1.3
    bool monochrome, // Gives all three the new red.
    bool keep_greys) // Scales each channel's shares to a
                     // sum of 1. @default true
{
    float4 c = read(src, p);
    float3 rgb = (float3)(mixed(c.xyz, red, keep_greys),
                          mixed(c.xyz, green, keep_greys),
                          mixed(c.xyz, blue, keep_greys));
    return (float4)(monochrome ? rgb.xxx : rgb, c.w);
}
