#include "words/hooks.h"

#include "core/letter_case.h"

#include <QHash>

#include <algorithm>

namespace wordhall {

QList<Hooks> hooksOf(const QList<ScoredWord>& words, const RackSolver& solver)
{
    const Alphabet& alphabet = solver.alphabet();
    QStringList spelled;
    for (const ScoredWord& word : words)
        spelled.append(alphabet.keysOf(word.word));
    QHash<QStringView, Hooks> hooksByKeys;
    qsizetype longest = 0;
    for (const QString& keys : std::as_const(spelled)) {
        hooksByKeys.insert(keys, {});
        longest = std::max(longest, keys.size());
    }

    QString longer;
    for (const WordId id : words.isEmpty() ? QList<WordId>() : solver.words().allWords()) {
        const QString word = solver.words().word(id);
        if (word.size() > longest + 1 || !alphabet.spell(word, longer) || longer.isEmpty())
            continue;
        const auto hook = [&](QStringView stem, QString Hooks::*side, QChar letter) {
            const auto found = hooksByKeys.find(stem);
            if (found != hooksByKeys.end() && !((*found).*side).contains(letter) &&
                !solver.words().withholds(id))
                (*found).*side += letter;
        };
        hook(QStringView(longer).sliced(1), &Hooks::front, longer.front());
        hook(QStringView(longer).chopped(1), &Hooks::back, longer.back());
    }

    const auto shown = [&alphabet](const QString& keys) {
        QString letters;
        // One at a time, because a Greek sigma would change its form at the end.
        for (const QChar key : alphabet.sorted(keys))
            letters += lowerCased(key, alphabet.language());
        return letters;
    };
    QList<Hooks> hooks;
    for (const QString& keys : std::as_const(spelled)) {
        const Hooks found = hooksByKeys.value(keys);
        hooks.append({shown(found.front), shown(found.back)});
    }
    return hooks;
}

} // namespace wordhall
