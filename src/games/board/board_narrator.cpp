#include "games/board/board_narrator.h"

#include "games/board/match_play.h"

#include <QFile>
#include <QSaveFile>

namespace wordhall {

using namespace board;

namespace {

QString gridText(const Grid& grid, const Engine& engine)
{
    const QStringList squares = engine.squares.text().split(u'\n');
    QString text = "  ";
    for (int column = 0; column < grid.size(); ++column)
        text += u' ' + QString(QChar(u'A' + column));
    for (int row = 0; row < grid.size(); ++row) {
        text += u'\n' + QString::number(row + 1).rightJustified(2);
        for (int column = 0; column < grid.size(); ++column) {
            const Tile tile = grid.at({column, row});
            text += (tile ? engine.letters.text({tile}).remove(u'[').remove(u']')
                          : squares.at(row).mid(column, 1))
                        .rightJustified(2);
        }
    }
    return text;
}

QString scoredText(const Move& move, const Letters& letters)
{
    return moveText(move, letters) + u' ' + QString::number(move.score);
}

/// People type a word in small letters, and mean their own tiles wherever they have them.
Result<Laying> withOwnTiles(Result<Laying> laying, const View& view, const Engine& engine)
{
    if (!laying || !laying->move.lays())
        return laying;
    if (Tiles rack = view.rack;
        takeFrom(rack, laying->move.used()) &&
        std::ranges::count(laying->move.used(), blank) < laying->move.used().size())
        return laying;
    QList<Placed> tiles;
    Tiles rack = view.rack;
    for (const QPoint square : laying->move.squares()) {
        const Tile letter =
            letterOf(laying->move.word[(square - laying->move.start).manhattanLength()]);
        tiles.append({square, rack.removeOne(letter) ? letter : Tile(letter | asBlank)});
    }
    return layingOf(tiles, view.grid, engine.squares, engine.letters);
}

} // namespace

QString lessonText(const Lesson& lesson, const Record& record, const Letters& letters)
{
    const Turn& turn = record.turns.at(lesson.turn);
    QString text =
        QStringLiteral("Turn %1, %2, with %3: %4")
            .arg(QString::number(record.roundOf(lesson.turn)), record.names.at(turn.seat),
                 letters.text(turn.rack), scoredText(lesson.played, letters));
    if (!lesson.strangeWords.isEmpty())
        text += " (not in the word list: " + lesson.strangeWords.join(", ") + u')';
    return text + "\n  Best: " + scoredText(lesson.best, letters) + ". " + lesson.whyBest +
           "\n  Familiar: " + scoredText(lesson.familiar, letters) + ". " + lesson.whyFamiliar;
}

std::optional<Problem> BoardNarrator::begin(Arrival)
{
    emit said(QStringLiteral("Give a move as 8F HOUSE across or F8 HOUSE down, or /pass.") +
              (qobject_cast<MatchPlay*>(&m_play) ? " -ABC exchanges, and /hint helps." : ""));
    m_told = m_play.record().turns.size();
    return writeRecord();
}

std::optional<Narrator::Prompt> BoardNarrator::prompt()
{
    auto* const match = qobject_cast<MatchPlay*>(&m_play);
    while (const auto think = match ? match->thinking() : nullptr)
        match->playForComputer(think());
    const bool isNews = m_told < m_play.record().turns.size() || m_told == 0;
    tellNewTurns();
    const Record record = m_play.record();
    const Engine& engine = *m_play.engine();
    QStringList scores;
    for (int seat = 0; seat < record.names.size(); ++seat)
        scores += record.names.at(seat) + u' ' + QString::number(record.scoreOf(seat));
    if (isNews || m_play.isOver())
        emit said(u'\n' + gridText(m_play.view().grid, engine) + u'\n' + scores.join(", "));
    if (!m_play.isOver())
        return Prompt{record.names.at(m_play.seatToMove()) + ", with " +
                      engine.letters.text(m_play.view().rack) + ": "};
    for (const Lesson& lesson : costliest(lessonsOf(engine, record, m_play.people())))
        emit said(lessonText(lesson, record, engine.letters));
    emit said(m_play.verdict() + "\nFinal Score: " + QString::number(m_play.score()));
    return std::nullopt;
}

void BoardNarrator::tellNewTurns()
{
    const Record record = m_play.record();
    const Letters& letters = m_play.engine()->letters;
    for (const Turn& turn : record.turns.mid(std::exchange(m_told, record.turns.size()))) {
        emit said(record.names.at(turn.seat) + ": " +
                  (turn.move.lays()
                       ? scoredText(turn.move, letters)
                       : turnTitle(turn, letters) + u' ' + QString::number(turn.move.score)));
        if (turn.laidInstead)
            emit said("Best: " + scoredText(*turn.laidInstead, letters));
    }
    if (const std::optional<Problem> problem = writeRecord())
        emit noted(problem->message());
}

void BoardNarrator::move(const QString& line)
{
    const Engine& engine = *m_play.engine();
    if (auto* const match = qobject_cast<MatchPlay*>(&m_play); match && line.trimmed() == u"/hint")
        return emit said("Hint: " + scoredText(match->hint(), engine.letters));
    const View view = m_play.view();
    if (const std::optional<Problem> refusal =
            m_play.submit(withOwnTiles(parseMove(line.trimmed() == u"/pass" ? "-" : line, view.grid,
                                                 engine.squares, engine.letters),
                                       view, engine)))
        emit said(refusal->cause);
}

std::optional<Problem> BoardNarrator::writeRecord() const
{
    const QString path = m_play.setup().flags.value("gcg");
    if (path.isEmpty())
        return std::nullopt;
    if (QFile old(path);
        old.open(QIODevice::ReadOnly) && !old.atEnd() && !old.read(1024).contains("#player1 "))
        return Problem{path, 0,
                       QStringLiteral("This file is no game record, so it was not replaced.")};
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(m_play.gcg()) < 0 || !file.commit())
        return Problem{path, 0, file.errorString()};
    return std::nullopt;
}

} // namespace wordhall
