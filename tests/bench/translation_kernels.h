#pragma once

namespace lw {

/// One filter in both languages. Each kernel is called `k`, and takes source, target, width and height.
struct KernelPair {
    const char* name;
    bool usesImages;
    const char* openCl;
    const char* cuda;
};

inline constexpr KernelPair kernelPairs[] = {{"Saturation, uchar4", false,
                                              R"(
        kernel void k(global const uchar4* in, global uchar4* out, int width, int height) {
            const int x = get_global_id(0), y = get_global_id(1);
            if (x >= width || y >= height) return;
            float4 c = convert_float4(in[y * width + x]);
            c.xyz = mix((float3)(dot(c.xyz, (float3)(0.25f, 0.625f, 0.125f))), c.xyz, 1.5f);
            out[y * width + x] = convert_uchar4_sat_rte(c);
        })",
                                              R"(
        __device__ unsigned char code(float v) { return min(__float2uint_rn(v), 255u); }
        extern "C" __global__ void k(const uchar4* in, uchar4* out, int width, int height) {
            const int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
            if (x >= width || y >= height) return;
            const uchar4 c = in[y * width + x];
            const float gray = 0.25f * c.x + 0.625f * c.y + 0.125f * c.z;
            out[y * width + x] = make_uchar4(code(gray + (c.x - gray) * 1.5f), code(gray + (c.y - gray) * 1.5f),
                                             code(gray + (c.z - gray) * 1.5f), c.w);
        })"},
                                             {"Blur 5x5, local memory", false,
                                              R"(
        constant float weights[5] = {0.0625f, 0.25f, 0.375f, 0.25f, 0.0625f};
        kernel void k(global const uchar4* in, global uchar4* out, int width, int height) {
            local float4 tile[20][20];
            const int2 item = (int2)(get_local_id(0), get_local_id(1));
            const int2 corner = (int2)(get_group_id(0), get_group_id(1)) * 16;
            for (int i = item.y * 16 + item.x; i < 400; i += 256) {
                const int2 p = clamp(corner + (int2)(i % 20, i / 20) - 2, (int2)(0), (int2)(width, height) - 1);
                tile[i / 20][i % 20] = convert_float4(in[p.y * width + p.x]);
            }
            barrier(CLK_LOCAL_MEM_FENCE);
            float4 sum = 0;
            for (int v = 0; v < 5; ++v)
                for (int u = 0; u < 5; ++u)
                    sum += tile[item.y + v][item.x + u] * (weights[v] * weights[u]);
            const int2 p = corner + item;
            if (p.x < width && p.y < height) out[p.y * width + p.x] = convert_uchar4_sat_rte(sum);
        })",
                                              R"(
        __constant__ const float weights[5] = {0.0625f, 0.25f, 0.375f, 0.25f, 0.0625f};
        __device__ unsigned char code(float v) { return min(__float2uint_rn(v), 255u); }
        extern "C" __global__ void k(const uchar4* in, uchar4* out, int width, int height) {
            __shared__ float4 tile[20][20];
            const int left = blockIdx.x * 16, top = blockIdx.y * 16;
            for (int i = threadIdx.y * 16 + threadIdx.x; i < 400; i += 256) {
                const uchar4 c = in[min(max(top + i / 20 - 2, 0), height - 1) * width +
                                    min(max(left + i % 20 - 2, 0), width - 1)];
                tile[i / 20][i % 20] = make_float4(c.x, c.y, c.z, c.w);
            }
            __syncthreads();
            float r = 0, g = 0, b = 0, a = 0;
            for (int v = 0; v < 5; ++v)
                for (int u = 0; u < 5; ++u) {
                    const float4 c = tile[threadIdx.y + v][threadIdx.x + u];
                    const float w = weights[v] * weights[u];
                    r += c.x * w, g += c.y * w, b += c.z * w, a += c.w * w;
                }
            const int x = left + threadIdx.x, y = top + threadIdx.y;
            if (x < width && y < height) out[y * width + x] = make_uchar4(code(r), code(g), code(b), code(a));
        })"},
                                             {"Bilateral 7x7", false,
                                              R"(
        kernel void k(global const uchar4* in, global uchar4* out, int width, int height) {
            const int x = get_global_id(0), y = get_global_id(1);
            if (x >= width || y >= height) return;
            const float4 centre = convert_float4(in[y * width + x]);
            float4 sum = 0;
            for (int v = -3; v <= 3; ++v)
                for (int u = -3; u <= 3; ++u) {
                    const float3 c =
                        convert_float4(in[clamp(y + v, 0, height - 1) * width + clamp(x + u, 0, width - 1)]).xyz;
                    const float3 d = c - centre.xyz;
                    sum += (float4)(c, 1) * exp(-0.125f * (u * u + v * v) - 0.0001f * dot(d, d));
                }
            out[y * width + x] = convert_uchar4_sat_rte((float4)(sum.xyz / sum.w, centre.w));
        })",
                                              R"(
        __device__ unsigned char code(float v) { return min(__float2uint_rn(v), 255u); }
        extern "C" __global__ void k(const uchar4* in, uchar4* out, int width, int height) {
            const int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
            if (x >= width || y >= height) return;
            const uchar4 centre = in[y * width + x];
            float r = 0, g = 0, b = 0, total = 0;
            for (int v = -3; v <= 3; ++v)
                for (int u = -3; u <= 3; ++u) {
                    const uchar4 c = in[min(max(y + v, 0), height - 1) * width + min(max(x + u, 0), width - 1)];
                    const float dr = float(c.x) - centre.x, dg = float(c.y) - centre.y, db = float(c.z) - centre.z;
                    const float w = expf(-0.125f * (u * u + v * v) - 0.0001f * (dr * dr + dg * dg + db * db));
                    r += c.x * w, g += c.y * w, b += c.z * w, total += w;
                }
            out[y * width + x] = make_uchar4(code(r / total), code(g / total), code(b / total), centre.w);
        })"},
                                             {"Box 3x3, image2d_t", true,
                                              R"(
        constant sampler_t edge = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;
        kernel void k(read_only image2d_t in, write_only image2d_t out, int width, int height) {
            const int2 p = (int2)(get_global_id(0), get_global_id(1));
            if (p.x >= width || p.y >= height) return;
            float4 sum = 0;
            for (int v = -1; v <= 1; ++v)
                for (int u = -1; u <= 1; ++u)
                    sum += read_imagef(in, edge, p + (int2)(u, v));
            write_imagef(out, p, sum * (1.0f / 9));
        })",
                                              R"(
        __device__ unsigned char code(float v) { return __float2uint_rn(__saturatef(v * (1.0f / 9)) * 255); }
        extern "C" __global__ void k(cudaTextureObject_t in, cudaSurfaceObject_t out, int width, int height) {
            const int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
            if (x >= width || y >= height) return;
            float r = 0, g = 0, b = 0, a = 0;
            for (int v = -1; v <= 1; ++v)
                for (int u = -1; u <= 1; ++u) {
                    const float4 c = tex2D<float4>(in, x + u, y + v);
                    r += c.x, g += c.y, b += c.z, a += c.w;
                }
            surf2Dwrite(make_uchar4(code(r), code(g), code(b), code(a)), out, x * 4, y);
        })"}};

} // namespace lw
