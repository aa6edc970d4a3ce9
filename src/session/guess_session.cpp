#include "session/guess_session.h"

#include "games/save_fields.h"
#include "session/game_names.h"

#include <QDir>

namespace wordhall {

GuessSession::GuessSession(Storage& storage, const OpenWords& words, const SessionOptions& options)
    : GameSession(storage, game::guess, words, options),
      m_model(LevelWords(words.words), initialRandom()), m_narrator(m_model)
{
    connect(&m_model, &LevelGame::changed, this, &GuessSession::commit);
    connect(&m_narrator, &LevelNarrator::said, this, &GuessSession::writeOutput);
}

Result<OpenWords> GuessSession::readThreeParts(WordLoader loader)
{
    const WordSource& source = loader.source();
    QFile file(source.name);
    if (!file.open(QIODevice::ReadOnly))
        return Problem{source.name, 0, file.errorString()};
    LevelGame reader(Random(), loader.options(), {source.layout, source.language});
    QTextStream stream(&file);
    stream >> reader;
    if (!reader.lastRead())
        return reader.lastRead().problem();
    loader.setList(*reader.lastRead());
    return loader.load();
}

QString GuessSession::usualOutputPath(Storage& storage)
{
    const QString chosen = storage.preferences().get(preference::transcriptFile);
    return chosen.isEmpty() ? storage.folder() + "/guess-the-word.txt" : chosen;
}

std::optional<Problem> GuessSession::setOutput(const QString& path)
{
    if (QFileInfo(path).path() == storage().folder())
        QDir().mkpath(storage().folder());
    const WordSource& source = words().source;
    if (source.kind == WordSource::Kind::File && QFileInfo(path) == QFileInfo(source.name))
        return Problem{path, 0, tr("The word file cannot also be the output file.")};
    auto file = std::make_unique<QFile>(path);
    if (!file->open(QIODevice::Append | QIODevice::Text | QIODevice::Unbuffered))
        return Problem{path, 0,
                       tr("The output file cannot be written: %1").arg(file->errorString())};
    m_output = std::move(file);
    m_outputFailed = false;
    return std::nullopt;
}

void GuessSession::writeOutput(const QString& text)
{
    if (!m_output || m_output->write(text.toUtf8() + '\n') >= 0 ||
        std::exchange(m_outputFailed, true))
        return;
    const QString cause = tr("The output file cannot be written: %1").arg(m_output->errorString());
    emit storage().notice(Problem{m_output->fileName(), 0, cause}.message());
}

void GuessSession::start(const QString& player)
{
    setPlayer(playerName(player));
    begin();
    m_model.start(player);
}

QList<std::pair<QString, Deck*>> GuessSession::decks()
{
    QList<std::pair<QString, Deck*>> decks;
    for (const Difficulty difficulty : levelDifficulties)
        decks.append(
            {game::guess + u'-' + difficultyName(difficulty), &m_model.words().deck(difficulty)});
    return decks;
}

bool GuessSession::hasMoves() const
{
    return m_model.state() != LevelGame::State::Over &&
           (m_model.wordsSolved() + m_model.wordsMissed() > 0 ||
            !m_model.round().tries().isEmpty());
}

void GuessSession::recordResults()
{
    const LevelRound& round = m_model.round();
    const int wordsPlayed = m_model.wordsSolved() + m_model.wordsMissed();
    const bool isOver = m_model.state() == LevelGame::State::Over;
    QList<ProgressEvent> events;
    if (round.isOver()) {
        events.append(roundEvent(wordsPlayed, round.secret(), round.isSolved(),
                                 round.isSolved() ? m_model.wordPoints() : 0));
    }
    if (isOver && wordsPlayed > 0)
        events.append(gameEvent(m_model.totalScore()));
    record(events);
    if (isOver)
        clearSave();
}

} // namespace wordhall
