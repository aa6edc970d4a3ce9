#include "cli/commands.h"
#include "cli/listings.h"

#include "session/game_names.h"
#include "session/guess_session.h"

namespace wordhall::cli {
namespace {

void say(GuessSession& session, const QString& text)
{
    print(text);
    session.writeOutput(text);
}

std::optional<QString> askOnRecord(GuessSession& session, const QString& prompt)
{
    std::optional<QString> answer = ask(prompt);
    session.writeOutput(prompt + answer.value_or(QString()));
    return answer;
}

bool wantsToContinue(GuessSession& session)
{
    while (const auto typed = askOnRecord(session, Text::tr("Continue? (y/n): "))) {
        const QString answer = typed->toLower();
        if (answer == u"y" || answer == u"yes")
            return true;
        if (answer == u"n" || answer == u"no")
            return false;
        say(session, Text::tr("Please answer y or n."));
    }
    return false;
}

void playLevels(GuessSession& session)
{
    LevelGame& game = session.model();
    while (game.state() != LevelGame::State::Over) {
        if (game.state() == LevelGame::State::WordEnded) {
            if (wantsToContinue(session))
                game.nextWord();
            else
                game.stop();
            continue;
        }
        // The narrator repeats the try, so it is not echoed.
        const std::optional<QString> typed = ask(isInteractive() ? "> " : "", false);
        if (!typed)
            game.stop();
        else if (typed->compare(u"/skip", Qt::CaseInsensitive) == 0)
            game.skipWord();
        else
            game.tryWord(*typed);
    }
}

Result<OpenWords> guessWords(const Request& request, const QJsonObject& save)
{
    if (!save.isEmpty())
        return WordLoader::forSave(request.storage(), save).load();
    const WordLoader loader = request.loader(Tier::Everyday, WordLoader::Purpose::Game);
    return request.has("words") ? GuessSession::readThreeParts(loader) : loader.load();
}

} // namespace

ExitStatus runGuess(const Request& request)
{
    const Result<QJsonObject> save = request.saveToContinue(game::guess);
    if (!save)
        return fail(save.problem());
    const Result<OpenWords> words = Request::reported(guessWords(request, *save));
    if (!words)
        return fail(words.problem());

    GuessSession session(request.storage(), *words, request.sessionOptions(game::guess));
    const QString output = request.has("out") ? request.value("out")
                                              : GuessSession::usualOutputPath(request.storage());
    if (const std::optional<Problem> problem = session.setOutput(output)) {
        if (request.has("out"))
            return fail(*problem);
        printNotice(problem->message());
    }
    QObject::connect(&session.narrator(), &LevelNarrator::said, &session, &print);

    if (Request::resume(session, *save)) {
        session.narrator().recap();
    } else {
        const std::optional<QString> name = askOnRecord(session, Text::tr("What is your name? "));
        say(session, Text::tr("Enter a whole word for each try, or /skip to give a word up."));
        session.start(name.value_or(QString()));
    }
    playLevels(session);
    if (session.rank() > 0)
        say(session, Text::tr("That is number %1 in the top five!").arg(session.rank()));
    request.storage().pruneListCopies();
    return Success;
}

} // namespace wordhall::cli
