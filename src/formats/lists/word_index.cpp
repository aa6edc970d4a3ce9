#include "formats/lists/word_index.h"

#include <QHashFunctions>

#include <array>
#include <bit>
#include <utility>

namespace wordhall {
namespace {

void prefetch([[maybe_unused]] const void* address)
{
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

} // namespace

WordIndex::WordIndex(qsizetype expectedWords, qsizetype firstPosition)
    : m_slots(std::bit_ceil(size_t(expectedWords + batchSize) * 4 / 3 + 1)),
      m_checked(firstPosition)
{
}

int WordIndex::removeRepeats(QList<WordEntry>& entries)
{
    const qsizetype count = entries.size() - m_checked;
    if ((m_used + count) * 4 > m_slots.size() * 3)
        grow();
    WordEntry* const all = entries.data();
    WordEntry* const batch = all + m_checked;

    const size_t seed = QHashSeed::globalSeed();
    std::array<quint32, batchSize> hashes{};
    for (qsizetype index = 0; index < count; ++index) {
        hashes.at(index) = quint32(qHash(QStringView(batch[index].word), seed));
        prefetch(&m_slots[hashes[index] & (m_slots.size() - 1)]);
    }
    for (qsizetype index = 0; index < count; ++index) {
        WordEntry& entry = batch[index];
        Slot& slot = slotFor(hashes[index], entry.word, all);
        if (slot.position < 0) {
            slot = {hashes[index], qint32(m_checked)};
            ++m_used;
            if (WordEntry& kept = all[m_checked++]; &kept != &entry)
                kept = std::move(entry);
        } else if (all[slot.position].clue.isEmpty()) {
            all[slot.position].clue = std::move(entry.clue);
        }
    }
    const auto repeats = int(entries.size() - m_checked);
    entries.resize(m_checked);
    return repeats;
}

WordIndex::Slot& WordIndex::slotFor(quint32 hash, QStringView word, const WordEntry* entries)
{
    const size_t mask = m_slots.size() - 1;
    for (size_t at = hash & mask;; at = (at + 1) & mask) {
        Slot& slot = m_slots[at];
        if (slot.position < 0 || (slot.hash == hash && entries[slot.position].word == word))
            return slot;
    }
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
