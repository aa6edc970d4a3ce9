#include "games/guess/try_marks.h"

#include <QCoreApplication>

namespace wordhall {
namespace {

struct BreachWords {
    Q_DECLARE_TR_FUNCTIONS(Breach)
};

} // namespace

QList<LetterMark> marksOf(const QString& tried, const QString& secret)
{
    QList<LetterMark> marks(secret.size(), LetterMark::Absent);
    QString unmatched;
    for (qsizetype at = 0; at < secret.size(); ++at) {
        if (tried.at(at) == secret.at(at))
            marks[at] = LetterMark::Right;
        else
            unmatched += secret.at(at);
    }
    for (qsizetype at = 0; at < secret.size(); ++at) {
        const qsizetype spare = unmatched.indexOf(tried.at(at));
        if (marks[at] != LetterMark::Right && spare >= 0) {
            marks[at] = LetterMark::Elsewhere;
            unmatched.remove(spare, 1);
        }
    }
    return marks;
}

int copiesShown(QChar key, const QString& tried, const QList<LetterMark>& marks)
{
    int copies = 0;
    for (qsizetype at = 0; at < tried.size(); ++at)
        copies += tried.at(at) == key && marks.at(at) != LetterMark::Absent ? 1 : 0;
    return copies;
}

QList<Breach> breachesOf(const QString& keys, const QString& earlier,
                         const QList<LetterMark>& marks)
{
    using Kind = Breach::Kind;
    QList<Breach> breaches;
    for (qsizetype at = 0; at < earlier.size(); ++at) {
        const QChar key = earlier.at(at);
        const LetterMark mark = marks.at(at);
        const int shown = copiesShown(key, earlier, marks);
        const qsizetype used = keys.count(key);
        if (mark == LetterMark::Right) {
            if (keys.at(at) != key)
                breaches.append({Kind::Keep, key, int(at) + 1});
        } else if (mark == LetterMark::Absent && used > shown) {
            breaches.append({Kind::TooMany, key, shown});
        } else if (keys.at(at) == key) {
            breaches.append({Kind::Move, key, int(at) + 1});
        } else if (mark == LetterMark::Elsewhere && used < shown) {
            breaches.append({Kind::TooFew, key, shown});
        }
    }
    return breaches;
}

QString breachText(const Breach& breach)
{
    const QString number = QString::number(breach.number);
    switch (breach.kind) {
    case Breach::Kind::Keep:
        return BreachWords::tr("Letter %1 must be %2.").arg(number, breach.key);
    case Breach::Kind::Move:
        return BreachWords::tr("Letter %1 is not %2.").arg(number, breach.key);
    case Breach::Kind::TooFew:
        return breach.number == 1
                   ? BreachWords::tr("%1 must be used.").arg(breach.key)
                   : BreachWords::tr("%1 must be used %2 times.").arg(breach.key, number);
    case Breach::Kind::TooMany:
        break;
    }
    if (breach.number == 0)
        return BreachWords::tr("There is no %1.").arg(breach.key);
    return breach.number == 1
               ? BreachWords::tr("There is no second %1.").arg(breach.key)
               : BreachWords::tr("%1 is there only %2 times.").arg(breach.key, number);
}

} // namespace wordhall
