#pragma once

#include "words/random.h"
#include "words/word_repository.h"

#include <QSet>

namespace wordhall {

/// Draws secret words at random, none twice until all have been drawn.
///
/// Its memory is the drawn words themselves, not a position in a shuffle, so it still holds after
/// a list is edited or the dictionary changes.
class Deck {
public:
    Deck() = default;
    Deck(WordRepository words, QList<WordId> secrets);

    bool isEmpty() const { return m_secrets.isEmpty(); }
    const WordRepository& words() const { return m_words; }
    const QList<WordId>& secrets() const { return m_secrets; }
    /// Every key that some secret needs, within whole alphabets.
    QString keyboard() const;

    /// The deck must not be empty.
    WordEntry draw(Random& random);

    /// The words drawn since the last reshuffle, oldest first.
    const QStringList& history() const { return m_history; }
    void setHistory(const QStringList& history);

private:
    std::optional<WordId> pickUndrawn(Random& random) const;

    WordRepository m_words;
    QList<WordId> m_secrets;
    QStringList m_history;
    QSet<QString> m_drawn;
};

} // namespace wordhall
