__kernel void negative(__global uchar* image)
{
    int i = mul24(get_global_id(1), get_global_size(0)) + get_global_id(0);
    image[i] = 255 - image[i];
}
