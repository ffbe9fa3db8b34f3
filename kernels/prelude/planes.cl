// VkFFT takes a picture as two planes of complex numbers: xy, and then zw.

#ifdef LW_PAIRED
// The second number is exactly 0 for a grey picture, whatever is rounded in the first.
float4 lw_paired(float4 c)
{
    return (float4)(c.y, c.w, c.x - c.y, c.z - c.y);
}

float4 lw_unpaired(float4 c)
{
    return (float4)(c.x + c.z, c.x, c.x + c.w, c.y);
}
#endif

#ifdef LW_PLANES
// VkFFT has the frequency 0 in the corner, and a spectrum has it in the centre.
void lw_write_planes(Output output, int2 p, float4 c, int isSpectrum)
{
    if (!lw_inside(p, output.extent))
        return;
    if (isSpectrum) {
        p -= output.extent / 2;
        p += (int2)(p.x < 0 ? output.extent.x : 0, p.y < 0 ? output.extent.y : 0);
    }
    __global float2* first = (__global float2*)output.pixels + (p.y * output.extent.x + p.x);
    first[0] = c.xy;
    first[output.extent.x * output.extent.y] = c.zw;
}
#endif
