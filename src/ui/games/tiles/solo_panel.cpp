#include "ui/games/tiles/solo_panel.h"

#include "ui/sound/sounds.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/celebration.h"
#include "ui_solo_panel.h"

namespace wordhall {

SoloPanel::SoloPanel(TilesSolo& solo) : m_form(std::make_unique<Ui::SoloPanel>()), m_solo(&solo)
{
    m_form->setupUi(this);
    QStringList ranks;
    for (int rank = 0; rank <= PuzzleSheet::topRank; ++rank)
        ranks.append(PuzzleSheet::rankName(rank));
    m_form->rankTrack->setStops(ranks);
    m_form->trayPanel->catchTypingIn(this);
    connect(m_form->goalCard, &GoalCard::picked, this, &SoloPanel::showWord);
    connect(m_form->goalCard, &GoalCard::hintRequested, this, &SoloPanel::giveHint);
    connect(m_form->trayPanel, &TrayPanel::entered, &solo, &TilesSolo::submit);
    connect(m_form->goalCard, &GoalCard::finishRequested, &solo, &TilesSolo::finish);
    connect(&solo, &TilesSolo::submitted, this, [this](const QString& keys, SubmitOutcome outcome) {
        news().tellOutcome(keys, outcome);
        if (outcome == SubmitOutcome::Found)
            m_form->goalCard->pickWord(-1);
    });
    connect(&solo, &TilesSolo::hinted, this, &SoloPanel::showWord);
    connect(&solo, &TilesSolo::rankReached, this, &SoloPanel::celebrateRank);
    connect(&solo, &TilesSolo::changed, this, &SoloPanel::showGame);
    m_form->trayPanel->setTiles(solo.sheet().puzzle().rack, solo.alphabet());
    showGame();
}

SoloPanel::~SoloPanel() = default;

void SoloPanel::leaveRoomForDaily()
{
    m_form->endLabel->hide();
    m_form->pickLabel->hide();
}

void SoloPanel::focusInEvent(QFocusEvent*)
{
    m_form->trayPanel->takeFocus();
}

PuzzleNews SoloPanel::news() const
{
    return {*m_form->trayPanel, m_solo->sheet(), m_solo->alphabet()};
}

void SoloPanel::showGame()
{
    showRank();
    m_form->goalCard->showSolo(*m_solo);
    if (m_solo->isOver())
        showEnding();
}

void SoloPanel::showRank()
{
    const PuzzleSheet& sheet = m_solo->sheet();
    const int rank = sheet.rank();
    m_form->rankLabel->setText(PuzzleSheet::rankName(rank));
    m_form->nextRankLabel->setText(
        rank == PuzzleSheet::topRank ? tr("Every word found")
        : rank + 1 == PuzzleSheet::topRank
            ? tr("%n word(s) to %1", nullptr, int(sheet.missedGoal().size()))
                  .arg(PuzzleSheet::rankName(rank + 1))
            : tr("%n point(s) to %1", nullptr, sheet.pointsToNextRank())
                  .arg(PuzzleSheet::rankName(rank + 1)));
    m_form->rankTrack->setFraction(sheet.rankProgress() / PuzzleSheet::topRank);
    m_form->rankTrack->setAccessibleName(m_form->rankLabel->text() + ", " +
                                         m_form->nextRankLabel->text());
    m_form->score->setValue(sheet.score());
}

void SoloPanel::showEnding()
{
    const PuzzleSheet& sheet = m_solo->sheet();
    const QList<int> missed = sheet.missedGoal();
    m_form->stack->setCurrentWidget(m_form->endPage);
    // The longest word that got away is the one worth learning.
    showWord(sheet.hasLongestWord() && !missed.isEmpty() ? missed.first()
                                                         : sheet.puzzle().longestWord());
    const QString verdict = missed.isEmpty()  ? tr("You found them all!")
                            : m_solo->isWon() ? tr("Well played!")
                                              : tr("Here are the words");
    m_form->endLabel->setText(verdict);
    announce(this, verdict + u' ' + m_form->rankTrack->accessibleName());
}

void SoloPanel::showWord(int word)
{
    m_form->goalCard->pickWord(word);
    const PuzzleSheet& sheet = m_solo->sheet();
    if (m_solo->isOver()) {
        m_form->spotlight->setWord(sheet.puzzle().words.at(word), sheet.hasFound(word),
                                   m_solo->alphabet());
        return;
    }
    const SoloHint hint = m_solo->hintOn(word);
    news().tellWord(word, hint.firstKeys, hint.meaning);
}

void SoloPanel::giveHint()
{
    const int picked = m_form->goalCard->pickedWord();
    m_solo->hint(m_solo->canHint(picked) ? picked : m_solo->wordToHint());
}

void SoloPanel::celebrateRank(int rank)
{
    const PuzzleSheet& sheet = m_solo->sheet();
    const QString news = tr("New rank: %1").arg(PuzzleSheet::rankName(rank));
    // The eight-letter word has a moment of its own.
    if (sheet.puzzle().words.at(sheet.found().last()).keys.size() == Puzzle::rackSize)
        return announce(this, news);
    playSound(Sound::Win);
    Celebration::play(
        m_form->rankTrack,
        rank >= TilesSolo::winningRank ? Celebration::Size::Grand : Celebration::Size::Small, news);
}

} // namespace wordhall
