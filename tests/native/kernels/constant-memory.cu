#define MOST_TAPS 49
__constant__ float c_mask[MOST_TAPS];
static __constant__ int c_side; // @default 3
__constant__ int c_width, c_height;

__global__ void convolve(const float* in, float* out)
{
    int x = blockIdx.x * 32 + threadIdx.x, y = blockIdx.y * 4 + threadIdx.y;
    if (x >= c_width || y >= c_height) return;
    float sum = 0;
    for (int k = 0; k < c_side * c_side; ++k) {
        int u = min(max(x + k % c_side - c_side / 2, 0), c_width - 1);
        int v = min(max(y + k / c_side - c_side / 2, 0), c_height - 1);
        sum += c_mask[k] * in[v * c_width + u];
    }
    out[y * c_width + x] = sum / (c_side * c_side);
}
