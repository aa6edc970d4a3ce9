#pragma once

#include "session/classroom.h"

#include <QWidget>

#include <memory>

class QMenu;

namespace wordhall {

namespace Ui {
class PupilsPanel;
}

/// A class's pupils, for their teacher to add and edit.
class PupilsPanel : public QWidget {
    Q_OBJECT

public:
    explicit PupilsPanel(QWidget* parent = nullptr);
    ~PupilsPanel() override;

    void showClass(Storage& storage, const Classroom& classroom, const QString& group);

    void addNames();

signals:
    void namesRequested();
    void changed();
    void notice(const QString& message);

private:
    void addGroups(QMenu& menu, const QString& pupil);
    void offerEdits(const Pupil& pupil, QPoint at);

    std::unique_ptr<Ui::PupilsPanel> m_form;
    Storage* m_storage = nullptr;
    std::optional<Classroom> m_classroom;
};

} // namespace wordhall
