// vload, vstore and atomics. The translator writes a line of LW_LOAD... for each vload or vstore in use.

//: lw_local_memory
extern __shared__ __align__(128) unsigned char lw_local_memory[];

//: lw_gather lw_scatter
// Lane by lane, since OpenCL asks no more of the address than the alignment of one lane.
template <class T, int... I> LW_INLINE lw_vec<T, I...> lw_gather(const T* from, lw_vec<T, I...>*) { return {from[I]...}; }
template <class T, int... I> LW_INLINE void lw_scatter(lw_vec<T, I...> data, T* to) { ((to[I] = data.lane[I]), ...); }

#define LW_LOAD(name, lanes) \
    template <class T> LW_INLINE lw_vector<T, lanes> name(size_t offset, const T* from) \
    { return lw_gather(from + offset * lanes, (lw_vector<T, lanes>*)nullptr); }
#define LW_STORE(name, lanes) \
    template <class T> LW_INLINE void name(lw_vector<T, lanes> data, size_t offset, T* to) { lw_scatter(data, to + offset * lanes); }

//: lw_gather_half
LW_INLINE float lw_gather_half(const half* from, float*)
{
    float result;
    asm("cvt.f32.f16 %0, %1;" : "=f"(result) : "h"(from->lw_bits));
    return result;
}
template <int... I> LW_INLINE lw_vec<float, I...> lw_gather_half(const half* from, lw_vec<float, I...>*)
{
    return {lw_gather_half(from + I, (float*)nullptr)...};
}

#define LW_TO_HALF(rounding) \
    if constexpr (sizeof(T) == 8) asm("cvt." rounding ".f16.f64 %0, %1;" : "=h"(bits) : "d"(double(x))); \
    else asm("cvt." rounding ".f16.f32 %0, %1;" : "=h"(bits) : "f"(float(x)));

//: lw_scatter_half
template <char mode, class T> LW_INLINE void lw_scatter_half(T x, half* to)
{
    unsigned short bits;
    if constexpr (mode == 'e') { LW_TO_HALF("rn") }
    else if constexpr (mode == 'z') { LW_TO_HALF("rz") }
    else if constexpr (mode == 'p') { LW_TO_HALF("rp") }
    else { LW_TO_HALF("rm") }
    to->lw_bits = bits;
}
template <char mode, class T, int... I> LW_INLINE void lw_scatter_half(lw_vec<T, I...> data, half* to)
{
    (lw_scatter_half<mode>(data.lane[I], to + I), ...);
}

#define LW_LOAD_HALF(name, lanes, isAligned) \
    LW_INLINE lw_vector<float, lanes> name(size_t offset, const half* from) \
    { return lw_gather_half(from + offset * (isAligned && lanes == 3 ? 4 : lanes), (lw_vector<float, lanes>*)nullptr); }
#define LW_STORE_HALF(name, lanes, isAligned, mode) \
    template <class V> LW_INLINE lw_only<lw_lanes_in<V> == lanes, void> name(V data, size_t offset, half* to) \
    { lw_scatter_half<mode>(data, to + offset * (isAligned && lanes == 3 ? 4 : lanes)); }

//: prefetch
// Only a hint, which a GPU hides the need for by running other work-items.
template <class T> LW_INLINE void prefetch(const T*, size_t) {}

// CUDA has 64-bit atomics for `long long` only, and most of them only unsigned.
#define LW_ATOMIC(name, cuda, Long, ...) \
    LW_INLINE int name(volatile int* p, int value) { return ::cuda((int*)p, __VA_ARGS__); } \
    LW_INLINE uint name(volatile uint* p, uint value) { return ::cuda((uint*)p, __VA_ARGS__); } \
    LW_INLINE long name(volatile long* p, long value) { return ::cuda((Long*)p, (Long)(__VA_ARGS__)); } \
    LW_INLINE ulong name(volatile ulong* p, ulong value) { return ::cuda((unsigned long long*)p, __VA_ARGS__); }

LW_ATOMIC(atomic_add, atomicAdd, unsigned long long, value)
LW_ATOMIC(atomic_sub, atomicAdd, unsigned long long, 0 - value)
LW_ATOMIC(atomic_and, atomicAnd, unsigned long long, value)
LW_ATOMIC(atomic_or, atomicOr, unsigned long long, value)
LW_ATOMIC(atomic_xor, atomicXor, unsigned long long, value)
LW_ATOMIC(atomic_min, atomicMin, long long, value)
LW_ATOMIC(atomic_max, atomicMax, long long, value)
LW_ATOMIC(atomic_xchg, atomicExch, unsigned long long, value)
LW_INLINE float atomic_xchg(volatile float* p, float value) { return ::atomicExch((float*)p, value); }

//: atomic_inc
template <class T> LW_INLINE auto atomic_inc(volatile T* p) -> decltype(atomic_add(p, 1)) { return atomic_add(p, 1); }
//: atomic_dec
template <class T> LW_INLINE auto atomic_dec(volatile T* p) -> decltype(atomic_sub(p, 1)) { return atomic_sub(p, 1); }
//: atomic_cmpxchg
template <class T> LW_INLINE lw_integer_only<T> atomic_cmpxchg(volatile T* p, lw_same<T> expected, lw_same<T> value)
{
    if constexpr (sizeof(T) == 8)
        return ::atomicCAS((unsigned long long*)p, expected, value);
    else
        return ::atomicCAS((T*)p, expected, value);
}

// OpenCL 1.0's names.
#define LW_ALIAS(name, other) \
    template <class... A> LW_INLINE auto name(A... arguments) -> decltype(other(arguments...)) { return other(arguments...); }

LW_ALIAS(atom_add, atomic_add)
LW_ALIAS(atom_sub, atomic_sub)
LW_ALIAS(atom_and, atomic_and)
LW_ALIAS(atom_or, atomic_or)
LW_ALIAS(atom_xor, atomic_xor)
LW_ALIAS(atom_min, atomic_min)
LW_ALIAS(atom_max, atomic_max)
LW_ALIAS(atom_xchg, atomic_xchg)
LW_ALIAS(atom_inc, atomic_inc)
LW_ALIAS(atom_dec, atomic_dec)
LW_ALIAS(atom_cmpxchg, atomic_cmpxchg)
