#include "ui/classroom/classroom_screens.h"
#include "ui/finder/finder_page.h"
#include "ui/guess/guess_page.h"
#include "ui/hangman/hangman_page.h"
#include "ui/home/home_page.h"
#include "ui/modes/modes_page.h"
#include "ui/packs/my_words_page.h"
#include "ui/packs/packs_page.h"
#include "ui/page_info.h"
#include "ui/players/players_page.h"
#include "ui/progress/progress_page.h"
#include "ui/scores/scores_page.h"
#include "ui/settings/reading_page.h"
#include "ui/settings/settings_page.h"
#include "ui/spelling/spelling_page.h"
#include "ui/tiles/tiles_page.h"
#include "ui/today/today_page.h"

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
        spellingPageInfo(),
        finderPageInfo(),
        behindPin({screen::packs, PageText::tr("Word packs"), Link, Qt::CTRL | Qt::Key_4,
                   makePage<PacksPage>}),
        behindPin({screen::scores, PageText::tr("Scores"), Link, Qt::CTRL | Qt::Key_5,
                   makePage<ScoresPage>}),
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
        behindPin(teamsPageInfo()),
        homeworkPageInfo(),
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

QList<PageInfo> pagesThatUseWords()
{
    QList<PageInfo> pages = pageCatalogue();
    pages.removeIf([](const PageInfo& page) {
        return page.place != PageInfo::Place::Game && !page.usesWords;
    });
    return pages;
}

} // namespace wordhall
