// @name Pixel Filter
// @reach 0

// Runs once for each pixel p, on either backend.
// Colours are RGBA from 0 to 1. If you read other
// pixels than p, raise the reach above to match.
float4 filter(Image src, int2 p,
              float amount) // @range 0 1 @default 0.5
{
    float4 c = read(src, p);
    float gray = (c.x + c.y + c.z) / 3.0f;
    float3 sepia = gray * (float3)(1.2f, 1.0f, 0.75f);
    return (float4)(mix(c.xyz, sepia, amount), c.w);
}
