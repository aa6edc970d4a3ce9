#pragma once

#include "formats/word_list.h"

#include <vector>

namespace wordhall {

/// Removes repeated words from a growing list of entries. It is one flat array with linear probing,
/// and takes words in batches so that their cache misses overlap; they dominate a large load.
class WordIndex {
public:
    static constexpr qsizetype batchSize = 64;

    /// Only the entries from `firstPosition` on are compared.
    explicit WordIndex(qsizetype expectedWords = 0, qsizetype firstPosition = 0);

    bool isBatchFull(const QList<WordEntry>& entries) const
    {
        return entries.size() - m_checked >= batchSize;
    }
    /// Checks the entries appended since the last call, at most one batch, and returns how many it
    /// removed. A repeat passes its clue to an earlier entry that has none.
    int removeRepeats(QList<WordEntry>& entries);

private:
    struct Slot {
        quint32 hash = 0;
        qint32 position = -1;
    };

    Slot& slotFor(quint32 hash, QStringView word, const WordEntry* entries);
    void grow();

    std::vector<Slot> m_slots;
    size_t m_used = 0;
    qsizetype m_checked;
};

} // namespace wordhall
