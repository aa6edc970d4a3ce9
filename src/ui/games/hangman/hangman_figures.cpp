#include "ui/games/hangman/hangman_figures.h"

#include "games/hangman/hangman_model.h"
#include "ui/games/hangman/hangman_text.h"
#include "ui_hangman_figures.h"

namespace wordhall {

HangmanFigures::HangmanFigures(QWidget* parent)
    : QWidget(parent), m_form(std::make_unique<Ui::HangmanFigures>())
{
    m_form->setupUi(this);
}

HangmanFigures::~HangmanFigures() = default;

void HangmanFigures::setGame(const HangmanModel& game)
{
    m_form->score->setValue(game.scoreOf(0));
    m_form->rivalBox->setVisible(game.hasTwoSeats());
    if (game.hasTwoSeats()) {
        const auto caption = [&game](int seat) {
            return (seat == game.guessingSeat() ? QStringLiteral("→ ") : QString()) +
                   HangmanText(game).seatName(seat);
        };
        m_form->scoreCaption->setText(caption(0));
        m_form->rivalCaption->setText(caption(1));
        m_form->rivalScore->setValue(game.scoreOf(1));
    }
    m_form->guessesLeft->setText(QString::number(game.guessesLeft()));
    const QStringList wrong =
        game.wrongGuesses().split(QString(), Qt::SkipEmptyParts) + game.round().view().wrongWords;
    m_form->wrong->setText(wrong.isEmpty() ? QStringLiteral("–") : wrong.join(", "));
    m_form->wordCount->setText(
        QString::number(game.wordNumber()) +
        (game.wordLimit() > 0 ? u'/' + QString::number(game.wordLimit()) : QString()));
    m_form->wordCountBox->setVisible(game.wordLimit() != 1);
}

} // namespace wordhall
