__kernel void toGrey(__global const uchar* in, __global uchar* out, int width, int comp)
{
    int i = get_global_id(1) * width + get_global_id(0);
    out[i] = 0.299f * in[i * comp] + 0.587f * in[i * comp + 1] + 0.114f * in[i * comp + 2];
}
