__kernel void slopes(__global const float4* in, __global float2* field, int width, int height)
{
    int x = get_global_id(0), y = get_global_id(1);
    float here = in[y * width + x].y;
    field[y * width + x] = (float2)(in[y * width + min(x + 1, width - 1)].y - here, in[min(y + 1, height - 1) * width + x].y - here);
}
