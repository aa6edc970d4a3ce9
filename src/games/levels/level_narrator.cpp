#include "games/levels/level_narrator.h"

#include "formats/letter_case.h"
#include "words/meanings.h"

namespace wordhall {

LevelNarrator::LevelNarrator(const LevelGame& game, QObject* parent) : QObject(parent), m_game(game)
{
    connect(&game, &LevelGame::levelStarted, this, [this] {
        if (m_game.level() == 1)
            emit said(tr("Welcome to Guess the Word, %1!").arg(m_game.player()));
        emit said(u'\n' + levelHeading());
    });
    connect(&game, &LevelGame::wordStarted, this, &LevelNarrator::prompt);
    connect(&game, &LevelGame::tried, this, [this](const QString& typed, TryOutcome outcome) {
        emit said(tr("Your try: %1").arg(typed.simplified()));
        if (outcome != TryOutcome::Solved)
            emit said(feedback(outcome));
        if (!m_game.round().isOver())
            prompt();
    });
    connect(&game, &LevelGame::wordEnded, this, &LevelNarrator::tellWordEnd);
    connect(&game, &LevelGame::gameEnded, this, &LevelNarrator::tellSummary);
}

QString LevelNarrator::maskedWord() const
{
    const LevelRound& round = m_game.round();
    QString masked;
    int letter = 0;
    for (const Place& place : round.places())
        masked += !place.isLetter() || round.isShown(letter++) ? place.glyph : QString(u'-');
    return lowerCased(masked, m_game.alphabet().language());
}

QString LevelNarrator::levelHeading() const
{
    const QStringList headings{tr("Level %1 of %2: easy words"), tr("Level %1 of %2: medium words"),
                               tr("Level %1 of %2: hardest words")};
    return headings.at(int(LevelGame::difficultyOf(m_game.level())) - 1)
        .arg(m_game.level())
        .arg(LevelGame::levelCount);
}

QString LevelNarrator::feedback(TryOutcome outcome) const
{
    const LevelRound& round = m_game.round();
    if (outcome == TryOutcome::Repeated)
        return tr("You have already tried that.");
    if (outcome == TryOutcome::NotLetters)
        return tr("Use letters only.");
    if (outcome != TryOutcome::Wrong)
        return tr("The word has %n letter(s).", nullptr, round.letterCount());

    const QString& tried = round.tries().last();
    const QList<LetterMark> marks = round.marks(tried);
    std::array<QStringList, 3> letters;
    for (qsizetype at = 0; at < tried.size(); ++at)
        letters.at(size_t(marks.at(at))).append(tried.at(at));
    const QStringList forms{tr("In the right place: %1."), tr("Elsewhere in the word: %1."),
                            tr("Not in the word: %1.")};
    QStringList sentences;
    for (size_t mark = 0; mark < letters.size(); ++mark) {
        if (!letters.at(mark).isEmpty())
            sentences.append(forms.at(qsizetype(mark)).arg(letters.at(mark).join(", ")));
    }
    return sentences.join(u' ');
}

QString LevelNarrator::wordResult() const
{
    const QString word = upperCased(m_game.round().secret().word, m_game.alphabet().language());
    if (m_game.round().isSolved())
        return tr("Correct! %1 scores %n point(s).", nullptr, m_game.wordPoints()).arg(word);
    return tr("The word was %1. That costs %n point(s).", nullptr, m_game.missPenalty()).arg(word);
}

void LevelNarrator::recap()
{
    emit said(tr("Welcome back, %1!").arg(m_game.player()) + u'\n' + levelHeading());
    if (m_game.state() == LevelGame::State::Guessing)
        prompt();
}

void LevelNarrator::prompt()
{
    const LevelRound& round = m_game.round();
    emit said(tr("Letters: %1. Tries left: %2.").arg(round.letterCount()).arg(round.triesLeft()) +
              u'\n' + tr("Word: %1").arg(maskedWord()));
}

void LevelNarrator::tellWordEnd()
{
    emit said(wordResult());
    const QString meaning = explanationOf(m_game.round().secret(), m_game.alphabet().language());
    if (!meaning.isEmpty())
        emit said(tr("Meaning: %1").arg(meaning));
    emit said(tr("Solved in this level: %1 of %2. Level score: %3. Cumulative score: %4.")
                  .arg(m_game.solvedInLevel())
                  .arg(LevelGame::wordsPerLevel)
                  .arg(m_game.levelScore())
                  .arg(m_game.cumulativeScore()));
}

void LevelNarrator::tellSummary()
{
    QString summary;
    QTextStream stream(&summary);
    stream << '\n' << tr("Summary") << '\n' << m_game;
    emit said(summary.chopped(1));
}

} // namespace wordhall
