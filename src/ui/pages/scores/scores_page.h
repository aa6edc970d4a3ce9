#pragma once

#include "ui/shell/page.h"

namespace wordhall {

namespace Ui {
class ScoresPage;
}

class ScoresPage : public Page {
    Q_OBJECT

public:
    explicit ScoresPage(Storage& storage);
    ~ScoresPage() override;

    void present() override;

private:
    Profile holderOf(const ScoreEntry& entry) const;
    void showTable(int row);

    std::unique_ptr<Ui::ScoresPage> m_form;
    QList<ScoreTable> m_tables;
    QList<Profile> m_players;
};

} // namespace wordhall
