#include "gpu/language/text_file.h"

#include "gpu/base/error.h"
#include "tests/support/printers.h"

#include <QFile>
#include <QTemporaryDir>

#include <csignal>
#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/stat.h>

namespace lw {
namespace {

class TextFiles : public testing::Test {
protected:
    QString store(const QByteArray& bytes) const
    {
        const QString path = folder.filePath("ä kernel.cl");
        QFile file(path);
        EXPECT_TRUE(file.open(QIODevice::WriteOnly));
        file.write(bytes);
        return path;
    }

    static QByteArray bytesOf(const QString& path)
    {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray("unreadable");
    }

    static void expectRefusal(const QString& path, const char* cause)
    {
        EXPECT_THAT([&] { readTextFile(path); },
                    testing::ThrowsMessage<Error>(
                        testing::AllOf(testing::HasSubstr(path.toStdString()), testing::HasSubstr(cause))));
    }

    QTemporaryDir folder;
};

TEST_F(TextFiles, ReadsAndKeepsEachEncoding)
{
    const struct {
        QByteArray bytes;
        QString text;
        QStringConverter::Encoding charset = QStringConverter::Utf8;
    } cases[] = {
        {"", ""},
        {"\xEF\xBB\xBF", ""},
        {"// é😀\uFFFD\nx", "// é😀\uFFFD\nx"},
        {"\xEF\xBB\xBFx\r\ny\r\n", "x\ny\n"},
        {"x\ry\r", "x\ny\n"},
        {QByteArray::fromHex("fffe 7800 0d00 0a00 2d4e"), "x\n中", QStringConverter::Utf16LE},
        {QByteArray::fromHex("feff 0078 000a 4e2d"), "x\n中", QStringConverter::Utf16BE},
        {QByteArray::fromHex("fffe0000 78000000 2d4e0000"), "x中", QStringConverter::Utf32LE},
    };
    for (const auto& each : cases) {
        SCOPED_TRACE(each.bytes.toHex(' ').toStdString());
        const TextFile file = readTextFile(store(each.bytes));
        EXPECT_EQ(file.text, each.text);
        EXPECT_EQ(file.encoding.charset, each.charset);
        EXPECT_FALSE(file.encoding.hasForeignBytes);
        writeTextFile(folder.filePath("copy.cl"), file);
        EXPECT_EQ(bytesOf(folder.filePath("copy.cl")), each.bytes);
    }
}

TEST_F(TextFiles, MixedLineEndingsLastUntilTheTextChanges)
{
    const QString path = store("x\r\ny\nz\r\n");
    TextFile file = readTextFile(path);
    writeTextFile(path, file);
    EXPECT_STREQ(bytesOf(path), "x\r\ny\nz\r\n");
    file.text += 'w';
    writeTextFile(path, file);
    EXPECT_STREQ(bytesOf(path), "x\r\ny\r\nz\r\nw");
}

TEST_F(TextFiles, OtherBytesAreNotGuessedAt)
{
    for (const auto& [bytes, text] : {std::pair("// caf\xE9\r\nx", "// caf\uFFFD\nx"),
                                      {"\xEF\xBB\xBF// caf\xE9\n", "// caf\uFFFD\n"},
                                      {"// \xD6\xD0\xCE\xC4\n", "// \uFFFD\uFFFD\uFFFD\uFFFD\n"},
                                      {"// \x93x\x94", "// \uFFFDx\uFFFD"},
                                      {"// caf\xE9", "// caf\uFFFD"}}) {
        const TextFile file = readTextFile(store(bytes));
        EXPECT_EQ(file.text, text);
        EXPECT_TRUE(file.encoding.hasForeignBytes);
    }
}

TEST_F(TextFiles, KeepsTheOldFileWhenTheDiskFills)
{
    const QString path = store("old");
    rlimit before = {};
    getrlimit(RLIMIT_FSIZE, &before);
    const rlimit full = {100, before.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &full);
    QString failure;
    try {
        writeTextFile(path, {QString(500, 'x')});
    } catch (const Error& error) {
        failure = error.message();
    }
    setrlimit(RLIMIT_FSIZE, &before);
    std::signal(SIGXFSZ, handler);
    EXPECT_THAT(failure.toStdString(), testing::HasSubstr(qt_error_string(EFBIG).toStdString()));
    EXPECT_STREQ(bytesOf(path), "old");
}

TEST_F(TextFiles, RefusesWhatIsNotText)
{
    expectRefusal(folder.filePath("missing.cl"), "no such file");
    expectRefusal(folder.path(), "folder");
    expectRefusal(store(QByteArray::fromHex("89504e470d0a1a0a0000000d49484452")), "binary");
    expectRefusal(store(QByteArray::fromHex("fffe 7800 79")), "UTF-16");
    expectRefusal(store(QByteArray::fromHex("7800 7900 0a00")), "saved as UTF-8");
    expectRefusal(store(QByteArray(maxTextFileBytes + 1, 'x')), "8 MB");
    EXPECT_EQ(readTextFile(store(QByteArray(maxTextFileBytes, 'x'))).text.size(), maxTextFileBytes);

    const QString pipe = folder.filePath("pipe");
    ASSERT_EQ(mkfifo(QFile::encodeName(pipe), 0600), 0);
    expectRefusal(pipe, "regular");
    EXPECT_THROW(writeTextFile(pipe, {"x"}), Error);
    EXPECT_THROW(writeTextFile(folder.filePath("missing/x.cl"), {"x"}), Error);
}

} // namespace
} // namespace lw
