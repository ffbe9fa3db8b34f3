// OpenCL C's types in CUDA C++.
//
// The translator sends NVRTC only those parts of this folder that a program needs. A part starts at a
// line `//: NAME...`, at `#define NAME`, or at a line such as `LW_MATH1(NAME)`, and defines those
// names. It brings along every part that it names, except after `::`, and those must come before it.

#define LW_INLINE static __forceinline__

//: uchar ushort uint ulong ptrdiff_t intptr_t uintptr_t event_t cl_mem_fence_flags
using uchar = unsigned char;
using ushort = unsigned short;
using uint = unsigned int;
using ulong = unsigned long;
using ptrdiff_t = long;
using intptr_t = long;
using uintptr_t = unsigned long;
using event_t = int;
using cl_mem_fence_flags = unsigned;

//: half
// Only for storage, as in OpenCL without cl_khr_fp16.
struct half { unsigned short lw_bits; };

//: lw_same
// A parameter of this type takes no part in deduction, so its argument is converted.
template <class T> struct lw_identity { using type = T; };
template <class T> using lw_same = typename lw_identity<T>::type;

//: lw_object
// C's __typeof__ gives no references.
template <class T> struct lw_referred { using type = T; };
template <class T> struct lw_referred<T&> { using type = T; };
template <class T> using lw_object = typename lw_referred<T>::type;

//: lw_only
template <bool Condition, class T> struct lw_only_if {};
template <class T> struct lw_only_if<true, T> { using type = T; };
template <bool Condition, class T = int> using lw_only = typename lw_only_if<Condition, T>::type;

//: lw_signed lw_unsigned
template <int Size> struct lw_integers;
template <> struct lw_integers<1> { using s = signed char; using u = unsigned char; };
template <> struct lw_integers<2> { using s = short; using u = unsigned short; };
template <> struct lw_integers<4> { using s = int; using u = unsigned; };
template <> struct lw_integers<8> { using s = long; using u = unsigned long; };
template <class T> using lw_signed = typename lw_integers<sizeof(T)>::s;
template <class T> using lw_unsigned = typename lw_integers<sizeof(T)>::u;

//: lw_is_signed lw_is_real lw_highest lw_lowest
template <class T> constexpr bool lw_is_signed = T(-1) < T(0);
template <class T> constexpr bool lw_is_real = T(0.5) != T(0) && T(0.5) != T(1);
template <class T> constexpr T lw_highest = T(~0ul >> (64 - 8 * sizeof(T) + lw_is_signed<T>));
template <class T> constexpr T lw_lowest = T(~lw_highest<T>);

//: lw_common
// The type that two scalars meet in. There is none for vectors.
template <class A, class B> auto lw_common_of(A a, B b) -> decltype(void(double(a)), void(double(b)), true ? A() : B());
template <class A, class B> using lw_common = decltype(lw_common_of(A(), B()));

//: lw_real
// The type that a math function works in. OpenCL compilers differ on whether `pow(x, 2.0)` is ambiguous.
template <class T> constexpr bool lw_is_double = false;
template <> constexpr bool lw_is_double<double> = true;
template <bool isDouble> struct lw_precision { using type = float; };
template <> struct lw_precision<true> { using type = double; };
template <class A, class B = A> using lw_real = typename lw_precision<lw_is_double<lw_common<A, B>>>::type;

//: lw_any_pointer
struct lw_any_pointer {
    const volatile void* address;
    template <class T> __forceinline__ constexpr operator T*() const { return (T*)address; }
};

//: lw_filled
template <class Fill> struct lw_filled {
    Fill fill;
    template <class T> __forceinline__ operator T() const { T value{}; fill(value); return value; }
};
template <class Fill> lw_filled(Fill) -> lw_filled<Fill>;

//: lw_vec lw_vector lw_lanes_in
// The lane numbers are template arguments, so that every operation is a pack expansion. Loops over
// lanes would double the time that NVRTC takes.
template <class T, int... I> struct lw_vec;

template <class T, int N> struct lw_sized { using type = T; };
template <class T> struct lw_sized<T, 2> { using type = lw_vec<T, 0, 1>; };
template <class T> struct lw_sized<T, 3> { using type = lw_vec<T, 0, 1, 2>; };
template <class T> struct lw_sized<T, 4> { using type = lw_vec<T, 0, 1, 2, 3>; };
template <class T> struct lw_sized<T, 8> { using type = lw_vec<T, 0, 1, 2, 3, 4, 5, 6, 7>; };
template <class T> struct lw_sized<T, 16> { using type = lw_vec<T, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15>; };
template <class T, int N> using lw_vector = typename lw_sized<T, N>::type;

template <class T> constexpr int lw_lanes_in = 1;
template <class T, int... I> constexpr int lw_lanes_in<lw_vec<T, I...>> = sizeof...(I);
template <class T, int> using lw_each = T;

// A swizzle that is assigned to. It is also its value, for the sake of `+=` and the like.
template <class T, int... J> struct lw_lanes_of : lw_vector<T, sizeof...(J)> {
    T* whole;
    __forceinline__ lw_vector<T, sizeof...(J)> operator=(lw_vector<T, sizeof...(J)> value)
    {
        int next = 0;
        ((whole[J] = value.lane[next++]), ...);
        return value;
    }
};

template <class T, int... I> struct alignas(sizeof(T) * (sizeof...(I) == 3 ? 4 : sizeof...(I))) lw_vec {
    T lane[sizeof...(I) == 3 ? 4 : sizeof...(I)];

    lw_vec() = default;
    __forceinline__ constexpr lw_vec(T scalar) : lane{(void(I), scalar)...} {}
    __forceinline__ constexpr lw_vec(lw_each<T, I>... each) : lane{each...} {}
    // As templates these leave the plain copies trivial.
    template <int = 0> __forceinline__ lw_vec(const volatile lw_vec& other) : lane{other.lane[I]...} {}
    template <int = 0> __forceinline__ void operator=(lw_vec other) volatile { ((lane[I] = other.lane[I]), ...); }

    template <class A, class B, class... C,
              lw_only<(2 + sizeof...(C) < sizeof...(I)) &&
                      ((lw_lanes_in<A> + lw_lanes_in<B>) + ... + lw_lanes_in<C>) == sizeof...(I)> = 0>
    __forceinline__ constexpr lw_vec(A first, B second, C... others) : lane{}
    {
        int next = lw_put(lw_put(0, first), second);
        ((next = lw_put(next, others)), ...);
    }

    __forceinline__ constexpr int lw_put(int at, T part)
    {
        lane[at] = part;
        return at + 1;
    }

    template <int... J> __forceinline__ constexpr int lw_put(int at, lw_vec<T, J...> part)
    {
        ((lane[at + J] = part.lane[J]), ...);
        return at + sizeof...(J);
    }

    template <int... J> __forceinline__ constexpr lw_vector<T, sizeof...(J)> lw_pick() const { return {lane[J]...}; }
    template <int... J> __forceinline__ lw_vector<T, sizeof...(J)> lw_pick() const volatile { return {lane[J]...}; }
    template <int... J> __forceinline__ lw_lanes_of<T, J...> lw_place() { return {{lane[J]...}, lane}; }
};

#define LW_VECTORS(name, T) \
    using name##2 = lw_vector<T, 2>; using name##3 = lw_vector<T, 3>; using name##4 = lw_vector<T, 4>; \
    using name##8 = lw_vector<T, 8>; using name##16 = lw_vector<T, 16>;

//: char2 char3 char4 char8 char16
    LW_VECTORS(char, signed char)
//: uchar2 uchar3 uchar4 uchar8 uchar16
    LW_VECTORS(uchar, uchar)
//: short2 short3 short4 short8 short16
    LW_VECTORS(short, short)
//: ushort2 ushort3 ushort4 ushort8 ushort16
    LW_VECTORS(ushort, ushort)
//: int2 int3 int4 int8 int16
    LW_VECTORS(int, int)
//: uint2 uint3 uint4 uint8 uint16
    LW_VECTORS(uint, uint)
//: long2 long3 long4 long8 long16
    LW_VECTORS(long, long)
//: ulong2 ulong3 ulong4 ulong8 ulong16
    LW_VECTORS(ulong, ulong)
//: float2 float3 float4 float8 float16
    LW_VECTORS(float, float)
//: double2 double3 double4 double8 double16
    LW_VECTORS(double, double)

// These apply a function of scalars to each lane. As in OpenCL, any argument but one may be a scalar.
#define LW_LANES1(f) \
    template <class T, int... I> LW_INLINE lw_vec<decltype(f(T())), I...> f(lw_vec<T, I...> a) { return {f(a.lane[I])...}; }
#define LW_LANES2(f) \
    template <class T, int... I> LW_INLINE lw_vec<decltype(f(T(), T())), I...> \
    f(lw_vec<T, I...> a, lw_same<lw_vec<T, I...>> b) { return {f(a.lane[I], b.lane[I])...}; } \
    template <class T, int... I> LW_INLINE lw_vec<decltype(f(T(), T())), I...> \
    f(lw_same<T> a, lw_vec<T, I...> b) { return {f(a, b.lane[I])...}; }
#define LW_LANES3(f) \
    template <class T, int... I> LW_INLINE lw_vec<T, I...> \
    f(lw_vec<T, I...> a, lw_same<lw_vec<T, I...>> b, lw_same<lw_vec<T, I...>> c) { return {f(a.lane[I], b.lane[I], c.lane[I])...}; } \
    template <class T, int... I> LW_INLINE lw_vec<T, I...> \
    f(lw_same<T> a, lw_vec<T, I...> b, lw_same<lw_vec<T, I...>> c) { return {f(a, b.lane[I], c.lane[I])...}; } \
    template <class T, int... I> LW_INLINE lw_vec<T, I...> \
    f(lw_same<T> a, lw_same<T> b, lw_vec<T, I...> c) { return {f(a, b, c.lane[I])...}; }
