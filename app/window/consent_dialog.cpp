#include "app/window/consent_dialog.h"

#include "app/project/stored_step.h"
#include "gpu/library/library.h"
#include "widgets/editor/code_editor.h"
#include "widgets/plain_text.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>
#include <QTabWidget>

namespace lw {

ConsentDialog::ConsentDialog(const std::vector<StoredStep>& steps, QWidget* parent) : QDialog(parent)
{
    setObjectName("consentDialog");
    setWindowTitle(tr("Run These Kernels?"));
    resize(760, 520);
    auto* question =
        new QLabel(tr("This file brings kernels that you have not run here before. A kernel is a program, "
                      "and can do whatever you can. Run them only if you trust their text or their author."));
    question->setWordWrap(true);
    auto* texts = new QTabWidget;
    texts->setAccessibleName(tr("Kernels"));
    QSet<QString> shown;
    const auto addText = [&](const QString& path, const QString& text) {
        if (shown.contains(path + text))
            return;
        shown << path + text;
        auto* view = new CodeEditor;
        view->setLanguage(kernelLanguageOf(path));
        view->load(text);
        view->setReadOnly(true);
        // No line can hide its end beyond the edge.
        view->setWrapMode(QsciScintilla::WrapWord);
        texts->setTabToolTip(texts->addTab(view, literalLabel(QFileInfo(path).fileName())),
                             literalToolTip(path));
    };
    for (const StoredStep& step : steps) {
        const KernelSource source = sourceOfStored(step);
        QString macros;
        for (const QString& define : source.defines)
            macros += "// -D " + define + '\n';
        addText(source.path, macros + source.text);
        const KernelPtr kernel = parseKernel(source);
        for (const QString& path : kernel->includedFiles()) {
            // The presets among a filter's steps need no reading.
            if (!kernel->tokens().empty() || !isPresetPath(path))
                addText(path, kernel->preprocessed.files[path]);
        }
    }

    auto* buttons = new QDialogButtonBox;
    buttons->addButton(tr("&Run"), QDialogButtonBox::AcceptRole)->setObjectName("runKernels");
    QPushButton* refuse = buttons->addButton(tr("&Not Now"), QDialogButtonBox::RejectRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(question);
    layout->addWidget(texts, 1);
    layout->addWidget(buttons);
    refuse->setDefault(true);
    refuse->setFocus();
}

} // namespace lw
