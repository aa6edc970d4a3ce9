#include "formats/tile_files.h"

#include "core/limits.h"
#include "formats/blocks.h"
#include "formats/messages.h"
#include "formats/read_guard.h"
#include "formats/text/text_scan.h"
#include "formats/text_decoder.h"
#include "formats/tiles/letter_rows.h"
#include "formats/tiles/pickle_reader.h"
#include "formats/tiles/score_json.h"

#include <algorithm>

namespace wordhall {
namespace {

/// Applies the size limit and the memory guard, and puts the file's name on any problem.
template <typename Parse>
auto parseSmallFile(const QByteArray& bytes, const QString& fileName, Parse parse)
    -> decltype(parse())
{
    if (bytes.size() > limits::tileFileBytes)
        return tooLargeProblem(fileName, limits::tileFileBytes);
    auto result = guardedRead(fileName, parse);
    if (result)
        return result;
    return Problem{fileName, result.problem().line, result.problem().cause};
}

bool looksLikeJson(QStringView text)
{
    BlockReader lines(text);
    Block first;
    while (lines.next(first) && first.kind == BlockKind::Comment) {
    }
    return withoutLeading(first.text, u" \t[").startsWith(u'{');
}

/// A file of nothing but letters, some of which repeat, lists one tile a line.
std::optional<TileFile> lettersAlone(const QString& text, const QString& language)
{
    QList<LetterPair> pairs;
    for (const QString& line : text.split(u'\n')) {
        if (!line.trimmed().isEmpty())
            pairs.append({0, line.trimmed(), "0"});
    }
    const std::optional<TileFile> listed = tilesOneALine(pairs, language);
    if (!listed)
        return std::nullopt;
    return TileFile{
        listed->counts, {}, {Formats::tr("Letters repeat, so each line was read as one tile.")}};
}

Result<TileFile> tilesFrom(const QByteArray& bytes, const QString& language)
{
    if (looksLikePickle(bytes))
        return Problem{{},
                       0,
                       Formats::tr("This is a Python pickle, which can be a score file but not a "
                                   "tile file. A tile file has rows such as “A, 10”.")};
    const Result<DecodedText> decoded = decodeText(bytes, {});
    if (!decoded)
        return decoded.problem();
    if (std::optional<TileFile> listed = lettersAlone(decoded->text, language))
        return *listed;
    const Result<LetterRows> rows = parseLetterRows(decoded->text, NumberRole::Count);
    if (!rows)
        return rows.problem();
    if (auto listed =
            rows->values.isEmpty() ? tilesOneALine(rows->counts, language) : std::nullopt) {
        listed->notices = decoded->notices + rows->notices + listed->notices;
        return *listed;
    }
    const auto counts =
        letterNumbersFrom(rows->counts, NumberRole::Count, language, BothCases::Refuse);
    if (!counts)
        return counts.problem();
    if (std::all_of(counts->begin(), counts->end(), [](int count) { return count == 0; }))
        return Problem{{}, 0, Formats::tr("Every count is 0, so there are no tiles.")};

    TileFile tiles{*counts, {}, decoded->notices + rows->notices};
    if (rows->values.isEmpty())
        return tiles;
    const auto values =
        letterNumbersFrom(rows->values, NumberRole::Value, language, BothCases::Refuse);
    if (!values)
        return values.problem();
    tiles.values = *values;
    return tiles;
}

Result<ScoreFile> scoresFromPairs(const Result<QList<LetterPair>>& pairs, const QString& language,
                                  BothCases bothCases, const QStringList& notices)
{
    if (!pairs)
        return pairs.problem();
    const auto values = letterNumbersFrom(*pairs, NumberRole::Value, language, bothCases);
    if (!values)
        return values.problem();
    return ScoreFile{*values, notices};
}

// A binary pickle holds a small value as one byte. An editor that turns every line feed into a
// carriage return, or every zero byte into a space, may leave no other trace.
Result<ScoreFile> scoresFromPickle(const QByteArray& bytes, const QString& language)
{
    Result<ScoreFile> scores =
        scoresFromPairs(parsePickle(bytes), language, BothCases::AcceptIfEqual, {});
    if (!scores || bytes.startsWith('('))
        return scores;
    const QList<int> values = scores->values.values();
    if ((values.contains('\r') && !bytes.contains('\n')) ||
        (values.contains(' ') && !bytes.contains('\0')))
        scores->notices += Formats::tr("This Python pickle holds a value of 13 or 32, which a text "
                                       "editor can make from 10 or 0. Check the values.");
    return scores;
}

Result<ScoreFile> scoresFrom(const QByteArray& bytes, const QString& language)
{
    const QByteArray unmarked = bytes.startsWith("\xEF\xBB\xBF") ? bytes.sliced(3) : bytes;
    if (looksLikePickle(unmarked))
        return scoresFromPickle(unmarked, language);
    const Result<DecodedText> decoded = decodeText(bytes, {});
    if (!decoded)
        return decoded.problem();
    const QString& text = decoded->text;
    // Protocol 0 is text, so it survives being saved as UTF-16.
    if (text.startsWith(u"(dp") && text.toLatin1().count('?') == text.count(u'?'))
        return scoresFromPickle(text.toLatin1(), language);
    if (looksLikeJson(text))
        return scoresFromPairs(parseScoreJson(text), language, BothCases::AcceptIfEqual,
                               decoded->notices);

    const Result<LetterRows> rows = parseLetterRows(text, NumberRole::Value);
    if (!rows)
        return rows.problem();
    QStringList notices = decoded->notices + rows->notices;
    if (!rows->counts.isEmpty())
        notices += Formats::tr("The rows hold a count and a value. Only the value was used.");
    return scoresFromPairs(rows->values, language, BothCases::Refuse, notices);
}

} // namespace

Result<TileFile> readTileFile(const QString& path, const QString& language)
{
    const Result<QByteArray> bytes = readFileBytes(path, limits::tileFileBytes);
    return bytes ? parseTileFile(*bytes, path, language) : bytes.problem();
}

Result<TileFile> parseTileFile(const QByteArray& bytes, const QString& fileName,
                               const QString& language)
{
    return parseSmallFile(bytes, fileName, [&] { return tilesFrom(bytes, language); });
}

Result<ScoreFile> readScoreFile(const QString& path, const QString& language)
{
    const Result<QByteArray> bytes = readFileBytes(path, limits::tileFileBytes);
    return bytes ? parseScoreFile(*bytes, path, language) : bytes.problem();
}

Result<ScoreFile> parseScoreFile(const QByteArray& bytes, const QString& fileName,
                                 const QString& language)
{
    return parseSmallFile(bytes, fileName, [&] { return scoresFrom(bytes, language); });
}

} // namespace wordhall
