// The integer built-ins and their constants.

#define CHAR_BIT 8
#define CHAR_MAX 127
#define CHAR_MIN (-128)
#define SCHAR_MAX 127
#define SCHAR_MIN (-128)
#define UCHAR_MAX 255
#define SHRT_MAX 32767
#define SHRT_MIN (-32768)
#define USHRT_MAX 65535
#define INT_MAX 2147483647
#define INT_MIN (-2147483647 - 1)
#define UINT_MAX 0xffffffffu
#define LONG_MAX 0x7fffffffffffffffl
#define LONG_MIN (-0x7fffffffffffffffl - 1)
#define ULONG_MAX 0xfffffffffffffffful

// A function of x, y and z, for every integer type T and its vectors.
#define LW_INTEGER1(name, Result, ...) \
    template <class A, class T = lw_integer_only<lw_common<A, A>>> LW_INLINE Result name(A x) { __VA_ARGS__; } LW_LANES1(name)
#define LW_INTEGER2(name, Result, ...) \
    template <class A, class B, class T = lw_integer_only<lw_common<A, B>>> LW_INLINE Result name(A a, B b) \
    { const T x = a, y = b; __VA_ARGS__; } LW_LANES2(name)
#define LW_INTEGER3(name, ...) \
    template <class A, class B, class C, class T = lw_integer_only<lw_common<lw_common<A, B>, C>>> \
    LW_INLINE T name(A a, B b, C c) { const T x = a, y = b, z = c; __VA_ARGS__; } LW_LANES3(name)

LW_INTEGER1(abs, lw_unsigned<T>, return x < 0 ? 0 - lw_unsigned<T>(x) : x)
LW_INTEGER1(clz, T, return sizeof(T) == 8 ? __clzll(x) : __clz(lw_unsigned<T>(x)) - (32 - 8 * int(sizeof(T))))
LW_INTEGER1(popcount, T, return sizeof(T) == 8 ? __popcll(x) : __popc(lw_unsigned<T>(x)))

LW_INTEGER2(abs_diff, lw_unsigned<T>,
    using U = lw_unsigned<T>;
    if constexpr (sizeof(T) == 8)
        return x > y ? U(x) - U(y) : U(y) - U(x);
    else
        return lw_is_signed<T> ? __sad(x, y, 0) : __usad(x, y, 0))
LW_INTEGER2(add_sat, T, return y < 0 ? (x < lw_lowest<T> - y ? lw_lowest<T> : x + y) : (x > lw_highest<T> - y ? lw_highest<T> : x + y))
LW_INTEGER2(sub_sat, T, return y < 0 ? (x > lw_highest<T> + y ? lw_highest<T> : x - y) : (x < lw_lowest<T> + y ? lw_lowest<T> : x - y))
LW_INTEGER2(hadd, T, return (x >> 1) + (y >> 1) + (x & y & 1))
LW_INTEGER2(rhadd, T, return (x >> 1) + (y >> 1) + ((x | y) & 1))
LW_INTEGER2(mul_hi, T,
    if constexpr (sizeof(T) == 8)
        return lw_is_signed<T> ? T(__mul64hi(x, y)) : T(__umul64hi(x, y));
    else if constexpr (sizeof(T) == 4)
        return lw_is_signed<T> ? T(__mulhi(x, y)) : T(__umulhi(x, y));
    else
        return long(x) * y >> 8 * sizeof(T))
LW_INTEGER2(rotate, T,
    constexpr int mask = 8 * sizeof(T) - 1;
    const lw_unsigned<T> bits = x;
    return bits << (y & mask) | bits >> (-int(y & mask) & mask))
// A full product is the quicker one on every card that NVRTC supports.
LW_INTEGER2(mul24, decltype(+T()), return x * y)
LW_INTEGER3(mad_hi, return mul_hi(x, y) + z)
LW_INTEGER3(mad_sat,
    if constexpr (sizeof(T) < 8) {
        return lw_is_signed<T> ? lw_saturate<T>(long(x) * y + z) : lw_saturate<T>(ulong(x) * y + z);
    } else {
        const ulong low = ulong(x) * ulong(y) + ulong(z);
        const T high = mul_hi(x, y) + (low < ulong(z)) - (z < 0);
        const bool fits = high == (T(low) < 0 ? T(-1) : T(0));
        return fits ? T(low) : high < 0 ? lw_lowest<T> : lw_highest<T>;
    })

//: mad24
template <class A, class B, class C> LW_INLINE auto mad24(A x, B y, C z) -> decltype(+lw_common<lw_common<A, B>, C>()) { return x * y + z; }
LW_LANES3(mad24)

//: upsample
LW_INLINE short upsample(signed char high, uchar low) { return high * 256 + low; }
LW_INLINE ushort upsample(uchar high, uchar low) { return high * 256 + low; }
LW_INLINE int upsample(short high, ushort low) { return high * 65536 + low; }
LW_INLINE uint upsample(ushort high, ushort low) { return uint(high) << 16 | low; }
LW_INLINE long upsample(int high, uint low) { return ulong(high) << 32 | low; }
LW_INLINE ulong upsample(uint high, uint low) { return ulong(high) << 32 | low; }
template <class T, class U, int... I>
LW_INLINE lw_vec<decltype(upsample(T(), U())), I...> upsample(lw_vec<T, I...> high, lw_vec<U, I...> low)
{
    return {upsample(high.lane[I], low.lane[I])...};
}

//: lw_add_to_total
LW_INLINE void lw_add_to_total(ulong* total, uint more)
{
    ::atomicAdd((unsigned long long*)total, (unsigned long long)more);
}

//: lw_sad4
// Unlike __vsadu4, this adds to the sum in the same instruction.
LW_INLINE uint lw_sad4(uint a, uint b, uint sum)
{
    asm("vabsdiff4.u32.u32.u32.add %0, %1, %2, %0;" : "+r"(sum) : "r"(a), "r"(b));
    return sum;
}
