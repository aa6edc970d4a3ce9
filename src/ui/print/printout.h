#pragma once

#include <QColor>
#include <QLocale>
#include <QPageLayout>
#include <QPainter>

#include <functional>

class QPagedPaintDevice;

namespace wordhall {

/// Letter where that is the custom, and else A4.
QPageSize::PageSizeId paperOf(const QLocale& locale);
QPageSize::PageSizeId usualPaper();

struct TextStyle {
    qreal size = 11;
    bool isBold = false;
    /// AlignLeft stands for the side where the page's lines begin.
    Qt::Alignment alignment = Qt::AlignLeft | Qt::AlignTop;
    QColor ink = Qt::black;
};

/// Pages of plain text and lines, measured in points, that look the same on screen, in a PDF
/// file and on paper.
class Printout {
public:
    Printout() = default;
    Printout(QString title, QPageSize::PageSizeId paper,
             QPageLayout::Orientation orientation = QPageLayout::Portrait);

    const QString& title() const { return m_title; }
    const QPageLayout& layout() const { return m_layout; }
    /// Large print is a smaller page, enlarged. Choose it before anything is added.
    void setLargePrint(bool isLarge) { m_zoom = isLarge ? 1.35 : 1; }
    QSizeF pageSize() const { return m_layout.fullRect(QPageLayout::Point).size() / m_zoom; }
    /// The page without its margins.
    QRectF body() const;
    int pageCount() const { return int(m_pages.size()); }
    /// All the text of a page, a line for each piece.
    QString textOf(int page) const { return m_pages.at(page).texts.join(u'\n'); }

    static qreal widthOf(const QString& text, const TextStyle& style);
    static qreal heightOf(const QString& text, qreal width, const TextStyle& style);
    /// The text, cut short with "…" if it is wider than `width`.
    static QString elided(const QString& text, qreal width, const TextStyle& style);

    /// Whatever is added from now on has left and right exchanged.
    void setRightToLeft(bool isRightToLeft) { m_isRightToLeft = isRightToLeft; }
    void newPage() { m_pages.append(Page()); }
    /// The latest page is never printed on the back of the one before it.
    void beginSheet() { m_pages.last().beginsSheet = true; }
    void addText(const QRectF& rect, const QString& text, const TextStyle& style = {});
    /// One line that reads upwards from the foot of `rect`.
    void addUprightText(const QRectF& rect, const QString& text, const TextStyle& style);
    void addLine(QPointF from, QPointF to, qreal width = 0.6);
    void addBox(const QRectF& rect, qreal width = 0.8, const QColor& fill = Qt::transparent);
    /// The loop that a pencil draws round a word.
    void addRing(QPointF from, QPointF to, qreal radius);

    /// Fills as much of `target` as the page's shape allows.
    void paintPage(QPainter& painter, int page, const QRectF& target) const;
    /// The pages in the order of printing, with -1 for a side that stays blank.
    QList<int> sides(bool isTwoSided, bool isReversed) const;
    /// False if the device cannot be painted on.
    bool printOn(QPagedPaintDevice& device, const QList<int>& sides) const;
    QByteArray pdf() const;

private:
    struct Page {
        QList<std::function<void(QPainter&)>> marks;
        QStringList texts;
        bool beginsSheet = false;
    };

    QPointF placed(QPointF point) const;
    QRectF placed(const QRectF& rect) const;

    QString m_title;
    QPageLayout m_layout;
    QList<Page> m_pages;
    bool m_isRightToLeft = false;
    qreal m_zoom = 1;
};

} // namespace wordhall
