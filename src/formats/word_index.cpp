#include "formats/word_index.h"

#include <QHashFunctions>

#include <bit>
#include <utility>

namespace wordhall {

WordIndex::WordIndex(qsizetype expectedWords)
    : m_slots(std::bit_ceil(size_t(expectedWords) * 4 / 3 + 16)), m_seed(QHashSeed::globalSeed())
{
}

qsizetype WordIndex::findOrAdd(QStringView word, const QList<WordEntry>& entries)
{
    if (m_used * 4 >= m_slots.size() * 3)
        grow();
    const auto hash = quint32(qHash(word, m_seed));
    const size_t mask = m_slots.size() - 1;
    size_t at = hash & mask;
    for (; m_slots[at].position >= 0; at = (at + 1) & mask) {
        if (m_slots[at].hash == hash && entries.at(m_slots[at].position).word == word)
            return m_slots[at].position;
    }
    m_slots[at] = {hash, qint32(entries.size())};
    ++m_used;
    return -1;
}

void WordIndex::grow()
{
    const auto previous = std::exchange(m_slots, std::vector<Slot>(m_slots.size() * 2));
    const size_t mask = m_slots.size() - 1;
    for (const Slot& slot : previous) {
        if (slot.position < 0)
            continue;
        size_t at = slot.hash & mask;
        while (m_slots[at].position >= 0)
            at = (at + 1) & mask;
        m_slots[at] = slot;
    }
}

} // namespace wordhall
