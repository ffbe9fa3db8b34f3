#pragma once

#include "gpu/base/error.h"

#include <QFutureWatcher>
#include <QtConcurrent/QtConcurrentRun>

namespace lw {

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
    watcher->setFuture(QtConcurrent::run([work]() -> Outcome {
        try {
            return {work(), {}};
        } catch (const Error& error) {
            return {std::nullopt, error.message()};
        }
    }));
}

} // namespace lw
