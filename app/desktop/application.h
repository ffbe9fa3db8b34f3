#pragma once

#include <QApplication>

namespace lw {

/// Shows an Error that escapes from an event, where Qt would end the program and lose unsaved work.
class Application : public QApplication {
public:
    /// Where the display cannot be opened, Qt ends the process with a fatal message.
    static std::unique_ptr<Application> start(char** argv);

    Application(int& argc, char** argv) : QApplication(argc, argv) {}
    bool notify(QObject* receiver, QEvent* event) override;
};

} // namespace lw
