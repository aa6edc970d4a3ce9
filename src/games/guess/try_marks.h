#pragma once

#include <QHashFunctions>
#include <QList>
#include <QString>

namespace wordhall {

enum class LetterMark { Right, Elsewhere, Absent };

inline size_t qHash(LetterMark mark, size_t seed = 0)
{
    return ::qHash(int(mark), seed);
}

/// The marks that `tried` gets against a secret with as many keys, counting repeats.
QList<LetterMark> marksOf(const QString& tried, const QString& secret);

/// How many copies of `key` the marks show to be in the word.
int copiesShown(QChar key, const QString& tried, const QList<LetterMark>& marks);

/// One way in which a try ignores the marks of an earlier one.
struct Breach {
    enum class Kind {
        /// `key` belongs at position `number`.
        Keep,
        /// `key` does not belong at position `number`.
        Move,
        /// The word has at least `number` of `key`.
        TooFew,
        /// The word has only `number` of `key`.
        TooMany,
    };

    Kind kind = Kind::Keep;
    QChar key;
    /// Positions count from 1.
    int number = 0;

    bool operator==(const Breach&) const = default;
};

/// Empty exactly if `keys` could be the secret that gave `earlier` its marks.
QList<Breach> breachesOf(const QString& keys, const QString& earlier,
                         const QList<LetterMark>& marks);

/// The rule that was broken, as a sentence: "There is no second T."
QString breachText(const Breach& breach);

} // namespace wordhall
