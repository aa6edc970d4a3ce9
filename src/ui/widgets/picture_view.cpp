#include "ui/widgets/picture_view.h"

#include "ui/theme/theme.h"
#include "words/word_facts.h"

#include <QPainter>

namespace wordhall {

PictureView::PictureView(QWidget* parent) : QWidget(parent)
{
    setAccessibleName(tr("A picture of the word"));
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Preferred);
    hide();
}

void PictureView::setWord(const QString& word, const QString& language)
{
    m_picture = {};
    if (!word.isEmpty())
        m_picture.loadFromData(pictureOf(word, language), "PNG");
    setVisible(!m_picture.isNull());
    update();
}

QSize PictureView::sizeHint() const
{
    return {theme().px(96), theme().px(Theme::target)};
}

QSize PictureView::minimumSizeHint() const
{
    return QSize(1, 1) * theme().px(Theme::target);
}

void PictureView::paintEvent(QPaintEvent*)
{
    QRect place(QPoint(), m_picture.size().scaled(size(), Qt::KeepAspectRatio));
    place.moveCenter(rect().center());
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawPixmap(place, m_picture);
}

} // namespace wordhall
