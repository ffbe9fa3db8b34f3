__kernel void mirror(read_only image2d_t picture, sampler_t how, write_only image2d_t mirrored)
{
    int2 p = (int2)(get_global_id(0), get_global_id(1));
    float2 uv = (convert_float2(p) + 0.5f) / convert_float2(get_image_dim(picture));
    write_imagef(mirrored, p, read_imagef(picture, how, (float2)(1.0f - uv.x, uv.y)));
}
