#include "games/guess/guess_narrator.h"

#include "core/letter_case.h"
#include "core/printable_text.h"
#include "games/guess/guess_coach.h"
#include "words/meanings.h"

namespace wordhall {

GuessNarrator::GuessNarrator(LevelGame& game, QHash<QString, QString> flags)
    : m_game(game), m_flags(std::move(flags))
{
    connect(&game, &LevelGame::levelStarted, this, [this] {
        if (m_game.level() == 1)
            emit said(tr("Welcome to Guess the Word, %1!").arg(m_game.player()));
        emit said(u'\n' + levelHeading());
    });
    connect(&game, &LevelGame::wordStarted, this, &GuessNarrator::tellWord);
    connect(&game, &LevelGame::tried, this, [this](const QString& typed, TryOutcome outcome) {
        emit said(tr("Your try: %1").arg(withoutControls(typed).simplified()));
        if (outcome != TryOutcome::Solved)
            emit said(feedback(outcome, typed));
        if (!m_game.round().isOver())
            tellWord();
    });
    connect(&game, &LevelGame::wordEnded, this, &GuessNarrator::tellWordEnd);
    connect(&game, &LevelGame::gameEnded, this, &GuessNarrator::tellSummary);
}

std::optional<Problem> GuessNarrator::begin(Arrival arrival)
{
    if (m_flags.contains("hard"))
        m_game.setHard(true);
    if (arrival == Arrival::Over) {
        emit said(wordResult());
    } else if (arrival == Arrival::Resumed) {
        recap();
    } else {
        emit said(QStringLiteral("Enter a whole word for each try, or /skip to give a word up."));
        m_game.start(m_game.player());
    }
    return std::nullopt;
}

std::optional<Narrator::Prompt> GuessNarrator::prompt()
{
    if (m_game.state() == LevelGame::State::Over)
        return std::nullopt;
    return m_game.state() == LevelGame::State::WordEnded
               ? Prompt{QStringLiteral("Continue? (y/n): ")}
               : Prompt{QStringLiteral("> "), Prompt::Kind::Repeated};
}

void GuessNarrator::move(const QString& line)
{
    const QString answer = line.toLower();
    if (m_game.state() == LevelGame::State::Guessing && answer == u"/skip")
        m_game.skipWord();
    else if (m_game.state() == LevelGame::State::Guessing)
        m_game.tryWord(line);
    else if (answer == u"y" || answer == u"yes")
        m_game.nextWord();
    else if (answer == u"n" || answer == u"no")
        m_game.stop();
    else
        emit said(QStringLiteral("Please answer y or n."));
}

QString GuessNarrator::maskedWord() const
{
    const GuessRound& round = m_game.round();
    QString masked;
    int letter = 0;
    for (const Place& place : round.places())
        masked += !place.isLetter() || round.isShown(letter++) ? place.glyph : QString(u'-');
    return lowerCased(masked, m_game.alphabet().language());
}

QString GuessNarrator::levelHeading() const
{
    if (m_game.rules().oneWord)
        return m_game.round().allowedTries() == GuessRound::mostTries ? tr("One word, six tries")
                                                                      : tr("One word, five tries");
    const Difficulty difficulty = LevelGame::difficultyOf(m_game.level());
    const QString heading = difficulty == Difficulty::Easy ? tr("Level %1 of %2: easy words")
                            : difficulty == Difficulty::Medium
                                ? tr("Level %1 of %2: medium words")
                                : tr("Level %1 of %2: hardest words");
    return heading.arg(m_game.level()).arg(LevelGame::levelCount);
}

QString GuessNarrator::feedback(TryOutcome outcome, const QString& typed) const
{
    const QString keys = m_game.alphabet().keysOf(typed);
    switch (outcome) {
    case TryOutcome::Wrong:
        return marksText();
    case TryOutcome::Repeated:
        return tr("You have already tried that.");
    case TryOutcome::NotLetters:
        return tr("Use letters only.");
    case TryOutcome::NotAWord:
        return tr("%1 is not in the dictionary. That costs nothing.").arg(keys);
    case TryOutcome::IgnoresMarks: {
        constexpr qsizetype mostReasons = 3;
        QStringList reasons;
        for (const Breach& breach : m_game.round().breaches(keys).mid(0, mostReasons))
            reasons.append(breachText(breach));
        return tr("Not allowed in Hard. %1").arg(reasons.join(u' '));
    }
    default:
        return tr("The word has %n letter(s).", nullptr, m_game.round().letterCount());
    }
}

QString GuessNarrator::marksText() const
{
    const QString& tried = m_game.round().tries().last();
    const QList<LetterMark> marks = m_game.round().marks(tried);
    QStringList right;
    QStringList elsewhere;
    QStringList absent;
    QStringList surplus;
    for (qsizetype at = 0; at < tried.size(); ++at) {
        const QChar key = tried.at(at);
        const int copies = copiesShown(key, tried, marks);
        if (marks.at(at) != LetterMark::Absent)
            (marks.at(at) == LetterMark::Right ? right : elsewhere).append(key);
        else if (copies == 0)
            absent.append(key);
        else
            surplus.append(breachText({Breach::Kind::TooMany, key, copies}));
    }
    absent.removeDuplicates();
    surplus.removeDuplicates();
    QStringList sentences;
    const auto tell = [&sentences](const QString& form, const QStringList& letters) {
        if (!letters.isEmpty())
            sentences.append(form.arg(letters.join(", ")));
    };
    tell(tr("In the right place: %1."), right);
    tell(tr("Elsewhere in the word: %1."), elsewhere);
    tell(tr("Not in the word: %1."), absent);
    return (sentences + surplus).join(u' ');
}

QString GuessNarrator::wordResult() const
{
    const QString word = upperCased(m_game.round().secret().word, m_game.alphabet().language());
    if (m_game.round().isSolved())
        return tr("Correct! %1 scores %n point(s).", nullptr, m_game.wordPoints()).arg(word);
    if (m_game.rules().oneWord)
        return tr("The word was %1.").arg(word);
    QStringList sentences{
        m_game.missCost() == 0
            ? tr("The word was %1. That costs no points.").arg(word)
            : tr("The word was %1. That costs %n point(s).", nullptr, m_game.missCost()).arg(word)};
    if (m_game.rules().lives > 0)
        sentences.append(tr("Lives left: %1.").arg(m_game.livesLeft()));
    return sentences.join(u' ');
}

QString GuessNarrator::scoreLine() const
{
    const QString line =
        tr("Solved in this level: %1 of %2. Level score: %3. Cumulative score: %4.")
            .arg(m_game.solvedInLevel())
            .arg(LevelGame::wordsPerLevel)
            .arg(m_game.levelScore())
            .arg(m_game.cumulativeScore());
    if (m_game.cumulativeScore() == m_game.totalScore())
        return line;
    return line + u' ' + tr("With this level, the total so far is %1.").arg(m_game.totalScore());
}

void GuessNarrator::recap()
{
    emit said(tr("Welcome back, %1!").arg(m_game.player()) + u'\n' + levelHeading());
    if (m_game.state() == LevelGame::State::Guessing)
        tellWord();
}

void GuessNarrator::tellWord()
{
    const GuessRound& round = m_game.round();
    emit said(tr("Letters: %1. Tries left: %2.").arg(round.letterCount()).arg(round.triesLeft()) +
              u'\n' + tr("Word: %1").arg(maskedWord()));
}

void GuessNarrator::tellWordEnd()
{
    emit said(wordResult());
    const QString meaning = explanationOf(m_game.round().secret(), m_game.alphabet().language());
    if (!meaning.isEmpty())
        emit said(tr("Meaning: %1").arg(meaning));
    if (!m_game.rules().oneWord)
        emit said(scoreLine());
    if (m_flags.contains("coach"))
        emit said(coachingFor(m_game.round(), m_game.vocabulary()).text());
}

void GuessNarrator::tellSummary()
{
    QString summary;
    QTextStream stream(&summary);
    stream << '\n' << tr("Summary") << '\n' << m_game;
    emit said(summary.chopped(1));
}

} // namespace wordhall
