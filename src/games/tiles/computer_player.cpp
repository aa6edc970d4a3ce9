#include "games/tiles/computer_player.h"

#include <algorithm>

namespace wordhall {

QStringList wordsFoundBy(PlayerKind computer, const QList<ScoredWord>& words, Random& random)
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
    return found;
}

} // namespace wordhall
