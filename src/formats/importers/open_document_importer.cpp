#include "formats/importers/document_builder.h"
#include "formats/importers/importers.h"
#include "formats/importers/xml_member.h"
#include "formats/text/binary_kinds.h"

#include <QSet>

#include <utility>

namespace wordhall {
namespace {

class OpenDocumentReader {
public:
    explicit OpenDocumentReader(ImportSource& source)
        : m_xml(source, QStringLiteral("content.xml")), m_builder(source)
    {
    }

    Document read()
    {
        while (m_xml.next()) {
            if (m_xml.isStart())
                start(m_xml.name());
            else if (m_xml.isEnd())
                end(m_xml.name());
            else if (m_xml.isText() && m_openParagraphs > 0)
                m_builder.addText(m_xml.text().toString().replace(u'\n', u' '));
        }
        return m_isSpreadsheet ? m_builder.finishSheets() : m_builder.finishText();
    }

private:
    void start(QStringView name)
    {
        constexpr int mostSpaces = 2;
        if (name == u"p" || name == u"h") {
            if (m_openParagraphs++ > 0)
                m_builder.endParagraph(m_kind);
            const bool isHeading =
                name == u"h" || m_titleStyles.contains(m_xml.attribute(u"style-name"));
            m_kind = isHeading         ? BlockKind::Heading
                     : m_openItems > 0 ? BlockKind::Item
                                       : BlockKind::Paragraph;
        } else if (name == u"s") {
            m_builder.addText(QString(m_xml.countAttribute(u"c", mostSpaces), u' '));
        } else if (name == u"tab" || name == u"line-break") {
            m_builder.addText(name == u"tab" ? u"\t" : u"\n");
        } else if (name == u"list-item") {
            ++m_openItems;
        } else if (name == u"spreadsheet") {
            m_isSpreadsheet = true;
        } else if (name == u"style") {
            if (m_titleStyles.contains(m_xml.attribute(u"parent-style-name")))
                m_titleStyles.insert(m_xml.attribute(u"name"));
        } else if (isKeyword(name, u"annotation note tracked-changes table-of-content title desc "
                                   u"ruby-text binary-data content-validations") ||
                   isKeyword(name, u"shapes frame custom-shape placeholder hidden-text")) {
            m_xml.skipElement();
        } else {
            startInTable(name);
        }
    }

    void startInTable(QStringView name)
    {
        constexpr int mostRows = 1 << 24;
        const int columns = m_xml.countAttribute(u"number-columns-repeated", Table::mostColumns);
        if (name == u"table") {
            m_builder.startTable(m_xml.attribute(u"name"));
        } else if (name == u"table-row") {
            m_builder.startRow(m_xml.countAttribute(u"number-rows-repeated", mostRows));
            if (isHidden())
                m_xml.skipElement();
        } else if (name == u"table-column") {
            m_builder.addColumns(columns, isHidden());
        } else if (name == u"table-header-rows" && !m_isSpreadsheet) {
            m_builder.markHeaderRow();
        } else if (name == u"table-cell" && m_xml.attribute(u"calcext:value-type") != u"error") {
            m_builder.startCell(columns);
            if (m_xml.attribute(u"value-type") == u"date") {
                m_builder.addText(m_xml.attribute(u"date-value").left(10));
                m_xml.skipElement();
                m_builder.endCell();
            }
        } else if (name == u"table-cell" || name == u"covered-table-cell") {
            m_builder.skipCells(columns);
            m_xml.skipElement();
        }
    }

    bool isHidden() const { return isKeyword(m_xml.attribute(u"visibility"), u"collapse filter"); }

    void end(QStringView name)
    {
        if (name == u"p" || name == u"h") {
            --m_openParagraphs;
            m_builder.endParagraph(std::exchange(m_kind, BlockKind::Paragraph));
        } else if (name == u"list-item") {
            --m_openItems;
        } else if (name == u"table-cell") {
            m_builder.endCell();
        } else if (name == u"table") {
            m_builder.endTable();
        }
    }

    XmlMember m_xml;
    DocumentBuilder m_builder;
    QSet<QString> m_titleStyles{QStringLiteral("Title"), QStringLiteral("Subtitle")};
    BlockKind m_kind = BlockKind::Paragraph;
    int m_openParagraphs = 0;
    int m_openItems = 0;
    bool m_isSpreadsheet = false;
};

} // namespace

std::optional<Document> importOpenDocument(ImportSource& source)
{
    ZipArchive* const archive = source.archive();
    if (!archive || !archive->contains("content.xml"))
        return std::nullopt;
    const QString manifest = QStringLiteral("META-INF/manifest.xml");
    if (archive->contains(manifest) && archive->read(manifest).contains("encryption-data"))
        throw encryptedDocument();
    return OpenDocumentReader(source).read();
}

} // namespace wordhall
