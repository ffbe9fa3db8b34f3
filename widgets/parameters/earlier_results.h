#pragma once

#include <QComboBox>

namespace lw {

/// Something that a step can take in place of a file.
struct EarlierResult {
    QString title;
    /// Empty while it has none.
    QString name;
    /// Set for a buffer of the step that was listed last, in place of its result.
    QString argument;
    /// The buffers that the selected step takes from it by their names, unless it is given others.
    QStringList namesakes;

    bool operator==(const EarlierResult&) const = default;
};

/// The original image, and then each step above the selected one.
using EarlierResults = std::vector<EarlierResult>;

constexpr int resultNameRole = Qt::UserRole + 1;
constexpr int resultArgumentRole = Qt::UserRole + 2;
/// Against the label beside it, which has 1.
constexpr int sourceBoxStretch = 2;

/// One that long titles do not widen.
QComboBox* createSourceBox();

/// Each item's data is its row of the stack, which is -1 for the original image.
void addResults(QComboBox& box, const EarlierResults& results);

} // namespace lw
