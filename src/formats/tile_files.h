#pragma once

#include "core/result.h"

#include <QMap>
#include <QStringList>

#include <optional>

namespace wordhall {

/// A number for each tile: an upper-case letter, '?' for the blank, or a pairTile().
using LetterNumbers = QMap<QChar, int>;

struct TileFile {
    LetterNumbers counts;
    /// From the optional third column.
    LetterNumbers values;
    QStringList notices;
};

struct ScoreFile {
    LetterNumbers values;
    QStringList notices;
};

/// `language` decides letter case.
Result<TileFile> readTileFile(const QString& path, const QString& language = {});
Result<TileFile> parseTileFile(const QByteArray& bytes, const QString& fileName,
                               const QString& language = {});

/// Rows, a JSON object or a Python pickle; the content decides.
Result<ScoreFile> readScoreFile(const QString& path, const QString& language = {});
Result<ScoreFile> parseScoreFile(const QByteArray& bytes, const QString& fileName,
                                 const QString& language = {});

enum class BagFileKind { Tiles, Scores };

/// What a dropped file is meant to be; nothing if it is more likely a word list. A tile file with
/// a bad row is still a tile file, so that it gets that row's error.
std::optional<BagFileKind> bagFileKindOf(const QString& path);

} // namespace wordhall
