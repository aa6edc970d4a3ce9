#include "games/guess/guess_round.h"

#include "games/guess/openings.h"
#include "games/shared/save_fields.h"

#include <algorithm>

namespace wordhall {

GuessRound::GuessRound(WordEntry secret, const Alphabet& alphabet, QList<int> shownAtStart,
                       int allowedTries)
    : m_secret(std::move(secret)), m_places(alphabet.placesOf(m_secret.word)),
      m_shownAtStart(std::move(shownAtStart)), m_allowedTries(allowedTries)
{
    for (const Place& place : m_places) {
        if (place.isLetter())
            m_keys += place.key;
    }
}

GuessRound::GuessRound(WordEntry secret, const Alphabet& alphabet, int lettersShown,
                       bool firstShown, Random& random)
    : GuessRound(std::move(secret), alphabet)
{
    m_shownAtStart = randomOpening(letterCount(), {lettersShown, firstShown}, random);
}

TryOutcome GuessRound::judge(const QString& keys) const
{
    if (m_keys.isEmpty() || isOver())
        return TryOutcome::NotPlaying;
    if (keys.size() != m_keys.size())
        return TryOutcome::WrongLength;
    if (m_tries.contains(keys))
        return TryOutcome::Repeated;
    return keys == m_keys ? TryOutcome::Solved : TryOutcome::Wrong;
}

TryOutcome GuessRound::tryKeys(const QString& keys)
{
    const TryOutcome outcome = judge(keys);
    if (outcome <= TryOutcome::Wrong)
        m_tries.append(keys);
    return outcome;
}

bool GuessRound::wasShown(qsizetype letter, qsizetype tries) const
{
    return m_shownAtStart.contains(int(letter)) ||
           std::any_of(m_tries.begin(), m_tries.begin() + std::min(tries, m_tries.size()),
                       [&](const QString& tried) { return tried.at(letter) == m_keys.at(letter); });
}

QString GuessRound::completed(const QString& keys) const
{
    for (qsizetype letter = keys.size(); letter < letterCount(); ++letter) {
        if (!isShown(letter))
            return keys;
    }
    return keys + m_keys.mid(keys.size());
}

QString GuessRound::pattern(qsizetype tries) const
{
    QString pattern;
    int letter = 0;
    for (const Place& place : m_places) {
        if (!place.isLetter())
            pattern += place.glyph.at(0);
        else
            pattern += wasShown(letter++, tries) ? place.key : hidden;
    }
    return pattern;
}

bool GuessRound::couldBe(const QString& keys, qsizetype tries) const
{
    for (int letter = 0; letter < letterCount(); ++letter) {
        if (wasShown(letter, 0) && keys.at(letter) != m_keys.at(letter))
            return false;
    }
    return breaches(keys, tries).isEmpty();
}

QList<Breach> GuessRound::breaches(const QString& keys, qsizetype tries) const
{
    QList<Breach> all;
    for (const QString& earlier : m_tries.mid(0, tries)) {
        for (const Breach& breach : breachesOf(keys, earlier, marks(earlier))) {
            if (!all.contains(breach))
                all.append(breach);
        }
    }
    return all;
}

GuessRound GuessRound::after(qsizetype tries) const
{
    GuessRound earlier = *this;
    earlier.m_tries = m_tries.mid(0, tries);
    earlier.m_skipped = false;
    return earlier;
}

QString GuessRound::shareMarks() const
{
    QStringList lines;
    for (const QString& tried : m_tries) {
        QString& line = lines.emplace_back();
        for (const LetterMark mark : marks(tried)) {
            line += mark == LetterMark::Right       ? QStringLiteral("🟩")
                    : mark == LetterMark::Elsewhere ? QStringLiteral("🟡")
                                                    : QStringLiteral("⬜");
        }
    }
    return lines.join(u'\n');
}

QJsonObject GuessRound::toJson() const
{
    return {{"secret", secretToJson(m_secret)},
            {"shown", integersToJson(m_shownAtStart)},
            {"tries", QJsonArray::fromStringList(m_tries)},
            {"allowed", m_allowedTries},
            {"skipped", m_skipped}};
}

std::optional<GuessRound> GuessRound::fromJson(const QJsonValue& json, const Alphabet& alphabet)
{
    const std::optional<WordEntry> secret = secretFromJson(json["secret"], alphabet);
    if (!secret)
        return std::nullopt;
    GuessRound round(*secret, alphabet, {}, savedNumber(json["allowed"], usualTries, mostTries));
    for (const auto& letter : json["shown"].toArray())
        round.m_shownAtStart.append(savedNumber(letter));
    for (const QString& tried : savedStrings(json["tries"])) {
        if (round.tryKeys(tried) > TryOutcome::Wrong)
            return std::nullopt;
    }
    round.m_skipped = json["skipped"].toBool();
    return round;
}

} // namespace wordhall
