#include "session/progress_export.h"

#include "core/csv_writer.h"
#include "storage/stores/word_source.h"

namespace wordhall {

QByteArray progressCsv(const QString& name, const QList<ProgressEvent>& events)
{
    CsvWriter csv;
    csv.addRow({"player", "date", "game", "words", "kind", "word", "result", "score"});
    for (const ProgressEvent& event : events) {
        const bool isGame = event.kind == ProgressEvent::Kind::Game;
        const QString result = event.won ? "won" : "lost";
        const QString words =
            event.source.isEmpty() ? event.words : WordSource::describe(event.source, event.words);
        csv.addRow({name, event.date.toString(Qt::ISODate), event.game, words,
                    isGame ? "game" : "round", event.secret.word, isGame ? QString() : result,
                    QString::number(event.score)});
    }
    return csv.bytes();
}

} // namespace wordhall
