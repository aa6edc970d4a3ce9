#include "words/spelling/spelling_slips.h"

#include <QCoreApplication>

#include <algorithm>

namespace wordhall {
namespace {

bool areBothIn(QStringView letters, const MarkedLetter& letter)
{
    return letters.contains(bareLetter(letter.typed)) &&
           letters.contains(bareLetter(letter.wanted));
}

Slip slipOfWrongLetter(const MarkedLetter& letter)
{
    if (letter.typed.toLower() == letter.wanted.toLower())
        return Slip::Capital;
    if (bareLetter(letter.typed) == bareLetter(letter.wanted))
        return Slip::Accent;
    if (areBothIn(u"aeiouy", letter))
        return Slip::Vowel;
    for (const char16_t* alike : {u"cszß", u"ckq", u"gj", u"fv", u"bv", u"dt"}) {
        if (areBothIn(alike, letter))
            return Slip::SoundAlike;
    }
    return Slip::Wrong;
}

Slip slipAt(const SpellingDifference& difference, qsizetype at)
{
    const MarkedLetter& letter = difference.at(at);
    const QString both = (letter.typed + letter.wanted).toLower();
    if (std::any_of(both.begin(), both.end(),
                    [](QChar unit) { return unit.isSpace() || unit.isPunct(); }))
        return Slip::Joining;
    if (letter.mark == SpellingMark::Wrong)
        return slipOfWrongLetter(letter);
    if (letter.mark == SpellingMark::Swapped)
        return both == u"ie" || both == u"ei" ? Slip::IeAndEi : Slip::Swapped;
    for (const qsizetype beside : {at - 1, at + 1}) {
        if (difference.value(beside).wanted.toLower() == both)
            return Slip::DoubleLetter;
    }
    return letter.mark == SpellingMark::Missing ? Slip::Missing : Slip::Extra;
}

} // namespace

QList<Slip> slipsIn(const SpellingDifference& difference)
{
    QList<Slip> slips;
    qsizetype kept = 0;
    for (qsizetype at = 0; at < difference.size(); ++at) {
        const SpellingMark mark = difference.at(at).mark;
        kept += int(mark == SpellingMark::Same || mark == SpellingMark::Swapped);
        if (mark != SpellingMark::Same && !slips.contains(slipAt(difference, at)))
            slips.append(slipAt(difference, at));
    }
    std::sort(slips.begin(), slips.end());
    return 2 * kept < difference.size() ? QList<Slip>() : slips;
}

std::optional<Slip> commonestOf(QList<Slip> slips)
{
    std::sort(slips.begin(), slips.end());
    const auto commonest =
        std::max_element(slips.cbegin(), slips.cend(), [&slips](Slip left, Slip right) {
            return slips.count(left) < slips.count(right);
        });
    return commonest == slips.cend() ? std::nullopt : std::optional(*commonest);
}

QString slipName(Slip slip)
{
    constexpr const char* names[] = {
        QT_TRANSLATE_NOOP("Slip", "Double letters"),
        QT_TRANSLATE_NOOP("Slip", "ie and ei"),
        QT_TRANSLATE_NOOP("Slip", "Accents"),
        QT_TRANSLATE_NOOP("Slip", "Capitals"),
        QT_TRANSLATE_NOOP("Slip", "Apostrophes, hyphens and spaces"),
        QT_TRANSLATE_NOOP("Slip", "Letters that sound alike"),
        QT_TRANSLATE_NOOP("Slip", "Vowels"),
        QT_TRANSLATE_NOOP("Slip", "Swapped letters"),
        QT_TRANSLATE_NOOP("Slip", "Missing letters"),
        QT_TRANSLATE_NOOP("Slip", "Extra letters"),
        QT_TRANSLATE_NOOP("Slip", "Wrong letters"),
    };
    return QCoreApplication::translate("Slip", names[int(slip)]);
}

} // namespace wordhall
