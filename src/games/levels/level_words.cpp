#include "games/levels/level_words.h"

#include <algorithm>

namespace wordhall {
namespace {

// With only two or three letters shown, a long or rare word could not be found in five tries.
QList<WordId> builtInPart(const WordRepository& words, Difficulty difficulty)
{
    const bool hard = difficulty == Difficulty::Hard;
    const int shortest = difficulty == Difficulty::Easy ? 4 : 6;
    const int longest = shortest + (hard ? 2 : 1);
    QList<WordId> ids = words.secrets(hard ? Tier::Tricky : Tier::Everyday);
    ids.removeIf([&](WordId id) {
        if (hard && words.familiarity(id) > Familiarity::Uncommon)
            return true;
        const qsizetype length = words.word(id).size();
        return length < shortest || length > longest;
    });
    return ids;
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

LevelWords::LevelWords(const WordRepository& words)
{
    const QList<WordEntry> entries = splitByDifficulty(words.listedEntries());
    QList<WordId> secrets;
    for (const Difficulty difficulty : levelDifficulties) {
        const QList<WordId> part =
            words.isBuiltIn() ? builtInPart(words, difficulty) : listedPart(entries, difficulty);
        deck(difficulty) = Deck(words, part.isEmpty() ? words.secrets(Tier::Everyday) : part);
        m_keyboard = words.alphabet().keyboardFor(m_keyboard + deck(difficulty).keyboard());
        secrets += deck(difficulty).secrets();
    }
    m_vocabulary = Vocabulary(words, secrets);
}

LevelWords::LevelWords(const WordRepository& words, WordId only) : m_vocabulary(words, {only})
{
    m_decks.fill(Deck(words, {only}));
    m_keyboard = m_decks[0].keyboard();
}

QList<WordEntry> splitByDifficulty(QList<WordEntry> entries)
{
    QList<WordId> unset = listedPart(entries, Difficulty::Unset);
    std::stable_sort(unset.begin(), unset.end(), [&entries](WordId left, WordId right) {
        return entries.at(left).word.size() < entries.at(right).word.size();
    });
    for (qsizetype rank = 0; rank < unset.size(); ++rank)
        entries[unset.at(rank)].difficulty = levelDifficulties.at(size_t(3 * rank / unset.size()));
    return entries;
}

} // namespace wordhall
