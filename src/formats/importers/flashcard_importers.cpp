// The text exports of Anki and Quizlet. Quizlet's usual one is a plain table, and needs nothing
// here.

#include "formats/importers/importers.h"
#include "formats/judge/dialect.h"
#include "formats/messages.h"
#include "formats/text/text_normalizer.h"
#include "formats/text/text_scan.h"

#include <QHash>

#include <algorithm>
#include <utility>

namespace wordhall {
namespace {

constexpr qsizetype examinedCardText = 8192;

/// The lines such as "#separator:tab" at the top of Anki's export.
struct AnkiHeader {
    QHash<QString, QString> values;
    QStringView body;
    int firstLine = 1;
};

AnkiHeader ankiHeaderOf(QStringView text)
{
    static const QStringList keys{"separator",   "html",        "tags",        "columns",
                                  "notetype",    "deck",        "guid column", "notetype column",
                                  "deck column", "tags column", "if matches"};
    AnkiHeader header{{}, text};
    while (header.body.startsWith(u'#')) {
        const QStringView line = header.body.first(firstOf(header.body, u"\n"));
        const qsizetype colon = firstOf(line, u":");
        const QString key = line.first(colon).sliced(1).toString().toLower();
        if (colon < line.size() && keys.contains(key))
            header.values.insert(key, line.sliced(colon + 1).toString());
        else if (line.contains(u'\t'))
            break;
        header.body = header.body.mid(line.size() + 1);
        ++header.firstLine;
    }
    return header;
}

Dialect ankiDialect(const AnkiHeader& header)
{
    static const QHash<QString, QString> named{{"tab", "\t"},  {"comma", ","}, {"semicolon", ";"},
                                               {"space", " "}, {"pipe", "|"},  {"colon", ":"}};
    const QString value = header.values.value(QStringLiteral("separator"));
    const QStringView firstRow = header.body.first(firstOf(header.body, u"\n"));
    const QString sign = named.value(withoutSurrounding(value.toLower(), u" \t,;").toString(),
                                     !value.isEmpty() ? value.left(1)
                                     : firstRow.contains(u'\t')
                                         ? "\t"
                                         : firstRow.mid(firstOf(firstRow, u"|;,"), 1).toString());
    const Separator separator = firstCut(QString('a' + sign), Separator::None).separator;
    return separator == Separator::None ? Dialect{Separator::Tab, sign} : Dialect{separator};
}

/// An export from before Anki wrote header lines.
bool holdsCardMarkup(QStringView text)
{
    text = text.left(examinedCardText);
    const auto holds = [text](QStringView mark) { return text.contains(mark); };
    const std::initializer_list<QStringView> marks{u"[sound:", u"<img ",  u"&nbsp;",
                                                   u"<div",    u"<br>",   u"<br />",
                                                   u"</b>\t",  u"<span ", u"{{c1::"};
    return text.contains(u'\t') && std::any_of(marks.begin(), marks.end(), holds);
}

/// Replaces each stretch from `opening` to `closing` by what `keep` makes of its inside.
template <typename Keep>
QString withStretchesReplaced(QStringView text, QStringView opening, QStringView closing, Keep keep)
{
    QString result;
    for (qsizetype start = text.indexOf(opening); start >= 0; start = text.indexOf(opening)) {
        const qsizetype inside = start + opening.size();
        const qsizetype end = text.indexOf(closing, inside);
        if (end < 0)
            break;
        result.append(text.first(start)).append(keep(text.sliced(inside, end - inside)));
        text = text.sliced(end + closing.size());
    }
    return result.append(text);
}

class AnkiReader {
public:
    AnkiReader(ImportSource& source, AnkiHeader header)
        : m_source(source), m_header(std::move(header)), m_dialect(ankiDialect(m_header)),
          m_isHtml(!m_header.values.value("html").contains(u"false", Qt::CaseInsensitive))
    {
    }

    Document read()
    {
        for (const char* key : {"guid column", "notetype column", "tags column", "deck column"}) {
            const int column = withoutSurrounding(m_header.values.value(key), u" \t,;").toInt();
            if (column > 0)
                m_sheet.roles.insert(column - 1,
                                     *key == 'd' ? ColumnRole::Category : ColumnRole::None);
        }
        if (const QString names = m_header.values.value("columns"); !names.isEmpty()) {
            readRow({.text = names});
            m_sheet.isHeaderMadeUp = m_sheet.table.rowCount() > 0;
        } else if (!m_header.values.isEmpty()) {
            m_sheet.hasHeader = false;
        }
        BlockReader lines(m_header.body);
        for (Block line; lines.next(line);) {
            // Anki quotes a first field that starts with "#".
            if (!line.text.startsWith(u'#'))
                readRow({.line = line.line + m_header.firstLine - 1, .text = line.text});
        }
        return {titleFrom(m_header.values.value("deck")), {}, {m_sheet}};
    }

private:
    void readRow(Block row)
    {
        splitIntoCells(row, m_dialect);
        m_sheet.table.startRow(row.line);
        QString clozeSentence;
        for (const auto& [column, text] : row.cells) {
            m_source.spend(0);
            m_sheet.table.addCell(column, fieldText(text.toString(), column, clozeSentence));
        }
        // Beyond any note's own fields.
        constexpr int clozeColumn = 60;
        if (!clozeSentence.isEmpty())
            m_sheet.roles.insert(clozeColumn, ColumnRole::Sentence);
        m_sheet.table.addCell(clozeColumn, clozeSentence);
    }

    /// The field "It {{c1::rains}}." gives the word "rains" and its sentence.
    QString fieldText(const QString& field, int column, QString& clozeSentence) const
    {
        if (m_sheet.roles.contains(column))
            return field.section(QStringLiteral("::"), -1);
        QString text = withStretchesReplaced(m_isHtml ? htmlAsPlainText(field) : field, u"[sound:",
                                             u"]", [](QStringView) { return QString(); });
        text = normalizedText(std::move(text)).simplified();
        QString answer;
        const QString sentence = withStretchesReplaced(text, u"{{c", u"}}", [&](QStringView gap) {
            QString hidden = gap.toString().section(QStringLiteral("::"), 1, 1);
            answer = answer.isEmpty() ? hidden : answer;
            return hidden;
        });
        if (answer.isEmpty())
            return text;
        clozeSentence = sentence;
        return answer;
    }

    ImportSource& m_source;
    AnkiHeader m_header;
    Dialect m_dialect;
    bool m_isHtml;
    Sheet m_sheet;
};

} // namespace

std::optional<Document> importAnki(ImportSource& source)
{
    AnkiHeader header = ankiHeaderOf(source.text());
    if (header.values.isEmpty() && !holdsCardMarkup(source.text()))
        return std::nullopt;
    return AnkiReader(source, std::move(header)).read();
}

/// Quizlet can put all cards on one line, with semicolons between them.
std::optional<Document> importQuizlet(ImportSource& source)
{
    const QStringView text = source.content().trimmed();
    const QStringView start = text.left(examinedCardText);
    const QChar delimiter = start.contains(u'\t') ? u'\t' : u',';
    int cards = 0;
    int pieces = 0;
    for (const QStringView piece : start.tokenize(u';', Qt::SkipEmptyParts)) {
        const qsizetype at = piece.indexOf(delimiter);
        pieces += !piece.startsWith(u' ');
        cards += !piece.startsWith(u' ') && at > 0 && !piece.sliced(at + 1).startsWith(u' ');
    }
    if (cards < 3 || cards * 10 < pieces * 9 || start.count(u'\n') * 3 >= cards ||
        source.options().choices.separator == Separator::Semicolon)
        return std::nullopt;
    // A semicolon before a space is part of a definition.
    QString lines = text.toString().replace(u'\n', u' ');
    for (qsizetype at = 0; at < lines.size(); ++at) {
        if (lines.at(at) == u';' && (at + 1 == lines.size() || lines.at(at + 1) != u' '))
            lines[at] = u'\n';
    }
    return Document{.sheets = {{.text = lines}}};
}

} // namespace wordhall
