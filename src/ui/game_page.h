#pragma once

#include "ui/page.h"

namespace wordhall {

/// The page of one game. The launcher gives it a session, whose model it binds to its widgets.
/// It also works the form's "modeButton" and "wordsButton". Another game is another page.
class GamePage : public Page {
    Q_OBJECT

public:
    using Page::Page;
    ~GamePage() override;

    void open(const Launch& launch) final;
    GameSession& session() const { return *m_session; }

    /// What playOn() does, for its button: "Play again", or after a daily puzzle the next one.
    QString playOnText() const;

public slots:
    void playOn();
    /// Goes to another mode, on these words.
    void playMode(const QString& mode);

protected:
    /// Called once, when there is a session.
    virtual void bind() = 0;
    /// What was asked for, apart from any words that came with it.
    const GameRequest& request() const { return m_request; }
    /// Starts a new game of this mode on these words, with other options.
    void restartWith(const QJsonObject& options);

private:
    void bindHeader();
    std::optional<ModeInfo> nextDailyPuzzle() const;

    GameRequest m_request;
    std::shared_ptr<GameSession> m_session;
};

} // namespace wordhall
