#include "formats/importers/document_builder.h"
#include "formats/importers/importers.h"
#include "formats/importers/xml_member.h"

namespace wordhall {
namespace {

/// A style's id is in the language of its author, but its name is always English.
QHash<QString, BlockKind> kindsOfStyles(ImportSource& source)
{
    QHash<QString, BlockKind> kinds{{"Title", BlockKind::Heading},
                                    {"Heading1", BlockKind::Heading},
                                    {"Heading2", BlockKind::Heading}};
    const QString part = QStringLiteral("word/styles.xml");
    if (!source.archive()->contains(part))
        return kinds;
    QString id;
    for (XmlMember xml(source, part); xml.next();) {
        if (xml.starts(u"style")) {
            id = xml.attribute(u"styleId");
        } else if (xml.starts(u"name")) {
            const QString name = xml.attribute(u"val").toLower();
            if (name.startsWith(u"heading") || name.endsWith(u"title"))
                kinds.insert(id, BlockKind::Heading);
            else if (name.startsWith(u"list bullet") || name.startsWith(u"list number"))
                kinds.insert(id, BlockKind::Item);
        }
    }
    return kinds;
}

class WordReader {
public:
    WordReader(ImportSource& source, const QString& part)
        : m_styles(kindsOfStyles(source)), m_xml(source, part), m_builder(source)
    {
    }

    Document read()
    {
        while (m_xml.next()) {
            if (m_xml.isStart())
                start(m_xml.name());
            else if (m_xml.ends(u"p"))
                m_builder.endParagraph(std::exchange(m_kind, BlockKind::Paragraph));
            else if (m_xml.ends(u"tc"))
                m_builder.endCell();
            else if (m_xml.ends(u"tbl"))
                m_builder.endTable();
        }
        return m_builder.finishText();
    }

private:
    void start(QStringView name)
    {
        if (name == u"t" && !m_isRunHidden)
            m_builder.addText(m_xml.elementText());
        else if (name == u"r" || name == u"vanish")
            m_isRunHidden =
                name == u"vanish" && !isKeyword(m_xml.attribute(u"val"), u"0 false off");
        else if (name == u"sdt" || name == u"showingPlcHdr" || name == u"docPartGallery")
            m_isControlFiller =
                name == u"showingPlcHdr" || m_xml.attribute(u"val") == u"Table of Contents";
        else if (name == u"tab")
            m_builder.addText(u"\t");
        else if (name == u"br" || name == u"cr")
            m_builder.addText(u"\n");
        else if (name == u"noBreakHyphen")
            m_builder.addText(u"-");
        else if (name == u"pStyle")
            m_kind = m_styles.value(m_xml.attribute(u"val"), m_kind);
        else if (name == u"numId" && m_kind != BlockKind::Heading)
            m_kind = m_xml.attribute(u"val") == u"0" ? BlockKind::Paragraph : BlockKind::Item;
        // Deleted and moved text, earlier formats, tab stops, text boxes, and what is there twice.
        else if (isKeyword(name,
                           u"del moveFrom pPrChange rPrChange tabs txbxContent Fallback rt") ||
                 (name == u"sdtContent" && m_isControlFiller))
            m_xml.skipElement();
        else if (name == u"tbl")
            m_builder.startTable();
        else if (name == u"tr")
            m_builder.startRow();
        else if (name == u"tc")
            m_builder.startCell();
        else if (name == u"gridSpan")
            m_builder.spanCell(m_xml.countAttribute(u"val", Table::mostColumns));
        else if (name == u"gridBefore" && m_xml.attribute(u"val") != u"0")
            m_builder.skipCells(m_xml.countAttribute(u"val", Table::mostColumns));
        else if (name == u"tblHeader" && !isKeyword(m_xml.attribute(u"val"), u"0 false off"))
            m_builder.markHeaderRow();
    }

    QHash<QString, BlockKind> m_styles;
    XmlMember m_xml;
    DocumentBuilder m_builder;
    BlockKind m_kind = BlockKind::Paragraph;
    bool m_isRunHidden = false;
    /// The content control that has begun is a placeholder or a table of contents.
    bool m_isControlFiller = false;
};

} // namespace

std::optional<Document> importWord(ImportSource& source)
{
    const QString part = source.archive() ? source.archive()->xmlStartingWith("word/document") : "";
    if (part.isEmpty())
        return std::nullopt;
    return WordReader(source, part).read();
}

} // namespace wordhall
