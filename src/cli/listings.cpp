#include "cli/listings.h"

#include "cli/commands.h"
#include "games/catalogue.h"

namespace wordhall::cli {
namespace {

QStringList blankLetters(const ScoredWord& word, const Alphabet& alphabet)
{
    QStringList letters;
    const QString keys = word.blankPlaces == 0 ? QString() : alphabet.keysOf(word.word);
    for (qsizetype place = 0; place < keys.size(); ++place) {
        if ((word.blankPlaces >> place & 1) != 0)
            letters.append(keys.at(place));
    }
    return letters;
}

} // namespace

QString hiddenWordsNotice(qsizetype hidden)
{
    return hidden == 0 ? QString()
                       : Text::tr("The family filter hides %n word(s). --no-filter shows them.",
                                  nullptr, int(hidden));
}

void printWords(const OfferedWords& offered, const Alphabet& alphabet, const QList<Hooks>& hooks)
{
    print(Text::tr("Word Scores and Words"));
    const QString form = Text::tr("%1: %2 - %3 points");
    int number = 0;
    for (const ScoredWord& word : offered.words) {
        QString line = form.arg(QString::number(++number), word.word, QString::number(word.score));
        if (word.blankPlaces != 0)
            line += Text::tr(" (blank as %1)").arg(blankLetters(word, alphabet).join(", "));
        const Hooks around = hooks.value(number - 1);
        if (!around.front.isEmpty())
            line += Text::tr("; front: %1").arg(around.front);
        if (!around.back.isEmpty())
            line += Text::tr("; back: %1").arg(around.back);
        print(line);
    }
    if (offered.hidden > 0)
        print(hiddenWordsNotice(offered.hidden));
    else if (offered.words.isEmpty())
        print(Text::tr("No words."));
}

QJsonObject withWords(QJsonObject owner, const OfferedWords& offered, const Alphabet& alphabet,
                      const QList<Hooks>& hooks)
{
    QJsonArray json;
    for (const ScoredWord& word : offered.words) {
        QJsonObject item{{"word", word.word}, {"score", word.score}};
        if (word.blankPlaces != 0)
            item["blanks"] = blankLetters(word, alphabet).join(QString());
        if (!hooks.isEmpty()) {
            item["front"] = hooks.at(json.size()).front;
            item["back"] = hooks.at(json.size()).back;
        }
        json.append(item);
    }
    owner["words"] = json;
    owner["hidden"] = offered.hidden;
    return owner;
}

void printTable(const ScoreTable& table)
{
    print(Text::tr("Top five: %1, %2")
              .arg(modeTitle(table.game), WordSource::describe(table.source, table.title)));
    qsizetype nameWidth = 0;
    for (const ScoreEntry& entry : table.entries)
        nameWidth = std::max(nameWidth, entry.name.size());
    int place = 0;
    for (const ScoreEntry& entry : table.entries) {
        print(QStringLiteral("%1. %2  %3  %4")
                  .arg(QString::number(++place), entry.name.leftJustified(nameWidth),
                       QString::number(entry.score).rightJustified(5),
                       entry.date.toString(Qt::ISODate)));
    }
    if (table.entries.isEmpty())
        print(Text::tr("No scores yet."));
}

} // namespace wordhall::cli
