#include "ui/games/teams/teams_page.h"

#include "ui/games/teams/teams_board.h"
#include "ui/theme/widget_look.h"
#include "ui_page_header.h"
#include "ui_teams_page.h"

#include <algorithm>
#include <utility>

namespace wordhall {
namespace {

const Preference<QStringList> teamNames{"play/teams", {}};

} // namespace

PageInfo teamsPageInfo()
{
    return {game::teams, {}, PageInfo::Place::Elsewhere, {}, makePage<TeamsPage>};
}

TeamsPage::TeamsPage(Storage& storage)
    : GamePage(storage), m_form(std::make_unique<Ui::TeamsPage>())
{
    m_form->setupUi(this);
    addHeader(WordsButton::Tiers::All);
    header().helpButton->hide();
    const QStringList lastNames = storage.preferences().get(teamNames);
    const QList<QLineEdit*> fields = nameFields();
    for (int team = 0; team < fields.size(); ++team) {
        fields.at(team)->setPlaceholderText(tr("Team %1").arg(team + 1));
        fields.at(team)->setAccessibleName(fields.at(team)->placeholderText());
        fields.at(team)->setText(lastNames.value(team));
        if (team + 1 >= TeamMatch::fewestTeams)
            m_form->teamsBox->addItem(QString::number(team + 1), team + 1);
    }
    m_form->teamsBox->setCurrentIndex(
        std::max(0, m_form->teamsBox->findData(int(lastNames.size()))));

    connect(m_form->resumeButton, &QPushButton::clicked, this, &TeamsPage::showBoard);
    connect(m_form->teamsBox, &QComboBox::currentIndexChanged, this, &TeamsPage::showChoices);
    connect(m_form->hangmanButton, &QAbstractButton::toggled, this, &TeamsPage::showChoices);
    connect(m_form->startButton, &QPushButton::clicked, this, &TeamsPage::start);
}

TeamsPage::~TeamsPage() = default;

QList<QLineEdit*> TeamsPage::nameFields() const
{
    return {m_form->name1, m_form->name2, m_form->name3,
            m_form->name4, m_form->name5, m_form->name6};
}

void TeamsPage::present()
{
    showChoices();
    const bool isUnderway = play().standing() == Standing::Underway;
    m_form->resumeButton->setVisible(isUnderway);
    setRole(m_form->startButton, isUnderway ? "plain" : "primary");
    (isUnderway ? m_form->resumeButton : m_form->startButton)->setFocus();
}

void TeamsPage::bind()
{
    const int available = play().wordsAvailable();
    constexpr int longestMatch = 60;
    // Each of these is fair to several numbers of teams.
    for (const int count : {4, 6, 10, 12, 20, 30, longestMatch}) {
        if (count < available)
            m_form->wordsBox->addItem(QString::number(count), count);
    }
    if (available <= longestMatch)
        m_form->wordsBox->addItem(QString::number(available), available);
    m_form->wordsBox->setCurrentIndex(m_form->wordsBox->findData(play().usualWordCount()));
}

void TeamsPage::showChoices()
{
    const QList<QLineEdit*> fields = nameFields();
    for (int team = 0; team < fields.size(); ++team)
        fields.at(team)->setVisible(team < m_form->teamsBox->currentData().toInt());
    m_form->explanation->setText(m_form->hangmanButton->isChecked()
                                     ? tr("Teams take turns to call a letter. The team that "
                                          "completes the word gets the bonus.")
                                     : tr("Teams take turns to try the whole word. The sooner it "
                                          "is found, the more it scores."));
}

void TeamsPage::start()
{
    QStringList typed;
    QStringList teams;
    for (const QLineEdit* field : nameFields().first(m_form->teamsBox->currentData().toInt())) {
        typed.append(field->text().simplified());
        teams.append(typed.last().isEmpty() ? field->placeholderText() : typed.last());
    }
    storage().preferences().set(teamNames, typed);
    const auto game =
        m_form->hangmanButton->isChecked() ? TeamMatch::Game::Hangman : TeamMatch::Game::Guess;
    play().startMatch(game, teams, m_form->wordsBox->currentData().toInt());
    showBoard();
}

void TeamsPage::showBoard()
{
    m_board = new TeamsBoard(play().match(), storage().preferences(), this);
    connect(m_board, &TeamsBoard::left, this, &TeamsPage::finishEditing);
    emit notice({});
    m_form->setup->hide();
    header().row->parentWidget()->hide();
    layout()->addWidget(m_board);
    m_board->show();
    m_board->present();
    m_stateBefore = window()->windowState();
    window()->setWindowState(m_stateBefore | Qt::WindowFullScreen);
}

void TeamsPage::finishEditing()
{
    if (!m_board)
        return;
    m_board->hide();
    play().match().disconnect(m_board);
    std::exchange(m_board, nullptr)->deleteLater();
    window()->setWindowState(m_stateBefore);
    m_form->setup->show();
    header().row->parentWidget()->show();
    present();
}

} // namespace wordhall
