// Images and samplers. The texture unit fetches and converts texels. Samplers follow the formulas of the
// OpenCL 1.2 specification, section 8, in software, since a CUDA texture cannot change its own.

#define CLK_NORMALIZED_COORDS_FALSE 0
#define CLK_NORMALIZED_COORDS_TRUE 1
#define CLK_ADDRESS_NONE 0
#define CLK_ADDRESS_CLAMP_TO_EDGE 2
#define CLK_ADDRESS_CLAMP 4
#define CLK_ADDRESS_REPEAT 6
#define CLK_ADDRESS_MIRRORED_REPEAT 8
#define LW_ADDRESS_MASK 14
#define CLK_FILTER_NEAREST 0x10
#define CLK_FILTER_LINEAR 0x20

#define CLK_R 0x10B0
#define CLK_A 0x10B1
#define CLK_RG 0x10B2
#define CLK_RA 0x10B3
#define CLK_RGB 0x10B4
#define CLK_RGBA 0x10B5
#define CLK_BGRA 0x10B6
#define CLK_ARGB 0x10B7
#define CLK_INTENSITY 0x10B8
#define CLK_LUMINANCE 0x10B9
#define CLK_SNORM_INT8 0x10D0
#define CLK_SNORM_INT16 0x10D1
#define CLK_UNORM_INT8 0x10D2
#define CLK_UNORM_INT16 0x10D3
#define CLK_UNORM_SHORT_565 0x10D4
#define CLK_UNORM_SHORT_555 0x10D5
#define CLK_UNORM_INT_101010 0x10D6
#define CLK_SIGNED_INT8 0x10D7
#define CLK_SIGNED_INT16 0x10D8
#define CLK_SIGNED_INT32 0x10D9
#define CLK_UNSIGNED_INT8 0x10DA
#define CLK_UNSIGNED_INT16 0x10DB
#define CLK_UNSIGNED_INT32 0x10DC
#define CLK_HALF_FLOAT 0x10DD
#define CLK_FLOAT 0x10DE

//: sampler_t
// Const, so that one at program scope is folded into the code that uses it.
using sampler_t = const unsigned;

//: image2d_t
// The host's TranslatedImage.
struct image2d_t {
    unsigned long long lw_texture;
    unsigned long long lw_surface;
    int lw_width;
    int lw_height;
    int lw_type;
};

//: get_image_width get_image_height get_image_channel_data_type get_image_channel_order
LW_INLINE int get_image_width(image2d_t image) { return image.lw_width; }
LW_INLINE int get_image_height(image2d_t image) { return image.lw_height; }
LW_INLINE int get_image_channel_data_type(image2d_t image) { return image.lw_type; }
LW_INLINE int get_image_channel_order(image2d_t) { return CLK_RGBA; }

//: get_image_dim
LW_INLINE int2 get_image_dim(image2d_t image) { return {image.lw_width, image.lw_height}; }

//: lw_is_inside
LW_INLINE bool lw_is_inside(image2d_t image, int x, int y) { return uint(x) < uint(image.lw_width) && uint(y) < uint(image.lw_height); }

// In PTX, because NVRTC starts sooner without its own texture functions.
#define LW_FETCH(type, out) \
    asm("tex.2d.v4." type ".f32 {%0, %1, %2, %3}, [%4, {%5, %6}];" \
        : out(texel.lane[0]), out(texel.lane[1]), out(texel.lane[2]), out(texel.lane[3]) \
        : "l"(image.lw_texture), "f"(float(x)), "f"(float(y)))
#define LW_PUT(shape, size, registers, ...) \
    asm volatile("sust.b.2d." shape ".zero [%0, {%1, %2}], {" registers "};" : : "l"(image.lw_surface), "r"(x * size), "r"(y), __VA_ARGS__)

//: lw_texel
// Only CLK_ADDRESS_CLAMP has a border. Every other mode stays inside, also where OpenCL promises nothing.
template <class T> LW_INLINE lw_vector<T, 4> lw_texel(image2d_t image, unsigned sampler, int x, int y)
{
    lw_vector<T, 4> texel;
    if constexpr (lw_is_real<T>)
        LW_FETCH("f32", "=f");
    else
        LW_FETCH("u32", "=r");
    return (sampler & LW_ADDRESS_MASK) == CLK_ADDRESS_CLAMP && !lw_is_inside(image, x, y) ? lw_vector<T, 4>(0) : texel;
}

//: lw_sample
// The two texels that a coordinate lies between, and the weight of the second.
struct lw_span {
    int first;
    int second;
    float weight;
};

LW_INLINE lw_span lw_span_at(float s, int size, unsigned sampler, bool isLinear)
{
    const unsigned address = sampler & LW_ADDRESS_MASK;
    if (address == CLK_ADDRESS_REPEAT)
        s -= ::floorf(s);
    else if (address == CLK_ADDRESS_MIRRORED_REPEAT)
        s = ::fabsf(s - 2 * ::rintf(0.5f * s));
    const float u = (sampler & CLK_NORMALIZED_COORDS_TRUE ? __fmul_rn(s, size) : s) - (isLinear ? 0.5f : 0.0f);
    const int first = ::min(__float2int_rd(u), size);
    lw_span span{first, first + 1, u - ::floorf(u)};
    if (address == CLK_ADDRESS_REPEAT) {
        span.first = first < 0 ? size - 1 : first == size ? 0 : first;
        span.second = span.second >= size ? 0 : span.second;
    }
    return span;
}

template <class T> LW_INLINE lw_vector<T, 4> lw_sample(image2d_t image, unsigned sampler, float2 at)
{
    const bool isLinear = lw_is_real<T> && (sampler & CLK_FILTER_LINEAR);
    const lw_span x = lw_span_at(at.lane[0], image.lw_width, sampler, isLinear);
    const lw_span y = lw_span_at(at.lane[1], image.lw_height, sampler, isLinear);
    const lw_vector<T, 4> first = lw_texel<T>(image, sampler, x.first, y.first);
    if constexpr (lw_is_real<T>) {
        if (isLinear) {
            const float4 top = mix(first, lw_texel<T>(image, sampler, x.second, y.first), x.weight);
            const float4 bottom = mix(lw_texel<T>(image, sampler, x.first, y.second), lw_texel<T>(image, sampler, x.second, y.second), x.weight);
            return mix(top, bottom, y.weight);
        }
    }
    return first;
}

#define LW_READ_IMAGE(name, T) \
    LW_INLINE lw_vector<T, 4> name(image2d_t image, int2 at) { return lw_texel<T>(image, 0, at.lane[0], at.lane[1]); } \
    LW_INLINE lw_vector<T, 4> name(image2d_t image, unsigned sampler, int2 at) { return lw_texel<T>(image, sampler, at.lane[0], at.lane[1]); } \
    LW_INLINE lw_vector<T, 4> name(image2d_t image, unsigned sampler, float2 at) { return lw_sample<T>(image, sampler, at); }

LW_READ_IMAGE(read_imagef, float)
LW_READ_IMAGE(read_imagei, int)
LW_READ_IMAGE(read_imageui, uint)

//: lw_write_texel
template <class Stored, class T> LW_INLINE unsigned lw_code(T sample)
{
    if constexpr (lw_is_real<T>)
        return __float2uint_rn(__saturatef(sample) * lw_highest<Stored>);
    else if constexpr (lw_is_signed<T>)
        return Stored(lw_saturate<lw_signed<Stored>>(sample));
    else
        return lw_saturate<Stored>(sample);
}

// A write outside the image is dropped, as graphics hardware does.
template <class T> LW_INLINE void lw_write_texel(image2d_t image, int x, int y, lw_vector<T, 4> color)
{
    const auto& [r, g, b, a] = color.lane;
    constexpr int bytes = lw_is_real<T> ? CLK_UNORM_INT8 : lw_is_signed<T> ? CLK_SIGNED_INT8 : CLK_UNSIGNED_INT8;
    constexpr int words = bytes + 1;
    if (image.lw_type == bytes) {
        LW_PUT("b32", 4, "%3", "r"(lw_code<uchar>(r) + (lw_code<uchar>(g) << 8) + (lw_code<uchar>(b) << 16) + (lw_code<uchar>(a) << 24)));
    } else if (image.lw_type == words) {
        LW_PUT("v2.b32", 8, "%3, %4", "r"(lw_code<ushort>(r) + (lw_code<ushort>(g) << 16)), "r"(lw_code<ushort>(b) + (lw_code<ushort>(a) << 16)));
    } else {
        LW_PUT("v4.b32", 16, "%3, %4, %5, %6", "r"(lw_bits<uint>(r)), "r"(lw_bits<uint>(g)), "r"(lw_bits<uint>(b)), "r"(lw_bits<uint>(a)));
    }
}

#define LW_WRITE_IMAGE(name, T) \
    LW_INLINE void name(image2d_t image, int2 at, lw_vector<T, 4> color) { lw_write_texel<T>(image, at.lane[0], at.lane[1], color); }

LW_WRITE_IMAGE(write_imagef, float)
LW_WRITE_IMAGE(write_imagei, int)
LW_WRITE_IMAGE(write_imageui, uint)
