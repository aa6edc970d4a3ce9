#include "games/tiles/deal.h"

#include <algorithm>

namespace wordhall {
namespace {

QStringList drawHands(TileBag bag, qsizetype players, Random& random)
{
    QStringList hands(players);
    for (int tile = 0; tile < handSize; ++tile) {
        for (QString& hand : hands)
            hand += bag.draw(random);
    }
    return hands;
}

// The gap between the best and worst hand, in thousandths of the best. Hands with very few words
// are equal but dull, so they are measured against a decent hand instead.
int unevenness(const QStringList& hands, const RackSolver& solver)
{
    constexpr int decentHand = 30;
    int fewest = std::numeric_limits<int>::max();
    int most = decentHand;
    for (const QString& hand : hands) {
        const int words = solver.summarise(Rack(hand)).wordCount;
        fewest = std::min(fewest, words);
        most = std::max(most, words);
    }
    return int(qint64(1000) * (most - fewest) / most);
}

QStringList drawEqualHands(const TileBag& bag, qsizetype players, const RackSolver& solver,
                           Random& random)
{
    constexpr int mostDeals = 5000;
    constexpr int evenEnough = 60;
    QStringList best;
    int bestUnevenness = std::numeric_limits<int>::max();
    for (int deal = 0; deal < mostDeals && bestUnevenness > evenEnough; ++deal) {
        QStringList hands = drawHands(bag, players, random);
        if (const int gap = unevenness(hands, solver); gap < bestUnevenness) {
            bestUnevenness = gap;
            best = std::move(hands);
        }
    }
    return best;
}

} // namespace

std::optional<Problem> checkPlayerCount(qsizetype players)
{
    if (players >= fewestPlayers && players <= mostPlayers)
        return std::nullopt;
    return Problem{
        .cause = QCoreApplication::translate("Deal", "A game needs 2 to 4 active players, not %1.")
                     .arg(players)};
}

Result<QList<Hand>> deal_tiles(const TileBag& fullBag, const QList<Seat>& players,
                               const RackSolver& solver, Random& random, DealStyle style)
{
    if (const std::optional<Problem> problem = checkPlayerCount(players.size()))
        return *problem;
    if (fullBag.size() < handSize * players.size()) {
        return Problem{.cause = QCoreApplication::translate(
                                    "Deal", "The bag holds %n tile(s), but %1 players need %2.",
                                    nullptr, fullBag.size())
                                    .arg(players.size())
                                    .arg(handSize * players.size())};
    }
    const QStringList tiles = style == DealStyle::Plain
                                  ? drawHands(fullBag, players.size(), random)
                                  : drawEqualHands(fullBag, players.size(), solver, random);
    QList<Hand> hands;
    for (qsizetype seat = 0; seat < players.size(); ++seat)
        hands.append({players.at(seat), tiles.at(seat), solver.solve(Rack(tiles.at(seat)))});
    return hands;
}

QList<int> luckOf(const QList<int>& wordCounts, const TileBag& fullBag, const RackSolver& solver)
{
    constexpr int simulatedHands = 2000;
    QList<int> halfPoints(wordCounts.size());
    // A fixed seed gives a hand the same luck every time it is asked for.
    Random random(1);
    for (int hand = 0; hand < simulatedHands && fullBag.size() >= handSize; ++hand) {
        const int words = solver.summarise(Rack(drawHands(fullBag, 1, random).first())).wordCount;
        for (qsizetype at = 0; at < wordCounts.size(); ++at)
            halfPoints[at] += int(words < wordCounts.at(at)) + int(words <= wordCounts.at(at));
    }
    for (int& points : halfPoints)
        points = points * 50 / simulatedHands;
    return halfPoints;
}

} // namespace wordhall
