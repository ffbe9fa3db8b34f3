__kernel void flip(const int M, const int N, const __global float* X, __global float* Y)
{
    const int row = get_global_id(0);
    const int col = get_global_id(1);
    if (row < M && col < N)
        Y[row * N + col] = X[row * N + N - 1 - col];
}
