#pragma once

#include "app/project/loaded_stack.h"
#include "gpu/session/requests.h"

namespace lw {

/// What holds for every run of a Filter or a Recipe.
struct RunOptions {
    DeviceChoice device;
    std::optional<Depth> depth;
    quint64 memory = 0;
    double timeoutSeconds = 0;
    /// Otherwise floats are linear light, and whole numbers are not.
    std::optional<bool> isLinear;
    /// As in ArrayLayout.
    bool isBanded = false;

    static auto members(auto& v)
    {
        return std::tie(v.device, v.depth, v.memory, v.timeoutSeconds, v.isLinear, v.isBanded);
    }
};

/// By the keyword that each was given for.
using Pictures = QMap<QString, HostImage>;

/// Steps whose files have been read, so that nothing changes with the disk or the working folder.
class PreparedStack {
public:
    /// `recipe` is a recipe's path, or its JSON. Throws an Error that names the cause.
    PreparedStack(const QString& recipe, bool isPath, RunOptions options);
    /// Of what pickled() gave, on any machine that has this version.
    explicit PreparedStack(const QByteArray& pickle);

    /// Each has another.
    quint64 serial() const { return serial_; }
    const RunOptions& options() const { return options_; }
    const QStringList& warnings() const { return warnings_; }
    /// Each under the keyword that sets it, with its present value as its default.
    std::vector<Parameter> parameters() const;
    /// Null where the keyword names none.
    const Parameter* find(const QString& keyword) const;
    /// The columns that its last step with rows has; none where there is no such step.
    QMap<QString, Scalar> columns() const;

    /// A keyword is a parameter's name, or `STEP.NAME`. Throws UsageError for a wrong one or a wrong value.
    PreparedStack with(const Values& values) const;
    /// 0 unless it starts with a native kernel that takes two numbers for each pixel. Else how many it gives,
    /// up to 3.
    int channelsOfPairs() const;
    bool carriesState() const;
    /// Its rows go to `rowsPath`, if there is one. Throws as with() does.
    Job jobFor(const HostImage& image, const Pictures& pictures, const QString& rowsPath = {},
               const Moment& moment = {}) const;

    QByteArray pickled() const;
    /// As a recipe's file has it. The window will not ask about its kernels, which this program runs anyway.
    QByteArray asTrustedRecipe() const;

private:
    struct Place {
        size_t step = 0;
        QString name;
    };

    static quint64 newSerial();
    void take(const Step& step);
    ColorEncoding encodingOf(Depth depth) const;
    /// Several only in the steps of one pipeline.
    std::vector<Place> placesOf(const QString& keyword) const;
    std::optional<size_t> stepWithRows() const;

    StackEntries entries_;
    RunOptions options_;
    QStringList warnings_;
    quint64 serial_ = newSerial();
};

} // namespace lw
