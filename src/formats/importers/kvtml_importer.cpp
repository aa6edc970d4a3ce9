#include "formats/importers/importers.h"
#include "formats/importers/xml_member.h"
#include "formats/messages.h"

#include <QXmlStreamReader>

#include <algorithm>

namespace wordhall {
namespace {

class KvtmlReader {
public:
    explicit KvtmlReader(const QString& text) : m_text(text), m_xml(text)
    {
        m_xml.setNamespaceProcessing(false);
    }

    Document read()
    {
        const bool hasRoot = !isCostlyXml(m_text.toLatin1()) && m_xml.readNextStartElement();
        if (!hasRoot || m_xml.name() != u"kvtml")
            throw ReadRefused{Formats::tr("This is not a KVTML vocabulary file.")};
        readRoot();
        if (m_xml.hasError())
            throw ReadRefused{Formats::tr("The file is damaged or cut short (%1).")
                                  .arg(m_xml.errorString().remove(u'.')),
                              int(m_xml.lineNumber())};

        if (m_deactivated > 0)
            m_sheet.notices +=
                Formats::tr("Deactivated entries that were left out: %n.", nullptr, m_deactivated);
        return {plainLine(m_title), m_locale, {m_sheet}};
    }

private:
    struct Row {
        int line = 0;
        WordEntry entry;
    };

    /// Calls `visit` at each child of the given name, and passes over the others.
    template <typename Visit>
    void forEachChild(QStringView name, Visit visit)
    {
        while (m_xml.readNextStartElement()) {
            if (m_xml.name() == name)
                visit();
            else
                m_xml.skipCurrentElement();
        }
    }

    QString elementText() { return m_xml.readElementText(QXmlStreamReader::SkipChildElements); }

    void readRoot()
    {
        m_title = m_xml.attributes().value(QLatin1String("title")).toString();
        while (m_xml.readNextStartElement()) {
            if (m_xml.name() == u"information")
                forEachChild(u"title", [this] { m_title = elementText(); });
            else if (m_xml.name() == u"identifiers")
                forEachChild(u"identifier", [this] { readIdentifier(); });
            else if (m_xml.name() == u"entries")
                forEachChild(u"entry", [this] { readEntry(); });
            else if (m_xml.name() == u"e")
                readVersionOneEntry();
            else
                m_xml.skipCurrentElement();
        }
    }

    bool isFirstLanguage() const
    {
        return m_xml.attributes().value(QLatin1String("id")).toInt() == 0;
    }

    void readIdentifier()
    {
        if (isFirstLanguage())
            forEachChild(u"locale", [this] { m_locale = elementText(); });
        else
            m_xml.skipCurrentElement();
    }

    // A few packs still use KVTML 1.
    void readVersionOneEntry()
    {
        const bool isInactive = m_xml.attributes().value(QLatin1String("i")) == u"1";
        addRow(readTexts(u"o", u"t"), isInactive);
    }

    // Older packs keep the clue as a second "translation" instead of as a comment.
    void readEntry()
    {
        Row row{int(m_xml.lineNumber()), {}};
        QString translation;
        bool isDeactivated = false;
        while (m_xml.readNextStartElement()) {
            if (m_xml.name() == u"deactivated") {
                const QString value = elementText().trimmed().toLower();
                isDeactivated = value == u"true" || value == u"1";
            } else if (m_xml.name() != u"translation") {
                m_xml.skipCurrentElement();
            } else if (isFirstLanguage()) {
                row = readTexts(u"text", u"comment");
            } else {
                const QString text = readTexts(u"text", u"comment").entry.word;
                translation = translation.isEmpty() ? text : translation;
            }
        }
        if (row.entry.clue.trimmed().isEmpty())
            row.entry.clue = translation;
        addRow(row, isDeactivated);
    }

    Row readTexts(QStringView wordElement, QStringView clueElement)
    {
        Row row{int(m_xml.lineNumber()), {}};
        while (m_xml.readNextStartElement()) {
            if (m_xml.name() == wordElement) {
                row.line = int(m_xml.lineNumber());
                row.entry.word = elementText();
            } else if (m_xml.name() == clueElement) {
                row.entry.clue = elementText();
            } else if (m_xml.name() == u"example") {
                row.entry.sentence = elementText();
            } else {
                m_xml.skipCurrentElement();
            }
        }
        return row;
    }

    void addRow(const Row& row, bool isDeactivated)
    {
        m_deactivated += isDeactivated;
        if (!isDeactivated)
            addEntryRow(m_sheet, row.line, row.entry);
    }

    QStringView m_text;
    QXmlStreamReader m_xml;

    QString m_title;
    QString m_locale;
    Sheet m_sheet = literalSheet(Layout::Kvtml);
    int m_deactivated = 0;
};

} // namespace

std::optional<Document> importKvtml(ImportSource& source)
{
    const QStringView text = source.content();
    const bool isXml =
        text.startsWith(u"<?xml") || text.startsWith(u"<kvtml") || text.startsWith(u"<!");
    if (!isXml && source.options().layout != Layout::Kvtml)
        return std::nullopt;
    source.dropBytes();
    return KvtmlReader(source.text()).read();
}

} // namespace wordhall
