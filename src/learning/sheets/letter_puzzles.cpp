#include "learning/sheets/letter_puzzles.h"

#include <algorithm>
#include <span>

namespace wordhall {

QList<SheetLetter> sheetLettersOf(const QString& word)
{
    QList<SheetLetter> letters;
    for (const QChar unit : word) {
        const bool clings = unit.isMark() || unit.category() == QChar::Other_Format;
        if (clings && !letters.isEmpty())
            letters.last().text += unit;
        else
            letters.append({unit, unit.isLetter()});
    }
    return letters;
}

QString joined(const QList<SheetLetter>& letters)
{
    QString text;
    for (const SheetLetter& letter : letters)
        text += letter.text;
    return text;
}

QList<SheetLetter> withLettersMissing(const QString& word, Difficulty level, Random& random)
{
    QList<SheetLetter> letters = sheetLettersOf(word);
    QList<qsizetype> places;
    for (qsizetype at = 0; at < letters.size(); ++at) {
        if (letters.at(at).isLetter)
            places.append(at);
    }
    const qsizetype count = places.size();
    if (count < 2)
        return {};
    const int percent = level == Difficulty::Easy ? 22 : level == Difficulty::Hard ? 62 : 40;
    if (level != Difficulty::Hard)
        places.removeFirst();
    random.shuffle(places);
    places.resize(std::clamp<qsizetype>((count * percent + 50) / 100, 1, count - 1));
    for (const qsizetype at : std::as_const(places))
        letters[at].isHidden = true;
    return letters;
}

QList<SheetLetter> scrambled(const QString& word, Difficulty level, Random& random,
                             const std::function<bool(const QString&)>& acceptable)
{
    const auto isSign = [](const SheetLetter& letter) { return !letter.isLetter; };
    QList<SheetLetter> plain = sheetLettersOf(word);
    if (level == Difficulty::Hard)
        plain.removeIf(isSign);
    constexpr int mostTries = 80;
    for (int tries = 0; tries < mostTries; ++tries) {
        const bool keepsFirst = level == Difficulty::Easy && tries < mostTries / 2;
        QList<SheetLetter> mixed = plain;
        for (auto start = mixed.begin(); start != mixed.end();) {
            const auto end = std::find_if(start, mixed.end(), isSign);
            std::span<SheetLetter> part(&*start, size_t(end - start));
            if (keepsFirst && !part.empty())
                part = part.subspan(1);
            random.shuffle(part);
            start = end == mixed.end() ? end : end + 1;
        }
        if (mixed != plain && acceptable(joined(mixed)))
            return mixed;
    }
    return {};
}

} // namespace wordhall
