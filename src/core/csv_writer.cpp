#include "core/csv_writer.h"

#include "core/printable_text.h"

#include <QSettings>

#include <algorithm>

namespace wordhall {

QChar csvSeparator(const QLocale& locale)
{
    // These two write a decimal point, and still divide lists with semicolons.
    const bool isAlpine =
        locale.territory() == QLocale::Switzerland || locale.territory() == QLocale::Liechtenstein;
    return isAlpine || locale.decimalPoint() != u"." ? u';' : u',';
}

QChar systemCsvSeparator()
{
#ifdef Q_OS_WIN
    const QSettings region(R"(HKEY_CURRENT_USER\Control Panel\International)",
                           QSettings::NativeFormat);
    if (const QString chosen = region.value("sList").toString(); chosen.size() == 1)
        return chosen.at(0);
#endif
    return csvSeparator(QLocale::system());
}

QString CsvWriter::cellFor(const QString& field) const
{
    QString cell = withoutControls(field);
    const QString start = cell.trimmed().left(1);
    if (!start.isEmpty() && QStringView(u"=+-@").contains(start))
        cell.prepend(u'\'');
    const bool needsQuotes = std::any_of(cell.cbegin(), cell.cend(), [this](QChar unit) {
        return unit == m_separator || QStringView(u",;\"").contains(unit);
    });
    return needsQuotes ? u'"' + cell.replace(u'"', "\"\"") + u'"' : cell;
}

void CsvWriter::addRow(const QStringList& fields)
{
    QStringList cells;
    for (const QString& field : fields)
        cells.append(cellFor(field));
    m_text += cells.join(m_separator) + "\r\n";
}

QByteArray CsvWriter::bytes() const
{
    return "\xEF\xBB\xBF" + m_text.toUtf8();
}

} // namespace wordhall
