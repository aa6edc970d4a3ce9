#include "formats/importers/html_tokens.h"

#include "formats/text/text_scan.h"
#include "formats/text_decoder.h"

#include <QHash>

#include <algorithm>

namespace wordhall {
namespace {

// The names of the characters from U+00A0 on.
constexpr QStringView latinEntityNames =
    u"nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg "
    u"plusmn sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 "
    u"iquest Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml "
    u"Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave "
    u"Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil "
    u"egrave eacute ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde "
    u"ouml divide oslash ugrave uacute ucirc uuml yacute thorn yuml";
constexpr QStringView otherEntityNames =
    u"amp lt gt quot apos OElig oelig Scaron scaron Yuml ndash mdash lsquo rsquo sbquo ldquo "
    u"rdquo bdquo hellip bull euro trade ensp emsp thinsp zwnj zwj lrm rlm larr rarr";
constexpr QStringView otherEntityCharacters =
    u"&<>\"'\u0152\u0153\u0160\u0161\u0178\u2013\u2014\u2018\u2019\u201A\u201C\u201D\u201E"
    u"\u2026\u2022\u20AC\u2122\u2002\u2003\u2009\u200C\u200D\u200E\u200F\u2190\u2192";

/// "č" for "ccaron": most further names are a letter and its accent.
QString accentedLetter(QStringView name)
{
    static const QHash<QStringView, char16_t> accents{
        {u"acute", 0x301}, {u"circ", 0x302},  {u"tilde", 0x303}, {u"macr", 0x304},
        {u"breve", 0x306}, {u"dot", 0x307},   {u"ring", 0x30A},  {u"dblac", 0x30B},
        {u"caron", 0x30C}, {u"cedil", 0x327}, {u"ogon", 0x328}};
    static const QHash<QStringView, char16_t> others{
        {u"lstrok", u'ł'}, {u"Lstrok", u'Ł'}, {u"dstrok", u'đ'}, {u"Dstrok", u'Đ'},
        {u"hstrok", u'ħ'}, {u"imath", u'ı'},  {u"inodot", u'ı'}, {u"ijlig", u'ĳ'}};
    if (const auto accent = accents.constFind(name.mid(1)); accent != accents.cend())
        return (name.front() + QString(QChar(*accent))).normalized(QString::NormalizationForm_C);
    return others.contains(name) ? QString(QChar(others.value(name))) : QString();
}

QString entityText(QStringView name)
{
    static const QHash<QStringView, QChar> named = [] {
        QHash<QStringView, QChar> characters;
        char16_t next = 0xA0;
        for (const QStringView each : latinEntityNames.split(u' '))
            characters.insert(each, next++);
        const QChar* other = otherEntityCharacters.data();
        for (const QStringView each : otherEntityNames.split(u' '))
            characters.insert(each, *other++);
        return characters;
    }();
    if (!name.startsWith(u'#'))
        return named.contains(name) ? QString(named.value(name)) : accentedLetter(name);
    const bool isHex = name.startsWith(u"#x", Qt::CaseInsensitive);
    const char32_t code = name.sliced(isHex ? 2 : 1).toUInt(nullptr, isHex ? 16 : 10);
    if (code == 0 || code > QChar::LastValidCodePoint || QChar::isSurrogate(code))
        return {};
    // Old pages number their quotes and dashes as Windows does.
    return code >= 0x80 && code < 0xA0
               ? decodeAnyText(QByteArray(1, char(code)), Encoding::Windows1252, {}).text
               : QString::fromUcs4(&code, 1);
}

/// The ">" that ends the tag at the start of `html`, or the size of the text.
qsizetype tagEnd(QStringView html)
{
    for (qsizetype at = 1; at < html.size(); ++at) {
        if (html[at] == u'>')
            return at;
        if (html[at - 1] == u'=' && isOneOf(html[at], u"\"'")) {
            at = html.indexOf(html[at], at + 1);
            if (at < 0)
                break;
        }
    }
    return html.size();
}

bool startsTag(QStringView html)
{
    return html.size() > 1 && html[0] == u'<' &&
           (isAsciiLetter(html[1]) || isOneOf(html[1], u"/!?"));
}

} // namespace

bool HtmlToken::isOneOf(QStringView names) const
{
    return !name.isEmpty() && isKeyword(name, names);
}

int HtmlToken::countAttribute(QStringView wanted, int most) const
{
    const qsizetype at = attributes.indexOf(wanted, 0, Qt::CaseInsensitive);
    if (at < 0)
        return 1;
    const QStringView value = withoutLeading(attributes.sliced(at + wanted.size()), u" =\"'");
    return std::clamp(value.chopped(withoutLeading(value, u"0123456789").size()).toInt(), 1, most);
}

bool HtmlTokenizer::next(HtmlToken& token)
{
    token = {};
    if (m_rest.isEmpty())
        return false;
    if (!startsTag(m_rest)) {
        const qsizetype end = m_rest.indexOf(u'<', 1);
        token.text = end < 0 ? m_rest : m_rest.first(end);
        m_rest = m_rest.sliced(token.text.size());
    } else if (m_rest.startsWith(u"<!--")) {
        skipPast(u"-->");
    } else if (m_rest.startsWith(u"<![if !support")) {
        // Word spells its numbering out for other programs.
        skipPast(u"<![endif]>");
    } else {
        const QStringView tag = m_rest.first(tagEnd(m_rest)).sliced(1);
        m_rest = m_rest.mid(tag.size() + 2);
        token.isEnd = tag.startsWith(u'/');
        const QStringView inside = tag.sliced(token.isEnd ? 1 : 0);
        token.name = inside.first(firstOf(inside, u" \t\n/"));
        token.attributes = inside.sliced(token.name.size());
        if (!token.isEnd && !tag.endsWith(u'/') &&
            token.isOneOf(u"script style title textarea select svg nav rt template"))
            skipPast(QString("</" + token.name.toString()));
    }
    return true;
}

void HtmlTokenizer::skipPast(QStringView end)
{
    const qsizetype at = m_rest.indexOf(end, 0, Qt::CaseInsensitive);
    const qsizetype close = at < 0 ? -1 : m_rest.indexOf(u'>', at);
    m_rest = close < 0 ? QStringView() : m_rest.sliced(close + 1);
}

QString withoutEntities(QStringView text)
{
    constexpr qsizetype longestEntity = 12;
    QString plain;
    for (qsizetype at = text.indexOf(u'&'); at >= 0; at = text.indexOf(u'&')) {
        const qsizetype length = text.mid(at + 1, longestEntity).indexOf(u';');
        const QString entity = length > 0 ? entityText(text.sliced(at + 1, length)) : QString();
        plain.append(text.first(at)).append(entity.isEmpty() ? QStringLiteral("&") : entity);
        text = text.sliced(at + 1 + (entity.isEmpty() ? 0 : length + 1));
    }
    return plain.append(text);
}

QString htmlAsPlainText(QStringView html)
{
    QString plain;
    HtmlTokenizer tokenizer(html);
    for (HtmlToken token; tokenizer.next(token);)
        plain +=
            token.isOneOf(u"br div p li tr td") ? QStringLiteral(" ") : withoutEntities(token.text);
    return plain;
}

} // namespace wordhall
