#define SPAN 64
__kernel void blurRow(__global const float* in, __global float* out, int w, int h)
{
    __local float line[SPAN + 4];
    int x = get_global_id(0), y = min((int)get_global_id(1), h - 1), own = get_local_id(0);
    line[own] = in[y * w + clamp(x - 2, 0, w - 1)];
    if (own < 4)
        line[own + SPAN] = in[y * w + min(x + SPAN - 2, w - 1)];
    barrier(CLK_LOCAL_MEM_FENCE);
    if (x < w)
        out[y * w + x] = (line[own] + line[own + 1] + line[own + 2] + line[own + 3] + line[own + 4]) / 5;
}
