#include "games/guess/daily_guess.h"

#include "games/hangman/daily_word.h"

namespace wordhall {

WordId dailyLevelWord(const WordRepository& dictionary, QDate day, Tier tier)
{
    constexpr int shortest = 5;
    // With no letter shown, a longer word is too hard to find tries for.
    const int longest = tier == Tier::Tricky ? 6 : 7;
    const Lexicon& lexicon = *dictionary.lexicon();
    QList<WordId> secrets = dailySecrets(lexicon, tier);
    secrets.removeIf([&](WordId id) {
        const qsizetype length = lexicon.word(id).size();
        return length < shortest || length > longest ||
               lexicon.familiarity(id) > Familiarity::Uncommon;
    });
    constexpr quint64 calendarSeed = 0x4775657373;
    Random(calendarSeed).shuffle(secrets);
    const WordId id = wordOfDay(secrets, day);
    return id == dailyWord(lexicon, day, tier) ? wordOfDay(secrets, day.addDays(secrets.size() / 2))
                                               : id;
}

GuessWords dailyGuessWords(const WordRepository& dictionary, QDate day, Tier tier)
{
    return {dictionary, dictionary.respelt(dailyLevelWord(dictionary, day, tier))};
}

Random dailyGuessRandom(QDate day)
{
    return Random(quint64(day.toJulianDay()));
}

} // namespace wordhall
