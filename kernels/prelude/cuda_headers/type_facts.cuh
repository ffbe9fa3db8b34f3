// What device code takes from <limits> and <type_traits>.

namespace std {
template <typename A, typename B> struct is_same { static constexpr bool value = false; };
template <typename A> struct is_same<A, A> { static constexpr bool value = true; };
template <typename A, typename B> constexpr bool is_same_v = is_same<A, B>::value;
template <typename T> constexpr bool is_floating_point_v = is_same_v<T, float> || is_same_v<T, double>;
template <typename T> struct is_floating_point { static constexpr bool value = is_floating_point_v<T>; };

template <typename T> struct numeric_limits {
    static constexpr bool is_integer = true;
    static constexpr bool is_signed = T(-1) < T(1);
    static constexpr T max() { return T(~0ULL >> (64 - 8 * sizeof(T) + is_signed)); }
    static constexpr T min() { return T(is_signed ? ~max() : 0); }
    static constexpr T lowest() { return min(); }
    static constexpr T epsilon() { return 0; }
};

#define LW_LIMITS(T, PREFIX)                                       \
    template <> struct numeric_limits<T> {                         \
        static constexpr bool is_integer = false;                  \
        static constexpr bool is_signed = true;                    \
        static constexpr T max() { return PREFIX##_MAX; }          \
        static constexpr T min() { return PREFIX##_MIN; }          \
        static constexpr T lowest() { return -PREFIX##_MAX; }      \
        static constexpr T epsilon() { return PREFIX##_EPSILON; }  \
        static constexpr T infinity() { return lw_infinity; }      \
        static constexpr T quiet_NaN() { return lw_not_a_number; } \
    };
LW_LIMITS(float, FLT)
LW_LIMITS(double, DBL)
} // namespace std
