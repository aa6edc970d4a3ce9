#include "session/progress_export.h"

#include "formats/text/csv_writer.h"

namespace wordhall {

ProgressExport::ProgressExport(Storage& storage)
{
    for (const Profile& player : storage.players().all())
        m_players.append({player.label(), storage.progress().reader(player.id)});
}

QByteArray ProgressExport::csv() const
{
    CsvWriter csv;
    csv.addRow({"player", "date", "game", "words", "kind", "word", "result", "score"});
    for (const auto& [name, reader] : m_players) {
        for (const ProgressEvent& event : reader.events()) {
            const bool isGame = event.kind == ProgressEvent::Kind::Game;
            const QString result = event.won ? "won" : "lost";
            const QString words = event.source.isEmpty()
                                      ? event.words
                                      : WordSource::describe(event.source, event.words);
            csv.addRow({name, event.date.toString(Qt::ISODate), event.game, words,
                        isGame ? "game" : "round", event.secret.word, isGame ? QString() : result,
                        QString::number(event.score)});
        }
    }
    return csv.bytes();
}

} // namespace wordhall
