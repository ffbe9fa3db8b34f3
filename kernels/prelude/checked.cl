// What a checked run puts in place of some built-ins. See gpu/debug/builtin_watch.h.

// Oclgrind's tracking of uninitialised values fails at a built-in that has a second result. These are
// macros so that a stray pointer is reported at the author's line. Each works on scalars and vectors alike.
#define LW_REAL(x) __typeof__((x) * 1.0f)
// A whole number within 127 of 0, as integers with as many lanes.
#define LW_WHOLE(x) ilogb(exp2(x))

#define LW_sincos(a, other) ({ LW_REAL(*other) x = a; *other = cos(x); sin(x); })
#define LW_modf(a, other) ({ LW_REAL(*other) x = a, whole = trunc(x); *other = whole; \
    copysign(isinf(x) ? (LW_REAL(x))0 : x - whole, x); })
#define LW_fract(a, other) ({ LW_REAL(*other) x = a, whole = floor(x), zero = 0; *other = whole; \
    isnan(x) ? x : isinf(x) ? zero : fmin(x - whole, nextafter(zero + 1, zero)); })
#define LW_frexp(a, other) ({ LW_REAL(a) x = a; __auto_type power = ilogb(x); \
    power = power > -2000 && power < 2000 ? power + 1 : 0; *other = power; ldexp(x, -power); })
#define LW_lgamma_r(a, other) ({ LW_REAL(a) x = a, one = 1; \
    *other = LW_WHOLE(copysign(one, tgamma(x))); lgamma(x); })
#define LW_remquo(a, b, other) ({ LW_REAL(a + b) x = a, y = b, rest = remainder(x, y); \
    *other = LW_WHOLE(fmod(rint((fmod(x, y * 128) - rest) / y), 128)); rest; })

// Oclgrind forgives an access outside an image, so these tell of one by reading invalid addresses.
__attribute__((overloadable)) int2 lw_watch_point(ulong access, ulong point, int2 size, int isNormalized, int2 p)
{
    if (p.x < 0 || p.y < 0 || p.x >= size.x || p.y >= size.y) {
        const int x = clamp(p.x, -0x800000, 0x7FFFFF), y = clamp(p.y, -0x800000, 0x7FFFFF);
        (void)*(volatile __global uchar*)(access | (ulong)size.x << 16 | (ulong)size.y);
        (void)*(volatile __global uchar*)(point | (ulong)(x & 0xFFFFFF) << 24 | (ulong)(y & 0xFFFFFF));
    }
    return p;
}

__attribute__((overloadable)) float2 lw_watch_point(ulong access, ulong point, int2 size, int isNormalized, float2 p)
{
    lw_watch_point(access, point, size, 0, convert_int2_sat(floor(isNormalized ? p * convert_float2(size) : p)));
    return p;
}

// Oclgrind takes what comes from an image for uninitialised or not by chance. Its shuffle of lanes 4 to 7
// takes their state from lanes 0 to 3, so this passes a value on as one that is set.
#define LW_AS_SET(type) __attribute__((overloadable)) type##4 lw_as_set(type##4 value) { \
    type##8 lanes = 0; lanes.s4 = value.x; lanes.s5 = value.y; lanes.s6 = value.z; lanes.s7 = value.w; \
    return shuffle(lanes, (uint4)(4, 5, 6, 7)); }
LW_AS_SET(float)
LW_AS_SET(int)
LW_AS_SET(uint)

__attribute__((overloadable)) int lw_as_set(int value)
{
    return lw_as_set((int4)value).x;
}

__attribute__((overloadable)) int2 lw_as_set(int2 value)
{
    return (int2)(lw_as_set(value.x), lw_as_set(value.y));
}
