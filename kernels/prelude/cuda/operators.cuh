// Operators on vectors, and those on scalars that mean something else in C++.

//: lw_if_truncated
// OpenCL refuses `pixel * 0.5f` for a vector of integers. C++ would quietly multiply by 0.
template <class T> constexpr bool lw_has_fraction = false;
template <> constexpr bool lw_has_fraction<float> = true;
template <> constexpr bool lw_has_fraction<double> = true;
template <class Scalar, class Lane> using lw_if_truncated = lw_only<lw_has_fraction<Scalar> && !lw_has_fraction<Lane>>;

#define LW_OPERATOR(op, Result, prefix) \
    template <class T, int... I> LW_INLINE constexpr lw_vec<Result, I...> \
    operator op(lw_vec<T, I...> a, lw_vec<T, I...> b) { return {Result(prefix(a.lane[I] op b.lane[I]))...}; } \
    template <class T, int... I> LW_INLINE constexpr lw_vec<Result, I...> \
    operator op(lw_vec<T, I...> a, lw_same<T> b) { return {Result(prefix(a.lane[I] op b))...}; } \
    template <class T, int... I> LW_INLINE constexpr lw_vec<Result, I...> \
    operator op(lw_same<T> a, lw_vec<T, I...> b) { return {Result(prefix(a op b.lane[I]))...}; } \
    template <class T, int... I, class S> lw_if_truncated<S, T> operator op(lw_vec<T, I...>, S) = delete; \
    template <class T, int... I, class S> lw_if_truncated<S, T> operator op(S, lw_vec<T, I...>) = delete;
// Naming the lanes' own operation in the signature puts the error for `float4 % float4` at its line.
#define LW_INTEGER_OPERATOR(op) LW_OPERATOR(op, lw_integer_only<T>, )
// True is -1 in a vector.
#define LW_COMPARISON(op) LW_OPERATOR(op, lw_signed<T>, -(int))

//: lw_integer_only
template <class T> using lw_integer_only = lw_only<!lw_is_real<T>, T>;

LW_OPERATOR(+, T, )
LW_OPERATOR(-, T, )
LW_OPERATOR(*, T, )
LW_OPERATOR(/, T, )
LW_INTEGER_OPERATOR(%)
LW_INTEGER_OPERATOR(&)
LW_INTEGER_OPERATOR(|)
LW_INTEGER_OPERATOR(^)
LW_COMPARISON(==)
LW_COMPARISON(!=)
LW_COMPARISON(<)
LW_COMPARISON(>)
LW_COMPARISON(<=)
LW_COMPARISON(>=)
LW_COMPARISON(&&)
LW_COMPARISON(||)

//: lw_shift_count
// OpenCL takes a shift count modulo the width of what is shifted; CUDA shifts everything out.
struct lw_shift_count {
    int count;
    template <class T, class = decltype(T() << 0)> __forceinline__ constexpr explicit lw_shift_count(T value) : count(int(value)) {}
};

#define LW_SHIFT(op) \
    template <class T> LW_INLINE constexpr auto operator op(T a, lw_shift_count b) -> decltype(a op 0) \
    { return a op (b.count & (8 * int(sizeof(a op 0)) - 1)); } \
    template <class T, int... I> LW_INLINE constexpr lw_vec<lw_integer_only<T>, I...> operator op(lw_vec<T, I...> a, int b) \
    { return {T(a.lane[I] op (b & (8 * int(sizeof(T)) - 1)))...}; } \
    template <class T, class U, int... I> LW_INLINE constexpr lw_vec<lw_integer_only<T>, I...> \
    operator op(lw_vec<T, I...> a, lw_vec<U, I...> b) { return {T(a.lane[I] op (b.lane[I] & (8 * int(sizeof(T)) - 1)))...}; }

LW_SHIFT(<<)
LW_SHIFT(>>)

//: lw_unfused
// A factor under `#pragma OPENCL FP_CONTRACT OFF`. CUDA never fuses __fmul_rn with an addition.
template <class T> struct lw_factor { T value; };
template <class T> LW_INLINE constexpr lw_factor<T> lw_unfused(T value) { return {value}; }
template <class T> LW_INLINE constexpr T lw_product(T a, T b) { return a * b; }
LW_INLINE float lw_product(float a, float b) { return __fmul_rn(a, b); }
LW_INLINE double lw_product(double a, double b) { return __dmul_rn(a, b); }
template <class T, int... I> LW_INLINE lw_vec<T, I...> lw_product(lw_vec<T, I...> a, lw_vec<T, I...> b)
{
    return {lw_product(a.lane[I], b.lane[I])...};
}
template <class A, class B> LW_INLINE constexpr auto operator*(A a, lw_factor<B> b) -> decltype(a * b.value)
{
    using Result = decltype(a * b.value);
    return lw_product(Result(a), Result(b.value));
}

//: lw_added
// A factor under `#pragma OPENCL FP_CONTRACT ON` whose product is added at once. It waits for that.
template <class T> struct lw_added_factor { T value; };
template <class T> LW_INLINE constexpr lw_added_factor<T> lw_added(T value) { return {value}; }
template <class T> struct lw_addend { T a, b; };
template <class T> constexpr bool lw_rounds = lw_has_fraction<T>;
template <class T, int... I> constexpr bool lw_rounds<lw_vec<T, I...>> = lw_has_fraction<T>;
template <class A, class B> LW_INLINE constexpr auto operator*(A a, lw_added_factor<B> b)
{
    using Result = decltype(a * b.value);
    if constexpr (lw_rounds<Result>)
        return lw_addend<Result>{Result(a), Result(b.value)};
    else
        return a * b.value;
}
LW_INLINE float lw_fused(float a, float b, float c) { return __fmaf_rn(a, b, c); }
LW_INLINE double lw_fused(double a, double b, double c) { return __fma_rn(a, b, c); }
template <class T, int... I> LW_INLINE lw_vec<T, I...> lw_fused(lw_vec<T, I...> a, lw_vec<T, I...> b, lw_vec<T, I...> c)
{
    return {lw_fused(a.lane[I], b.lane[I], c.lane[I])...};
}
template <class T> LW_INLINE T lw_negated(T a) { return -a; }
template <class T, int... I> LW_INLINE lw_vec<T, I...> lw_negated(lw_vec<T, I...> a) { return {-a.lane[I]...}; }
template <class S, class T, class C> LW_INLINE S lw_sum(int sign, lw_addend<T> p, int other, C c)
{
    return lw_fused(sign < 0 ? lw_negated(S(p.a)) : S(p.a), S(p.b), other < 0 ? lw_negated(S(c)) : S(c));
}
template <class T, class C> LW_INLINE auto operator+(lw_addend<T> p, C c) -> decltype(p.a + c) { return lw_sum<decltype(p.a + c)>(1, p, 1, c); }
template <class T, class C> LW_INLINE auto operator-(lw_addend<T> p, C c) -> decltype(p.a + c) { return lw_sum<decltype(p.a + c)>(1, p, -1, c); }
template <class T, class C> LW_INLINE auto operator+(C c, lw_addend<T> p) -> decltype(c + p.a) { return lw_sum<decltype(c + p.a)>(1, p, 1, c); }
template <class T, class C> LW_INLINE auto operator-(C c, lw_addend<T> p) -> decltype(c + p.a) { return lw_sum<decltype(c + p.a)>(-1, p, 1, c); }
template <class T, class U> LW_INLINE auto operator+(lw_addend<T> p, lw_addend<U> q) { return p + q.a * lw_unfused(q.b); }
template <class T, class U> LW_INLINE auto operator-(lw_addend<T> p, lw_addend<U> q) { return p - q.a * lw_unfused(q.b); }

#define LW_COMPOUND(assign, op) \
    template <class A, class B> LW_INLINE auto operator assign(A&& a, B b) -> decltype(a = a op b) { return a = a op b; }

LW_COMPOUND(+=, +)
LW_COMPOUND(-=, -)
LW_COMPOUND(*=, *)
LW_COMPOUND(/=, /)
LW_COMPOUND(%=, %)
LW_COMPOUND(&=, &)
LW_COMPOUND(|=, |)
LW_COMPOUND(^=, ^)
LW_COMPOUND(<<=, <<)
LW_COMPOUND(>>=, >>)

//: lw_unary
template <class T, int... I> LW_INLINE constexpr lw_vec<T, I...> operator+(lw_vec<T, I...> a) { return a; }
template <class T, int... I> LW_INLINE constexpr lw_vec<T, I...> operator-(lw_vec<T, I...> a) { return {T(-a.lane[I])...}; }
template <class T, int... I> LW_INLINE constexpr lw_vec<lw_integer_only<T>, I...> operator~(lw_vec<T, I...> a) { return {T(~a.lane[I])...}; }
template <class T, int... I> LW_INLINE constexpr lw_vec<lw_signed<T>, I...> operator!(lw_vec<T, I...> a) { return {lw_signed<T>(-!a.lane[I])...}; }

//: lw_increment
template <class T, int... I> LW_INLINE lw_vec<T, I...> lw_plus(lw_vec<T, I...> a, int amount) { return {T(a.lane[I] + amount)...}; }
template <class V> LW_INLINE auto operator++(V&& a) -> decltype(a = lw_plus(a, 1)) { return a = lw_plus(a, 1); }
template <class V> LW_INLINE auto operator--(V&& a) -> decltype(a = lw_plus(a, 1)) { return a = lw_plus(a, -1); }
template <class V> LW_INLINE auto operator++(V&& a, int) -> decltype(lw_plus(a, 1)) { decltype(lw_plus(a, 1)) old = a; ++a; return old; }
template <class V> LW_INLINE auto operator--(V&& a, int) -> decltype(lw_plus(a, 1)) { decltype(lw_plus(a, 1)) old = a; --a; return old; }

//: lw_choose
// `?:` with a vector for a condition: the top bit of each lane decides.
template <class C, class T, int... I>
LW_INLINE lw_vec<T, I...> lw_choose(lw_vec<C, I...> test, lw_vec<T, I...> a, lw_same<lw_vec<T, I...>> b)
{
    return {(lw_signed<C>(test.lane[I]) < 0 ? a.lane[I] : b.lane[I])...};
}
template <class C, class T, int... I> LW_INLINE lw_vec<T, I...> lw_choose(lw_vec<C, I...> test, lw_same<T> a, lw_vec<T, I...> b)
{
    return lw_choose(test, lw_vec<T, I...>(a), b);
}
template <class C, class A, class B, int... I> LW_INLINE lw_vec<lw_common<A, B>, I...> lw_choose(lw_vec<C, I...> test, A a, B b)
{
    return lw_choose(test, lw_vec<lw_common<A, B>, I...>(a), b);
}
