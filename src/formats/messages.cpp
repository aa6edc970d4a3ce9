#include "formats/messages.h"

#include "core/printable_text.h"
#include "core/result.h"
#include "formats/text/text_scan.h"

namespace wordhall {

QString excerpt(QStringView text)
{
    constexpr qsizetype longest = 60;
    text = text.trimmed();
    if (text.size() <= longest)
        return withoutControls(text.toString());
    return withoutControls(text.first(longest - int(text[longest].isLowSurrogate())).toString()) +
           u'…';
}

QString plainLine(QStringView text)
{
    return withoutControls(text.toString()).simplified();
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

} // namespace wordhall
