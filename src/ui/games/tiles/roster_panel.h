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

signals:
    void refused(const QString& reason);

private:
    void fillAddMenu();
    void report(const std::optional<Problem>& problem);
    int selectedSeat() const;
    void rename(int seat);

    std::unique_ptr<Ui::RosterPanel> m_form;
    TilesTable* m_table = nullptr;
    bool m_offersComputers = false;
};

} // namespace wordhall
