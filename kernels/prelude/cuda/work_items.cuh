// Work-items, what they do together, and printf.

#define LW_BY_DIMENSION(name, beyond, value) \
    LW_INLINE size_t name(unsigned dimension) \
    { return dimension == 0 ? value(x) : dimension == 1 ? value(y) : dimension == 2 ? value(z) : beyond; }
// Products are 32 bits wide, so that `int x = get_global_id(0)` costs what it does in CUDA.
#define LW_GLOBAL_ID(axis) (::blockIdx.axis * ::blockDim.axis + ::threadIdx.axis)
#define LW_GLOBAL_SIZE(axis) (::gridDim.axis * ::blockDim.axis)
#define LW_LOCAL_ID(axis) ::threadIdx.axis
#define LW_LOCAL_SIZE(axis) ::blockDim.axis
#define LW_GROUP_ID(axis) ::blockIdx.axis
#define LW_GROUP_COUNT(axis) ::gridDim.axis

LW_BY_DIMENSION(get_global_id, 0, LW_GLOBAL_ID)
LW_BY_DIMENSION(get_global_size, 1, LW_GLOBAL_SIZE)
LW_BY_DIMENSION(get_local_id, 0, LW_LOCAL_ID)
LW_BY_DIMENSION(get_local_size, 1, LW_LOCAL_SIZE)
LW_BY_DIMENSION(get_group_id, 0, LW_GROUP_ID)
LW_BY_DIMENSION(get_num_groups, 1, LW_GROUP_COUNT)

//: get_global_offset get_work_dim
// Lampwork launches every kernel in two dimensions and from the origin.
LW_INLINE size_t get_global_offset(unsigned) { return 0; }
LW_INLINE unsigned get_work_dim() { return 2; }

#define CLK_LOCAL_MEM_FENCE 1
#define CLK_GLOBAL_MEM_FENCE 2

//: barrier
LW_INLINE void barrier(unsigned) { __syncthreads(); }

#define LW_FENCE(name) \
    LW_INLINE void name(unsigned flags) { if (flags & CLK_GLOBAL_MEM_FENCE) __threadfence(); else __threadfence_block(); }

LW_FENCE(mem_fence)
LW_FENCE(read_mem_fence)
LW_FENCE(write_mem_fence)

//: lw_group_copy
// The copy is made at once, by all of the group's work-items; waiting for it is a barrier.
template <class T> LW_INLINE void lw_group_copy(T* to, size_t toStride, const T* from, size_t fromStride, size_t count)
{
    // Kernels copy out a tile that they have only just filled, which works on devices that run a group in turn.
    __syncthreads();
    const unsigned first = (::threadIdx.z * ::blockDim.y + ::threadIdx.y) * ::blockDim.x + ::threadIdx.x;
    for (size_t index = first; index < count; index += ::blockDim.x * ::blockDim.y * ::blockDim.z)
        to[index * toStride] = from[index * fromStride];
}

//: async_work_group_copy
template <class T> LW_INLINE event_t async_work_group_copy(T* to, const T* from, size_t count, event_t event)
{
    lw_group_copy(to, 1, from, 1, count);
    return event;
}

//: async_work_group_strided_copy
template <class T> LW_INLINE event_t async_work_group_strided_copy(T* to, const T* from, size_t count, size_t stride, event_t event)
{
    // The stride is that of the side in global memory.
    const bool isToLocal = __isShared(to);
    lw_group_copy(to, isToLocal ? 1 : stride, from, isToLocal ? stride : 1, count);
    return event;
}

//: wait_group_events
LW_INLINE void wait_group_events(int, const event_t*) { __syncthreads(); }

//: printf
// Moves each argument to the back in turn, a vector as its lanes. The translator has spelt the format to match.
template <int waiting> struct lw_printer {
    template <class A, class... B> LW_INLINE void print(const char* format, A first, B... others)
    {
        lw_printer<waiting - 1>::print(format, others..., first);
    }
    template <class T, int... I, class... B> LW_INLINE void print(const char* format, lw_vec<T, I...> first, B... others)
    {
        lw_printer<waiting - 1>::print(format, others..., first.lane[I]...);
    }
};
template <> struct lw_printer<0> {
    template <class... A> LW_INLINE void print(const char* format, A... arguments) { ::printf(format, arguments...); }
};
// CUDA prints at most 32 values in one call.
template <class... A> LW_INLINE lw_only<(0 + ... + lw_lanes_in<A>) <= 32> printf(const void* format, A... arguments)
{
    lw_printer<sizeof...(A)>::print((const char*)format, arguments...);
    return 0;
}
