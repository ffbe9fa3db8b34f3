#define OUT 12
#define IN (OUT + 2)
__kernel void blur(__global const float* N, __global float* P, int height, int width, int pitch)
{
    __local float tile[IN][IN];
    int tx = get_local_id(0), ty = get_local_id(1);
    int col = get_group_id(0) * OUT + tx, row = get_group_id(1) * OUT + ty;
    tile[ty][tx] = N[clamp(row - 1, 0, height - 1) * pitch + clamp(col - 1, 0, width - 1)];
    barrier(CLK_LOCAL_MEM_FENCE);
    if (tx < OUT && ty < OUT && row < height && col < width) {
        float sum = 0;
        for (int j = 0; j < 3; j++)
            for (int i = 0; i < 3; i++)
                sum += tile[ty + j][tx + i];
        P[row * pitch + col] = sum / 9;
    }
}
