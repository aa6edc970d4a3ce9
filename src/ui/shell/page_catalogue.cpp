#include "ui/games/board/board_page.h"
#include "ui/games/guess/guess_page.h"
#include "ui/games/hangman/hangman_page.h"
#include "ui/games/spelling/course_map.h"
#include "ui/games/spelling/spelling_page.h"
#include "ui/games/teams/teams_page.h"
#include "ui/games/tiles/tiles_page.h"
#include "ui/pages/classroom/class_test_page.h"
#include "ui/pages/classroom/classroom_screens.h"
#include "ui/pages/classroom/paper_marks_page.h"
#include "ui/pages/classroom/term_plan_page.h"
#include "ui/pages/finder/finder_page.h"
#include "ui/pages/home/home_page.h"
#include "ui/pages/modes/modes_page.h"
#include "ui/pages/packs/my_words_page.h"
#include "ui/pages/packs/packs_page.h"
#include "ui/pages/players/players_page.h"
#include "ui/pages/progress/progress_page.h"
#include "ui/pages/settings/reading_page.h"
#include "ui/pages/settings/settings_page.h"
#include "ui/pages/today/today_page.h"
#include "ui/shell/page_info.h"

namespace wordhall {

namespace {

PageInfo behindPin(PageInfo page, const QString& forPupils = {})
{
    page.needsPin = true;
    page.forPupils = forPupils;
    return page;
}

} // namespace

QList<PageInfo> pageCatalogue()
{
    using enum PageInfo::Place;
    return {
        homePageInfo(),
        todayPageInfo(),
        hangmanPageInfo(),
        guessPageInfo(),
        tilesPageInfo(),
        boardPageInfo(),
        spellingPageInfo(),
        finderPageInfo(),
        behindPin({screen::packs, PageText::tr("Word packs"), Link, Qt::CTRL | Qt::Key_4,
                   makePage<PacksPage>}),
        {screen::progress, PageText::tr("Progress"), Link, Qt::CTRL | Qt::Key_6,
         makePage<ProgressPage>},
        behindPin(classroomPageInfo(), screen::signIn),
        {screen::settings, PageText::tr("Settings"), Link, Qt::CTRL | Qt::Key_Comma,
         makePage<SettingsPage>},
        behindPin({screen::players, PageText::tr("Players"), Elsewhere, Qt::CTRL | Qt::Key_U,
                   makePage<PlayersPage>},
                  screen::signIn),
        signInPageInfo(),
        behindPin(reportPageInfo()),
        behindPin(markbookPageInfo()),
        behindPin({screen::termPlan, {}, Elsewhere, {}, makePage<TermPlanPage>}),
        behindPin({screen::classTest, {}, Elsewhere, {}, makePage<ClassTestPage>}),
        behindPin({screen::paperMarks, {}, Elsewhere, {}, makePage<PaperMarksPage>}),
        behindPin(teamsPageInfo()),
        homeworkPageInfo(),
        {screen::course, {}, Elsewhere, {}, makePage<CourseMap>},
        {screen::modes, {}, Elsewhere, {}, makePage<ModesPage>},
        {screen::reading, {}, Elsewhere, {}, makePage<ReadingPage>},
        behindPin({screen::myWords, {}, Elsewhere, {}, makePage<MyWordsPage>}),
    };
}

PageInfo pageInfo(const QString& id)
{
    for (const PageInfo& page : pageCatalogue()) {
        if (page.id == id)
            return page;
    }
    return homePageInfo();
}

GameRequest usualRequest(Storage& storage, const QString& game)
{
    const PageInfo page = pageInfo(game);
    return page.usual ? page.usual(storage, storage.players().current())
                      : GameRequest{gameOfMode(game).value_or(GameInfo()).modes.value(0).id};
}

QList<PageInfo> pagesThatUseWords()
{
    QList<PageInfo> pages = pageCatalogue();
    pages.removeIf([](const PageInfo& page) {
        return page.place != PageInfo::Place::Game && !page.usesWords;
    });
    return pages;
}

} // namespace wordhall
