#include "session/game_session.h"

#include "core/wall_clock.h"
#include "learning/classroom/assignment.h"

#include <QDateTime>

#include <algorithm>

namespace wordhall {
namespace {

QString suffixOf(const Outcome& outcome)
{
    return (outcome.round > 0 ? u'/' + QString::number(outcome.round) : QString()) +
           (outcome.place ? u'-' + QString::number(*outcome.place) : QString());
}

QString printOf(const Outcome& outcome)
{
    return suffixOf(outcome) +
           (outcome.isSoFar ? u' ' + QString::number(outcome.score) : QString());
}

} // namespace

GameSession::GameSession(Storage& storage, ModeInfo mode, Profile player, OpenWords words,
                         SavedGame save, std::unique_ptr<Play> play)
    : m_storage(storage), m_mode(std::move(mode)), m_player(std::move(player)),
      m_words(std::move(words)), m_save(std::move(save)), m_play(std::move(play)),
      m_decks(storage.decks(), m_player, m_words.source.key(), *m_play)
{
    connect(m_play.get(), &Play::dealtAgain, this, [this] {
        m_save.resultId = newId();
        m_recorded.clear();
    });
}

void GameSession::start(const QList<SavedGame>& replaced)
{
    m_replaced = replaced;
    if (!m_save.seeded)
        m_decks.recall();
    connect(m_play.get(), &Play::changed, this, &GameSession::commit);
    m_play->start();
}

GameSession::~GameSession()
{
    m_storage.scores().add({m_mode.id, m_words.source.key(), m_words.title, m_unsavedScores});
}

void GameSession::startUnsaved()
{
    connect(m_play.get(), &Play::changed, this, [this] {
        for (const Outcome& outcome : m_play->outcomes()) {
            const auto beaten =
                std::ranges::find_if(m_unsavedScores, [&outcome](const ScoreEntry& entry) {
                    return entry.score < outcome.score;
                });
            const bool isAmongTheBest = beaten - m_unsavedScores.begin() < ScoreStore::tableSize;
            if (const auto entry = isAmongTheBest ? scoreEntryOf(outcome) : std::nullopt)
                m_unsavedScores.insert(beaten, *entry);
        }
    });
    m_play->start();
}

bool GameSession::resume()
{
    if (!m_play->restore(m_save.state))
        return false;
    m_wasResumed = true;
    m_wasOver = m_save.standing == Standing::Over;
    if (m_save.seeded) {
        qsizetype at = 0;
        for (const auto& [name, deck] : m_play->decks())
            deck->setHistory(m_save.decks.value(at++));
    } else {
        m_decks.recall();
    }
    connect(m_play.get(), &Play::changed, this, &GameSession::commit);
    // Release 1.0 saved before it recorded, so a kill could leave a game that has ended.
    if (m_play->standing() == Standing::Over && !m_wasOver)
        commit();
    for (const Outcome& outcome : m_play->outcomes())
        m_recorded.insert(printOf(outcome));
    return true;
}

Profile GameSession::player() const
{
    return m_storage.players().find(m_player.id).value_or(m_player);
}

void GameSession::commit()
{
    if (!m_storage.players().keep(m_player) || !keepApartFromOtherSittings())
        return;
    // Results go first. A kill before the save then costs one move, and never a score.
    record();
    m_save.decks.clear();
    if (m_save.seeded) {
        for (const auto& [name, deck] : m_play->decks())
            m_save.decks.append(deck->history());
    } else {
        m_decks.remember();
    }
    m_save.standing = m_play->standing();
    m_save.score = m_play->score();
    m_save.marks = m_save.day.isValid() ? m_play->marks() : QString();
    m_save.time = std::max(m_save.time + 1, wall_clock::now());
    m_save.state = m_play->state();
    ++m_save.lineage[m_sitting];
    // A finished daily puzzle stays, so that it is shown again rather than played again.
    if (m_save.standing == Standing::Over && !m_save.day.isValid())
        m_storage.saves().remove(m_save);
    else
        m_storage.saves().store(m_save);
    for (const SavedGame& replaced : std::exchange(m_replaced, {})) {
        const std::optional<SavedGame> stored = m_storage.saves().find(m_player, replaced.id);
        if (stored && replaced.continues(*stored))
            m_storage.saves().remove(*stored);
    }
}

bool GameSession::keepApartFromOtherSittings()
{
    const std::optional<SavedGame> stored = m_storage.saves().find(m_player, m_save.id);
    const bool isAsLeft = stored ? m_save.continues(*stored)
                                 : m_save.lineage.isEmpty() || m_save.standing == Standing::Over;
    if (isAsLeft)
        return true;
    if (m_save.day.isValid())
        return !stored || stored->standing != Standing::Over;
    // A class's test is sat once, wherever it goes on, and the first answer to each word stands.
    if (m_mode.isTest() && m_words.source.kind == WordSource::Kind::Assignment)
        return stored.has_value();
    // Another window has played this game on, or finished it. From here they are two games.
    const bool isSameDeal = !stored || stored->resultId == m_save.resultId;
    m_save.id = newId();
    if (isSameDeal)
        m_save.resultId = m_save.id;
    return true;
}

ProgressEvent GameSession::eventOf(const Outcome& outcome) const
{
    const bool isRound = outcome.round > 0;
    return {.id = m_save.resultId + suffixOf(outcome),
            .kind = isRound ? ProgressEvent::Kind::Round : ProgressEvent::Kind::Game,
            .player = outcome.place ? outcome.seat.player : m_save.player,
            .game = m_mode.id,
            .words = m_words.title,
            .language = m_words.words.alphabet().language(),
            .secret = outcome.secret,
            .won = outcome.won,
            .score = outcome.score,
            // A puzzle that was begun on its day counts for that day, even after midnight.
            .date = m_save.day.isValid() && m_save.begun == m_save.day ? m_save.day : QDate(),
            .source = m_words.source.key(),
            .attempt = outcome.attempt,
            .isFirstAttempt = outcome.isFirstAttempt,
            .misses = outcome.misses,
            .day = m_save.day,
            .marks = m_save.day.isValid() && isRound ? m_play->marks() : QString(),
            .list = outcome.outOf > 0 ? listPrintOfWords() : QString(),
            .outOf = outcome.outOf,
            .wasShown = outcome.wasShown,
            .wasLeft = outcome.wasLeft,
            .sittingNumber = m_mode.isTest() ? sittingNumber() : 0,
            .isSoFar = outcome.isSoFar,
            .lesson = outcome.lesson};
}

const QString& GameSession::listPrintOfWords() const
{
    const WordRepository& words = m_words.words;
    if (m_listPrint.isEmpty() && !words.isBuiltIn() &&
        m_words.source.kind != WordSource::Kind::Missed)
        m_listPrint = listPrint(words.listedEntries(), words.alphabet().language());
    return m_listPrint;
}

int GameSession::sittingNumber() const
{
    if (m_sittingNumber > 0)
        return m_sittingNumber;
    int highest = 0;
    for (const ProgressEvent& event :
         m_storage.progress().reader(m_player).asLogged(m_mode.id.toUtf8())) {
        if (event.sitting() == id() && event.sittingNumber > 0)
            return m_sittingNumber = event.sittingNumber;
        if (event.list == listPrintOfWords())
            highest = std::max(highest, event.sittingNumber);
    }
    return m_sittingNumber = highest + 1;
}

std::optional<ScoreEntry> GameSession::scoreEntryOf(const Outcome& outcome) const
{
    if (outcome.round > 0 || !outcome.isRanked || m_mode.isTest())
        return std::nullopt;
    const QString owner = outcome.place ? outcome.seat.player : m_save.player;
    const QString name =
        m_storage.players().find(owner).value_or(Profile{{}, outcome.seat.name}).name;
    return ScoreEntry{m_save.resultId + suffixOf(outcome), name, outcome.score, {}, 0, owner};
}

void GameSession::record()
{
    QList<ProgressEvent> events;
    ScoreTable scores{m_mode.id, m_words.source.key(), m_words.title};
    for (const Outcome& outcome : m_play->outcomes()) {
        if (m_recorded.contains(printOf(outcome)))
            continue;
        m_recorded.insert(printOf(outcome));
        const ProgressEvent event = eventOf(outcome);
        if (const std::optional<ScoreEntry> entry = scoreEntryOf(outcome))
            scores.entries.append(*entry);
        if (!event.player.isEmpty())
            events.append(event);
    }
    m_storage.scores().add(scores);
    m_storage.progress().add(events);
}

ScoreTable GameSession::table() const
{
    ScoreTable table = m_storage.scores().table(m_mode.id, m_words.source.key());
    table.title = m_words.title;
    return table;
}

ScoreTable visibleTo(Storage& storage, const QString& player, ScoreTable table)
{
    for (ScoreEntry& entry : table.entries) {
        if (entry.player != player && storage.pin().isLocked())
            entry = {};
    }
    return table;
}

int GameSession::rank() const
{
    const QList<ScoreEntry> entries = table().entries;
    for (int place = 0; place < entries.size(); ++place) {
        if (const ScoreEntry& entry = entries.at(place);
            entry.id == id() || (entry.id.startsWith(id()) && m_player.owns(entry.player)))
            return place + 1;
    }
    return 0;
}

bool GameSession::isPersonalBest() const
{
    std::optional<int> best;
    for (const ProgressEvent& game : m_storage.progress().reader(m_player.id).games()) {
        if (game.game == m_mode.id && !game.id.startsWith(id()))
            best = std::max(best.value_or(0), game.score);
    }
    return best && m_play->score() > *best;
}

void GameSession::giveTo(const QString& typed)
{
    if (Profile::cleanName(typed) == player().name || m_storage.players().ambiguityOf(typed))
        return;
    const Profile receiver = m_storage.players().namedOrNew(typed);
    if (receiver.owns(m_player.id))
        return;
    m_storage.players().keep(receiver);
    m_storage.scores().giveEntry(id(), receiver);
    // A day's result stays, because it would take the place of the receiver's own.
    if (m_save.day.isValid())
        return;
    QList<ProgressEvent> events = m_storage.progress().events(m_player.id);
    events.removeIf([this](const ProgressEvent& event) { return event.sitting() != id(); });
    m_storage.progress().give(events, receiver);
    m_player = receiver;
}

void GameSession::nameScore(const QString& typed)
{
    PlayerStore& players = m_storage.players();
    if (!player().name.isEmpty() || !players.named(typed).isEmpty())
        return giveTo(typed);
    players.rename(m_player.id, typed);
    players.choose(player());
}

} // namespace wordhall
