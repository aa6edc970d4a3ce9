#include "words/word_order.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace wordhall {
namespace {

struct OrderedWord {
    // In halves, so that millions of these need no padding.
    quint32 prefixHigh;
    quint32 prefixLow;
    WordId id;

    quint64 prefix() const { return quint64(prefixHigh) << 32 | prefixLow; }
};

// Nine ASCII letters in one number. The first other character ends it, sorting above them all.
quint64 orderPrefix(QStringView word)
{
    quint64 prefix = 0;
    int shift = 56;
    for (qsizetype at = 0; at < word.size() && shift >= 0; ++at, shift -= 7) {
        const char16_t unit = std::min(word.at(at).unicode(), char16_t(0x7f));
        prefix |= quint64(unit) << shift;
        if (unit == 0x7f)
            break;
    }
    return prefix;
}

} // namespace

QList<WordId> sortedByWord(const WordRepository& words, const QList<WordId>& ids)
{
    // A copy of a string would update its reference count, which stalls on every cache miss.
    const WordId firstListed = words.firstListedId();
    const auto textOf = [&](WordId id, QString& buffer) -> QStringView {
        return id < firstListed ? QStringView(buffer = words.word(id))
                                : words.listedWord(id - firstListed);
    };
    QString leftBuffer;
    QString rightBuffer;

    // Dealing into piles by the first two letters leaves only short runs to sort.
    const auto pileOf = [](quint64 prefix) { return size_t(prefix >> 49); };
    std::vector<quint32> pileEnds((1 << 14) + 1);
    for (const WordId id : ids)
        ++pileEnds[pileOf(orderPrefix(textOf(id, leftBuffer).left(2))) + 1];
    std::partial_sum(pileEnds.begin(), pileEnds.end(), pileEnds.begin());
    std::vector<OrderedWord> ordered(size_t(ids.size()));
    for (const WordId id : ids) {
        const quint64 prefix = orderPrefix(textOf(id, leftBuffer));
        ordered[pileEnds[pileOf(prefix)]++] = {quint32(prefix >> 32), quint32(prefix), id};
    }

    const auto comesFirst = [&](const OrderedWord& left, const OrderedWord& right) {
        return left.prefix() != right.prefix()
                   ? left.prefix() < right.prefix()
                   : textOf(left.id, leftBuffer) < textOf(right.id, rightBuffer);
    };
    quint32 begin = 0;
    for (const quint32 end : pileEnds) {
        std::sort(ordered.begin() + begin, ordered.begin() + end, comesFirst);
        begin = end;
    }
    QList<WordId> sorted;
    sorted.reserve(ids.size());
    for (const OrderedWord& word : ordered)
        sorted.append(word.id);
    return sorted;
}

} // namespace wordhall
