#pragma once

#include "learning/classroom/class_report.h"

#include <QAbstractTableModel>

namespace wordhall {

/// A report as a table: each pupil's score, and then a column for each word.
class ReportModel : public QAbstractTableModel {
    Q_OBJECT

public:
    static constexpr int firstWordColumn = 1;

    using QAbstractTableModel::QAbstractTableModel;

    const ClassReport& report() const { return m_report; }
    void setReport(ClassReport report);
    /// The pupil, the word and each attempt with its date.
    QString details(const QModelIndex& index) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    ClassReport m_report;
};

} // namespace wordhall
