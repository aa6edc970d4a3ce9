#include "ui/pages/progress/progress_page.h"

#include "games/catalogue.h"
#include "learning/progress_report.h"
#include "session/progress_export.h"
#include "ui/pages/files/file_dialogs.h"
#include "ui/widgets/avatar.h"
#include "ui/widgets/background_task.h"
#include "ui_page_header.h"
#include "ui_progress_page.h"

namespace wordhall {

ProgressPage::ProgressPage(Storage& storage)
    : Page(storage), m_form(std::make_unique<Ui::ProgressPage>())
{
    m_form->setupUi(this);
    addHeader();
    const bool isPupil = storage.pin().isLocked();
    for (const Profile& player :
         isPupil ? QList{storage.players().current()} : sortedByName(storage.players().all()))
        m_form->playerBox->addItem(avatarIcon(player), player.label(), player.id);
    m_form->playerBox->setCurrentIndex(
        std::max(0, m_form->playerBox->findData(storage.players().current().id)));
    m_form->playerBox->setHidden(m_form->playerBox->count() < 2);
    m_form->emptyArt->setFaces(woodTiles(QStringLiteral("★★★")));
    for (QWidget* widget : QList<QWidget*>{m_form->content, m_form->emptyBox, m_form->gameBox})
        widget->hide();

    connect(m_form->playerBox, &QComboBox::currentIndexChanged, this, &ProgressPage::readPlayer);
    connect(m_form->gameBox, &QComboBox::currentIndexChanged, this, &ProgressPage::showGame);
    connect(m_form->practiseButton, &QPushButton::clicked, this, &ProgressPage::practise);
    connect(m_form->exportButton, &QPushButton::clicked, this, &ProgressPage::exportResults);
}

ProgressPage::~ProgressPage() = default;

void ProgressPage::present()
{
    header().backButton->setFocus();
    readPlayer();
}

QString ProgressPage::playerId() const
{
    return m_form->playerBox->currentData().toString();
}

void ProgressPage::readPlayer()
{
    m_reading = std::make_unique<QObject>();
    computeInBackground(
        m_reading.get(), Waiting::Unnoticed,
        [reader = storage().progress().reader(playerId()), name = m_form->playerBox->currentText()](
            const ProgressReport&) { return std::pair(reader.events(), reader.damage(name)); },
        [this](const std::pair<QList<ProgressEvent>, std::optional<QString>>& found) {
            m_events = found.first;
            // Anyone can choose a classmate's name, so a mark is shown only as it is made.
            if (storage().pin().isLocked())
                m_events.removeIf([](const ProgressEvent& event) {
                    return event.game == modeFor(ModeInfo::Use::SpellingTest);
                });
            showPlayer();
            if (found.second)
                emit notice(*found.second);
        });
}

void ProgressPage::showPlayer()
{
    m_form->content->setHidden(m_events.isEmpty());
    m_form->gameBox->setHidden(m_events.isEmpty());
    m_form->emptyBox->setHidden(!m_events.isEmpty());
    // Scores of different games do not share a scale, so one game is shown at a time.
    m_form->gameBox->clear();
    qsizetype mostGames = -1;
    for (const ModeInfo& mode : allModes()) {
        const PlayerProgress progress = progressOf(m_events, mode.id);
        if (progress.games + progress.rounds == 0)
            continue;
        m_form->gameBox->addItem(mode.title, mode.id);
        if (progress.games > mostGames) {
            mostGames = progress.games;
            m_form->gameBox->setCurrentIndex(m_form->gameBox->count() - 1);
        }
    }
    m_form->learning->setEvents(m_events);
    const int missed = int(missedWords(m_events, missedLanguages(m_events).value(0)).size());
    m_form->practiseButton->setEnabled(missed > 0);
    m_form->message->say(missed > 0 ? tr("%n missed word(s) to learn", nullptr, missed)
                                    : tr("No missed words to learn"));
}

void ProgressPage::showGame()
{
    const PlayerProgress progress = progressOf(m_events, m_form->gameBox->currentData().toString());
    m_form->games->setText(locale().toString(progress.games));
    m_form->winRate->setText(tr("%1%").arg(progress.winPercent()));
    m_form->streak->setText(locale().toString(progress.streak));
    m_form->bestStreak->setText(locale().toString(progress.bestStreak));
    m_form->chart->setScores(progress.scores);
}

void ProgressPage::practise()
{
    // The words leave the pack only if this player learns to spell them.
    if (const std::optional<Profile> player = storage().players().find(playerId()))
        storage().players().choose(*player);
    const QString language = missedLanguages(m_events).value(0);
    emit navigate(Launch::play({modeFor(ModeInfo::Use::SpellingPractice),
                                WordSource{WordSource::Kind::Missed, playerId(), language}}));
}

void ProgressPage::exportResults()
{
    computeInBackground(
        this, Waiting::WithProgress,
        [name = m_form->playerBox->currentText(), reader = storage().progress().reader(playerId())](
            const ProgressReport&) { return progressCsv(name, reader.events()); },
        [this](const QByteArray& csv) {
            const QString outcome = exportFile(this, "wordhall-results.csv", "CSV (*.csv)", csv);
            if (!outcome.isEmpty())
                emit notice(outcome);
        });
}

} // namespace wordhall
