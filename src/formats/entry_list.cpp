#include "formats/entry_list.h"

#include <algorithm>
#include <array>

namespace wordhall {
namespace {

// A record's head, above the length of its word.
constexpr int capitalsCountBit = 1 << 7;
constexpr int difficultyShift = 8;
constexpr int capitalsShift = 10;
constexpr int writtenBit = 1 << 12;
/// The four other texts are all there, or none is.
constexpr int detailsBit = 1 << 13;

/// The two usual ways of writing a word need no second copy of it.
enum class Capitals { Own, First, All };

Capitals capitalsOf(QStringView written, QStringView word)
{
    if (written.isEmpty() || written.size() != word.size() || written[0] != word[0].toUpper())
        return Capitals::Own;
    if (written.sliced(1) == word.sliced(1))
        return Capitals::First;
    const auto isCapitalOf = [](QChar capital, QChar small) { return capital == small.toUpper(); };
    return std::equal(written.begin(), written.end(), word.begin(), isCapitalOf) ? Capitals::All
                                                                                 : Capitals::Own;
}

} // namespace

WordEntry EntryList::at(qsizetype index) const
{
    const QStringView text = word(index);
    const int head = text.data()[-1].unicode();
    WordEntry entry{text.toString(), {}, Difficulty(head >> difficultyShift & 3)};
    entry.capitalsCount = (head & capitalsCountBit) != 0;
    const QChar* next = text.end();
    for (QString* field :
         {&entry.written, &entry.clue, &entry.sentence, &entry.category, &entry.also}) {
        if (head & (field == &entry.written ? writtenBit : detailsBit)) {
            *field = next->isNull() ? QString() : QString(next + 1, next->unicode());
            next += 1 + field->size();
        }
    }
    if (const auto capitals = Capitals(head >> capitalsShift & 3); capitals != Capitals::Own) {
        entry.written = entry.word;
        QChar* const first = entry.written.data();
        std::transform(first, first + (capitals == Capitals::All ? text.size() : 1), first,
                       [](QChar small) { return small.toUpper(); });
    }
    return entry;
}

EntryList::EntryList(const QList<WordEntry>& entries)
{
    for (const WordEntry& entry : entries)
        append(EntryView::of(entry));
}

QList<WordEntry> EntryList::first(qsizetype count) const
{
    QList<WordEntry> entries;
    entries.reserve(std::min(count, size()));
    for (qsizetype index = 0; index < std::min(count, size()); ++index)
        entries.append(at(index));
    return entries;
}

bool EntryList::hasDetails(qsizetype index) const
{
    return (m_pool.at(m_starts.at(index)).unicode() & detailsBit) != 0;
}

void EntryList::reserve(qsizetype entryCount, qsizetype characters)
{
    m_starts.reserve(entryCount);
    m_pool.reserve(characters);
}

void EntryList::append(const EntryView& entry)
{
    m_starts.append(store(entry));
}

void EntryList::replace(qsizetype index, const WordEntry& entry)
{
    m_starts[index] = store(EntryView::of(entry));
}

quint32 EntryList::store(const EntryView& entry)
{
    const QStringView text = entry.word.left(longestWord);
    const Capitals capitals = capitalsOf(entry.written, text);
    const std::array details{entry.clue, entry.sentence, entry.category, entry.also};
    const qsizetype start = m_pool.size();
    m_pool.resize(start + 1 + text.size());
    std::copy(text.begin(), text.end(), m_pool.data() + start + 1);

    int head = int(text.size()) | int(entry.difficulty) << difficultyShift |
               int(capitals) << capitalsShift | (entry.capitalsCount ? capitalsCountBit : 0);
    const auto keep = [&](QStringView field, int bit) {
        const QStringView kept = field.left(longestText);
        m_pool.append(QChar(char16_t(kept.size()))).append(kept);
        head |= bit;
    };
    if (capitals == Capitals::Own && !entry.written.isEmpty())
        keep(entry.written, writtenBit);
    if (!std::ranges::all_of(details, &QStringView::isEmpty)) {
        for (const QStringView field : details)
            keep(field, detailsBit);
    }
    m_pool[start] = char16_t(head);
    return quint32(start);
}

} // namespace wordhall
