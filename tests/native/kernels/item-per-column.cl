__kernel void upsideDown(__global const float4* id, __global float4* od, int w, int h)
{
    int x = get_global_id(0);
    id += x;
    od += x;
    for (int y = 0; y < h; y++)
        od[y * w] = id[(h - 1 - y) * w];
}
