#include "ui/games/tiles/goal_card.h"

#include "ui/theme/theme.h"
#include "ui/theme/widget_look.h"
#include "ui/widgets/accessibility.h"
#include "ui_goal_card.h"
#include "words/family_filter.h"

#include <QListWidget>
#include <QMenu>
#include <QWidgetAction>

#include <chrono>

namespace wordhall {

QStringList glyphsOf(const QString& word, const Alphabet& alphabet)
{
    QStringList glyphs;
    for (const Place& place : alphabet.placesOf(word))
        glyphs.append(place.glyph);
    return glyphs;
}

GoalCard::GoalCard(QWidget* parent) : QFrame(parent), m_form(std::make_unique<Ui::GoalCard>())
{
    m_form->setupUi(this);
    m_asking.setSingleShot(true);
    m_asking.setInterval(std::chrono::seconds(6));
    auto* bonusMenu = new QMenu(this);
    m_form->bonusButton->setMenu(bonusMenu);
    auto* const bonusList = new QListWidget;
    bonusList->setObjectName("bonusList");
    bonusList->setAccessibleName(tr("Bonus words"));
    bonusList->setWrapping(true);
    bonusList->setFlow(QListView::LeftToRight);
    bonusList->setResizeMode(QListView::Adjust);
    auto* const holder = new QWidgetAction(bonusMenu);
    holder->setDefaultWidget(bonusList);
    bonusMenu->addAction(holder);
    connect(bonusMenu, &QMenu::aboutToShow, this, [this, bonusList] { fillBonusList(*bonusList); });
    for (const auto chosen : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(bonusList, chosen, this, [this, bonusMenu](const QListWidgetItem* item) {
            bonusMenu->hide();
            if (item->data(Qt::UserRole).isValid())
                emit picked(item->data(Qt::UserRole).toInt());
        });
    }
    connect(m_form->board, &GoalBoard::picked, this, &GoalCard::picked);
    connect(m_form->board, &GoalBoard::activated, this, [this](int word) {
        if (!m_sheet.hasFound(word))
            emit hintRequested();
    });
    connect(m_form->hintButton, &QPushButton::clicked, this, &GoalCard::hintRequested);
    connect(m_form->finishButton, &QPushButton::clicked, this, &GoalCard::askToFinish);
    connect(&m_asking, &QTimer::timeout, this, &GoalCard::stopAsking);
}

GoalCard::~GoalCard() = default;

void GoalCard::fillBonusList(QListWidget& list) const
{
    list.clear();
    list.setFixedSize(width() * 9 / 10, height() * 2 / 3);
    const FamilyFilter filter(m_revealedIn.value_or(QString()));
    const QList<PuzzleWord>& words = m_sheet.puzzle().words;
    int hidden = 0;
    for (int at = 0; at < words.size(); ++at) {
        const bool isFound = m_sheet.hasFound(at);
        if (words.at(at).isGoal || (!isFound && !m_revealedIn))
            continue;
        if (!isFound && filter.isAdult(words.at(at).word)) {
            ++hidden;
            continue;
        }
        auto* const item =
            new QListWidgetItem(words.at(at).word + (isFound && m_revealedIn ? " ✓" : ""), &list);
        item->setData(Qt::UserRole, at);
        item->setSizeHint({list.width() / 3 - theme().px(8), theme().px(32)});
        item->setForeground(isFound ? theme().ink : theme().mutedInk);
    }
    if (hidden > 0 || list.count() == 0)
        list.addItem(hidden > 0 ? tr("%n hidden", nullptr, hidden)
                                : tr("Shorter and rarer words score as a bonus."));
    list.setFocus();
}

int GoalCard::pickedWord() const
{
    return m_form->board->pickedWord();
}

void GoalCard::pickWord(int word)
{
    m_form->board->pickWord(word);
}

void GoalCard::showSheet(const PuzzleSheet& sheet, const Alphabet& alphabet)
{
    showGoal(sheet, alphabet, nullptr);
}

void GoalCard::showSolo(const TilesSolo& solo)
{
    showGoal(solo.sheet(), solo.alphabet(), &solo);
}

void GoalCard::showGoal(const PuzzleSheet& sheet, const Alphabet& alphabet, const TilesSolo* solo)
{
    m_sheet = sheet;
    const bool isOver = solo && solo->isOver();
    m_revealedIn = isOver ? std::optional(alphabet.language()) : std::nullopt;
    QList<GoalSlot> goal;
    for (const int index : sheet.puzzle().goal()) {
        const PuzzleWord& word = sheet.puzzle().words.at(index);
        GoalSlot slot{index, int(word.keys.size())};
        if (sheet.hasFound(index) || isOver) {
            slot.letters = glyphsOf(word.word, alphabet);
            slot.state = sheet.hasFound(index) ? GoalSlot::State::Found : GoalSlot::State::Missed;
        } else if (solo && sheet.hintsOn(index) > 0) {
            slot.letters = glyphsOf(solo->hintOn(index).firstKeys, alphabet);
        }
        goal.append(slot);
    }
    const QString count = tr("%1 of %n word(s)", nullptr, int(goal.size())).arg(sheet.goalCount());
    m_form->countLabel->setText(count);
    m_form->board->setAccessibleName(count);
    m_form->board->setGoal(goal, Alphabet::isRightToLeft(sheet.puzzle().rack));
    m_form->bonusButton->setText(tr("Bonus: %1").arg(sheet.foundBonus().size()));
    m_form->hintButton->setVisible(solo && !isOver);
    m_form->finishButton->setVisible(!isOver);
}

void GoalCard::askToFinish()
{
    if (m_asking.isActive()) {
        stopAsking();
        emit finishRequested();
        return;
    }
    m_asking.start();
    m_form->finishButton->setText(tr("Sure?"));
    setRole(m_form->finishButton, "primary");
    announce(this, tr("Press again to finish and see the words."));
}

void GoalCard::stopAsking()
{
    m_asking.stop();
    m_form->finishButton->setText(tr("Finish"));
    setRole(m_form->finishButton, "quiet");
}

} // namespace wordhall
