// Makes pixels of two planes that VkFFT has transformed forward. A spectrum is centred and scaled. An inverse
// transform is the forward one read backwards, so that it needs no kernels of its own.
__kernel void lw_join_planes(__global const float2* planes, __global float4* pixels, int2 size, int isInverse)
{
    int2 p = (int2)((int)get_global_id(0), (int)get_global_id(1));
    if (p.x >= size.x || p.y >= size.y)
        return;
    int2 q = isInverse ? -p : p - size / 2;
    q += (int2)(q.x < 0 ? size.x : 0, q.y < 0 ? size.y : 0);
    __global const float2* first = planes + (q.y * size.x + q.x);
    float scale = isInverse ? 1.0f : 1.0f / ((float)size.x * (float)size.y);
    pixels[p.y * size.x + p.x] = (float4)(first[0], first[size.x * size.y]) * scale;
}
