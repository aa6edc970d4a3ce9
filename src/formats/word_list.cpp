#include "formats/word_list.h"

#include "formats/messages.h"

#include <QSet>

namespace wordhall {

QStringList categoriesOf(const WordList& list)
{
    QStringList categories;
    QSet<QString> seen{QString()};
    for (qsizetype index = 0; index < list.size(); ++index) {
        if (!list.entries.hasDetails(index))
            continue;
        for (const QString& category : list.entries.at(index).categories()) {
            if (!seen.contains(category))
                categories += *seen.insert(category);
        }
    }
    return categories;
}

void keepCategory(WordList& list, const QString& category)
{
    list.entries.removeIf([&](qsizetype index) {
        const WordEntry entry = list.entries.at(index);
        return entry.category.compare(category, Qt::CaseInsensitive) != 0 &&
               !entry.categories().contains(category, Qt::CaseInsensitive);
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
