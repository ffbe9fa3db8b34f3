extern "C" __global__ void flip(const float3* __restrict__ d_in, size_t inPitch, uchar3* d_out, size_t outPitch, int w, int h)
{
    int x = blockIdx.x * blockDim.x + threadIdx.x;
    int y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x >= w || y >= h) return;
    const float3 c = reinterpret_cast<const float3*>(reinterpret_cast<const char*>(d_in) + y * inPitch)[w - 1 - x];
    uchar3* row = (uchar3*)((char*)d_out + y * outPitch);
    row[x] = make_uchar3(c.x * 255.5f, c.y * 255.5f, c.z * 255.5f);
}
