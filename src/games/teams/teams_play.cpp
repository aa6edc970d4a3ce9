#include "games/teams/teams_play.h"

#include "core/letter_case.h"
#include "words/meanings.h"

namespace wordhall {
namespace {

class TeamsNarrator : public Narrator {
public:
    TeamsNarrator(TeamsPlay& play, QHash<QString, QString> flags)
        : m_play(play), m_match(play.match()), m_flags(std::move(flags))
    {
    }

    std::optional<Problem> begin(Arrival) override
    {
        const QStringList teams =
            m_flags.value("teams", "Team 1,Team 2").split(u',', Qt::SkipEmptyParts);
        if (teams.size() < TeamMatch::fewestTeams || teams.size() > TeamMatch::mostTeams)
            return Problem{.cause = QStringLiteral("A match needs 2 to 6 teams.")};
        const int words =
            m_flags.contains("count") ? m_flags.value("count").toInt() : m_play.usualWordCount();
        if (!m_match.isStarted())
            m_play.startMatch(m_flags.value("game") == u"guess" ? TeamMatch::Game::Guess
                                                                : TeamMatch::Game::Hangman,
                              teams, words);
        emit said(QStringLiteral("Give one guess a line, or /clue, /pass or /undo."));
        return std::nullopt;
    }

    std::optional<Prompt> prompt() override
    {
        const QString& language = m_match.alphabet().language();
        if (m_match.state() == TeamMatch::State::WordEnded) {
            emit said("The word was " + upperCased(m_match.secret().word, language) + u'.');
            m_match.nextWord();
        }
        emit said({});
        for (qsizetype team = 0; team < m_match.teams().size(); ++team)
            emit said(m_match.teams().at(team) + ": " + QString::number(m_match.scores().at(team)));
        if (m_match.state() == TeamMatch::State::Over) {
            emit said("In the lead at the end: " + m_match.leaders().join(", "));
            return std::nullopt;
        }
        const HangmanRound* letters = m_match.hangmanRound();
        emit said("Word: " + (letters ? letters->view().pattern
                                      : m_match.guessRound()->pattern(GuessRound::mostTries)));
        if (m_match.isClueShown())
            emit said("Clue: " + hintFor(m_match.secret(), language));
        return Prompt{m_match.teams().at(m_match.turn()) + ", your guess: "};
    }

    void move(const QString& line) override
    {
        // A word's end is not waited at here, so going back must pass over it.
        m_match.move(line);
        if (line == u"/undo" && m_match.state() == TeamMatch::State::WordEnded)
            m_match.undo();
    }

    void stop() override { m_match.finish(); }

private:
    TeamsPlay& m_play;
    TeamMatch& m_match;
    QHash<QString, QString> m_flags;
};

} // namespace

GameInfo teamsGame()
{
    const QString title = GameText::tr("Teams");
    return {game::teams,
            title,
            {},
            {{game::teams, title, title, {}, playOf<TeamsPlay>(), ModeInfo::Kind::Unlisted}},
            {{"teams", "the teams' names", "A,B"},
             {"game", "which game they play", "hangman|guess"},
             {"count", "how many words", "N"}}};
}

TeamsPlay::TeamsPlay(const PlaySetup& setup)
    : m_setup(setup), m_deck(setup.words, setup.words.secrets(setup.tier)), m_match(m_deck)
{
    connect(&m_match, &TeamMatch::changed, this, &Play::changed);
}

void TeamsPlay::startMatch(TeamMatch::Game game, const QStringList& teams, int wordCount)
{
    constexpr int mostWords = 200;
    m_match.start(game, teams, m_deck, std::min(wordCount, mostWords), m_setup.random);
}

Standing TeamsPlay::standing() const
{
    if (!m_match.isStarted())
        return Standing::Unplayed;
    return m_match.state() == TeamMatch::State::Over ? Standing::Over : Standing::Underway;
}

std::unique_ptr<Narrator> TeamsPlay::makeNarrator()
{
    return std::make_unique<TeamsNarrator>(*this, m_setup.flags);
}

} // namespace wordhall
