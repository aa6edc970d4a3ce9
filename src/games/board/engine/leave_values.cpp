#include "games/board/engine/leave_values.h"

#include "words/built_in_data.h"

#include <algorithm>

namespace wordhall::board {

LeaveValues::LeaveValues(const QString& text, const Letters& letters)
{
    std::array<int, mostLetters + 1> read{};
    for (const QString& line : text.split(u'\n', Qt::SkipEmptyParts)) {
        const QStringList fields = line.split(u' ');
        Sums row{};
        for (int at = 0; at < width; ++at)
            row.at(at) = fields.value(at + 1).toShort();
        const int tile = fields.first().size() == 1 ? letters.tileOf(fields.first().front()) : -1;
        if (tile >= 0 && read.at(tile) < copies)
            m_rows.at(size_t(tile) * copies + size_t(read.at(tile)++)) = row;
        else if (fields.first() == u"start")
            m_start = row;
        else if (fields.first() == u"output")
            m_output = row;
    }
}

LeaveValues LeaveValues::learnedFor(const Letters& letters)
{
    const QString name = QStringLiteral("leaves.txt");
    const QByteArray own = wordData(letters.alphabet().language(), name);
    return {QString::fromUtf8(own.isEmpty() ? wordData(QStringLiteral("en"), name) : own), letters};
}

int LeaveValues::worthOf(Tiles kept) const
{
    std::ranges::sort(kept);
    Sums sums = m_start;
    for (const Tile* tile = kept.begin(); tile != kept.end(); ++tile)
        sums = with(sums, *tile, int(std::count(kept.cbegin(), tile, *tile)));
    return worth(sums) - worth(m_start);
}

} // namespace wordhall::board
