// The teacher's commands: sheet, report and pin.

#include "cli/commands.h"

#include "core/csv_writer.h"
#include "core/printable_text.h"
#include "learning/classroom/report_text.h"
#include "learning/sheets/sheet_maker.h"
#include "session/marks.h"

#include <QJsonArray>

namespace wordhall::cli {
namespace {

QJsonObject sheetToJson(const Worksheet& sheet)
{
    QJsonArray words;
    for (const SheetItem& item : sheet.items) {
        words.append(QJsonObject{{"word", item.answer},
                                 {"clue", item.clue},
                                 {"row", item.run.start.y()},
                                 {"column", item.run.start.x()},
                                 {"rowStep", item.run.step.y()},
                                 {"columnStep", item.run.step.x()}});
    }
    return {{"grid", QJsonArray::fromStringList(sheet.grid)},
            {"unplaced", QJsonArray::fromStringList(sheet.unplaced)},
            {"words", words}};
}

QJsonObject reportToJson(const ClassReport& report)
{
    QJsonArray players;
    for (qsizetype pupil = 0; pupil < report.pupils().size(); ++pupil) {
        QJsonArray words;
        for (qsizetype word = 0; word < report.words().size(); ++word) {
            const ReportCell cell = report.cell(pupil, word);
            const int wrong = cell.count(ReportCell::Mark::Wrong);
            QJsonArray attempts;
            for (const ReportCell::Attempt& attempt : cell.attempts)
                attempts.append(attempt.typed);
            words.append(QJsonObject{{"word", report.words().at(word).word},
                                     {"right", cell.attempts.size() - wrong},
                                     {"wrong", wrong},
                                     {"copied", cell.count(ReportCell::Mark::Copied)},
                                     {"attempts", attempts}});
        }
        const Pupil& player = report.pupils().at(pupil);
        QJsonArray sittings;
        for (const TestSitting& sitting : report.sittings(pupil))
            sittings.append(QJsonObject{
                {"right", sitting.right}, {"of", sitting.outOf}, {"finished", sitting.isFinished}});
        const QJsonValue test = sittings.isEmpty() ? QJsonValue() : sittings.takeAt(0);
        players.append(QJsonObject{{"id", player.id},
                                   {"name", player.name},
                                   {"words", words},
                                   {"test", test},
                                   {"resits", sittings}});
    }
    return {{"players", players}};
}

void printReport(const ClassReport& report)
{
    const ReportText text(report);
    for (const auto& [heading, line] : text.summary())
        print(heading + ": " + withoutControls(line));
    for (qsizetype pupil = 0; pupil < report.pupils().size(); ++pupil) {
        if (!report.hasStarted(pupil))
            continue;
        print();
        print(withoutControls(report.pupils().at(pupil).name) + ": " +
              (report.sittings(pupil).isEmpty() ? Text::tr("no test")
                                                : text.result(pupil, AttemptKind::Test)));
        for (const AttemptKind kind : attemptKinds) {
            if (!text.hasDone(pupil, kind))
                continue;
            if (kind != AttemptKind::Test)
                print("  " + ReportText::kindName(kind) + ": " + text.result(pupil, kind));
            for (qsizetype word = 0; word < report.words().size(); ++word) {
                print("    " + report.words().at(word).asWritten().leftJustified(16) + u' ' +
                      ReportText::describe(report.cell(pupil, word).only(kind)));
            }
        }
    }
}

} // namespace

ExitStatus runSheet(const Request& request)
{
    if (!request.has("words"))
        return failUsage(Text::tr("%1 needs --words FILE.").arg("sheet"));
    const Result<SheetRecipe> recipe =
        parseRecipe(request.operands().first(), request.value("difficulty"));
    if (!recipe)
        return fail(recipe.problem());
    if (recipe->kind != SheetKind::WordSearch && recipe->kind != SheetKind::Crossword)
        return fail({.cause = Text::tr(
                         "That sheet has no grid. wordhall --sheet writes it as a PDF file.")});
    const Result<OpenWords> open = request.lookUp(Tier::All);
    if (!open)
        return fail(open.problem());
    const Worksheet sheet = SheetMaker(open->words).make(*recipe, request.random());
    if (!sheet.unplaced.isEmpty())
        printNotice(unplacedMessage(sheet.unplaced));
    if (request.has("json"))
        printJson(sheetToJson(sheet));
    else
        print(sheet.grid.join(u'\n'));
    return Success;
}

ExitStatus runReport(const Request& request)
{
    if (!request.has("words"))
        return failUsage(Text::tr("%1 needs --words FILE.").arg("report"));
    const Result<OpenWords> open = request.lookUp(Tier::All);
    if (!open)
        return fail(open.problem());
    const QList<Profile> players =
        request.has("player") ? QList{request.player()} : request.storage().players().all();
    const ClassReport report = reportOnList(request.storage(), players, *open);
    if (request.has("json"))
        printJson(reportToJson(report));
    else if (request.has("csv"))
        write(ReportText(report).csv(systemCsvSeparator()));
    else
        printReport(report);
    return Success;
}

ExitStatus runPin(const Request& request)
{
    if (request.operands().first() != u"reset")
        return failUsage(Text::tr("pin takes only reset."));
    request.storage().pin().clear();
    if (!request.storage().flush())
        return fail({request.storage().folder(), 0, Text::tr("The change was not saved.")});
    print(Text::tr("There is no PIN now. Open Classroom in the window to choose one."));
    return Success;
}

} // namespace wordhall::cli
