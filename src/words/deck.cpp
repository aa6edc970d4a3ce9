#include "words/deck.h"

#include <vector>

namespace wordhall {

Deck::Deck(WordRepository words, QList<WordId> secrets)
    : m_words(std::move(words)), m_secrets(std::move(secrets))
{
}

QString Deck::keyboard() const
{
    std::vector<bool> seen(0x10000);
    QString keys;
    for (const WordId id : m_secrets) {
        for (const QChar unit : m_words.word(id)) {
            if (!seen[unit.unicode()])
                keys += m_words.alphabet().keysOf(QStringView(&unit, 1));
            seen[unit.unicode()] = true;
        }
    }
    return m_words.alphabet().keyboardFor(keys);
}

void Deck::setHistory(const QStringList& history)
{
    m_history = history;
    m_drawn = QSet<QString>(history.begin(), history.end());
}

std::optional<WordId> Deck::pickUndrawn(Random& random) const
{
    // Blind picks nearly always succeed; listing what is left is for a deck that is almost out.
    constexpr int blindPicks = 32;
    for (int pick = 0; pick < blindPicks; ++pick) {
        const WordId id = m_secrets.at(random.below(m_secrets.size()));
        if (!m_drawn.contains(m_words.word(id)))
            return id;
    }
    QList<WordId> left = m_secrets;
    left.removeIf([this](WordId id) { return m_drawn.contains(m_words.word(id)); });
    if (left.isEmpty())
        return std::nullopt;
    return left.at(random.below(left.size()));
}

WordEntry Deck::draw(Random& random)
{
    Q_ASSERT(!isEmpty());
    std::optional<WordId> id = pickUndrawn(random);
    if (!id) {
        // A reshuffle does not open with the word that closed the last deck.
        setHistory({m_history.last()});
        id = pickUndrawn(random);
        setHistory({});
    }
    WordEntry entry = m_words.entry(id.value_or(m_secrets.first()));
    m_history.append(entry.word);
    m_drawn.insert(entry.word);
    return entry;
}

} // namespace wordhall
