#include "storage/pack_merge.h"

#include <QHash>

namespace wordhall {
namespace {

/// A row is known by its word, and by how many rows before it hold the same one.
using PackRowKey = std::pair<QString, int>;

struct KeyedRows {
    QList<PackRowKey> order;
    QHash<PackRowKey, WordEntry> rows;

    explicit KeyedRows(const QList<WordEntry>& entries)
    {
        QHash<QString, int> seen;
        for (const WordEntry& entry : entries) {
            order.append({entry.word, seen[entry.word]++});
            rows.insert(order.last(), entry);
        }
    }

    bool hasUnchanged(const PackRowKey& key, const WordEntry& row) const
    {
        return rows.contains(key) && rows.value(key) == row;
    }
};

template <typename Whole, typename... Fields>
Whole mergeFields(const Whole& original, Whole mine, const Whole& theirs, Fields... fields)
{
    const auto merge = [&](auto field) {
        if (mine.*field == original.*field)
            mine.*field = theirs.*field;
    };
    (merge(fields), ...);
    return mine;
}

} // namespace

WordPack mergePackEdits(const WordPack& original, const WordPack& mine, const WordPack& theirs)
{
    WordPack merged = mergeFields(original, mine, theirs, &WordPack::title, &WordPack::language);
    if (theirs.rows == original.rows)
        return merged;
    const KeyedRows before(original.rows);
    const KeyedRows here(mine.rows);
    const KeyedRows there(theirs.rows);
    merged.rows.clear();
    // A row that one side deleted stays only if the other side changed it.
    for (const PackRowKey& key : here.order) {
        const WordEntry row = here.rows.value(key);
        if (there.rows.contains(key)) {
            merged.rows.append(mergeFields(before.rows.value(key), row, there.rows.value(key),
                                           &WordEntry::clue, &WordEntry::difficulty,
                                           &WordEntry::written, &WordEntry::sentence,
                                           &WordEntry::category));
        } else if (!before.hasUnchanged(key, row)) {
            merged.rows.append(row);
        }
    }
    for (const PackRowKey& key : there.order) {
        if (!here.rows.contains(key) && !before.hasUnchanged(key, there.rows.value(key)))
            merged.rows.append(there.rows.value(key));
    }
    return merged;
}

} // namespace wordhall
