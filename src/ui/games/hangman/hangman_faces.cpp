#include "ui/games/hangman/hangman_faces.h"

namespace wordhall {

void WordDraft::type(const QString& keys, const HangmanRound& round)
{
    const QString pattern = round.view().pattern;
    for (const QChar key : keys) {
        if (!pattern.contains(key) && m_keys.size() < pattern.count(HangmanView::hidden))
            m_keys += key;
    }
}

QString WordDraft::word(const HangmanRound& round) const
{
    QString word;
    qsizetype blank = 0;
    for (const Place& place : round.places()) {
        if (place.isLetter())
            word += round.isShown(place) ? QString(place.key) : m_keys.mid(blank++, 1);
    }
    return word;
}

QList<TileFace> hangmanFaces(const HangmanRound& round, const std::optional<WordDraft>& draft)
{
    QList<TileFace> faces;
    qsizetype blank = 0;
    for (const Place& place : round.places()) {
        if (!place.isLetter())
            faces.append({place.glyph, TileLook::Separator});
        else if (round.isShown(place))
            faces.append({place.glyph, round.isSolved() ? TileLook::Right : TileLook::Wood});
        else if (round.isLost())
            faces.append({place.glyph, TileLook::Missed});
        else if (draft && blank < draft->keys().size())
            faces.append({draft->keys().at(blank++), TileLook::Key});
        else
            faces.append(
                {{},
                 draft && blank++ == draft->keys().size() ? TileLook::Cursor : TileLook::Empty});
    }
    return faces;
}

QHash<QChar, TileLook> hangmanKeyLooks(const HangmanRound& round)
{
    QHash<QChar, TileLook> looks;
    for (const QChar key : round.triedKeys())
        looks[key] = round.placesFilledBy(key) > 0 ? TileLook::Right : TileLook::Absent;
    return looks;
}

} // namespace wordhall
