#include "games/tiles/tiles_setup.h"

#include <QFileInfo>

namespace wordhall {

bool TileChoice::takeNamedSet(const QString& name, const QString& language)
{
    const std::optional<TileSet> set = namedTileSet(language, name);
    if (set) {
        tiles = BagFile{set->counts, set->values};
        tilesName = name;
    }
    return set.has_value();
}

std::optional<Problem> TileChoice::readTiles(const QString& path, const QString& language)
{
    if (!QFileInfo::exists(path) && takeNamedSet(path, language))
        return std::nullopt;
    const Result<BagFile> file = readBagFile(BagFileKind::Tiles, path, language);
    if (!file)
        return file.problem();
    tiles = *file;
    tilesName = QFileInfo(path).fileName();
    return std::nullopt;
}

std::optional<Problem> TileChoice::readScores(const QString& path, const QString& language)
{
    const Result<BagFile> file = readBagFile(BagFileKind::Scores, path, language);
    if (!file)
        return file.problem();
    scores = *file;
    scoresName = QFileInfo(path).fileName();
    return std::nullopt;
}

std::optional<Problem> TileChoice::read(const QHash<QString, QString>& flags,
                                        const QString& language)
{
    const std::optional<Problem> problem =
        flags.contains("tiles") ? readTiles(flags.value("tiles"), language) : std::nullopt;
    return !problem && flags.contains("scores") ? readScores(flags.value("scores"), language)
                                                : problem;
}

QJsonObject TileChoice::toJson() const
{
    QJsonObject json{{"tilesName", tilesName}, {"scoresName", scoresName}};
    if (tiles)
        json["tiles"] = TileSet{tiles->counts, tiles->values}.toJson();
    if (scores)
        json["scores"] = TileSet{{}, scores->values}.toJson();
    return json;
}

TileChoice TileChoice::fromJson(const QJsonValue& json)
{
    TileChoice choice{{}, {}, json["tilesName"].toString(), json["scoresName"].toString()};
    if (json["tiles"].isObject()) {
        const TileSet set = TileSet::fromJson(json["tiles"]);
        choice.tiles = BagFile{set.counts, set.values};
    }
    if (json["scores"].isObject())
        choice.scores = BagFile{{}, TileSet::fromJson(json["scores"]).values};
    return choice;
}

Result<TilesSetup> TilesSetup::make(const WordRepository& words, const TileChoice& choice,
                                    RackSolver::Indexing indexing)
{
    QStringList notices =
        choice.tiles.value_or(BagFile()).notices + choice.scores.value_or(BagFile()).notices;
    const Result<TileSet> set =
        combineTileSet(tileSetFor(words), choice.tiles, choice.scores, notices);
    if (!set)
        return Problem{choice.tilesName, 0, set.problem().cause};
    return TilesSetup{choice, *set, RackSolver(words, set->values, indexing), notices};
}

} // namespace wordhall
