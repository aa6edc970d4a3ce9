#include "ui/games/guess/level_card.h"

#include "games/guess/level_game.h"
#include "ui_level_card.h"

namespace wordhall {

LevelCard::LevelCard(QWidget* parent) : QWidget(parent), m_form(std::make_unique<Ui::LevelCard>())
{
    m_form->setupUi(this);
    connect(m_form->hardCheck, &QCheckBox::clicked, this, &LevelCard::hardChosen);
}

LevelCard::~LevelCard() = default;

void LevelCard::bind(LevelGame& game, int reached)
{
    for (int level = 1; level <= reached; ++level)
        m_form->startBox->addItem(tr("From level %1").arg(level));
    connect(m_form->startBox, &QComboBox::activated, &game,
            [&game](int at) { game.startAtLevel(at + 1); });
    connect(this, &LevelCard::hardChosen, &game, &LevelGame::setHard);
    connect(m_form->skipButton, &QPushButton::clicked, &game, &LevelGame::skipWord);
    connect(&game, &LevelGame::changed, this, [this, &game] { showGame(game); });
    m_form->track->setVisible(!game.rules().oneWord);
    m_form->scores->setVisible(!game.rules().oneWord);
    showGame(game);
}

void LevelCard::showGame(const LevelGame& game)
{
    const GuessRules& rules = game.rules();
    const bool isGuessing = game.state() == LevelGame::State::Guessing;
    m_form->levelLabel->setText(
        rules.oneWord ? tr("Tries left: %1").arg(game.round().triesLeft())
                      : tr("Level %1 of %2").arg(game.level()).arg(LevelGame::levelCount));
    m_form->lives->setLives(game.livesLeft(), rules.lives);
    m_form->track->setProgress(game.level(), game.wordsClimbed());
    m_form->startBox->setCurrentIndex(game.level() - 1);
    m_form->startBox->setVisible(rules.lives > 0 && !game.hasBegun() &&
                                 m_form->startBox->count() > 1);
    m_form->levelScore->setValue(game.levelScore());
    m_form->total->setValue(game.totalScore());
    m_form->hardCheck->setChecked(rules.hard);
    m_form->skipButton->setEnabled(isGuessing);
    if (rules.oneWord)
        m_form->skipButton->setText(tr("Give up"));
    else if (rules.lives > 0)
        m_form->skipButton->setText(tr("Skip for a life"));
    else
        m_form->skipButton->setText(
            isGuessing && game.missCost() > 0 ? tr("Skip −%1").arg(game.missCost()) : tr("Skip"));
}

} // namespace wordhall
