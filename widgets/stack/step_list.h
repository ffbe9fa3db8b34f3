#pragma once

#include <QListWidget>

namespace lw {

/// A step's use of an earlier result by its name.
struct StepLink {
    enum class Use { Input, Picture, Mask };

    /// Rows, with -1 for the original image.
    int giver = -1;
    int taker = 0;
    Use use = Use::Input;
    /// Which of the taker's feeds it points at.
    int line = 0;

    bool operator==(const StepLink&) const = default;
};

/// A list of steps, with a line in its gutter from each result to the steps that use it.
class StepList : public QListWidget {
public:
    /// Beside an item's text: its `@NAME` and its values. Below it, a line each: what it takes.
    enum Role { TagRole = Qt::UserRole, DetailsRole, FeedsRole };

    StepList();

    void setLinks(const std::vector<StepLink>& links);
    int gutterWidth() const;
    /// Of the line that starts at this row, if one does.
    std::optional<QColor> colorOf(int giver) const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// All the links from one row.
    struct Line {
        int giver = -1;
        int lastTaker = 0;
        /// Counted from the items outwards.
        int lane = 0;
    };

    std::vector<StepLink> links_;
    std::vector<Line> lines_;
    int lanes_ = 0;
};

} // namespace lw
