#include "ui/tiles/puzzle_page.h"

#include "core/wall_clock.h"
#include "session/daily_puzzles.h"
#include "storage/game_settings.h"
#include "ui/tiles/ending_bar.h"
#include "ui/tiles/race_panel.h"
#include "ui/tiles/solo_panel.h"
#include "ui_puzzle_page.h"

#include <QClipboard>
#include <QGuiApplication>

namespace wordhall {

PuzzlePage::PuzzlePage(Storage& storage)
    : GamePage(storage), m_form(std::make_unique<Ui::PuzzlePage>())
{
    m_form->setupUi(this);
    wireHeader();
    m_form->wordsButton->setUp(storage, WordsButton::Tiers::All);
    connect(m_form->resultPanel, &ResultPanel::playAgainRequested, this, &PuzzlePage::dealAgain);
    connect(m_form->resultPanel, &ResultPanel::modeRequested, this, &GamePage::playMode);
}

PuzzlePage::~PuzzlePage() = default;

QStringList PuzzlePage::otherPlayers() const
{
    QStringList names;
    for (const Profile& player : storage().players().all()) {
        if (!player.name.isEmpty() && player.id != session().player().id)
            names.append(player.name);
    }
    return names;
}

void PuzzlePage::bind()
{
    QWidget* panel = nullptr;
    if (racePlay()) {
        panel = new RacePanel(racePlay()->race(), otherPlayers());
    } else {
        TilesSolo& solo = session().play<SoloPlay>().solo();
        // The daily rack is the same for everyone.
        solo.setFreeHints(session().day().isNull() &&
                          session().player().get(player_setting::freeClues));
        panel = new SoloPanel(solo);
    }
    m_form->pages->setCurrentIndex(m_form->pages->addWidget(panel));
    m_ending = panel->findChild<EndingBar*>();
    connect(m_ending, &EndingBar::playOnRequested, this, &PuzzlePage::dealAgain);
    connect(m_ending, &EndingBar::scoresRequested, this, &PuzzlePage::showScores);
    connect(m_ending, &EndingBar::copyRequested, this, &PuzzlePage::copyResult);
    connect(&session().play(), &Play::changed, this, &PuzzlePage::showEnding);
}

void PuzzlePage::present()
{
    if (session().play().standing() == Standing::Over)
        showEnding();
    else
        m_form->pages->currentWidget()->setFocus();
}

void PuzzlePage::finishEditing()
{
    m_form->resultPanel->keepTypedName();
    if (racePlay())
        racePlay()->race().pause();
}

QString PuzzlePage::refusalOf(const QString& screen) const
{
    const bool isTimed = racePlay() && session().play().standing() == Standing::Underway;
    return isTimed && screen == screen::finder
               ? tr("The Word Finder is closed while the clock runs.")
               : QString();
}

void PuzzlePage::showEnding()
{
    if (session().play().standing() != Standing::Over)
        return;
    m_ending->present(session(), session().day().isValid() ? playOnText()
                                 : racePlay()              ? tr("Race again")
                                                           : tr("Next rack"));
}

void PuzzlePage::showScores()
{
    const PuzzleSheet& sheet = racePlay() ? racePlay()->race().racers().first().sheet
                                          : session().play<SoloPlay>().solo().sheet();
    m_form->pages->setCurrentWidget(m_form->resultPanel);
    const Puzzle& puzzle = sheet.puzzle();
    m_form->resultPanel->present(
        session(),
        {.heading = PuzzleSheet::rankName(sheet.rank()),
         .score = sheet.score(),
         .playOnText = playOnText(),
         .figures = {{QStringLiteral("%1/%2").arg(sheet.goalCount()).arg(puzzle.goal().size()),
                      tr("Goal")},
                     {QString::number(sheet.foundBonus().size()), tr("Bonus")}},
         .word = {puzzle.words.at(puzzle.longestWord()).word}});
}

void PuzzlePage::copyResult()
{
    const DailyRecord record(storage().progress().reader(session().player().id).dailyEvents());
    QGuiApplication::clipboard()->setText(
        dailyShareText(record, session().words().source, session().day(), wall_clock::today()));
    m_ending->say(tr("Copied. It gives no word away."));
}

void PuzzlePage::dealAgain()
{
    if (racePlay())
        restartWith(racePlay()->rematchOptions());
    else
        playOn();
}

} // namespace wordhall
