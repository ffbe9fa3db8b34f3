#pragma once

#include "gpu/session/requests.h"

#include <QTabWidget>

class QLabel;
class QTreeWidget;

namespace lw {

class CodeView;

/// What each pass of the last filter or pipeline costs, and what the compiler was given and made.
class ProfilePanel : public QTabWidget {
    Q_OBJECT

public:
    explicit ProfilePanel(QWidget* parent = nullptr);

    /// Of an image of this format, for the steps from `firstStep` on.
    void showProfile(const ProfileResult& result, const ImageFormat& format, size_t firstStep);

private:
    QTreeWidget* passes_;
    QLabel* summary_;
    CodeView* source_;
    CodeView* assembly_;
};

} // namespace lw
