#include "formats/importers/document_builder.h"
#include "formats/importers/html_tokens.h"
#include "formats/importers/importers.h"
#include "formats/text/text_scan.h"

#include <utility>

namespace wordhall {
namespace {

bool isHtml(QStringView text)
{
    constexpr qsizetype examinedLength = 1024;
    constexpr QStringView openings =
        u"html head body meta table thead tbody tr ul ol dl h1 h2 h3 style "
        u"google-sheets-html-origin";
    if (!text.startsWith(u'<'))
        return false;
    HtmlTokenizer tokenizer(text.left(examinedLength));
    for (HtmlToken token; tokenizer.next(token);) {
        if (token.isOneOf(u"!doctype"))
            return token.attributes.trimmed().startsWith(u"html", Qt::CaseInsensitive);
        // A flashcard may start with a tag too, but has a tab before its other side.
        if (token.isOneOf(u"div p span"))
            return !text.first(firstOf(text, u"\n")).trimmed().contains(u'\t');
        if (!token.name.isEmpty() && !token.isOneOf(u"?xml"))
            return token.isOneOf(openings);
    }
    return false;
}

class HtmlReader {
public:
    explicit HtmlReader(ImportSource& source) : m_source(source), m_builder(source) {}

    Document read(QStringView html)
    {
        constexpr unsigned tokensPerReport = 1 << 14;
        unsigned count = 0;
        HtmlTokenizer tokenizer(html);
        for (HtmlToken token; tokenizer.next(token);) {
            if (++count % tokensPerReport == 0)
                m_source.progress().reachShare(html.size() - tokenizer.remaining(), html.size());
            if (!token.text.isEmpty())
                addText(token.text);
            else if (!token.name.isEmpty() && !readTableTag(token))
                readTextTag(token);
        }
        endBlock();
        return m_builder.finishText();
    }

private:
    void addText(QStringView written)
    {
        QString text = written.toString();
        if (!m_isPreformatted) {
            // Line ends in the source are only spaces, and several spaces are one.
            const bool startsSpaced = text.front().isSpace() && !m_followsSpace;
            const bool endsSpaced = text.back().isSpace();
            text = std::move(text).simplified();
            if (endsSpaced && !text.isEmpty())
                text += u' ';
            if (startsSpaced)
                text.prepend(u' ');
            m_followsSpace = endsSpaced;
        }
        m_hasText |= !written.trimmed().isEmpty();
        m_builder.addText(withoutEntities(text));
    }

    void endBlock()
    {
        if (std::exchange(m_hasText, false))
            m_builder.endParagraph(m_kind);
    }

    void readTextTag(const HtmlToken& tag)
    {
        if (tag.isOneOf(u"br")) {
            m_builder.addText(u"\n");
        } else if (tag.isOneOf(u"dd") && !tag.isEnd) {
            m_builder.addText(u"\t");
        } else if (tag.isOneOf(u"li dt h1 h2 h3 h4 h5 h6 ul ol dl")) {
            if (tag.isEnd && tag.isOneOf(u"dt"))
                return;
            endBlock();
            m_kind = tag.isEnd || tag.isOneOf(u"ul ol dl") ? ParagraphKind::Plain
                     : tag.isOneOf(u"li dt")               ? ParagraphKind::ListItem
                                                           : ParagraphKind::Heading;
            m_isInDefinitions = tag.isOneOf(u"dt");
        } else if (tag.isOneOf(u"p div pre blockquote section article header footer hr caption")) {
            if (m_isInDefinitions)
                return;
            endBlock();
            m_isPreformatted = tag.isOneOf(u"pre") && !tag.isEnd;
        }
    }

    bool readTableTag(const HtmlToken& tag)
    {
        constexpr int mostRows = 1 << 16;
        if (!tag.isOneOf(u"table tr td th thead tbody"))
            return false;
        endBlock();
        // Some programs put only the rows on the clipboard.
        if (!tag.isEnd && (tag.isOneOf(u"table") || m_openTables == 0)) {
            m_builder.startTable();
            ++m_openTables;
        }
        if (tag.isEnd && tag.isOneOf(u"table") && m_openTables > 0) {
            m_builder.endTable();
            --m_openTables;
        } else if (tag.isEnd) {
            m_builder.endCell();
        } else if (tag.isOneOf(u"tr")) {
            m_builder.startRow();
            m_headerCells = 0;
        } else if (tag.isOneOf(u"td th")) {
            // One such cell alone may just start its row.
            if (tag.isOneOf(u"th") && ++m_headerCells == 2)
                m_builder.markHeaderRow();
            m_builder.startCell();
            m_builder.spanCell(tag.countAttribute(u"colspan", Table::mostColumns),
                               tag.countAttribute(u"rowspan", mostRows));
        }
        return true;
    }

    ImportSource& m_source;
    DocumentBuilder m_builder;
    ParagraphKind m_kind = ParagraphKind::Plain;
    int m_openTables = 0;
    int m_headerCells = 0;
    bool m_hasText = false;
    bool m_followsSpace = true;
    bool m_isPreformatted = false;
    bool m_isInDefinitions = false;
};

} // namespace

std::optional<Document> importHtml(ImportSource& source)
{
    QStringView text = QStringView(source.text()).trimmed();
    // Windows puts offsets in front of the HTML on its clipboard.
    if (text.startsWith(u"Version:") && text.left(100).contains(u"StartHTML:"))
        text = text.sliced(firstOf(text, u"<"));
    if (!isHtml(text))
        return std::nullopt;
    return HtmlReader(source).read(text);
}

} // namespace wordhall
