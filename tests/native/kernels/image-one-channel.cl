// @format gray32f
// @sampler linear
__kernel void halfway(read_only image2d_t in, write_only image2d_t out, sampler_t s)
{
    int x = get_global_id(0), y = get_global_id(1);
    float v = read_imagef(in, s, (float2)(x + 1.0f, y + 0.5f)).x;
    write_imagef(out, (int2)(x, y), (float4)(v, 0.0f, 0.0f, 0.0f));
}
