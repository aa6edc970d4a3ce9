#include "formats/entries/list_builder.h"

#include "core/language_data.h"
#include "core/letter_case.h"
#include "core/limits.h"
#include "formats/messages.h"
#include "formats/text/text_normalizer.h"
#include "formats/text/text_scan.h"

#include <algorithm>
#include <array>

#include <QRegularExpression>

namespace wordhall {
namespace {

// Cleaning may shorten a text a little, but a huge one is not worth copying.
constexpr qsizetype cleaningSlack = 8;

/// Text copied from a PDF holds ligatures, and some accents compose only with small letters.
QString composedWord(QString word)
{
    if (std::any_of(word.cbegin(), word.cend(),
                    [](QChar each) { return each >= u'ﬀ' && each <= u'ﬆ'; }))
        return word.normalized(QString::NormalizationForm_KC);
    if (std::any_of(word.cbegin(), word.cend(), [](QChar each) { return each.isMark(); }))
        return word.normalized(QString::NormalizationForm_C);
    return word;
}

/// Nothing if it is longer than a clue may be.
std::optional<QString> cleanDetail(QStringView text)
{
    if (text.size() > cleaningSlack * limits::clueLength)
        return std::nullopt;
    // What a terminal would show in colour.
    static const QRegularExpression colourCode(QStringLiteral("\x1B\\[[0-9;]*m"));
    QString clean =
        plainLine(text.contains(u'\x1B') ? QStringView(text.toString().remove(colourCode)) : text);
    const bool fits =
        clean.size() <= limits::clueLength || clean.toUcs4().size() <= limits::clueLength;
    return fits ? std::optional(clean) : std::nullopt;
}

} // namespace

void ListBuilder::setLanguage(QStringView language)
{
    m_list.language = bareLanguageCode(language);
    m_asciiCaseIsPlain = lowerCased(QStringLiteral("I"), m_list.language) == u"i";
}

void ListBuilder::reserve(qsizetype entryCount, qsizetype characters)
{
    // Short lines can only be repeats, for which no room is needed.
    entryCount = std::min(entryCount, characters / 5 + 1);
    m_list.entries.reserve(entryCount + WordIndex::batchSize, characters + 1);
    m_index = WordIndex(entryCount);
}

void ListBuilder::add(int line, const EntryView& entry)
{
    // Nearly every word of a dictionary is plain ASCII, and needs no Unicode tables.
    const QStringView word = entry.word;
    if (word.isEmpty() || word.size() > limits::entryLength || !entry.clue.isEmpty() ||
        !entry.sentence.isEmpty() || !entry.category.isEmpty() || !entry.also.isEmpty())
        return addAnyWord(line, entry);
    const char16_t caseBit = m_asciiCaseIsPlain ? 0x20 : 0;
    std::array<char16_t, limits::entryLength> lower;
    char16_t* out = lower.data();
    char16_t changed = 0;
    for (const QChar character : word) {
        const char16_t unit = character.unicode() | caseBit;
        if (unit < u'a' || unit > u'z')
            return addAnyWord(line, entry);
        changed |= unit ^ character.unicode();
        *out++ = unit;
    }
    m_index.add(
        m_list,
        {QStringView(lower.data(), out), {}, entry.difficulty, changed ? word : QStringView()});
}

void ListBuilder::addRow(int line, const WordEntry& row)
{
    const bool isWrittenSo = !row.written.isEmpty() &&
                             composedWord(lowerCased(row.written, m_list.language)) == row.word;
    const QString word = normalizedText(isWrittenSo ? row.written : row.word).trimmed();
    const QString clue = normalizedText(row.clue).trimmed();
    if (!word.isEmpty() || !clue.isEmpty())
        add(line, {word,
                   clue,
                   row.difficulty,
                   {},
                   normalizedText(row.sentence),
                   normalizedText(row.category),
                   false,
                   row.also});
}

void ListBuilder::forgetWords()
{
    m_index.removeRepeats(m_list);
    m_index = WordIndex(0, m_list.entries.size());
}

WordList ListBuilder::finish()
{
    m_index.removeRepeats(m_list);
    return std::move(m_list);
}

void ListBuilder::addAnyWord(int line, const EntryView& entry)
{
    if (entry.word.isEmpty())
        return skip(line, entry.clue, EntryFault::NoWord);
    if (entry.word.size() > cleaningSlack * limits::entryLength)
        return skip(line, entry.word, EntryFault::LongWord);
    const std::optional<QString> clue = cleanDetail(entry.clue);
    const std::optional<QString> sentence = cleanDetail(entry.sentence);
    if (!clue || !sentence)
        return skip(line, entry.word, clue ? EntryFault::LongSentence : EntryFault::LongClue);
    const QString category =
        entry.category.isEmpty()
            ? QString()
            : plainLine(entry.category.contains(u"; ")
                            ? entry.category.left(limits::clueLength).toString()
                            : excerpt(entry.category));

    const QString whole = composedWord(entry.word.toString().simplified());
    const QStringList answers =
        m_readsNotation ? answersInNotation(whole, !clue->isEmpty()) : QStringList();
    const QString also = answers.size() > 1 ? lowerCased(answers.mid(1).join("; "), m_list.language)
                                            : entry.also.toString();
    QStringList forms =
        m_readsNotation && answers.isEmpty() ? formsInNotation(whole) : answers.mid(0, 1);
    if (forms.isEmpty())
        forms += whole;
    for (const QString& written : std::as_const(forms)) {
        const QString word = composedWord(lowerCased(written, m_list.language));
        if (const auto fault = spellingFault(word))
            return skip(line, entry.word, *fault);
        m_index.add(m_list,
                    {word, *clue, entry.difficulty, written == word ? QStringView() : written,
                     *sentence, category, false, also});
    }
}

void ListBuilder::skip(int line, QStringView text, EntryFault fault)
{
    constexpr qsizetype keptSkips = 100;
    ++m_list.skippedCount;
    m_lastFault = fault;
    if (m_list.skipped.size() < keptSkips)
        m_list.skipped.append({line, excerpt(text), faultReason(fault)});
}

} // namespace wordhall
