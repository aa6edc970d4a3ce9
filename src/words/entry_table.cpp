#include "words/entry_table.h"

#include "words/rack_index_builder.h"

#include <QtEndian>

#include <algorithm>

namespace wordhall {
namespace {

constexpr QByteArrayView entryTableMagic("WHE1", 4);
constexpr qsizetype entryHeaderBytes = 8;
constexpr qsizetype entryBlockBytes = 12'000;

QByteArrayView upTo(char end, QByteArrayView bytes)
{
    return {bytes.begin(), std::find(bytes.begin(), bytes.end(), end)};
}

} // namespace

QByteArray EntryTable::build(QByteArrayView lines, int& badLine)
{
    QByteArray offsets;
    QByteArray blocks;
    qsizetype blockStart = 0;
    const auto endBlock = [&](qsizetype end) {
        const QByteArrayView text = lines.sliced(blockStart, end - blockStart);
        appendLittleEndian(offsets, quint32(blocks.size()));
        constexpr int quickLevel = 4;
        blocks += upTo('\t', text).toByteArray() + '\n' + qCompress(text.toByteArray(), quickLevel);
        blockStart = end;
    };
    QByteArrayView previous;
    badLine = 1;
    for (qsizetype at = 0; at < lines.size(); ++badLine) {
        const QByteArrayView line = upTo('\n', lines.sliced(at));
        const QByteArrayView word = upTo('\t', line);
        if (line.size() < word.size() + 4 || line[word.size() + 2] != '\t' ||
            word.compare(previous) < 0)
            return {};
        if (at - blockStart >= entryBlockBytes && word != previous)
            endBlock(at);
        previous = word;
        at += line.size() + 1;
    }
    endBlock(lines.size());

    QByteArray header = entryTableMagic.toByteArray();
    appendLittleEndian(header, quint32(offsets.size() / 4));
    appendLittleEndian(offsets, quint32(blocks.size()));
    return header + offsets + blocks;
}

std::optional<EntryTable> EntryTable::over(QByteArrayView bytes)
{
    if (bytes.size() < entryHeaderBytes || !bytes.startsWith(entryTableMagic))
        return std::nullopt;
    EntryTable table;
    table.m_blockCount = qFromLittleEndian<quint32>(bytes.data() + 4);
    table.m_offsets = bytes.data() + entryHeaderBytes;
    const qsizetype firstBlock = entryHeaderBytes + 4 * (table.m_blockCount + 1);
    if (table.m_blockCount == 0 || bytes.size() < firstBlock)
        return std::nullopt;
    table.m_blocks = bytes.sliced(firstBlock);
    if (table.m_blocks.size() != qFromLittleEndian<quint32>(bytes.data() + firstBlock - 4))
        return std::nullopt;
    return table;
}

QByteArrayView EntryTable::block(qsizetype number) const
{
    const qsizetype start = qFromLittleEndian<quint32>(m_offsets + 4 * number);
    const qsizetype end = qFromLittleEndian<quint32>(m_offsets + 4 * number + 4);
    return start <= end && end <= m_blocks.size() ? m_blocks.sliced(start, end - start)
                                                  : QByteArrayView();
}

QList<EntryRow> EntryTable::rowsOf(const QString& word) const
{
    const QByteArray wanted = word.toUtf8();
    qsizetype low = 0;
    for (qsizetype high = m_blockCount; high - low > 1;) {
        const qsizetype middle = low + (high - low) / 2;
        (upTo('\n', block(middle)).compare(wanted) <= 0 ? low : high) = middle;
    }
    const QByteArrayView found = block(low);
    const qsizetype packed = upTo('\n', found).size() + 1;
    if (packed >= found.size() || wanted.contains('\t') || wanted.contains('\n'))
        return {};
    const QByteArray lines = '\n' + qUncompress(found.sliced(packed).toByteArray());

    const QByteArray head = '\n' + wanted + '\t';
    QList<EntryRow> rows;
    for (qsizetype at = lines.indexOf(head); at >= 0; at = lines.indexOf(head, at + 1)) {
        const QByteArrayView row = upTo('\n', QByteArrayView(lines).sliced(at + head.size()));
        if (row.size() > 2)
            rows.append({row[0], QString::fromUtf8(row.sliced(2))});
    }
    return rows;
}

} // namespace wordhall
