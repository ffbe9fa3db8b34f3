// @name A First Filter
// @help A few lines that tint a picture, with a slider and a colour.
// @reach 0

// It runs once for each pixel p, and returns that pixel's
// colour. Change a line, and the picture follows.
float4 filter(
    Image src, int2 p,
    // Each further argument gets a control.
    float3 tint,  // @color @default 1 0.7 0.4
    float amount) // @range 0 1 @default 0.8
{
    float4 c = read(src, p);
    float3 toned = luma(c.xyz) * tint;
    // Try 1.0f - toned here.
    return (float4)(mix(c.xyz, toned, amount), c.w);
}
