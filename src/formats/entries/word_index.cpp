#include "formats/entries/word_index.h"

#include "core/limits.h"

#include <QHashFunctions>

#include <array>

namespace wordhall {
namespace {

// That leaves room for 67 million positions, more than a file within the limit has words.
constexpr int tagBits = 6;
constexpr quint32 tagMask = (1U << tagBits) - 1;

quint32 hashOfWord(QStringView word, size_t seed)
{
    // Some of Qt's hash functions leave the high bits poorly mixed.
    return quint32(quint64(qHash(word, seed)) * 0x9E3779B97F4A7C15ULL >> 32);
}

quint32 slotValue(quint32 hash, qsizetype position)
{
    return quint32(position + 1) << tagBits | (hash & tagMask);
}

void passOnDetails(EntryList& entries, qsizetype repeat, qsizetype earlier)
{
    const WordEntry offered = entries.at(repeat);
    WordEntry kept = entries.at(earlier);
    const WordEntry before = kept;
    if (kept.sentence.isEmpty())
        kept.sentence = offered.sentence;
    for (const auto field : {&WordEntry::clue, &WordEntry::category, &WordEntry::also}) {
        const QString& text = offered.*field;
        const QString joined = (kept.*field).isEmpty() ? text : kept.*field + "; " + text;
        const bool isKnown =
            ("; " + kept.*field + "; ").contains("; " + text + "; ", Qt::CaseInsensitive);
        if (!text.isEmpty() && !isKnown &&
            joined.size() <= std::max<qsizetype>(text.size(), limits::clueLength))
            kept.*field = joined;
    }
    if (kept != before)
        entries.replace(earlier, kept);
}

} // namespace

WordIndex::WordIndex(qsizetype expectedWords, qsizetype firstPosition)
    : m_slots(size_t(expectedWords + batchSize) * 3 / 2), m_first(firstPosition),
      m_checked(firstPosition)
{
}

void WordIndex::removeRepeats(WordList& list)
{
    EntryList& entries = list.entries;
    if (size_t(entries.size() - m_first) * 4 > m_slots.size() * 3)
        grow(entries);
    const qsizetype batch = m_checked;
    const qsizetype count = entries.size() - batch;
    const size_t seed = QHashSeed::globalSeed();
    std::array<quint32, batchSize> hashes{};
    for (qsizetype index = 0; index < count; ++index) {
        hashes.at(index) = hashOfWord(entries.word(batch + index), seed);
#ifdef __GNUC__
        __builtin_prefetch(&m_slots[firstSlot(hashes[index])]);
#endif
    }
    for (qsizetype index = 0; index < count; ++index) {
        const qsizetype position = batch + index;
        quint32& slot = slotFor(hashes[index], entries.word(position), entries);
        if (slot == 0) {
            slot = slotValue(hashes[index], m_checked);
            entries.move(position, m_checked++);
        } else if (entries.hasDetails(position)) {
            passOnDetails(entries, position, (slot >> tagBits) - 1);
        }
    }
    list.duplicateCount += int(entries.size() - m_checked);
    entries.truncate(m_checked);
}

quint32& WordIndex::slotFor(quint32 hash, QStringView word, const EntryList& entries)
{
    for (size_t at = firstSlot(hash);; at = at + 1 == m_slots.size() ? 0 : at + 1) {
        quint32& slot = m_slots[at];
        if (slot == 0 ||
            ((slot & tagMask) == (hash & tagMask) && entries.word((slot >> tagBits) - 1) == word))
            return slot;
    }
}

void WordIndex::grow(const EntryList& entries)
{
    // The slots are made anew from the words, so the old ones can go first.
    const size_t size = m_slots.size() * 2;
    m_slots = std::vector<quint32>();
    m_slots.resize(size);
    const size_t seed = QHashSeed::globalSeed();
    for (qsizetype position = m_first; position < m_checked; ++position) {
        const quint32 hash = hashOfWord(entries.word(position), seed);
        slotFor(hash, entries.word(position), entries) = slotValue(hash, position);
    }
}

} // namespace wordhall
