#include "games/guess/guess_words.h"

#include "games/guess/guess_rules.h"

#include <QMap>

#include <algorithm>
#include <numeric>
#include <utility>

namespace wordhall {
namespace {

/// With only two or three letters shown, a long or rare word could not be found in five tries.
QList<WordId> playableSecrets(const WordRepository& words, Tier tier, int shortest, int longest)
{
    QList<WordId> ids = words.secrets(tier);
    ids.removeIf([&](WordId id) {
        if (tier == Tier::Tricky && words.familiarity(id) > Vocabulary::familiar)
            return true;
        const qsizetype length = words.word(id).size();
        return length < shortest || length > longest;
    });
    return ids;
}

/// Level 3 shows more letters than level 2, so its words must be those with the most look-alikes:
/// the third of the Everyday words with the largest crowds are medium, and the half with the
/// smallest are easy.
std::array<QList<WordId>, 3> builtInParts(const WordRepository& words)
{
    constexpr int shortest = 5;
    constexpr int longest = 7;
    const Vocabulary dictionary(words);
    QMap<std::pair<qsizetype, QChar>, KnownWords> byLengthAndInitial;
    for (int length = shortest; length <= longest; ++length) {
        for (const KnownWord& known : dictionary.ofLength(length, Vocabulary::familiar))
            byLengthAndInitial[{length, known.shape.at(0)}].append(known);
    }
    QList<std::pair<int, WordId>> byCrowd;
    for (const WordId id : playableSecrets(words, Tier::Everyday, shortest, longest)) {
        const QString keys = words.alphabet().keysOf(words.word(id));
        const KnownWords rivals = byLengthAndInitial.value({keys.size(), keys.at(0)});
        byCrowd.append({largestCrowd(keys, rivals, levelTable[2].opening), id});
    }
    std::sort(byCrowd.begin(), byCrowd.end());
    QList<WordId> easy;
    QList<WordId> medium;
    for (qsizetype rank = 0; rank < byCrowd.size(); ++rank) {
        if (2 * rank < byCrowd.size())
            easy.append(byCrowd.at(rank).second);
        else if (3 * rank >= 2 * byCrowd.size())
            medium.append(byCrowd.at(rank).second);
    }
    return {easy, medium, playableSecrets(words, Tier::Tricky, shortest + 1, longest + 1)};
}

QList<WordId> listedPart(const QList<WordEntry>& entries, Difficulty difficulty)
{
    QList<WordId> ids;
    for (qsizetype at = 0; at < entries.size(); ++at) {
        if (entries.at(at).difficulty == difficulty)
            ids.append(WordId(at));
    }
    return ids;
}

} // namespace

GuessWords::GuessWords(const WordRepository& words)
{
    const QList<WordEntry> entries = splitByDifficulty(words.listedEntries());
    const auto builtIn = words.isBuiltIn() ? builtInParts(words) : std::array<QList<WordId>, 3>();
    QList<WordId> secrets;
    for (const Difficulty difficulty : levelDifficulties) {
        const QList<WordId> part = words.isBuiltIn() ? builtIn.at(size_t(difficulty) - 1)
                                                     : listedPart(entries, difficulty);
        deck(difficulty) = Deck(words, part.isEmpty() ? words.secrets(Tier::Everyday) : part);
        m_keyboard = words.alphabet().keyboardFor(m_keyboard + deck(difficulty).keyboard());
        secrets += deck(difficulty).secrets();
    }
    m_vocabulary = Vocabulary(words, secrets);
    m_vocabulary.lookUpSecretsLengths();
}

GuessWords::GuessWords(const WordRepository& words, WordId only) : m_vocabulary(words, {only})
{
    m_decks.fill(Deck(words, {only}));
    m_keyboard = m_decks[0].keyboard();
    m_vocabulary.lookUpSecretsLengths();
}

QList<int> GuessWords::openingOf(const QString& word, const OpeningRule& rule, Random& random) const
{
    const QString keys = words().alphabet().keysOf(word);
    if (!words().isBuiltIn())
        return randomOpening(int(keys.size()), rule, random);
    return measuredOpening(keys, m_vocabulary.ofLength(keys.size(), Vocabulary::familiar), rule,
                           random);
}

QList<WordEntry> splitByDifficulty(QList<WordEntry> entries)
{
    QList<qsizetype> unset(entries.size());
    std::iota(unset.begin(), unset.end(), 0);
    unset.removeIf(
        [&entries](qsizetype at) { return entries.at(at).difficulty != Difficulty::Unset; });
    std::stable_sort(unset.begin(), unset.end(), [&entries](qsizetype left, qsizetype right) {
        return entries.at(left).word.size() < entries.at(right).word.size();
    });
    for (qsizetype rank = 0; rank < unset.size(); ++rank)
        entries[unset.at(rank)].difficulty = levelDifficulties.at(size_t(3 * rank / unset.size()));
    return entries;
}

} // namespace wordhall
