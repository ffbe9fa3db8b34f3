// Rec. 709's. With fma every device rounds alike, and a grey is its own luma, so that 900 is not above 900.
float lw_luma(float3 c)
{
    float weighed = fma(0.0722f, c.z, fma(0.7152f, c.y, 0.2126f * c.x));
    return c.x == c.y && c.y == c.z ? c.y : weighed;
}
