#include "ui/games/hangman/hangman_picture.h"

#include "games/hangman/hangman_round.h"
#include "storage/stores/preferences.h"
#include "ui/theme/shapes.h"
#include "ui/theme/theme.h"

namespace wordhall {

PictureKind chosenPicture(const Preferences& preferences)
{
    return preferences.get(preference::picture) == u"gallows" ? PictureKind::Gallows
                                                              : PictureKind::Balloons;
}

HangmanPicture::HangmanPicture(QWidget* parent) : QWidget(parent)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    m_step.setDuration(2 * Theme::animationMs);
    m_finale.setDuration(5 * Theme::animationMs);
}

void HangmanPicture::setScene(PictureKind kind, int misses, bool solved)
{
    if (kind == m_kind && misses == m_misses && solved == m_solved && !accessibleName().isEmpty())
        return;
    if ((solved || misses == HangmanRound::allowedMisses) && isVisible())
        m_finale.play();
    else
        m_finale.stop();
    if (misses == m_misses + 1 && isVisible())
        m_step.play();
    else if (misses != m_misses)
        m_step.stop();
    m_kind = kind;
    m_misses = misses;
    m_solved = solved;
    setAccessibleName(kind == PictureKind::Balloons
                          ? tr("%n balloon(s) left", nullptr, HangmanRound::allowedMisses - misses)
                          : tr("The gallows at stage %1 of 7").arg(misses));
    update();
}

void HangmanPicture::paintEvent(QPaintEvent*)
{
    const Theme& look = theme();
    QPainter painter(this);
    paintHangmanScene(painter, rect(), m_kind, m_misses - 1 + m_step.progress(), m_solved,
                      m_finale.progress());
    paintCorners(painter, rect(), look.px(16), look.paper);
    if (look.kind == ThemeKind::HighContrast)
        paintBox(painter, rect(), look.px(16), {}, look.line, look.px(1));
}

} // namespace wordhall
