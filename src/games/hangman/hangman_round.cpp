#include "games/hangman/hangman_round.h"

#include "games/save_fields.h"

#include <algorithm>

namespace wordhall {

HangmanRound::HangmanRound(WordEntry secret, const Alphabet& alphabet)
    : m_secret(std::move(secret)), m_places(alphabet.placesOf(m_secret.word))
{
}

GuessOutcome HangmanRound::guess(QChar key)
{
    if (m_places.isEmpty() || isOver())
        return GuessOutcome::NotPlaying;
    if (!key.isLetter())
        return GuessOutcome::NotALetter;
    if (m_tried.contains(key))
        return GuessOutcome::Repeated;
    m_tried += key;
    return placesFilledBy(key) > 0 ? GuessOutcome::Hit : GuessOutcome::Miss;
}

bool HangmanRound::canRevealLetter() const
{
    QString hiddenKeys;
    for (const Place& place : m_places) {
        if (!isShown(place) && !hiddenKeys.contains(place.key))
            hiddenKeys += place.key;
    }
    // The last letter is always the player's to find.
    return !isOver() && hiddenKeys.size() > 1 && m_hinted.size() < mostLetterHints;
}

QChar HangmanRound::revealLetter()
{
    if (!canRevealLetter())
        return {};
    const QChar key = std::find_if(m_places.begin(), m_places.end(), [this](const Place& place) {
                          return !isShown(place);
                      })->key;
    m_tried += key;
    m_hinted += key;
    return key;
}

bool HangmanRound::isShown(const Place& place) const
{
    return !place.isLetter() || m_tried.contains(place.key);
}

int HangmanRound::placesFilledBy(QChar key) const
{
    return int(std::count_if(m_places.begin(), m_places.end(),
                             [key](const Place& place) { return place.key == key; }));
}

QString HangmanRound::missedKeys() const
{
    QString missed = m_tried;
    missed.removeIf([this](QChar key) { return placesFilledBy(key) > 0; });
    return missed;
}

bool HangmanRound::isSolved() const
{
    return !m_places.isEmpty() &&
           std::all_of(m_places.begin(), m_places.end(),
                       [this](const Place& place) { return isShown(place); });
}

int HangmanRound::bonus() const
{
    if (!isSolved())
        return 0;
    const int hintCosts = (m_clueTaken ? clueCost : 0) + letterCost * int(m_hinted.size());
    return solvedBonus + bonusPerGuessLeft * guessesLeft() - hintCosts;
}

int HangmanRound::score() const
{
    int points = bonus();
    for (const QChar key : m_tried) {
        if (!wasHinted(key))
            points += pointsPerPlace * placesFilledBy(key);
    }
    return points;
}

HangmanView HangmanRound::view(qsizetype moves) const
{
    HangmanView view{{}, m_tried.left(moves)};
    for (const Place& place : m_places) {
        if (!place.isLetter())
            view.pattern += place.glyph.at(0);
        else
            view.pattern += view.triedKeys.contains(place.key) ? place.key : HangmanView::hidden;
    }
    return view;
}

QJsonObject HangmanRound::toJson() const
{
    return {{"secret", secretToJson(m_secret)},
            {"tried", m_tried},
            {"hinted", m_hinted},
            {"clueTaken", m_clueTaken}};
}

std::optional<HangmanRound> HangmanRound::fromJson(const QJsonValue& json, const Alphabet& alphabet)
{
    const std::optional<WordEntry> secret = secretFromJson(json["secret"], alphabet);
    if (!secret)
        return std::nullopt;
    // Replaying the moves means that a save can only hold a position the rules allow.
    HangmanRound round(*secret, alphabet);
    round.m_clueTaken = json["clueTaken"].toBool();
    const QString hinted = json["hinted"].toString();
    for (const QChar key : json["tried"].toString()) {
        const bool replayed = hinted.contains(key) ? !key.isNull() && round.revealLetter() == key
                                                   : round.guess(key) <= GuessOutcome::Miss;
        if (!replayed)
            return std::nullopt;
    }
    return round;
}

} // namespace wordhall
