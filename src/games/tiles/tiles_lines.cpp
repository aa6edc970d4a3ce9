#include "games/tiles/tiles_lines.h"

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
    constexpr qsizetype stretch = 16'000;
    QString text;
    text.reserve(std::min(stretch, 24 * offered.words.size()) + 100);
    text += "Word Scores and Words"_L1;
    qsizetype number = 0;
    for (const ScoredWord& word : offered.words) {
        if (text.size() > stretch)
            say(std::exchange(text, {}));
        else
            text += u'\n';
        appendNumber(text, ++number);
        text.append(QStringView(u": ")).append(word.word).append(QStringView(u" - "));
        appendNumber(text, word.score);
        text.append(QStringView(u" points"));
        if (word.blankPlaces != 0)
            text += " (blank as " + blankLetters(word, alphabet).join(", ") + u')';
        if (!hooks.isEmpty() && !hooks.at(number - 1).front.isEmpty())
            text += "; front: " + hooks.at(number - 1).front;
        if (!hooks.isEmpty() && !hooks.at(number - 1).back.isEmpty())
            text += "; back: " + hooks.at(number - 1).back;
    }
    if (offered.hidden > 0)
        text += u'\n' + hiddenWordsLine(offered.hidden);
    else if (offered.words.isEmpty())
        text += "\nNo words."_L1;
    say(text);
}

void endWithWords(JsonText& json, const std::function<void(const QString&)>& write,
                  const OfferedWords& offered, const Alphabet& alphabet, const QList<Hooks>& hooks)
{
    json << R"(,"hidden":)"_L1 << offered.hidden << R"(,"words":[)"_L1;
    for (qsizetype at = 0; at < offered.words.size(); ++at) {
        const ScoredWord& word = offered.words.at(at);
        json.item() << R"({"word":)"_L1 << word.word << R"(,"score":)"_L1 << word.score;
        if (word.blankPlaces != 0)
            json << R"(,"blanks":)"_L1 << blankLetters(word, alphabet).join(QString());
        if (!hooks.isEmpty())
            json << R"(,"front":)"_L1 << hooks.at(at).front << R"(,"back":)"_L1
                 << hooks.at(at).back;
        json << "}"_L1;
        if (json.isFull())
            write(json.take());
    }
    json << "]}"_L1;
}

} // namespace wordhall
