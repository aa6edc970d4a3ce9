#pragma once

#include "ui/shell/page.h"

namespace wordhall {

class ChoiceButton;

namespace Ui {
class ModesPage;
}

/// A game's modes as explained choices, and the player's unfinished games of it.
class ModesPage : public Page {
    Q_OBJECT

public:
    explicit ModesPage(Storage& storage);
    ~ModesPage() override;

    /// The request names any mode of the game. Its words, if it has any, pass on to the choice.
    void open(const Launch& launch) override;
    void present() override;

private:
    /// Takes the game that the choice continues out of `unfinished`.
    ChoiceButton& addChoice(const ModeInfo& mode, const GameRequest& current,
                            QList<SavedGame>& unfinished);
    void offerOthers(const QList<SavedGame>& unfinished);

    std::unique_ptr<Ui::ModesPage> m_form;
    QWidget* m_suggested = nullptr;
};

} // namespace wordhall
