#include "session/game_session.h"

#include "games/save_fields.h"
#include "session/game_names.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QUuid>

namespace wordhall {
namespace {

void recordEvents(Storage& storage, const QList<ProgressEvent>& events, ScoreTable table)
{
    for (const ProgressEvent& event : events) {
        if (event.kind == ProgressEvent::Kind::Game)
            table.entries.append({event.id, event.player, event.score});
    }
    storage.scores().add(table);
    storage.progress().add(events);
}

bool hasFinished(Storage& storage, const QString& gameId)
{
    const std::optional<ProgressEvent> event = storage.progress().find(gameId);
    return event && !event->abandoned;
}

} // namespace

GameSession::GameSession(Storage& storage, QString game, OpenWords words,
                         const SessionOptions& options)
    : m_storage(storage), m_game(std::move(game)),
      m_slot(options.slot.isEmpty() ? currentSlot(storage, m_game, words.source) : options.slot),
      m_words(std::move(words)), m_seed(options.seed), m_seeded(options.seed.has_value()),
      m_player(currentPlayer(storage))
{
    renewId();
}

QString GameSession::slotFor(const QString& game, const WordSource& source, const QString& player)
{
    // A table keeps its roster and tally whatever the words.
    if (game == game::tiles || game == game::challenge)
        return game;
    const bool isNamed = playerName(player) != playerName({});
    const QString key = source.key() + (isNamed ? u'\n' + playerName(player) : QString());
    const QByteArray hash = QCryptographicHash::hash(key.toUtf8(), QCryptographicHash::Sha1);
    return game + u'-' + QString::fromLatin1(hash.toHex().left(12));
}

QString GameSession::currentSlot(Storage& storage, const QString& game, const WordSource& source)
{
    return slotFor(game, source, storage.preferences().get(preference::player));
}

QJsonObject GameSession::claimSave(Storage& storage, const QString& game, const WordSource& source)
{
    const QString own = currentSlot(storage, game, source);
    const QString unnamedSlot = slotFor(game, source);
    QJsonObject save = storage.saves().load(own);
    if (!save.isEmpty() || own == unnamedSlot)
        return save;
    QJsonObject unnamed = storage.saves().load(unnamedSlot);
    if (!isUnderway(unnamed))
        return save;
    unnamed["player"] = currentPlayer(storage);
    storage.saves().store(own, unnamed);
    storage.saves().clear(unnamedSlot);
    return unnamed;
}

QString GameSession::currentPlayer(Storage& storage)
{
    return playerName(storage.preferences().get(preference::player));
}

void GameSession::renewId()
{
    m_id = QUuid::createUuid().toString(QUuid::Id128);
}

int GameSession::rank() const
{
    const QList<ScoreEntry> entries = table().entries;
    for (int place = 0; place < entries.size(); ++place) {
        if (entries.at(place).id == m_id)
            return place + 1;
    }
    return 0;
}

void GameSession::nameScore(const QString& typed)
{
    m_player = playerName(typed);
    m_storage.scores().rename(m_id, m_player);
    m_storage.progress().rename(m_id, m_player);
    // A finished daily word stays in its slot, and so must follow the game to its player's.
    const QString slot = slotFor(m_game, m_words.source, m_player);
    if (m_game == game::daily && slot != m_slot) {
        clearSave();
        m_slot = slot;
        commit();
    }
}

QString GameSession::deckKey(const QString& name) const
{
    return name + u'|' + m_words.source.key();
}

void GameSession::begin()
{
    settleAbandoned(m_storage.saves().load(m_slot));
    renewId();
    if (!m_seeded)
        loadDeckHistories();
}

void GameSession::settleAbandoned(const QJsonObject& save)
{
    ProgressEvent event{save["id"].toString(), ProgressEvent::Kind::Game,
                        playerName(save["player"].toString()), m_game};
    event.score = savedNumber(save["score"]);
    event.abandoned = true;
    if (event.score == 0 || hasFinished(m_storage, event.id))
        return;
    const QString key = WordSource::fromJson(save["words"]["source"]).key();
    const QString title = save["words"]["title"].toString();
    event.words = WordSource::describe(key, title);
    recordEvents(m_storage, {event}, {m_game, key, title});
}

void GameSession::loadDeckHistories()
{
    for (const auto& [name, deck] : decks()) {
        m_storedHistories[name] = m_storage.decks().history(deckKey(name));
        deck->setHistory(m_storedHistories[name]);
    }
}

QJsonArray GameSession::storeDeckHistories()
{
    QJsonArray privateHistories;
    for (const auto& [name, deck] : decks()) {
        if (m_seeded) {
            privateHistories.append(QJsonArray::fromStringList(deck->history()));
        } else if (m_storedHistories[name] != deck->history()) {
            // Keep what another window has drawn meanwhile, unless this deck was reshuffled.
            const QStringList& stored = m_storedHistories[name];
            if (deck->history().mid(0, stored.size()) == stored) {
                QStringList joined =
                    m_storage.decks().history(deckKey(name)) + deck->history().mid(stored.size());
                joined.removeDuplicates();
                deck->setHistory(joined);
            }
            m_storedHistories[name] = deck->history();
            m_storage.decks().setHistory(deckKey(name), deck->history());
        }
    }
    return privateHistories;
}

void GameSession::commit()
{
    const QJsonArray histories = storeDeckHistories();
    m_savedId = m_id;
    m_hasMoved = true;
    m_storage.saves().store(m_slot, {{"id", m_id},
                                     {"game", m_game},
                                     {"time", QDateTime::currentMSecsSinceEpoch()},
                                     {"player", m_player},
                                     {"words", m_words.toJson()},
                                     {"seeded", m_seeded},
                                     {"decks", histories},
                                     {"underway", hasMoves()},
                                     {"score", standingScore()},
                                     {"state", state()}});
    recordResults();
}

void GameSession::clearSave()
{
    // Another window may have put a game of its own in the slot since.
    if (m_storage.saves().load(m_slot).value("id") == m_savedId)
        m_storage.saves().clear(m_slot);
}

bool GameSession::resume(const QJsonObject& save)
{
    if (save["id"].toString().isEmpty() || save["game"] != m_game ||
        !restoreState(save["state"].toObject()))
        return false;
    m_id = m_savedId = save["id"].toString();
    m_hasMoved = false;
    m_player = playerName(save["player"].toString());
    m_seeded = save["seeded"].toBool();
    if (m_seeded) {
        qsizetype at = 0;
        for (const auto& [name, deck] : decks())
            deck->setHistory(savedStrings(save["decks"][at++]));
    } else {
        loadDeckHistories();
    }
    recordResults();
    return true;
}

ProgressEvent GameSession::gameEvent(int score) const
{
    ProgressEvent event{m_id,   ProgressEvent::Kind::Game, m_player,
                        m_game, m_words.description(),     m_words.words.alphabet().language()};
    event.score = score;
    return event;
}

ProgressEvent GameSession::roundEvent(int number, const WordEntry& secret, bool won,
                                      int score) const
{
    ProgressEvent event = gameEvent(score);
    event.id += u'/' + QString::number(number);
    event.kind = ProgressEvent::Kind::Round;
    event.secret = secret;
    event.won = won;
    return event;
}

void GameSession::record(const QList<ProgressEvent>& events)
{
    QList<ProgressEvent> fresh;
    for (ProgressEvent event : events) {
        if (m_recorded.contains(event.id))
            continue;
        // Two windows took up one saved game, and the other finished first. Both scores count.
        if (m_hasMoved && event.id == m_id && hasFinished(m_storage, m_id)) {
            renewId();
            event.id = m_id;
        }
        fresh.append(event);
        m_recorded.insert(event.id);
    }
    recordEvents(m_storage, fresh, {m_game, m_words.source.key(), m_words.title});
}

} // namespace wordhall
