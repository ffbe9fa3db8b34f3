#include "tests/gpu/conformance.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <random>

namespace lw {
namespace {

constexpr QSize sampledSize(4, 8);

class OpenClImages : public OpenClConformance {
protected:
    template <typename Sample>
    std::unique_ptr<Texture> image(QSize size, TextureFormat::Values values,
                                   const std::vector<Sample>& samples)
    {
        constexpr Depth depth = sizeof(Sample) == 1   ? Depth::UInt8
                                : sizeof(Sample) == 2 ? Depth::UInt16
                                                      : Depth::Float32;
        std::unique_ptr<Texture> texture =
            device().createTexture({.size = size, .depth = depth, .values = values});
        texture->copyFrom(*upload(samples));
        device().finish();
        return texture;
    }

    /// One pixel through a kernel that takes two images.
    template <typename To, typename From>
    std::vector<To> passPixel(Program& program, int kernel, TextureFormat::Values values,
                              const std::vector<From>& pixel)
    {
        const auto source = image({1, 1}, values, pixel);
        const auto target = image({1, 1}, values, std::vector<To>(4));
        program.launch(kernel, {{1, 1}, {1, 1}, {source.get(), target.get()}});
        const auto result = device().allocate(4 * sizeof(To));
        target->copyTo(*result);
        return download<To>(*result);
    }
};

/// The texel that an index means, or -1 for the border.
int addressedTexel(int index, int size, Sampler::Address address)
{
    const int inPeriod = (index % (2 * size) + 2 * size) % (2 * size);
    switch (address) {
    case Sampler::Address::Border:
        return index >= 0 && index < size ? index : -1;
    case Sampler::Address::Repeat:
        return inPeriod % size;
    case Sampler::Address::Mirror:
        return std::min(inPeriod, 2 * size - 1 - inPeriod);
    default:
        return std::clamp(index, 0, size - 1);
    }
}

/// The red channel at a position in texels.
float expectedSample(const std::vector<float>& samples, const Sampler& sampler, float u, float v)
{
    const auto texel = [&](float across, float down) {
        const int x = addressedTexel(int(std::floor(across)), sampledSize.width(), sampler.address);
        const int y = addressedTexel(int(std::floor(down)), sampledSize.height(), sampler.address);
        return x < 0 || y < 0 ? 0 : samples[4 * (y * sampledSize.width() + x)];
    };
    if (!sampler.linear)
        return texel(u, v);
    const auto row = [&](float down) {
        return std::lerp(texel(u - 0.5F, down), texel(u + 0.5F, down), u - 0.5F - std::floor(u - 0.5F));
    };
    return std::lerp(row(v - 0.5F), row(v + 0.5F), v - 0.5F - std::floor(v - 0.5F));
}

TEST_P(OpenClImages, EverySamplerMode)
{
    const auto program = build(R"(
        kernel void look(read_only image2d_t image, sampler_t sampler, global const float2* at, global float* out) {
            out[get_global_id(0)] = read_imagef(image, sampler, at[get_global_id(0)]).x;
        })",
                               {"look"});
    std::mt19937 random(3);
    std::vector<float> samples(4 * pixelCount(sampledSize));
    std::ranges::generate(samples, [&] { return float(random() % 256) / 256; });
    const auto source = image(sampledSize, TextureFormat::Values::Normalized, samples);

    using enum Sampler::Address;
    constexpr int count = 256;
    for (const auto& [normalized, address] : {std::pair(false, ClampToEdge),
                                              {false, Border},
                                              {true, ClampToEdge},
                                              {true, Border},
                                              {true, Repeat},
                                              {true, Mirror}}) {
        for (const bool linear : {false, true}) {
            const Sampler sampler{normalized, linear, address};
            std::vector<float> positions;
            std::vector<float> expected;
            for (int index = 0; index < count; ++index) {
                // Odd eighths are exact in texture hardware, and never on the line between two texels.
                const float u = float(2 * int(random() % 48) - 31) / 8;
                const float v = float(2 * int(random() % 96) - 63) / 8;
                positions.push_back(normalized ? u / sampledSize.width() : u);
                positions.push_back(normalized ? v / sampledSize.height() : v);
                expected.push_back(expectedSample(samples, sampler, u, v));
            }
            const auto at = upload(positions);
            const auto out = upload(std::vector<float>(count));
            program->launch(0, {{count, 1}, {1, 1}, {source.get(), sampler, at.get(), out.get()}});
            EXPECT_THAT(download<float>(*out), testing::Pointwise(testing::FloatNear(1e-4F), expected))
                << "normalized " << normalized << ", linear " << linear << ", address " << int(address);
        }
    }
}

TEST_P(OpenClImages, EveryChannelType)
{
    const auto program = build(R"(
        constant sampler_t edge = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;
        kernel void reals(__read_only image2d_t from, __write_only image2d_t to) {
            write_imagef(to, get_image_dim(to) - 1, read_imagef(from, edge, (int2)(-3, 5)));
        }
        kernel void unsigneds(read_only image2d_t from, write_only image2d_t to) {
            const sampler_t border = CLK_ADDRESS_CLAMP | CLK_FILTER_NEAREST;
            const uint4 outside = read_imageui(from, border, (int2)(get_image_width(from), 0));
            write_imageui(to, (int2)(0), read_imageui(from, border, (float2)(0.5f)) + outside);
        }
        kernel void signeds(read_only image2d_t from, write_only image2d_t to) {
            write_imagei(to, (int2)(0, get_image_height(to) - 1), read_imagei(from, (int2)(0)));
        })",
                               {"reals", "unsigneds", "signeds"});
    using enum TextureFormat::Values;
    using Bytes = std::vector<quint8>;
    using Words = std::vector<quint16>;
    EXPECT_EQ(passPixel<quint16>(*program, 0, Normalized, Bytes{0, 1, 128, 255}),
              (Words{0, 257, 32896, 65535}));
    EXPECT_EQ(passPixel<quint8>(*program, 0, Normalized, Words{0, 200, 32896, 65535}),
              (Bytes{0, 1, 128, 255}));
    EXPECT_EQ(passPixel<quint8>(*program, 0, Normalized, std::vector{-1.0F, 0.25F, 2.0F, 1.0F}),
              (Bytes{0, 64, 255, 255}));
    EXPECT_EQ(passPixel<float>(*program, 0, Normalized, Bytes{0, 255, 0, 255}),
              (std::vector{0.0F, 1.0F, 0.0F, 1.0F}));
    EXPECT_EQ(passPixel<quint16>(*program, 1, Unsigned, Bytes{0, 1, 128, 255}), (Words{0, 1, 128, 255}));
    EXPECT_EQ(passPixel<quint8>(*program, 1, Unsigned, Words{0, 255, 256, 65535}), (Bytes{0, 255, 255, 255}));
    EXPECT_EQ(passPixel<qint16>(*program, 2, Signed, std::vector<qint8>{-128, -1, 0, 127}),
              (std::vector<qint16>{-128, -1, 0, 127}));
    EXPECT_EQ(passPixel<qint8>(*program, 2, Signed, std::vector<qint16>{-300, -1, 5, 300}),
              (std::vector<qint8>{-128, -1, 5, 127}));
}

LW_RUN_ON_EVERY_BACKEND(OpenClImages);

} // namespace
} // namespace lw
