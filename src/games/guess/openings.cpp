#include "games/guess/openings.h"

#include <algorithm>
#include <bit>
#include <vector>

namespace wordhall {
namespace {

constexpr int fewestHidden = 2;
/// Every set of places is counted, so the work doubles with each letter.
constexpr int longestMeasured = 12;

struct Crowd {
    /// A bit for each letter shown.
    unsigned shown;
    int size;
};

QList<Crowd> crowdsOf(const QString& keys, const KnownWords& rivals, const OpeningRule& rule)
{
    const int letters = int(keys.size());
    if (letters > longestMeasured || letters < rule.lettersShown + fewestHidden)
        return {};
    std::vector<int> agreeing(size_t(1) << letters);
    for (const KnownWord& rival : rivals) {
        unsigned same = 0;
        for (int at = 0; at < letters; ++at)
            same |= unsigned(rival.shape.at(at) == keys.at(at)) << at;
        ++agreeing[same];
    }
    // A rival that agrees in some places also agrees in each subset of them.
    for (unsigned bit = 1; bit < agreeing.size(); bit <<= 1) {
        for (unsigned places = bit; places < agreeing.size(); places = (places + 1) | bit)
            agreeing[places ^ bit] += agreeing[places];
    }
    QList<Crowd> crowds;
    for (unsigned shown = rule.firstShown ? 1 : 0; shown < agreeing.size(); shown += 2) {
        if (std::popcount(shown) == rule.lettersShown)
            crowds.append({shown, std::max(1, agreeing[shown])});
    }
    return crowds;
}

} // namespace

QList<int> randomOpening(int letters, const OpeningRule& rule, Random& random)
{
    QList<int> shown;
    for (int letter = 1; letter < letters; ++letter)
        shown.append(letter);
    random.shuffle(shown);
    if (rule.firstShown)
        shown.prepend(0);
    shown.resize(std::clamp(letters - fewestHidden, 0, rule.lettersShown));
    return shown;
}

QList<int> measuredOpening(const QString& keys, const KnownWords& rivals, const OpeningRule& rule,
                           Random& random)
{
    QList<Crowd> crowds = crowdsOf(keys, rivals, rule);
    if (crowds.isEmpty())
        return randomOpening(int(keys.size()), rule, random);
    // In whole hundredths, so that every platform makes the same choice.
    const auto distance = [&rule](const Crowd& crowd) {
        return 100 * std::max(crowd.size, rule.crowd) / std::min(crowd.size, rule.crowd);
    };
    int nearest = distance(crowds.first());
    for (const Crowd& crowd : std::as_const(crowds))
        nearest = std::min(nearest, distance(crowd));
    crowds.removeIf([&](const Crowd& crowd) { return distance(crowd) > nearest * 4 / 3; });
    const unsigned chosen = crowds.at(random.below(crowds.size())).shown;
    QList<int> shown;
    for (int letter = 0; letter < keys.size(); ++letter) {
        if ((chosen >> letter & 1) != 0)
            shown.append(letter);
    }
    return shown;
}

int largestCrowd(const QString& keys, const KnownWords& rivals, const OpeningRule& rule)
{
    int largest = 0;
    for (const Crowd& crowd : crowdsOf(keys, rivals, rule))
        largest = std::max(largest, crowd.size);
    return largest;
}

} // namespace wordhall
