#include "widgets/plain_text.h"

#include "gpu/base/error.h"

#include <QPushButton>

namespace lw {
namespace {

class PlainMessageBox : public QMessageBox {
public:
    PlainMessageBox(QWidget* parent, Icon icon, const QString& text, StandardButtons buttons)
        : QMessageBox(icon, Tr::tr("Lampwork"), {}, buttons, parent)
    {
        setTextFormat(Qt::PlainText);
        setText(text);
    }
};

} // namespace

void showError(QWidget* parent, const QString& text)
{
    PlainMessageBox(parent, QMessageBox::Critical, text, QMessageBox::Ok).exec();
}

void showWarning(QWidget* parent, const QString& text)
{
    PlainMessageBox(parent, QMessageBox::Warning, text, QMessageBox::Ok).exec();
}

bool confirmAction(QWidget* parent, const QString& text, const QString& action)
{
    PlainMessageBox box(parent, QMessageBox::Warning, text, QMessageBox::Cancel);
    const QPushButton* proceed = box.addButton(action, QMessageBox::AcceptRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == proceed;
}

QMessageBox::StandardButton askAboutUnsaved(QWidget* parent, const QString& name)
{
    PlainMessageBox box(parent, QMessageBox::Question, lw::Tr::tr("Save the changes to %1?").arg(name),
                        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    box.setDefaultButton(QMessageBox::Save);
    return QMessageBox::StandardButton(box.exec());
}

QString literalToolTip(const QString& text)
{
    return "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QString literalLabel(QString text)
{
    return text.replace('&', "&&");
}

} // namespace lw
