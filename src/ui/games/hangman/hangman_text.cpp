#include "ui/games/hangman/hangman_text.h"

#include "core/letter_case.h"

#include <QLocale>

#include <algorithm>

namespace wordhall {

QString HangmanText::seatName(int seat) const
{
    if (m_model.rules().opponent == Opponent::Computer)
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
    if (m_model.rules().opponent == Opponent::Person)
        return tr("%1, pick a letter.").arg(seatName(seat));
    return m_model.canTryWord() ? tr("Pick a letter, or press Enter to solve.")
                                : tr("Pick a letter.");
}

QString HangmanText::reply(const QString& keys, GuessOutcome outcome) const
{
    const bool isWord = keys.size() > 1;
    switch (outcome) {
    case GuessOutcome::Hit:
        return isWord
                   ? wordResult()
                   : tr("%1 fills %n place(s).", nullptr,
                        m_model.round().placesFilledBy(keys.at(0)))
                         // Without this mark a Hebrew letter would turn the sentence round.
                         .arg(Alphabet::isRightToLeft(keys) ? u'\u200e' + keys + u'\u200e' : keys);
    case GuessOutcome::Miss:
        return (isWord ? tr("It is not %1.") : tr("There is no %1.")).arg(keys);
    case GuessOutcome::Repeated:
        return tr("You have already tried %1.").arg(keys);
    case GuessOutcome::WrongLength:
        return tr("Fill in every blank first.");
    default:
        return tr("Use the letters shown below.");
    }
}

QString HangmanText::spokenReply(const QString& keys, GuessOutcome outcome) const
{
    QStringList sentences{reply(keys, outcome)};
    if (outcome == GuessOutcome::Hit && keys.size() == 1) {
        QStringList positions;
        const QList<Place>& places = m_model.round().places();
        for (qsizetype at = 0; at < places.size(); ++at) {
            if (places.at(at).key == keys.at(0))
                positions.append(QString::number(at + 1));
        }
        sentences.append(tr("Position: %1.").arg(positions.join(", ")));
    }
    sentences.append(tr("%n guess(es) left.", nullptr, m_model.guessesLeft()));
    return sentences.join(u' ');
}

QString HangmanText::spokenWord(const QList<TileFace>& faces)
{
    QStringList letters;
    for (const TileFace& face : faces) {
        if (face.glyph.isEmpty())
            letters.append(tr("blank"));
        else
            letters.append(face.glyph == u" " ? tr("space") : face.glyph);
    }
    return tr("Word: %1").arg(letters.join(", "));
}

QString HangmanText::wordResult() const
{
    const HangmanRound& round = m_model.round();
    const QString word = upperCased(round.secret().word, m_model.alphabet().language());
    if (m_model.isComputersTurn()) {
        return round.isSolved()
                   ? tr("The computer found it, for %n point(s).", nullptr, round.score())
                   : tr("The computer never found %1.").arg(word) + " +" +
                         QString::number(HangmanModel::stumpingPoints);
    }
    return round.isSolved() ? tr("Solved! The bonus is %n point(s).", nullptr, round.bonus())
                            : tr("The word was %1.").arg(word);
}

QString HangmanText::standings() const
{
    if (!m_model.hasTwoSeats())
        return {};
    return QStringLiteral("%1: %2, %3: %4")
        .arg(seatName(0), QString::number(m_model.scoreOf(0)), seatName(1),
             QString::number(m_model.scoreOf(1)));
}

QString HangmanText::duelHeading() const
{
    if (m_model.isUnfinishedDuel())
        return tr("Unfinished");
    const std::optional<int> winner = m_model.leadingSeat();
    if (!winner)
        return tr("It is a tie!");
    if (m_model.rules().opponent == Opponent::Person)
        return tr("%1 wins!").arg(seatName(*winner));
    return *winner == 0 ? tr("You win!") : tr("The computer wins!");
}

ResultPanel::Summary HangmanText::summary() const
{
    QList<PlayedWord> words = m_model.playedWords();
    if (m_model.rules().opponent == Opponent::Computer)
        words.removeIf([](const PlayedWord& word) { return word.seat == 1; });
    const auto count = [&words](auto holds) {
        return int(std::count_if(words.begin(), words.end(), holds));
    };
    const int solved = count([](const PlayedWord& word) { return word.solved; });
    const HangmanRound& round = m_model.round();

    ResultPanel::Summary summary{.score = m_model.finalScore()};
    // A game that was ended in mid-word still owes the player that word.
    summary.wasMissed =
        !round.places().isEmpty() && !round.isSolved() && !m_model.isComputersTurn();
    summary.word = summary.wasMissed ? round.secret()
                                     : hardestOf(words).value_or(PlayedWord{round.secret()}).entry;
    if (m_model.hasTwoSeats()) {
        summary.heading = duelHeading();
        for (const int seat : {0, 1})
            summary.figures.append({QLocale().toString(m_model.scoreOf(seat)), seatName(seat)});
    } else {
        const int wordsSolved = m_model.rules().suddenDeath
                                    ? m_model.wordNumber() - (round.isSolved() ? 0 : 1)
                                    : solved;
        summary.heading = wordsSolved == 0 ? tr("Not this time")
                                           : tr("You solved %n word(s)!", nullptr, wordsSolved);
        summary.figures = {
            {QString::number(m_model.wordNumber()), tr("Words played")},
            {QString::number(count([](const PlayedWord& word) { return word.misses == 0; })),
             tr("Without a miss")}};
    }
    return summary;
}

} // namespace wordhall
