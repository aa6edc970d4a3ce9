#include "words/spelling/spelling_difference.h"

#include "core/letter_case.h"

#include <QCoreApplication>
#include <QStringList>

#include <algorithm>
#include <limits>
#include <vector>

namespace wordhall {
namespace {

/// The letters that are spelt, each with its combining marks. Sentence punctuation is not spelt.
QStringList speltLetters(const QString& text)
{
    QString spelt = text.normalized(QString::NormalizationForm_C);
    spelt.removeIf([](QChar unit) { return QStringView(u".,;:!?¿¡…").contains(unit); });
    QStringList letters;
    for (const QChar unit : spelt.simplified()) {
        if ((unit.isMark() || unit.isLowSurrogate()) && !letters.isEmpty())
            letters.last() += unit;
        else if (QStringView(u"’‘ʼ`´").contains(unit))
            letters.append(QStringLiteral("'"));
        else
            letters.append(unit.category() == QChar::Punctuation_Dash ? QChar(u'-') : unit);
    }
    return letters;
}

/// An edit distance over the two words' endings, so that it can be read back from the start.
class LetterAligner {
public:
    LetterAligner(QStringList typed, QStringList wanted, QString language, bool capitalsCount)
        : m_typed(std::move(typed)), m_wanted(std::move(wanted)), m_language(std::move(language)),
          m_capitalsCount(capitalsCount), m_best(cell(m_typed.size(), m_wanted.size()) + 1)
    {
        for (qsizetype from = m_typed.size(); from >= 0; --from) {
            for (qsizetype to = m_wanted.size(); to >= 0; --to) {
                if (from < m_typed.size() || to < m_wanted.size())
                    m_best[cell(from, to)] = bestStep(from, to);
            }
        }
    }

    SpellingDifference columns() const
    {
        SpellingDifference columns;
        for (qsizetype from = 0, to = 0; from < m_typed.size() || to < m_wanted.size();) {
            const SpellingMark mark = m_best[cell(from, to)].mark;
            for (int left = mark == SpellingMark::Swapped ? 2 : 1; left > 0; --left) {
                columns.append({mark == SpellingMark::Missing ? QString() : m_typed.at(from++),
                                mark == SpellingMark::Extra ? QString() : m_wanted.at(to++), mark});
            }
        }
        return columns;
    }

private:
    struct Step {
        int cost = 0;
        SpellingMark mark = SpellingMark::Same;
    };
    // The slips that people make most are the cheapest, so a tie is read as one of them.
    static constexpr int wrongAccent = 5;
    static constexpr int halfADouble = 8;
    static constexpr int wholeLetter = 10;
    static constexpr int swappedPair = 11;
    static constexpr int wrongLetter = 12;

    size_t cell(qsizetype from, qsizetype to) const
    {
        return size_t(from * (m_wanted.size() + 1) + to);
    }

    bool matches(qsizetype from, qsizetype to) const
    {
        if (from >= m_typed.size() || to >= m_wanted.size())
            return false;
        const QString& typed = m_typed.at(from);
        const QString& wanted = m_wanted.at(to);
        if (m_capitalsCount && wanted.at(0).isUpper())
            return typed == wanted;
        // A capital sigma stands for both of the small ones.
        return lowerCased(typed, m_language) == lowerCased(wanted, m_language) ||
               typed == upperCased(wanted, m_language);
    }

    static int gapCost(const QStringList& letters, qsizetype at)
    {
        return at > 0 && letters.at(at) == letters.at(at - 1) ? halfADouble : wholeLetter;
    }

    Step bestStep(qsizetype from, qsizetype to) const
    {
        Step best{std::numeric_limits<int>::max()};
        const auto consider = [&](SpellingMark mark, int cost, int typedUsed, int wantedUsed) {
            cost += m_best[cell(from + typedUsed, to + wantedUsed)].cost;
            if (cost < best.cost)
                best = {cost, mark};
        };
        const bool hasTyped = from < m_typed.size();
        const bool hasWanted = to < m_wanted.size();
        if (matches(from, to)) {
            consider(SpellingMark::Same, 0, 1, 1);
        } else if (hasTyped && hasWanted) {
            if (matches(from, to + 1) && matches(from + 1, to))
                consider(SpellingMark::Swapped, swappedPair, 2, 2);
            const bool isNear = bareLetter(m_typed.at(from)) == bareLetter(m_wanted.at(to));
            consider(SpellingMark::Wrong, isNear ? wrongAccent : wrongLetter, 1, 1);
        }
        if (hasWanted)
            consider(SpellingMark::Missing, gapCost(m_wanted, to), 0, 1);
        if (hasTyped)
            consider(SpellingMark::Extra, gapCost(m_typed, from), 1, 0);
        return best;
    }

    QStringList m_typed;
    QStringList m_wanted;
    QString m_language;
    bool m_capitalsCount;
    std::vector<Step> m_best;
};

class DifferenceText {
    Q_DECLARE_TR_FUNCTIONS(SpellingDifference)

public:
    static QString of(const SpellingDifference& difference)
    {
        QStringList faults;
        for (qsizetype at = 0; at < difference.size(); ++at) {
            const MarkedLetter& letter = difference.at(at);
            if (letter.mark == SpellingMark::Missing)
                faults.append(tr("%1 is missing").arg(quoted(letter.wanted)));
            else if (letter.mark == SpellingMark::Extra)
                faults.append(tr("%1 is extra").arg(quoted(letter.typed)));
            else if (letter.mark == SpellingMark::Wrong)
                faults.append(
                    tr("%1 should be %2").arg(quoted(letter.typed), quoted(letter.wanted)));
            else if (letter.mark == SpellingMark::Swapped)
                faults.append(tr("%1 and %2 are swapped")
                                  .arg(quoted(letter.typed), quoted(difference.value(++at).typed)));
        }
        return faults.join("; ");
    }

private:
    static QString quoted(const QString& letter) { return u'"' + letter + u'"'; }
};

} // namespace

SpellingDifference spellingDifference(const QString& attempt, const QString& word,
                                      const QString& language, bool capitalsCount)
{
    // Few keyboards have a key for œ, so oe is as good.
    const auto unjoined = [](QString text) { return text.replace(u'œ', "oe").replace(u'Œ', "Oe"); };
    const bool bothJoined =
        attempt.contains(u'œ', Qt::CaseInsensitive) && word.contains(u'œ', Qt::CaseInsensitive);
    return LetterAligner(speltLetters(bothJoined ? attempt : unjoined(attempt)),
                         speltLetters(bothJoined ? word : unjoined(word)), language, capitalsCount)
        .columns();
}

bool isFaultless(const SpellingDifference& difference)
{
    return std::all_of(difference.begin(), difference.end(), [](const MarkedLetter& letter) {
        return letter.mark == SpellingMark::Same;
    });
}

QString describeDifference(const SpellingDifference& difference)
{
    return DifferenceText::of(difference);
}

QString bareLetter(const QString& letter)
{
    return letter.normalized(QString::NormalizationForm_D).left(1).toLower();
}

} // namespace wordhall
