#include "gpu/device/register_report.h"
#include "gpu/profile/counting_ptx.h"
#include "gpu/profile/multiprocessor.h"
#include "gpu/profile/pass_account.h"
#include "gpu/profile/ptx_costs.h"
#include "tests/support/worker_fixture.h"

#include <QDir>
#include <QStandardPaths>

namespace lw {
namespace {

/// A card that issues 4 instructions of a warp on each of 100 units, a million times a millisecond, and a
/// pass of 1 ms on it that is far from every limit.
class LimitsOfAPass : public testing::Test {
protected:
    LimitsOfAPass() { setInstructions(4e7); }

    void setInstructions(double count)
    {
        pass.executed[Tally::Instructions] = count;
        pass.executed[Tally::InstructionsOfItems] = 32 * count;
        pass.executed[Tally::GlobalBytes] = double(pass.bytes);
    }

    PassAccount account(const PassTimes& earlier = {}) const
    {
        return accountsOf(stack, {{{pass}}}, card, earlier)[0][0];
    }
    Limit limit() const { return account().limits.limit; }
    std::string reason() const { return account().reason.toStdString(); }

    const Stack stack = {textStep("")};
    DeviceInfo card{.id = "card", .isGpu = true, .computeUnits = 100, .architecture = 90, .megahertz = 1000};
    PassReport pass{.name = "filter",
                    .milliseconds = 1,
                    .bytes = 200'000'000,
                    .facts = {.registers = 32, .spilledBytes = 0},
                    .shape = {.groups = 1e5, .groupSize = 256},
                    .copyMilliseconds = 0.05};
};

TEST_F(LimitsOfAPass, NoneIsNamedWhereNoneIsNear)
{
    EXPECT_EQ(limit(), Limit::Unknown);
    EXPECT_EQ(account().reachedText, "10%");
    EXPECT_EQ(account().limits.occupancy, 1);
    pass.launches = 100;
    EXPECT_EQ(limit(), Limit::Launch);
}

TEST_F(LimitsOfAPass, MemoryCountsOnlyWhatIsTouched)
{
    pass.copyMilliseconds = 0.9;
    EXPECT_EQ(limit(), Limit::Memory);
    EXPECT_EQ(account().reachedText, "90%");
    pass.executed[Tally::GlobalBytes] /= 10;
    EXPECT_EQ(limit(), Limit::Unknown);
    pass.executed[Tally::Words] = 7e7;
    EXPECT_EQ(limit(), Limit::Memory);
    EXPECT_THAT(reason(), testing::HasSubstr("0.700 ms even from the cache"));
}

TEST_F(LimitsOfAPass, ArithmeticGoesByTheBusiestUnit)
{
    pass.executed[Tally::Doubles] = 5e6;
    EXPECT_EQ(limit(), Limit::Unknown);
    card.architecture = 86;
    EXPECT_THAT(reason(), testing::HasSubstr("doubles takes about 0.800 ms"));
    setInstructions(3.6e8);
    EXPECT_EQ(limit(), Limit::Arithmetic);
    EXPECT_EQ(account().reachedText, "90%");
    pass.executed[Tally::InstructionsOfItems] /= 4;
    EXPECT_THAT(reason(), testing::HasSubstr("Only 25% of a warp's"));
}

TEST_F(LimitsOfAPass, OccupancyNamesWhatCrowdsTheDevice)
{
    const auto expectOccupancy = [&](double share, const char* cause) {
        EXPECT_EQ(limit(), Limit::Occupancy);
        EXPECT_DOUBLE_EQ(account().limits.occupancy.value_or(0), share);
        EXPECT_THAT(reason(), testing::HasSubstr(cause));
    };
    pass.facts.registers = 122;
    expectOccupancy(0.25, "122 registers");
    pass.shape.localBytes = 120'000;
    expectOccupancy(0.125, "120.0 kB of local memory");
    pass.shape.groups = 50;
    expectOccupancy(0.0625, "too few groups: 50");
    pass.facts.registers = 32;
    pass.shape = {.groups = 1e6, .groupSize = 8};
    expectOccupancy(0.125, "too small: 8");
    pass.copyMilliseconds = 0.8;
    EXPECT_EQ(limit(), Limit::Memory);
}

TEST_F(LimitsOfAPass, SpillsCountOnlyWhereTheyMoveMuch)
{
    pass.facts.spilledBytes = 32;
    pass.executed[Tally::SpilledWords] = 1e5;
    EXPECT_EQ(limit(), Limit::Unknown);
    pass.executed[Tally::SpilledWords] = 2.5e7;
    EXPECT_EQ(limit(), Limit::Spills);
    EXPECT_THAT(reason(), testing::HasSubstr("32 bytes outside its registers, which moves about 3.2 GB"));
}

TEST_F(LimitsOfAPass, AnotherDeviceSaysWhatItDoesNotTell)
{
    card.architecture = 0;
    pass.executed = {};
    EXPECT_THAT(reason(), testing::HasSubstr("tells neither instructions, occupancy nor spills"));
    EXPECT_EQ(account().limits.arithmeticMilliseconds, std::nullopt);
    pass.copyMilliseconds = 0.7;
    EXPECT_EQ(limit(), Limit::Memory);
    pass.copyMilliseconds = 5;
    EXPECT_EQ(limit(), Limit::Unknown);
}

TEST_F(LimitsOfAPass, AChangeMustStandOutOfTheNoise)
{
    const auto changeSince = [&](PassTime earlier) {
        return account({{passKey(stack, 0, "filter"), earlier}}).changeText;
    };
    EXPECT_EQ(changeSince({1.25, 0.1}), "-20%");
    EXPECT_EQ(changeSince({0.5, 0.1}), "+100%");
    EXPECT_EQ(changeSince({1.25, 0.3}), "unsure");
    EXPECT_EQ(changeSince({1.02, 0}), "same");
}

TEST_F(LimitsOfAPass, StoredTimesOfAnotherVersionAreAMiss)
{
    const PassTimes times = timesOf(stack, {{{pass}}});
    const auto exchange = [&] { return exchangeStoredTimes(stack, card, {{5, 3}}, times); };
    EXPECT_TRUE(exchange().isEmpty());
    EXPECT_EQ(exchange().value(times.firstKey()).milliseconds, 1);
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) +
                      "/lampwork/times");
    QFile file(folder.filePath(folder.entryList(QDir::Files).first()));
    ASSERT_TRUE(file.open(QIODevice::ReadWrite));
    const QByteArray later = file.readAll().replace("\"version\": 1", "\"version\": 2");
    file.seek(0);
    file.write(later);
    file.close();
    EXPECT_TRUE(exchange().isEmpty());
}

TEST(PtxCounting, AnInstructionCostsItsUnit)
{
    EXPECT_EQ(costOfPtx("mov.u32")[Tally::Instructions], 0);
    EXPECT_EQ(costOfPtx("ld.param.u64")[Tally::Words], 0);
    EXPECT_EQ(costOfPtx("fma.rn.f32")[Tally::Floats], 1);
    EXPECT_EQ(costOfPtx("fma.rn.f64")[Tally::Doubles], 1);
    EXPECT_EQ(costOfPtx("ex2.approx.ftz.f32")[Tally::Special], 1);
    EXPECT_EQ(costOfPtx("ld.global.nc.v4.u32")[Tally::GlobalBytes], 16);
    EXPECT_EQ(costOfPtx("ld.shared.u8")[Tally::Words], 1);
    EXPECT_EQ(costOfPtx("ld.shared.u8")[Tally::GlobalBytes], 0);
    EXPECT_EQ(costOfPtx("st.local.v2.f32")[Tally::SpilledWords], 2);
}

TEST(PtxCounting, EachRunOfInstructionsIsCountedBeforeItIsLeft)
{
    const std::optional<CountingPtx> counting = withCounting(R"(.version 8.0
.address_size 64
.extern .func elsewhere();
.visible .entry k()
{
    .local .align 4 .b8 depot[48];
    add.f32 %f1, %f1, %f1; // bra
$again:
    { .reg .f32 t; mul.f32 t, %f1, %f1; add.f32 %f1, t, t; }
    @%p1 bra $again;
    ret;
})",
                                                             {{"k", 90}});
    ASSERT_TRUE(counting);
    EXPECT_THAT(
        counting.value_or(CountingPtx()).text.toStdString(),
        testing::ContainsRegex(
            R"(maxnreg 90.*%lw_tally0, 1;.*\$again:.*%lw_tally0, 3;.*%lw_tally2, 2;.*bra \$again;.*red\.global.*ret;)"));
    EXPECT_EQ(counting.value_or(CountingPtx()).arrayBytes["k"], 48);
    EXPECT_FALSE(withCounting("\177ELF", {}));
}

TEST(PtxCounting, TheAssemblersReportGivesEachKernelsOwnNumbers)
{
    const QString log = R"(ptxas info    : Compiling entry function 'blur_rows' for 'sm_90'
    0 bytes stack frame, 0 bytes spill stores, 0 bytes spill loads
ptxas info    : Used 20 registers
ptxas info    : Compiling entry function 'blur' for 'sm_90'
    512 bytes stack frame, 0 bytes spill stores, 0 bytes spill loads
ptxas info    : Used 31 registers, used 0 barriers)";
    KernelFacts facts;
    readRegisterReport(log, "sharpen", facts);
    EXPECT_EQ(facts.registers, -1);
    readRegisterReport(log, "blur", facts);
    EXPECT_EQ(std::pair(facts.registers, facts.spilledBytes), std::pair(31, 512));
}

class CountedPasses : public InWorker {
protected:
    PassReport measure(const QString& example, const Values& values = {})
    {
        const Step step{loadKernelSource(LAMPWORK_SOURCE_DIR "/docs/examples/limits/" + example + ".cl"),
                        values};
        const BenchResult result = worker.run(jobFor(image, {step}), BenchRequest{.seeksLimits = true});
        if (!result.isDone())
            throw Error(result.failure());
        return result.steps.at(0).passes.at(0);
    }

    const HostImage image = reference::noise({{1021, 127}, Depth::UInt8, true});
    const double pixels = double(pixelCount(image.format.size));
};

TEST_P(CountedPasses, EveryDeviceGivesTheLaunchAndACopy)
{
    const PassReport pass = measure("occupancy");
    EXPECT_EQ(pass.shape.groups, 32 * 127);
    EXPECT_EQ(pass.shape.groupSize, 32);
    EXPECT_GE(pass.shape.localBytes, 30'000);
    EXPECT_GT(pass.copyMilliseconds, 0);
}

TEST_P(CountedPasses, TheTalliesAreThoseOfTheCode)
{
    if (!multiprocessorOf(deviceInfo()))
        GTEST_SKIP() << "Only NVIDIA's cards take PTX.";
    const PassReport plain = measure("occupancy");
    EXPECT_EQ(plain.executed[Tally::GlobalBytes], 8 * pixels);
    EXPECT_EQ(plain.executed[Tally::SpilledWords], 0);
    EXPECT_GT(plain.facts.registers, 0);

    const auto floats = [&](const char* turns) {
        return measure("arithmetic", {{"turns", turns}}).executed[Tally::Floats];
    };
    // Some warps lie partly outside the image.
    EXPECT_NEAR((floats("264") - floats("8")) * 32 / pixels / (4 * 256), 1.1, 0.1);

    const PassReport spilling = measure("spills");
    EXPECT_GE(spilling.facts.spilledBytes, 512);
    EXPECT_NEAR(spilling.executed[Tally::SpilledWords] * 32 / pixels / 129, 1.1, 0.1);
}

TEST_P(CountedPasses, ABenchmarkCanHandOverItsResult)
{
    const Job job = jobFor(image, {presetStep("invert")});
    const BenchRequest request{.target = roomForResult(job)};
    const BenchResult result = worker.run(job, request);
    ASSERT_TRUE(result.isDone());
    EXPECT_LT(reference::largestError({result.format, request.target},
                                      reference::invert(reference::pictureOf(image))),
              0.01);
}

LW_RUN_ON_EVERY_BACKEND(CountedPasses);

} // namespace
} // namespace lw
