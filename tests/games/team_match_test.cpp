#include "game_samples.h"
#include "games/teams/team_match.h"
#include "support/test_registry.h"

using namespace wordhall;
using namespace wordhall::testing;

class TeamMatchTest : public QObject {
    Q_OBJECT

private slots:
    void teamsGuessLettersInTurn()
    {
        Deck deck = deckOf(listOf("noon"));
        Random draws(1);
        TeamMatch match(deck);
        match.start(TeamMatch::Game::Hangman, {"A", "B", "C"}, deck, 5, draws);
        QCOMPARE(match.wordCount(), 1);
        QCOMPARE(match.guessLetter("n"), GuessOutcome::Hit);
        QCOMPARE(match.guessLetter("N"), GuessOutcome::Repeated);
        QCOMPARE(match.guessLetter("1"), GuessOutcome::NotALetter);
        QCOMPARE(match.turn(), 1);
        QCOMPARE(match.guessLetter("z"), GuessOutcome::Miss);
        QCOMPARE(match.guessLetter("o"), GuessOutcome::Hit);
        QCOMPARE(match.scores(), (QList<int>{20, 0, 20 + 100 + 6 * 30}));
        QCOMPARE(match.guessLetter("q"), GuessOutcome::NotPlaying);
        match.nextWord();
        QCOMPARE(match.state(), TeamMatch::State::Over);
        QCOMPARE(match.leaders(), QStringList{"C"});
    }

    void teamsTakeTurnsToOpenAWord()
    {
        Deck deck = deckOf(listOf("apple berry lemon"));
        Random draws(1);
        TeamMatch match(deck);
        match.start(TeamMatch::Game::Guess, {"A", "B"}, deck, 3, draws);
        QCOMPARE(match.tryWord("zz"), TryOutcome::WrongLength);
        QCOMPARE(match.tryWord("zzzzz"), TryOutcome::Wrong);
        QCOMPARE(match.tryWord(match.secret().word), TryOutcome::Solved);
        match.nextWord();
        QCOMPARE(match.turn(), 1);
        match.pass();
        match.tryWord(match.secret().word);
        QCOMPARE(match.scores(), (QList<int>{50, 40}));
    }

    void undoTakesBackEveryMove()
    {
        const auto picture = [](const TeamMatch& match) {
            return QStringList{match.secret().word, match.hangmanRound()->triedKeys(),
                               QDebug::toString(match.scores()), QString::number(match.turn()),
                               QString::number(int(match.state()))};
        };
        for (quint64 seed = 0; seed < 30; ++seed) {
            Deck deck = deckOf(listOf("ace bed fig"));
            Random draws(seed);
            TeamMatch match(deck);
            match.start(TeamMatch::Game::Hangman, {"A", "B"}, deck, 3, draws);
            QList<QStringList> seen{picture(match)};
            Random random(seed);
            while (match.state() != TeamMatch::State::Over) {
                if (match.state() == TeamMatch::State::WordEnded)
                    match.nextWord();
                else if (match.guessLetter(QChar(int('a' + random.below(12)))) > GuessOutcome::Miss)
                    continue;
                seen.append(picture(match));
            }
            for (seen.removeLast(); !seen.isEmpty(); seen.removeLast()) {
                match.undo();
                QCOMPARE(picture(match), seen.last());
            }
            QVERIFY(!match.canUndo());
        }
    }
};

WORDHALL_TEST(TeamMatchTest)
#include "team_match_test.moc"
