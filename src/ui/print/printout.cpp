#include "ui/print/printout.h"

#include "core/printable_text.h"
#include "ui/theme/theme.h"

#include <QBuffer>
#include <QFontMetricsF>
#include <QPageRanges>
#include <QPdfWriter>
#include <QTextLayout>

#include <algorithm>
#include <utility>

namespace wordhall {
namespace {

// A font's size is a whole number of pixels, so text is set ten times too large and scaled down.
constexpr qreal typeScale = 10;

QFont printFont(const QString& text, const TextStyle& style)
{
    QFont font = Theme::font(qRound(style.size * typeScale), style.isBold);
#ifdef Q_OS_WIN
    // This selects GDI. DirectWrite puts built-in fonts into a PDF file as outlines, not as text.
    font.setHintingPreference(QFont::PreferFullHinting);
#endif
    // Ligatures and alternative glyphs cannot be searched for or copied in a PDF file, so only
    // the scripts that need them get them.
    const bool isSimple = std::all_of(text.begin(), text.end(), [](QChar unit) {
        return !unit.isMark() && !unit.isSurrogate() && unit.script() <= QChar::Script_Cyrillic;
    });
    if (isSimple)
        font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

/// Breaks the text into lines, and returns its height.
qreal typeset(QTextLayout& layout, qreal width, Qt::Alignment alignment)
{
    QTextOption option((alignment & Qt::AlignHorizontal_Mask) | Qt::AlignAbsolute);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    option.setTextDirection(layout.text().isRightToLeft() ? Qt::RightToLeft : Qt::LeftToRight);
    layout.setTextOption(option);
    // Every line gets the main font's height, whichever font supplies its letters.
    const QFontMetricsF metrics(layout.font());
    qreal height = 0;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width * typeScale);
        line.setPosition({0, height + metrics.ascent() - line.ascent()});
        height += metrics.height();
    }
    layout.endLayout();
    return height / typeScale;
}

void paintPrintedText(QPainter& painter, const QRectF& rect, const QString& text,
                      const TextStyle& style)
{
    QTextLayout layout(text, printFont(text, style));
    const qreal spare = rect.height() - typeset(layout, rect.width(), style.alignment);
    const qreal drop = style.alignment.testFlag(Qt::AlignVCenter)  ? spare / 2
                       : style.alignment.testFlag(Qt::AlignBottom) ? spare
                                                                   : 0;
    painter.translate(rect.left(), rect.top() + drop);
    painter.scale(1 / typeScale, 1 / typeScale);
    painter.setPen(style.ink);
    layout.draw(&painter, {});
}

} // namespace

QPageSize::PageSizeId paperOf(const QLocale& locale)
{
    const QString letterRegions = QStringLiteral("BZ CA CL CO CR GT MX NI PA PH PR SV US VE");
    return letterRegions.split(u' ').contains(QLocale::territoryToCode(locale.territory()))
               ? QPageSize::Letter
               : QPageSize::A4;
}

QPageSize::PageSizeId usualPaper()
{
    for (const char* variable : {"LC_ALL", "LC_PAPER"}) {
        if (!qEnvironmentVariableIsEmpty(variable))
            return paperOf(QLocale(qEnvironmentVariable(variable)));
    }
    return paperOf(QLocale::system());
}

Printout::Printout(QString title, QPageSize::PageSizeId paper, QPageLayout::Orientation orientation)
    : m_title(std::move(title)), m_layout(QPageSize(paper), orientation, {})
{
}

QRectF Printout::body() const
{
    const qreal margin = 44 / m_zoom;
    return QRectF({}, pageSize()).adjusted(margin, margin, -margin, -margin);
}

qreal Printout::widthOf(const QString& text, const TextStyle& style)
{
    return QFontMetricsF(printFont(text, style)).horizontalAdvance(withoutControls(text)) /
           typeScale;
}

qreal Printout::heightOf(const QString& text, qreal width, const TextStyle& style)
{
    QTextLayout layout(withoutControls(text), printFont(text, style));
    return text.isEmpty() ? 0 : typeset(layout, width, style.alignment);
}

QString Printout::elided(const QString& text, qreal width, const TextStyle& style)
{
    return QFontMetricsF(printFont(text, style))
        .elidedText(withoutControls(text), Qt::ElideRight, (width - 1) * typeScale);
}

QPointF Printout::placed(QPointF point) const
{
    return m_isRightToLeft ? QPointF(pageSize().width() - point.x(), point.y()) : point;
}

QRectF Printout::placed(const QRectF& rect) const
{
    return QRectF(placed(rect.topLeft()), placed(rect.bottomRight())).normalized();
}

void Printout::addText(const QRectF& rect, const QString& text, const TextStyle& style)
{
    if (text.isEmpty())
        return;
    TextStyle turned = style;
    if (m_isRightToLeft && style.alignment.testAnyFlags(Qt::AlignLeft | Qt::AlignRight))
        turned.alignment ^= Qt::AlignLeft | Qt::AlignRight;
    m_pages.last().texts.append(withoutControls(text));
    m_pages.last().marks.append(
        [rect = placed(rect), text = withoutControls(text), turned](QPainter& painter) {
            paintPrintedText(painter, rect, text, turned);
        });
}

void Printout::addUprightText(const QRectF& rect, const QString& text, const TextStyle& style)
{
    m_pages.last().texts.append(withoutControls(text));
    m_pages.last().marks.append(
        [rect = placed(rect), text = withoutControls(text), style](QPainter& painter) {
            painter.translate(rect.bottomLeft());
            painter.rotate(-90);
            paintPrintedText(painter, {0, 0, rect.height(), rect.width()}, text, style);
        });
}

void Printout::addLine(QPointF from, QPointF to, qreal width)
{
    m_pages.last().marks.append(
        [line = QLineF(placed(from), placed(to)), width](QPainter& painter) {
            painter.setPen(QPen(Qt::black, width));
            painter.drawLine(line);
        });
}

void Printout::addBox(const QRectF& rect, qreal width, const QColor& fill)
{
    m_pages.last().marks.append([rect = placed(rect), width, fill](QPainter& painter) {
        painter.setPen(QPen(Qt::black, width, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.setBrush(fill.alpha() == 0 ? QBrush() : QBrush(fill));
        painter.drawRect(rect);
    });
}

void Printout::addRing(QPointF from, QPointF to, qreal radius)
{
    m_pages.last().marks.append([line = QLineF(placed(from), placed(to)),
                                 radius](QPainter& painter) {
        painter.translate(line.p1());
        painter.rotate(-line.angle());
        painter.setPen(QPen(Qt::black, 0.8));
        painter.drawRoundedRect(QRectF(-radius, -radius, line.length() + 2 * radius, 2 * radius),
                                radius, radius);
    });
}

void Printout::paintPage(QPainter& painter, int page, const QRectF& target) const
{
    const qreal scale =
        std::min(target.width() / pageSize().width(), target.height() / pageSize().height());
    for (const auto& mark : m_pages.at(page).marks) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setBrush(Qt::NoBrush);
        painter.translate(target.topLeft());
        painter.scale(scale, scale);
        mark(painter);
        painter.restore();
    }
}

QList<int> Printout::sides(bool isTwoSided, bool isReversed) const
{
    QList<int> sides;
    for (int page = 0; page <= pageCount(); ++page) {
        if (isTwoSided && sides.size() % 2 == 1 &&
            (page == pageCount() || m_pages.at(page).beginsSheet))
            sides.append(-1);
        if (page < pageCount())
            sides.append(page);
    }
    if (isReversed)
        std::reverse(sides.begin(), sides.end());
    return sides;
}

bool Printout::printOn(QPagedPaintDevice& device, const QList<int>& sides) const
{
    QPainter painter;
    if (!painter.begin(&device))
        return false;
    bool isFirst = true;
    for (const int page : sides) {
        if (!std::exchange(isFirst, false) && !device.newPage())
            return false;
        if (page >= 0)
            paintPage(painter, page, QRectF(0, 0, device.width(), device.height()));
    }
    return painter.end();
}

QByteArray Printout::pdf() const
{
    QBuffer buffer;
    if (!buffer.open(QIODevice::WriteOnly))
        return {};
    QPdfWriter writer(&buffer);
    writer.setTitle(withoutControls(m_title));
    writer.setCreator(QStringLiteral("Wordhall"));
    writer.setPageLayout(m_layout);
    printOn(writer, sides(false, false));
    return buffer.data();
}

} // namespace wordhall
