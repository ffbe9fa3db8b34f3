#pragma once

#include "tests/bench/works.h"

#include <QProcess>
#include <QTemporaryDir>

#include <list>

namespace lw {

/// In milliseconds, by work and then by peer.
using PeerTimes = QMap<QString, QMap<QString, double>>;

/// The peers that are called from Python, each in a process of its own.
class PythonPeers {
public:
    /// They start to load and to compile at once.
    explicit PythonPeers(const BenchImages& images);

    /// Waits until all are ready, and then times one after the other. Prints each one's version, or why it is
    /// left out.
    PeerTimes time();

private:
    QTemporaryDir folder_;
    std::list<QProcess> processes_;
};

} // namespace lw
