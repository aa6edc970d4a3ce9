#pragma once

#include <QRegularExpression>

#include <algorithm>

namespace wordhall {

inline bool isOneOf(QChar character, QStringView set)
{
    return std::ranges::find(set, character) != set.end();
}

inline bool isAsciiLetter(QChar character)
{
    return char16_t((character.unicode() | 0x20) - u'a') < 26;
}

inline bool isAsciiDigit(QChar character)
{
    return character >= u'0' && character <= u'9';
}

/// `text` without the characters of `set` at its start, at its end, or at both.
QStringView withoutLeading(QStringView text, QStringView set);
QStringView withoutTrailing(QStringView text, QStringView set);
QStringView withoutSurrounding(QStringView text, QStringView set);

/// The position of the first character from `set`, or the size of the text.
qsizetype firstOf(QStringView text, QStringView set);

/// Whether `word`, in any case, is in `vocabulary`, whose words are divided by single spaces.
bool isKeyword(QStringView word, QStringView vocabulary);

/// Whether any language has `word` for this topic in resources/words/list_words.json.
bool isWordFor(QStringView topic, QStringView word);
/// How many words of a short text are.
qsizetype wordsFor(QStringView topic, QStringView text);

/// For escapes such as \u00e9, whose first group is the code in hexadecimal.
QString withCodesUnescaped(const QString& text, const QRegularExpression& escape);

/// The runs of letters in a short text.
QList<QStringView> letterRuns(QStringView text);

qsizetype spacedWordCount(QStringView text);

/// Whether the first letter of the text is a capital.
bool startsWithCapital(QStringView text);

/// Whether the text is a figure in any common spelling, such as 12, 0,5, 1e-6 or 3%.
bool isFigure(QStringView text);

/// Whether the line is empty, or only empty cells, brackets, a ruled line or Excel's "sep=;".
bool isFiller(QStringView line);

/// The position of the quote that closes the one at the start of `text`, or -1.
qsizetype closingQuote(QStringView text);
/// Whether the text is exactly one quoted cell.
bool isQuoted(QStringView text);
/// The trimmed text of a cell, without its quotes. Doubled quotes inside stay doubled.
QStringView cellContent(QStringView cell);

} // namespace wordhall
