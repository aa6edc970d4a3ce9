#include "ui/classroom/homework_page.h"

#include "games/spelling/spelling_modes.h"
#include "learning/classroom/results_file.h"
#include "ui/classroom/classroom_screens.h"
#include "ui/files/file_dialogs.h"
#include "ui/widgets/background_task.h"
#include "ui_homework_page.h"

#include <algorithm>

namespace wordhall {
namespace {

OfferFinder homeworkOffers(Storage& storage, const Profile& player)
{
    const QString id = player.get(player_setting::thisWeek);
    const std::optional<WordPack> pack = isHomework(id) ? storage.packs().pack(id) : std::nullopt;
    if (!pack)
        return {};
    const WordSource week{WordSource::Kind::Pack, id, pack->language};
    const HomeOffer offer{"handInButton", HomeworkPage::tr("Hand in homework"), {screen::homework}};
    return [offer, key = week.key()](const QList<ProgressEvent>& events) {
        const bool hasBegun = std::any_of(events.begin(), events.end(), [&key](const auto& event) {
            return event.source == key && isSpellingAttempt(event);
        });
        return hasBegun ? QList{offer} : QList<HomeOffer>();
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
    wireHeader();
    connect(m_form->practiseButton, &QPushButton::clicked, this, [this] {
        emit navigate(Launch::play({spellingModeId(SpellingMode::Practice), m_source}));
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
    const std::optional<WordPack> pack =
        storage().packs().pack(player.get(player_setting::thisWeek));
    if (!pack || !isHomework(pack->id))
        return emit failed(tr("There is no homework to hand in."));
    m_source = {WordSource::Kind::Pack, pack->id, pack->language};
    const auto gather = [pack = *pack, key = m_source.key(),
                         sender = Pupil{player.id, player.label()},
                         log = storage().progress().reader(player.id)](const ProgressReport&) {
        return HomeworkResults::gather(pack, key, sender, log.events());
    };
    computeInBackground(this, Waiting::WithProgress, gather,
                        [this, pack = *pack](const HomeworkResults& results) {
                            showResults(pack, results);
                            emit opened();
                        });
}

void HomeworkPage::showResults(const WordPack& pack, const HomeworkResults& results)
{
    m_results = results;
    const ClassReport own({results.sender}, cleanEntries(pack.rows, pack.language).entries,
                          results.eventsFor(results.sender.id));
    m_form->listTitle->setText(results.title);
    m_form->standing->setText(tr("%1 has tried %2 of %3 words, and has %4 right.")
                                  .arg(results.sender.name, QString::number(own.ofPupil(0).tried()),
                                       QString::number(own.words().size()),
                                       QString::number(own.ofPupil(0).right)));
    m_form->saveButton->setEnabled(!results.attempts.isEmpty());
}

void HomeworkPage::present()
{
    (m_results.attempts.isEmpty() ? m_form->practiseButton : m_form->saveButton)->setFocus();
}

} // namespace wordhall
