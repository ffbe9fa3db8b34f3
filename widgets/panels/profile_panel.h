#pragma once

#include "gpu/profile/pass_account.h"
#include "gpu/session/requests.h"

#include <QTabWidget>

class QTextBrowser;
class QTreeWidget;

namespace lw {

class CodeView;

/// What each pass of the last filter or pipeline costs and why, and what the compiler was given and made.
class ProfilePanel : public QTabWidget {
    Q_OBJECT

public:
    explicit ProfilePanel(QWidget* parent = nullptr);

    /// Of an image of this format, for the steps from `firstStep` on.
    void showProfile(const ProfileResult& result, const Stack& stack, const ImageFormat& format,
                     size_t firstStep);

private:
    struct Timed {
        Stack stack;
        QString device;
        ImageFormat format;
        PassTimes times;
    };

    void remember(Timed timed);
    void addRow(const PassReport& pass, const PassAccount& account);

    Timed last_;
    PassTimes beforeTheEdit_;
    /// The row that is explained unless the user chooses another.
    int slowest_ = 0;
    QTreeWidget* passes_;
    QTextBrowser* summary_;
    CodeView* source_;
    CodeView* assembly_;
};

} // namespace lw
