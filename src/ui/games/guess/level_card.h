#pragma once

#include <QWidget>

#include <memory>

namespace wordhall {

class LevelGame;

namespace Ui {
class LevelCard;
}

/// How a game of Guess the Word stands, with its Hard option and its Skip button.
class LevelCard : public QWidget {
    Q_OBJECT

public:
    explicit LevelCard(QWidget* parent = nullptr);
    ~LevelCard() override;

    /// Survival may start at any level up to `reached`.
    void bind(LevelGame& game, int reached);

signals:
    void hardChosen(bool isHard);

private:
    void showGame(const LevelGame& game);

    std::unique_ptr<Ui::LevelCard> m_form;
};

} // namespace wordhall
