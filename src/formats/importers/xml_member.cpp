#include "formats/importers/xml_member.h"

#include <algorithm>
#include <string_view>

namespace wordhall {
namespace {

QStringView withoutPrefix(QStringView name)
{
    return name.sliced(name.lastIndexOf(u':') + 1);
}

} // namespace

bool isCostlyXml(QByteArrayView xml, QStringView endless)
{
    constexpr int deepest = 200;
    constexpr int mostAttributes = 200;
    const std::string_view text(xml.data(), size_t(xml.size()));
    int depth = 0;
    for (size_t at = text.find('<'); at < text.size(); at = text.find('<', at)) {
        const std::string_view rest = text.substr(at + 1);
        if (rest.starts_with("!ENTITY") || rest.starts_with("!ATTLIST"))
            return true;
        if (rest.starts_with('!') || rest.starts_with('?')) {
            const bool isComment = rest.starts_with("!--");
            at = isComment || rest.starts_with("![CDATA[")
                     ? text.find(isComment ? "-->" : "]]>", at)
                     : at + 1;
            continue;
        }
        int attributes = 0;
        for (++at; at < text.size() && text[at] != '>'; ++at) {
            if (text[at] != '"' && text[at] != '\'')
                continue;
            at = std::min(text.find(text[at], at + 1), text.size() - 1);
            if (++attributes > mostAttributes)
                return true;
        }
        const std::string_view name = rest.substr(0, rest.substr(0, 10).find_first_of(" \t\n>"))
                                          .substr(0, 10)
                                          .substr(rest.starts_with('/') ? 1 : 0);
        if (!endless.isEmpty() &&
            isKeyword(QString::fromLatin1(name.data(), qsizetype(name.size())), endless))
            continue;
        if (rest.starts_with('/'))
            depth = std::max(depth - 1, 0);
        else if (text[at - 1] != '/' && ++depth > deepest)
            return true;
    }
    return false;
}

XmlMember::XmlMember(ImportSource& source, const QString& name) : m_source(source)
{
    QByteArray bytes = name.isEmpty() ? QByteArray() : source.archive()->read(name);
    // Without its zeros, the markup of UTF-16 reads as ASCII.
    if (isCostlyXml(QByteArray(bytes).replace('\0', "")))
        throw damagedDocument();
    m_bytes.setData(bytes);
    if (name.isEmpty() || bytes.startsWith("\xFF\xFE"))
        m_xml.addData(name.isEmpty() ? source.text() : decodePlainText(bytes).text);
    else if (m_bytes.open(QIODevice::ReadOnly))
        m_xml.setDevice(&m_bytes);
    m_xml.setNamespaceProcessing(false);
}

bool XmlMember::next()
{
    constexpr int importPercent = 70;
    constexpr unsigned tokensPerReport = 1 << 14;
    if (++m_tokens % tokensPerReport == 0)
        m_source.report(importPercent * m_bytes.pos() / (m_bytes.size() + 1));
    const QXmlStreamReader::TokenType token = m_xml.readNext();
    if (m_xml.hasError())
        throw m_source.archive() ? damagedDocument() : damagedAt(line(), m_xml.errorString());
    return token != QXmlStreamReader::EndDocument && token != QXmlStreamReader::Invalid;
}

QStringView XmlMember::name() const
{
    return withoutPrefix(m_xml.qualifiedName());
}

QString XmlMember::attribute(QStringView wanted) const
{
    for (const QXmlStreamAttribute& each : m_xml.attributes()) {
        if (withoutPrefix(each.qualifiedName()) == wanted || each.qualifiedName() == wanted)
            return each.value().toString();
    }
    return {};
}

int XmlMember::countAttribute(QStringView wanted, int most) const
{
    return int(std::clamp<qint64>(attribute(wanted).toLongLong(), 1, most));
}

} // namespace wordhall
