#pragma once

#include "games/tiles/tiles_play.h"

#include <QTimer>
#include <QWidget>

namespace wordhall {

namespace Ui {
class ChallengePanel;
}
class WordListModel;

/// One player's turn at finding words.
class ChallengePanel : public QWidget {
    Q_OBJECT

public:
    explicit ChallengePanel(QWidget* parent = nullptr);
    ~ChallengePanel() override;

    void setPlay(TilesPlay& play);
    /// Call while a challenge is under way and the panel shows.
    void showTurn();

signals:
    void timeRanOut();

private:
    const Hand& hand() const;
    bool isFinding() const;
    void showEntry();
    void showOutcome(const QString& typed, SubmitOutcome outcome);
    void type(const QString& text);
    void pick(int tile);
    /// Null if the player chooses none.
    QChar askForBlankLetter();
    void undo();
    void shuffle();
    void submit();

    /// A tile that is laid down, and the key it stands for, which differs for a blank.
    struct Laid {
        int tile;
        QChar key;
    };

    std::unique_ptr<Ui::ChallengePanel> m_form;
    WordListModel* m_found;
    TilesPlay* m_play = nullptr;
    QTimer m_clock;
    /// The hand's tiles in the order shown, as positions in the hand. Empty between turns.
    QList<int> m_order;
    QList<Laid> m_laid;
};

} // namespace wordhall
