// @name Difference
// @reach 0

// What a file of that unit would hold.
float4 stored(float4 c, float unit)
{
    if (unit > 1.0f)
        c = convert_float4((uint4)(lw_to_code(c.x, unit), lw_to_code(c.y, unit), lw_to_code(c.z, unit), lw_to_code(c.w, unit)) & 65535u);
    return c.w > 0.0f ? c : (float4)(0.0f);
}

// The result minus the pinned one, in the channel where they differ most.
float4 filter(Image src, int2 p,
              Image pinned, // @data
              float unit)   // The file's number for a value of 1. @default 1
{
    float4 apart = stored(read(src, p), unit) - stored(read(pinned, p), unit);
    float2 two = fabs(apart.xy) >= fabs(apart.zw) ? apart.xy : apart.zw;
    return (float4)((float3)(fabs(two.x) >= fabs(two.y) ? two.x : two.y), 1.0f);
}
