#include "ui/hangman/hangman_text.h"

#include "formats/letter_case.h"
#include "games/hangman/daily_word.h"

namespace wordhall {

QString HangmanText::seatName(int seat) const
{
    if (m_model.mode() == HangmanMode::Computer)
        return seat == 0 ? tr("You") : tr("Computer");
    return tr("Player %1").arg(seat + 1);
}

QString HangmanText::invitation() const
{
    const int seat = m_model.guessingSeat();
    if (m_model.state() == HangmanModel::State::AwaitingSecret) {
        return m_model.isComputersTurn()
                   ? tr("Type a word for the computer to guess. It will not look.")
                   : tr("%1, type a word while %2 looks away.")
                         .arg(seatName(1 - seat), seatName(seat));
    }
    if (m_model.isComputersTurn())
        return tr("The computer is guessing.");
    if (m_model.mode() == HangmanMode::TwoPlayers)
        return tr("%1, pick a letter.").arg(seatName(seat));
    return tr("Pick a letter.");
}

QString HangmanText::reply(QChar key, GuessOutcome outcome) const
{
    const HangmanRound& round = m_model.round();
    switch (outcome) {
    case GuessOutcome::Hit:
        return tr("%1 fills %n place(s).", nullptr, round.placesFilledBy(key)).arg(key);
    case GuessOutcome::Miss:
        return tr("There is no %1.").arg(key);
    case GuessOutcome::Repeated:
        return tr("You have already tried %1.").arg(key);
    default:
        return tr("Use the letters shown below.");
    }
}

QString HangmanText::spokenReply(QChar key, GuessOutcome outcome) const
{
    QStringList sentences{reply(key, outcome)};
    if (outcome == GuessOutcome::Hit) {
        QStringList positions;
        const QList<Place>& places = m_model.round().places();
        for (qsizetype at = 0; at < places.size(); ++at) {
            if (places.at(at).key == key)
                positions.append(QString::number(at + 1));
        }
        sentences.append(tr("Position: %1.").arg(positions.join(", ")));
    }
    sentences.append(tr("%n guess(es) left.", nullptr, m_model.guessesLeft()));
    return sentences.join(u' ');
}

QString HangmanText::spokenWord() const
{
    const HangmanRound& round = m_model.round();
    QStringList letters;
    for (const Place& place : round.places()) {
        if (!round.isShown(place) && !round.isOver())
            letters.append(tr("blank"));
        else
            letters.append(place.glyph == u" " ? tr("space") : place.glyph);
    }
    return tr("Word: %1").arg(letters.join(", "));
}

QString HangmanText::wordResult() const
{
    const HangmanRound& round = m_model.round();
    if (round.isSolved())
        return tr("Solved! The bonus is %n point(s).", nullptr, round.bonus());
    return tr("The word was %1.")
        .arg(upperCased(round.secret().word, m_model.alphabet().language()));
}

QString HangmanText::standings() const
{
    if (!m_model.hasTwoSeats())
        return {};
    return QStringLiteral("\n%1: %2 · %3: %4")
        .arg(seatName(0), QString::number(m_model.scoreOf(0)), seatName(1),
             QString::number(m_model.scoreOf(1)));
}

ResultPanel::Summary HangmanText::summary() const
{
    ResultPanel::Summary summary{tr("Game over"), m_model.scoreOf(0)};
    const HangmanRound& round = m_model.round();
    const QString word = upperCased(round.secret().word, m_model.alphabet().language());
    if (m_model.hasTwoSeats()) {
        const int first = m_model.scoreOf(0);
        const int second = m_model.scoreOf(1);
        const bool people = m_model.mode() == HangmanMode::TwoPlayers;
        if (first == second)
            summary.heading = tr("It is a tie!");
        else if (people)
            summary.heading = tr("%1 wins!").arg(seatName(first > second ? 0 : 1));
        else
            summary.heading = first > second ? tr("You win!") : tr("The computer wins!");
        summary.score = people ? std::max(first, second) : first;
        summary.details = standings().trimmed();
    } else if (m_model.mode() == HangmanMode::Daily) {
        summary.heading = tr("Today's word was %1").arg(word);
    } else {
        summary.details = tr("The last word was %1.").arg(word);
    }
    return summary;
}

} // namespace wordhall
