#include "core/wall_clock.h"
#include "learning/course_progress.h"
#include "learning/review_schedule.h"
#include "session/review_request.h"
#include "session/this_week.h"
#include "storage/stores/audience.h"
#include "ui/games/spelling/attempt_field.h"
#include "ui/games/spelling/course_map.h"
#include "ui/games/spelling/spelling_page.h"
#include "ui/sound/hear_button.h"
#include "ui/theme/shapes.h"
#include "ui/theme/theme.h"
#include "ui/widgets/card_art.h"

#include <QPainter>

namespace wordhall {
namespace {

QList<HelpLine> spellingHelp(const QString& mode)
{
    const bool isTest = mode == spellingModeId(SpellingMode::Test);
    return {{"PIA ", "www_", PageText::tr("Listen, type the word, and press Enter.")},
            {"PAINO", "weeww",
             isTest ? PageText::tr("Your slips are marked at the end.")
                    : PageText::tr("A slip is marked. Type the word right once.")},
            {"PIANO", "rrrrr", PageText::tr("Words come back on later days until they stick.")}};
}

void paintSpellingArt(QPainter& painter, const QRect& area)
{
    const Theme& colours = theme();
    beginCardArt(painter, area, blend(colours.surface, colours.balloons.last(), 0.25));
    const QRectF bubble(-38, -76, 76, 76);
    paintBox(painter, bubble, 38, colours.accent);
    paintLoudspeaker(painter, bubble, colours.onAccent);
    QRectF tile(-102, 18, 48, 48);
    for (const TileFace& face : tilesAsWritten(QStringLiteral("abc"), TileLook::Wood) +
                                    QList<TileFace>{{{}, TileLook::Cursor}}) {
        paintTile(painter, tile, face);
        tile.translate(52, 0);
    }
}

GameRequest usualSpelling(Storage& storage, const Profile& player)
{
    const std::optional<WordSource> list = thisWeek(storage, player);
    return {spellingModeId(list ? SpellingMode::Practice : SpellingMode::Course), list};
}

OfferFinder spellingOffers(Storage& storage, const Profile& player)
{
    QList<HomeOffer> pinned;
    if (const std::optional<WordSource> list = thisWeek(storage, player)) {
        pinned.append({"thisWeekButton", PageText::tr("This week"),
                       Launch::play({spellingModeId(SpellingMode::Practice), list}),
                       titleOfList(storage, *list)});
    }
    return [pinned, player,
            language = wordLanguage(storage.preferences())](const QList<ProgressEvent>& events) {
        QList<HomeOffer> offers = pinned;
        const bool isOnCourse =
            std::ranges::any_of(events, [&language](const ProgressEvent& event) {
                return !event.lesson.isEmpty() && event.language == language;
            });
        if (isOnCourse) {
            const Course& course = Course::of(language);
            const CourseProgress progress(course, events);
            const QString mode = spellingModeId(SpellingMode::Course);
            offers.append(
                {"courseButton", PageText::tr("Today's spelling"),
                 progress.isDoneForToday() ? Launch{screen::course} : Launch::play({mode}),
                 progress.isDoneForToday() ? "✓ " + PageText::tr("Done")
                                           : course.lessons().value(progress.next()).title});
        } else if (const QList<WordMemory> due =
                       ReviewSchedule(events).due(wall_clock::today(), drillsMissedWords(player));
                   !due.isEmpty()) {
            offers.append({"dueButton", PageText::tr("Review"),
                           Launch::play(reviewRequest(player, due.first().language)),
                           PageText::tr("%Ln word(s)", nullptr, int(due.size()))});
        }
        return offers;
    };
}

} // namespace

PageInfo spellingPageInfo()
{
    return {.id = spellingGame().id,
            .title = spellingGame().title,
            .place = PageInfo::Place::Game,
            .shortcut = Qt::CTRL | Qt::Key_7,
            .make = makePage<SpellingPage>,
            .help = spellingHelp,
            .paintArt = paintSpellingArt,
            .emblems = {{spellingModeId(SpellingMode::Course), {"★★3", "rrw"}},
                        {spellingModeId(SpellingMode::Practice), {"PAINO", "weeww"}},
                        {spellingModeId(SpellingMode::Test), {"9/10", "r ww"}},
                        {spellingModeId(SpellingMode::Review), {"PIANO", "rrrrr"}}},
            .offers = spellingOffers,
            .usual = usualSpelling};
}

} // namespace wordhall
