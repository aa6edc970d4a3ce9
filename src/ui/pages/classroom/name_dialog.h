#pragma once

#include "learning/classroom/class_report.h"

#include <QDialog>

#include <memory>

namespace wordhall {

namespace Ui {
class NameDialog;
}

/// Asks who someone is: one of those known, or somebody new. Nobody is chosen in advance.
class NameDialog : public QDialog {
    Q_OBJECT

public:
    /// `newName` starts the field for somebody new, and `refusal` labels the way out.
    NameDialog(const QString& question, QList<Pupil> known, const QString& newName,
               const QString& refusal, QWidget* parent = nullptr);
    ~NameDialog() override;

    /// Somebody new has no id.
    const Pupil& answer() const { return m_answer; }

private:
    std::unique_ptr<Ui::NameDialog> m_form;
    QList<Pupil> m_known;
    Pupil m_answer;
};

} // namespace wordhall
