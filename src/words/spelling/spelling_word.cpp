#include "words/spelling/spelling_word.h"

#include "core/limits.h"
#include "words/meanings.h"
#include "words/word_facts.h"

#include <QRegularExpression>

#include <algorithm>

namespace wordhall {
namespace {

constexpr QStringView sentenceGap = u"_____";

const QRegularExpression& gapOfAnyLength()
{
    static const QRegularExpression gap(QStringLiteral("_(?: ?_)+"));
    return gap;
}

/// One unit for each of the text's, so that a match in it is a match in the text.
QString withoutAccentsOrCapitals(QString text)
{
    for (QChar& unit : text)
        unit = unit == u'’' ? QChar(u'\'') : bareLetter(unit).at(0);
    return text;
}

QString withGapsFor(const QString& word, QString sentence)
{
    // "cats" would give "cat" away, but the "a" in "and" gives nothing.
    const QString letters = QRegularExpression::escape(withoutAccentsOrCapitals(word));
    const QString alone = "(?<!\\p{L})" + letters + "(?=(?:e?s|e?d|ing)?(?!\\p{L}))";
    // "hopping", "baking" and "cried" change the word's end, and go whole.
    const QString stem = QRegularExpression::escape(withoutAccentsOrCapitals(word).chopped(1));
    const QString last = letters.mid(stem.size());
    const QString changed = last == u"e"   ? stem + "ing"
                            : last == u"y" ? stem + "i(?:e[sdr]|est|ly)"
                                           : letters + last + "(?:ing|e[dr]|est|y)";
    const QRegularExpression pattern("(?<!\\p{L})" + changed + "(?!\\p{L})|" +
                                     (word.size() > 3 ? letters : alone));
    QList<QRegularExpressionMatch> matches;
    const QString searched = withoutAccentsOrCapitals(sentence);
    for (const QRegularExpressionMatch& match : pattern.globalMatch(searched))
        matches.prepend(match);
    for (const QRegularExpressionMatch& match : std::as_const(matches))
        sentence.replace(match.capturedStart(), match.capturedLength(), sentenceGap.toString());
    return sentence.replace(gapOfAnyLength(), sentenceGap.toString());
}

} // namespace

bool capitalsCountIn(const WordRepository& words)
{
    for (WordId id = 0; !words.isBuiltIn() && id < words.listedCount(); ++id) {
        if (words.entry(id).asWritten().isLower())
            return true;
    }
    return words.isBuiltIn();
}

QString spellingOf(const WordEntry& entry)
{
    return entry.capitalsCount || !entry.written.isUpper() ? entry.asWritten() : entry.word;
}

bool isAnAttempt(const QString& typed)
{
    return typed.size() <= qsizetype(2) * limits::entryLength &&
           std::any_of(typed.begin(), typed.end(), [](QChar unit) { return unit.isLetter(); }) &&
           std::none_of(typed.begin(), typed.end(), [](QChar unit) { return unit.isDigit(); });
}

SpellingDifference differenceFrom(const WordEntry& entry, const QString& attempt,
                                  const QString& language)
{
    for (const QString& other : entry.otherAnswers()) {
        if (SpellingDifference difference = spellingDifference(attempt, other, language, false);
            isFaultless(difference))
            return difference;
    }
    return spellingDifference(attempt, spellingOf(entry), language, entry.capitalsCount);
}

SpellingQuestion questionFor(const WordEntry& entry, const QString& language)
{
    SpellingQuestion question{.soundsLikeAnother = !soundAlikesOf(entry.word, language).isEmpty()};
    question.sentence = entry.sentence.normalized(QString::NormalizationForm_C);
    // The dictionary may have another sense in mind than the list has.
    if (entry.clue.isEmpty() && entry.sentence.isEmpty())
        question.sentence = exampleSentence(entry.word, language);
    if (!entry.clue.isEmpty() || !fitsSentence(entry.word, entry.sentence))
        question.clue = hintFor(entry, language).replace(gapOfAnyLength(), sentenceGap.toString());
    question.gappedSentence = withGapsFor(entry.word, question.sentence);
    question.sentence.replace(gapOfAnyLength(), spellingOf(entry));
    const bool needsSentence = !question.sentence.isEmpty() && hasTwoSounds(entry.word, language);
    question.spokenWord = needsSentence ? question.sentence : spellingOf(entry);
    return question;
}

} // namespace wordhall
