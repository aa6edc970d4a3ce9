#include "cli/commands.h"
#include "cli/listings.h"

#include "games/levels/level_coach.h"
#include "games/levels/level_play.h"
#include "session/transcript.h"

namespace wordhall::cli {
namespace {

void say(Transcript& output, const QString& text)
{
    print(text);
    output.write(text);
}

std::optional<QString> askOnRecord(Transcript& output, const QString& prompt)
{
    std::optional<QString> answer = ask(prompt);
    output.write(prompt + answer.value_or(QString()));
    return answer;
}

bool wantsToContinue(Transcript& output)
{
    while (const auto typed = askOnRecord(output, Text::tr("Continue? (y/n): "))) {
        const QString answer = typed->toLower();
        if (answer == u"y" || answer == u"yes")
            return true;
        if (answer == u"n" || answer == u"no")
            return false;
        say(output, Text::tr("Please answer y or n."));
    }
    return false;
}

void playLevels(LevelGame& game, Transcript& output)
{
    while (game.state() != LevelGame::State::Over) {
        if (game.state() == LevelGame::State::WordEnded) {
            if (wantsToContinue(output))
                game.nextWord();
            else
                game.stop();
            continue;
        }
        // The narrator repeats the try, so it is not echoed.
        const std::optional<QString> typed = ask(isInteractive() ? "> " : "", false);
        // A daily puzzle waits, so that the end of input does not use up the day.
        if (!typed && game.rules().oneWord)
            return;
        if (!typed)
            game.stop();
        else if (typed->compare(u"/skip", Qt::CaseInsensitive) == 0)
            game.skipWord();
        else
            game.tryWord(*typed);
    }
}

/// Reads a three-part file through LevelGame's `>>`.
Result<WordList> readThreeParts(WordLoader loader)
{
    const WordSource& source = loader.source();
    QFile file(source.name);
    if (!file.open(QIODevice::ReadOnly))
        return Problem{source.name, 0, file.errorString()};
    LevelGame reader(Random(), loader.options(), source.readOptions());
    QTextStream stream(&file);
    stream >> reader;
    return reader.lastRead();
}

/// Reads the words now, so that a bad file is refused before a name is asked for.
std::optional<Problem> readWordsAhead(const Request& request, GameRequest& game)
{
    WordLoader loader = request.loader(Tier::Everyday);
    if (request.has("words")) {
        const Result<WordList> list = readThreeParts(loader);
        if (!list)
            return list.problem();
        game.list = *list;
        loader.setList(*list);
    }
    const Result<OpenWords> words = Request::reported(loader.load());
    return words ? std::nullopt : std::optional(words.problem());
}

} // namespace

ExitStatus runGuess(const Request& request)
{
    const Result<QString> mode = request.modeOf(game::guess);
    if (!mode)
        return fail(mode.problem());
    GameRequest game = request.gameRequest(*mode);
    const bool isNew = !request.has("continue");
    if (const auto problem = isNew ? readWordsAhead(request, game) : std::nullopt)
        return fail(*problem);
    Transcript output(request.storage());
    const QString path = request.has("out") ? request.value("out") : output.usualPath();
    if (const std::optional<Problem> problem = output.open(path, *game.source)) {
        if (request.has("out"))
            return fail(*problem);
        printNotice(problem->message());
    }
    if (isNew && !game.player) {
        const QString prompt = Text::tr("What is your name? ");
        const QString name = ask(prompt).value_or(QString());
        if (const std::optional<Problem> problem = request.ambiguityOf(name))
            return fail(*problem);
        game.player = request.storage().players().namedOrNew(name);
        output.setPlayer(game.player->id);
        output.write(prompt + name);
    }
    const GameLauncher::Launched launched = request.launch(game);
    if (!launched)
        return fail(launched.problem());

    GameSession& session = **launched;
    output.setPlayer(session.player().id);
    auto& play = session.play<LevelPlay>();
    QObject::connect(&play.narrator(), &LevelNarrator::said, &output,
                     [&output](const QString& text) { say(output, text); });
    if (request.has("coach")) {
        QObject::connect(&play.model(), &LevelGame::wordEnded, &output, [&] {
            say(output, coachingFor(play.model().round(), play.model().vocabulary()).text());
        });
    }
    if (request.has("hard"))
        play.model().setHard(true);
    if (session.wasOver()) {
        say(output, play.narrator().wordResult());
    } else if (session.wasResumed()) {
        play.narrator().recap();
    } else {
        say(output, Text::tr("Enter a whole word for each try, or /skip to give a word up."));
        play.model().start(session.player().label());
    }
    playLevels(play.model(), output);
    if (session.rank() > 0)
        say(output, Text::tr("That is number %1 in the top five!").arg(session.rank()));
    request.storage().saves().pruneListCopies();
    return Success;
}

} // namespace wordhall::cli
