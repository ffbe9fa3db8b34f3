// @name Difference
// @reach 0

// What a file of that unit would hold. Counted samples are whole, and have an alpha of 0 to 1.
float4 stored(float4 c, float unit, bool counted)
{
    float alpha = c.w;
    if (unit > 1.0f)
        c = convert_float4((uint4)(lw_to_code(c.x, unit), lw_to_code(c.y, unit), lw_to_code(c.z, unit), lw_to_code(c.w, unit)) & 65535u);
    if (counted)
        c = (float4)(rint(c.xyz), alpha);
    return c.w > 0.0f ? c : (float4)(0.0f);
}

// The result minus the pinned one, in the channel where they differ most. NaN where only one has a number.
float4 filter(Image src, int2 p,
              Image pinned, // @data
              float unit,   // The file's number for a value of 1. @default 1
              float pinned_unit, // @default 1
              bool counted)
{
    float4 now = stored(read(src, p), unit, counted), before = stored(read(pinned, p), pinned_unit, counted);
    float4 apart = now == before || (isnan(now) && isnan(before)) ? (float4)(0.0f) : now - before;
    float2 two = fabs(apart.xy) >= fabs(apart.zw) ? apart.xy : apart.zw;
    return (float4)((float3)(any(isnan(apart)) ? NAN : fabs(two.x) >= fabs(two.y) ? two.x : two.y), 1.0f);
}
