#include "app/window/background.h"

#include <QLabel>
#include <QProgressBar>
#include <QTimer>

namespace lw {

WorkDialog::WorkDialog(const QString& text, const std::function<double()>& fraction,
                       const std::function<void()>& stop, QWidget* parent)
    : QProgressDialog(parent), stop_(stop)
{
    using namespace std::chrono_literals;
    constexpr int steps = 1000;
    setObjectName("workDialog");
    setWindowTitle(Tr::tr("Lampwork"));
    setWindowModality(Qt::WindowModal);
    setMinimumWidth(360);
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    setLabel(label);
    connect(this, &QProgressDialog::canceled, this, stop);
    connect(this, &QDialog::rejected, this, stop);

    // The bar is set directly, because the dialog's own setValue() runs an event loop.
    auto* bar = new QProgressBar;
    setBar(bar);
    bar->setRange(0, 0);
    auto* poll = new QTimer(this);
    poll->callOnTimeout(this, [=] {
        const int done = int(fraction() * steps);
        bar->setMaximum(done > 0 ? steps : 0);
        bar->setValue(done);
    });
    poll->start(50ms);
    QTimer::singleShot(400ms, this, &WorkDialog::forceShow);
}

WorkDialog::~WorkDialog()
{
    stop_();
}

} // namespace lw
