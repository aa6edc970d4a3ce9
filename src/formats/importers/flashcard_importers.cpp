// The text exports of Anki and Quizlet. Quizlet's usual one is a plain table, and needs nothing
// here.

#include "formats/importers/importers.h"
#include "formats/judge/dialect.h"
#include "formats/text/text_normalizer.h"
#include "formats/text/text_scan.h"

#include <utility>

namespace wordhall {
namespace {

constexpr qsizetype examinedCardText = 8192;

/// The lines such as "#separator:tab" at the top of Anki's export, by key.
QHash<QString, QString> ankiHeaderOf(QStringView text)
{
    static const QRegularExpression line(
        QStringLiteral(
            R"(\G#(?:(separator|html|tags|columns|if matches|notetype|deck|(?:guid|notetype|deck|tags) column):(.*)|[^\t\n]*)\n)"),
        QRegularExpression::CaseInsensitiveOption);
    QHash<QString, QString> header;
    for (const QRegularExpressionMatch& match :
         line.globalMatch(text.left(examinedCardText).toString()))
        header.insert(match.captured(1).toLower(), match.captured(2));
    header.remove({});
    return header;
}

Dialect ankiDialect(const QString& stated, QStringView text)
{
    static const QHash<QString, QString> named{{"tab", "\t"},  {"comma", ","}, {"semicolon", ";"},
                                               {"space", " "}, {"pipe", "|"},  {"colon", ":"}};
    const QString usual =
        text.contains(u'\t') ? "\t" : text.mid(firstOf(text, u"|;,"), 1).toString();
    const QString sign = named.value(withoutSurrounding(stated.toLower(), u" \t,;").toString(),
                                     stated.isEmpty() ? usual : stated.left(1));
    const Separator separator = firstCut(QString('a' + sign), Separator::None).separator;
    return separator == Separator::None ? Dialect{Separator::Tab, sign} : Dialect{separator};
}

/// An export from before Anki wrote header lines.
bool holdsCardMarkup(QStringView text)
{
    static const QRegularExpression markup(
        QStringLiteral(R"(\[sound:|<img |&nbsp;|<div|<br(?: /)?>|</b>\t|<span |\{\{c1::)"));
    return text.contains(u'\t') && text.toString().contains(markup);
}

/// Adds what the note's fields show. "It {{c1::rains}}." gives the word "rains" and its sentence.
void addNote(Sheet& sheet, const Block& note, bool isHtml)
{
    // Beyond any note's own fields.
    constexpr int clozeColumn = 60;
    static const QRegularExpression sound(QStringLiteral(R"(\[sound:(?:[^[\]]|\[[^[\]]*\])*+\])"));
    static const QRegularExpression gap(QStringLiteral(R"(\{\{c\d+::([^{}]+?)(?:::[^{}]*)?\}\})"));
    sheet.table.startRow(note.line);
    QString sentence;
    for (const auto& [column, cell] : note.cells) {
        const QString field = cell.toString();
        QString text =
            sheet.roles.contains(column)
                ? field.section(QStringLiteral("::"), -1)
                : normalizedText((isHtml ? htmlAsPlainText(field) : QString(field)).remove(sound))
                      .simplified();
        if (const QRegularExpressionMatch first = gap.match(text); first.hasMatch()) {
            sentence = std::exchange(text, first.captured(1)).replace(gap, "\\1");
            sheet.roles.insert(clozeColumn, ColumnRole::Sentence);
        }
        sheet.table.addCell(column, text);
    }
    sheet.table.addCell(clozeColumn, sentence);
}

} // namespace

std::optional<Document> importAnki(ImportSource& source)
{
    const QHash<QString, QString> header = ankiHeaderOf(source.text());
    if (header.isEmpty() && !holdsCardMarkup(QStringView(source.text()).left(examinedCardText)))
        return std::nullopt;
    Sheet sheet{.hasHeader = header.isEmpty() ? std::nullopt : std::optional(false)};
    for (const QString key : {"guid", "notetype", "tags", "deck"}) {
        if (const int column = withoutSurrounding(header[key + " column"], u" \t,;").toInt();
            column > 0)
            sheet.roles.insert(column - 1,
                               key == u"deck" ? ColumnRole::Category : ColumnRole::None);
    }
    const Dialect dialect =
        ankiDialect(header["separator"], source.content().first(firstOf(source.content(), u"\n")));
    const bool isHtml = !header["html"].contains(u"false", Qt::CaseInsensitive);
    const auto add = [&](Block note) {
        splitIntoCells(note, dialect);
        source.spend(note.cells.size());
        addNote(sheet, note, isHtml);
    };
    add({.text = header["columns"]});
    sheet.isHeaderMadeUp = sheet.table.rowCount() > 0;
    BlockReader lines(source.text());
    for (Block line; lines.next(line);) {
        // Anki quotes a first field that starts with "#".
        if (!line.text.startsWith(u'#'))
            add({.line = line.line, .text = line.text});
    }
    return Document{titleFrom(header["deck"]), {}, {sheet}};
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
    static const QRegularExpression cardEnd(QStringLiteral(";(?! )"));
    return Document{
        .sheets = {{.text = text.toString().replace(u'\n', u' ').replace(cardEnd, "\n")}}};
}

} // namespace wordhall
