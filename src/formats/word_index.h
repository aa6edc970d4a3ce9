#pragma once

#include "formats/word_list.h"

#include <vector>

namespace wordhall {

/// Finds repeated words in a growing list of entries. It is one flat array with linear probing,
/// because QSet makes loading a dictionary markedly slower.
class WordIndex {
public:
    explicit WordIndex(qsizetype expectedWords = 0);

    /// The position of `word` in `entries`. If it is new, returns -1 and expects the caller to
    /// append it.
    qsizetype findOrAdd(QStringView word, const QList<WordEntry>& entries);

private:
    struct Slot {
        quint32 hash = 0;
        qint32 position = -1;
    };

    void grow();

    std::vector<Slot> m_slots;
    size_t m_used = 0;
    size_t m_seed;
};

} // namespace wordhall
