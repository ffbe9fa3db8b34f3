#pragma once

#include "gpu/language/preprocessor.h"
#include "tests/support/devices.h"

namespace lw {

inline ProgramSource openClProgram(const QString& text, const QStringList& kernels)
{
    const Preprocessed source = preprocess(text, "test.cl", {});
    if (hasErrors(source.diagnostics))
        throw Error(source.diagnostics.back().toString());
    return {Language::OpenClC, source.tokens, kernels};
}

inline Compilation compileOpenCl(Compiler& compiler, const QString& text, const QStringList& kernels)
{
    return compiler.compile(compiler.prepare(openClProgram(text, kernels)).text, kernels);
}

/// Null where NVRTC is not installed.
inline Compiler* offlineCudaCompiler()
{
    static const std::unique_ptr<Compiler> compiler = []() -> std::unique_ptr<Compiler> {
        try {
            return openOfflineCudaCompiler();
        } catch (const Error&) {
            return nullptr;
        }
    }();
    return compiler.get();
}

/// For tests that need NVRTC but no card.
class WithNvrtc : public testing::Test {
protected:
    void SetUp() override
    {
        if (!offlineCudaCompiler())
            GTEST_SKIP() << "NVRTC is not installed.";
    }

    static Compiler& nvrtc() { return *offlineCudaCompiler(); }
};

/// Holds each backend to what the OpenCL specification says. A machine without an NVIDIA card still
/// puts every program through NVRTC.
class OpenClConformance : public OnEveryBackend {
protected:
    std::unique_ptr<Program> build(const QString& text, const QStringList& kernels)
    {
        if (Compiler* nvrtc = offlineCudaCompiler(); nvrtc && GetParam() == Backend::OpenCl) {
            const Compilation translated = compileOpenCl(*nvrtc, text, kernels);
            EXPECT_TRUE(translated.binary);
            EXPECT_EQ(translated.log, "");
        }
        const Compilation compiled = compileOpenCl(device().compiler(), text, kernels);
        if (!compiled.binary)
            throw Error(compiled.log);
        return device().load(*compiled.binary);
    }

    bool isNvidiasOpenCl() const
    {
        return GetParam() == Backend::OpenCl && deviceInfo().name.contains("NVIDIA");
    }

    template <typename Value>
    std::unique_ptr<Buffer> upload(const std::vector<Value>& values)
    {
        std::unique_ptr<Buffer> buffer = device().allocate(values.size() * sizeof(Value));
        device().write(*buffer, 0, std::as_bytes(std::span(values)));
        return buffer;
    }

    template <typename Value>
    std::vector<Value> download(const Buffer& buffer)
    {
        std::vector<Value> values(buffer.size / sizeof(Value));
        device().read(buffer, 0, std::as_writable_bytes(std::span(values)));
        return values;
    }

    /// Runs `body` in one work-item and reports each line whose check fails. There `zero` and `one`
    /// are values that the compiler cannot know, and `memory` is 1 KiB to write to.
    void check(const QString& declarations, const QString& body)
    {
        const QString text =
            "#define CHECK(...) if (!(__VA_ARGS__)) failed[__LINE__] = 1\n"
            "#define SAME(a, ...) CHECK(all((a) == (__VA_ARGS__)))\n"
            "#define NEAR(a, b) CHECK(fabs((a) - (b)) <= 1e-5f * fmax(fabs((float)(b)), 1.0f))\n" +
            declarations +
            "\nkernel void checks(global int* failed, global void* memory, int zero, float one)"
            " {\n" +
            body + "\nfailed[0] = 0; }";
        const QStringList lines = text.split('\n');
        std::vector<int> failed(lines.size() + 1);
        failed[0] = 1;
        const auto results = upload(failed);
        const auto memory = device().allocate(1024);
        const auto program = build(text, {"checks"});
        program->launch(0, {{1, 1}, {1, 1}, {results.get(), memory.get(), byValue(0), byValue(1.0F)}});

        failed = download<int>(*results);
        EXPECT_EQ(failed[0], 0) << "The kernel did not run to its end.";
        for (qsizetype line = 1; line <= lines.size(); ++line)
            EXPECT_EQ(failed[line], 0) << lines[line - 1].toStdString();
    }
};

} // namespace lw
