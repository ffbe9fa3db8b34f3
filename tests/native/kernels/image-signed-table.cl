__kernel void convolve(__read_only image2d_t sourceImage, __write_only image2d_t outputImage, int rows,
                       int cols, __constant int* filter, int filterWidth, sampler_t s)
{
    int2 at;
    int4 sum = 0;
    int tap = 0;
    for (int i = -filterWidth / 2; i <= filterWidth / 2; i++) {
        at.y = get_global_id(1) + i;
        for (int j = -filterWidth / 2; j <= filterWidth / 2; j++) {
            at.x = get_global_id(0) + j;
            sum += read_imagei(sourceImage, s, at) * filter[tap++];
        }
    }
    at = (int2)(get_global_id(0), get_global_id(1));
    if (at.y < rows && at.x < cols)
        write_imagei(outputImage, at, sum / tap);
}
