#include "formats/importers/importers.h"
#include "formats/lists/line_shape.h"
#include "formats/lists/part_headings.h"
#include "formats/messages.h"
#include "formats/tables/column_names.h"
#include "formats/text/text_scan.h"

#include <QRegularExpression>

#include <algorithm>

namespace wordhall {
namespace {

/// A longer text is a dictionary, which has no outline.
constexpr qsizetype longestOutlined = 1 << 20;

/// Signs that nearly every line has once between two texts, as "///" or "~", and that the judge
/// would not know for a separator.
QString sharedSigns(const QStringList& lines)
{
    static const QRegularExpression signs(QStringLiteral(
        "^[^\\t]*?[\\p{L}\\p{M})] ?(//+|::+|~+|@+|\\*\\*\\*+|>>+|\\\\+|\\|\\|+) ?[\\p{L}(]"));
    QHash<QString, qsizetype> counts;
    qsizetype filled = 0;
    for (const QString& line : lines) {
        filled += !line.isEmpty();
        ++counts[signs.match(line).captured(1)];
    }
    counts.remove({});
    const auto commonest = std::max_element(counts.cbegin(), counts.cend());
    return commonest != counts.cend() && *commonest > 1 && *commonest * 5 >= filled * 4
               ? commonest.key()
               : QString();
}

/// "Week 2" or "Unit 3: homes", which cannot be an entry.
bool isNumberedGroup(const QString& text)
{
    static const QRegularExpression label(QStringLiteral("^(\\p{L}+) \\d+\\w?$"));
    const std::optional<ColumnName> name = columnNamed(label.match(text).captured(1));
    return name && name->role == ColumnRole::Category;
}

bool isListItem(const QString& line)
{
    return bareLine(line, {}).hadMarker;
}

/// Divides a text at its headings and labels, and sets its notes aside. Every line keeps its
/// number.
class Outline {
public:
    Outline(QStringList lines, bool isMarkdown)
        : m_lines(std::move(lines)), m_isMarkdown(isMarkdown)
    {
    }

    Document read()
    {
        joinDefinitions();
        const qsizetype items = std::ranges::count_if(m_lines, isListItem);
        const auto hasHeading = [this](const QString& line) {
            return !split(line).first.isEmpty();
        };
        const bool isDivided = std::ranges::count_if(m_lines, hasHeading) > (m_isMarkdown ? 0 : 1);
        Document document;
        DocumentSheet sheet;
        int number = 0;
        for (const QString& line : std::as_const(m_lines)) {
            ++number;
            auto [heading, rest] = isDivided ? split(line) : std::pair(QString(), line);
            if (!heading.isEmpty())
                sheet.passages.append({heading, sheet.text.size(), number});
            if (!heading.isEmpty() && document.title.isEmpty() && line.startsWith(u"# "))
                document.title = titleFrom(heading);
            if (m_isMarkdown && items > 1 && heading.isEmpty() && isProse(rest) &&
                sheet.notices.size() < 20)
                sheet.notices += headingNotice(number, rest);
            if (!m_isMarkdown || items < 2 || !heading.isEmpty() || !isProse(rest))
                sheet.text += rest;
            sheet.text += u'\n';
        }
        document.sheets.append(sheet);
        return document;
    }

private:
    /// Markdown's ": a river animal" below "otter".
    void joinDefinitions()
    {
        for (qsizetype at = 1; at < m_lines.size(); ++at) {
            if (m_lines.at(at).startsWith(u": ") && !m_lines.at(at - 1).isEmpty())
                m_lines[at - 1] += u'\t' + std::exchange(m_lines[at], {}).mid(2);
        }
    }

    static bool isProse(const QString& line)
    {
        return spacedWordCount(line) > 3 && !isListItem(line) &&
               firstOf(line, u"|\t") == line.size();
    }

    /// A heading, if the line has one, and what is left of the line.
    std::pair<QString, QString> split(const QString& line) const
    {
        static const QRegularExpression markdown(QStringLiteral("^#{1,6} +(.*?)[ #]*$"));
        if (const auto match = m_isMarkdown ? markdown.match(line) : QRegularExpressionMatch();
            match.hasMatch())
            return {match.captured(1), {}};
        const QString label = line.left(40).section(u':', 0, 0).trimmed();
        if (label.isEmpty() || !isAsciiDigit(label.back()) || !isNumberedGroup(label))
            return {{}, line};
        return {label, line.section(u':', 1).trimmed()};
    }

    QStringList m_lines;
    bool m_isMarkdown;
};

} // namespace

std::optional<Document> importPlainText(ImportSource& source)
{
    if (source.archive())
        return std::nullopt;
    source.dropBytes();
    QString text = source.text();
    const ReadChoices& choices = source.options().choices;
    if (!choices.ownSeparator.isEmpty())
        text.replace(choices.ownSeparator, "\t");
    if (text.size() > longestOutlined || choices.hasHeader == false ||
        firstOf(text, u":#/~@*>\\|0123456789") == text.size())
        return Document{.sheets = {{.text = text}}};
    if (const QString signs = choices.separator ? QString() : sharedSigns(text.split(u'\n'));
        !signs.isEmpty())
        text.replace(signs, "\t");
    const QStringList lines = text.split(u'\n');
    const auto namesAPart = [](const QString& line) {
        return line.startsWith(u'#') && (withoutLeading(line, u"# ").isEmpty() ||
                                         difficultyNamedBy(line) != Difficulty::Unset);
    };
    const bool isMarkdown = std::ranges::none_of(lines, namesAPart) &&
                            (source.fileName().endsWith(u".md", Qt::CaseInsensitive) ||
                             (u'\n' + text).count(u"\n## ") > 1);
    return Outline(lines, isMarkdown).read();
}

} // namespace wordhall
