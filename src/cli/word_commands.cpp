// The commands that look words up: words and define.

#include "cli/commands.h"

#include "games/tiles/tiles_lines.h"
#include "words/built_in_data.h"
#include "words/meanings.h"
#include "words/word_order.h"

#include <QJsonArray>

namespace wordhall::cli {

ExitStatus runWords(const Request& request)
{
    const Result<OpenWords> open = request.lookUp(Tier::All);
    if (!open)
        return fail(open.problem());
    const WordRepository& words = open->words;
    const Tier tier = open->source.tier;
    QList<WordId> ids = tier == Tier::All ? words.allWords() : words.secrets(tier);
    // The words of the user's own list are theirs to see.
    const qsizetype hidden =
        ids.removeIf([&words](WordId id) { return words.isBuiltIn() && words.withholds(id); });
    if (hidden > 0 && !request.has("json"))
        printNotice(hiddenWordsLine(hidden));
    ids = sortedByWord(words, ids);

    if (request.has("json")) {
        JsonText json;
        json << R"({"hidden":)"_L1 << hidden << R"(,"entries":[)"_L1;
        for (const WordId id : std::as_const(ids)) {
            const WordEntry entry = words.entry(id);
            json.item() << R"({"word":)"_L1 << entry.word << R"(,"written":)"_L1
                        << entry.asWritten();
            if (entry.clue.isEmpty() && entry.sentence.isEmpty() && entry.category.isEmpty() &&
                entry.also.isEmpty())
                json << R"(,"clue":"","sentence":"","category":"","categories":[],"also":[]})"_L1;
            else
                json << R"(,"clue":)"_L1 << entry.clue << R"(,"sentence":)"_L1 << entry.sentence
                     << R"(,"category":)"_L1 << entry.categories().value(0)
                     << R"(,"categories":)"_L1 << entry.categories() << R"(,"also":)"_L1
                     << entry.otherAnswers() << "}"_L1;
            if (json.isFull())
                write(json.take().toUtf8());
        }
        print((json << "]}"_L1).take());
        return Success;
    }
    // Sorted words lie far apart in memory. Fetching a batch in short loops overlaps the waits.
    constexpr qsizetype batchSize = 256;
    const WordId firstListed = words.firstListedId();
    std::array<QStringView, batchSize> texts;
    QString chunk;
    for (qsizetype start = 0; start < ids.size(); start += batchSize) {
        const qsizetype count = std::min(batchSize, ids.size() - start);
        for (qsizetype at = 0; at < count; ++at) {
            const WordId id = ids.at(start + at);
            texts[at] = id < firstListed ? QStringView() : words.listedWord(id - firstListed);
#ifdef __GNUC__
            __builtin_prefetch(texts[at].data());
#endif
        }
        chunk.resize(0);
        for (qsizetype at = 0; at < count; ++at) {
            if (texts[at].isNull())
                chunk += words.word(ids.at(start + at));
            chunk.append(texts[at]).append(u'\n');
        }
        write(chunk.toUtf8());
    }
    return Success;
}

ExitStatus runDefine(const Request& request)
{
    const QString word = request.operands().first();
    const QString language = request.has("language") ? request.language() : QStringLiteral("en");
    if (const Result<const Lexicon*> lexicon = builtInLexicon(language); !lexicon)
        return fail(lexicon.problem());
    const bool filters = request.loader(Tier::All).options().familyFilter;
    const QList<Sense> senses = meaningsOf(word, language, filters);
    if (senses.isEmpty()) {
        return fail(
            {.cause =
                 meaningsOf(word, language, false).isEmpty()
                     ? Text::tr("There is no meaning for “%1”.").arg(word)
                     : Text::tr("The family filter withholds the meaning of “%1”.").arg(word)});
    }
    QJsonArray meanings;
    for (const Sense& sense : senses) {
        const QString part = partOfSpeechName(sense.partOfSpeech);
        meanings.append(
            QJsonObject{{"lemma", sense.lemma}, {"partOfSpeech", part}, {"meaning", sense.text()}});
        const QString head = sense.gloss.isEmpty() ? word : sense.lemma;
        if (!request.has("json"))
            print((part.isEmpty() ? head : head + " (" + part + ")") + ": " + sense.text());
    }
    const QString sentence = exampleSentence(senses.first().lemma, language);
    if (!request.has("json") && !sentence.isEmpty())
        print(Text::tr("Example: %1").arg(sentence));
    if (request.has("json"))
        printJson({{"word", word}, {"meanings", meanings}, {"sentence", sentence}});
    return Success;
}

} // namespace wordhall::cli
