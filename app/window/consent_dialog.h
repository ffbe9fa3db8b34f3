#pragma once

#include "app/project/project_file.h"

#include <QDialog>

namespace lw {

/// Shows the kernels that came with a file, and asks whether they may run.
class ConsentDialog : public QDialog {
    Q_OBJECT

public:
    ConsentDialog(const std::vector<StoredStep>& steps, QWidget* parent);
};

} // namespace lw
