#include "ui/pages/progress/progress_page.h"

#include "core/wall_clock.h"
#include "games/catalogue.h"
#include "learning/progress_report.h"
#include "learning/score_trend.h"
#include "session/game_session.h"
#include "session/progress_export.h"
#include "ui/pages/files/file_dialogs.h"
#include "ui/shell/page_info.h"
#include "ui/widgets/avatar.h"
#include "ui/widgets/background_task.h"
#include "ui_page_header.h"
#include "ui_progress_page.h"

namespace wordhall {

namespace {

QString trendSentence(const ScoreTrend& trend)
{
    if (trend.direction == ScoreTrend::Direction::TooFewGames)
        return ProgressPage::tr("After six games you will see here whether you are improving.");
    const QString sentence =
        trend.direction == ScoreTrend::Direction::Up
            ? ProgressPage::tr("Improving: your last %L1 games average %L2, up from %L3.")
        : trend.direction == ScoreTrend::Direction::Steady
            ? ProgressPage::tr("Steady: your last %L1 games average %L2, after %L3.")
            : ProgressPage::tr("A dip: your last %L1 games average %L2, down from %L3.");
    return sentence.arg(trend.games).arg(trend.latestAverage).arg(trend.earlierAverage);
}

QString shortDate(QDate day)
{
    return QLocale().toString(day, QStringLiteral("d MMM"));
}

/// All that takes a whole log to work out.
struct ReadLog {
    QList<ProgressEvent> events;
    std::optional<QString> damage;
    DailyRecord dailies;
    ReviewSchedule schedule;
    QList<SlipCount> slips;
};

} // namespace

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
    addTab({}, tr("Overview"));
    for (const PageInfo& page : pageCatalogue()) {
        if (page.place == PageInfo::Place::Game)
            addTab(page.id, page.title);
    }
    connect(m_form->playerBox, &QComboBox::currentIndexChanged, this, &ProgressPage::readPlayer);
    connect(m_form->modeBox, &QComboBox::activated, this, &ProgressPage::showMode);
    connect(m_form->tableBox, &QComboBox::activated, this, &ProgressPage::showTable);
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

void ProgressPage::addTab(const QString& game, const QString& title)
{
    auto* const tab = new QPushButton(title);
    tab->setObjectName(game + "Tab");
    tab->setCheckable(true);
    tab->setChecked(game.isEmpty());
    m_tabs.addButton(tab);
    m_form->tabRow->addWidget(tab);
    connect(tab, &QPushButton::clicked, this, [this, game] {
        m_game = game;
        showTab();
    });
}

void ProgressPage::readPlayer()
{
    m_reading = std::make_unique<QObject>();
    computeInBackground(
        m_reading.get(), Waiting::Unnoticed,
        [reader = storage().progress().reader(playerId()), name = m_form->playerBox->currentText(),
         isPupil = storage().pin().isLocked()](const ProgressReport&) {
            QList<ProgressEvent> events = reader.events();
            // Anyone can choose a classmate's name, so a mark is shown only as it is made.
            events.removeIf([isPupil](const ProgressEvent& event) {
                return isPupil && useOf(event.game) == ModeInfo::Use::SpellingTest;
            });
            return ReadLog{events, reader.damage(name), DailyRecord(events), ReviewSchedule(events),
                           commonestSlips(events)};
        },
        [this](const ReadLog& log) {
            m_events = log.events;
            m_dailies = log.dailies;
            m_missedLanguage = log.schedule.missed().value(0).language;
            m_form->learning->setWords(log.schedule, log.slips);
            m_form->practiseButton->setEnabled(!m_missedLanguage.isEmpty());
            showTab();
            if (log.damage)
                emit notice(*log.damage);
        });
}

void ProgressPage::showFigures(const QList<std::pair<QString, QString>>& figures)
{
    for (qsizetype at = 0; at < figures.size(); ++at) {
        findChild<QLabel*>("caption" + QString::number(at + 1))->setText(figures.at(at).first);
        findChild<QLabel*>("figure" + QString::number(at + 1))->setText(figures.at(at).second);
    }
}

void ProgressPage::showTab()
{
    m_form->modeBox->setHidden(m_game.isEmpty());
    m_form->side->setCurrentIndex(m_game.isEmpty() ? 0 : 1);
    m_form->side->setHidden(m_game.isEmpty() && m_form->learning->isHidden());
    if (m_game.isEmpty())
        return showOverview();
    // Scores of different modes do not share a scale, so one is shown at a time.
    const GameInfo game = *gameOfMode(m_game);
    m_form->modeBox->clear();
    qsizetype mostRounds = 0;
    for (const ModeInfo& mode : game.modes) {
        m_form->modeBox->addItem(mode.shortTitle, mode.id);
        if (const qsizetype rounds = std::ranges::count(m_events, mode.id, &ProgressEvent::game);
            rounds > mostRounds) {
            mostRounds = rounds;
            m_form->modeBox->setCurrentIndex(m_form->modeBox->count() - 1);
        }
    }
    showMode();
}

void ProgressPage::showOverview()
{
    constexpr int days = 28;
    const QDate first = wall_clock::today().addDays(1 - days);
    QList<BarChart::Bar> bars;
    for (int day = 0; day < days; ++day)
        bars.append({shortDate(first.addDays(day))});
    for (const ProgressEvent& event : std::as_const(m_events)) {
        if (const qint64 day = first.daysTo(event.date); day >= 0 && day < days &&
                                                         event.kind == ProgressEvent::Kind::Round &&
                                                         event.isFirstAttempt)
            ++bars[day].value;
    }
    showFigures({{tr("Days in a row"), locale().toString(m_dailies.streak(wall_clock::today()))},
                 {tr("Best streak"), locale().toString(m_dailies.bestStreak())},
                 {tr("Days of dailies"), locale().toString(m_dailies.daysPlayed())},
                 {tr("Games finished"), locale().toString(progressOf(m_events).games)}});
    m_form->chartTitle->setText(tr("Rounds played each day"));
    m_form->chart->setBars(bars);
    m_form->spread->hide();
    m_form->chart->show();
}

void ProgressPage::showMode()
{
    constexpr qsizetype mostBars = 20;
    const ModeInfo mode = *findMode(m_form->modeBox->currentData().toString());
    const PlayerProgress progress = progressOf(m_events, mode.id);
    showFigures({{tr("Games finished"), locale().toString(progress.games)},
                 {tr("Rounds won"), tr("%1%").arg(progress.winPercent())},
                 {tr("Won in a row"), locale().toString(progress.streak)},
                 {tr("Best streak"), locale().toString(progress.bestStreak)}});
    const qsizetype first = std::max<qsizetype>(0, progress.scores.size() - mostBars);
    QList<BarChart::Bar> bars;
    for (qsizetype game = first; game < progress.scores.size(); ++game)
        bars.append({tr("Game %1").arg(game + 1), progress.scores.at(game)});
    const bool isDaily = mode.kind == ModeInfo::Kind::Daily;
    m_form->chartTitle->setText(trendSentence(trendOf(progress.scores)));
    m_form->chart->setBars(bars, runningAverages(progress.scores).mid(first));
    m_form->chart->setHidden(isDaily);
    m_form->spread->setDistribution(mode.scale, m_dailies.distribution(mode.id));
    m_form->spread->setVisible(isDaily);
    m_tables = storage().scores().tables();
    m_tables.removeIf([&mode](const ScoreTable& table) { return table.game != mode.id; });
    m_form->tableBox->clear();
    for (const ScoreTable& table : std::as_const(m_tables))
        m_form->tableBox->addItem(WordSource::describe(table.source, table.title));
    m_form->tableBox->setHidden(m_tables.isEmpty());
    showTable();
}

void ProgressPage::showTable()
{
    m_form->topFive->setTable(
        visibleTo(storage(), playerId(), m_tables.value(m_form->tableBox->currentIndex())));
}

void ProgressPage::practise()
{
    // The words leave the pack only if this player learns to spell them.
    if (const std::optional<Profile> player = storage().players().find(playerId()))
        storage().players().choose(*player);
    emit navigate(
        Launch::play({modeFor(ModeInfo::Use::SpellingPractice),
                      WordSource{WordSource::Kind::Missed, playerId(), m_missedLanguage}}));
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
