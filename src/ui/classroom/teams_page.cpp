#include "ui/classroom/teams_page.h"
#include "storage/word_file_store.h"

#include "ui/classroom/classroom_screens.h"
#include "ui/classroom/teams_board.h"
#include "ui/files/file_dialogs.h"
#include "ui_teams_page.h"

#include <algorithm>
#include <utility>

namespace wordhall {
namespace {

const Preference<QStringList> teamNames{"play/teams", {}};

} // namespace

PageInfo teamsPageInfo()
{
    return {screen::teams, {}, PageInfo::Place::Elsewhere, {}, makePage<TeamsPage>};
}

TeamsPage::TeamsPage(Storage& storage) : Page(storage), m_form(std::make_unique<Ui::TeamsPage>())
{
    m_form->setupUi(this);
    m_form->wordsButton->setUp(storage, WordsButton::Tiers::All);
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

    const auto load = [this](const WordSource& source) {
        loadWords({}, source, [this](const OpenWords& words) { takeWords(words); });
    };
    connect(m_form->wordsButton, &WordsButton::sourceChosen, this, load);
    connect(m_form->wordsButton, &WordsButton::fileChosen, this,
            [this, load](const QString& recent) {
                const QString path =
                    recent.isEmpty() ? askForWordFile(this, this->storage().preferences()) : recent;
                if (!path.isEmpty())
                    load(this->storage().store<WordFileStore>().sourceAt(path));
            });
    connect(m_form->backButton, &QPushButton::clicked, this,
            [this] { emit navigate({screen::classroom}); });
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

void TeamsPage::open(const Launch& launch)
{
    loadWords(launch.request, m_form->wordsButton->usualSource(), [this](const OpenWords& words) {
        takeWords(words);
        emit opened();
    });
}

void TeamsPage::present()
{
    showChoices();
    m_form->startButton->setFocus();
}

void TeamsPage::takeWords(const OpenWords& words)
{
    m_words = words.words;
    m_tier = words.source.tier;
    m_form->wordsButton->setCurrent(words);
    const int available = int(m_words.secrets(m_tier).size());
    constexpr int longestMatch = 60;
    m_form->wordsBox->clear();
    // Each of these is fair to several numbers of teams.
    for (const int count : {4, 6, 10, 12, 20, 30, longestMatch}) {
        if (count < available)
            m_form->wordsBox->addItem(QString::number(count), count);
    }
    if (available <= longestMatch)
        m_form->wordsBox->addItem(QString::number(available), available);
    constexpr int wholeUpTo = 20;
    m_form->wordsBox->setCurrentIndex(
        m_form->wordsBox->findData(available <= wholeUpTo ? available : 12));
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
    m_board = new TeamsBoard(
        std::make_unique<TeamMatch>(game, teams, Deck(m_words, m_words.secrets(m_tier)),
                                    m_form->wordsBox->currentData().toInt(), Random::unseeded()),
        storage().preferences(), this);
    connect(m_board, &TeamsBoard::left, this, &TeamsPage::finishEditing);
    emit notice({});
    m_form->setup->hide();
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
    std::exchange(m_board, nullptr)->deleteLater();
    window()->setWindowState(m_stateBefore);
    m_form->setup->show();
    present();
}

} // namespace wordhall
