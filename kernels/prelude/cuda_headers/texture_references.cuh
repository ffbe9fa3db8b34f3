// The texture and surface references that CUDA 12 removed. Each holds an object, which the engine sets.

// CUDA 11 still has its own, which are bound in another way.
#if __CUDACC_VER_MAJOR__ < 12
#define texture lw_name_texture
#define surface lw_name_surface
#endif

template <typename T, int mode> struct lw_fetched { using type = T; };
template <typename T> struct lw_fetched<T, 1> { using type = float; };
template <> struct lw_fetched<uchar2, 1> { using type = float2; };
template <> struct lw_fetched<ushort2, 1> { using type = float2; };
template <> struct lw_fetched<uchar4, 1> { using type = float4; };
template <> struct lw_fetched<ushort4, 1> { using type = float4; };

template <typename T, int dimensions = 1, int mode = 0> struct texture {
    cudaTextureObject_t object;
};

template <typename T, int dimensions = 1> struct surface {
    cudaSurfaceObject_t object;
    __device__ operator cudaSurfaceObject_t() const { return object; }
};

template <typename T, int dimensions, int mode>
__device__ typename lw_fetched<T, mode>::type tex2D(texture<T, dimensions, mode> reference, float x, float y)
{
    return tex2D<typename lw_fetched<T, mode>::type>(reference.object, x, y);
}

template <typename T, int dimensions, int mode>
__device__ typename lw_fetched<T, mode>::type tex1Dfetch(texture<T, dimensions, mode> reference, int index)
{
    return tex1Dfetch<typename lw_fetched<T, mode>::type>(reference.object, index);
}
