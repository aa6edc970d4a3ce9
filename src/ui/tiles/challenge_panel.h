#pragma once

#include "games/tiles/tiles_challenge.h"

#include <QTimer>
#include <QWidget>

#include <memory>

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

    void bind(const TilesTable& table, TilesChallenge& challenge);
    /// Call while a challenge is under way and the panel shows.
    void showTurn();

signals:
    void timeRanOut();

private:
    const Hand& hand() const { return m_table->hands().at(m_challenge->turn()); }
    bool isFinding() const { return m_challenge->state() == TilesChallenge::State::Finding; }
    void showWaiting();
    void showOutcome(const QString& typed, SubmitOutcome outcome);

    std::unique_ptr<Ui::ChallengePanel> m_form;
    WordListModel* m_found;
    const TilesTable* m_table = nullptr;
    TilesChallenge* m_challenge = nullptr;
    QTimer m_clock;
    bool m_showsHand = false;
};

} // namespace wordhall
