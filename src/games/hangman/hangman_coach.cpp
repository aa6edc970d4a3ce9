#include "games/hangman/hangman_coach.h"

#include <algorithm>
#include <iterator>
#include <utility>
#include <vector>

namespace wordhall {
namespace {

int weightOf(Familiarity familiarity)
{
    switch (familiarity) {
    case Familiarity::Common:
        return 200;
    case Familiarity::Uncommon:
        return 30;
    case Familiarity::Rare:
        return 5;
    case Familiarity::Obscure:
        break;
    }
    return 1;
}

KnownWords narrowed(const KnownWords& words, const HangmanView& view)
{
    const auto fits = [&view](const KnownWord& known) { return view.fits(known.shape); };
    // Before the first move all of them fit, and the list can be shared.
    if (std::all_of(words.begin(), words.end(), fits))
        return words;
    KnownWords found;
    found.reserve(words.size());
    std::copy_if(words.begin(), words.end(), std::back_inserter(found), fits);
    return found;
}

} // namespace

double Advice::chanceOf(QChar key) const
{
    const auto found =
        std::find_if(letters.begin(), letters.end(),
                     [key](const LetterChance& letter) { return letter.key == key; });
    return fittingWords == 0 || found == letters.end() ? 0 : found->chance;
}

HangmanCoach::HangmanCoach(Vocabulary vocabulary, QString keyboard, Familiarity rarest,
                           Weighting weighting)
    : m_vocabulary(std::move(vocabulary)), m_keyboard(std::move(keyboard)), m_rarest(rarest),
      m_weighting(weighting)
{
}

KnownWords HangmanCoach::fitting(const HangmanView& view) const
{
    return narrowed(m_vocabulary.ofLength(view.pattern.size(), m_rarest), view);
}

QList<LetterChance> HangmanCoach::rankLetters(const KnownWords& words,
                                              const HangmanView& view) const
{
    struct Tally {
        qint64 weight = 0;
        const KnownWord* lastWord = nullptr;
    };
    // A table by code point lets one pass over the words count every key.
    const auto lastKey = std::max_element(m_keyboard.begin(), m_keyboard.end());
    std::vector<Tally> tallies(lastKey == m_keyboard.end() ? 0 : lastKey->unicode() + 1);
    qint64 total = 0;
    for (const KnownWord& known : words) {
        const int weight = m_weighting == Weighting::Equal ? 1 : weightOf(known.familiarity);
        total += weight;
        for (const QChar key : known.shape) {
            if (key.unicode() >= tallies.size())
                continue;
            Tally& tally = tallies[key.unicode()];
            if (std::exchange(tally.lastWord, &known) != &known)
                tally.weight += weight;
        }
    }
    QList<LetterChance> letters;
    for (const QChar key : m_keyboard) {
        if (!view.triedKeys.contains(key))
            letters.append(
                {key, total == 0 ? 0 : double(tallies[key.unicode()].weight) / double(total)});
    }
    std::stable_sort(letters.begin(), letters.end(),
                     [](const LetterChance& left, const LetterChance& right) {
                         return left.chance > right.chance;
                     });
    return letters;
}

QList<LetterChance> HangmanCoach::guessBlindly(const HangmanView& view) const
{
    constexpr int typicalLength = 6;
    return rankLetters(m_vocabulary.ofLength(typicalLength, Familiarity::Common) +
                           m_vocabulary.ofLength(view.pattern.size(), Familiarity::Common),
                       view);
}

Advice HangmanCoach::advise(const HangmanView& view) const
{
    return adviseAmong(fitting(view), view);
}

Advice HangmanCoach::adviseAmong(const KnownWords& words, const HangmanView& view) const
{
    return {int(words.size()), m_vocabulary.shortlistOf(words),
            words.isEmpty() ? guessBlindly(view) : rankLetters(words, view)};
}

QList<ReviewedGuess> HangmanCoach::review(const HangmanRound& round) const
{
    QList<ReviewedGuess> steps;
    KnownWords left = fitting(round.view(0));
    for (qsizetype at = 0; at < round.moves().size(); ++at) {
        const HangmanMove& move = round.moves().at(at);
        const KnownWords words = std::exchange(left, narrowed(left, round.view(at + 1)));
        if (move.kind == HangmanMove::Kind::Hint)
            continue;
        const HangmanView before = round.view(at);
        const Advice advice = adviseAmong(words, before);
        const int after = int(left.size());
        // A whole word's chance is one among those that fitted, if it was one of them.
        const bool fitted = advice.fittingWords > 0 && (move.wasHit || after < advice.fittingWords);
        const double wordChance = fitted ? 1.0 / advice.fittingWords : 0;
        steps.append(
            {before, move,
             move.kind == HangmanMove::Kind::Word ? wordChance : advice.chanceOf(move.keys.at(0)),
             advice, after, at});
    }
    return steps;
}

} // namespace wordhall
