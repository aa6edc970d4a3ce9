#pragma once

#include "games/tiles/tiles_challenge.h"
#include "session/game_session.h"

namespace wordhall {

/// The user's tile and score files, as they were read.
struct TileChoice {
    std::optional<TileFile> tiles;
    std::optional<ScoreFile> scores;
    QString tilesName;
    QString scoresName;

    /// Each leaves the choice as it was if the file is refused.
    std::optional<Problem> readTiles(const QString& path, const QString& language);
    std::optional<Problem> readScores(const QString& path, const QString& language);

    QJsonObject toJson() const;
    static TileChoice fromJson(const QJsonValue& json);
};

/// All that a table needs. Making one may index a long list, so it is safe on any thread.
struct TilesSetup {
    OpenWords words;
    TileChoice choice;
    TileSet set;
    RackSolver solver;
    QStringList notices;

    static Result<TilesSetup>
    make(const OpenWords& words, const TileChoice& choice = {},
         RackSolver::Indexing indexing = RackSolver::Indexing::ForManyRacks);
};

enum class TilesMode { Classic, Challenge };

class TilesSession : public GameSession {
    Q_OBJECT

public:
    TilesSession(Storage& storage, const TilesSetup& setup, TilesMode mode,
                 const SessionOptions& options = {});

    static TileChoice savedChoice(const QJsonObject& save);

    TilesMode mode() const { return m_mode; }
    const TileChoice& choice() const { return m_choice; }
    TilesTable& table() { return m_table; }
    TilesChallenge& challenge() { return m_challenge; }

protected:
    QJsonObject state() const override;
    bool restoreState(const QJsonObject& state) override;
    bool hasMoves() const override;
    void recordResults() override;

private:
    TilesMode m_mode;
    TileChoice m_choice;
    TilesTable m_table;
    TilesChallenge m_challenge;
};

} // namespace wordhall
