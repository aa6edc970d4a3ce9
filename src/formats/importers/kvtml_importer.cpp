#include "formats/importers/importers.h"
#include "formats/importers/xml_member.h"

namespace wordhall {
namespace {

class KvtmlReader {
public:
    explicit KvtmlReader(XmlMember& xml) : m_xml(xml), m_title(xml.attribute(u"title")) {}

    Document read()
    {
        while (m_xml.next() && !m_xml.ends(u"kvtml")) {
            if (m_xml.isStart())
                start();
            else if (m_xml.isEnd())
                end();
        }
        if (m_deactivated > 0)
            m_sheet.notices +=
                Formats::tr("Deactivated entries that were left out: %n.", nullptr, m_deactivated);
        return {plainLine(m_title), m_locale, {m_sheet}};
    }

private:
    struct Entry : WordEntry {
        int line = 0;
        /// Older packs keep the clue as a second language instead of as a comment.
        QString translation;
        QString deactivated;
    };

    void start()
    {
        const QString path = m_path + u'/' + m_xml.name().toString();
        if (path == u"/entries/entry" || path == u"/e")
            m_entry = {{}, m_xml.line(), {}, m_xml.attribute(u"i")};
        else if (m_xml.starts(u"translation") || m_xml.starts(u"identifier"))
            m_isFirstLanguage = m_xml.attribute(u"id").toInt() == 0;
        QString* const field = (m_isFirstLanguage ? m_fields : m_otherLanguagesFields).value(path);
        if (field == &m_entry.word)
            m_entry.line = m_xml.line();
        if (field && (field->isEmpty() || field == &m_title))
            *field = m_xml.elementText();
        else
            m_path = path;
    }

    void end()
    {
        const QString path = std::exchange(m_path, m_path.section(u'/', 0, -2));
        m_isFirstLanguage |= m_xml.ends(u"translation") || m_xml.ends(u"identifier");
        if (path != u"/entries/entry" && path != u"/e")
            return;
        if (m_entry.clue.trimmed().isEmpty())
            m_entry.clue = m_entry.translation;
        if (isKeyword(m_entry.deactivated.trimmed(), u"true 1"))
            ++m_deactivated;
        else
            addEntryRow(m_sheet, m_entry.line, m_entry);
    }

    XmlMember& m_xml;
    QString m_path;
    bool m_isFirstLanguage = true;
    QString m_title;
    QString m_locale;
    Entry m_entry;
    Sheet m_sheet = literalSheet(Layout::Kvtml);
    int m_deactivated = 0;
    // A few packs still use KVTML 1, whose entry is "e".
    const QHash<QString, QString*> m_fields{
        {"/information/title", &m_title},
        {"/identifiers/identifier/locale", &m_locale},
        {"/entries/entry/deactivated", &m_entry.deactivated},
        {"/entries/entry/translation/text", &m_entry.word},
        {"/entries/entry/translation/comment", &m_entry.clue},
        {"/entries/entry/translation/example", &m_entry.sentence},
        {"/e/example", &m_entry.sentence},
        {"/e/o", &m_entry.word},
        {"/e/t", &m_entry.clue}};
    const QHash<QString, QString*> m_otherLanguagesFields{
        {"/entries/entry/translation/text", &m_entry.translation}};
};

} // namespace

std::optional<Document> importKvtml(ImportSource& source)
{
    const QStringView text = source.content();
    const bool isXml =
        text.startsWith(u"<?xml") || text.startsWith(u"<kvtml") || text.startsWith(u"<!");
    if (!isXml && source.options().layout != Layout::Kvtml)
        return std::nullopt;
    XmlMember xml(source);
    for (bool goesOn = isXml && !isCostlyXml(text.toLatin1()); goesOn;)
        goesOn = xml.next() && !xml.isStart();
    if (!xml.starts(u"kvtml"))
        throw ReadRefused{Formats::tr("This is not a KVTML vocabulary file.")};
    return KvtmlReader(xml).read();
}

} // namespace wordhall
