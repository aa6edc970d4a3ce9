#include "cli/commands.h"

#include "core/wall_clock.h"
#include "games/spelling/spelling_play.h"
#include "learning/review_schedule.h"
#include "session/review_request.h"

#include <QJsonArray>
#include <QJsonObject>

namespace wordhall::cli {
namespace {

void printQuestion(const SpellingModel& model)
{
    print();
    print(model.isReturn() ? Text::tr("Once more")
                           : Text::tr("Word %1 of %2")
                                 .arg(model.firstAttempts().size() + 1)
                                 .arg(model.wordCount()));
    if (!model.question().clue.isEmpty())
        print(Text::tr("Clue: %1").arg(model.question().clue));
    if (!model.question().gappedSentence.isEmpty())
        print(Text::tr("Sentence: %1").arg(model.question().gappedSentence));
}

void lookAndCover(SpellingModel& model)
{
    const QString look = Text::tr("Look: %1").arg(spellingOf(model.word()));
    // A script gives one attempt a line, and has no screen to cover.
    if (!isInteractive())
        print(look);
    else if (ask(look + Text::tr("  (Enter covers it) ")))
        write("\x1b[1A\x1b[2K");
    model.cover();
}

/// The attempt over the word, with a sign between them at each fault.
void printDifference(const SpellingDifference& difference)
{
    QStringList typed{Text::tr("You wrote:").leftJustified(11)};
    QStringList signs{QString(11, u' ')};
    QStringList wanted{Text::tr("The word:").leftJustified(11)};
    for (const MarkedLetter& letter : difference) {
        typed.append(letter.typed.leftJustified(1, u'_'));
        signs.append(QStringView(u" +x|~").at(int(letter.mark)));
        wanted.append(letter.wanted.leftJustified(1));
    }
    for (const QStringList& row : {typed, signs, wanted})
        print(row.join(u' '));
}

void readAttempt(SpellingModel& model)
{
    const bool corrects = model.state() == SpellingModel::State::Correcting;
    const std::optional<QString> typed =
        ask(corrects ? Text::tr("Type it right: ") : Text::tr("Spell it: "));
    if (!typed)
        return model.stop();
    switch (model.attempt(*typed)) {
    case SpellingModel::Outcome::Right:
        return print(Text::tr("Right!"));
    case SpellingModel::Outcome::Wrong:
        print(describeAttempt(model.attempts().last(), model.language()));
        return printDifference(model.differenceOf(model.attempts().last()));
    case SpellingModel::Outcome::NotAnAttempt:
        return print(Text::tr("Please type the word in letters"));
    default:
        return;
    }
}

void playSpelling(SpellingModel& model)
{
    if (model.state() == SpellingModel::State::Correcting)
        printDifference(model.differenceOf(model.attempts().last()));
    else if (model.state() != SpellingModel::State::Spelt)
        printQuestion(model);
    QObject::connect(&model, &SpellingModel::wordStarted, &model,
                     [&model] { printQuestion(model); });
    while (model.state() != SpellingModel::State::Over) {
        if (model.state() == SpellingModel::State::Looking)
            lookAndCover(model);
        else if (model.state() == SpellingModel::State::Spelt)
            model.next();
        else
            readAttempt(model);
    }
}

void printMarkedSheet(const SpellingModel& model)
{
    print();
    for (const SpellingAttempt& attempt : model.firstAttempts())
        print(describeAttempt(attempt, model.language()));
    const bool isTest = model.mode() == SpellingMode::Test;
    print(Text::tr("Right first time: %1 of %2")
              .arg(model.rightCount())
              .arg(isTest ? model.outOf() : model.firstAttempts().size()));
    if (isTest && !model.isFinished())
        print(Text::tr("The test is unfinished."));
    if (model.leftOutCount() > 0)
        printNotice(
            Text::tr("Left out for want of a clue or sentence: %1").arg(model.leftOutCount()));
}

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

} // namespace

ExitStatus runSpell(const Request& request)
{
    if (request.has("due") && request.has("words"))
        return failUsage(Text::tr("--due plays the player's own words, so it takes no --words."));
    const SpellingMode untested =
        request.has("due") ? SpellingMode::Review : SpellingMode::Practice;
    GameRequest game =
        request.gameRequest(spellingModeId(request.has("test") ? SpellingMode::Test : untested));
    if (request.has("due") && !request.has("continue")) {
        const WordMemory first = scheduledWords(request).value(0);
        if (!first.due.isValid() || first.due > wall_clock::today()) {
            print(Text::tr("No words are due."));
            return Success;
        }
        game.source = reviewRequest(request.player(), first.language).source;
    }
    const GameLauncher::Launched launched = request.launch(game);
    if (!launched)
        return fail(launched.problem());
    SpellingModel& model = (*launched)->play<SpellingPlay>().model();
    model.setAsking(SpellingModel::Asking::ByClue);
    if (model.state() == SpellingModel::State::NeedsVoice) {
        model.stop();
        return fail({request.value("words"), 0,
                     Text::tr("A test of words with no clue or sentence needs a voice. Take it in "
                              "the window, or leave out --test.")});
    }
    playSpelling(model);
    printMarkedSheet(model);
    request.storage().saves().pruneListCopies();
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
