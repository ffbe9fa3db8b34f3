#include "app/doctor/gpu_notice.h"

#include "app/doctor/diagnosis.h"
#include "app/settings/settings.h"
#include "widgets/code_font.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QPushButton>
#include <QSettings>

namespace lw {
namespace {

constexpr const char* toldKey = "notices/unusedGpus";

QLabel* noticeLabel(const char* name)
{
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

} // namespace

GpuNotice::GpuNotice()
    : message_(noticeLabel("gpuNoticeMessage")), commands_(noticeLabel("gpuNoticeCommands"))
{
    setObjectName("gpuNotice");
    setFrameShape(QFrame::StyledPanel);
    setBackgroundRole(QPalette::AlternateBase);
    setAutoFillBackground(true);
    commands_->setFont(codeFont());
    auto* copy = new QPushButton(tr("Copy the Commands"));
    copy->setObjectName("copyGpuCommands");
    auto* dismiss = new QPushButton(tr("Close"));
    dismiss->setObjectName("closeGpuNotice");
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(copy);
    buttons->addWidget(dismiss);
    auto* column = new QVBoxLayout(this);
    column->addWidget(message_);
    column->addWidget(commands_);
    column->addLayout(buttons);
    hide();

    connect(copy, &QPushButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(commands_->text()); });
    connect(dismiss, &QPushButton::clicked, this, &QWidget::hide);
}

void GpuNotice::consider(const std::vector<BackendStatus>& backends, const DeviceInfo& inUse)
{
    if (inUse.isGpu)
        return hide();
    QStringList sentences;
    QStringList commands;
    QStringList names;
    for (const Processor& each : diagnose(backends)) {
        // Then the CPU is the user's own choice.
        if (each.isGpu && each.isUsable())
            return;
        const Obstacle& obstacle = each.routes.front().obstacle;
        if (!each.isGpu || obstacle.remedies.empty())
            continue;
        names << each.name;
        sentences << tr("%1 cannot be used. %2 %3")
                         .arg(each.name, obstacle.problem, obstacle.remedies.front().advice);
        commands << obstacle.remedies.front().commands;
    }
    commands.removeDuplicates();
    const QString subject = (names + commands).join('\n');
    if (names.isEmpty() || QSettings().value(toldKey).toString() == subject)
        return;
    storeSetting(toldKey, subject);
    sentences.prepend(
        tr("Kernels are running on the CPU, which is much slower than a GPU. 'lampwork doctor' tells more."));
    message_->setText(sentences.join("\n\n"));
    commands_->setText(commands.join('\n'));
    show();
}

} // namespace lw
