#pragma once

#include <QTextBrowser>

namespace lw {

/// One page of the manual, with its links and the way back.
class ManualView : public QTextBrowser {
    Q_OBJECT

public:
    ManualView();

    /// `page` is from the manual's folder.
    void visit(const QString& page, const QString& anchor = {});
    QString page() const { return history_.value(position_).page; }
    /// Marks them on this page and on those to come.
    void markWords(const QStringList& words);

    void backward() override { travel(-1); }
    void forward() override { travel(1); }
    void home() override;

signals:
    void pageShown(const QString& page);

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Visit {
        QString page;
        int scroll = 0;
    };

    void follow(const QUrl& link);
    void travel(int steps);
    void render();
    void styleBlock(const QTextBlock& block);
    void fitPictures();
    void noteScroll();

    QList<Visit> history_;
    qsizetype position_ = -1;
    QStringList words_;
};

} // namespace lw
