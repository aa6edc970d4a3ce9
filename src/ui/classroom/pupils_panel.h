#pragma once

#include "session/classroom.h"

#include <QWidget>

#include <memory>

class QListWidgetItem;

namespace wordhall {

namespace Ui {
class PupilsPanel;
}

/// A class's pupils as tiles: for them to pick, and for their teacher to edit.
class PupilsPanel : public QWidget {
    Q_OBJECT

public:
    explicit PupilsPanel(QWidget* parent = nullptr);
    ~PupilsPanel() override;

    void showClass(Storage& storage, const Classroom& classroom);

signals:
    /// The pupil is now the current player.
    void picked();
    void changed();

protected:
    void changeEvent(QEvent* event) override;

private:
    void addNames();
    void pick(const QListWidgetItem* tile);
    void offerEdits(const QListWidgetItem* tile);
    void fillTiles();

    std::unique_ptr<Ui::PupilsPanel> m_form;
    Storage* m_storage = nullptr;
    std::optional<Classroom> m_classroom;
};

} // namespace wordhall
