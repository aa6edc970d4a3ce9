// The teacher's commands: sheet and report.

#include "cli/commands.h"

#include "formats/text/csv_writer.h"
#include "formats/text/text_normalizer.h"
#include "learning/classroom/report_text.h"
#include "learning/sheets/sheet_maker.h"
#include "session/classroom.h"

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
            const ReportCell& cell = report.cell(pupil, word);
            QJsonArray attempts;
            for (const ReportCell::Attempt& attempt : cell.attempts)
                attempts.append(attempt.typed);
            words.append(QJsonObject{{"word", report.words().at(word).word},
                                     {"right", cell.rightCount()},
                                     {"wrong", cell.wrongCount()},
                                     {"attempts", attempts}});
        }
        const Pupil& player = report.pupils().at(pupil);
        players.append(QJsonObject{{"id", player.id}, {"name", player.name}, {"words", words}});
    }
    return {{"players", players}};
}

void printReport(const ClassReport& report)
{
    for (const auto& [heading, text] : ReportText(report).summary())
        print(heading + ": " + withoutControls(text));
    for (qsizetype pupil = 0; pupil < report.pupils().size(); ++pupil) {
        if (report.ofPupil(pupil).tried() == 0)
            continue;
        print();
        print(withoutControls(report.pupils().at(pupil).name) + ": " +
              ReportText::score(report.ofPupil(pupil)));
        for (qsizetype word = 0; word < report.words().size(); ++word) {
            print("  " + report.words().at(word).asWritten().leftJustified(16) + u' ' +
                  ReportText::describe(report.cell(pupil, word)));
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
    QList<Pupil> pupils;
    for (const Profile& player :
         request.has("player") ? QList{request.player()} : request.storage().players().all())
        pupils.append({player.id, player.label()});
    const ClassReport report = reportJob(request.storage(), pupils, open->words.listedEntries())();
    if (request.has("json"))
        printJson(reportToJson(report));
    else if (request.has("csv"))
        write(ReportText(report).csv(systemCsvSeparator()));
    else
        printReport(report);
    return Success;
}

} // namespace wordhall::cli
