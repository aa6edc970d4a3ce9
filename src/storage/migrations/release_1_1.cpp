#include "storage/migrations/release_1_1.h"

#include "core/wall_clock.h"
#include "formats/word_list_reader.h"
#include "learning/classroom/homework.h"

#include <QCryptographicHash>

#include <algorithm>

namespace wordhall::release11 {
namespace {

/// One game of Spelling. Collected homework has a title but no pack.
struct EarlierSitting {
    QString id;
    QString pack;
    /// Its words alone.
    WordPack list;
    QDate date;

    bool isFrom(const QString& origin, const WordPack& other) const
    {
        return pack.isEmpty() ? other.title == list.title && other.language == list.language
                              : origin == pack;
    }

    bool fits(const Assignment& set) const
    {
        if (!isFrom(set.origin, set.list))
            return false;
        const QList<WordEntry> words = set.words();
        return std::ranges::all_of(list.rows, [&words](const WordEntry& entry) {
            return std::ranges::count(words, entry.word, &WordEntry::word) > 0;
        });
    }
};

/// The longest first, so that a whole round makes its list before a stopped one could.
QList<EarlierSitting> earlierSittingsIn(const QList<ProgressEvent>& events)
{
    QMap<QString, EarlierSitting> byId;
    for (const ProgressEvent& event : events) {
        const bool isOnPack = event.source.isEmpty() || event.source.startsWith("pack:");
        if (!isSpellingAttempt(event) || !event.isFirstAttempt || event.outOf > 0 || !isOnPack)
            continue;
        EarlierSitting& sitting = byId[event.sitting()];
        if (sitting.id.isEmpty())
            sitting = {event.sitting(),
                       event.source.section(u':', 1),
                       {{}, event.words, event.language},
                       event.date};
        sitting.list.rows.append(event.secret);
    }
    QList<EarlierSitting> sittings = byId.values();
    std::stable_sort(sittings.begin(), sittings.end(), [](const auto& left, const auto& right) {
        return std::pair(-left.list.rows.size(), left.pack.isEmpty()) <
               std::pair(-right.list.rows.size(), right.pack.isEmpty());
    });
    return sittings;
}

Assignment assignmentFor(const EarlierSitting& sitting, const SchoolClass& group,
                         const QList<WordPack>& packs)
{
    for (const WordPack& pack : packs) {
        if (!sitting.isFrom(pack.id, pack))
            continue;
        if (Assignment set = assignmentOf(group, pack); sitting.fits(set))
            return set;
    }
    WordPack remade{sitting.pack, sitting.list.title, sitting.list.language,
                    asPackRows(sitting.list.rows)};
    std::ranges::sort(remade.rows, {}, &WordEntry::word);
    return assignmentOf(group, remade);
}

} // namespace

QString homeworkIdOf(const QString& classId, const WordPack& pack)
{
    const WordPack sent{
        {}, pack.title, pack.language, asPackRows(cleanEntries(pack.rows, pack.language).entries)};
    const QByteArray digest =
        QCryptographicHash::hash(writePackFile(sent), QCryptographicHash::Sha1);
    return homeworkId(classId, QString::fromLatin1(digest.left(6).toHex()));
}

Assignment assignmentOf(const SchoolClass& group, const WordPack& pack)
{
    return {.list = {homeworkIdOf(group.id, pack), pack.title, pack.language, pack.rows},
            .from = wall_clock::today(),
            .pupils = group.pupils,
            .origin = pack.id,
            // Nothing says that it was not.
            .isSent = true};
}

QList<Assignment> assignmentsOf(const SchoolClass& group, const QList<WordPack>& packs,
                                const QList<ProgressEvent>& events)
{
    QList<Assignment> sets = group.assignments;
    const auto thisWeek =
        std::ranges::find(packs, group.earlierPack.value_or(QString()), &WordPack::id);
    if (sets.isEmpty() && thisWeek != packs.end())
        sets.append(assignmentOf(group, *thisWeek));
    const qsizetype known = sets.size();
    for (const EarlierSitting& sitting : earlierSittingsIn(events)) {
        auto set = std::ranges::find_if(sets, [&](const Assignment& other) {
            return other.earlierSittings.contains(sitting.id);
        });
        if (set == sets.end())
            set = std::ranges::find_if(
                sets, [&](const Assignment& other) { return sitting.fits(other); });
        Assignment& own =
            set == sets.end() ? sets.emplace_back(assignmentFor(sitting, group, packs)) : *set;
        own.earlierSittings.insert(sitting.id);
        own.from = std::min(own.from, sitting.date);
    }
    // This week's stays the last.
    QList<Assignment> found = sets.mid(known);
    std::ranges::stable_sort(found, {}, &Assignment::from);
    return found + sets.first(known);
}

} // namespace wordhall::release11
