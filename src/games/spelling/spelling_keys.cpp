#include "games/spelling/spelling_keys.h"

#include <QSet>

#include <algorithm>

namespace wordhall {
namespace {

void addCharactersOf(const WordRepository& words, const QList<WordId>& ids, QSet<QChar>& used)
{
    for (const WordId id : ids) {
        for (const QChar unit : words.word(id)) {
            if (unit < u'a' || unit > u'z')
                used.insert(unit);
        }
    }
}

} // namespace

QString spellingKeysFor(const Deck& deck)
{
    QSet<QChar> used;
    addCharactersOf(deck.words(), deck.secrets(), used);
    const Alphabet relaxed(deck.words().alphabet().language());
    if (const Result<WordRepository> dictionary = WordRepository::builtIn(relaxed.language()))
        addCharactersOf(*dictionary, dictionary->secrets(Tier::Everyday), used);

    QString keys = deck.keyboard();
    QList<QChar> others = used.values();
    std::sort(others.begin(), others.end());
    for (const QChar other : std::as_const(others)) {
        // Syllables are too many for keys, and are typed with the system's input method.
        const bool isSyllable = other.unicode() >= 0x2e80;
        if ((other.isLetter() || other.isMark()) && !isSyllable && !keys.contains(other.toUpper()))
            keys += other.toUpper();
    }
    return keys + (used.contains(u' ') ? "'- " : "'-");
}

} // namespace wordhall
