#include "formats/tile_files.h"

#include "core/limits.h"
#include "formats/text_decoder.h"
#include "formats/tiles/letter_table.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace wordhall {
namespace {

/// A file of nothing but letters, some of which repeat, lists one tile a line.
std::optional<BagFile> lettersAlone(const QString& text, const QString& language)
{
    QList<LetterPair> pairs;
    for (const QString& line : text.split(u'\n')) {
        if (!line.trimmed().isEmpty())
            pairs.append({0, line.trimmed(), "0"});
    }
    const std::optional<BagFile> listed = tilesOneALine(pairs, language);
    if (!listed)
        return std::nullopt;
    return BagFile{
        listed->counts, {}, {Formats::tr("Letters repeat, so each line was read as one tile.")}};
}

BagFile tilesFrom(const QByteArray& bytes, const QString& language)
{
    if (looksLikePickle(bytes))
        throw ReadRefused{
            Formats::tr("This is a Python pickle, which can be a score file but not a "
                        "tile file. A tile file has rows such as “A, 10”.")};
    const DecodedText decoded = decodePlainText(bytes);
    if (std::optional<BagFile> listed = lettersAlone(decoded.text, language))
        return *listed;
    const LetterRows rows = parseLetterRows(decoded.text, BagFileKind::Tiles);
    std::optional<BagFile> tiles =
        rows.values.isEmpty() ? tilesOneALine(rows.counts, language) : std::nullopt;
    if (!tiles)
        tiles = {letterNumbersFrom(rows.counts, BagFileKind::Tiles, language)};
    if (tiles->counts.values().count(0) == tiles->counts.size())
        throw ReadRefused{Formats::tr("Every count is 0, so there are no tiles.")};
    if (!rows.values.isEmpty())
        tiles->values = letterNumbersFrom(rows.values, BagFileKind::Scores, language);
    tiles->notices = decoded.notices + rows.notices + tiles->notices;
    return *tiles;
}

// A binary pickle holds a small value as one byte. An editor that turns every line feed into a
// carriage return, or every zero byte into a space, may leave no other trace.
BagFile scoresFromPickle(const QByteArray& bytes, const QString& language)
{
    BagFile scores{{}, letterNumbersFrom(parsePickle(bytes), BagFileKind::Scores, language, true)};
    const QList<int> values = bytes.startsWith('(') ? QList<int>() : scores.values.values();
    if ((values.contains('\r') && !bytes.contains('\n')) ||
        (values.contains(' ') && !bytes.contains('\0')))
        scores.notices += Formats::tr("This Python pickle holds a value of 13 or 32, which a text "
                                      "editor can make from 10 or 0. Check the values.");
    return scores;
}

/// A flat JSON object, or the same as Python prints it; nothing if the text opens as neither.
/// QJsonDocument would silently keep only one of two equal keys, and knows no line numbers.
std::optional<QList<LetterPair>> pairsOfObject(const QString& text)
{
    static const QString gap = R"((?:\s+|(?:#|//|```).*)*+)";
    static const QString scalar =
        gap + R"x((?|"([^"\n]*)"|'([^'\n]*)'|“([^”\n]*)”|([^\s,:{}\[\]"]+)))x" + gap;
    static const QRegularExpression opening("\\A" + gap + "(?:\\{|(?=[[\\s]+\\{))");
    static const QRegularExpression member("\\G" + scalar + ':' + scalar + "(?:,|(?=\\}))");
    static const QRegularExpression closing("\\A" + gap + "\\}" + gap + "\\z");
    qsizetype done = opening.match(text).capturedEnd();
    if (done < 0)
        return std::nullopt;
    QList<LetterPair> pairs;
    int line = int(text.first(done).count(u'\n')) + 1;
    for (const QRegularExpressionMatch& match : member.globalMatch(text, done)) {
        const auto linesAbove = int(text.sliced(done, match.capturedStart(1) - done).count(u'\n'));
        pairs.append(
            {line + linesAbove, withPythonEscapesRead(match.captured(1)), match.captured(2)});
        line += int(match.capturedView().count(u'\n'));
        done = match.capturedEnd();
    }
    if (!closing.match(text.sliced(done)).hasMatch())
        throw ReadRefused{
            Formats::tr("This is not a complete JSON object of letters and numbers, such as "
                        "{\"A\": 1, \"B\": 3}."),
            line + int(text.mid(done, 1) == u"\n")};
    return pairs;
}

BagFile scoresFrom(const QByteArray& bytes, const QString& language)
{
    if (const QByteArray unmarked = bytes.mid(bytes.startsWith("\xEF\xBB\xBF") ? 3 : 0);
        looksLikePickle(unmarked))
        return scoresFromPickle(unmarked, language);
    const auto [text, encoding, notices] = decodePlainText(bytes);
    // Protocol 0 is text, so it survives being saved as UTF-16.
    if (text.startsWith(u"(dp") && text.toLatin1().count('?') == text.count(u'?'))
        return scoresFromPickle(text.toLatin1(), language);
    if (const auto pairs = pairsOfObject(text))
        return {{}, letterNumbersFrom(*pairs, BagFileKind::Scores, language, true), notices};
    LetterRows rows = parseLetterRows(text, BagFileKind::Scores);
    if (!rows.counts.isEmpty())
        rows.notices += Formats::tr("The rows hold a count and a value. Only the value was used.");
    return {
        {}, letterNumbersFrom(rows.values, BagFileKind::Scores, language), notices + rows.notices};
}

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

Result<BagFile> readBagFile(BagFileKind kind, const QString& path, const QString& language)
{
    const Result<QByteArray> bytes = readFileBytes(path, limits::tileFileBytes);
    return bytes ? parseBagFile(kind, *bytes, path, language) : bytes.problem();
}

Result<BagFile> parseBagFile(BagFileKind kind, const QByteArray& bytes, const QString& fileName,
                             const QString& language)
{
    const auto read = kind == BagFileKind::Tiles ? tilesFrom : scoresFrom;
    return guardedRead(fileName,
                       [&] { return read(within(limits::tileFileBytes, bytes), language); });
}

std::optional<BagFileKind> bagFileKindOf(const QString& path)
{
    const Result<QByteArray> bytes = readFileBytes(path, limits::tileFileBytes);
    if (!bytes)
        return std::nullopt;
    if (!parseBagFile(BagFileKind::Tiles, *bytes, path) && !startsLikeTileRows(*bytes))
        return parseBagFile(BagFileKind::Scores, *bytes, path) ? std::optional(BagFileKind::Scores)
                                                               : std::nullopt;
    // Rows of "A, 1" could be either, so the name decides.
    static const QRegularExpression scoreName(QStringLiteral("score|value|point"),
                                              QRegularExpression::CaseInsensitiveOption);
    return QFileInfo(path).fileName().contains(scoreName) ? BagFileKind::Scores
                                                          : BagFileKind::Tiles;
}

} // namespace wordhall
