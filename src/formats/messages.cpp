#include "formats/messages.h"

#include "core/result.h"
#include "formats/text/text_scan.h"

namespace wordhall {

QString excerpt(QStringView text)
{
    constexpr qsizetype longest = 60;
    text = text.trimmed();
    QString shown = text.left(longest).toString();
    if (!shown.isEmpty() && shown.back().isHighSurrogate())
        shown.chop(1);
    for (QChar& character : shown) {
        if (character.category() == QChar::Other_Control)
            character = character.isSpace() ? QChar(u' ') : QChar(QChar::ReplacementCharacter);
    }
    if (text.size() > longest)
        shown += u'…';
    return shown;
}

QString plainLine(QStringView text)
{
    QString line = text.toString();
    for (QChar& character : line) {
        if (character.category() == QChar::Other_Control)
            character = u' ';
    }
    return std::move(line).simplified();
}

QString titleFrom(QStringView heading)
{
    constexpr qsizetype longest = 300;
    return plainLine(withoutSurrounding(heading, u" \t\n,;:\"=-*#").left(longest));
}

QString lineNotice(int line, const QString& sentence)
{
    return Problem{{}, line, sentence}.message();
}

QString headingNotice(int line, QStringView text)
{
    return lineNotice(
        line,
        Formats::tr("“%1” was taken as a heading or comment and left out.").arg(excerpt(text)));
}

QString keptHeadingNotice(int line, QStringView text)
{
    return lineNotice(
        line, Formats::tr(
                  "“%1” was read as part of the list. If it is a heading, remove it from the file.")
                  .arg(excerpt(text)));
}

} // namespace wordhall
