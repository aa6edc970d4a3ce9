#include "window_support/scenes.h"

#include "learning/classroom/results_file.h"
#include "session/classroom.h"
#include "ui/pages/classroom/classroom_screens.h"
#include "words/course.h"

#include <QComboBox>
#include <QPlainTextEdit>

namespace wordhall::testing {
namespace {

const QString sceneRegister = QStringLiteral(
    "Amara\nBen\nChloé\nDev\nElif\nFinn\nGrace\nHugo\nIsla\nJakub\nKofi\nLena\nMateo\nNoor\nOscar\n"
    "Paloma\nQuinn\nRosa\nSam\nSam\nTheo\nUma\nViktor\nWilhelmina\nZoë");
const QString sceneList = QStringLiteral(
    "because\nfriend\nisland\nknight\nlibrary\nminute\nnecessary\npeople\nrhythm\nscissors\n"
    "separate\nthrough\nWednesday\nweird\nyacht");

void addSceneAttempts(Storage& storage)
{
    const Classroom classroom = Classroom::current(storage);
    const Assignment set = classroom.thisWeeksLists().first();
    const QStringList words = sceneList.toLower().split(u'\n');
    Random random(quint64(classroom.details().assignments.size()));
    QList<ProgressEvent> events;
    for (const Pupil& pupil : classroom.pupils().mid(0, 22)) {
        const qsizetype care = 8 + random.below(50);
        for (const QString& word : words) {
            const bool isRight = random.below(care) >= word.size() - 3;
            events.append(
                {.id = set.id() + pupil.id + u'/' + word,
                 .player = pupil.id,
                 .game = "spelling-test",
                 .secret = {word},
                 .won = isRight,
                 .source = set.sourceKey(),
                 .attempt = isRight ? word : QString(word).remove(1 + random.below(3), 1)});
        }
    }
    storage.progress().add(events);
}

void teamScenes(WindowDriver& driver, const ShowScene& show)
{
    driver.click("teamsButton");
    driver.find<QComboBox>("teamsBox").setCurrentIndex(4);
    show("teams");
    const QSize size = driver.window().size();
    for (const QString game : {"hangman", "guess"}) {
        driver.click(game + "Button");
        driver.click("startButton");
        // The scenes stand for a projector of the window's own size.
        driver.window().showNormal();
        driver.window().resize(size);
        driver.type("eazr");
        show("teams-" + game);
        driver.click("endButton");
        show("teams-" + game + "-result");
        driver.click("closeButton");
    }
}

void termScenes(WindowDriver& driver, const ShowScene& show)
{
    const Classroom classroom = Classroom::current(driver.storage());
    const QStringList groups{"Foxes", "Otters", "Owls"};
    const QList<Pupil> pupils = classroom.pupils();
    for (qsizetype at = 0; at < pupils.size(); ++at)
        classroom.setGroup(pupils.at(at).id, groups.at(at % 3));
    QList<PlannedWeek> weeks;
    const Course& course = Course::of("en");
    for (int at = 0; at < 36; ++at)
        weeks.append({*course.pack(course.lessons().at(30 + at % 3 * 30 + at / 3).id),
                      groups.at(at % 3), classroom.planStart().addDays(at / 3 * 7 - 7)});
    classroom.plan(weeks);
    classroom.shiftPlan(classroom.planStart().addDays(21), 1);
    driver.go({screen::classroom});
    show("classroom-groups");
    driver.click("planButton");
    show("term-plan");
    driver.go({screen::classTest});
    show("class-test");
    while (!driver.shows("answers"))
        driver.click("onButton");
    show("class-test-answers");
    driver.click("onButton");
    for (const Qt::Key key : {Qt::Key_Space, Qt::Key_X, Qt::Key_Return, Qt::Key_Return})
        driver.press(key);
    show("paper-marks");
}

void homeworkScenes(WindowDriver& driver, const ShowScene& show)
{
    const WordPack homework = Classroom::current(driver.storage()).thisWeeksLists().first().list;
    driver.drop(
        driver.writeFile("sam.wordhall-results",
                         writeResultsFile({homework.id, homework.title, "en", {"home", "Sam"}})));
    show("results-whose");
    driver.closeDialog();
    driver.drop(driver.writeFile("homework.wordhall", writePackFile(homework)));
    driver.find("nameEdit").setProperty("text", "Amara");
    show("homework-whose");
    driver.click("addButton");
    driver.go({screen::homework});
    show("homework");
}

} // namespace

void classroomScenes(WindowDriver& driver, const ShowScene& show)
{
    const Profile before = driver.storage().players().current();
    driver.go({screen::classroom});
    driver.answerDialog([&] {
        show("classroom-pin");
        driver.answerPin();
    });
    driver.click("addButton");
    driver.find<QPlainTextEdit>("namesEdit").setPlainText("Class 4B\n" + sceneRegister);
    show("classroom-names");
    driver.click("addButton");
    driver.click("pasteButton");
    driver.find<QPlainTextEdit>("pasteEdit").setPlainText(sceneList);
    WindowDriver::settle();
    driver.click("useButton");
    show("classroom");
    driver.click("sheetsButton");
    show("sheets");
    driver.closeDialog();
    teamScenes(driver, show);
    addSceneAttempts(driver.storage());
    const Classroom classroom = Classroom::current(driver.storage());
    for (int week = 2; week <= 4; ++week) {
        WordPack list = classroom.thisWeeksLists().first().list;
        list.title = "Week " + QString::number(week);
        classroom.setList(list);
        addSceneAttempts(driver.storage());
    }
    driver.go({screen::report});
    show("report");
    driver.go({screen::markbook});
    show("markbook");
    driver.go({screen::classroom});
    driver.click("testButton");
    driver.click("signInButton");
    show("sign-in");
    driver.clickRow("tiles", 0);
    driver.storage().classes().changeAssignment(
        classroom.thisWeeksLists().first().id(),
        [id = classroom.pupils().first().id](Assignment& set) { set.sittingsAllowed[id] = 2; });
    driver.click("othersButton");
    driver.clickRow("tiles", 0);
    show("pupil");
    driver.storage().pin().unlock("2468");
    termScenes(driver, show);
    homeworkScenes(driver, show);
    driver.storage().classes().remove(classroom.id());
    driver.storage().players().choose(before);
}

} // namespace wordhall::testing
