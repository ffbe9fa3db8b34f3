#include "gpu/base/samples.h"
#include "gpu/run/tape.h"
#include "gpu/session/array_request.h"
#include "gpu/session/session.h"
#include "tests/support/devices.h"

#include <random>

namespace lw {
namespace {

const QString shiftingRight = "float4 filter(Image src, int2 p) { return read(src, p - (int2)(1, 0)); }";

class DeviceArrays : public OnEveryBackend {
protected:
    using Bytes = std::vector<quint8>;

    DeviceArray arrayOf(const ArrayLayout& layout) const
    {
        const auto [lowest, end] = layout.extent();
        return {device().allocate(size_t(end - lowest)), layout};
    }

    Bytes fillWithNoise(const DeviceArray& array)
    {
        Bytes bytes(array.buffer->size);
        std::ranges::generate(bytes, [&] { return quint8(random_()); });
        device().write(*array.buffer, 0, std::as_bytes(std::span(bytes)));
        return bytes;
    }

    Bytes bytesIn(const DeviceArray& array) const
    {
        Bytes bytes(array.buffer->size);
        device().read(*array.buffer, 0, std::as_writable_bytes(std::span(bytes)));
        return bytes;
    }

    static size_t indexOf(const ArrayLayout& layout, int x, int y, int channel)
    {
        return size_t(y * layout.strides[0] + x * layout.strides[1] + channel * layout.strides[2] -
                      layout.extent().first);
    }

    /// Bytes between the target's samples stay as they were.
    static Bytes shiftedInto(Bytes target, const ArrayLayout& to, const Bytes& source,
                             const ArrayLayout& from)
    {
        for (int y = 0; y < to.size.height(); ++y) {
            for (int x = 0; x < to.size.width(); ++x) {
                for (int channel = 0; channel < to.channels; ++channel)
                    target[indexOf(to, x, y, channel)] =
                        source[indexOf(from, std::max(x - 1, 0), y, channel)];
            }
        }
        return target;
    }

    static ExportResult run(Session& session, const QString& text, const DeviceArray& source,
                            const std::function<DeviceArray(const ArrayLayout&)>& makeTarget)
    {
        ArrayRequest request{.channels = source.layout.channels, .makeTarget = makeTarget};
        ExportResult result =
            session.serve({.image = request.lend(source), .stack = {{{"own.cl", text}}}}, request);
        EXPECT_TRUE(result.isDone()) << result.failure().toStdString();
        return result;
    }

private:
    std::mt19937 random_{1};
};

TEST_P(DeviceArrays, AnyChannelsAndStridesGoInAndOut)
{
    Session session(device());
    const QSize size(13, 7);
    for (const int channels : {1, 2, 3, 4, 6}) {
        const ArrayLayout flippedPlanes{size, channels, Depth::UInt8, {-13, 1, 100}};
        const ArrayLayout everyOther{size, channels, Depth::UInt8, {30 * channels, -2 * channels, 1}};
        const DeviceArray source = arrayOf(flippedPlanes);
        const DeviceArray target = arrayOf(everyOther);
        const Bytes expected =
            shiftedInto(fillWithNoise(target), everyOther, fillWithNoise(source), flippedPlanes);
        run(session, shiftingRight, source, [&](const ArrayLayout&) { return target; });
        EXPECT_EQ(bytesIn(target), expected) << channels;
    }
}

TEST_P(DeviceArrays, APackedOneIsUsedWhereItLiesAndATapeRepeatsTheRun)
{
    TapingDevice taping(device());
    Session session(taping);
    const ArrayLayout layout = ArrayLayout::packed({36, 31}, 4, Depth::UInt8);
    const DeviceArray source = arrayOf(layout);
    const DeviceArray target = arrayOf(layout);
    fillWithNoise(source);
    const std::optional<Tape> tape = taping.record([&] {
        EXPECT_EQ(run(session, shiftingRight, source, [&](const ArrayLayout&) { return target; }).deviceBytes,
                  0U);
    });
    ASSERT_TRUE(tape);
    EXPECT_EQ(tape->bytesBeside(std::array{source.buffer, target.buffer}), 0U);
    const Bytes expected = shiftedInto(fillWithNoise(target), layout, fillWithNoise(source), layout);
    EXPECT_TRUE(tape->play());
    EXPECT_EQ(bytesIn(target), expected);
}

TEST_P(DeviceArrays, ATapeStopsWhereAGreyImageGainsColour)
{
    const QString marking =
        "float4 filter(Image src, int2 p) { float4 c = read(src, p); c.z = c.x < 1 ? c.z : 0; return c; }";
    TapingDevice taping(device());
    Session session(taping);
    const DeviceArray source = arrayOf(ArrayLayout::packed({16, 3}, 1, Depth::UInt8));
    DeviceArray target;
    const auto mark = [&] {
        run(session, marking, source, [&](const ArrayLayout& wanted) { return target = arrayOf(wanted); });
    };
    device().fill(*source.buffer, 0, 48, 7);
    const std::optional<Tape> tape = taping.record(mark);
    ASSERT_TRUE(tape && tape->play());
    EXPECT_EQ(bytesIn(target), Bytes(48, 7));

    device().fill(*source.buffer, 0, 1, 255);
    EXPECT_FALSE(tape->play());
    mark();
    Bytes expected(144, 7);
    std::ranges::copy(Bytes{255, 255, 0}, expected.begin());
    EXPECT_EQ(bytesIn(target), expected);

    device().fill(*source.buffer, 0, 1, 7);
    mark();
    EXPECT_EQ(bytesIn(target), Bytes(48, 7));
}

LW_RUN_ON_EVERY_BACKEND(DeviceArrays);

} // namespace
} // namespace lw
