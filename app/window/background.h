#pragma once

#include "gpu/base/error.h"

#include <QEventLoop>
#include <QFutureWatcher>
#include <QProgressDialog>
#include <QtConcurrent/QtConcurrentRun>

#include <functional>
#include <optional>

namespace lw {

/// Not Qt's global pool, on which painting waits: long work there would freeze the window.
inline QThreadPool* backgroundPool()
{
    static auto* const pool = new QThreadPool(QCoreApplication::instance());
    return pool;
}

/// Runs `work` on another thread. Then, if `context` still exists, calls `done` with its result or
/// `failed` with the message of its Error.
template <typename Work, typename Done, typename Failed>
void inBackground(QObject* context, Work work, Done done, Failed failed)
{
    using Outcome = std::pair<std::optional<std::invoke_result_t<Work>>, QString>;
    auto* watcher = new QFutureWatcher<Outcome>(context);
    QObject::connect(watcher, &QFutureWatcherBase::finished, context, [=] {
        const auto [result, problem] = watcher->result();
        watcher->deleteLater();
        if (result)
            done(*result);
        else
            failed(problem);
    });
    watcher->setFuture(QtConcurrent::run(backgroundPool(), [work]() -> Outcome {
        try {
            return {work(), {}};
        } catch (const Error& error) {
            return {std::nullopt, error.message()};
        }
    }));
}

/// The same, but waits with the event loop running. Throws the work's Error. Nothing if the program quit.
template <typename Work>
auto waitForBackground(const Work& work)
{
    std::optional<std::invoke_result_t<Work>> result;
    std::optional<QString> failure;
    QEventLoop loop;
    inBackground(
        &loop, work,
        [&](const auto& value) {
            result = value;
            loop.quit();
        },
        [&](const QString& problem) {
            failure = problem;
            loop.quit();
        });
    loop.exec();
    if (failure)
        throw Error(*failure);
    return result;
}

/// Shows how far some background work is, once it has lasted a moment. `fraction` gives 0 to 1, and `stop`
/// is called when the user cancels or the dialog is destroyed.
class WorkDialog : public QProgressDialog {
public:
    WorkDialog(const QString& text, const std::function<double()>& fraction,
               const std::function<void()>& stop, QWidget* parent);
    ~WorkDialog() override;

private:
    std::function<void()> stop_;
};

} // namespace lw
