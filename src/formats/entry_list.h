#pragma once

#include "formats/word_entry.h"

#include <QList>

namespace wordhall {

/// Entries in one block of text. A WordEntry takes about 170 bytes even for a bare word, and one of
/// these about 25, which is what lets a list of ten million words fit in memory.
class EntryList {
public:
    static constexpr qsizetype longestWord = 0x7F;
    static constexpr qsizetype longestText = 0xFFFF;

    EntryList() = default;
    EntryList(const QList<WordEntry>& entries);
    EntryList(std::initializer_list<WordEntry> entries) : EntryList(QList(entries)) {}
    /// Several times as large.
    operator QList<WordEntry>() const { return first(size()); }

    bool operator==(const QList<WordEntry>& entries) const { return first(size()) == entries; }

    qsizetype size() const { return m_starts.size(); }
    bool isEmpty() const { return m_starts.isEmpty(); }
    QStringView word(qsizetype index) const
    {
        const QChar* const record = m_pool.constData() + m_starts.at(index);
        return {record + 1, record->unicode() & longestWord};
    }
    WordEntry at(qsizetype index) const;
    /// At most so many.
    QList<WordEntry> first(qsizetype count) const;
    /// Whether the entry has a clue, a sentence, a category or other answers.
    bool hasDetails(qsizetype index) const;

    void reserve(qsizetype entryCount, qsizetype characters);
    /// Longer texts than the limits above are cut.
    void append(const EntryView& entry);
    void replace(qsizetype index, const WordEntry& entry);
    /// With truncate(), removes entries without touching their text.
    void move(qsizetype from, qsizetype to) { m_starts[to] = m_starts.at(from); }
    void truncate(qsizetype size) { m_starts.resize(size); }

    /// Removes the entries whose index `isUnwanted`.
    template <typename Predicate>
    void removeIf(Predicate isUnwanted)
    {
        qsizetype kept = 0;
        for (qsizetype index = 0; index < size(); ++index) {
            if (!isUnwanted(index))
                move(index, kept++);
        }
        truncate(kept);
    }

private:
    quint32 store(const EntryView& entry);

    /// Each record is a head, the word, and the length and text of each field that the head names.
    QString m_pool;
    QList<quint32> m_starts;
};

} // namespace wordhall
