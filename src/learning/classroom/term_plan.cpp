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
    QStringLiteral("holiday|half.?term|no (spelling|word|list|test)s?.*|none|revision( "
                   "week)?|assessment( week)?|.*\\bbreak|vacation|.*ferien|vacance|vacacione");

/// 0 if the text names no week.
int weekNumberIn(const QString& text)
{
    static const QRegularExpression week("^(?:(?:" + weekWords +
                                             ")\\.? ?(\\d{1,2})\\b(?![/.-]\\d).*|(\\d{1,2})\\.?)$",
                                         QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = week.match(text);
    return (match.captured(1) + match.captured(2)).toInt();
}

/// "Mon 4th Jan" as "4 Jan".
QString bareDate(QString text)
{
    static const QRegularExpression frills(
        QStringLiteral(R"(^(w/[cb] |(mon|tue|wed|thu|fri)\pL*,? )+|(?<=\d)(st|nd|rd|th)\b)"),
        QRegularExpression::CaseInsensitiveOption);
    return text.remove(frills);
}

bool looksLikeDate(const QString& text)
{
    static const QRegularExpression date(QStringLiteral(
        R"(^\d+[-/.]\d+[-/.]\d+|^\d+\.? \pL+\.? \d{4}$|^\pL+ \d+, \d{4}$|^\d+ (Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\pL*$)"));
    return date.match(bareDate(text)).hasMatch();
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

    QDate end() const { return m_from.addDays(7); }
    bool hasWeeks() const { return m_firstWeek < m_lines.size(); }
    QString groupNamed(const QString& text) const;
    Result<QList<PlannedWeek>> read(QDate start, const QString& group);

private:
    enum class Role { Words, Week, Date, Group, Title, Sentence, Clue, Note };
    using Line = QList<PlanCell>;

    static Problem at(const PlanCell& cell, const QString& cause)
    {
        return {.cause = tr("Cell %1: %2").arg(cell.place, cause)};
    }
    static qsizetype filledIn(const Line& line)
    {
        return std::ranges::count_if(line,
                                     [](const PlanCell& cell) { return !cell.text.isEmpty(); });
    }
    static qsizetype weeksIn(const Line& line);
    static qsizetype numbersIn(const Line& line)
    {
        return std::ranges::count_if(line,
                                     [](const PlanCell& cell) { return cell.text.toInt() > 0; });
    }
    /// Each with its column.
    QList<std::pair<qsizetype, QString>> wordsIn(const Line& line) const;
    std::optional<Problem> findRoles();
    PlanCell cell(const Line& line, Role role) const { return line.value(m_roles.indexOf(role)); }
    QDate dateOf(const QString& text) const;
    void chooseDateOrder();
    std::optional<Problem> beginWeek(const Line& line, const Line& next);
    std::optional<Problem> addWords(const Line& line);
    std::optional<Problem> checkWeek() const;

    QStringList m_groups;
    QString m_language;
    /// Turned so that each week is one line, or several.
    QList<Line> m_lines;
    qsizetype m_firstWeek = 0;
    QDate m_start;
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
            line.append({table.cell(row, column).toString().replace(u'\n', ", ").simplified(),
                         letters + QString::number(table.line(row))});
            columns[column].append(line.last());
        }
    }
    // Words may be numbered along the other side, so weeks by name or date count for more.
    const auto mostWeeksIn = [](const QList<Line>& lines) {
        qsizetype most = 0;
        for (const Line& line : lines.mid(0, 5)) {
            const qsizetype named = weeksIn(line) - numbersIn(line);
            if (2 * weeksIn(line) > filledIn(line) || filledIn(line) - weeksIn(line) <= 1)
                most = std::max(most, named * 1000 + numbersIn(line));
        }
        return most;
    };
    if (mostWeeksIn(m_lines) > mostWeeksIn(columns))
        m_lines = columns;
    auto first = std::ranges::find_if(
        m_lines, [](const Line& line) { return weeksIn(line) > numbersIn(line); });
    if (first == m_lines.end())
        first = std::ranges::find_if(
            m_lines, [](const Line& line) { return numbersIn(line) == 1 || numbersIn(line) == 2; });
    m_firstWeek = first - m_lines.begin();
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

std::optional<Problem> PlanReader::findRoles()
{
    const QList<std::pair<Role, QString>> headings{
        {Role::Week, weekWords + "|week (no|number)"},
        {Role::Date, "date|from|start|w/[cb]|week (of|beginning|commencing)|datum|fecha"},
        {Role::Group, groupHeadings.toString()},
        {Role::Title, "title|topic|pattern|focus|rule|theme|thema|titel|titre|thème|tema|título"},
        {Role::Sentence, "sentence|example|satz|phrase|frase"},
        {Role::Clue, "clue|meaning|definition|hinweis|indice|pista"},
        {Role::Note, "note|comment|notiz|nota"}};
    const QString wordHeadings =
        QStringLiteral(".*(word|spelling|list|wort|wörter|mot|palabra)s?( ?\\d+)?");
    // A line with one cell is a subheading, such as "Spring 1".
    qsizetype above = m_firstWeek - 1;
    while (above > 0 && filledIn(m_lines.at(above)) < 2)
        --above;
    const Line head = filledIn(m_lines.value(above)) < 2 ? Line() : m_lines.at(above);
    const bool namesWords = std::ranges::any_of(
        head, [&](const PlanCell& cell) { return says(cell.text, wordHeadings); });
    const Line& first = m_lines.at(m_firstWeek);
    QString group;
    for (qsizetype column = 0; column < first.size(); ++column) {
        const QString heading = head.value(column).text;
        const QString& text = first.at(column).text;
        const auto named = std::ranges::find_if(
            headings, [&heading](const auto& known) { return says(heading, known.second); });
        const bool isStrange = heading.contains(QRegularExpression("^\\D+$")) &&
                               groupNamed(heading).isEmpty() && !says(heading, wordHeadings);
        Role role = Role::Words;
        if (looksLikeDate(text))
            role = Role::Date;
        else if (named != headings.end())
            role = named->first;
        else if (weekNumberIn(text) > 0 && groupNamed(heading).isEmpty() &&
                 !m_roles.contains(Role::Week))
            role = Role::Week;
        else if (heading.isEmpty() && !m_roles.contains(Role::Words) && !groupNamed(text).isEmpty())
            role = Role::Group;
        else if (isStrange && namesWords)
            role = Role::Title;
        else if (isStrange && std::ranges::any_of(head, [this](const PlanCell& cell) {
                     return !groupNamed(cell.text).isEmpty();
                 }))
            return at(head.at(column), tr("No pupil is in a group “%1”.").arg(excerpt(heading)));
        m_roles.append(role);
        group = groupNamed(heading).isEmpty() ? group : groupNamed(heading);
        m_columnGroups.append(group);
    }
    return std::nullopt;
}

QDate PlanReader::dateOf(const QString& text) const
{
    static const QRegularExpression shortYear(QStringLiteral(R"(^\d+[/.]\d+[/.]\d\d$)"));
    const QString whole =
        shortYear.match(text).hasMatch() ? text.chopped(2) + "20" + text.last(2) : bareDate(text);
    // With no year, it lies at most five months back.
    if (whole.count(u' ') == 1 && whole.back().isLetter()) {
        const QDate earliest = m_start.addMonths(-5);
        const QDate date = dateOf(whole + u' ' + QString::number(earliest.year()));
        return date < earliest ? dateOf(whole + u' ' + QString::number(earliest.year() + 1)) : date;
    }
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

std::optional<Problem> PlanReader::beginWeek(const Line& line, const Line& next)
{
    const PlanCell date = cell(line, Role::Date);
    const PlanCell week = m_roles.contains(Role::Week) ? cell(line, Role::Week) : date;
    // An empty cell is the rest of a merged one.
    if (week.text.isEmpty() || week.text == m_week.text)
        return std::nullopt;
    if (std::optional<Problem> gap = checkWeek())
        return gap;
    // After a subheading, the weeks may be counted from 1 again.
    if (filledIn(line) == 1 && weeksIn(line) == 0 && !says(week.text, holidayWords)) {
        m_days.clear();
        m_week = week;
        return std::nullopt;
    }
    const int number = weekNumberIn(week.text);
    m_firstNumber = m_days.isEmpty() ? number : m_firstNumber;
    if (!m_roles.contains(Role::Date) && number > m_firstNumber && !m_days.contains(number - 1))
        return at(week, tr("Week %1 is missing before this one.").arg(number - 1));
    const bool isAgain = m_days.contains(number) && number > 0;
    const QDate from = m_roles.contains(Role::Date) ? dateOf(date.text)
                       : isAgain                    ? m_days.value(number)
                       : m_from.isValid()           ? m_from.addDays(7)
                                                    : m_start;
    // "break" may well be the first of a week's words.
    const QString nextWeek =
        cell(next, m_roles.contains(Role::Week) ? Role::Week : Role::Date).text;
    const bool goesOn = (nextWeek.isEmpty() || nextWeek == week.text) && !wordsIn(next).isEmpty() &&
                        cell(next, Role::Group).text.isEmpty();
    const bool isHoliday =
        !goesOn && wordsIn(line).size() <= 1 && cell(line, Role::Sentence).text.isEmpty() &&
        std::ranges::any_of(line,
                            [](const PlanCell& part) { return says(part.text, holidayWords); });
    if (!from.isValid() && !isHoliday)
        return at(date, tr("“%1” is no date such as %2.")
                            .arg(excerpt(date.text), m_start.toString(Qt::ISODate)));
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
    static const QRegularExpression divider(QStringLiteral(R"(\s*(?:[,;•]| / |\b\d+[.)] )\s*)"));
    QList<std::pair<qsizetype, QString>> words;
    for (qsizetype column = 0; column < line.size(); ++column) {
        for (const QString& word : m_roles.at(column) == Role::Words
                                       ? line.at(column).text.split(divider, Qt::SkipEmptyParts)
                                       : QStringList())
            words.append({column, word});
    }
    // A whole week in one cell may have only spaces between its words.
    if (words.size() == 1 && words.first().second.count(u' ') > 1 &&
        !says(words.first().second, holidayWords)) {
        const auto [column, text] = words.takeFirst();
        for (const QString& word : text.split(u' '))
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

Result<QList<PlannedWeek>> PlanReader::read(QDate start, const QString& group)
{
    m_start = start;
    m_group = group;
    if (const std::optional<Problem> problem = findRoles())
        return *problem;
    chooseDateOrder();
    for (qsizetype place = m_firstWeek; place < m_lines.size(); ++place) {
        const Line& line = m_lines.at(place);
        std::optional<Problem> problem = beginWeek(line, m_lines.value(place + 1));
        if (!problem && !m_isHoliday)
            problem = addWords(line);
        if (problem)
            return *problem;
    }
    if (const std::optional<Problem> gap = checkWeek())
        return *gap;
    return m_weeks;
}

} // namespace

Result<QList<PlannedWeek>> planIn(const QList<NamedTable>& sheets, const QStringList& groups,
                                  QDate start, const QString& language)
{
    constexpr int mostRows = 5000;
    constexpr int mostColumns = 200;
    QList<PlannedWeek> all;
    QDate next = start;
    for (const auto& [name, table] : sheets) {
        if (table.rowCount() > mostRows || table.columnCount() > mostColumns)
            return Problem{.cause = PlanReader::tr("A plan has at most %1 rows and %2 columns.")
                                        .arg(mostRows)
                                        .arg(mostColumns)};
        PlanReader reader(table, groups, language);
        if (!reader.hasWeeks())
            continue;
        // Any other sheet, such as that of the next half term, follows on.
        const QString group = reader.groupNamed(name);
        const Result<QList<PlannedWeek>> weeks = reader.read(group.isEmpty() ? next : start, group);
        if (!weeks)
            return Problem{.cause = (sheets.size() > 1 ? excerpt(name) + ": " : QString()) +
                                    weeks.problem().cause};
        all += *weeks;
        next = reader.end();
    }
    if (all.isEmpty())
        return Problem{
            .cause = PlanReader::tr(
                "No weeks were found. Head the rows or the columns Week 1, Week 2 and so on.")};
    // A group's own list comes after the class's, and so takes its place.
    std::ranges::stable_sort(all, {}, [](const PlannedWeek& week) {
        return std::pair(week.from, !week.group.isEmpty());
    });
    return all;
}

} // namespace wordhall
