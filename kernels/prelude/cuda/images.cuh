// Images and samplers, in software, by the formulas of the OpenCL 1.2 specification, section 8.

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
    void* lw_pixels;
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

//: lw_texel
// A kernel never writes an image that it reads, so the loads may take the read-only cache.
template <class T, class Stored> LW_INLINE lw_vector<T, 4> lw_load_texel(image2d_t image, size_t index)
{
    const Stored texel = __ldg((const Stored*)image.lw_pixels + index);
    return {T(texel.x), T(texel.y), T(texel.z), T(texel.w)};
}

LW_INLINE float4 lw_scaled(float4 a, float scale)
{
    return {__fmul_rn(a.lane[0], scale), __fmul_rn(a.lane[1], scale), __fmul_rn(a.lane[2], scale), __fmul_rn(a.lane[3], scale)};
}

// Only CLK_ADDRESS_CLAMP has a border. Every other mode stays inside, also where OpenCL promises nothing.
template <class T> LW_INLINE lw_vector<T, 4> lw_texel(image2d_t image, unsigned sampler, int x, int y)
{
    if ((sampler & LW_ADDRESS_MASK) == CLK_ADDRESS_CLAMP && !lw_is_inside(image, x, y))
        return T(0);
    const size_t index = size_t(uint(::min(::max(y, 0), image.lw_height - 1))) * uint(image.lw_width) + uint(::min(::max(x, 0), image.lw_width - 1));
    const int type = image.lw_type;
    if (type == CLK_UNORM_INT8 || type == CLK_UNSIGNED_INT8 || type == CLK_SIGNED_INT8) {
        if constexpr (lw_is_real<T>)
            return lw_scaled(lw_load_texel<T, ::uchar4>(image, index), 1.0f / 255);
        else
            return lw_is_signed<T> ? lw_load_texel<T, ::char4>(image, index) : lw_load_texel<T, ::uchar4>(image, index);
    }
    if (type == CLK_UNORM_INT16 || type == CLK_UNSIGNED_INT16 || type == CLK_SIGNED_INT16) {
        if constexpr (lw_is_real<T>)
            return lw_scaled(lw_load_texel<T, ::ushort4>(image, index), 1.0f / 65535);
        else
            return lw_is_signed<T> ? lw_load_texel<T, ::short4>(image, index) : lw_load_texel<T, ::ushort4>(image, index);
    }
    if constexpr (lw_is_real<T>)
        return lw_load_texel<T, ::float4>(image, index);
    else
        return lw_load_texel<T, ::int4>(image, index);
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
template <class Stored, class T, int... I> LW_INLINE void lw_store_texel(image2d_t image, size_t index, lw_vec<T, I...> color)
{
    lw_vec<Stored, I...>& texel = ((lw_vec<Stored, I...>*)image.lw_pixels)[index];
    if constexpr (lw_is_real<T>)
        texel = {Stored(__float2uint_rn(__saturatef(color.lane[I]) * lw_highest<Stored>))...};
    else if constexpr (lw_is_signed<T>)
        texel = {Stored(lw_saturate<lw_signed<Stored>>(color.lane[I]))...};
    else
        texel = {lw_saturate<Stored>(color.lane[I])...};
}

// A write outside the image is dropped, as graphics hardware does.
template <class T> LW_INLINE void lw_write_texel(image2d_t image, int x, int y, lw_vector<T, 4> color)
{
    if (!lw_is_inside(image, x, y))
        return;
    const size_t index = size_t(uint(y)) * uint(image.lw_width) + uint(x);
    const int type = image.lw_type;
    if (type == CLK_UNORM_INT8 || type == CLK_UNSIGNED_INT8 || type == CLK_SIGNED_INT8)
        lw_store_texel<uchar>(image, index, color);
    else if (type == CLK_UNORM_INT16 || type == CLK_UNSIGNED_INT16 || type == CLK_SIGNED_INT16)
        lw_store_texel<ushort>(image, index, color);
    else
        ((lw_vector<T, 4>*)image.lw_pixels)[index] = color;
}

#define LW_WRITE_IMAGE(name, T) \
    LW_INLINE void name(image2d_t image, int2 at, lw_vector<T, 4> color) { lw_write_texel<T>(image, at.lane[0], at.lane[1], color); }

LW_WRITE_IMAGE(write_imagef, float)
LW_WRITE_IMAGE(write_imagei, int)
LW_WRITE_IMAGE(write_imageui, uint)
