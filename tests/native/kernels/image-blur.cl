__kernel void smooth(__read_only image2d_t srcImg, __write_only image2d_t dstImg, sampler_t sampler,
                     int width, int height)
{
    int2 here = (int2)(get_global_id(0), get_global_id(1));
    if (here.x < width && here.y < height) {
        float4 total = (float4)(0.0f);
        for (int v = here.y - 1; v <= here.y + 1; v++)
            for (int u = here.x - 1; u <= here.x + 1; u++)
                total += read_imagef(srcImg, sampler, (int2)(u, v));
        write_imagef(dstImg, here, total / 9.0f);
    }
}
