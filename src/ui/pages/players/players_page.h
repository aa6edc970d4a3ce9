#pragma once

#include "ui/shell/page.h"

class QPushButton;

namespace wordhall {

namespace Ui {
class PlayersPage;
}

/// Adds, renames, merges and removes players.
class PlayersPage : public Page {
    Q_OBJECT

public:
    explicit PlayersPage(Storage& storage);
    ~PlayersPage() override;

    void present() override;
    void finishEditing() override;

private:
    void fillList(const QString& selectedId);
    void showSelected();
    void fillMergeMenu();
    void add();
    void playAs();
    void mergeInto(const Profile& other);
    void remove();

    std::unique_ptr<Ui::PlayersPage> m_form;
    QList<QPushButton*> m_colours;
    QList<Profile> m_players;
    Profile m_selected;
};

} // namespace wordhall
