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

    void add(WordList& list, const EntryView& entry)
    {
        list.entries.append(entry);
        if (list.size() - m_checked >= batchSize)
            removeRepeats(list);
    }
    /// Checks the entries added since the last batch. A repeat is counted, and passes on what the
    /// earlier entry lacks, such as a clue.
    void removeRepeats(WordList& list);

private:
    size_t firstSlot(quint32 hash) const { return size_t(quint64(hash) * m_slots.size() >> 32); }
    quint32& slotFor(quint32 hash, QStringView word, const EntryList& entries);
    void grow(const EntryList& entries);

    /// A few bits of the hash below an entry's position plus one; 0 is a free slot.
    std::vector<quint32> m_slots;
    qsizetype m_first;
    qsizetype m_checked;
};

} // namespace wordhall
