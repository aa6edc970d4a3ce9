#pragma once

#include "learning/classroom/class_report.h"

#include <QAbstractTableModel>

namespace wordhall {

/// A report as a table: each pupil's result in each kind of work, and then one kind's words.
class ReportModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    const ClassReport& report() const { return m_report; }
    /// It shows the words of the first kind of work that anyone has done.
    void setReport(ClassReport report);
    const QList<AttemptKind>& kinds() const { return m_kinds; }
    void setKind(AttemptKind kind);
    int firstWordColumn() const { return int(m_kinds.size()); }
    /// The pupil, the word and each attempt with its date.
    QString details(const QModelIndex& index) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    ReportCell cellAt(const QModelIndex& index) const;

    ClassReport m_report;
    QList<AttemptKind> m_kinds;
    AttemptKind m_kind = AttemptKind::Test;
};

} // namespace wordhall
