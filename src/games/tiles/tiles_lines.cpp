#include "games/tiles/tiles_lines.h"

#include <QJsonArray>

namespace wordhall {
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

QString hiddenWordsLine(qsizetype hidden)
{
    return QStringLiteral("Hidden by the family filter: %1. Use --no-filter to list all.")
        .arg(hidden);
}

QString submitLine(SubmitOutcome outcome)
{
    return QStringList{"Found!", "You have found that already.", "That is too short.",
                       "The tiles do not spell that.", "That is not in the dictionary."}
        .value(int(outcome));
}

void sayWords(const std::function<void(const QString&)>& say, const OfferedWords& offered,
              const Alphabet& alphabet, const QList<Hooks>& hooks)
{
    constexpr qsizetype linesAtOnce = 500;
    QStringList lines{QStringLiteral("Word Scores and Words")};
    const QString form = QStringLiteral("%1: %2 - %3 points");
    int number = 0;
    for (const ScoredWord& word : offered.words) {
        QString line = form.arg(QString::number(++number), word.word, QString::number(word.score));
        if (word.blankPlaces != 0)
            line += QStringLiteral(" (blank as %1)").arg(blankLetters(word, alphabet).join(", "));
        const Hooks around = hooks.value(number - 1);
        if (!around.front.isEmpty())
            line += QStringLiteral("; front: %1").arg(around.front);
        if (!around.back.isEmpty())
            line += QStringLiteral("; back: %1").arg(around.back);
        if (lines.size() == linesAtOnce)
            say(std::exchange(lines, {}).join(u'\n'));
        lines.append(line);
    }
    if (offered.hidden > 0)
        lines.append(hiddenWordsLine(offered.hidden));
    else if (offered.words.isEmpty())
        lines.append(QStringLiteral("No words."));
    say(lines.join(u'\n'));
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

} // namespace wordhall
