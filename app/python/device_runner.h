#pragma once

#include "app/python/foreign_array.h"
#include "app/python/prepared_stack.h"
#include "gpu/device/guest_device.h"
#include "gpu/run/tape.h"
#include "gpu/session/array_request.h"
#include "gpu/session/session.h"

#include <QDeadlineTimer>

#include <list>
#include <mutex>

namespace lw {

/// One call on arrays that are on a CUDA device.
struct DeviceCall {
    const PreparedStack& stack;
    /// The image, and then one for each keyword.
    std::vector<ForeignArray> arrays;
    QStringList keywords;
    quintptr stream = 0;
    /// These two are as in ArrayRequest.
    int channels = 1;
    TargetMaker makeTarget;
    /// It is an error for the result to need more.
    bool areChannelsFixed = false;
    /// Set where its outputs and rows are wanted.
    std::optional<QString> rowsPath;
    Moment moment;
};

/// Runs such calls in this process. One that comes again is played from a tape.
class DeviceRunner {
public:
    /// They are never destroyed, since the driver may be gone by then. Throws an Error.
    static DeviceRunner& of(int device);
    /// Frees their memory and programs.
    static void releaseAll();

    /// Nothing where it was played, and so has nothing new to say.
    std::optional<ExportResult> run(const DeviceCall& call);

private:
    /// All that a tape depends on, of an array.
    struct Form {
        ArrayLayout layout;
        bool isAligned = false;

        bool operator==(const Form&) const = default;
    };

    struct Known {
        quint64 serial = 0;
        QStringList keywords;
        int channels = 0;
        bool areChannelsFixed = false;
        std::vector<Form> forms;

        std::optional<Tape> tape;
        /// The tape's stand-ins for the call's arrays, and then for its target.
        std::vector<std::shared_ptr<Buffer>> borrowed;
        ArrayLayout result;
        Form target;
        quint64 ownBytes = 0;
        /// A plan may get better, as programs are compiled in the background. So it is made anew, ever more
        /// seldom.
        QDeadlineTimer expiry;
        qint64 lifeMilliseconds = 125;
        /// What its kernels find decides what runs next, and has differed.
        bool isUnsteady = false;
    };

    explicit DeviceRunner(int device);

    static Form formOf(const ForeignArray& array);
    /// Null at the first such call, which may well be the only one.
    Known* recognise(const DeviceCall& call);
    bool play(Known& known, const DeviceCall& call);
    ExportResult serve(const DeviceCall& call, Known* known);
    void trim();

    /// A forked child cannot use CUDA through its parent's.
    const qint64 process_ = QCoreApplication::applicationPid();
    std::mutex mutex_;
    std::unique_ptr<GuestDevice> guest_;
    TapingDevice taping_;
    std::unique_ptr<Session> session_;
    /// The latest first.
    std::list<Known> known_;
};

} // namespace lw
