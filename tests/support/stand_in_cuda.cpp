#include "tests/support/stand_in_cuda.h"

#include "gpu/backends/backends.h"
#include "tests/support/printers.h"

#include <QProcess>

namespace lw {
namespace {

QString standInFolder()
{
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../stand-in-cuda");
}

QStringList linesOfLog(const ScratchFolder& folder, const char* file)
{
    return QString(folder.bytesOf(QString('.') + file)).split('\n', Qt::SkipEmptyParts);
}

} // namespace

StandInCuda::StandInCuda() : machineFile_(files_.path() + stand_in::machineFile)
{
    if (!machineFile_.open(QIODevice::ReadWrite) || !machineFile_.resize(sizeof(stand_in::Machine)))
        throw Error(machineFile_.errorString());
    machine_ = new (machineFile_.map(0, machineFile_.size())) stand_in::Machine;
    setCards({stand_in::Card()});

    // NVIDIA's OpenCL would reach a real card, or else the stand-in through calls that it lacks.
    QDir().mkpath(files_.filePath("vendors"));
    const QDir vendors(qEnvironmentVariable("OCL_ICD_VENDORS", "/etc/OpenCL/vendors"));
    for (const QString& name : vendors.entryList({"*.icd"})) {
        if (QFile file(vendors.filePath(name));
            file.open(QIODevice::ReadOnly) && !file.readAll().contains("nvidia"))
            file.copy(files_.filePath("vendors/" + name));
    }
    setVariable("OCL_ICD_VENDORS", files_.filePath("vendors/"));
    setVariable(stand_in::folderVariable, files_.path());
    const QString others = qEnvironmentVariable("LD_LIBRARY_PATH");
    setVariable("LD_LIBRARY_PATH", standInFolder() + (others.isEmpty() ? "" : ':' + others));
}

StandInCuda::~StandInCuda()
{
    EXPECT_EQ(takeMisuses().join('\n'), "") << "These calls broke CUDA's rules.";
    for (auto each = variablesBefore_.begin(); each != variablesBefore_.end(); ++each)
        each->isEmpty() ? qunsetenv(each.key()) : qputenv(each.key(), *each);
}

QString StandInCuda::obstacle()
{
    try {
        openOfflineCudaCompiler();
    } catch (const Error& error) {
        return error.message();
    }
    // Without it the test would get the real driver.
    if (!QFile::exists(standInFolder() + "/libcuda.so.1"))
        throw Error("The stand-in driver is missing from " + standInFolder());
    return {};
}

void StandInCuda::setCards(const std::vector<stand_in::Card>& cards) const
{
    for (size_t index = 0; index < cards.size(); ++index)
        machine_->cards.at(index) = cards[index];
    machine_->cardCount = int(cards.size());
}

void StandInCuda::addBehaviour(const stand_in::Behaviour& behaviour) const
{
    machine_->behaviours.at(machine_->behaviourCount) = behaviour;
    ++machine_->behaviourCount;
}

std::vector<LoggedLaunch> StandInCuda::launches() const
{
    std::vector<LoggedLaunch> launches;
    for (const QString& line : linesOfLog(files_, stand_in::launchFile)) {
        const QStringList fields = line.split('\t');
        const auto at = [&](int index) { return fields.value(index).toInt(); };
        launches.push_back({.kernel = fields[0],
                            .milliseconds = fields.value(1).toDouble(),
                            .grid = {at(2), at(3), at(4)},
                            .block = {at(5), at(6), at(7)},
                            .sharedBytes = at(8),
                            .process = at(9),
                            .card = at(10),
                            .architecture = at(11),
                            .isPtx = at(12) != 0,
                            .compilerVersion = at(13)});
    }
    return launches;
}

void StandInCuda::forgetLaunches() const
{
    QFile::remove(files_.path() + stand_in::launchFile);
}

QStringList StandInCuda::takeMisuses() const
{
    const QStringList misuses = linesOfLog(files_, stand_in::misuseFile);
    QFile::remove(files_.path() + stand_in::misuseFile);
    return misuses;
}

int StandInCuda::handlesOf(qint64 process) const
{
    for (const stand_in::Holding& each : machine_->holdings) {
        if (each.process == process)
            return each.handles;
    }
    return 0;
}

void StandInCuda::setVariable(const char* name, const QString& value)
{
    if (!variablesBefore_.contains(name))
        variablesBefore_[name] = qgetenv(name);
    qputenv(name, value.toLocal8Bit());
}

QString oldNvrtcHome()
{
    return LAMPWORK_SOURCE_DIR "/.deps/nvrtc-11.7";
}

bool ranInOwnProcess()
{
    constexpr const char* mark = "LAMPWORK_TEST_HAS_OWN_PROCESS";
    if (qEnvironmentVariableIsSet(mark))
        return false;
    const testing::TestInfo& test = *testing::UnitTest::GetInstance()->current_test_info();
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(mark, "1");
    for (const char* sharding : {"GTEST_TOTAL_SHARDS", "GTEST_SHARD_INDEX"})
        environment.remove(sharding);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(
        QCoreApplication::applicationFilePath(),
        {QString("--gtest_filter=%1.%2").arg(test.test_suite_name(), test.name()), "--gtest_color=no"});
    process.waitForFinished(-1);
    const QByteArray output = process.readAll();
    const bool hasPassed = process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0 &&
                           output.contains("[  PASSED  ] 1 test.");
    EXPECT_TRUE(hasPassed) << output.toStdString();
    return true;
}

} // namespace lw
