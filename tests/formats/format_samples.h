#pragma once

#include "formats/tile_files.h"
#include "formats/word_list_reader.h"

#include <QStringEncoder>

namespace wordhall::testing {

inline const QString sampleName = QStringLiteral("sample.txt");

inline Result<WordList> parseThreePartFile(const QByteArray& bytes, const QString& fileName)
{
    return parseWordList(bytes, fileName, {}, Parts::Required);
}

inline QString formatsFixture(const QString& name)
{
    return QStringLiteral(WORDHALL_FIXTURES "/formats/") + name;
}

inline QByteArray encodedAs(QStringConverter::Encoding encoding, const QString& text)
{
    return QStringEncoder(encoding).encode(text);
}

/// "cat=a pet/dog@easy", or the problem's message.
inline QString spelledOut(const Result<WordList>& list)
{
    if (!list)
        return list.problem().message();
    QStringList entries;
    for (const WordEntry& entry : QList<WordEntry>(list->entries)) {
        entries += entry.word;
        if (!entry.clue.isEmpty())
            entries.last() += u'=' + entry.clue;
        if (entry.difficulty != Difficulty::Unset)
            entries.last() += u'@' + enumName(entry.difficulty);
    }
    return entries.join(u'/');
}

/// "Cat=a pet <The cat sat.> #Pets@easy/dog", or the problem's message.
inline QString inFull(const Result<WordList>& list)
{
    if (!list)
        return list.problem().message();
    QStringList entries;
    for (const WordEntry& entry : QList<WordEntry>(list->entries)) {
        const auto marked = [](const char* pattern, const QString& text) {
            return text.isEmpty() ? text : QString(pattern).arg(text);
        };
        entries += entry.asWritten() + marked("=%1", entry.clue) + marked(" <%1>", entry.sentence) +
                   marked(" #%1", entry.category) + marked("@%1", enumName(entry.difficulty));
    }
    return entries.join(u'/');
}

/// "?2 A10 B2"
inline QString spelledOut(const LetterNumbers& numbers)
{
    QStringList pairs;
    for (auto each = numbers.begin(); each != numbers.end(); ++each)
        pairs += each.key() + QString::number(each.value());
    return pairs.join(u' ');
}

inline QString spelledOut(const Result<BagFile>& scores)
{
    return scores ? spelledOut(scores->values) : scores.problem().message();
}

/// Whether there is a notice with `fragment` in it or, if that is empty, no notice at all.
inline bool noticesMatch(const QStringList& notices, const QString& fragment)
{
    return fragment.isEmpty() ? notices.isEmpty() : notices.join(u'\n').contains(fragment);
}

} // namespace wordhall::testing

#define VERIFY_NOTICES(notices, fragment)                                                          \
    QVERIFY2(wordhall::testing::noticesMatch(notices, fragment), qPrintable((notices).join(u'\n')))

#define VERIFY_REFUSED(result, fragment)                                                           \
    do {                                                                                           \
        const auto refused = (result);                                                             \
        QVERIFY(!refused);                                                                         \
        const QString refusal = refused.problem().message();                                       \
        QVERIFY2(refusal.contains(fragment), qPrintable(refusal));                                 \
    } while (false)
