// LevelGame's stream operators.

#include "games/guess/level_game.h"

#include "core/limits.h"
#include "formats/read_guard.h"
#include "formats/three_part_file.h"

#include <QFileDevice>
#include <QScopeGuard>

namespace wordhall {
namespace {

// The decoder must see the raw bytes: the stream would take them all for UTF-8.
Result<QByteArray> bytesOf(QTextStream& stream, const QString& fileName)
{
    QIODevice* device = stream.device();
    if (!device)
        return stream.readAll().toUtf8();
    if (!device->isReadable())
        return Problem{fileName, 0, device->errorString()};
    // Text mode drops every byte 13, which joins lines that end in CR and breaks UTF-16.
    const bool wasTextMode = device->isTextModeEnabled();
    device->setTextModeEnabled(false);
    const auto restoreMode = qScopeGuard([=] { device->setTextModeEnabled(wasTextMode); });
    return guardedRead(fileName, [device] { return bytesUpTo(*device, limits::wordFileBytes); });
}

} // namespace

QTextStream& operator>>(QTextStream& stream, LevelGame& game)
{
    const auto* file = qobject_cast<QFileDevice*>(stream.device());
    const QString fileName = file ? file->fileName() : QString();
    const Result<QByteArray> bytes = bytesOf(stream, fileName);
    game.m_lastRead = bytes ? parseWordList(*bytes, fileName, game.m_readOptions, Parts::Required)
                            : Result<WordList>(bytes.problem());
    if (game.m_lastRead) {
        GuessWords words(WordRepository::fromList(*game.m_lastRead, game.m_wordOptions));
        if (words.isEmpty()) {
            game.m_lastRead =
                Problem{fileName, 0, LevelGame::tr("The family filter removed every word.")};
        } else {
            game.m_words = std::move(words);
        }
    }
    if (!game.m_lastRead)
        stream.setStatus(QTextStream::ReadCorruptData);
    return stream;
}

QTextStream& operator<<(QTextStream& stream, const LevelGame& game)
{
    stream << LevelGame::tr("Player: %1").arg(game.player()) << '\n'
           << LevelGame::tr("Level reached: %1").arg(game.level()) << '\n'
           << LevelGame::tr("Words solved: %1").arg(game.wordsSolved()) << '\n'
           << LevelGame::tr("Words missed: %1").arg(game.wordsMissed()) << '\n';
    for (int level = 1; level <= game.level(); ++level) {
        stream << LevelGame::tr("Level %1: %2").arg(level).arg(game.levelScores().at(level - 1))
               << '\n';
    }
    return stream << LevelGame::tr("Total: %1").arg(game.totalScore()) << '\n';
}

} // namespace wordhall
