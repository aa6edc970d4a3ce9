#include "formats/entries/entry_spelling.h"

#include "core/limits.h"
#include "formats/messages.h"
#include "formats/text/text_scan.h"

#include <algorithm>

namespace wordhall {
namespace {

// With the Arabic question mark and comma.
constexpr QStringView sentenceEnds = u".!?…\u061F";
constexpr QStringView sentenceCommas = u",\u060C";
// The zero-width non-joiner and joiner, and Hebrew's geresh, gershayim and maqaf.
constexpr QStringView letterLinks = u"\u200C\u200D\u05F3\u05F4\u05BE";

bool isPunctuationAt(QStringView word, qsizetype at)
{
    const QChar mark = word[at];
    const QChar before = at > 0 ? word[at - 1] : QChar(u' ');
    const QChar after = at + 1 < word.size() ? word[at + 1] : QChar(u' ');
    if (isOneOf(mark, u"¿¡"))
        return before == u' ' && after.isLetter();
    // "cat, dog" is a list that was not split, and only "Yes, please!" is one entry.
    if (isOneOf(mark, sentenceCommas))
        return before != u' ' && after == u' ' && isOneOf(word.back(), sentenceEnds);
    if (at == 0 || !isOneOf(mark, sentenceEnds))
        return false;
    // "a.m." is an entry, but "words.txt" is not.
    const bool followsInitial = mark == u'.' && before.isLetter() && word.endsWith(u'.') &&
                                (at == 1 || !word[at - 2].isLetter());
    return after == u' ' || isOneOf(after, sentenceEnds) || isOneOf(after, sentenceCommas) ||
           followsInitial;
}

bool isWordCharacterAt(QStringView word, qsizetype at)
{
    const QChar character = word[at];
    if (character.isLetter() || character == u' ' || character == u'\'')
        return true;
    const QChar before = at > 0 ? word[at - 1] : QChar(u' ');
    if (character.isMark() || isOneOf(character, letterLinks))
        return before.isLetter() || before.isMark();
    if (character == u'-')
        return before != u' ' && before != u'-' && at + 1 < word.size() && word[at + 1] != u' ';
    return isPunctuationAt(word, at);
}

/// What follows the slash in "bueno/a", "Lehrer/-in" or a spelling checker's "anchor/SGD".
bool isEndingOf(QStringView first, QStringView other)
{
    const auto isSmall = [](QChar each) { return each.isLower(); };
    const bool isFlags = std::any_of(first.begin(), first.end(), isSmall) && other.size() > 1 &&
                         std::none_of(other.begin(), other.end(), isSmall);
    return other.startsWith(u'-') || isFlags ||
           (first.size() > 3 && isKeyword(other, u"a as o os e es s r n in innen ne se ve ra"));
}

} // namespace

std::optional<EntryFault> spellingFault(QStringView word)
{
    if (std::any_of(word.begin(), word.end(), [](QChar each) { return each.isDigit(); }))
        return EntryFault::Digits;
    for (qsizetype at = 0; at < word.size(); ++at) {
        if (!isWordCharacterAt(word, at))
            return EntryFault::Symbols;
    }
    if (std::none_of(word.begin(), word.end(), [](QChar each) { return each.isLetter(); }))
        return EntryFault::NoWord;
    if (word.size() > limits::entryLength)
        return EntryFault::LongWord;
    return std::nullopt;
}

QString faultReason(EntryFault fault)
{
    switch (fault) {
    case EntryFault::NoWord:
        return Formats::tr("The word is missing.");
    case EntryFault::Digits:
        return Formats::tr("It contains a digit.");
    case EntryFault::Symbols:
        return Formats::tr("It contains a symbol.");
    case EntryFault::LongWord:
        return Formats::tr("It is longer than %n characters.", nullptr, limits::entryLength);
    case EntryFault::LongClue:
        return Formats::tr("Its clue is longer than %n characters.", nullptr, limits::clueLength);
    case EntryFault::LongSentence:
        return Formats::tr("Its sentence is longer than %n characters.", nullptr,
                           limits::clueLength);
    }
    return {};
}

QStringList formsInNotation(QStringView text)
{
    // "die Katze, -n" names the ending of its plural.
    const qsizetype comma = firstOf(text, u",");
    const bool hasEnding = firstOf(text.mid(comma, 3), u"-–¨") < text.mid(comma, 3).size();
    if (firstOf(text, u"([/*†") == text.size() && !hasEnding)
        return {};
    // Inside a phrase, as in "make up (one's) mind", brackets hold words of it.
    static const QRegularExpression inner(
        QStringLiteral("(?<=\\p{L} )\\(([\\p{L}' ]{2,})\\)(?= \\p{L})"));
    static const QRegularExpression bracketed(QStringLiteral(R"([([](?:[^()[\]]++|(?R))*[)\]])"));
    QString bare = (hasEnding ? text.first(comma) : text).toString();
    QStringList forms;
    for (const QString& piece : bare.replace(inner, "\\1").remove(bracketed).split(u'/')) {
        // A star marks a word as tricky, or points to a footnote.
        QString form = withoutSurrounding(piece, u" *†").toString().simplified();
        if (!forms.isEmpty() && isEndingOf(forms.first(), form))
            continue;
        if (spellingFault(form))
            return {};
        forms += std::move(form);
    }
    return forms;
}

QStringList answersInNotation(const QString& text, bool hasClue)
{
    static const QRegularExpression alternative(QStringLiteral(" OR |[,;] (?![-–¨])(?![^(]*\\))"));
    static const QRegularExpression particle(QStringLiteral("^\\((\\p{L}+)\\) "));
    const bool saysOr = text.contains(u" OR ") && !text.isUpper();
    if (!saysOr &&
        (!hasClue || firstOf(text, u"/,;(") == text.size() || isOneOf(text.back(), sentenceEnds)))
        return {};
    QStringList answers;
    for (const QString& piece : text.split(alternative)) {
        const QStringList forms = formsInNotation(piece);
        // The article of "Hund, der" is no answer.
        if (!answers.isEmpty() && isKeyword(piece, u"der die das le la el the"))
            continue;
        answers += forms.isEmpty() ? QStringList{piece} : forms;
        if (const auto lead = particle.match(piece); lead.hasMatch() && !forms.isEmpty())
            answers += lead.captured(1) + u' ' + forms.first();
    }
    const bool isOneWord = answers.size() == 1 && !text.contains(alternative);
    const auto isFaulty = [](const QString& answer) { return spellingFault(answer).has_value(); };
    return isOneWord || std::ranges::any_of(answers, isFaulty) ? QStringList() : answers;
}

} // namespace wordhall
