#include "tests/files/clip_fixture.h"

#include <QBuffer>

#include <random>

namespace lw {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

QByteArray npyOfText(QByteArray text, const QByteArray& numbers = {}, int version = 1)
{
    const int lengthBytes = version == 1 ? 2 : 4;
    text += QByteArray(63 - (8 + lengthBytes + text.size()) % 64, ' ') + '\n';
    QByteArray file = QByteArray("\x93NUMPY") + char(version) + '\0';
    for (int at = 0; at < lengthBytes; ++at)
        file += char(text.size() >> 8 * at);
    return file + text + numbers;
}

QByteArray npyOf(const QByteArray& type, const QByteArray& shape, const QByteArray& numbers = {},
                 bool isFortran = false, int version = 1)
{
    return npyOfText("{'descr': '" + type + "', 'fortran_order': " + (isFortran ? "True" : "False") +
                         ", 'shape': (" + shape + "), }",
                     numbers, version);
}

template <typename Number>
QByteArray bytesOfNumbers(const std::vector<Number>& numbers, bool isBigEndian = false)
{
    QByteArray bytes(reinterpret_cast<const char*>(numbers.data()),
                     qsizetype(numbers.size() * sizeof(Number)));
    for (qsizetype at = 0; isBigEndian && at < bytes.size(); at += sizeof(Number))
        std::reverse(bytes.begin() + at, bytes.begin() + at + sizeof(Number));
    return bytes;
}

QByteArray countingBytes(int count)
{
    QByteArray bytes(count, 0);
    std::iota(bytes.begin(), bytes.end(), 1);
    return bytes;
}

class Arrays : public ClipFiles {
protected:
    /// In either byte order: that it is read as those samples, and written back as it was.
    template <typename Number, typename Sample>
    void expectType(const QByteArray& code, const std::vector<Number>& numbers, Depth depth,
                    const std::vector<Sample>& samples)
    {
        for (const char order : sizeof(Number) == 1 ? QByteArray("|") : QByteArray("<>")) {
            SCOPED_TRACE((order + code).toStdString());
            const QByteArray file = npyOf(order + code, "1, 3", bytesOfNumbers(numbers, order == '>'));
            const LoadedImage loaded = loadImage(write("in.npy", file));
            EXPECT_THAT(loaded.warnings, IsEmpty());
            ASSERT_EQ(loaded.image.format.depth, depth);
            EXPECT_EQ(samplesOf<Sample>(loaded.image), samples);
            EXPECT_THAT(resave("in.npy", "in.npy"), IsEmpty());
            EXPECT_EQ(read("in.npy"), file);
        }
    }

    template <typename Number>
    void expectOwnType(const QByteArray& code, Depth depth)
    {
        const std::vector<Number> numbers = {std::numeric_limits<Number>::lowest(), 7,
                                             std::numeric_limits<Number>::max()};
        expectType(code, numbers, depth, numbers);
    }
};

TEST_F(Arrays, KeepTheirTypesAndNumbers)
{
    expectOwnType<quint8>("u1", Depth::UInt8);
    expectOwnType<qint8>("i1", Depth::Int8);
    expectOwnType<quint16>("u2", Depth::UInt16);
    expectOwnType<qint16>("i2", Depth::Int16);
    expectOwnType<quint32>("u4", Depth::UInt32);
    expectOwnType<qint32>("i4", Depth::Int32);
    expectOwnType<float>("f4", Depth::Float32);
    expectType<quint8, quint8>("b1", {1, 0, 1}, Depth::UInt8, {255, 0, 255});
    expectType<quint16, float>("f2", {0x3c00, 0xc100, 0x7bff}, Depth::Float32, {1, -2.5, 65504});
    expectType<double, float>("f8", {0.25, -3000, INFINITY}, Depth::Float32, {0.25, -3000, INFINITY});
    expectType<qint64, qint32>("i8", {-5, 0, 100}, Depth::Int32, {-5, 0, 100});
    expectType<qint64, quint32>("i8", {0, 1, 4'000'000'001}, Depth::UInt32, {0, 1, 4'000'000'001});
    expectType<quint64, quint32>("u8", {0, 1, 2}, Depth::UInt32, {0, 1, 2});
}

TEST_F(Arrays, RoundedNumbersWarnAndTheirOriginalStays)
{
    for (const QByteArray& file : {npyOf("<f8", "1, 1", bytesOfNumbers<double>({0.1})),
                                   npyOf("<i8", "1, 1", bytesOfNumbers<qint64>({(1LL << 40) + 1}))}) {
        EXPECT_THAT(loadImage(write("a.npy", file)).warnings,
                    ElementsAre(Mentions("64' were converted to 32-bit float")));
        EXPECT_THAT(failureOf([&] { resave("a.npy", "a.npy"); }), Mentions("would lose samples of type"));
        EXPECT_EQ(read("a.npy"), file);
    }
}

TEST_F(Arrays, ChannelsAreColoursAlphaOrBandsAndKeepTheShape)
{
    const std::vector<std::pair<QByteArray, std::vector<quint8>>> cases = {
        {"1, 2", {1, 2}},
        {"1, 2, 1", {1, 2}},
        {"1, 1, 2, 1", {1, 2}},
        {"1, 2, 2", {1, 1, 1, 2, 3, 3, 3, 4}},
        {"1, 2, 3", {1, 2, 3, 255, 4, 5, 6, 255}},
        {"1, 2, 4", {1, 2, 3, 4, 5, 6, 7, 8}},
        {"2, 1, 5", {1, 6, 2, 7, 3, 8, 4, 9, 5, 10}}};
    for (const auto& [shape, samples] : cases) {
        int count = 1;
        for (const QByteArray& length : shape.split(','))
            count *= length.toInt();
        const QByteArray file = npyOf("|u1", shape, countingBytes(count));
        EXPECT_EQ(samplesOf<quint8>(loadImage(write("no-suffix", file)).image), samples) << shape.data();
        resave("no-suffix", "out.npy");
        EXPECT_EQ(read("out.npy"), file) << shape.data();
    }
}

TEST_F(Arrays, WhatIsLikelyMisreadSaysSo)
{
    EXPECT_THAT(loadImage(write("a.npy", npyOf("|u1", "3, 7, 9", countingBytes(189)))).warnings,
                ElementsAre(Mentions("channels come last")));
    EXPECT_THAT(loadImage(write("a.npy", npyOf("<f4", "1, 1, 2", bytesOfNumbers<float>({3, -4})))).warnings,
                ElementsAre(Mentions("taken as alpha")));
    const LoadedImage vectors =
        loadImage(write("a.npy", npyOf("<i2", "1, 1, 2", bytesOfNumbers<qint16>({3, -4}))));
    EXPECT_THAT(vectors.warnings, ElementsAre(Mentions("not alpha")));
    EXPECT_EQ(vectors.image.format.furtherBands, 1);

    const QByteArray one = npyOf("|u1", "1, 1", "x");
    EXPECT_THAT(loadImage(write("a.npy", one + one)).warnings, ElementsAre(Mentions("The first was used")));
    EXPECT_THAT(failureOf([&] { resave("a.npy", "a.npy"); }), Mentions("after its picture"));
}

TEST_F(Arrays, AStackIsTheSameInEitherOrderAndEveryVersion)
{
    const QByteArray plain = countingBytes(2 * 3 * 5 * 3);
    QByteArray fortran;
    for (int at = 0; at < plain.size(); ++at)
        fortran += plain[((at % 2 * 3 + at / 2 % 3) * 5 + at / 6 % 5) * 3 + at / 30];
    for (const int version : {1, 2, 3}) {
        write("in.npy", npyOf("|u1", "2, 3, 5, 3", fortran, true, version));
        EXPECT_TRUE(loadImage(path("in.npy")).hasMoreFrames);
        EXPECT_THAT(copyClip("in.npy", "out.npy"), IsEmpty());
        EXPECT_EQ(read("out.npy"), npyOf("|u1", "2, 3, 5, 3", plain));
    }
    resave("in.npy", "first.npy");
    EXPECT_EQ(read("first.npy"), npyOf("|u1", "3, 5, 3", plain.left(45)));
    EXPECT_THAT(failureOf([&] { resave("in.npy", "in.npy"); }), Mentions("1 further page"));
}

TEST_F(Arrays, ALateFrameThatOutgrowsTheTypeWidensAll)
{
    const auto writeTwo = [&](const QByteArray& source, const auto& late) {
        const LoadedImage first = loadImage(write("in.npy", source));
        FileProgress progress;
        const std::unique_ptr<ClipWriter> writer = openClipWriter(path("out.npy"), planFor(2));
        writer->add(first.image, first.metadata.get(), progress);
        writer->add(imageOf(first.image.format, std::vector{late}), first.metadata.get(), progress);
        writer->finish(progress);
        return read("out.npy");
    };
    const QByteArray mask = npyOf("|b1", "1, 1", "\1");
    EXPECT_EQ(writeTwo(mask, quint8(255)), npyOf("|b1", "2, 1, 1, 1", "\1\1"));
    EXPECT_EQ(writeTwo(mask, quint8(9)), npyOf("|u1", "2, 1, 1, 1", "\xff\x09"));
    EXPECT_EQ(writeTwo(npyOf("<f2", "1, 1", bytesOfNumbers<quint16>({0x3c00})), 1e6F),
              npyOf("<f4", "2, 1, 1, 1", bytesOfNumbers<float>({1, 1e6})));
    EXPECT_THAT(failureOf([&] {
                    writeClip("mixed.npy", {noiseImage({{3, 3}}), noiseImage({{3, 3}, Depth::UInt16})});
                }),
                Mentions("as an array needs"));
}

TEST_F(Arrays, NoToneCurveTouchesTheirNumbers)
{
    const HostImage image = imageOf<float>({{1, 1}, Depth::Float32, false, true, ColorEncoding(), 1}, {0.5});
    EXPECT_THAT(saveImage(path("a.npy"), image, nullptr), ElementsAre(Mentions("will be read as linear")));
    EXPECT_EQ(read("a.npy"), npyOf("<f4", "1, 1", bytesOfNumbers<float>({0.5})));
}

TEST_F(Arrays, BadOnesNameTheirCause)
{
    const std::vector<std::pair<QByteArray, const char*>> cases = {
        {npyOf("|O", "1, 1", "cos\nsystem\n"), "Python objects"},
        {npyOf("|u1", "0, 3"), "empty, with the shape (0, 3)"},
        {npyOf("|u1", "3,", "abc"), "the shape (3,)"},
        {npyOf("|u1", "1, 1, 1, 1, 1", "a"), "(N, H, W, C)"},
        {npyOf("<u2", "3, 5", "abc"), "needs 30 bytes, and it has 3"},
        {npyOf("<f8", "9000000, 100000, 100000, 60000"), "bytes, and it has 0"},
        {npyOf("|u1", "9000000000000000000, 9000000000000000000"), "too large"},
        {npyOf("|u1", "1, 1, 4294967297", "a"), "4294967297 bands"},
        {npyOf("|u1", "4294967297, 1, 1, 1", "a"), "4294967297 frames"},
        {"PK\3\4" + QByteArray(26, 0) + "arr_0.npy", "archive of arrays"}};
    for (const auto& [file, cause] : cases)
        EXPECT_THAT(loadFailure(write("bad.npy", file)), Mentions(cause));
}

TEST(NpyHeaders, BadOnesNameTheirCause)
{
    std::vector<std::pair<QByteArray, const char*>> cases = {
        {npyOfText("{'descr': [('a', '<i4')" + QByteArray(70'000, ' '), {}, 2), "structured"},
        {npyOf("<c8", "1, 1", "12345678"), "complex"},
        {npyOf("<U2", "1, 1", "12345678"), "'<U2'"},
        {npyOf("|u1", "-1, 3"), "header is truncated or damaged"},
        {npyOf("|u1", "1, 1").left(40), "header is truncated or damaged"},
        {npyOf("|u1", "1, 1", "a", false, 4), "version 4.0"}};
    for (auto& [bytes, cause] : cases) {
        QBuffer file(&bytes);
        file.open(QIODevice::ReadOnly);
        EXPECT_THAT(failureOf([&] { readNpyHeader(file); }), Mentions(cause));
    }
}

std::optional<NpyHeader> npyHeaderIn(QByteArray bytes)
{
    QBuffer file(&bytes);
    file.open(QIODevice::ReadOnly);
    try {
        return readNpyHeader(file);
    } catch (const Error&) {
        return std::nullopt;
    }
}

TEST(NpyHeaders, AnySpellingIsReadAndAnyDamageGivesAnErrorOrASoundHeader)
{
    std::mt19937 random(20);
    const auto anyOf = [&](const QByteArrayList& choices) {
        return choices[qsizetype(random() % choices.size())];
    };
    int refused = 0;
    for (int round = 0; round < 500; ++round) {
        const auto gap = [&] { return anyOf({"", " ", "\n\t"}); };
        const QByteArray quote = anyOf({"'", "\""});
        const auto entry = [&](const char* key, const QByteArray& value) {
            return QByteArray(gap() + quote + key + quote + gap() + ':' + gap() + value + gap());
        };
        const QByteArray type = anyOf({"|b1", "|u1", "<i2", ">u4", "<f2", ">f8"});
        NpyHeader header{{type[1], type[2] - '0', type[0] == '>'}, random() % 2 == 0};
        QByteArray shape;
        for (size_t axes = random() % 6; axes > 0; --axes)
            shape += QByteArray::number(header.shape.emplace_back(random() >> random() % 32)) +
                     anyOf({"", "L"}) + ',' + gap();
        QByteArrayList entries = {entry("descr", quote + type + quote), entry("shape", '(' + shape + ')'),
                                  entry("fortran_order", header.isFortran ? "True" : "False")};
        std::shuffle(entries.begin(), entries.end(), random);
        QByteArray file =
            npyOfText('{' + entries.join(',') + anyOf({"", ","}) + '}', {}, int(1 + random() % 3));
        ASSERT_EQ(npyHeaderIn(file), header) << file.toPercentEncoding().data();
        ASSERT_EQ(npyHeaderIn(file.left(qsizetype(random() % file.size()))), std::nullopt);

        file[qsizetype(random() % file.size())] = anyOf({"'", "(", ")", ",", "}", "7", "-", "\xff"})[0];
        if (const std::optional<NpyHeader> damaged = npyHeaderIn(file))
            ASSERT_EQ(npyHeaderIn(encodedNpyHeader(*damaged)), damaged);
        else
            ++refused;
    }
    EXPECT_GT(refused, 400);
}

} // namespace
} // namespace lw
