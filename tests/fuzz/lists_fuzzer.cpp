#include "formats/packs/pack_file.h"
#include "formats/three_part_file.h"
#include "fuzz_checks.h"

#include <QSet>

#include <algorithm>
#include <array>

using namespace wordhall;
using namespace wordhall::fuzzing;

namespace {

void checkEntry(const WordEntry& entry)
{
    constexpr QStringView signs = u" -'.,!?…¿¡\u061F\u060C\u200C\u200D\u05F3\u05F4\u05BE";
    const QString& word = entry.word;
    FUZZ_CHECK(word.size() <= limits::entryLength && word == word.simplified());
    FUZZ_CHECK(std::any_of(word.begin(), word.end(), [](QChar each) { return each.isLetter(); }));
    for (const QChar each : word)
        FUZZ_CHECK(each.isLetter() || each.isMark() || signs.contains(each));
    FUZZ_CHECK(word == word.toLower());
    FUZZ_CHECK(entry.clue.toUcs4().size() <= limits::clueLength);
    FUZZ_CHECK(entry.clue == entry.clue.simplified());
}

void checkList(const Result<WordList>& list, bool mayRepeatInOtherParts)
{
    if (!list)
        return checkProblem(list.problem());
    FUZZ_CHECK(!list->entries.isEmpty());
    FUZZ_CHECK(list->skipped.size() <= list->skippedCount);
    FUZZ_CHECK(readingReport(*list).size() < 50);
    QSet<std::pair<QString, int>> seen;
    for (const WordEntry& entry : QList<WordEntry>(list->entries)) {
        checkEntry(entry);
        seen.insert({entry.word, mayRepeatInOtherParts ? int(entry.difficulty) : 0});
    }
    FUZZ_CHECK(seen.size() == list->entries.size());
}

/// Whatever one reader accepts must survive being exported and opened again.
void checkRoundTrips(QList<WordEntry> entries)
{
    const WordPack pack{QStringLiteral("id"), QStringLiteral("title"), {}, asPackRows(entries)};
    const Result<WordPack> packAgain = parsePackFile(writePackFile(pack), fileName);
    FUZZ_CHECK(packAgain && *packAgain == pack);

    entries = cleanEntries(entries, {}).entries;
    if (entries.size() < 3)
        return;
    for (qsizetype index = 0; index < entries.size(); ++index)
        entries[index].difficulty = Difficulty(3 - index * 3 / entries.size());
    const Result<WordList> again =
        parseWordList(writeThreePartFile(entries), fileName, {}, Parts::Required);
    FUZZ_CHECK(again && again->entries == entries);
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size)
{
    const QByteArray bytes = inputBytes(data, size);
    const Result<WordList> list = parseWordList(bytes, fileName);
    checkList(list, false);
    if (list)
        checkRoundTrips(list->entries);

    // The size picks the options, so that every input is still an ordinary file.
    constexpr std::array<std::optional<Layout>, 5> layouts{
        std::nullopt, std::nullopt, Layout::Lines, Layout::Words, Layout::Clues};
    ReadOptions options{layouts.at(size % layouts.size()), size % 3 == 0 ? "tr" : "", {}};
    int lastPercent = 0;
    options.progress = [&lastPercent](int percent) {
        FUZZ_CHECK(percent >= lastPercent && percent <= 100);
        lastPercent = percent;
        return true;
    };
    checkList(parseWordList(bytes, fileName, options, Parts::IfDivided), true);
    return 0;
}
