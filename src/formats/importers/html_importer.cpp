#include "core/limits.h"
#include "formats/importers/document_builder.h"
#include "formats/importers/importers.h"
#include "formats/importers/xml_member.h"

#include <gumbo.h>
#include <memory_resource>
#include <span>

namespace wordhall {
namespace {

bool isHtml(QStringView text)
{
    static const QRegularExpression opening(
        QStringLiteral(
            R"(\A(?:<\?xml[^>]*>\s*|<!--.*?-->\s*)*<(?:!doctype\s+html|(?:html|head|body|meta|table|thead|tbody|tr|ul|ol|dl|h[123]|style|google-sheets-html-origin)\b|)"
            // A flashcard may start with a tag too, but has a tab before its other side.
            R"((?:div|p|span)\b(?![^\n]*\S\t+\S)))"),
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::DotMatchesEverythingOption);
    return opening.match(text.left(1024).toString()).hasMatch();
}

/// Calls `read` with the root of a page's tree, which lies in one arena.
template <typename Read>
void withTree(const QString& html, Read read)
{
    const QByteArray utf8 = within(limits::webPageBytes, html.toUtf8());
    if (isCostlyXml(utf8, u"a b i font span area br col dd dt hr img input li link meta option p "
                          u"path source td th tr wbr"))
        throw ReadRefused{
            Formats::tr("This web page is nested too deeply. Copy its words, and paste them.")};
    std::pmr::monotonic_buffer_resource arena;
    GumboOptions options = kGumboDefaultOptions;
    options.userdata = &arena;
    options.allocator = [](void* from, size_t size) {
        return static_cast<decltype(arena)*>(from)->allocate(size);
    };
    options.deallocator = [](void*, void*) {};
    options.max_errors = 0;
    read(*gumbo_parse_with_options(&options, utf8.constData(), size_t(utf8.size()))->root);
}

QString attributeOf(const GumboElement& element, const char* name)
{
    const GumboAttribute* const found = gumbo_get_attribute(&element.attributes, name);
    return found ? QString::fromUtf8(found->value) + u' ' : QString();
}

/// Calls `visit` with each text that a browser would show, and with each tag as it starts and ends.
template <typename Visit>
void walk(const GumboNode& node, Visit& visit, int depth = 0)
{
    constexpr int deepest = 500;
    if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE)
        visit(node, QString(), true);
    if (node.type != GUMBO_NODE_ELEMENT || depth > deepest)
        return;
    const GumboElement& element = node.v.element;
    const QString tag = QString::fromLatin1(gumbo_normalized_tagname(element.tag)) +
                        (element.tag == GUMBO_TAG_UNKNOWN ? "?" : "");
    // Word spells its numbering out for other programs.
    const QString style = attributeOf(element, "style").remove(u' ');
    if (isKeyword(tag, u"head script style textarea select svg nav rt noscript") ||
        !attributeOf(element, "hidden").isEmpty() || style.contains(u"display:none") ||
        style.contains(u"mso-list:Ignore"))
        return;
    visit(node, tag, true);
    for (const void* child : std::span(element.children.data, element.children.length))
        walk(*static_cast<const GumboNode*>(child), visit, depth + 1);
    visit(node, tag, false);
}

class HtmlReader {
public:
    explicit HtmlReader(DocumentBuilder& builder) : m_builder(builder) {}

    void operator()(const GumboNode& node, const QString& tag, bool starts)
    {
        if (tag.isEmpty()) {
            addText(QString::fromUtf8(node.v.text.text));
        } else if (tag == u"br" || tag == u"dd") {
            m_builder.addText(!starts ? u"" : tag == u"br" ? u"\n" : u"\t");
        } else if (isKeyword(tag, u"li dt h1 h2 h3 h4 h5 h6 ul ol dl") &&
                   (starts || tag != u"dt")) {
            endBlock();
            m_kind = !starts || isKeyword(tag, u"ul ol dl") ? BlockKind::Paragraph
                     : tag.startsWith(u'h')                 ? BlockKind::Heading
                                                            : BlockKind::Item;
            m_isInDefinitions = tag == u"dt";
        } else if (isKeyword(
                       tag,
                       u"p div pre blockquote section article header footer hr caption body") &&
                   !m_isInDefinitions) {
            endBlock();
            m_isPreformatted = tag == u"pre" && starts;
        } else if (isKeyword(tag, u"table tr td th")) {
            endBlock();
            readTableTag(node.v.element, starts);
        }
    }

private:
    void addText(QString text)
    {
        // Line ends in the source are only spaces, and several spaces are one.
        static const QRegularExpression spaces(QStringLiteral("[ \\t\\n]+"));
        m_hasText |= !text.trimmed().isEmpty();
        if (!m_isPreformatted && text.replace(spaces, " ").startsWith(u' ') && m_followsSpace)
            text.remove(0, 1);
        m_followsSpace = text.isEmpty() || text.endsWith(u' ');
        m_builder.addText(text);
    }

    void endBlock()
    {
        if (std::exchange(m_hasText, false))
            m_builder.endParagraph(m_kind);
    }

    void readTableTag(const GumboElement& element, bool starts)
    {
        const auto span = [&element](const char* name) {
            return std::clamp(attributeOf(element, name).toInt(), 1, Table::mostColumns);
        };
        if (element.tag == GUMBO_TAG_TABLE)
            return starts ? m_builder.startTable() : m_builder.endTable();
        if (!starts)
            return m_builder.endCell();
        if (element.tag == GUMBO_TAG_TR) {
            m_headerCells = 0;
            return m_builder.startRow();
        }
        // One such cell alone may just start its row.
        if (element.tag == GUMBO_TAG_TH && ++m_headerCells == 2)
            m_builder.markHeaderRow();
        m_builder.startCell();
        m_builder.spanCell(span("colspan"), span("rowspan"));
    }

    DocumentBuilder& m_builder;
    BlockKind m_kind = BlockKind::Paragraph;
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
    // Some programs put only the rows on the clipboard.
    const bool lacksTable = text.contains(u"<tr", Qt::CaseInsensitive) &&
                            !text.contains(u"<table", Qt::CaseInsensitive);
    DocumentBuilder builder(source);
    HtmlReader reader(builder);
    withTree((lacksTable ? "<table>" : "") + text.toString(),
             [&reader](const GumboNode& root) { walk(root, reader); });
    return builder.finishText();
}

QString htmlAsPlainText(const QString& html)
{
    if (firstOf(html, u"<&") == html.size())
        return html;
    QString plain;
    auto add = [&plain](const GumboNode& node, const QString& tag, bool) {
        plain += tag.isEmpty()                          ? QString::fromUtf8(node.v.text.text)
                 : isKeyword(tag, u"br div p li tr td") ? " "
                                                        : "";
    };
    withTree(html, [&add](const GumboNode& root) { walk(root, add); });
    return plain;
}

} // namespace wordhall
