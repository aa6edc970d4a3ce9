#include "games/board/gcg.h"

#include "core/limits.h"
#include "formats/messages.h"
#include "formats/text_decoder.h"
#include "games/board/laying.h"
#include "words/languages.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace wordhall::board {
namespace {

const QString descriptionStart = QStringLiteral("#description Wordhall ");

QJsonObject descriptionOf(const Engine& engine)
{
    QJsonObject description = engine.equipment();
    description.insert(u"language", engine.letters.alphabet().language());
    return description;
}

Result<std::shared_ptr<const Engine>> engineDescribedIn(const QString& text,
                                                        const std::shared_ptr<const Engine>& given)
{
    const QString line = text.section(descriptionStart, 1, 1).section(u'\n', 0, 0);
    const QJsonObject description = QJsonDocument::fromJson(line.toUtf8()).object();
    if (description.isEmpty() || description == descriptionOf(*given))
        return given;
    if (const QString language = description["language"].toString();
        language != given->letters.alphabet().language())
        return Problem{.cause = BoardText::tr("This game was played in another language: %1.")
                                    .arg(excerpt(nativeLanguageName(language)))};
    const Result<Squares> squares = Squares::parse(description["squares"].toString());
    return squares ? Engine::make(given->source, TileSet::fromJson(description["tiles"]), *squares)
                   : Problem{.cause = squares.problem().cause};
}

class GcgReader {
public:
    explicit GcgReader(const std::shared_ptr<const Engine>& engine)
        : m_squares(engine->squares), m_letters(engine->letters),
          m_grid(m_squares.size()), m_game{engine}
    {
    }

    Result<GcgGame> read(const QString& text)
    {
        constexpr qsizetype mostTurns = 1000;
        for (const QString& written : text.split(u'\n')) {
            ++m_line;
            const QString line = written.simplified();
            if (line.startsWith(u"#player"))
                addPlayer(line.section(u' ', 1, 1), line.section(u' ', 2));
            else if (const QString cause = line.startsWith(u'>') ? readTurn(line) : QString();
                     !cause.isEmpty())
                return Problem{{}, m_line, cause};
            if (m_game.record.turns.size() > mostTurns || m_nicknames.size() > mostSeats)
                return Problem{{},
                               m_line,
                               BoardText::tr("A game has at most %1 turns and %2 players.")
                                   .arg(mostTurns)
                                   .arg(mostSeats)};
        }
        if (m_game.record.turns.isEmpty())
            return Problem{.cause =
                               BoardText::tr("This is no game record in GCG: it has no moves.")};
        // People misscore a move now and then, but not one in four.
        if (m_game.notices.size() * 4 > m_layings)
            return Problem{.cause =
                               m_game.notices.first() + u' ' +
                               BoardText::tr("Choose the board that this game was played on.")};
        return m_game;
    }

private:
    void addPlayer(const QString& nickname, const QString& name)
    {
        m_nicknames += nickname;
        m_game.record.names += excerpt(name.isEmpty() ? nickname : name);
    }

    /// The cause, if the line is refused.
    QString readTurn(const QString& line)
    {
        static const QRegularExpression shape(QStringLiteral(
            R"(^>(.+?): ?(?:([^ (\-][^ ]*) )??(\(.*?\)|-[^ ]*|[^ ]*\d[^ ]* [^ ]+) \+?(-?\d{1,6}) -?\d+)"));
        const QRegularExpressionMatch parts = shape.match(line.left(limits::clueLength));
        if (!parts.hasMatch())
            return BoardText::tr("“%1” is no turn such as “>Ann: EHOSTUV 8F HOUSE +16 16”.")
                .arg(excerpt(line));
        if (!m_nicknames.contains(parts.captured(1)))
            addPlayer(parts.captured(1), {});
        const Result<Tiles> rack = m_letters.rack(parts.captured(2));
        if (!rack)
            return rack.problem().cause;
        QList<Turn>& turns = m_game.record.turns;
        Turn turn{int(m_nicknames.indexOf(parts.captured(1))), *rack};
        const QString action = parts.captured(3);
        if (action == u"--") {
            const auto last = std::find_if(turns.rbegin(), turns.rend(), [](const Turn& each) {
                return each.kind != Turn::Kind::Points;
            });
            if (last == turns.rend() || last->kind != Turn::Kind::Move || !last->move.lays())
                return BoardText::tr("There is no move to take back.");
            turn.kind = Turn::Kind::Withdrawal;
            turn.move = last->move;
        } else if (action.startsWith(u'(')) {
            turn.kind = Turn::Kind::Points;
        } else if (const QString cause = readMove(turn, action, parts.captured(4).toInt());
                   !cause.isEmpty()) {
            return cause;
        }
        // Some programs write a withdrawal as +0.
        turn.move.score =
            turn.kind == Turn::Kind::Withdrawal ? -turn.move.score : parts.captured(4).toInt();
        turns += turn;
        m_grid = m_game.record.gridBefore(turns.size(), m_grid.size());
        return {};
    }

    QString readMove(Turn& turn, const QString& action, int recorded)
    {
        // Only the number of tiles is known of a rival's exchange.
        if (action.toInt() < 0) {
            turn.move.isExchange = true;
            return {};
        }
        const Result<Laying> laying = parseMove(action, m_grid, m_squares, m_letters);
        if (!laying)
            return laying.problem().cause;
        turn.move = laying->move;
        if (Tiles rack = turn.rack;
            !takeFrom(rack, turn.move.used()) && turn.rack.size() == rackSize)
            return BoardText::tr("The rack does not hold those tiles.");
        m_layings += turn.move.lays();
        if (turn.move.score != recorded)
            m_game.notices += lineNotice(
                m_line, BoardText::tr("%1 scores %2 on this board, and the file says %3.")
                            .arg(moveText(turn.move, m_letters))
                            .arg(turn.move.score)
                            .arg(recorded));
        return {};
    }

    const Squares& m_squares;
    const Letters& m_letters;
    Grid m_grid;
    GcgGame m_game;
    QStringList m_nicknames;
    int m_line = 0;
    int m_layings = 0;
};

QString actionOf(const Turn& turn, const Letters& letters)
{
    const QString rack = letters.text(turn.rack);
    if (turn.kind == Turn::Kind::Points)
        return (turn.move.score < 0 ? rack + u' ' : QString()) + u'(' + rack + u')';
    const Move& move = turn.laid();
    if (move.isExchange && turn.rack.isEmpty())
        return u'-' + QString::number(move.word.size());
    if (!move.lays())
        return rack + u' ' + moveText(move, letters);
    QString word;
    for (int place = 0; place < move.word.size(); ++place)
        word += move.laid >> place & 1 ? letters.text({move.word[place]}) : QStringLiteral(".");
    return rack + u' ' + move.place() + u' ' + word;
}

} // namespace

QByteArray writeGcg(const Record& record, const Engine& engine)
{
    QString text = QStringLiteral("#character-encoding UTF-8\n");
    QStringList nicknames;
    for (const QString& name : record.names) {
        const QString number = QString::number(nicknames.size() + 1);
        const QString plain = plainLine(name).replace(u' ', u'_').remove(u':');
        nicknames += plain.isEmpty() || nicknames.contains(plain) ? plain + u'_' + number : plain;
        text += "#player" + number + u' ' + nicknames.last() + u' ' + plainLine(name) + u'\n';
    }
    text += descriptionStart + QJsonDocument(descriptionOf(engine)).toJson(QJsonDocument::Compact) +
            u'\n';
    QList<int> totals(record.names.size());
    for (const Turn& turn : record.turns) {
        text += u'>' + nicknames.at(turn.seat) + ": " + actionOf(turn, engine.letters) +
                QString::asprintf(" %+d %d\n", turn.laid().score,
                                  totals[turn.seat] += turn.laid().score);
    }
    return text.toUtf8();
}

Result<GcgGame> parseGcg(const QString& text, const std::shared_ptr<const Engine>& engine)
{
    const auto described = engineDescribedIn(text, engine);
    return described ? GcgReader(*described).read(text) : described.problem();
}

Result<GcgGame> readGcg(const QString& path, const std::shared_ptr<const Engine>& engine)
{
    const Result<QByteArray> bytes = readFileBytes(path, limits::tileFileBytes);
    const Result<DecodedText> decoded = bytes ? decodeText(*bytes, path) : bytes.problem();
    const Result<GcgGame> game = decoded ? parseGcg(decoded->text, engine) : decoded.problem();
    return game ? game : Problem{path, game.problem().line, game.problem().cause};
}

} // namespace wordhall::board
