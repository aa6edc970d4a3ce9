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

    /// Shows the card and gives it the focus. With no `nextText`, the way on is elsewhere.
    void present(const WordEntry& entry, const QString& language, const Coaching& coaching,
                 const QString& nextText, bool offersStop = false);
    /// The card in words, for a screen reader.
    QString spoken() const;

signals:
    void nextRequested();
    void stopRequested();
    /// The board should show this many moves, or for -1 the finished word.
    void movesShown(qsizetype moves);

private:
    void showStep(qsizetype step);

    std::unique_ptr<Ui::WordEndCard> m_form;
    Coaching m_coaching;
    QString m_meaning;
    qsizetype m_step = -1;
};

} // namespace wordhall
