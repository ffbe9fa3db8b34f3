#include <cuda_runtime.h>
#include <iostream>
#include <opencv2/opencv.hpp>
#include <vector>

using namespace std;
using namespace cv;
using std::cout;

const string title = "Grey";
const float weights[3] = {0.114f, 0.587f, 0.299f};
typedef unsigned char byte;
constexpr int bytesPerPixel = 3;
Mat input;
int width = 0;

struct Stopwatch {
    cudaEvent_t start;
    std::vector<float> laps;
};

static inline __host__ __device__ float mix(float blue, float green, float red)
{
    return red * 0.299f + green * 0.587f + blue * 0.114f;
}

__global__ void toGrey(byte* input, byte* output, int width, int height, int colorWidthStep, int grayWidthStep);

int main(int argc, char** argv)
{
    input = imread(argv[1]);
    toGrey<<<dim3(64, 64), dim3(16, 16)>>>(nullptr, nullptr, input.cols, input.rows, input.step, input.cols);
    cout << title << weights[0] << endl;
}

__global__ void toGrey(byte* input, byte* output, int width, int height, int colorWidthStep, int grayWidthStep)
{
    const int x = blockIdx.x * blockDim.x + threadIdx.x;
    const int y = blockIdx.y * blockDim.y + threadIdx.y;
    if ((x < width) && (y < height)) {
        const int at = y * colorWidthStep + bytesPerPixel * x;
        output[y * grayWidthStep + x] = static_cast<byte>(mix(input[at], input[at + 1], input[at + 2]));
    }
}
