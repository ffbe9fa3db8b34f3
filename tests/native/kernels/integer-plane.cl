__kernel void threshold(__global uint* input, __global uint* output, const uint2 inputDimensions, uint level)
{
    uint tid = get_global_id(0);
    uint x = tid % inputDimensions.x, y = tid / inputDimensions.x;
    if (y < inputDimensions.y)
        output[y * inputDimensions.x + x] = input[tid] > level ? 255 : 0;
}
