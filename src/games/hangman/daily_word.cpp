#include "games/hangman/daily_word.h"

#include "words/random.h"

namespace wordhall {

QList<WordId> dailySecrets(const Lexicon& lexicon, Tier tier)
{
    const WordRole role = tier == Tier::Tricky ? WordRole::TrickySecret : WordRole::EverydaySecret;
    QList<WordId> secrets;
    for (WordId id = 0; id < lexicon.size(); ++id) {
        if (lexicon.role(id) == role)
            secrets.append(id);
    }
    return secrets;
}

WordId wordOfDay(const QList<WordId>& calendar, QDate day)
{
    return calendar.at(qsizetype(quint64(day.toJulianDay()) % quint64(calendar.size())));
}

WordId dailyWord(const Lexicon& lexicon, QDate day, Tier tier)
{
    QList<WordId> secrets = dailySecrets(lexicon, tier);
    // A short word is a lottery, and the day's result is final.
    constexpr int shortest = 5;
    secrets.removeIf([&lexicon](WordId id) { return lexicon.word(id).size() < shortest; });
    constexpr quint64 calendarSeed = 0x576f726468616c6c;
    Random(calendarSeed).shuffle(secrets);
    return wordOfDay(secrets, day);
}

} // namespace wordhall
