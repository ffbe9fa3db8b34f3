#include "gpu/kernel/struct_report.h"
#include "gpu/library/parse.h"
#include "tests/native/native_fixture.h"

namespace lw {
namespace {

/// Random nested structs, and a kernel that takes the outermost by value and by pointer. It writes 255 to
/// one pixel for each claim of ours that the device's compiler agrees with: on a size, an offset or a value.
class RandomStructs {
public:
    RandomStructs(unsigned seed, Language language) : generator_(seed), language_(language)
    {
        for (int index = 0; index < structCount; ++index)
            addStruct(index);
    }

    Step step()
    {
        const KernelPtr plain = parseKernel(source());
        EXPECT_TRUE(plain->isRunnable()) << messagesOf(plain->diagnostics).toStdString();
        for (int index = 0; index < structCount; ++index)
            claimLayout(*plain->outline.scope.types[QString("S%1").arg(index)]);
        Values values;
        for (const Parameter& parameter : plain->parameters)
            values[parameter.name] = claimValue(parameter);
        return {source(), values};
    }

    const QStringList& claims() const { return claims_; }

private:
    static constexpr int structCount = 3;

    int below(int limit) { return int(generator_() % unsigned(limit)); }

    void addStruct(int index)
    {
        static const QStringList scalars = {"char", "uchar", "short", "ushort", "int",
                                            "uint", "long",  "ulong", "float",  "double"};
        declarations_ += "typedef struct {\n";
        for (int field = 0; field < 5; ++field) {
            const int lanes = 1 + below(4);
            const bool nests = index > 0 && field == 2;
            const QString type = nests           ? QString("S%1").arg(index - 1)
                                 : below(8) == 0 ? "bool"
                                                 : scalars[below(int(scalars.size()))] +
                                                       (lanes > 1 ? QString::number(lanes) : "");
            const int length = below(4) == 0 ? 2 : 0;
            const QString name = QString("f%1_%2").arg(index).arg(field);
            shapes_[name] = {type == "bool" ? 1 : lanes, length};
            declarations_ += QString("    %1 %2%3%4;\n")
                                 .arg(type, name, length > 0 ? "[2]" : "",
                                      below(10) == 0 ? " __attribute__((aligned(16)))" : "");
        }
        declarations_ += QString("} S%1;\n").arg(index);
    }

    void claimLayout(const Type& type)
    {
        claims_ << QString("sizeof(%1) == %2").arg(type.name).arg(type.sizeIn(language_));
        const std::vector<qint64> offsets = fieldOffsets(type, language_);
        for (size_t index = 0; index < offsets.size(); ++index) {
            claims_ << QString("(char*)&of%1.%2 - (char*)&of%1 == %3")
                           .arg(type.name, type.fields[index].name)
                           .arg(offsets[index]);
        }
    }

    QString claimValue(const Parameter& parameter)
    {
        const auto [lanes, length] = shapes_[parameter.name.section('.', -1)];
        const QString path = QString(parameter.name).replace("pointed.", "pointed->");
        QStringList numbers;
        QStringList comparisons;
        for (int index = 0; index < parameter.count; ++index) {
            numbers << QString::number(parameter.scalar == Scalar::Bool ? below(2) : 1 + below(100));
            comparisons << path + (length > 0 ? QString("[%1]").arg(index / lanes) : "") +
                               (lanes > 1 ? QString('.') + "xyzw"[index % lanes] : "") +
                               " == " + numbers.back();
        }
        claims_ << comparisons.join(" && ");
        return numbers.join(',');
    }

    KernelSource source() const
    {
        const bool isCuda = language_ == Language::CudaCpp;
        QString code =
            "// @items 1\n// @bind out=output\n// @format gray8\n" + declarations_ +
            (isCuda ? "__global__ void k(unsigned char* out, char before, S2 given, const S2* pointed)"
                    : "kernel void k(global uchar* out, char before, S2 given, global const S2* pointed)") +
            "{ S0 ofS0; S1 ofS1; S2 ofS2;\n";
        for (qsizetype index = 0; index < claims_.size(); ++index)
            code += QString("out[%1] = %2 ? 255 : 0;\n").arg(index).arg(claims_[index]);
        return {isCuda ? "structs.cu" : "structs.cl", code + '}'};
    }

    std::mt19937 generator_;
    Language language_;
    QString declarations_;
    /// The lanes and the array length of each field.
    QMap<QString, std::pair<int, int>> shapes_{{"before", {1, 0}}};
    QStringList claims_;
};

using StructLayout = NativeFixture;

TEST_P(StructLayout, AgreesWithTheDevicesCompiler)
{
    if (!hasDoubles())
        GTEST_SKIP() << "This device has no doubles, which the structs hold.";
    for (const Language language : {Language::OpenClC, Language::CudaCpp}) {
        for (unsigned seed = 1; seed <= 6 && (language == Language::OpenClC || GetParam() == Backend::Cuda);
             ++seed) {
            RandomStructs structs(seed, language);
            const Step step = structs.step();
            const NativeRun outcome = run(Stack{step}, Picture::random({int(structs.claims().size()), 1}));
            ASSERT_TRUE(outcome.reply.isDone()) << outcome.log();
            for (int index = 0; index < structs.claims().size(); ++index)
                ASSERT_EQ(outcome.result(index, 0, 0), 255) << structs.claims()[index].toStdString() << '\n'
                                                            << step.source.text.left(700).toStdString();
        }
    }
}

TEST_P(StructLayout, PlainArgumentsArriveAsWritten)
{
    if (!hasDoubles())
        GTEST_SKIP() << "This device has no doubles, and one argument is a double.";
    const QString arguments =
        "bool a, char b, ulong c, uchar3 d, bool e, float3 f, double g, short2 m, Mode n, size_t o, int4 p";
    const QString heading =
        "// @bind out=output\n// @format gray8\n// @items 1\ntypedef enum { Off, On = 7 } Mode;\n";
    const QString body =
        "{ *out = a && b == -3 && c == 18446744073709551615ul && d.z == 200 && !e && f.z == 0.25f && "
        "g == 1e300 && m.y == -2 && n == On && o == 5 && p.w == 4 ? 255 : 0; }";
    const Values values = {{"a", "true"},    {"b", "-3"},     {"c", "18446744073709551615"},
                           {"d", "1,2,200"}, {"e", "false"},  {"f", "1,2,0.25"},
                           {"g", "1e300"},   {"m", "1,-2"},   {"n", "On"},
                           {"o", "5"},       {"p", "1,2,3,4"}};
    Stack steps = {
        {{"plain.cl", heading + "kernel void k(global uchar* out, " + arguments + ')' + body}, values}};
    if (GetParam() == Backend::Cuda)
        steps.push_back(
            {{"plain.cu", heading + "__global__ void k(uchar* out, " + arguments + ')' + body}, values});
    for (const Step& step : steps) {
        const NativeRun outcome = run(Stack{step}, Picture::random({1, 1}));
        EXPECT_EQ(outcome.result(0, 0, 0), 255) << outcome.log();
    }
}

TEST(StructReport, ShowsOffsetsAndPaddingForBothLanguages)
{
    const KernelPtr filter = parseKernel(
        {"k.cl",
         "typedef struct { char on; float3 tint; } Light;"
         "typedef struct { Light lights[2]; short count; } ProbeScene;"
         "kernel void k(global uchar* out, ProbeScene scene) { out[get_global_id(0)] = scene.count; }"});
    const QStringList lines = describeStructs(*filter).split('\n');
    EXPECT_EQ(lines.value(0),
              "// Light: 32 bytes, aligned to 16, in OpenCL C; 16 bytes, aligned to 4, in CUDA C++");
    EXPECT_EQ(lines.filter("char on;").value(0).simplified(), "char on; // 0 1 15 0 1 3");
    EXPECT_EQ(lines.filter("short count;").value(0).simplified(), "short count; // 64 2 14 32 2 2");
}

LW_RUN_ON_EVERY_BACKEND(StructLayout);

} // namespace
} // namespace lw
