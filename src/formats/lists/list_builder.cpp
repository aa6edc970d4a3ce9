#include "formats/lists/list_builder.h"

#include "core/limits.h"
#include "formats/letter_case.h"
#include "formats/messages.h"
#include "formats/text/text_normalizer.h"
#include "formats/text/text_scan.h"

#include <algorithm>

namespace wordhall {
namespace {

bool isLatinLigature(QChar character)
{
    return character >= u'ﬀ' && character <= u'ﬆ';
}

QString cleanWord(QStringView word, QStringView language)
{
    QString clean = lowerCased(word.toString().simplified(), language);
    // Text copied from a PDF holds ligatures, and some accents compose only with small letters.
    if (std::any_of(clean.cbegin(), clean.cend(), isLatinLigature))
        return clean.normalized(QString::NormalizationForm_KC);
    if (std::any_of(clean.cbegin(), clean.cend(), [](QChar each) { return each.isMark(); }))
        return clean.normalized(QString::NormalizationForm_C);
    return clean;
}

QString cleanClue(QStringView clue)
{
    QString clean = clue.toString();
    for (QChar& character : clean) {
        if (character.category() == QChar::Other_Control)
            character = u' ';
    }
    return std::move(clean).simplified();
}

bool isWordCharacterAt(QStringView word, qsizetype at)
{
    const QChar character = word[at];
    if (character.isLetter() || character == u' ' || character == u'\'')
        return true;
    if (at == 0)
        return false;
    const QChar before = word[at - 1];
    if (character.isMark())
        return before.isLetter() || before.isMark();
    return character == u'-' && before != u' ' && before != u'-' && at + 1 < word.size() &&
           word[at + 1] != u' ';
}

} // namespace

QString bareLanguageCode(QStringView locale)
{
    QString code;
    for (const QChar character : locale.trimmed().left(4)) {
        if (!isAsciiLetter(character))
            break;
        code += character.toLower();
    }
    return code.size() == 2 || code.size() == 3 ? code : QString();
}

ListBuilder::ListBuilder(QStringView language)
{
    m_list.language = bareLanguageCode(language);
    m_asciiCaseIsPlain = lowerCased(QStringLiteral("I"), m_list.language) == u"i";
}

void ListBuilder::reserve(qsizetype entryCount)
{
    // The lines of a huge file may all be repeats, so only this much is set aside on trust.
    constexpr qsizetype largestReserve = 1 << 21;
    entryCount = std::min(entryCount, largestReserve);
    m_list.entries.reserve(entryCount);
    m_index = WordIndex(entryCount);
}

void ListBuilder::add(int line, QStringView word, QStringView clue, Difficulty difficulty)
{
    // Nearly every word of a dictionary is plain ASCII, and needs no Unicode tables.
    if (!clue.isEmpty() || word.isEmpty() || word.size() > limits::entryLength)
        return addAnyWord(line, word, clue, difficulty);
    const char16_t caseBit = m_asciiCaseIsPlain ? 0x20 : 0;
    QString lower(word.size(), Qt::Uninitialized);
    QChar* out = lower.data();
    for (const QChar character : word) {
        const char16_t unit = character.unicode() | caseBit;
        if (unit < u'a' || unit > u'z')
            return addAnyWord(line, word, clue, difficulty);
        *out++ = unit;
    }
    addClean(std::move(lower), {}, difficulty);
}

void ListBuilder::addRow(int line, const WordEntry& row)
{
    const QString word = normalizedText(row.word).trimmed();
    const QString clue = normalizedText(row.clue).trimmed();
    if (!word.isEmpty() || !clue.isEmpty())
        add(line, word, clue, row.difficulty);
}

void ListBuilder::forgetWords()
{
    removeRepeats();
    m_index = WordIndex(0, m_list.entries.size());
}

WordList ListBuilder::finish()
{
    removeRepeats();
    return std::move(m_list);
}

void ListBuilder::addAnyWord(int line, QStringView word, QStringView clue, Difficulty difficulty)
{
    // Cleaning may shorten a text a little, but a huge one is not worth copying.
    constexpr qsizetype slack = 8;
    if (word.isEmpty())
        return skip(line, clue, Fault::NoWord);
    if (word.size() > slack * limits::entryLength)
        return skip(line, word, Fault::LongWord);
    if (clue.size() > slack * limits::clueLength)
        return skip(line, word, Fault::LongClue);

    QString cleanedWord = cleanWord(word, m_list.language);
    if (const auto fault = faultOf(cleanedWord))
        return skip(line, word, *fault);
    QString cleanedClue = clue.isEmpty() ? QString() : cleanClue(clue);
    const auto surrogatePairs = std::count_if(cleanedClue.cbegin(), cleanedClue.cend(),
                                              [](QChar each) { return each.isLowSurrogate(); });
    if (cleanedClue.size() - surrogatePairs > limits::clueLength)
        return skip(line, word, Fault::LongClue);
    addClean(std::move(cleanedWord), std::move(cleanedClue), difficulty);
}

void ListBuilder::addClean(QString word, QString clue, Difficulty difficulty)
{
    m_list.entries.append({std::move(word), std::move(clue), difficulty});
    if (m_index.isBatchFull(m_list.entries))
        removeRepeats();
}

void ListBuilder::removeRepeats()
{
    m_list.duplicateCount += m_index.removeRepeats(m_list.entries);
}

void ListBuilder::skip(int line, QStringView text, Fault fault)
{
    constexpr qsizetype keptSkips = 100;
    ++m_list.skippedCount;
    if (m_list.skipped.size() < keptSkips)
        m_list.skipped.append({line, excerpt(text), reasonFor(fault)});
}

std::optional<ListBuilder::Fault> ListBuilder::faultOf(QStringView word)
{
    if (std::any_of(word.begin(), word.end(), [](QChar each) { return each.isDigit(); }))
        return Fault::Digits;
    for (qsizetype at = 0; at < word.size(); ++at) {
        if (!isWordCharacterAt(word, at))
            return Fault::Symbols;
    }
    if (std::none_of(word.begin(), word.end(), [](QChar each) { return each.isLetter(); }))
        return Fault::NoWord;
    if (word.size() > limits::entryLength)
        return Fault::LongWord;
    return std::nullopt;
}

QString ListBuilder::reasonFor(Fault fault)
{
    switch (fault) {
    case Fault::NoWord:
        return Formats::tr("The word is missing.");
    case Fault::Digits:
        return Formats::tr("It contains a digit.");
    case Fault::Symbols:
        return Formats::tr("It contains a symbol.");
    case Fault::LongWord:
        return Formats::tr("It is longer than %n characters.", nullptr, limits::entryLength);
    case Fault::LongClue:
        return Formats::tr("Its clue is longer than %n characters.", nullptr, limits::clueLength);
    }
    return {};
}

} // namespace wordhall
