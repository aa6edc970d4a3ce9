#include "words/language_guess.h"

#include "words/built_in_data.h"
#include "words/languages.h"

#include <algorithm>

namespace wordhall {
namespace {

qsizetype knownWordCount(const QStringList& sample, const QString& language)
{
    const Result<const Lexicon*> lexicon = builtInLexicon(language);
    return std::ranges::count_if(
        sample, [&lexicon](const QString& word) { return lexicon && (*lexicon)->find(word); });
}

} // namespace

QString likeliestLanguage(const WordList& entries)
{
    constexpr qsizetype sampleEntries = 40;
    QStringList sample;
    for (qsizetype at = 0; at < entries.size(); at += 1 + entries.size() / sampleEntries)
        sample += entries.at(at).word.split(u' ');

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

} // namespace wordhall
