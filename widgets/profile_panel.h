#pragma once

#include "gpu/engine/job.h"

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

    /// The reply to an InspectTask on an image of this format.
    void showProfile(const Reply& reply, const ImageFormat& format);

private:
    QTreeWidget* passes_;
    QLabel* summary_;
    CodeView* source_;
    CodeView* assembly_;
};

} // namespace lw
