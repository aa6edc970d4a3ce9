#pragma once

#include "session/game_session.h"

#include <QPointer>
#include <QWidget>

#include <memory>

namespace wordhall {

namespace Ui {
class ResultPanel;
}

/// The end of a game: how it went, a word worth learning, the table, and what to play next.
class ResultPanel : public QWidget {
    Q_OBJECT

public:
    struct Figure {
        QString value;
        QString caption;
    };

    struct Summary {
        QString heading;
        int score = 0;
        QString details;
        bool asksName = true;
        QString playOnText;
        /// Up to three fit.
        QList<Figure> figures;
        /// Shown with its meaning, if it was missed or the player may not know it.
        WordEntry word;
        bool wasMissed = false;
    };

    explicit ResultPanel(QWidget* parent = nullptr);
    ~ResultPanel() override;

    void present(GameSession& session, const Summary& summary);
    /// A name that was typed but not confirmed still counts when the player leaves.
    void keepTypedName();

signals:
    void playAgainRequested();
    void modeRequested(const QString& mode);

private:
    void showFigures(const QList<Figure>& figures);
    void showWord(WordEntry word, bool wasMissed);
    void showStanding(int score);
    void offerAnotherMode();
    void saveName();

    std::unique_ptr<Ui::ResultPanel> m_form;
    QPointer<GameSession> m_session;
    QString m_otherMode;
};

} // namespace wordhall
