#include "gpu/base/error.h"
#include "gpu/kernel/table_file.h"
#include "tests/support/scratch_folder.h"

#include <QRandomGenerator>

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>

namespace lw {
namespace {

class TableFiles : public testing::Test {
protected:
    using Kind = Parameter::Table;

    /// The width, the height, and then every lane.
    static std::vector<float> numbersOf(Kind kind, const QString& value, int columns = 0)
    {
        const HostImage table = loadTable({.name = "table", .table = kind, .columns = columns}, value);
        const QSize size = table.format.size;
        std::vector<float> numbers = {float(size.width()), float(size.height())};
        const auto lanes = table.samples<float>();
        numbers.insert(numbers.end(), lanes.begin(), lanes.end());
        return numbers;
    }

    static std::vector<float> matrixOf(int width, const std::vector<float>& elements)
    {
        const int height = int(elements.size()) / width;
        std::vector<float> numbers = {float(width), float(height)};
        for (const float element : elements)
            numbers.insert(numbers.end(), 4, element);
        return numbers;
    }

    /// Each under a new name, since tables are kept by their path and time.
    QString saved(const QByteArray& bytes)
    {
        return folder.store(QString("table-%1.txt").arg(++files), bytes);
    }

    void expectRefusal(Kind kind, const QByteArray& bytes, int line, const char* cause, int columns = 0)
    {
        const QString path = saved(bytes);
        try {
            numbersOf(kind, path, columns);
            ADD_FAILURE() << "Accepted: " << bytes.toStdString();
        } catch (const Error& error) {
            EXPECT_THAT(
                error.message().toStdString(),
                testing::AllOf(testing::HasSubstr(QString("%1', line %2:").arg(path).arg(line).toStdString()),
                               testing::HasSubstr(cause)));
        }
    }

    QByteArray anyOf(const QByteArrayList& choices) { return choices[random.bounded(int(choices.size()))]; }

    /// In a random one of the ways in which people save tables.
    QByteArray dressed(const QList<QByteArrayList>& rows)
    {
        const QByteArray gap = anyOf({" ", "\t", "   ", ",", ", "});
        const QByteArray end = anyOf({"\n", "\r\n", "\r"});
        QByteArray text = anyOf({"", "\xEF\xBB\xBF"}) + anyOf({"", "# Made by 3 tools" + end}) +
                          anyOf({"", "TITLE \"Caf\xC3\xA9, take 2\"" + end, "3x3 of mine" + end});
        for (const QByteArrayList& row : rows)
            text += anyOf({"", "", " \t", end}) + row.join(gap) + anyOf({"", "", " ", " # 1; 2"}) + end;
        return random.bounded(2) == 0 ? text : text.chopped(end.size());
    }

    QList<QByteArrayList> randomRows(int width, int height, std::vector<float>& numbers)
    {
        QList<QByteArrayList> rows(height);
        for (int index = 0; index < width * height; ++index) {
            numbers.push_back(float(random.bounded(-400, 400)) / 16);
            rows[index / width] << QByteArray::number(numbers.back(), "gfe"[random.bounded(3)], 8);
        }
        return rows;
    }

    /// Damage gives a table of finite numbers, or an error that names the file.
    void expectDamageIsSurvived(Kind kind, QByteArray bytes)
    {
        const int at = random.bounded(int(bytes.size()));
        bytes.replace(
            at, anyOf({"", "x", "xxxxxxxx"}).size(),
            anyOf({"", "\n", ";", "/0", "e99", "nan", "-", "\"", "[", "=", "\xFF", "LUT_3D_SIZE 256\n"}));
        const QString path = saved(random.bounded(8) == 0 ? bytes.left(at) : bytes);
        try {
            const std::vector<float> numbers = numbersOf(kind, path);
            EXPECT_GT(numbers.size(), 2U);
            EXPECT_TRUE(
                std::all_of(numbers.begin(), numbers.end(), [](float each) { return std::isfinite(each); }));
        } catch (const Error& error) {
            EXPECT_TRUE(error.message().contains(path)) << error.message().toStdString();
        }
    }

    ScratchFolder folder;
    int files = 0;
    QRandomGenerator random{7};
};

TEST_F(TableFiles, MatricesReadAsPeopleWriteThem)
{
    for (const char* text : {
             "1 -2 0.5\n0 0.25 3\n",
             "Sharpen 3 x 2\n\na,b,c\n1,-2,0.5\n0,0.25,3\n,,\n",
             "1;-2;0,5\r\n0;0,25;3\r\n",
             "1\t-2\t0,5\n0\t0,25\t3",
             "1,-2,\"0,5\"\n0,\"0,25\",3\n",
             "\"1\",\"-2\",\"0.5\"\n\"0\",\"0.25\",\"3\"\n",
             "1\xC2\xA0\xE2\x88\x92\x32 1/2\n0 1/4 +3\n",
             "# Mine\n1 -2 .5; 0 .25 3\n",
             "k = [1 -2 0.5;\n     0 0.25 3];\n",
             "kernel = np.array([[1, -2, 0.5],\n    [0, 0.25, 3]])\n",
             "float k[2][3] = {{1.0f, -2.0f, 0.5f}, {0, 0.25f, 3}}; // Mine\n",
         }) {
        EXPECT_EQ(numbersOf(Kind::Matrix, saved(text)), matrixOf(3, {1, -2, 0.5, 0, 0.25, 3})) << text;
    }
}

TEST_F(TableFiles, EveryDashIsAMinus)
{
    for (const QChar dash : QString("\u2010\u2011\u2012\u2013\u2014\u2015\u2212\uFE63\uFF0D")) {
        const QString text = QString("-1 -2 -1e-1\n0 0 0\n1 2 1\n").replace('-', dash);
        const std::vector<float> expected = matrixOf(3, {-1, -2, -0.1F, 0, 0, 0, 1, 2, 1});
        EXPECT_EQ(numbersOf(Kind::Matrix, saved(text.toUtf8())), expected);
        EXPECT_EQ(numbersOf(Kind::Matrix, QString(text).replace('\n', ' ')), expected);
    }
}

TEST_F(TableFiles, ARowOfNumbersIsNeverATitle)
{
    for (const char* row : {"- 1 - 2 - 1", "\u00B11 \u00B12 \u00B11", "10% 20% 10%", "?1 ?2", "1O 2O 1O",
                            "nan nan nan", "\u00BD \u00BC \u00BD", "#N/A,#N/A,#N/A", "~1 ~2 ~1\nx y z"})
        expectRefusal(Kind::Matrix, "Sobel\n" + QByteArray(row) + "\n0 0 0\n1 2 1\n", 2, "not a number");
    for (const char* title : {"3x3", "V1,V2,V3", "-----", "Sobel 3x3 kernel"})
        EXPECT_EQ(numbersOf(Kind::Matrix, saved(title + QByteArray("\n0 0 0\n1 2 1\n"))),
                  matrixOf(3, {0, 0, 0, 1, 2, 1}));
}

TEST_F(TableFiles, TwoColumnsAreReadByTheirHeader)
{
    const auto under = [&](const QByteArray& header) {
        return numbersOf(Kind::Matrix, saved(header + "\n1,2\n3,4\n"), 2);
    };
    for (const char* header :
         {"output,input", "Out;In", "y x", "# output,input", "\"Output level\",\"Input level\"",
          "My curve\noutput_value\tinput_value\ncode,code"})
        EXPECT_EQ(under(header), matrixOf(2, {2, 1, 4, 3})) << header;
    for (const char* header :
         {"input,output", "x,y", "a,b", "New curve", "From input to output", "# Output of my tool"})
        EXPECT_EQ(under(header), matrixOf(2, {1, 2, 3, 4})) << header;
    for (const char* header : {"output,level", "value,input", "Output level Input level"})
        expectRefusal(Kind::Matrix, header + QByteArray("\n1,2\n3,4\n"), 1, "output first", 2);
}

TEST_F(TableFiles, OneRowIsFoldedWhereItsShapeIsPlain)
{
    const std::vector<float> nine = {1, 2, 3, 4, 5, 6, 7, 8, 9};
    EXPECT_EQ(numbersOf(Kind::Matrix, "1,2,3,4,5,6,7,8,9"), matrixOf(3, nine));
    EXPECT_EQ(numbersOf(Kind::Matrix, "1,2,3,4,5,6,7,8,9;"), matrixOf(9, nine));
    EXPECT_EQ(numbersOf(Kind::Matrix, "1,2 3,4", 2), matrixOf(2, {1, 2, 3, 4}));
}

TEST_F(TableFiles, AMalformedMatrixNamesItsLine)
{
    expectRefusal(Kind::Matrix, "# Blur\r\n1 2 1\r\n2 4\r\n", 3, "3 number");
    expectRefusal(Kind::Matrix, "1 2 1\n2 four 2\n", 2, "'four'");
    expectRefusal(Kind::Matrix, "Blur\nl 2 1\n2 4 2\n", 2, "'l'");
    expectRefusal(Kind::Matrix, "1 2\n3 1e39\n", 2, "'1e39'");
    expectRefusal(Kind::Matrix, "#DIV/0!,2\n3,4\n", 1, "'#DIV/0!'");
    expectRefusal(Kind::Matrix, "1,(2)\n3,4\n", 1, "'(2)'");
    expectRefusal(Kind::Matrix, "1 1/0\n", 1, "'1/0'");
    expectRefusal(Kind::Matrix, "\nJust words\n", 2, "'Just'");
    expectRefusal(Kind::Matrix, "0 0 0\n1 1 1\n", 1, "2 number", 2);
    expectRefusal(Kind::Matrix, QByteArray("1\n").repeated(1026), 1026, "1025");
}

TEST_F(TableFiles, AMalformedCubeNamesItsLine)
{
    const QByteArray seven = QByteArray("0 0.5 1\n").repeated(7);
    expectRefusal(Kind::Cube, "TITLE \"Cut\"\nLUT_3D_SIZE 2\n" + seven, 2, "has 7");
    expectRefusal(Kind::Cube, "LUT_1D_SIZE 6\n" + seven, 1, "has 7");
    expectRefusal(Kind::Cube, "LUT_3D_SIZE 2\n" + seven + "1 1\n", 9, "3 number");
    expectRefusal(Kind::Cube, "LUT_3D_SIZE 2\nnan 0 0\n" + seven, 2, "'nan'");
    expectRefusal(Kind::Cube, "LUT_3D_SIZE 1000000\n", 1, "2 to 256");
    expectRefusal(Kind::Cube, "LUT_3D_SIZE 7\nLUT_3D_SIZE 2\n", 2, "second table");
    expectRefusal(Kind::Cube, "LUT_1D_SIZE 7\nLUT_3D_SIZE 2\n" + seven, 2, "calls for 15");
    expectRefusal(Kind::Cube, "LUT_1D_SIZE 7\nLUT_IN_VIDEORANGE\n" + seven, 2, "not supported");
    expectRefusal(Kind::Cube, "LUT_1D_SIZE 7\nDOMAIN_MAX 2 2 2\nLUT_1D_INPUT_RANGE 0 4\n" + seven, 3,
                  "contradicts");
    expectRefusal(Kind::Cube, "LUT_1D_SIZE 7\nDOMAIN_MIN 0 1 0\n" + seven, 2, "minimum");
    expectRefusal(Kind::Cube, "LUT_1D_SIZE 7\nDOMAIN_MAXIMUM 2 2 2\n" + seven, 2, "DOMAIN_MAX");
    expectRefusal(Kind::Cube, seven, 1, "LUT_3D_SIZE");
}

TEST_F(TableFiles, RandomMatricesReadBackAndSurviveDamage)
{
    for (int turn = 0; turn < 150; ++turn) {
        const int width = random.bounded(1, 8);
        std::vector<float> numbers;
        const QByteArray bytes = dressed(randomRows(width, random.bounded(1, 6), numbers));
        ASSERT_EQ(numbersOf(Kind::Matrix, saved(bytes)), matrixOf(width, numbers)) << bytes.toStdString();
        expectDamageIsSurvived(Kind::Matrix, bytes);
    }
}

TEST_F(TableFiles, RandomCubesReadBackAndSurviveDamage)
{
    for (int turn = 0; turn < 150; ++turn) {
        const int side = random.bounded(2, 4);
        const int height = turn % 2 == 0 ? side * side : 1;
        QList<QByteArrayList> rows = {{height > 1 ? "LUT_3D_SIZE" : "LUT_1D_SIZE", QByteArray::number(side)},
                                      {"DOMAIN_MAX", "1", "2", "4"}};
        std::vector<float> colors;
        rows << randomRows(3, side * height, colors);
        colors.insert(colors.end(), {0, 0, 0, 1, 2, 4});
        std::vector<float> expected = {float(side), float(height + 1)};
        expected.resize(2 + 4 * side * (height + 1));
        for (size_t index = 0; index < colors.size(); ++index)
            expected[2 + index / 3 * 4 + index % 3] = colors[index];

        const QByteArray bytes = dressed(rows);
        ASSERT_EQ(numbersOf(Kind::Cube, saved(bytes)), expected) << bytes.toStdString();
        expectDamageIsSurvived(Kind::Cube, bytes);
    }
}

} // namespace
} // namespace lw
