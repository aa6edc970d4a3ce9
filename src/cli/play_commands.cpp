#include "cli/commands.h"
#include "cli/terminal_game.h"
#include "core/wall_clock.h"
#include "learning/review_schedule.h"
#include "session/review_request.h"
#include "words/course.h"
#include "words/spelling/spelling_word.h"

#include <QJsonArray>

namespace wordhall::cli {
namespace {

/// The player's words, the earliest due first; with --language, only those in it.
QList<WordMemory> scheduledWords(const Request& request)
{
    const Profile player = request.player();
    const ProgressReader log = request.storage().progress().reader(player);
    if (const std::optional<QString> damage = log.damage(player.label()))
        printNotice(*damage);
    QList<WordMemory> words = ReviewSchedule(log.events()).words();
    if (request.has("language"))
        words.removeIf([&](const WordMemory& word) { return word.language != request.language(); });
    return words;
}

ExitStatus playThrough(TerminalGame& game)
{
    if (const std::optional<Problem> problem = game.prepare())
        return fail(*problem);
    const GameLauncher::Launched session = game.play();
    return session ? Success : fail(session.problem());
}

ExitStatus playMode(const Request& request, const QString& mode)
{
    TerminalGame game(request, mode);
    if ((request.has("due") || useOf(mode) == ModeInfo::Use::SpellingReview) &&
        !request.has("continue") && !request.has("words")) {
        const WordMemory first = scheduledWords(request).value(0);
        if (!first.due.isValid() || first.due > wall_clock::today()) {
            print(Text::tr("No words are due."));
            return Success;
        }
        game.request().source = reviewRequest(request.player(), first.language).source;
    }
    return playThrough(game);
}

} // namespace

ExitStatus runModes(const Request& request)
{
    QJsonArray rows;
    for (const GameInfo& game : gameCatalogue()) {
        for (const ModeInfo& mode : game.modes) {
            rows.append(QJsonObject{{"id", mode.id}, {"game", game.id}, {"title", mode.title}});
            if (!request.has("json"))
                print(mode.id + u'\t' + mode.title);
        }
    }
    if (request.has("json"))
        printJson({{"modes", rows}});
    return Success;
}

ExitStatus runPlay(const Request& request)
{
    const QString mode = request.operands().first();
    if (!findMode(mode))
        return fail(
            {.cause = Text::tr("There is no mode “%1”. The command modes lists them.").arg(mode)});
    return playMode(request, mode);
}

ExitStatus runHangman(const Request& request)
{
    const Result<QString> mode = request.modeOfCommand();
    if (!mode)
        return fail(mode.problem());
    const GameLauncher::Launched launched = TerminalGame(request, *mode).play();
    if (!launched)
        return fail(launched.problem());
    GameSession& session = **launched;
    if (session.rank() > 0 && !session.wasOver() && !request.has("player")) {
        if (const auto name = ask(Text::tr("A top-five score! Enter your name: ")))
            session.giveTo(*name);
    }
    print();
    printTable(session.table());
    return Success;
}

ExitStatus runGuess(const Request& request)
{
    const Result<QString> mode = request.modeOfCommand();
    if (!mode)
        return fail(mode.problem());
    TerminalGame game(request, *mode);
    if (const std::optional<Problem> problem = game.prepare())
        return fail(*problem);
    if (!request.has("continue") && !request.has("player")) {
        const QString prompt = Text::tr("What is your name? ");
        const QString name = ask(prompt).value_or(QString());
        if (const std::optional<Problem> problem = request.ambiguityOf(name))
            return fail(*problem);
        game.request().player = request.storage().players().namedOrNew(name);
        game.record(prompt + name, *game.request().player);
    }
    const GameLauncher::Launched session = game.play();
    if (!session)
        return fail(session.problem());
    if ((*session)->rank() > 0)
        game.say(Text::tr("That is number %1 in the top five!").arg((*session)->rank()));
    return Success;
}

ExitStatus runTiles(const Request& request)
{
    if (!request.has("players"))
        return failUsage(Text::tr("tiles needs --players A,B."));
    TerminalGame game(request, request.command());
    GameRequest& run = game.request();
    run.resume = GameRequest::Resume::Unsaved;
    run.flags["games"] = run.flags.value("games", "1");
    // Racks are always solved on the whole dictionary.
    run.source->tier = Tier::All;
    return playThrough(game);
}

ExitStatus runSpell(const Request& request)
{
    using enum ModeInfo::Use;
    if (request.has("due") && request.has("words"))
        return failUsage(Text::tr("--due plays the player's own words, so it takes no --words."));
    return playMode(request, modeFor(request.has("test")  ? SpellingTest
                                     : request.has("due") ? SpellingReview
                                                          : SpellingPractice));
}

ExitStatus runCourse(const Request& request)
{
    const QString language = request.has("language") ? request.language() : "en";
    const Course& course = Course::of(language);
    if (course.stages().isEmpty())
        return fail({.cause = GameText::tr("There is no spelling course in this language.")});
    QStringList lines;
    QJsonArray stages;
    for (const CourseStage& stage : course.stages()) {
        lines.append(Text::tr("%1, from age %2").arg(stage.title).arg(stage.age));
        QJsonArray lessons;
        for (const CourseLesson& lesson : course.lessons().mid(stage.first, stage.count)) {
            QJsonArray words;
            QStringList written;
            for (const WordEntry& entry : lesson.entries()) {
                words.append(
                    QJsonObject{{"word", entry.asWritten()}, {"sentence", entry.sentence}});
                written.append(entry.asWritten());
            }
            lessons.append(QJsonObject{{"id", lesson.id},
                                       {"title", lesson.title},
                                       {"rule", lesson.rule},
                                       {"words", words}});
            lines.append(lesson.id + u'\t' + lesson.title + u'\t' + written.join(", "));
        }
        stages.append(
            QJsonObject{{"title", stage.title}, {"age", stage.age}, {"lessons", lessons}});
    }
    if (request.has("json"))
        printJson({{"stages", stages}});
    for (const QString& line : request.has("json") ? QStringList() : lines)
        print(line);
    return Success;
}

ExitStatus runReview(const Request& request)
{
    QJsonArray rows;
    for (const WordMemory& word : scheduledWords(request)) {
        const QString due = word.due.toString(Qt::ISODate);
        const bool isLearned = word.stage() == WordStage::Learned;
        rows.append(QJsonObject{{"word", word.entry.word},
                                {"due", due},
                                {"learned", isLearned},
                                {"language", word.language}});
        if (!request.has("json"))
            print(spellingOf(word.entry) + u'\t' + due + (isLearned ? "\tlearned" : ""));
    }
    if (request.has("json"))
        printJson({{"words", rows}});
    else if (rows.isEmpty())
        printNotice(Text::tr("This player has no words to review yet."));
    return Success;
}

} // namespace wordhall::cli
