#include "ui/pages/classroom/report_model.h"

#include "learning/classroom/report_text.h"
#include "ui/theme/theme.h"

#include <QLocale>

namespace wordhall {

void ReportModel::setReport(ClassReport report)
{
    beginResetModel();
    m_report = std::move(report);
    m_kinds = ReportText(m_report).kindsDone();
    m_kind = m_kinds.first();
    endResetModel();
}

void ReportModel::setKind(AttemptKind kind)
{
    beginResetModel();
    m_kind = kind;
    endResetModel();
}

ReportCell ReportModel::cellAt(const QModelIndex& index) const
{
    return m_report.cell(index.row(), index.column() - firstWordColumn()).only(m_kind);
}

int ReportModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_report.pupils().size());
}

int ReportModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : firstWordColumn() + int(m_report.words().size());
}

QString ReportModel::details(const QModelIndex& index) const
{
    const QString& name = m_report.pupils().at(index.row()).name;
    if (index.column() < firstWordColumn()) {
        const AttemptKind kind = m_kinds.at(index.column());
        const ReportText text(m_report);
        return (QStringList{name,
                            ReportText::kindName(kind) + ": " + text.result(index.row(), kind)} +
                text.slipsOf(index.row(), kind))
            .join(" · ");
    }
    const qsizetype word = index.column() - firstWordColumn();
    const ReportCell cell = cellAt(index);
    QStringList parts{name, m_report.words().at(word).asWritten()};
    // The latest first, since a long line is cut short.
    for (auto attempt = cell.attempts.rbegin(); attempt != cell.attempts.rend(); ++attempt) {
        parts.append(QStringLiteral("%1: %2 (%3)")
                         .arg(ReportText::markName(attempt->mark), ReportText::typed(*attempt),
                              QLocale().toString(attempt->date, QLocale::ShortFormat)));
    }
    if (cell.attempts.isEmpty())
        parts.append(ReportText::markName(cell.mark()));
    return parts.join(" · ");
}

QVariant ReportModel::data(const QModelIndex& index, int role) const
{
    if (role == Qt::AccessibleTextRole)
        return details(index);
    if (index.column() < firstWordColumn()) {
        return role == Qt::DisplayRole
                   ? ReportText(m_report).result(index.row(), m_kinds.at(index.column()))
                   : QVariant();
    }
    const ReportCell cell = cellAt(index);
    const bool isWrong = cell.mark() == ReportCell::Mark::Wrong;
    if (role == Qt::DisplayRole) {
        return ReportText::sign(cell) +
               (isWrong ? u' ' + ReportText::typed(cell.attempts.last()).left(24) : QString());
    }
    if (role == Qt::ForegroundRole && isWrong)
        return theme().danger;
    if (role == Qt::FontRole && isWrong)
        return Theme::font(theme().px(Theme::bodyText), true);
    return {};
}

QVariant ReportModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole)
        return {};
    if (orientation == Qt::Vertical)
        return m_report.pupils().at(section).name;
    return section < firstWordColumn()
               ? ReportText::kindName(m_kinds.at(section))
               : m_report.words().at(section - firstWordColumn()).asWritten();
}

} // namespace wordhall
