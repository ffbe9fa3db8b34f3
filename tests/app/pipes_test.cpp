#include "tests/app/program_fixture.h"

#include <fcntl.h>

namespace lw {
namespace {

using testing::HasSubstr;

QByteArray invertedBytes(QByteArray bytes)
{
    std::ranges::transform(bytes, bytes.begin(), std::bit_not());
    return bytes;
}

class Pipes : public ProgramOnEveryBackend {
protected:
    /// `$L` is the command `lampwork apply`.
    void start(const QString& script)
    {
        environment.insert("L", QCoreApplication::applicationDirPath() + "/lampwork apply" + backend());
        shell.setProcessEnvironment(environment);
        shell.setWorkingDirectory(folder.path());
        shell.start("bash", {"-o", "pipefail", "-c", script});
    }

    int finish()
    {
        shell.closeWriteChannel();
        EXPECT_TRUE(shell.waitForFinished(120'000));
        piped = shell.readAllStandardOutput();
        errors = shell.readAllStandardError().toStdString();
        return shell.exitCode();
    }

    int run(const QString& script)
    {
        start(script);
        return finish();
    }

    QProcess shell;
    QByteArray piped;
};

TEST_P(Pipes, AStillKeepsItsFormatAndNothingElseGoesOut)
{
    folder.store("loud.cl", "float4 filter(Image src, int2 p)\n"
                            "{ if (p.x + p.y == 0) printf(\"hello\\n\"); return read(src, p); }\n");
    ASSERT_EQ(run("cat in.png | $L - -o - --format npy -f invert | $L - -o - -f loud.cl"), 0) << errors;
    EXPECT_THAT(errors, HasSubstr("hello"));
    EXPECT_TRUE(piped.startsWith("\x93NUMPY"));
    EXPECT_EQ(piped.size(), 128 + 41 * 27 * 4);
    folder.store("out", piped);
    EXPECT_LE(errorOf("out", inverted), 0.5);
}

TEST_P(Pipes, EachFrameComesOutBeforeTheNextGoesIn)
{
    start("$L - --raw 5x3:bgr24 -o - -f invert");
    for (const char fill : {'a', 'b', 'c'}) {
        const QByteArray frame = QByteArray(44, fill) + 'z';
        shell.write(frame);
        while (shell.bytesAvailable() < frame.size())
            ASSERT_TRUE(shell.waitForReadyRead(60'000));
        EXPECT_EQ(shell.readAll(), invertedBytes(frame));
    }
    shell.write("cut");
    EXPECT_EQ(finish(), 1);
    EXPECT_THAT(errors,
                testing::StartsWith(
                    "lampwork: Cannot read '-': a frame of 5x3:bgr24 has 45 bytes, so there are 3 too many"));
}

TEST_P(Pipes, AnEndlessStreamEndsQuietlyWithItsReader)
{
    EXPECT_EQ(run("$L - --raw 640x481:nv12 -o - -f invert < /dev/zero | head -c 1000000"), 0);
    EXPECT_EQ(errors, "");
    EXPECT_EQ(piped.size(), 1'000'000);
}

TEST_P(Pipes, AStreamGivesOtherFramesAsAFileDoes)
{
    folder.store("next.cl", "float4 filter(Image src, int2 p,\n"
                            "              Image before, // @frame -1\n"
                            "              Image later) // @frame 2\n"
                            "{ return p.x == 0 ? read(before, p) : read(later, p); }\n");
    folder.store("a.raw", "aAbBcCdDeE");
    const QString rest = " --raw 2x1:gray -o - -f next.cl --range 2-";
    ASSERT_EQ(run("cat a.raw | $L -" + rest + " && $L a.raw" + rest), 0) << errors;
    EXPECT_EQ(piped, QByteArray("bEcEdE").repeated(2));
}

TEST_P(Pipes, AFolderYieldsItsRawFramesBesideItsImages)
{
    folder.store("all/a.gray", "abcdef");
    folder.store("all/b.png", folder.bytesOf("in.png"));
    ASSERT_EQ(run("$L all --raw 3x1:gray -o out/ -f invert"), 0) << errors;
    EXPECT_EQ(folder.bytesOf("out/a.gray"), invertedBytes("abcdef"));
    EXPECT_LE(errorOf("out/b.png", inverted), 0.5);
}

TEST_P(Pipes, WrongUseIsRefused)
{
    const int terminal = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
    ASSERT_EQ(unlockpt(terminal), 0);
    environment.insert("T", ptsname(terminal));
    for (const auto& [script, words] :
         {std::pair("$L in.png -o - -f invert > $T", "Standard output is a terminal"),
          {"$L - -o a.png -f invert < $T", "Standard input is a terminal"},
          {"$L - in.png -o out/ -f invert", "no other input"},
          {"$L - -o out/ -f invert", "Name a file with -o"},
          {"$L - -o - --recipe -", "not both"},
          {"$L in.png -o - --format pgn -f invert", "--format takes"},
          {"$L in.png -o a.png --format nv12 -f invert", "Raw frames go to"},
          {"$L in.png -o a.png --raw 4x4:gray -f invert", "without a header"}}) {
        EXPECT_EQ(run(script), 2) << script;
        EXPECT_THAT(errors, HasSubstr(words));
    }
    close(terminal);
    EXPECT_EQ(run("echo words | $L - -o - -f invert"), 1);
    EXPECT_THAT(errors, HasSubstr("Cannot read '-': it is not an image"));
    EXPECT_EQ(piped, "");
    EXPECT_EQ(folder.names(), QStringList("in.png"));
}

LW_RUN_ON_EVERY_BACKEND(Pipes);

} // namespace
} // namespace lw
