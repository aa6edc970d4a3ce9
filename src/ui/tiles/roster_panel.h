#pragma once

#include "games/tiles/tiles_table.h"

#include <QFrame>

namespace wordhall {

namespace Ui {
class RosterPanel;
}

class RosterPanel : public QFrame {
    Q_OBJECT

public:
    explicit RosterPanel(QWidget* parent = nullptr);
    ~RosterPanel() override;

    void setTable(TilesTable& table, bool offersComputers);
    /// Adds a player under a free name. One who would be the fifth active player sits out.
    void addPlayer(PlayerKind kind);

signals:
    void refused(const QString& reason);

private:
    int selectedSeat() const;
    void rename(int seat);

    std::unique_ptr<Ui::RosterPanel> m_form;
    TilesTable* m_table = nullptr;
};

} // namespace wordhall
