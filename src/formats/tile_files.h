#pragma once

#include "core/result.h"

#include <QMap>

#include <optional>

namespace wordhall {

/// A number for each tile: an upper-case letter, '?' for the blank, or a pairTile().
using LetterNumbers = QMap<QChar, int>;

/// A tile file has counts, and perhaps values. A score file has values, as rows, a JSON object or a
/// Python pickle.
enum class BagFileKind { Tiles, Scores };

struct BagFile {
    LetterNumbers counts;
    LetterNumbers values;
    QStringList notices;
};

/// `language` decides letter case.
Result<BagFile> readBagFile(BagFileKind kind, const QString& path, const QString& language = {});
Result<BagFile> parseBagFile(BagFileKind kind, const QByteArray& bytes, const QString& fileName,
                             const QString& language = {});

/// What a dropped file is meant to be; nothing if it is more likely a word list. A tile file with
/// a bad row is still a tile file, so that it gets that row's error.
std::optional<BagFileKind> bagFileKindOf(const QString& path);

} // namespace wordhall
