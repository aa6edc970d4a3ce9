#include "learning/classroom/term_plan.h"

#include "core/limits.h"
#include "formats/messages.h"
#include "formats/word_list_reader.h"
#include "learning/classroom/name_list.h"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>

namespace wordhall {
namespace {

bool says(const QString& text, const QString& pattern)
{
    return QRegularExpression("^(" + pattern + ")s?\\W*$",
                              QRegularExpression::CaseInsensitiveOption |
                                  QRegularExpression::UseUnicodePropertiesOption)
        .match(text)
        .hasMatch();
}

const QString weekWords = QStringLiteral("week|wk|w|woche|kw|semaine|semana");
const QString holidayWords =
    QStringLiteral("holiday|half.?term|.*\\bbreak|vacation|.*ferien|vacance|vacacione");

/// 0 if the text names no week.
int weekNumberIn(const QString& text)
{
    static const QRegularExpression week("^(?:(?:" + weekWords +
                                             ")\\.? ?(\\d{1,2})\\b(?![/.-]\\d).*|(\\d{1,2})\\.?)$",
                                         QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = week.match(text);
    return (match.captured(1) + match.captured(2)).toInt();
}

bool looksLikeDate(const QString& text)
{
    static const QRegularExpression date(
        QStringLiteral(R"(^\d+[-/.]\d+[-/.]\d+|^\d+\.? \pL+\.? \d{4}$|^\pL+ \d+, \d{4}$)"));
    return date.match(text).hasMatch();
}

struct PlanCell {
    QString text;
    /// As a spreadsheet names it: "C4".
    QString place;
};

class PlanReader {
    Q_DECLARE_TR_FUNCTIONS(PlanReader)

public:
    PlanReader(const Table& table, QStringList groups, QString language);

    Result<QList<PlannedWeek>> read(QDate start);

private:
    enum class Role { Words, Week, Date, Group, Title, Sentence, Clue, Note };
    using Line = QList<PlanCell>;

    static Problem at(const PlanCell& cell, const QString& cause)
    {
        return {.cause = tr("Cell %1: %2").arg(cell.place, cause)};
    }
    static qsizetype weeksIn(const Line& line);
    static qsizetype numbersIn(const Line& line)
    {
        return std::ranges::count_if(line,
                                     [](const PlanCell& cell) { return cell.text.toInt() > 0; });
    }
    QString groupNamed(const QString& text) const;
    /// Each with its column.
    QList<std::pair<qsizetype, QString>> wordsIn(const Line& line) const;
    std::optional<Problem> findRoles(qsizetype firstWeek);
    PlanCell cell(const Line& line, Role role) const { return line.value(m_roles.indexOf(role)); }
    QDate dateOf(const QString& text) const;
    void chooseDateOrder();
    std::optional<Problem> beginWeek(const Line& line, QDate start);
    std::optional<Problem> addWords(const Line& line);
    std::optional<Problem> checkWeek() const;

    QStringList m_groups;
    QString m_language;
    /// Turned so that each week is one line, or several.
    QList<Line> m_lines;
    QList<Role> m_roles;
    /// For a column that is headed by a group's name, or follows one.
    QStringList m_columnGroups;
    bool m_isMonthFirst = false;
    QList<PlannedWeek> m_weeks;
    PlanCell m_week;
    int m_firstNumber = 0;
    /// The day of each week, by its number.
    QMap<int, QDate> m_days;
    QDate m_from;
    QString m_group;
    bool m_hasWords = true;
    bool m_isHoliday = false;
};

qsizetype PlanReader::weeksIn(const Line& line)
{
    return std::ranges::count_if(line, [](const PlanCell& cell) {
        return weekNumberIn(cell.text) > 0 || looksLikeDate(cell.text);
    });
}

PlanReader::PlanReader(const Table& table, QStringList groups, QString language)
    : m_groups(std::move(groups)), m_language(std::move(language))
{
    QList<Line> columns(table.columnCount());
    for (int row = 0; row < table.rowCount(); ++row) {
        Line& line = m_lines.emplace_back();
        for (int column = 0; column < table.columnCount(); ++column) {
            const QString letters = (column < 26 ? QString() : QChar(u'A' + column / 26 - 1)) +
                                    QChar(u'A' + column % 26);
            line.append({table.cell(row, column).toString().simplified(),
                         letters + QString::number(table.line(row))});
            columns[column].append(line.last());
        }
    }
    // Words may be numbered along the other side, so weeks by name or date count for more.
    const auto mostWeeksIn = [](const QList<Line>& lines) {
        qsizetype most = 0;
        for (const Line& line : lines.mid(0, 5)) {
            const qsizetype named = weeksIn(line) - numbersIn(line);
            most = std::max(most, named * 1000 + numbersIn(line));
        }
        return most;
    };
    if (mostWeeksIn(m_lines) > mostWeeksIn(columns))
        m_lines = columns;
}

QString PlanReader::groupNamed(const QString& text) const
{
    const auto found = std::ranges::find_if(m_groups, [&text](const QString& group) {
        return says(text, "((" + groupHeadings.toString() + ") )?" +
                              QRegularExpression::escape(group) + "( group)?") &&
               !text.endsWith(group + u's');
    });
    return found == m_groups.end() ? QString() : *found;
}

std::optional<Problem> PlanReader::findRoles(qsizetype firstWeek)
{
    const QList<std::pair<Role, QString>> headings{
        {Role::Week, weekWords + "|week (no|number)"},
        {Role::Date, "date|from|start|w/[cb]|week (of|beginning|commencing)|datum|fecha"},
        {Role::Group, groupHeadings.toString()},
        {Role::Title, "title|topic|pattern|focus|rule|theme|thema|titel|titre|thème|tema|título"},
        {Role::Sentence, "sentence|example|satz|phrase|frase"},
        {Role::Clue, "clue|meaning|definition|hinweis|indice|pista"},
        {Role::Note, "note|comment|notiz|nota"}};
    const Line& first = m_lines.at(firstWeek);
    QString group;
    for (qsizetype column = 0; column < first.size(); ++column) {
        const QString heading = m_lines.value(firstWeek - 1).value(column).text;
        const QString& text = first.at(column).text;
        const auto named = std::ranges::find_if(
            headings, [&heading](const auto& known) { return says(heading, known.second); });
        m_roles.append(looksLikeDate(text)       ? Role::Date
                       : named != headings.end() ? named->first
                       : weekNumberIn(text) > 0 && groupNamed(heading).isEmpty() &&
                               !m_roles.contains(Role::Week)
                           ? Role::Week
                       : heading.isEmpty() && !m_roles.contains(Role::Words) &&
                               !groupNamed(text).isEmpty()
                           ? Role::Group
                           : Role::Words);
        if (!group.isEmpty() && m_roles.last() == Role::Words &&
            heading.contains(QRegularExpression("^\\D+$")) && groupNamed(heading).isEmpty())
            return at(m_lines.at(firstWeek - 1).at(column),
                      tr("No pupil is in a group “%1”.").arg(excerpt(heading)));
        group = groupNamed(heading).isEmpty() ? group : groupNamed(heading);
        m_columnGroups.append(group);
    }
    return std::nullopt;
}

QDate PlanReader::dateOf(const QString& text) const
{
    static const QRegularExpression shortYear(QStringLiteral(R"(^\d+[/.]\d+[/.]\d\d$)"));
    const QString whole =
        shortYear.match(text).hasMatch() ? text.chopped(2) + "20" + text.last(2) : text;
    for (const char* format :
         {"yyyy-M-d", m_isMonthFirst ? "M/d/yyyy" : "d/M/yyyy", "d.M.yyyy", "d-M-yyyy",
          "d MMM yyyy", "d MMMM yyyy", "d. MMMM yyyy", "MMM d, yyyy", "MMMM d, yyyy"}) {
        for (const QLocale& locale : {QLocale(m_language), QLocale::c()}) {
            if (const QDate date = locale.toDate(whole, QLatin1String(format)); date.isValid())
                return date;
        }
    }
    return {};
}

void PlanReader::chooseDateOrder()
{
    // 4/1 and 11/1 are a week apart only if the day comes first.
    const auto misfitOf = [this](bool isMonthFirst) {
        m_isMonthFirst = isMonthFirst;
        QList<QDate> dates;
        for (const Line& line : std::as_const(m_lines)) {
            if (looksLikeDate(cell(line, Role::Date).text))
                dates.append(dateOf(cell(line, Role::Date).text));
        }
        const qsizetype bad = dates.removeAll(QDate());
        std::ranges::sort(dates);
        return std::tuple(bad, dates.isEmpty() ? 0 : dates.first().daysTo(dates.last()),
                          isMonthFirst !=
                              QLocale::system().dateFormat(QLocale::ShortFormat).startsWith(u'M'));
    };
    const auto dayFirst = misfitOf(false);
    m_isMonthFirst = misfitOf(true) < dayFirst;
}

std::optional<Problem> PlanReader::checkWeek() const
{
    return m_hasWords ? std::nullopt
                      : std::optional(at(
                            m_week, tr("This week has no words. Write “holiday” if it is one.")));
}

std::optional<Problem> PlanReader::beginWeek(const Line& line, QDate start)
{
    const PlanCell date = cell(line, Role::Date);
    const PlanCell week = m_roles.contains(Role::Week) ? cell(line, Role::Week) : date;
    // An empty cell is the rest of a merged one.
    if (week.text.isEmpty() || week.text == m_week.text)
        return std::nullopt;
    if (std::optional<Problem> gap = checkWeek())
        return gap;
    const int number = weekNumberIn(week.text);
    m_firstNumber = m_days.isEmpty() ? number : m_firstNumber;
    if (!m_roles.contains(Role::Date) && number > m_firstNumber && !m_days.contains(number - 1))
        return at(week, tr("Week %1 is missing before this one.").arg(number - 1));
    const bool isAgain = m_days.contains(number) && number > 0;
    const QDate from = m_roles.contains(Role::Date) ? dateOf(date.text)
                       : isAgain                    ? m_days.value(number)
                       : m_from.isValid()           ? m_from.addDays(7)
                                                    : start;
    const bool isHoliday =
        std::ranges::any_of(line,
                            [](const PlanCell& cell) { return says(cell.text, holidayWords); }) &&
        wordsIn(line).size() <= 1;
    if (!from.isValid() && !isHoliday)
        return at(
            date,
            tr("“%1” is no date such as %2.").arg(excerpt(date.text), start.toString(Qt::ISODate)));
    if (from.isValid() && from < m_from && !isAgain && cell(line, Role::Group).text.isEmpty())
        return at(date, tr("This date is before that of the week above."));
    m_days.insert(number, from);
    m_week = week;
    m_from = from.isValid() ? from : m_from;
    m_hasWords = m_isHoliday = isHoliday;
    return std::nullopt;
}

QList<std::pair<qsizetype, QString>> PlanReader::wordsIn(const Line& line) const
{
    static const QRegularExpression divider(QStringLiteral("\\s*[,;]\\s*"));
    QList<std::pair<qsizetype, QString>> words;
    for (qsizetype column = 0; column < line.size(); ++column) {
        for (const QString& word : m_roles.at(column) == Role::Words
                                       ? line.at(column).text.split(divider, Qt::SkipEmptyParts)
                                       : QStringList())
            words.append({column, word});
    }
    return words;
}

std::optional<Problem> PlanReader::addWords(const Line& line)
{
    const PlanCell group = cell(line, Role::Group);
    if (!group.text.isEmpty() && groupNamed(group.text).isEmpty() &&
        !says(group.text, "all|everyone|(whole )?class|alle|tous|todos"))
        return at(group, tr("No pupil is in a group “%1”.").arg(excerpt(group.text)));
    if (!group.text.isEmpty() && wordsIn(line).isEmpty())
        return at(group, tr("This week has no words. Write “holiday” if it is one."));
    m_group = group.text.isEmpty() ? m_group : groupNamed(group.text);
    for (const auto& [column, word] : wordsIn(line)) {
        const WordEntry row{.word = word,
                            .clue = cell(line, Role::Clue).text,
                            .sentence = cell(line, Role::Sentence).text};
        if (cleanEntries({row}, m_language).size() == 0)
            return at(line.at(column), tr("“%1” is no word.").arg(excerpt(word)));
        const QString owner =
            m_columnGroups.at(column).isEmpty() ? m_group : m_columnGroups.at(column);
        const auto known = std::ranges::find_if(m_weeks, [&](const PlannedWeek& week) {
            return week.from == m_from && week.group == owner;
        });
        const QString name = m_week.text.toInt() > 0 ? tr("Week %1").arg(m_week.text) : m_week.text;
        const QString title = cell(line, Role::Title).text;
        WordPack& list =
            (known == m_weeks.end()
                 ? m_weeks.emplace_back(
                       PlannedWeek{{{}, title.isEmpty() ? name : title, m_language}, owner, m_from})
                 : *known)
                .list;
        if (list.rows.size() == limits::wholeTest)
            return at(line.at(column), tr("A week holds at most %1 words.").arg(limits::wholeTest));
        list.rows.append(row);
        m_hasWords = true;
    }
    return std::nullopt;
}

Result<QList<PlannedWeek>> PlanReader::read(QDate start)
{
    auto first = std::ranges::find_if(
        m_lines, [](const Line& line) { return weeksIn(line) > numbersIn(line); });
    if (first == m_lines.end())
        first = std::ranges::find_if(
            m_lines, [](const Line& line) { return numbersIn(line) == 1 || numbersIn(line) == 2; });
    if (first == m_lines.end())
        return Problem{
            .cause =
                tr("No weeks were found. Head the rows or the columns Week 1, Week 2 and so on.")};
    const qsizetype firstWeek = first - m_lines.begin();
    if (const std::optional<Problem> problem = findRoles(firstWeek))
        return *problem;
    chooseDateOrder();
    for (const Line& line : m_lines.mid(firstWeek)) {
        std::optional<Problem> problem = beginWeek(line, start);
        if (!problem && !m_isHoliday)
            problem = addWords(line);
        if (problem)
            return *problem;
    }
    if (const std::optional<Problem> gap = checkWeek())
        return *gap;
    std::ranges::stable_sort(m_weeks, {}, &PlannedWeek::from);
    return m_weeks;
}

} // namespace

Result<QList<PlannedWeek>> planIn(const Table& table, const QStringList& groups, QDate start,
                                  const QString& language)
{
    constexpr int mostRows = 5000;
    constexpr int mostColumns = 200;
    if (table.rowCount() > mostRows || table.columnCount() > mostColumns)
        return Problem{.cause = PlanReader::tr("A plan has at most %1 rows and %2 columns.")
                                    .arg(mostRows)
                                    .arg(mostColumns)};
    return PlanReader(table, groups, language).read(start);
}

} // namespace wordhall
