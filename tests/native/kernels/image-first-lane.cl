__kernel void mean(read_only image2d_t in, write_only image2d_t out, sampler_t s)
{
    int2 p = (int2)(get_global_id(0), get_global_id(1));
    float4 total = 0;
    for (int k = 0; k < 9; k++) {
        float4 tap = read_imagef(in, s, p + (int2)(k % 3 - 1, k / 3 - 1));
        total.x += tap.x / 9;
    }
    write_imagef(out, p, total);
}
