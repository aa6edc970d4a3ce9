#include "formats/tiles/bag_file_kind.h"

#include "core/limits.h"
#include "formats/text_decoder.h"
#include "formats/tile_files.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace wordhall {
namespace {

bool startsLikeTileRows(const QByteArray& bytes)
{
    static const QRegularExpression firstRow(QStringLiteral(R"(\A\s*[\p{L}?][,;:\t ]+\d)"));
    // A frequency list may open with "a 123456" too, but its other lines hold longer words.
    static const QRegularExpression wordRow(QStringLiteral(R"(^ *\p{L}{3})"),
                                            QRegularExpression::MultilineOption);
    const Result<DecodedText> decoded = decodeText(bytes, {});
    return decoded && decoded->text.contains(firstRow) && !decoded->text.contains(wordRow);
}

} // namespace

std::optional<BagFileKind> bagFileKindOf(const QString& path)
{
    const Result<QByteArray> bytes = readFileBytes(path, limits::tileFileBytes);
    if (!bytes)
        return std::nullopt;
    if (!parseTileFile(*bytes, path) && !startsLikeTileRows(*bytes))
        return parseScoreFile(*bytes, path) ? std::optional(BagFileKind::Scores) : std::nullopt;
    // Rows of "A, 1" could be either, so the name decides.
    static const QRegularExpression scoreName(QStringLiteral("score|value|point"),
                                              QRegularExpression::CaseInsensitiveOption);
    return QFileInfo(path).fileName().contains(scoreName) ? BagFileKind::Scores
                                                          : BagFileKind::Tiles;
}

} // namespace wordhall
