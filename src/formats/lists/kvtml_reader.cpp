#include "formats/lists/kvtml_reader.h"

#include "formats/lists/list_builder.h"
#include "formats/messages.h"
#include "formats/text/text_scan.h"

#include <QXmlStreamReader>

#include <algorithm>

namespace wordhall {
namespace {

bool isDeeplyNested(QStringView text)
{
    constexpr int deepest = 100;
    int depth = 0;
    for (qsizetype at = 1; at < text.size() && depth <= deepest; ++at) {
        const QStringView pair = text.sliced(at - 1, 2);
        if (pair[0] == u'<' && !isOneOf(pair[1], u"!?"))
            depth += pair[1] == u'/' ? -1 : 1;
        else if (pair[0] == u'/' && pair[1] == u'>')
            --depth;
    }
    return depth > deepest;
}

/// Entity definitions, deep nesting and masses of attributes cost the XML parser far more than
/// their size. No vocabulary program writes them.
bool isCostlyXml(QStringView text)
{
    constexpr int mostAttributes = 100;
    int attributes = 0;
    bool followsEquals = false;
    for (const QChar character : text) {
        if (character == u'<')
            attributes = 0;
        else if (followsEquals && (character == u'"' || character == u'\'') &&
                 ++attributes > mostAttributes)
            return true;
        followsEquals = character == u'=' || (followsEquals && character.isSpace());
    }
    return text.contains(u"<!ENTITY") || text.contains(u"<!ATTLIST") || isDeeplyNested(text);
}

class KvtmlReader {
public:
    KvtmlReader(const QString& text, ReadProgress& progress)
        : m_text(text), m_xml(text), m_progress(progress)
    {
        m_xml.setNamespaceProcessing(false);
    }

    Result<WordList> read(const QString& fileName, const QString& language)
    {
        const bool hasRoot = !isCostlyXml(m_text) && m_xml.readNextStartElement();
        if (!hasRoot || m_xml.name() != u"kvtml")
            return Problem{fileName, 0, Formats::tr("This is not a KVTML vocabulary file.")};
        readRoot();
        if (m_xml.hasError())
            return Problem{fileName, int(m_xml.lineNumber()),
                           Formats::tr("The file is damaged or cut short (%1).")
                               .arg(m_xml.errorString().remove(u'.'))};

        ListBuilder builder(language.isEmpty() ? m_locale : language);
        for (const Row& row : std::as_const(m_rows))
            builder.addRow(row.line, row.entry);
        builder.list().title = m_title.simplified();
        builder.list().layout = Layout::Kvtml;
        return builder.finish();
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
                addRow(readTexts(u"o", u"t")); // KVTML 1, which a few packs still use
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

    // Older packs keep the clue as a second "translation" instead of as a comment.
    void readEntry()
    {
        Row row{int(m_xml.lineNumber()), {}};
        QString translation;
        forEachChild(u"translation", [&] {
            const bool isWord = isFirstLanguage();
            const Row texts = readTexts(u"text", u"comment");
            if (isWord)
                row = texts;
            else if (translation.isEmpty())
                translation = texts.entry.word;
        });
        if (row.entry.clue.trimmed().isEmpty())
            row.entry.clue = translation;
        addRow(row);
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
            } else {
                m_xml.skipCurrentElement();
            }
        }
        return row;
    }

    void addRow(const Row& row)
    {
        m_progress.reach(m_text.data() + std::min<qint64>(m_xml.characterOffset(), m_text.size()));
        if (!row.entry.word.isEmpty() || !row.entry.clue.isEmpty())
            m_rows.append(row);
    }

    QStringView m_text;
    QXmlStreamReader m_xml;
    ReadProgress& m_progress;
    QString m_title;
    QString m_locale;
    QList<Row> m_rows;
};

} // namespace

Result<WordList> parseKvtml(const QString& text, const QString& fileName, const QString& language,
                            ReadProgress& progress)
{
    return KvtmlReader(text, progress).read(fileName, language);
}

} // namespace wordhall
