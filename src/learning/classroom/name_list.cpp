#include "learning/classroom/name_list.h"

#include "core/limits.h"
#include "core/printable_text.h"
#include "formats/messages.h"
#include "formats/table_reader.h"

#include <QMap>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace wordhall {
namespace {

class NameFinder {
    Q_DECLARE_TR_FUNCTIONS(NameFinder)

public:
    explicit NameFinder(const Table& table) : m_table(table) {}

    Result<NameList> find(const QString& fileName);

private:
    QString textAt(int row, int column) const;
    QString rowText(int row) const;
    int columnHeaded(int row, const QString& headings) const;
    QList<int> headedColumns(int row) const;
    QList<int> likelyColumns() const;
    bool isTitle(int row) const;
    /// Whether commas stand between names, rather than inside them as in "Lee, Ann".
    bool runsOn() const;
    /// Whether there are several lines, each of as many parts, as a register's are.
    bool isRegular() const;
    void add(const QString& name, int row);

    const Table& m_table;
    int m_firstRow = 0;
    int m_groupColumn = -1;
    NameList m_list;
};

QString NameFinder::textAt(int row, int column) const
{
    static const QRegularExpression numbering(R"(^(\d+[.):]\s*|\d+\s+|[-–•*·]\s+)(?=\S))");
    return withoutControls(m_table.cell(row, column).toString()).simplified().remove(numbering);
}

QString NameFinder::rowText(int row) const
{
    QStringList cells;
    for (const Table::Cell& cell : m_table.cells(row))
        cells.append(cell.text.toString());
    return cells.join(u' ');
}

int NameFinder::columnHeaded(int row, const QString& headings) const
{
    const QRegularExpression heading("^(" + headings + ")s?\\s*:?$",
                                     QRegularExpression::CaseInsensitiveOption);
    for (const Table::Cell& cell : m_table.cells(row)) {
        if (heading.match(cell.text.toString()).hasMatch())
            return cell.column;
    }
    return -1;
}

QList<int> NameFinder::headedColumns(int row) const
{
    const int given =
        columnHeaded(row, "(first|given|fore)[ _-]?name|first|vorname|rufname|prénom");
    const int family = columnHeaded(
        row, "(last|family|sur)[ _-]?name|last|nachname|familienname|nom de famille|apellido");
    const int whole = columnHeaded(
        row, "((full|pupil|student|child)('s)?[ _-]?)?name|pupil|student|child|children|player|"
             "namen|schüler(in|innen)?|nom( complet| de l'élève)?|élève|"
             "nombre( completo| y apellido)?|alumn[oa]|estudiante|word");
    // "Name" is the family name beside "Vorname", and "Nombre" the given one beside "Apellidos".
    QList<int> columns{given >= 0 ? given : whole, family >= 0 || given < 0 ? family : whole};
    columns.removeAll(-1);
    return columns;
}

QList<int> NameFinder::likelyColumns() const
{
    static const QRegularExpression namelike(R"(^[^\d@]*\pL[^\d@]*$)");
    const int rows = m_table.rowCount() - m_firstRow;
    QList<int> columns;
    for (int column = 0; column < m_table.columnCount(); ++column) {
        QSet<QString> different;
        int filled = 0;
        int names = 0;
        for (int row = m_firstRow; row < m_table.rowCount(); ++row) {
            const QString text = textAt(row, column);
            filled += int(!text.isEmpty());
            names += int(namelike.match(text).hasMatch());
            different.insert(text);
        }
        const bool onlyRepeats = filled == rows && rows >= 4 && different.size() <= 2;
        if (names > 0 && 2 * names >= filled && !onlyRepeats)
            columns.append(column);
    }
    return columns.isEmpty() && m_table.columnCount() == 1 ? QList<int>{0} : columns;
}

bool NameFinder::isTitle(int row) const
{
    static const QRegularExpression title(
        R"(^#|:$|(^|\s)(class|year|grade|form|room|group|register|roster|list|klasse|klassenliste|)"
        R"(classe|liste|clase|curso|grupo|lista)(\s|:|$)|^\d\w?$)",
        QRegularExpression::CaseInsensitiveOption);
    return m_table.cells(row).size() == 1 && title.match(rowText(row)).hasMatch();
}

bool NameFinder::runsOn() const
{
    int crowded = 0;
    for (int row = m_firstRow; row < m_table.rowCount(); ++row) {
        const QString text = textAt(row, 0);
        crowded += int(text.count(u',') > 1 || text.contains(u';') || text.endsWith(u','));
    }
    const int rows = m_table.rowCount() - m_firstRow;
    return rows == 1 || 2 * crowded >= rows;
}

bool NameFinder::isRegular() const
{
    static const QRegularExpression divider(QStringLiteral("[,;]"));
    QMap<qsizetype, int> rowsOfWidth;
    for (int row = m_firstRow; row < m_table.rowCount(); ++row) {
        if (rowText(row).endsWith(u','))
            return false;
        ++rowsOfWidth[m_table.cells(row).size() + rowText(row).count(divider)];
    }
    const int rows = m_table.rowCount() - m_firstRow;
    // A cell may be empty here and there.
    return rows > 2 && 3 * *std::max_element(rowsOfWidth.begin(), rowsOfWidth.end()) > 2 * rows;
}

void NameFinder::add(const QString& name, int row)
{
    if (name.size() > limits::playerNameLength) {
        m_list.notices.append(lineNotice(
            m_table.line(row), tr("“%1” is cut to %2 characters.")
                                   .arg(excerpt(name), QString::number(limits::playerNameLength))));
    }
    if (name.isEmpty())
        return;
    m_list.names.append(name);
    if (m_groupColumn >= 0)
        m_list.groups.append(withoutControls(m_table.cell(row, m_groupColumn).toString())
                                 .simplified()
                                 .left(limits::playerNameLength));
}

Result<NameList> NameFinder::find(const QString& fileName)
{
    constexpr int mostNames = 2000;
    constexpr int mostHeadingRows = 5;
    const Problem tooMany{fileName, 0, tr("A class list holds at most %1 names.").arg(mostNames)};
    if (m_table.rowCount() > mostNames + mostHeadingRows)
        return tooMany;
    QList<int> columns;
    for (int row = 0; row < std::min(mostHeadingRows, m_table.rowCount()) && columns.isEmpty();
         ++row) {
        columns = headedColumns(row);
        if (!columns.isEmpty())
            m_groupColumn = columnHeaded(row, groupHeadings.toString());
        if (!columns.isEmpty() || (row == m_firstRow && isTitle(row)))
            m_firstRow = row + 1;
    }
    for (int row = 0; row < m_firstRow; ++row)
        m_list.notices.append(headingNotice(m_table.line(row), rowText(row)));

    bool isRowAName = true;
    if (columns.isEmpty()) {
        columns = likelyColumns();
        isRowAName = (columns.size() <= 2 && m_table.rowCount() - m_firstRow > 1) || isRegular();
        if (isRowAName && columns.size() == 2)
            m_list.notices.append(tr("The two parts of each line were read as one name."));
    }
    const bool isRunOn = m_table.columnCount() == 1 && runsOn();
    if (isRunOn)
        isRowAName = isRegular();
    if (isRowAName && (isRunOn || columns.size() > 2))
        m_list.notices.append(tr("The first two parts of each line were read as one name."));
    for (int row = m_firstRow; row < m_table.rowCount(); ++row) {
        QStringList parts;
        for (const int column : std::as_const(columns))
            parts.append(textAt(row, column));
        if (isRunOn)
            parts = parts.value(0).replace(u';', u',').split(u',');
        if (isRowAName && parts.join(QString()).isEmpty())
            m_list.notices.append(lineNotice(m_table.line(row), tr("There is no name here.")));
        for (const QString& name : isRowAName ? QStringList(parts.mid(0, 2).join(u' ')) : parts)
            add(name.simplified(), row);
    }
    if (m_list.names.size() > mostNames)
        return tooMany;
    if (m_list.names.isEmpty())
        return Problem{fileName, 0, tr("No names were found.")};
    return m_list;
}

Result<NameList> namesIn(const Result<QList<NamedTable>>& tables, const QString& fileName)
{
    if (!tables)
        return tables.problem();
    return NameFinder(tables->first().table).find(fileName);
}

} // namespace

Result<NameList> readNames(const QString& path)
{
    return namesIn(readTables(path), path);
}

Result<NameList> parseNames(const QByteArray& bytes, const QString& fileName)
{
    return namesIn(parseTables(bytes, fileName), fileName);
}

} // namespace wordhall
