#pragma once

#include "formats/importers/import_source.h"
#include "formats/text/text_scan.h"

#include <QBuffer>
#include <QXmlStreamReader>

namespace wordhall {

/// Entity definitions, deep nesting and masses of attributes cost the XML parser far more than
/// their size. No office or vocabulary program writes them.
/// `endless` are the elements of HTML that need no end tag.
bool isCostlyXml(QByteArrayView xml, QStringView endless = {});

/// Walks through an XML file inside the source's archive, or with no name through its text. Names
/// are without their prefixes. Throws ReadRefused if the file is missing or damaged.
class XmlMember {
public:
    explicit XmlMember(ImportSource& source, const QString& name = {});

    /// Moves to the next start, end or text. False at the end of the file.
    bool next();
    bool isStart() const { return m_xml.isStartElement(); }
    bool isEnd() const { return m_xml.isEndElement(); }
    bool isText() const { return m_xml.isCharacters(); }
    bool starts(QStringView wanted) const { return isStart() && name() == wanted; }
    bool ends(QStringView wanted) const { return isEnd() && name() == wanted; }
    QStringView name() const;
    QStringView text() const { return m_xml.text(); }
    int line() const { return int(m_xml.lineNumber()); }
    QString attribute(QStringView wanted) const;
    bool isOn(QStringView wanted) const { return isKeyword(attribute(wanted), u"1 true"); }
    /// A count of at least 1 and at most `most`.
    int countAttribute(QStringView wanted, int most) const;

    /// These two move to the end of the element that has just started.
    QString elementText() { return m_xml.readElementText(QXmlStreamReader::SkipChildElements); }
    void skipElement() { m_xml.skipCurrentElement(); }

private:
    QBuffer m_bytes;
    QXmlStreamReader m_xml;
    ImportSource& m_source;
    unsigned m_tokens = 0;
};

} // namespace wordhall
