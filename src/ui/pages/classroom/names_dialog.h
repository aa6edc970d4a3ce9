#pragma once

#include "learning/classroom/name_list.h"
#include "session/classroom.h"

#include <QDialog>

#include <memory>

namespace wordhall {

namespace Ui {
class NamesDialog;
}

/// Adds pasted or opened names to a class, after showing how they were read.
class NamesDialog : public QDialog {
    Q_OBJECT

public:
    NamesDialog(Storage& storage, Classroom classroom, QWidget* parent);
    ~NamesDialog() override;

private:
    void openFile();
    void take(const Result<NameList>& list);
    void showIntake();
    void add();
    Classroom::Intake intake() const;

    std::unique_ptr<Ui::NamesDialog> m_form;
    Storage& m_storage;
    Classroom m_classroom;
    NameList m_list;
};

} // namespace wordhall
