#include "words/lexicon.h"

#include "words/rack_index_builder.h"

#include <QtEndian>

#include <algorithm>

namespace wordhall {
namespace {

constexpr QByteArrayView lexiconMagic("WHL1", 4);
constexpr qsizetype lexiconHeaderBytes = 16;

QByteArray indexOfAllowed(const QList<LexiconWord>& words, const Alphabet& alphabet)
{
    RackIndexBuilder builder;
    QString keys;
    for (qsizetype id = 0; id < words.size(); ++id) {
        if (words[id].role != WordRole::Blocked && alphabet.spell(words[id].word, keys))
            builder.add(WordId(id), keys);
    }
    return builder.build();
}

} // namespace

QByteArray Lexicon::build(QList<LexiconWord> words, const Alphabet& alphabet)
{
    std::sort(words.begin(), words.end(), [](const LexiconWord& left, const LexiconWord& right) {
        return left.word < right.word;
    });
    QByteArray offsets;
    QByteArray flags;
    QByteArray text;
    for (const LexiconWord& word : words) {
        appendLittleEndian(offsets, quint32(text.size()));
        flags += char(int(word.familiarity) + 4 * int(word.role));
        text += word.word.toUtf8();
    }
    appendLittleEndian(offsets, quint32(text.size()));

    const QByteArray index = indexOfAllowed(words, alphabet);
    QByteArray header = lexiconMagic.toByteArray();
    for (const qsizetype size : {words.size(), text.size(), index.size()})
        appendLittleEndian(header, quint32(size));
    return header + index + offsets + flags + text;
}

std::optional<Lexicon> Lexicon::over(QByteArrayView bytes)
{
    if (bytes.size() < lexiconHeaderBytes || !bytes.startsWith(lexiconMagic))
        return std::nullopt;
    const qint64 wordCount = qFromLittleEndian<quint32>(bytes.data() + 4);
    const qint64 textBytes = qFromLittleEndian<quint32>(bytes.data() + 8);
    const qint64 indexBytes = qFromLittleEndian<quint32>(bytes.data() + 12);
    if (bytes.size() != lexiconHeaderBytes + indexBytes + 5 * wordCount + 4 + textBytes)
        return std::nullopt;
    std::optional<RackIndex> index = RackIndex::over(bytes.sliced(lexiconHeaderBytes, indexBytes));
    if (!index)
        return std::nullopt;

    Lexicon lexicon(std::move(*index));
    lexicon.m_size = WordId(wordCount);
    lexicon.m_offsets = bytes.data() + lexiconHeaderBytes + indexBytes;
    lexicon.m_flags = lexicon.m_offsets + 4 * (wordCount + 1);
    lexicon.m_text = lexicon.m_flags + wordCount;
    return lexicon;
}

QByteArrayView Lexicon::utf8(WordId id) const
{
    const char* offset = m_offsets + qsizetype(id) * 4;
    return {m_text + qFromLittleEndian<quint32>(offset),
            m_text + qFromLittleEndian<quint32>(offset + 4)};
}

std::optional<WordId> Lexicon::find(const QString& word) const
{
    const QByteArray wanted = word.toUtf8();
    WordId low = 0;
    WordId high = m_size;
    while (low < high) {
        const WordId middle = low + (high - low) / 2;
        const int order = utf8(middle).compare(wanted);
        if (order == 0)
            return middle;
        if (order < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return std::nullopt;
}

} // namespace wordhall
