#include "ui/games/spelling/lesson_words.h"

#include "ui/sound/speaker.h"
#include "ui/theme/shapes.h"
#include "ui/theme/theme.h"
#include "words/word_facts.h"

#include <QAbstractButton>
#include <QGridLayout>
#include <QPainter>

namespace wordhall {
namespace {

class PatternWord : public QAbstractButton {
public:
    PatternWord(CourseWord word, const QString& language, qsizetype longest)
        : m_word(std::move(word)), m_longest(longest)
    {
        setAccessibleName(m_word.entry.asWritten());
        setFocusPolicy(Qt::TabFocus);
        setCursor(Qt::PointingHandCursor);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
        m_picture.loadFromData(pictureOf(m_word.entry.word, language), "PNG");
    }

    QSize minimumSizeHint() const override { return QSize(1, 1) * theme().px(Theme::target); }
    QSize sizeHint() const override { return minimumSizeHint(); }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        paintBox(painter, rect(), theme().px(Theme::radius),
                 isDown() ? theme().accentWash : theme().surface, theme().line);
        if (hasFocus())
            paintFocusRing(painter, rect(), theme().px(Theme::radius));
        const qreal side = std::min(height() * 0.7, width() * 0.24);
        const qreal left = m_picture.isNull() ? 0 : side * 1.15;
        painter.drawPixmap(QRectF(side * 0.2, (height() - side) / 2, side, side), m_picture,
                           m_picture.rect());
        // One size for all the lesson's words, with room for a picture.
        painter.setFont(Theme::font(
            qRound(std::min(height() * 0.42, (width() - side * 1.3) / (0.6 * qreal(m_longest)))),
            true));
        const QFontMetricsF metrics(painter.font());
        const QString& text = m_word.entry.asWritten();
        QPointF pen((width() + left - metrics.horizontalAdvance(text)) / 2,
                    (height() + metrics.capHeight()) / 2);
        for (qsizetype at = 0; at < text.size(); ++at) {
            const qreal advance = metrics.horizontalAdvance(text.at(at));
            painter.setPen(m_word.isPattern.at(at) ? theme().accent : theme().ink);
            painter.drawText(pen, text.at(at));
            if (m_word.isPattern.at(at))
                painter.fillRect(
                    QRectF(pen.x(), pen.y() + metrics.descent() * 0.8, advance, theme().px(3)),
                    theme().accent);
            pen.rx() += advance;
        }
    }

private:
    CourseWord m_word;
    qsizetype m_longest;
    QPixmap m_picture;
};

} // namespace

LessonWords::LessonWords(QWidget* parent) : QWidget(parent)
{
    (new QGridLayout(this))->setContentsMargins({});
}

void LessonWords::showLesson(const CourseLesson& lesson, const QString& language)
{
    constexpr int columns = 4;
    qDeleteAll(findChildren<QAbstractButton*>());
    qsizetype longest = 0;
    for (const CourseWord& word : lesson.words)
        longest = std::max(longest, word.entry.word.size());
    auto* const grid = findChild<QGridLayout*>();
    for (const CourseWord& word : lesson.words) {
        auto* const button = new PatternWord(word, language, longest);
        grid->addWidget(button, grid->count() / columns, grid->count() % columns);
        connect(button, &QAbstractButton::clicked, this, [entry = word.entry, language] {
            speaker().say(entry.asWritten() + ". " + entry.sentence, language);
        });
    }
}

} // namespace wordhall
