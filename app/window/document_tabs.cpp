#include "app/window/document_tabs.h"

#include "app/files/sample_picture.h"
#include "gpu/language/text_file.h"
#include "widgets/plain_text.h"
#include "widgets/viewport/viewport.h"

namespace lw {
namespace {

/// Notes which kernels are as their files have them, since the editor follows only those in front.
void noteUneditedKernels(DocumentContents& contents)
{
    contents.uneditedKernels.clear();
    for (const StackEntry& entry : contents.now.entries) {
        if (entry.filter && !entry.toStored().text)
            contents.uneditedKernels << entry.step.source.path;
        // The editor, which would have asked about that text, is about to lose it.
        else if (entry.filter && contents.projectPath.isEmpty())
            contents.saved.reset();
    }
}

void rereadUneditedKernels(DocumentContents& contents)
{
    for (StackEntry& entry : contents.now.entries) {
        try {
            if (contents.uneditedKernels.contains(entry.step.source.path))
                entry.setText(readTextFile(entry.step.source.path).text);
        } catch (const Error&) {
            continue;
        }
    }
}

} // namespace

DocumentTabs::DocumentTabs(Document& document, Viewport& viewport) : document_(document), viewport_(viewport)
{
    setObjectName("documentTabs");
    setAccessibleName(tr("Open images"));
    setDocumentMode(true);
    setTabsClosable(true);
    setAutoHide(true);
    setExpanding(false);
    setElideMode(Qt::ElideMiddle);
    addTab({});
    connect(this, &QTabBar::currentChanged, this, &DocumentTabs::followTab);
    connect(&document, &Document::changed, this, &DocumentTabs::showTitles);
}

/// Many tabs scroll rather than lose their names.
QSize DocumentTabs::minimumTabSizeHint(int index) const
{
    return tabSizeHint(index).boundedTo({22 * fontMetrics().averageCharWidth(), QWIDGETSIZE_MAX});
}

void DocumentTabs::open(const DocumentContents& contents)
{
    emit aboutToSwitch();
    if (document_.contents().isPlaceholder()) {
        // The editor then knows that it alone has that text.
        document_.discardPreview();
        return bringToFront(contents);
    }
    behind_.push_back(contents);
    setCurrentIndex(addTab({}));
}

void DocumentTabs::closeCurrent()
{
    emit aboutToSwitch();
    if (count() == 1)
        return bringToFront(DocumentContents::of({{samplePicture()}}));
    const QSignalBlocker quiet(this);
    behind_.erase(behind_.begin() + front_);
    removeTab(front_);
    front_ = currentIndex();
    bringToFront(std::exchange(behind_[front_], {}));
}

std::vector<DocumentContents> DocumentTabs::all() const
{
    std::vector<DocumentContents> contents = behind_;
    contents[front_] = current();
    return contents;
}

DocumentContents DocumentTabs::current() const
{
    DocumentContents contents = document_.contents();
    StoredView& view = contents.view;
    const Viewport::Outlook outlook = viewport_.outlook();
    std::tie(view.zoom, view.centre, view.split) = std::tie(outlook.zoom, outlook.centre, outlook.split);
    return contents;
}

const DocumentContents& DocumentTabs::contentsAt(int index) const
{
    return index == front_ ? document_.contents() : behind_[index];
}

int DocumentTabs::indexOfProject(const QString& path) const
{
    for (int index = 0; !path.isEmpty() && index < count(); ++index) {
        if (contentsAt(index).projectPath == path)
            return index;
    }
    return -1;
}

void DocumentTabs::followTab(int index)
{
    emit aboutToSwitch();
    behind_[front_] = current();
    noteUneditedKernels(behind_[front_]);
    front_ = index;
    bringToFront(std::exchange(behind_[front_], {}));
}

void DocumentTabs::bringToFront(DocumentContents contents)
{
    rereadUneditedKernels(contents);
    const StoredView view = contents.view;
    document_.exchange(std::move(contents));
    viewport_.setOutlook({view.zoom, view.centre, view.split});
}

void DocumentTabs::showTitles()
{
    for (int index = 0; index < count(); ++index) {
        const DocumentContents& contents = contentsAt(index);
        const QString title = literalLabel(contents.title()) + (contents.hasUnsavedWork() ? "*" : "");
        if (title == tabText(index))
            continue;
        setTabText(index, title);
        setTabToolTip(index, literalToolTip((contents.projectPath + '\n' + contents.now.path).trimmed()));
    }
}

} // namespace lw
