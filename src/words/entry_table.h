#pragma once

#include <QByteArrayView>
#include <QList>
#include <QString>

#include <optional>

namespace wordhall {

/// A line of a language's entries.txt, without its word. docs/word-data.md lists the kinds.
struct EntryRow {
    static constexpr char formOf = '=';
    static constexpr char sentence = 's';
    static constexpr char picture = 'p';
    static constexpr char soundsLike = 'h';
    static constexpr char soundsLikeInVariety = 'H';

    char kind = 0;
    QString text;
};

/// Sorted lines of a word, a kind and a text, compressed in small blocks. A look-up unpacks one.
///
///     header   "WHE1", u32 block count
///     offsets  u32 into the blocks for each, and one for the end
///     block    its first word, a line end, and its lines as qCompress() packs them
class EntryTable {
public:
    /// Empty if a line is malformed or out of order; `badLine` is then its number.
    static QByteArray build(QByteArrayView lines, int& badLine);
    /// Nothing if `bytes` is not a whole table. The bytes must outlive the table.
    static std::optional<EntryTable> over(QByteArrayView bytes);

    QList<EntryRow> rowsOf(const QString& word) const;

private:
    EntryTable() = default;
    QByteArrayView block(qsizetype number) const;

    qsizetype m_blockCount = 0;
    const char* m_offsets = nullptr;
    QByteArrayView m_blocks;
};

} // namespace wordhall
