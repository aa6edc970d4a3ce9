#pragma once

#include "games/levels/level_narrator.h"
#include "session/game_session.h"

#include <QFile>

namespace wordhall {

/// Guess the Word, with its output file.
class GuessSession : public GameSession {
    Q_OBJECT

public:
    GuessSession(Storage& storage, const OpenWords& words, const SessionOptions& options = {});

    /// Reads a three-part file through LevelGame's `>>`.
    static Result<OpenWords> readThreeParts(WordLoader loader);
    /// The file chosen in the preferences, else one in the data folder.
    static QString usualOutputPath(Storage& storage);

    /// Everything said from now on is appended to `path`. On failure the old file stays in use.
    std::optional<Problem> setOutput(const QString& path);
    /// Adds a front end's own line to the output file.
    void writeOutput(const QString& text);

    void start(const QString& player);
    LevelGame& model() { return m_model; }
    LevelNarrator& narrator() { return m_narrator; }

protected:
    QJsonObject state() const override { return m_model.toJson(); }
    bool restoreState(const QJsonObject& state) override { return m_model.restore(state); }
    QList<std::pair<QString, Deck*>> decks() override;
    bool hasMoves() const override;
    int standingScore() const override { return m_model.totalScore(); }
    void recordResults() override;

private:
    LevelGame m_model;
    LevelNarrator m_narrator;
    std::unique_ptr<QFile> m_output;
    bool m_outputFailed = false;
};

} // namespace wordhall
