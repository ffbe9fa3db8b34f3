#include "app/desktop/manual_view.h"

#include "app/desktop/manual_index.h"
#include "widgets/code_font.h"
#include "widgets/editor/editor_look.h"

#include <QDesktopServices>
#include <QDir>
#include <QImageReader>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

namespace lw {
namespace {

/// Editing a block while walking its fragments would lose the place.
QList<std::pair<QTextCursor, QTextCharFormat>> runsOf(const QTextBlock& block)
{
    QList<std::pair<QTextCursor, QTextCharFormat>> runs;
    for (auto each = block.begin(); !each.atEnd(); ++each) {
        QTextCursor cursor(block);
        cursor.setPosition(each.fragment().position());
        cursor.setPosition(cursor.position() + each.fragment().length(), QTextCursor::KeepAnchor);
        runs.emplace_back(cursor, each.fragment().charFormat());
    }
    return runs;
}

void styleManualTable(QTextTable& table, const QPalette& colors)
{
    QTextTableFormat format = table.format();
    format.setBorderCollapse(true);
    format.setBorder(1);
    format.setBorderBrush(colors.mid());
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setCellSpacing(0);
    format.setCellPadding(5);
    format.setTopMargin(8);
    format.setBottomMargin(8);
    table.setFormat(format);
}

/// A picture of a kind that Qt has no plugin for becomes a link to its file.
QString withReadablePictures(QString markdown, const QString& page)
{
    static const QRegularExpression picture(R"(!\[[^\]]*\]\(([^)]+)\))");
    for (const QRegularExpressionMatch& match : picture.globalMatch(QString(markdown))) {
        if (!QImageReader(ManualIndex::pathOf(page + "/../" + match.captured(1))).canRead())
            markdown.replace(match.captured(), match.captured().mid(1));
    }
    return markdown;
}

} // namespace

ManualView::ManualView()
{
    setObjectName("manualPage");
    setAccessibleName(tr("Page of the manual"));
    setOpenLinks(false);
    setFrameShape(NoFrame);
    connect(this, &QTextBrowser::anchorClicked, this, &ManualView::follow);
}

void ManualView::home()
{
    visit(ManualIndex::frontPage);
}

void ManualView::visit(const QString& page, const QString& anchor)
{
    noteScroll();
    history_.resize(++position_);
    history_ << Visit{page};
    render();
    if (!anchor.isEmpty())
        scrollToAnchor(anchor);
}

void ManualView::follow(const QUrl& link)
{
    const QString target = link.path().isEmpty() ? page() : QDir::cleanPath(page() + "/../" + link.path());
    if (!link.isRelative())
        QDesktopServices::openUrl(link);
    else if (target.endsWith(".svg") || target.endsWith(".png"))
        QDesktopServices::openUrl(QUrl::fromLocalFile(ManualIndex::pathOf(target)));
    else
        visit(target, link.fragment());
}

void ManualView::travel(int steps)
{
    if (position_ + steps < 0 || position_ + steps >= history_.size())
        return;
    noteScroll();
    position_ += steps;
    render();
}

void ManualView::noteScroll()
{
    if (position_ >= 0)
        history_[position_].scroll = verticalScrollBar()->value();
}

void ManualView::render()
{
    QFile file(ManualIndex::pathOf(page()));
    setExtraSelections({});
    clear();
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text)) {
        setPlainText(tr("Cannot read '%1': %2").arg(file.fileName(), file.errorString()));
    } else {
        const QString text = QString::fromUtf8(file.readAll());
        setSearchPaths({QFileInfo(file).path()});
        document()->setMarkdown(page().endsWith(".md") ? withReadablePictures(text, page())
                                                       : "````\n" + text + "````\n");
    }
    document()->setDocumentMargin(18);
    // So that the page is laid out once, after all the styling.
    QTextCursor edit(document());
    edit.beginEditBlock();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
        styleBlock(block);
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame))
            styleManualTable(*table, palette());
    }
    fitPictures();
    edit.endEditBlock();
    markWords(words_);
    moveCursor(QTextCursor::Start);
    // Asking for the size finishes the layout, which gives the scroll bar its range.
    verticalScrollBar()->setValue(std::min(history_[position_].scroll, int(document()->size().height())));
    emit backwardAvailable(position_ > 0);
    emit forwardAvailable(position_ + 1 < history_.size());
    emit pageShown(page());
}

void ManualView::styleBlock(const QTextBlock& block)
{
    QTextBlockFormat format = block.blockFormat();
    const bool isCode = format.hasProperty(QTextFormat::BlockCodeLanguage);
    if (format.headingLevel() > 0) {
        format.setTopMargin(format.headingLevel() == 1 ? 0 : 20);
        format.setBottomMargin(8);
    } else if (isCode) {
        format.setNonBreakableLines(false);
        format.setBackground(tintedBase(palette(), palette().text().color(), 0.06F));
    } else if (!QTextCursor(block).currentTable()) {
        format.setBottomMargin(8);
    }
    QTextCursor(block).setBlockFormat(format);

    static const QString codeFamily = codeFont().family();
    for (auto& [cursor, old] : runsOf(block)) {
        QTextCharFormat added;
        if (old.isAnchor())
            added.setForeground(palette().link());
        if (format.headingLevel() > 0 && cursor.selectionStart() == block.position()) {
            added.setAnchor(true);
            added.setAnchorNames({ManualIndex::anchorOf(block.text())});
        }
        if (isCode || old.fontFixedPitch() || old.hasProperty(QTextFormat::FontFamilies)) {
            added.setFontFamilies({codeFamily});
            added.setFontPointSize(font().pointSizeF());
        }
        cursor.mergeCharFormat(added);
    }
}

void ManualView::fitPictures()
{
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (!block.text().contains(QChar::ObjectReplacementCharacter))
            continue;
        for (auto& [cursor, old] : runsOf(block)) {
            if (!old.isImageFormat())
                continue;
            QTextImageFormat format = old.toImageFormat();
            const QImage whole(ManualIndex::pathOf(page() + "/../" + format.name()));
            const int shown = std::min(whole.width(), std::max(100, width() - 64));
            // The document would scale it without smoothing.
            if (!whole.isNull())
                document()->addResource(
                    QTextDocument::ImageResource, format.name(),
                    whole.scaledToWidth(qRound(shown * devicePixelRatioF()), Qt::SmoothTransformation));
            format.setWidth(shown);
            cursor.setCharFormat(format);
        }
    }
}

void ManualView::markWords(const QStringList& words)
{
    words_ = words;
    QList<ExtraSelection> marks;
    QTextCharFormat mark;
    mark.setBackground(tintedBase(palette(), severityColor(Severity::Warning), 0.4F));
    for (const QString& word : words) {
        for (QTextCursor at = document()->find(word); !at.isNull(); at = document()->find(word, at))
            marks << ExtraSelection{at, mark};
    }
    setExtraSelections(marks);
}

void ManualView::changeEvent(QEvent* event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        travel(0);
}

void ManualView::resizeEvent(QResizeEvent* event)
{
    QTextBrowser::resizeEvent(event);
    fitPictures();
}

} // namespace lw
