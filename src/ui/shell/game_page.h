#pragma once

#include "ui/shell/page.h"

#include <QTimer>

namespace wordhall {

/// The shell of every game: header, clock, typing, word end and result. The launcher gives it a
/// session, whose model a subclass binds to its widgets. Another game is another page.
class GamePage : public Page {
    Q_OBJECT

public:
    using Page::Page;
    ~GamePage() override;

    void open(const Launch& launch) final;
    void finishEditing() override;
    QString refusalOf(const QString& screen) const override;
    std::optional<Launch> wayBack(const Launch& openedWith) const override;
    GameSession& session() const { return *m_session; }

    static QString playOnText() { return tr("Play again"); }

public slots:
    virtual void playOn();
    /// Goes to another mode, on these words.
    void playMode(const QString& mode);

protected:
    /// Called once, when there is a session.
    virtual void bind() = 0;
    /// What was asked for, apart from any words that came with it.
    const GameRequest& request() const { return m_request; }
    /// Starts a new game of this mode on these words, with other options.
    void restartWith(const QJsonObject& options);

    QString keyboardLayout() const;
    struct Par {
        int player = 0;
        int coach = 0;
    };
    /// For a daily that has been solved, in a game that has a par.
    virtual std::optional<Par> par() const { return std::nullopt; }

    /// Sends the keyboard, the letter keys, Delete, Enter and the word end's button to these.
    void takeLetters();
    virtual void type(const QString& /*letter*/) {}
    virtual void erase() {}
    virtual void clear() {}
    virtual void enter() {}

private:
    void bindHeader();
    void keepTime();
    void endDaily();

    GameRequest m_request;
    /// Where a finished daily leads, once that is known.
    std::optional<Launch> m_afterDaily;
    QTimer m_clock;
    std::shared_ptr<GameSession> m_session;
};

} // namespace wordhall
