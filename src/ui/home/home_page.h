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
    void addCard(Screen screen, const QStringList& games, const QString& blurb,
                 const QJsonObject& saves);

    std::unique_ptr<Ui::HomePage> m_form;
    QList<QPushButton*> m_playButtons;
};

} // namespace wordhall
