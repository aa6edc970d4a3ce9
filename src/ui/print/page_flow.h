#pragma once

#include "ui/print/printout.h"

namespace wordhall {

/// Something that is never split between columns or pages.
struct PrintBlock {
    qreal height = 0;
    std::function<void(const QRectF&)> draw;
};

/// Fills a printout from the top down, and turns to a new page when one is full.
class PageFlow {
public:
    /// Begins a page. Any further page is headed by `runningTitle`.
    PageFlow(Printout& printout, QString runningTitle);

    qreal width() const { return m_printout.body().width(); }
    qreal columnWidth(int columns) const;
    /// The height that is left on this page.
    qreal room() const { return m_printout.body().bottom() - m_top; }

    void turnPage();
    void skip(qreal height) { m_top += height; }
    /// A strip across the page.
    QRectF take(qreal height);
    void addParagraph(const QString& text, const TextStyle& style);

    /// How tall the blocks stand in columns of about equal length.
    static qreal heightIn(const QList<PrintBlock>& blocks, int columns);
    void addColumns(QList<PrintBlock> blocks, int columns);
    /// The same, with any room that is left on the page shared out between the blocks.
    void fillWith(QList<PrintBlock> blocks, int columns);

private:
    Printout& m_printout;
    QString m_runningTitle;
    qreal m_top;
    bool m_isPageFresh = false;
};

} // namespace wordhall
