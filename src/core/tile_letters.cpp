#include "core/tile_letters.h"

namespace wordhall {
namespace {

// Saves hold the computed characters, so this order can never change.
constexpr QStringView pairLetters = u"ABCDEFGHIJKLMNOPQRSTUVWXYZÁÉÍÓÚÄÖÜÅÑÇČŠŽŚŹŻŁĦ"
                                    u"АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯІӀ";
constexpr char16_t firstPairTile = 0xe000;
constexpr qsizetype pairTileCount = pairLetters.size() * pairLetters.size();
static_assert(firstPairTile + pairTileCount == 0xf900, "The private use area is filled exactly");

} // namespace

std::optional<QChar> pairTile(QChar first, QChar second)
{
    const qsizetype row = pairLetters.indexOf(first);
    const qsizetype column = pairLetters.indexOf(second);
    if (row < 0 || column < 0)
        return std::nullopt;
    return QChar(char16_t(firstPairTile + row * pairLetters.size() + column));
}

bool isPairTile(QChar tile)
{
    return tile.unicode() >= firstPairTile && tile.unicode() < firstPairTile + pairTileCount;
}

QString lettersOn(QChar tile)
{
    if (!isPairTile(tile))
        return tile;
    const qsizetype number = tile.unicode() - firstPairTile;
    return QString(pairLetters[number / pairLetters.size()]) +
           pairLetters[number % pairLetters.size()];
}

QStringList lettersOnEach(QStringView tiles)
{
    QStringList letters;
    for (const QChar tile : tiles)
        letters.append(lettersOn(tile));
    return letters;
}

QString writtenTiles(QStringView tiles)
{
    QString text;
    text.reserve(tiles.size());
    for (const QChar tile : tiles) {
        if (isPairTile(tile))
            text += u'[' + lettersOn(tile) + u']';
        else
            text += tile;
    }
    return text;
}

} // namespace wordhall
