#include "words/language_guess.h"

#include "words/built_in_data.h"
#include "words/languages.h"

#include <QCoreApplication>

#include <algorithm>

namespace wordhall {
namespace {

QStringList sampledWords(const WordList& list)
{
    constexpr qsizetype sampleEntries = 40;
    QStringList sample;
    for (qsizetype at = 0; at < list.size(); at += 1 + list.size() / sampleEntries)
        sample += list.entries.at(at).word.split(u' ');
    return sample;
}

bool isMostlyIn(const QString& letters, std::initializer_list<QChar::Script> scripts)
{
    const auto isIn = [scripts](QChar letter) {
        return std::ranges::count(scripts, letter.script()) > 0;
    };
    return 2 * std::ranges::count_if(letters, isIn) >
           std::ranges::count_if(letters, [](QChar unit) { return unit.isLetter(); });
}

qsizetype knownWordCount(const QStringList& sample, const QString& language)
{
    const Result<const Lexicon*> lexicon = builtInLexicon(language);
    return std::ranges::count_if(
        sample, [&lexicon](const QString& word) { return lexicon && (*lexicon)->find(word); });
}

} // namespace

QString likeliestLanguage(const WordList& list)
{
    const QStringList sample = sampledWords(list);
    QString likeliest = QStringLiteral("en");
    qsizetype most = knownWordCount(sample, likeliest);
    for (const QString& language : builtInLanguages()) {
        if (most == sample.size())
            break;
        // A dictionary that knows less than half of a list is no judge of it.
        if (const qsizetype known = knownWordCount(sample, language);
            known > most && 2 * known >= sample.size()) {
            most = known;
            likeliest = language;
        }
    }
    return likeliest;
}

QString languageOfList(const WordList& list)
{
    if (!list.language.isEmpty())
        return list.language;

    const QString letters = sampledWords(list).join(QString());
    const auto isOnlyPersian = [](QChar letter) {
        return lettersOfLanguage(u"fa").contains(letter) &&
               !lettersOfLanguage(u"ar").contains(letter);
    };
    if (isMostlyIn(letters, {QChar::Script_Arabic}) && std::ranges::any_of(letters, isOnlyPersian))
        return QStringLiteral("fa");
    for (const QChar::Script script :
         {QChar::Script_Arabic, QChar::Script_Hebrew, QChar::Script_Hangul}) {
        if (isMostlyIn(letters, {script}))
            return languageOfScript(script);
    }
    return QStringLiteral("en");
}

QString scriptNotice(const WordList& list)
{
    if (!isMostlyIn(sampledWords(list).join(QString()),
                    {QChar::Script_Han, QChar::Script_Hiragana, QChar::Script_Katakana,
                     QChar::Script_Yi, QChar::Script_Ethiopic}))
        return {};
    return QCoreApplication::translate(
        "LanguageGuess",
        "These words are in a script with no alphabet, so Hangman and Tiles do not "
        "suit them. Spelling does, and so does Guess the Word for longer words.");
}

} // namespace wordhall
