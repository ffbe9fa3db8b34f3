kernel void dropGreen(global const uchar* A, global uchar* B)
{
    int id = get_global_id(0);
    int channel = id / (get_global_size(0) / 3);
    B[id] = channel == 1 ? 0 : A[id];
}
