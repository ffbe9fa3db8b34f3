// @name OpenCL Kernel

// The images and their size are bound by type and
// name. Every other argument gets a control.
__kernel void brighten(
    __global const uchar4* input,
    __global uchar4* output,
    int width, int height,
    float amount) // @range 0 1 @default 0.5
{
    int x = get_global_id(0);
    int y = get_global_id(1);
    if (x >= width || y >= height)
        return;

    float4 c = convert_float4(input[y * width + x]);
    c.xyz += (255.0f - c.xyz) * amount;
    output[y * width + x] = convert_uchar4_sat_rte(c);
}
