#pragma once

#include "games/spelling/spelling_model.h"

#include <QPointer>
#include <QWidget>

#include <memory>
#include <optional>

namespace wordhall {

namespace Ui {
class SpellingBoard;
}

/// A round of Spelling in play: the question, the attempt, the marked difference and the keys.
class SpellingBoard : public QWidget {
    Q_OBJECT

public:
    explicit SpellingBoard(QWidget* parent = nullptr);
    ~SpellingBoard() override;

    /// `looksFirst` is the player's choice of look, cover and type.
    void bind(SpellingModel& model, const QString& keyboardLayout, bool looksFirst);

signals:
    void looksFirstChosen(bool looksFirst);
    /// The words' language has no voice.
    void voiceMissing();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void chooseAsking();
    void go();
    void type(const QString& text);
    void askWord();
    void answer(SpellingModel::Outcome outcome);
    void refresh();
    void showProgress();
    void showQuestion();
    void showInstruction();
    bool mayLookFirst() const;
    QString spokenQuestion() const;

    std::unique_ptr<Ui::SpellingBoard> m_form;
    QPointer<SpellingModel> m_model;
    /// Unknown while the speech engine starts.
    std::optional<bool> m_hasVoice;
};

} // namespace wordhall
