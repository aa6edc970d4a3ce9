#include "ui/pages/classroom/homework_page.h"

#include "games/catalogue.h"
#include "learning/classroom/results_file.h"
#include "ui/pages/classroom/classroom_screens.h"
#include "ui/pages/files/file_dialogs.h"
#include "ui/widgets/background_task.h"
#include "ui_homework_page.h"

#include <algorithm>

namespace wordhall {
namespace {

WordSource sourceOfHomework(const WordPack& pack)
{
    return {WordSource::Kind::Pack, pack.id, pack.language};
}

/// The homework that has been begun or is `thisWeek`.
QList<WordPack> homeworkAmong(QList<WordPack> packs, const QList<ProgressEvent>& events,
                              const QString& thisWeek = {})
{
    QSet<QString> begun;
    for (const ProgressEvent& event : events) {
        if (isSpellingAttempt(event))
            begun.insert(event.source);
    }
    packs.removeIf([&](const WordPack& pack) {
        return !isHomework(pack.id) ||
               (pack.id != thisWeek && !begun.contains(sourceOfHomework(pack).key()));
    });
    return packs;
}

OfferFinder homeworkOffers(Storage& storage, const Profile&)
{
    const HomeOffer offer{"handInButton", HomeworkPage::tr("Hand in homework"), {screen::homework}};
    return [offer, packs = storage.packs().packs()](const QList<ProgressEvent>& events) {
        return homeworkAmong(packs, events).isEmpty() ? QList<HomeOffer>() : QList{offer};
    };
}

} // namespace

PageInfo homeworkPageInfo()
{
    return {.id = screen::homework, .make = makePage<HomeworkPage>, .offers = homeworkOffers};
}

HomeworkPage::HomeworkPage(Storage& storage)
    : Page(storage), m_form(std::make_unique<Ui::HomeworkPage>())
{
    m_form->setupUi(this);
    addHeader();
    connect(m_form->homeworkBox, &QComboBox::activated, this, &HomeworkPage::showResults);
    connect(m_form->practiseButton, &QPushButton::clicked, this, [this] {
        emit navigate(Launch::play({modeFor(ModeInfo::Use::SpellingPractice), m_source}));
    });
    connect(m_form->saveButton, &QPushButton::clicked, this, [this] {
        const QString suffix = u'.' + resultsFileSuffix.toString();
        emit notice(exportFile(this, m_results.sender.name + " - " + m_results.title + suffix,
                               tr("Homework results") + " (*" + suffix + u')',
                               writeResultsFile(m_results)));
    });
}

HomeworkPage::~HomeworkPage() = default;

void HomeworkPage::open(const Launch&)
{
    const Profile player = storage().players().current();
    computeInBackground(
        this, Waiting::WithProgress,
        [log = storage().progress().reader(player)](const ProgressReport&) {
            return log.asLogged();
        },
        [this,
         thisWeek = player.get(player_setting::thisWeek)](const QList<ProgressEvent>& events) {
            m_events = events;
            m_homework = homeworkAmong(storage().packs().packs(), events, thisWeek);
            std::reverse(m_homework.begin(), m_homework.end());
            if (m_homework.isEmpty())
                return emit failed(tr("There is no homework to hand in."));
            for (const WordPack& pack : std::as_const(m_homework))
                m_form->homeworkBox->addItem(WordSource::describePack(pack.title).left(40));
            m_form->homeworkBox->setVisible(m_homework.size() > 1);
            // What waits to be handed in comes before what has only been opened.
            const QList<WordPack> begun = homeworkAmong(m_homework, events);
            m_form->homeworkBox->setCurrentIndex(
                begun.isEmpty() ? 0 : int(m_homework.indexOf(begun.first())));
            showResults();
            emit opened();
        });
}

void HomeworkPage::showResults()
{
    const Profile player = storage().players().current();
    const WordPack& pack = m_homework.at(m_form->homeworkBox->currentIndex());
    m_source = sourceOfHomework(pack);
    m_results =
        HomeworkResults::gather(pack, m_source.key(), {player.id, player.label()}, m_events);
    const HomeworkResults& results = m_results;
    const ClassReport own({results.sender}, cleanEntries(pack.rows, pack.language).entries,
                          results.eventsFor(player.id, m_source.key()));
    const ReportTally& tally = own.ofPupil(0);
    m_form->listTitle->setText(results.title);
    m_form->standing->setText(
        tr("%1 has tried %2 of %3 words, and has %4 right.")
            .arg(results.sender.name, QString::number(tally.tried() + tally.copied),
                 QString::number(own.words().size()), QString::number(tally.right + tally.copied)));
    m_form->saveButton->setEnabled(!results.attempts.isEmpty());
}

void HomeworkPage::present()
{
    (m_results.attempts.isEmpty() ? m_form->practiseButton : m_form->saveButton)->setFocus();
}

} // namespace wordhall
