#include "games/shared/coaching.h"

#include <QCoreApplication>

namespace wordhall {
namespace {

struct CoachWords {
    Q_DECLARE_TR_FUNCTIONS(Coaching)
};

} // namespace

QString percentText(double chance)
{
    return CoachWords::tr("%1%").arg(qRound(100 * chance));
}

QString spacedPattern(const QString& pattern)
{
    // Unbreakable spaces keep a pattern on one line.
    return pattern.split(QString(), Qt::SkipEmptyParts).join(QChar(QChar::Nbsp));
}

QString shortlistText(const Shortlist& list)
{
    QStringList parts = list.words;
    if (list.hidden > 0)
        parts.append(CoachWords::tr("%n hidden word(s)", nullptr, list.hidden));
    return parts.join(", ");
}

QString fittingText(int count, const Shortlist& list)
{
    return list.isEmpty()
               ? CoachWords::tr("%Ln word(s) fitted.", nullptr, count)
               : CoachWords::tr("%Ln word(s) fitted: %1.", nullptr, count).arg(shortlistText(list));
}

QString candidatesText(const QString& pattern, const Shortlist& list)
{
    if (list.isEmpty())
        return {};
    return CoachWords::tr("Words that fitted %1: %2.")
        .arg(spacedPattern(pattern), shortlistText(list));
}

QString countedText(const Vocabulary& vocabulary, Familiarity rarest)
{
    if (!vocabulary.hasDictionary())
        return CoachWords::tr("The coach counts the words of this list.");
    if (rarest == Familiarity::Obscure)
        return CoachWords::tr("The coach counts every word of the dictionary.");
    return CoachWords::tr(
        "The coach counts the dictionary's familiar words and all that this game can draw.");
}

} // namespace wordhall
