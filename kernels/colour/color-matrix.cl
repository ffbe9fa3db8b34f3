// @name Colour Matrix
// @menu Colour
// @help Mixes each channel from all three. It starts as sepia.
// @keywords sepia
// @reach 0

// mad(a, b, c) is a * b + c in the fastest way.
float mixed(float4 c, float3 row, float offset)
{
    float sum = mad(row.x, c.x, offset);
    return mad(row.z, c.z, mad(row.y, c.y, sum));
}

float4 filter(
    Image src, int2 p,
    float3 red,    // The new red's shares of R, G and B.
                   // @range -4 4 @default 0.393 0.769 0.189
    float3 green,  // The new green's shares.
                   // @range -4 4 @default 0.349 0.686 0.168
    float3 blue,   // The new blue's shares.
                   // @range -4 4 @default 0.272 0.534 0.131
    float3 offset) // Added to the new R, G and B.
                   // @range -1 1 @default 0 0 0
{
    float4 c = read(src, p);
    return (float4)(mixed(c, red, offset.x),
                    mixed(c, green, offset.y),
                    mixed(c, blue, offset.z), c.w);
}
