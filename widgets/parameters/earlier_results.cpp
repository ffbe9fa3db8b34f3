#include "widgets/parameters/earlier_results.h"

#include <QAbstractItemView>

namespace lw {

QComboBox* createSourceBox()
{
    auto* box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(6);
    return box;
}

void addResults(QComboBox& box, const EarlierResults& results)
{
    if (!results.empty())
        box.insertSeparator(box.count());
    int row = -2;
    for (const EarlierResult& result : results) {
        box.addItem(result.title, result.argument.isEmpty() ? ++row : row);
        box.setItemData(box.count() - 1, result.argument, resultArgumentRole);
        box.setItemData(box.count() - 1, result.name, resultNameRole);
    }
    box.view()->setMinimumWidth(box.view()->sizeHintForColumn(0));
}

} // namespace lw
