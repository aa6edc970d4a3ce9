#include "formats/importers/importers.h"
#include "formats/lists/list_builder.h"
#include "formats/text/text_scan.h"

#include <QFileInfo>

#include <algorithm>

namespace wordhall {
namespace {

/// "anchor" for "anchor/SGD", also before a comment or a field such as "po:noun".
QStringView stemOf(QStringView line)
{
    QStringView stem = line.first(firstOf(line, u"/\t#"));
    const qsizetype colon = stem.indexOf(u':');
    if (colon > 2 && stem[colon - 3] == u' ')
        stem.truncate(colon - 3);
    return stem.trimmed();
}

/// The file starts with the number of its stems, and some have flags unless the name tells.
bool isHunspell(QStringView text, const QString& fileName)
{
    constexpr qsizetype examinedLength = 1 << 14;
    text = text.left(examinedLength);
    const QStringView count = stemOf(text.first(firstOf(text, u"\n")));
    if (count.isEmpty() || !std::all_of(count.begin(), count.end(), isAsciiDigit))
        return false;
    return fileName.endsWith(u".dic", Qt::CaseInsensitive) ||
           text.count(u'/') * 4 >= text.count(u'\n');
}

/// "de" for "de_CH.dic".
QString languageOfDictionary(const QString& fileName)
{
    const QString name = QFileInfo(fileName).baseName();
    return name.size() >= 5 && isOneOf(name.at(2), u"_-") && name.at(3).isUpper()
               ? bareLanguageCode(name)
               : QString();
}

} // namespace

std::optional<Document> importHunspell(ImportSource& source)
{
    const QStringView content = source.content();
    if (!isHunspell(content, source.fileName()))
        return std::nullopt;
    source.dropBytes();
    const QString& chosen = source.options().language;
    ListBuilder builder(chosen.isEmpty() ? languageOfDictionary(source.fileName()) : chosen);
    builder.reserve(content.count(u'\n'), content.size());
    const int countLine =
        int(QStringView(source.text().cbegin(), content.begin()).count(u'\n')) + 1;
    int number = countLine;
    for (const QStringView line : content.tokenize(u'\n')) {
        source.progress().reach(line.data());
        // An indented line is a comment.
        if (const QStringView stem = stemOf(line);
            number > countLine && !stem.isEmpty() && !line.front().isSpace())
            builder.add(number, {stem});
        ++number;
    }
    return Document{.list = builder.finish()};
}

} // namespace wordhall
