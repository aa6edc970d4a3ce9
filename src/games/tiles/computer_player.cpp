#include "games/tiles/computer_player.h"

#include <algorithm>

namespace wordhall {

QStringList wordsFoundBy(PlayerKind computer, const QList<ScoredWord>& words, Random& random,
                         int seconds)
{
    // The chance, in percent, of seeing a short word that is common, uncommon, rare or obscure.
    constexpr int chances[3][4] = {{35, 8, 1, 0}, {70, 35, 10, 2}, {97, 80, 50, 20}};
    constexpr int lossPerExtraLetter[3] = {22, 15, 8};
    constexpr qsizetype shortWord = 3;
    Q_ASSERT(computer != PlayerKind::Person);
    const int level = int(computer) - 1;

    QStringList found;
    for (const ScoredWord& word : words) {
        const qsizetype extraLetters = std::max<qsizetype>(0, word.word.size() - shortWord);
        const qsizetype ease =
            std::max<qsizetype>(5, 100 - lossPerExtraLetter[level] * extraLetters);
        if (random.below(100 * 100) < chances[level][int(word.familiarity)] * ease)
            found.append(word.word);
    }
    constexpr int wordsPerMinute[3] = {5, 9, 14};
    if (seconds == 0)
        return found;
    random.shuffle(found);
    return found.mid(0, wordsPerMinute[level] * seconds / 60);
}

} // namespace wordhall
