#pragma once

#include <QWidget>

#include <memory>

namespace wordhall {

class HangmanModel;

namespace Ui {
class HangmanFigures;
}

/// The scores of both seats, the guesses left, the wrong guesses and the word's number.
class HangmanFigures : public QWidget {
    Q_OBJECT

public:
    explicit HangmanFigures(QWidget* parent = nullptr);
    ~HangmanFigures() override;

    void setGame(const HangmanModel& game);

private:
    std::unique_ptr<Ui::HangmanFigures> m_form;
};

} // namespace wordhall
