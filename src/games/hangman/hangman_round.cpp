#include "games/hangman/hangman_round.h"

#include "games/shared/save_fields.h"
#include "games/shared/vocabulary.h"

#include <algorithm>

namespace wordhall {

bool HangmanView::fits(const QString& shape) const
{
    if (shape.size() != pattern.size())
        return false;
    for (qsizetype at = 0; at < pattern.size(); ++at) {
        const QChar key = shape.at(at);
        const QChar shown = pattern.at(at);
        if (shown == hidden ? !key.isLetter() || triedKeys.contains(key) : key != shown)
            return false;
    }
    return wrongWords.isEmpty() || !wrongWords.contains(lettersOfShape(shape));
}

HangmanRound::HangmanRound(WordEntry secret, const Alphabet& alphabet)
    : m_secret(std::move(secret)), m_places(alphabet.placesOf(m_secret.word))
{
    for (const Place& place : m_places) {
        if (place.isLetter())
            m_keys += place.key;
    }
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
    m_moves.append({HangmanMove::Kind::Letter, key, m_keys.contains(key)});
    return m_moves.last().wasHit ? GuessOutcome::Hit : GuessOutcome::Miss;
}

GuessOutcome HangmanRound::tryWord(const QString& keys)
{
    if (m_places.isEmpty() || isOver())
        return GuessOutcome::NotPlaying;
    if (!std::all_of(keys.begin(), keys.end(), [](QChar key) { return key.isLetter(); }))
        return GuessOutcome::NotALetter;
    if (keys.size() != m_keys.size())
        return GuessOutcome::WrongLength;
    if (view().wrongWords.contains(keys))
        return GuessOutcome::Repeated;
    m_moves.append({HangmanMove::Kind::Word, keys, keys == m_keys});
    return m_moves.last().wasHit ? GuessOutcome::Hit : GuessOutcome::Miss;
}

bool HangmanRound::wasSolvedWhole() const
{
    return !m_moves.isEmpty() && m_moves.last().kind == HangmanMove::Kind::Word &&
           m_moves.last().wasHit;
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
    m_moves.append({HangmanMove::Kind::Hint, key, true});
    return key;
}

bool HangmanRound::isShown(const Place& place) const
{
    return !place.isLetter() || m_tried.contains(place.key) || wasSolvedWhole();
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

int HangmanRound::misses() const
{
    return int(std::count_if(m_moves.begin(), m_moves.end(),
                             [](const HangmanMove& move) { return !move.wasHit; }));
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
    for (const Place& place : m_places) {
        if (place.isLetter() && isShown(place) && !wasHinted(place.key))
            points += pointsPerPlace;
    }
    return points;
}

HangmanView HangmanRound::view(qsizetype moves) const
{
    HangmanView view;
    bool isSolvedWhole = false;
    for (const HangmanMove& move : m_moves.mid(0, moves)) {
        if (move.kind != HangmanMove::Kind::Word)
            view.triedKeys += move.keys;
        else if (move.wasHit)
            isSolvedWhole = true;
        else
            view.wrongWords.append(move.keys);
    }
    for (const Place& place : m_places) {
        if (!place.isLetter())
            view.pattern += place.glyph.at(0);
        else
            view.pattern += isSolvedWhole || view.triedKeys.contains(place.key)
                                ? place.key
                                : HangmanView::hidden;
    }
    return view;
}

HangmanRound HangmanRound::after(qsizetype moves, const Alphabet& alphabet) const
{
    HangmanRound earlier(m_secret, alphabet);
    for (const HangmanMove& move : m_moves.mid(0, moves)) {
        if (move.kind == HangmanMove::Kind::Letter)
            earlier.guess(move.keys.front());
        else if (move.kind == HangmanMove::Kind::Word)
            earlier.tryWord(move.keys);
        else
            earlier.revealLetter();
    }
    return earlier;
}

QString HangmanRound::shareMarks() const
{
    QString marks;
    for (const HangmanMove& move : m_moves) {
        const bool isWord = move.kind == HangmanMove::Kind::Word;
        marks += !move.wasHit ? QStringLiteral("✖️")
                 : isWord     ? QStringLiteral("⭐")
                              : QStringLiteral("🟩");
    }
    return marks;
}

QJsonObject HangmanRound::toJson() const
{
    QJsonArray words;
    for (qsizetype at = 0; at < m_moves.size(); ++at) {
        if (m_moves.at(at).kind == HangmanMove::Kind::Word)
            words.append(QJsonObject{{"move", int(at)}, {"keys", m_moves.at(at).keys}});
    }
    return {{"secret", secretToJson(m_secret)},
            {"tried", m_tried},
            {"hinted", m_hinted},
            {"words", words},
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
    const QString tried = json["tried"].toString();
    QJsonArray words = json["words"].toArray();
    while (round.m_tried.size() < tried.size() || !words.isEmpty()) {
        bool replayed = false;
        if (!words.isEmpty() && words.at(0)["move"].toInt(-1) == round.m_moves.size()) {
            const QJsonValue word = words.takeAt(0);
            replayed = round.tryWord(word["keys"].toString()) <= GuessOutcome::Miss;
        } else if (round.m_tried.size() < tried.size()) {
            const QChar key = tried.at(round.m_tried.size());
            replayed = hinted.contains(key) ? !key.isNull() && round.revealLetter() == key
                                            : round.guess(key) <= GuessOutcome::Miss;
        }
        if (!replayed)
            return std::nullopt;
    }
    return round;
}

} // namespace wordhall
