#pragma once

#include "ui/page.h"

namespace wordhall {

namespace Ui {
class HomePage;
}

class HomePage : public Page {
    Q_OBJECT

public:
    explicit HomePage(Storage& storage);
    ~HomePage() override;

    void present() override;
    void finishEditing() override;

private:
    /// `games` are the screen's modes, the classic one first.
    void addCard(Screen screen, const QStringList& games, const QString& blurb);
    /// Offers the games and streak of whoever is named in the player box.
    void showPlayer();

    struct Card {
        QStringList games;
        QPushButton* button;
        Launch launch;
    };

    std::unique_ptr<Ui::HomePage> m_form;
    QJsonObject m_saves;
    QList<ProgressEvent> m_events;
    QList<Card> m_cards;
};

} // namespace wordhall
