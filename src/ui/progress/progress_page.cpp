#include "ui/progress/progress_page.h"

#include "session/game_names.h"
#include "session/game_session.h"
#include "storage/progress_report.h"
#include "ui/files/file_dialogs.h"
#include "ui_progress_page.h"

namespace wordhall {

ProgressPage::ProgressPage(Storage& storage)
    : Page(storage), m_form(std::make_unique<Ui::ProgressPage>()),
      m_events(storage.progress().events())
{
    m_form->setupUi(this);
    wireHeader();
    const QStringList players = playersIn(m_events);
    m_form->playerBox->addItems(players);
    m_form->playerBox->setCurrentText(GameSession::currentPlayer(storage));
    for (QWidget* widget : QList<QWidget*>{m_form->content, m_form->playerBox, m_form->gameBox})
        widget->setVisible(!players.isEmpty());
    m_form->emptyArt->setFaces(woodTiles(QStringLiteral("★★★")));
    m_form->emptyBox->setVisible(players.isEmpty());

    connect(m_form->playerBox, &QComboBox::currentIndexChanged, this, &ProgressPage::showPlayer);
    connect(m_form->gameBox, &QComboBox::currentIndexChanged, this, &ProgressPage::showGame);
    connect(m_form->practiseButton, &QPushButton::clicked, this, &ProgressPage::practise);
    connect(m_form->exportButton, &QPushButton::clicked, this, [this] {
        const QString outcome =
            exportFile(this, "wordhall-results.csv", "CSV (*.csv)", progressCsv(m_events));
        if (!outcome.isEmpty())
            emit notice(outcome);
    });
}

ProgressPage::~ProgressPage() = default;

void ProgressPage::present()
{
    showPlayer();
    if (m_events.isEmpty())
        m_form->homeButton->setFocus();
    else
        m_form->playerBox->setFocus();
}

void ProgressPage::showPlayer()
{
    // Scores of different games do not share a scale, so one game is shown at a time.
    const QString player = m_form->playerBox->currentText();
    m_form->gameBox->clear();
    for (const QString& game : allGames()) {
        const PlayerProgress progress = progressOf(m_events, player, game);
        if (progress.games + progress.rounds > 0)
            m_form->gameBox->addItem(gameTitle(game), game);
    }
    const QString language = missedLanguages(m_events, player).value(0);
    const int missed = int(missedWords(m_events, player, language).size());
    m_form->practiseButton->setEnabled(missed > 0);
    m_form->message->say(missed > 0 ? tr("%n missed word(s) to learn", nullptr, missed)
                                    : tr("No missed words to learn"));
}

void ProgressPage::showGame()
{
    const PlayerProgress progress = progressOf(m_events, m_form->playerBox->currentText(),
                                               m_form->gameBox->currentData().toString());
    m_form->games->setText(locale().toString(progress.games));
    m_form->winRate->setText(tr("%1%").arg(progress.winPercent()));
    m_form->streak->setText(locale().toString(progress.streak));
    m_form->bestStreak->setText(locale().toString(progress.bestStreak));
    m_form->chart->setScores(progress.scores);
}

void ProgressPage::practise()
{
    // The words leave the pack only if they are solved under this player's name.
    const QString player = m_form->playerBox->currentText();
    storage().preferences().set(preference::player, player);
    const QString language = missedLanguages(m_events, player).value(0);
    emit navigate(
        {Screen::Hangman, game::practice, WordSource{WordSource::Kind::Missed, player, language}});
}

} // namespace wordhall
