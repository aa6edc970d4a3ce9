#include "ui/games/tiles/solo_page.h"

#include "core/wall_clock.h"
#include "storage/stores/game_settings.h"
#include "ui/games/shared/ending_bar.h"
#include "ui/games/tiles/solo_panel.h"
#include "ui_solo_page.h"

namespace wordhall {

SoloPage::SoloPage(Storage& storage) : GamePage(storage), m_form(std::make_unique<Ui::SoloPage>())
{
    m_form->setupUi(this);
    addHeader(WordsButton::Tiers::All);
}

SoloPage::~SoloPage() = default;

void SoloPage::bind()
{
    TilesSolo& solo = session().play<SoloPlay>().solo();
    // The daily rack is the same for everyone.
    solo.setFreeHints(session().day().isNull() &&
                      session().player().get(player_setting::freeClues));
    auto* panel = new SoloPanel(solo);
    m_form->pages->setCurrentIndex(m_form->pages->addWidget(panel));
    m_ending = panel->findChild<EndingBar*>();
    connect(m_ending, &EndingBar::playOnRequested, this, &SoloPage::playOn);
    connect(m_ending, &EndingBar::scoresRequested, this, &SoloPage::showScores);
    connect(&session().play(), &Play::changed, this, &SoloPage::showEnding);
}

void SoloPage::present()
{
    if (session().play().standing() == Standing::Over)
        showEnding();
    else
        m_form->pages->currentWidget()->setFocus();
}

void SoloPage::showEnding()
{
    if (session().play().standing() != Standing::Over)
        return;
    m_ending->present(session(), tr("Next rack"));
    if (session().day().isValid())
        findChild<SoloPanel*>()->leaveRoomForDaily();
}

void SoloPage::showScores()
{
    const PuzzleSheet& sheet = session().play<SoloPlay>().solo().sheet();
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

} // namespace wordhall
