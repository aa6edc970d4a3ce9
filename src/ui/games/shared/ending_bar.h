#pragma once

#include "session/game_session.h"

#include <QWidget>

#include <memory>

namespace wordhall {

namespace Ui {
class EndingBar;
}

/// Below a finished board or rack: its place among the scores, and the way on. A daily has its
/// panel instead.
class EndingBar : public QWidget {
    Q_OBJECT

public:
    explicit EndingBar(QWidget* parent = nullptr);
    ~EndingBar() override;

    void present(const GameSession& session, const QString& playOnText);

signals:
    void playOnRequested();
    void scoresRequested();

private:
    std::unique_ptr<Ui::EndingBar> m_form;
};

} // namespace wordhall
