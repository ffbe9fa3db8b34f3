__kernel void copy(__global const uchar4* in, __global uchar4* out) { out[get_global_id(0)] = in[get_global_id(0)]; }

// @format bgra8
__kernel void keepFirst(__global uchar4* image) { image[get_global_id(0)].yz = (uchar2)(0); }

// @arg weights @count 2 * radius + 1 @value 1 @normalize
__kernel void blurRow(__global const float4* in, __global float4* out, __constant float* weights,
                      int radius, // @default 2 @specialize
                      int width)
{
    int x = get_global_id(0), row = get_global_id(1) * width;
    float4 sum = 0;
    for (int i = -radius; i <= radius; i++)
        sum += weights[i + radius] * in[row + clamp(x + i, 0, width - 1)];
    out[row + x] = sum;
}
