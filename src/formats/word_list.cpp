#include "formats/word_list.h"

#include "formats/messages.h"

namespace wordhall {

QStringList categoriesOf(const WordList& list)
{
    QStringList categories;
    for (qsizetype index = 0; index < list.size(); ++index) {
        if (list.entries.hasDetails(index))
            categories += list.entries.at(index).categories();
    }
    categories.removeDuplicates();
    return categories;
}

void keepCategory(WordList& list, const QString& category)
{
    list.entries.removeIf([&](qsizetype index) {
        const WordEntry entry = list.entries.at(index);
        return !(entry.categories() << entry.category).contains(category, Qt::CaseInsensitive);
    });
}

QStringList readingReport(const WordList& list)
{
    constexpr qsizetype listedSkips = 5;
    QStringList report = list.notices;
    if (list.skippedCount > 0)
        report += Formats::tr("Skipped entries: %n.", nullptr, list.skippedCount);
    for (const SkippedEntry& entry : list.skipped.first(std::min(listedSkips, list.skipped.size())))
        report += lineNotice(entry.line,
                             Formats::tr("“%1” was skipped. %2").arg(entry.text, entry.reason));
    return report;
}

} // namespace wordhall
