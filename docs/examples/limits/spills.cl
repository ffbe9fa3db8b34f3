// The pixel decides the index, so the array cannot stay in registers.
// @reach 0
float4 filter(Image src, int2 p)
{
    float4 c = read(src, p);
    float ramp[128];
    for (int k = 0; k < 128; ++k)
        ramp[k] = c.x * (k / 128.0f);
    return (float4)(ramp[(int)(127 * c.y) & 127], c.yzw);
}
