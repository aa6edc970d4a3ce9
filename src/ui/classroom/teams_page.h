#pragma once

#include "ui/page.h"

#include <memory>

class QLineEdit;

namespace wordhall {

namespace Ui {
class TeamsPage;
}
class TeamsBoard;

/// Sets a team match up, and then gives it the whole screen.
class TeamsPage : public Page {
    Q_OBJECT

public:
    explicit TeamsPage(Storage& storage);
    ~TeamsPage() override;

    void open(const Launch& launch) override;
    void present() override;
    void finishEditing() override;

private:
    QList<QLineEdit*> nameFields() const;
    void takeWords(const OpenWords& words);
    void showChoices();
    void start();

    std::unique_ptr<Ui::TeamsPage> m_form;
    WordRepository m_words;
    Tier m_tier = Tier::Everyday;
    TeamsBoard* m_board = nullptr;
    Qt::WindowStates m_stateBefore;
};

} // namespace wordhall
