#include "games/tiles/solo_play.h"

#include "games/tiles/tiles_lines.h"

namespace wordhall {
namespace {

class SoloNarrator : public Narrator {
public:
    explicit SoloNarrator(TilesSolo& solo) : m_solo(solo) {}

    std::optional<Problem> begin(Arrival) override
    {
        emit said(QStringLiteral("Give one word a line, or /hint or /finish."));
        return std::nullopt;
    }

    std::optional<Prompt> prompt() override
    {
        const PuzzleSheet& sheet = m_solo.sheet();
        emit said(QStringLiteral("\nRack: %1\nGoal: %2 of %3. Rank: %4. Score: %5")
                      .arg(sheet.puzzle().rack)
                      .arg(sheet.goalCount())
                      .arg(sheet.puzzle().goal().size())
                      .arg(PuzzleSheet::rankName(sheet.rank()))
                      .arg(sheet.score()));
        if (!m_solo.isOver())
            return Prompt{QStringLiteral("Word: ")};
        QStringList missed;
        for (const int word : sheet.missedGoal())
            missed.append(sheet.puzzle().words.at(word).word);
        if (!missed.isEmpty())
            emit said("Missed: " + missed.join(u' '));
        emit said(QStringLiteral("Final Score: %1").arg(sheet.score()));
        return std::nullopt;
    }

    void move(const QString& line) override
    {
        if (line == u"/finish")
            return stop();
        if (line != u"/hint")
            return emit said(submitLine(m_solo.submit(line)));
        const int word = m_solo.wordToHint();
        if (word < 0)
            return emit said(QStringLiteral("There is no hint left."));
        m_solo.hint(word);
        const SoloHint hint = m_solo.hintOn(word);
        const qsizetype length = m_solo.sheet().puzzle().words.at(word).keys.size();
        emit said(("Hint: " + hint.firstKeys.leftJustified(length, u'_') + u' ' + hint.meaning)
                      .trimmed());
    }

    void stop() override { m_solo.finish(); }

private:
    TilesSolo& m_solo;
};

} // namespace

Result<RackSupply> RackSupply::make(const PlaySetup& setup, const QJsonValue& saved)
{
    const PuzzleDealer dealer(setup.words, setup.tier);
    Random random = setup.random;
    const Result<Puzzle> first =
        setup.day.isValid() ? dealer.dealFor(setup.day) : PuzzleDealer(dealer).deal(random);
    if (first)
        return RackSupply{dealer, *first};
    // A saved rack holds its own words, so it is playable whatever the list has become.
    if (const std::optional<Puzzle> rack = Puzzle::fromJson(saved))
        return RackSupply{dealer, *rack};
    return first.problem();
}

Puzzle RackSupply::deal(Random& random)
{
    const Result<Puzzle> puzzle = dealer.deal(random);
    return puzzle ? *puzzle : first;
}

SoloPlay::SoloPlay(PlaySetup setup, RackSupply supply)
    : m_setup(std::move(setup)), m_supply(std::move(supply)), m_solo(m_supply.dealer.alphabet())
{
    connect(&m_solo, &TilesSolo::changed, this, &Play::changed);
}

void SoloPlay::start()
{
    m_solo.start(m_setup.day.isValid() ? m_supply.first : m_supply.deal(m_setup.random));
}

QList<std::pair<QString, Deck*>> SoloPlay::decks()
{
    return m_setup.day.isValid() ? QList<std::pair<QString, Deck*>>() : m_supply.decks();
}

std::unique_ptr<Narrator> SoloPlay::makeNarrator()
{
    return std::make_unique<SoloNarrator>(m_solo);
}

Standing SoloPlay::standing() const
{
    if (m_solo.isOver())
        return Standing::Over;
    return m_solo.hasMoves() ? Standing::Underway : Standing::Unplayed;
}

QList<Outcome> SoloPlay::outcomes() const
{
    const Outcome round{.round = 1,
                        .won = m_solo.isWon(),
                        .score = score(),
                        .misses = PuzzleSheet::topRank - m_solo.sheet().rank(),

                        .isSoFar = !m_solo.isOver()};
    if (m_solo.isOver())
        return {round, {.won = m_solo.isWon(), .score = score()}};
    return m_setup.day.isValid() && score() > 0 ? QList{round} : QList<Outcome>();
}

} // namespace wordhall
