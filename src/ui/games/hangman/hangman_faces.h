#pragma once

#include "games/hangman/hangman_round.h"
#include "ui/widgets/tile_face.h"

#include <QHash>

#include <optional>

namespace wordhall {

/// A whole word that is being typed into the blanks of a round.
class WordDraft {
public:
    /// Letters that are on show are passed over, so they may be typed or left out.
    void type(const QString& keys, const HangmanRound& round);
    void erase() { m_keys.chop(1); }
    const QString& keys() const { return m_keys; }
    /// The keys of the whole word; shorter than it while blanks are left.
    QString word(const HangmanRound& round) const;

private:
    QString m_keys;
};

/// The word as far as it is known, with any draft in its blanks; all of it once the round is over.
QList<TileFace> hangmanFaces(const HangmanRound& round, const std::optional<WordDraft>& draft = {});
QHash<QChar, TileLook> hangmanKeyLooks(const HangmanRound& round);

} // namespace wordhall
