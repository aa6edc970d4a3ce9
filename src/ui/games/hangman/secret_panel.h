#pragma once

#include "games/hangman/hangman_model.h"

#include <QWidget>

#include <memory>

class QButtonGroup;

namespace wordhall {

namespace Ui {
class SecretPanel;
}

/// Where a player sets a word for the other seat, and chooses how well the computer plays.
class SecretPanel : public QWidget {
    Q_OBJECT

public:
    explicit SecretPanel(QWidget* parent = nullptr);
    ~SecretPanel() override;

    void bind(HangmanModel& model, bool familyFilter);
    /// Shows the panel, empty, and gives it the focus.
    void present();

public slots:
    void type(const QString& letter);
    void erase();
    void submit();

signals:
    /// Why the word was not taken.
    void objected(const QString& reason);
    void strengthChosen(wordhall::ComputerStrength strength);

private:
    void showStrength();

    std::unique_ptr<Ui::SecretPanel> m_form;
    QButtonGroup* m_strengths;
    HangmanModel* m_model = nullptr;
    bool m_familyFilter = true;
    /// The unknown word that has had its warning.
    QString m_warnedOf;
};

} // namespace wordhall
