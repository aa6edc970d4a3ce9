#pragma once

#include "formats/tile_files.h"
#include "words/word_repository.h"

#include <QJsonObject>

namespace wordhall {

/// How many of each tile a full bag holds, and what each letter is worth.
struct TileSet {
    LetterNumbers counts;
    LetterNumbers values;

    bool operator==(const TileSet&) const = default;

    QJsonObject toJson() const;
    static TileSet fromJson(const QJsonValue& json);
};

/// One of the sets in a language's data, such as Spanish "international".
std::optional<TileSet> namedTileSet(const QString& language, const QString& name);

/// The usual set of a built-in language; the English one for any other.
TileSet standardTileSet(const QString& language = QStringLiteral("en"));

/// The standard set where it suits the words. For another language or script, a set of about a
/// hundred tiles in the proportions of the words' own letters.
TileSet tileSetFor(const WordRepository& words);

/// Takes each tile's value from the score file, else the tile file, else the standard set.
/// A tile with no value is a problem. Mixing sources adds a line to `notices`.
Result<TileSet> combineTileSet(const TileSet& standard, const std::optional<BagFile>& tiles,
                               const std::optional<BagFile>& scores, QStringList& notices);

} // namespace wordhall
