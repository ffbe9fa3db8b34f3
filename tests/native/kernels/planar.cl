__kernel void rotateColours(__global const float* in, __global float* out, int width, int height)
{
    int i = get_global_id(1) * width + get_global_id(0);
    int plane = width * height;
    out[i] = in[i + plane];
    out[i + plane] = in[i + 2 * plane];
    out[i + 2 * plane] = in[i];
}
