#pragma once

#include "core/limits.h"
#include "words/rack_index.h"

namespace wordhall {

/// Writes the bytes that RackIndex reads.
class RackIndexBuilder {
public:
    /// Words that no rack could spell are ignored.
    void add(WordId id, QStringView keys);

    /// Empty if the words use more than RackIndex::maxLetters letters. With a `depth`, a word is
    /// found by that many of its rarest letters, which makes a small index of mere candidates.
    QByteArray build(int depth = limits::rackTiles) const;

private:
    struct Added {
        WordId id;
        quint32 start;
        quint32 length;
    };

    QString lettersRarestFirst() const;

    QString m_keys;
    std::vector<Added> m_words;
};

/// Appends a number in the byte order of the index and lexicon formats.
template <typename Number>
void appendLittleEndian(QByteArray& bytes, Number number)
{
    char encoded[sizeof(Number)];
    for (size_t at = 0; at < sizeof(Number); ++at)
        encoded[at] = char(number >> (8 * at));
    bytes.append(encoded, sizeof(Number));
}

} // namespace wordhall
