#include "games/hangman/daily_word.h"

#include "words/random.h"

namespace wordhall {

WordId dailyWord(const Lexicon& lexicon, QDate day)
{
    QList<WordId> secrets;
    for (WordId id = 0; id < lexicon.size(); ++id) {
        if (lexicon.role(id) == WordRole::EverydaySecret)
            secrets.append(id);
    }
    constexpr quint64 calendarSeed = 0x576f726468616c6c;
    Random(calendarSeed).shuffle(secrets);
    return secrets.at(qsizetype(quint64(day.toJulianDay()) % quint64(secrets.size())));
}

QString dailyShareText(const HangmanRound& round, QDate day, int streak)
{
    QString moves;
    for (const QChar key : round.triedKeys())
        moves += round.placesFilledBy(key) > 0 ? QStringLiteral("🟩") : QStringLiteral("✖️");
    const QString result =
        round.isSolved() ? QCoreApplication::translate("DailyWord", "Solved with %n guess(es) left",
                                                       nullptr, round.guessesLeft())
                         : QCoreApplication::translate("DailyWord", "Not solved");
    return QStringList{
        QCoreApplication::translate("DailyWord", "Wordhall daily word %1")
            .arg(day.toString(Qt::ISODate)),
        moves, result,
        QCoreApplication::translate("DailyWord", "Streak: %n day(s)", nullptr, streak)}
        .join(u'\n');
}

} // namespace wordhall
