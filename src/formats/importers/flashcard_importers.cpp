// The text exports of Anki and Quizlet. Quizlet's usual one is a plain table, and needs nothing
// here.

#include "formats/importers/html_tokens.h"
#include "formats/importers/importers.h"
#include "formats/messages.h"
#include "formats/tables/row_reader.h"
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

QChar ankiDelimiter(const AnkiHeader& header)
{
    static const QHash<QString, QChar> named{{"tab", u'\t'},  {"comma", u','}, {"semicolon", u';'},
                                             {"space", u' '}, {"pipe", u'|'},  {"colon", u':'}};
    const QString value = header.values.value(QStringLiteral("separator"));
    const QString name = withoutSurrounding(value.toLower(), u" \t,;").toString();
    if (named.contains(name))
        return named.value(name);
    if (!value.isEmpty())
        return value.front();
    const QStringView start = header.body.left(examinedCardText);
    for (const QChar delimiter : QStringView(u"\t|;,")) {
        if (start.first(firstOf(start, u"\n")).contains(delimiter))
            return delimiter;
    }
    return u'\t';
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
        : m_source(source), m_header(std::move(header)), m_delimiter(ankiDelimiter(m_header)),
          m_isHtml(!m_header.values.value("html").contains(u"false", Qt::CaseInsensitive))
    {
    }

    Document read()
    {
        for (const char* key : {"guid column", "notetype column", "tags column", "deck column"}) {
            const int column = withoutSurrounding(m_header.values.value(key), u" \t,;").toInt();
            if (column > 0)
                m_sheet.hints.roles.insert(column - 1,
                                           *key == 'd' ? ColumnRole::Category : ColumnRole::None);
        }
        if (const QString names = m_header.values.value("columns"); !names.isEmpty()) {
            readRow(names, 0);
            m_sheet.hints.isHeaderMadeUp = m_sheet.table.rowCount() > 0;
        } else if (!m_header.values.isEmpty()) {
            m_sheet.hints.hasHeader = false;
        }
        QStringView rest = m_header.body;
        for (int line = m_header.firstLine; !rest.isEmpty();) {
            const QStringView row = rest.first(readRow(rest, line));
            line += int(row.count(u'\n'));
            rest = rest.sliced(row.size());
        }
        return {titleFrom(m_header.values.value("deck")), {}, {m_sheet}};
    }

private:
    /// Reads the row at the start of `text`, whose quoted cells may span lines. Gives its length.
    qsizetype readRow(QStringView text, int line)
    {
        if (text.startsWith(u'#') && !m_sheet.hints.roles.contains(0))
            return std::min(firstOf(text, u"\n") + 1, text.size());
        const QString ends{m_delimiter + QStringLiteral("\n")};
        m_sheet.table.startRow(line);
        QString clozeSentence;
        qsizetype at = 0;
        int column = 0;
        for (bool isLast = false; !isLast; ++column) {
            const QStringView rest = text.sliced(at);
            const qsizetype quoted =
                rest.startsWith(u'"') ? std::max<qsizetype>(closingQuote(rest), 0) : 0;
            const QStringView cell = rest.first(quoted + firstOf(rest.sliced(quoted), ends));
            isLast = cell.size() == rest.size() || rest[cell.size()] == u'\n';
            at = std::min(at + cell.size() + 1, text.size());
            m_source.spend(0);
            m_sheet.table.addCell(column, fieldText(unquotedCell(cell), column, clozeSentence));
        }
        if (!clozeSentence.isEmpty())
            m_sheet.hints.roles.insert(column, ColumnRole::Sentence);
        m_sheet.table.addCell(column, clozeSentence);
        return at;
    }

    /// The field "It {{c1::rains}}." gives the word "rains" and its sentence.
    QString fieldText(const QString& field, int column, QString& clozeSentence) const
    {
        if (m_sheet.hints.roles.contains(column))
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
    QChar m_delimiter;
    bool m_isHtml;
    DocumentSheet m_sheet;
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
