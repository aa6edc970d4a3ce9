#include "session/game_request.h"

namespace wordhall {

GameRequest GameRequest::toContinue(const SavedGame& save)
{
    return {.mode = save.mode, .source = save.words.source, .saveId = save.id, .day = save.day};
}

GameRequest GameRequest::onWordsOf(const GameSession& session, const QString& mode, Resume resume)
{
    // A file may have gone, or have been read with choices that were made in its preview.
    const OpenWords& words = session.words();
    return {.mode = mode,
            .source = words.source,
            .resume = resume,
            .copyId = words.source.kind == WordSource::Kind::File ? words.copyId : QString()};
}

} // namespace wordhall
