#pragma once

#include "games/shared/coaching.h"

#include <QWidget>

#include <memory>

namespace wordhall {

namespace Ui {
class WordEndCard;
}

/// What follows each word: its meaning, the coach's lesson, and the way on.
class WordEndCard : public QWidget {
    Q_OBJECT

public:
    explicit WordEndCard(QWidget* parent = nullptr);
    ~WordEndCard() override;

    /// Shows the card and gives it the focus.
    void present(const WordEntry& entry, const QString& language, const Coaching& coaching,
                 const QString& nextText, bool offersStop = false);
    /// The card in words, for a screen reader.
    QString spoken() const;

signals:
    void nextRequested();
    void stopRequested();

private:
    std::unique_ptr<Ui::WordEndCard> m_form;
    Coaching m_coaching;
};

} // namespace wordhall
