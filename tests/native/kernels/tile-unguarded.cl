#define SIDE 8
__kernel void blur(__global const float* in, __global float* out, int width, int height)
{
    __local float tile[SIDE + 2][SIDE + 2];
    int lx = get_local_id(0), ly = get_local_id(1);
    for (int j = ly; j < SIDE + 2; j += SIDE)
        for (int i = lx; i < SIDE + 2; i += SIDE)
            tile[j][i] = in[clamp((int)get_global_id(1) - ly + j - 1, 0, height - 1) * width +
                            clamp((int)get_global_id(0) - lx + i - 1, 0, width - 1)];
    barrier(CLK_LOCAL_MEM_FENCE);
    float sum = 0;
    for (int k = 0; k < 9; k++)
        sum += tile[ly + k / 3][lx + k % 3];
    out[get_global_id(1) * width + get_global_id(0)] = sum / 9;
}
