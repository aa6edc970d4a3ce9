#pragma once

#include "games/shared/tile_set.h"
#include "words/rack_solver.h"

namespace wordhall {

/// The user's tile and score files, as they were read.
struct TileChoice {
    std::optional<BagFile> tiles;
    std::optional<BagFile> scores;
    QString tilesName;
    QString scoresName;

    /// False if the language has no such set.
    bool takeNamedSet(const QString& name, const QString& language);
    /// Each leaves the choice as it was if the file is refused. A set's name may stand for a tile
    /// file.
    std::optional<Problem> readTiles(const QString& path, const QString& language);
    std::optional<Problem> readScores(const QString& path, const QString& language);
    /// Reads the files that the flags "tiles" and "scores" name, if any.
    std::optional<Problem> read(const QHash<QString, QString>& flags, const QString& language);

    QJsonObject toJson() const;
    static TileChoice fromJson(const QJsonValue& json);
};

/// All that a table needs. Making one may index a long list, so it is safe on any thread.
struct TilesSetup {
    TileChoice choice;
    TileSet set;
    RackSolver solver;
    QStringList notices;

    static Result<TilesSetup>
    make(const WordRepository& words, const TileChoice& choice = {},
         RackSolver::Indexing indexing = RackSolver::Indexing::ForManyRacks);
};

} // namespace wordhall
