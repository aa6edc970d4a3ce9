#include "session/tiles_session.h"

#include "session/game_names.h"

#include <QFileInfo>

namespace wordhall {

std::optional<Problem> TileChoice::readTiles(const QString& path, const QString& language)
{
    const Result<TileFile> file = readTileFile(path, language);
    if (!file)
        return file.problem();
    tiles = *file;
    tilesName = QFileInfo(path).fileName();
    return std::nullopt;
}

std::optional<Problem> TileChoice::readScores(const QString& path, const QString& language)
{
    const Result<ScoreFile> file = readScoreFile(path, language);
    if (!file)
        return file.problem();
    scores = *file;
    scoresName = QFileInfo(path).fileName();
    return std::nullopt;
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
        choice.tiles = TileFile{set.counts, set.values};
    }
    if (json["scores"].isObject())
        choice.scores = ScoreFile{TileSet::fromJson(json["scores"]).values};
    return choice;
}

Result<TilesSetup> TilesSetup::make(const OpenWords& words, const TileChoice& choice,
                                    RackSolver::Indexing indexing)
{
    QStringList notices =
        choice.tiles.value_or(TileFile()).notices + choice.scores.value_or(ScoreFile()).notices;
    const Result<TileSet> set =
        combineTileSet(tileSetFor(words.words), choice.tiles, choice.scores, notices);
    if (!set)
        return Problem{choice.tilesName, 0, set.problem().cause};
    return TilesSetup{words, choice, *set, RackSolver(words.words, set->values, indexing), notices};
}

TilesSession::TilesSession(Storage& storage, const TilesSetup& setup, TilesMode mode,
                           const SessionOptions& options)
    : GameSession(storage, mode == TilesMode::Classic ? game::tiles : game::challenge, setup.words,
                  options),
      m_mode(mode), m_choice(setup.choice),
      m_table(setup.solver, setup.set.counts, initialRandom()), m_challenge(m_table)
{
    connect(&m_table, &TilesTable::dealt, this, &TilesSession::renewId);
    connect(&m_table, &TilesTable::changed, this, &TilesSession::commit);
    connect(&m_challenge, &TilesChallenge::changed, this, &TilesSession::commit);
}

TileChoice TilesSession::savedChoice(const QJsonObject& save)
{
    return TileChoice::fromJson(save["state"]["choice"]);
}

QJsonObject TilesSession::state() const
{
    QJsonObject json{{"choice", m_choice.toJson()}, {"table", m_table.toJson()}};
    if (m_mode == TilesMode::Challenge)
        json["challenge"] = m_challenge.toJson();
    return json;
}

bool TilesSession::restoreState(const QJsonObject& state)
{
    const QJsonObject before = m_table.toJson();
    if (!m_table.restore(state["table"].toObject()))
        return false;
    if (m_mode == TilesMode::Classic || m_challenge.restore(state["challenge"].toObject()))
        return true;
    m_table.restore(before);
    return false;
}

bool TilesSession::hasMoves() const
{
    return m_challenge.isUnderway() || m_table.gamesPlayed() > 0;
}

void TilesSession::recordResults()
{
    if (m_table.winners().isEmpty())
        return;
    QList<ProgressEvent> events;
    for (int seat = 0; seat < m_table.hands().size(); ++seat) {
        const Hand& hand = m_table.hands().at(seat);
        // The roster is asked, so that a computer that has left it is not taken for a person.
        const auto isTheirSeat = [&hand](const Seat& other) {
            return other.name == hand.player && other.kind == PlayerKind::Person;
        };
        if (std::none_of(m_table.roster().begin(), m_table.roster().end(), isTheirSeat))
            continue;
        const bool isClassic = m_mode == TilesMode::Classic;
        const int words = int(isClassic ? hand.words.size() : m_challenge.foundWords(seat).size());
        for (ProgressEvent event :
             {gameEvent(words),
              roundEvent(1, {}, m_table.winners().contains(hand.player), words)}) {
            event.id += u'-' + QString::number(seat);
            event.player = hand.player;
            events.append(event);
        }
    }
    record(events);
}

} // namespace wordhall
