#include "formats/importers/importers.h"
#include "formats/importers/office_parts.h"
#include "formats/importers/xml_member.h"
#include "formats/messages.h"
#include "formats/text/text_normalizer.h"
#include "formats/text/text_scan.h"

#include <QHash>

#include <algorithm>
#include <utility>

namespace wordhall {
namespace {

/// Excel writes a control character as "_x000D_".
QString withoutExcelEscapes(const QString& text)
{
    constexpr qsizetype escapeLength = 7;
    QString plain;
    qsizetype done = 0;
    for (qsizetype at = text.indexOf(u"_x"); at >= 0 && at + escapeLength <= text.size();
         at = text.indexOf(u"_x", std::max(at + 1, done))) {
        bool isHex = false;
        const ushort unit = QStringView(text).sliced(at + 2, 4).toUShort(&isHex, 16);
        if (isHex && text.at(at + escapeLength - 1) == u'_') {
            plain.append(QStringView(text).sliced(done, at - done)).append(QChar(unit));
            done = at + escapeLength;
        }
    }
    return done == 0 ? text : plain.append(QStringView(text).sliced(done));
}

/// The runs of text in the element that has just started, without phonetic guides.
QString richText(XmlMember& xml, QStringView element)
{
    QString text;
    while (xml.next() && !xml.ends(element)) {
        if (xml.starts(u"t"))
            text += xml.elementText();
        else if (xml.starts(u"rPh"))
            xml.skipElement();
    }
    return normalizedText(withoutExcelEscapes(text));
}

/// 0 for "A7", 27 for "AB2", and -1 for no reference.
int columnOfReference(QStringView reference)
{
    int column = 0;
    for (const QChar letter : reference.left(3)) {
        if (!isAsciiLetter(letter))
            break;
        column = column * 26 + (letter.toUpper().unicode() - u'A' + 1);
    }
    return column - 1;
}

class WorkbookReader {
public:
    explicit WorkbookReader(ImportSource& source) : m_source(source) {}

    Document read(const QString& workbook)
    {
        QHash<QString, QString> sheetParts;
        for (const PartLink& link : linksOfPart(m_source, workbook)) {
            if (link.kind == u"sharedStrings" && m_strings.isEmpty())
                readStrings(link.target);
            else if (link.kind == u"worksheet")
                sheetParts.insert(link.id, link.target);
        }
        if (sheetParts.isEmpty())
            throw damagedDocument();
        Document document;
        QList<DocumentSheet> hidden;
        for (XmlMember xml(m_source, workbook); xml.next();) {
            const QString part = xml.starts(u"sheet") ? sheetParts.take(xml.attribute(u"id")) : "";
            if (part.isEmpty())
                continue;
            DocumentSheet sheet{plainLine(xml.attribute(u"name")), readSheet(part)};
            const bool isHidden = xml.attribute(u"state").contains(u"hidden", Qt::CaseInsensitive);
            if (sheet.table.rowCount() > 0)
                (isHidden ? hidden : document.sheets).append(std::move(sheet));
        }
        document.sheets += hidden;
        return document;
    }

private:
    void readStrings(const QString& part)
    {
        for (XmlMember xml(m_source, part); xml.next();) {
            if (xml.starts(u"si")) {
                m_stringText += richText(xml, u"si");
                m_strings.append(quint32(m_stringText.size()));
            }
        }
    }

    QString sharedString(QStringView number) const
    {
        const qsizetype index = number.trimmed().toInt();
        if (index < 0 || index >= m_strings.size())
            throw damagedDocument();
        const quint32 start = index == 0 ? 0 : m_strings.at(index - 1);
        return m_stringText.sliced(start, m_strings.at(index) - start);
    }

    Table readSheet(const QString& part)
    {
        constexpr int lastLine = 1 << 30;
        Table table;
        int line = 0;
        int column = -1;
        for (XmlMember xml(m_source, part); xml.next();) {
            if (xml.starts(u"row")) {
                line = std::max(line + 1, xml.countAttribute(u"r", lastLine));
                column = -1;
                table.startRow(line);
            } else if (xml.starts(u"c")) {
                column = std::max(column + 1, columnOfReference(xml.attribute(u"r")));
                const QString text = cellText(xml);
                if (!text.isEmpty())
                    m_source.spend(text.size());
                table.addCell(column, text);
            }
        }
        return table;
    }

    /// A formula gives its stored value, and is never worked out.
    QString cellText(XmlMember& xml) const
    {
        const QString type = xml.attribute(u"t");
        QString text;
        while (xml.next() && !xml.ends(u"c")) {
            if (xml.starts(u"is")) {
                text = richText(xml, u"is");
            } else if (xml.starts(u"v")) {
                const QString value = xml.elementText();
                if (value.isEmpty() || type == u"e")
                    continue;
                // Excel takes the typed words "true" and "false" for truth values.
                text = type == u"s"   ? sharedString(value)
                       : type == u"b" ? QString(value == u"0" ? "false" : "true")
                                      : normalizedText(withoutExcelEscapes(value));
            }
        }
        return text;
    }

    ImportSource& m_source;
    QString m_stringText;
    /// Where each shared string ends.
    QList<quint32> m_strings;
};

} // namespace

std::optional<Document> importExcel(ImportSource& source)
{
    const QString workbook = mainOfficePart(source, "xl/", "workbook.xml");
    if (workbook.isEmpty())
        return std::nullopt;
    return WorkbookReader(source).read(workbook);
}

} // namespace wordhall
