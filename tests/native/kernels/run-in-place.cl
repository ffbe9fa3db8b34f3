__kernel void invert(__global uchar* data)
{
    size_t i = 4 * get_global_id(0);
    data[i] = 255 - data[i];
    data[i + 1] = 255 - data[i + 1];
    data[i + 2] = 255 - data[i + 2];
}
