#include "ui/widgets/choice_button.h"

#include "ui/theme/shapes.h"
#include "ui/theme/theme.h"
#include "ui/theme/widget_look.h"
#include "ui/widgets/labels.h"

#include <QKeyEvent>
#include <QPainter>
#include <QVBoxLayout>

#include <algorithm>

namespace wordhall {

ChoiceButton::ChoiceButton(QWidget* parent)
    : QAbstractButton(parent), m_title(new ElidedLabel(this)), m_explanation(new QLabel(this)),
      m_note(new ElidedLabel(this))
{
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* column = new QVBoxLayout(this);
    column->setObjectName("choiceColumn");
    column->setContentsMargins(12, 6, 12, 6);
    column->setSpacing(0);
    column->addStretch();
    for (QLabel* label : {m_title, m_explanation, m_note}) {
        label->setTextFormat(Qt::PlainText);
        label->setAttribute(Qt::WA_TransparentForMouseEvents);
        column->addWidget(label);
    }
    column->addStretch();
    m_explanation->setWordWrap(true);
    setRole(m_title, "primary");
    setRole(m_explanation, "caption");
    setRole(m_note, "small");
}

void ChoiceButton::setLines(const QString& title, const QString& explanation, const QString& note)
{
    m_title->setText(title);
    m_explanation->setText(explanation);
    m_explanation->setHidden(explanation.isEmpty());
    m_note->setText(note);
    m_note->setHidden(note.isEmpty());
    setAccessibleName(note.isEmpty() ? title : title + ": " + note);
    setAccessibleDescription(explanation);
}

void ChoiceButton::setPicture(const std::function<void(QPainter&, const QRect&)>& paint)
{
    m_paintPicture = paint;
}

void ChoiceButton::resizeEvent(QResizeEvent*)
{
    const bool showsPicture = m_paintPicture && width() >= theme().px(340);
    setContentsMargins(showsPicture ? std::min(width() * 3 / 10, theme().px(200)) : 0, 0, 0, 0);
}

void ChoiceButton::fitWindow()
{
    const bool large =
        window()->width() >= theme().px(1000) && window()->height() >= theme().px(600);

    setRole(m_title, large ? "subtitle" : "primary");
    setRole(m_explanation, large ? "muted" : "caption");
    setRole(m_note, large ? "success" : "small");
}

void ChoiceButton::setHighlighted(bool highlighted)
{
    m_highlighted = highlighted;
    update();
}

void ChoiceButton::paintEvent(QPaintEvent*)
{
    const Theme& look = theme();
    const bool showsFocus = hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
    const QColor fill = blend(m_highlighted ? look.accentWash : look.surface, look.accent,
                              isDown() ? 0.16 : (underMouse() ? 0.07 : 0));
    const qreal edge = look.px(showsFocus ? 3 : (m_highlighted ? 2 : 1));
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(fill);
    painter.setPen(
        QPen(showsFocus ? look.ink : (m_highlighted ? look.accent : look.outline), edge));
    const qreal radius = look.px(Theme::radius);
    painter.drawRoundedRect(QRectF(rect()).adjusted(edge / 2, edge / 2, -edge / 2, -edge / 2),
                            radius, radius);
    if (contentsRect().left() == 0)
        return;
    const int inset = look.px(Theme::grid);
    const QRect picture(inset, inset, contentsRect().left() - inset, height() - 2 * inset);
    painter.save();
    painter.setClipRect(picture);
    m_paintPicture(painter, picture);
    painter.restore();
    paintCorners(painter, picture, radius / 2, fill);
}

void ChoiceButton::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

void ChoiceButton::setEmblem(const QList<TileFace>& faces)
{
    setPicture([faces](QPainter& painter, const QRect& area) {
        painter.fillRect(area, theme().paper);
        // Room for five and a margin, so that every mode's tiles are of one size.
        const qreal pitch = std::min(area.width() / 5.6, area.height() * 0.8);
        QRectF tile(0, 0, pitch * 0.92, pitch * 0.92);
        tile.moveCenter(QRectF(area).center() - QPointF(pitch * qreal(faces.size() - 1) / 2, 0));
        for (const TileFace& face : faces) {
            paintTile(painter, tile, face);
            tile.translate(pitch, 0);
        }
    });
}

} // namespace wordhall
