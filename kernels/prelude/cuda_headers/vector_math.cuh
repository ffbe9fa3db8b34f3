// Arithmetic on CUDA's vector types, for files that include the CUDA samples' helper_math.h.

#define LW_LANES2(T, f) make_##T##2(f(x), f(y))
#define LW_LANES3(T, f) make_##T##3(f(x), f(y), f(z))
#define LW_LANES4(T, f) make_##T##4(f(x), f(y), f(z), f(w))

// The lane-wise function `name`, of the type and lanes being defined, whose lanes are `lane`.
#define LW_DEFINE(T, N, name, parameters, lane) \
    inline T##N name parameters { return LW_LANES##N(T, lane); }
#define LW_APPLY_BOTH(c) op(a.c, b.c)
#define LW_OPERATOR(T, N, sign)                                                                              \
    inline T##N operator sign(T##N a, T##N b)                                                                \
    {                                                                                                        \
        auto op = [](T u, T v) { return u sign v; };                                                         \
        return LW_LANES##N(T, LW_APPLY_BOTH);                                                                \
    }                                                                                                        \
    inline T##N operator sign(T##N a, T b) { return a sign make_##T##N(b); }                                 \
    inline T##N operator sign(T a, T##N b) { return make_##T##N(a) sign b; }                                 \
    inline void operator sign##=(T##N& a, T##N b) { a = a sign b; }                                          \
    inline void operator sign##=(T##N& a, T b) { a = a sign b; }

#define LW_SPLAT(c) a
#define LW_SAME(c) a.c
#define LW_NEGATE(c) -a.c
#define LW_MIN(c) min(a.c, b.c)
#define LW_MAX(c) max(a.c, b.c)
#define LW_FLOOR(c) floorf(a.c)
#define LW_ABS(c) abs(a.c)
#define LW_FMOD(c) fmodf(a.c, b.c)

#define LW_ARITHMETIC(T, N)                                                                                  \
    LW_DEFINE(T, N, make_##T##N, (T a), LW_SPLAT)                                                            \
    LW_OPERATOR(T, N, +) LW_OPERATOR(T, N, -) LW_OPERATOR(T, N, *) LW_OPERATOR(T, N, /)                      \
    LW_DEFINE(T, N, operator-, (T##N a), LW_NEGATE)                                                          \
    LW_DEFINE(T, N, min, (T##N a, T##N b), LW_MIN)                                                           \
    LW_DEFINE(T, N, max, (T##N a, T##N b), LW_MAX)                                                           \
    inline T##N clamp(T##N v, T##N low, T##N high) { return max(low, min(v, high)); }                        \
    inline T##N clamp(T##N v, T low, T high) { return clamp(v, make_##T##N(low), make_##T##N(high)); }

#define LW_SCALAR_TYPE(T)                                                                                    \
    inline T clamp(T v, T low, T high) { return max(low, min(v, high)); }                                    \
    LW_ARITHMETIC(T, 2) LW_ARITHMETIC(T, 3) LW_ARITHMETIC(T, 4)                                              \
    inline T##2 make_##T##2(T##3 a) { return make_##T##2(a.x, a.y); }                                        \
    inline T##3 make_##T##3(T##4 a) { return make_##T##3(a.x, a.y, a.z); }                                   \
    inline T##3 make_##T##3(T##2 a, T z = 0) { return make_##T##3(a.x, a.y, z); }                            \
    inline T##4 make_##T##4(T##3 a, T w = 0) { return make_##T##4(a.x, a.y, a.z, w); }                       \
    inline T dot(T##2 a, T##2 b) { return a.x * b.x + a.y * b.y; }                                           \
    inline T dot(T##3 a, T##3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }                               \
    inline T dot(T##4 a, T##4 b) { return a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w; }

LW_SCALAR_TYPE(float)
LW_SCALAR_TYPE(int)
LW_SCALAR_TYPE(uint)

inline float lerp(float a, float b, float t) { return a + t * (b - a); }
inline float fracf(float a) { return a - floorf(a); }
inline float smoothstep(float low, float high, float v)
{
    float t = clamp((v - low) / (high - low), 0.0f, 1.0f);
    return t * t * (3.0f - 2.0f * t);
}

#define LW_GEOMETRY(N)                                                                                       \
    LW_DEFINE(float, N, make_float##N, (int##N a), LW_SAME)                                                  \
    LW_DEFINE(float, N, make_float##N, (uint##N a), LW_SAME)                                                 \
    LW_DEFINE(int, N, make_int##N, (float##N a), LW_SAME)                                                    \
    LW_DEFINE(int, N, make_int##N, (uint##N a), LW_SAME)                                                     \
    LW_DEFINE(uint, N, make_uint##N, (int##N a), LW_SAME)                                                    \
    LW_DEFINE(int, N, abs, (int##N a), LW_ABS)                                                               \
    LW_DEFINE(float, N, fabs, (float##N a), LW_ABS)                                                          \
    LW_DEFINE(float, N, floorf, (float##N a), LW_FLOOR)                                                      \
    LW_DEFINE(float, N, fmodf, (float##N a, float##N b), LW_FMOD)                                            \
    inline float##N fminf(float##N a, float##N b) { return min(a, b); }                                      \
    inline float##N fmaxf(float##N a, float##N b) { return max(a, b); }                                      \
    inline float##N fracf(float##N a) { return a - floorf(a); }                                              \
    inline float##N lerp(float##N a, float##N b, float t) { return a + t * (b - a); }                        \
    inline float length(float##N a) { return sqrtf(dot(a, a)); }                                             \
    inline float##N normalize(float##N a) { return a * rsqrtf(dot(a, a)); }

LW_GEOMETRY(2)
LW_GEOMETRY(3)
LW_GEOMETRY(4)

inline float3 cross(float3 a, float3 b)
{
    return make_float3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}
inline float3 reflect(float3 ray, float3 normal) { return ray - 2.0f * dot(normal, ray) * normal; }
