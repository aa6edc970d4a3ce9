#include "games/levels/try_marks.h"

namespace wordhall {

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

} // namespace wordhall
