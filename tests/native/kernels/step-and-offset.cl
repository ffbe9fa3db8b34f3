__kernel void toGrey(__global const uchar* srcptr, int src_step, int src_offset,
                     __global uchar* dstptr, int dst_step, int dst_offset, int rows, int cols)
{
    int x = get_global_id(0), y = get_global_id(1);
    if (x < cols && y < rows) {
        __global const uchar* src = srcptr + mad24(y, src_step, mad24(x, 3, src_offset));
        __global float* dst = (__global float*)(dstptr + mad24(y, dst_step, mad24(x, (int)sizeof(float), dst_offset)));
        dst[0] = (src[0] * 0.114f + src[1] * 0.587f + src[2] * 0.299f) / 255;
    }
}
