#pragma once

#include "gpu/session/requests.h"

#include <QTabWidget>

class QLabel;
class QTreeWidget;

namespace lw {

class CodeView;

/// What each pass of the last filter costs, and what the compiler was given and made.
class ProfilePanel : public QTabWidget {
    Q_OBJECT

public:
    explicit ProfilePanel(QWidget* parent = nullptr);

    /// Of an image of this format.
    void showProfile(const ProfileResult& result, const ImageFormat& format);

private:
    QTreeWidget* passes_;
    QLabel* summary_;
    CodeView* source_;
    CodeView* assembly_;
};

} // namespace lw
