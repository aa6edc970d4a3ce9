#include "ui/pages/classroom/report_page.h"

#include "learning/classroom/report_text.h"
#include "session/results_inbox.h"
#include "ui/pages/classroom/classroom_screens.h"
#include "ui/print/report_printout.h"
#include "ui/theme/theme.h"
#include "ui/widgets/questions.h"
#include "ui_report_page.h"

#include <QHeaderView>
#include <QMenu>

namespace wordhall {

PageInfo reportPageInfo()
{
    return {.id = screen::report, .make = makePage<ReportPage>};
}

ReportPage::ReportPage(Storage& storage)
    : MarksPage(storage), m_form(std::make_unique<Ui::ReportPage>())
{
    m_form->setupUi(this);
    wireButtons();
    m_form->table->setModel(&m_model);
    m_form->table->horizontalHeader()->setResizeContentsPrecision(rowsMeasured);
    m_form->table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_form->table->horizontalHeader()->setMinimumSectionSize(theme().px(56));
    for (QComboBox* box : {m_form->weekBox, m_form->kindBox})
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(m_form->table->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& index) {
                m_form->details->setText(index.isValid() ? m_model.details(index) : QString());
            });
    connect(m_form->weekBox, &QComboBox::activated, this, &ReportPage::showWeek);
    connect(m_form->kindBox, &QComboBox::activated, this,
            [this](int at) { m_model.setKind(m_model.kinds().at(at)); });
    connect(m_form->packButton, &QPushButton::clicked, this, &ReportPage::makeHardestPack);
    m_form->changeButton->setMenu(new QMenu(this));
    connect(m_form->changeButton->menu(), &QMenu::aboutToShow, this, &ReportPage::fillChangeMenu);
}

ReportPage::~ReportPage() = default;

void ReportPage::open(const Launch& launch)
{
    m_assignment = launch.request.source.value_or(WordSource()).name;
    emit opened();
}

void ReportPage::present()
{
    m_form->details->setText(tr("Reading the attempts…"));
    m_form->packButton->setEnabled(false);
    m_form->changeButton->setEnabled(false);
    m_form->table->setFocus();
    read();
}

const Assignment& ReportPage::week() const
{
    return book().weeks().at(m_form->weekBox->currentIndex());
}

void ReportPage::showMarks()
{
    m_form->weekBox->clear();
    for (const Assignment& set : book().weeks()) {
        m_form->weekBox->addItem(fontMetrics().elidedText(WordSource::describePack(set.title()),
                                                          Qt::ElideRight, theme().px(200)),
                                 set.id());
    }
    const int wanted = m_form->weekBox->findData(m_assignment);
    m_form->weekBox->setCurrentIndex(wanted < 0 ? m_form->weekBox->count() - 1 : wanted);
    m_form->changeButton->setEnabled(true);
    showWeek();
}

void ReportPage::showWeek()
{
    constexpr int mostPupilsNamed = 6;
    m_assignment = week().id();
    m_model.setReport(book().report(m_form->weekBox->currentIndex()));
    m_form->kindBox->clear();
    for (const AttemptKind kind : m_model.kinds())
        m_form->kindBox->addItem(ReportText::kindName(kind));
    const auto summary = ReportText(report()).summary(mostPupilsNamed);
    m_form->wordsCaption->setText(summary.at(0).first);
    m_form->hardest->setText(summary.at(0).second);
    m_form->pupilsCaption->setText(summary.at(1).first);
    m_form->struggling->setText(summary.at(1).second);
    m_form->details->setText(ReportText::legend());
    m_form->packButton->setEnabled(!report().hardestWords(1).isEmpty());
}

Printout ReportPage::printout() const
{
    return reportPrintout(report(), classroom().title() + " – " +
                                        WordSource::describePack(week().list.title));
}

QByteArray ReportPage::csv(QChar separator) const
{
    return ReportText(report()).csv(separator);
}

void ReportPage::changeWeek(const std::function<void(Assignment&)>& edit, const QString& message)
{
    storage().classes().changeAssignment(m_assignment, edit);
    emit notice(message);
    read();
}

void ReportPage::fillChangeMenu()
{
    QMenu& menu = *m_form->changeButton->menu();
    menu.clear();
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    const bool opens = !week().isTestOpen;
    menu.addAction(opens ? tr("Open this test") : tr("Close this test"), this, [this, opens] {
        changeWeek([opens](Assignment& set) { set.setTestOpen(opens); },
                   opens ? tr("The test is open.") : tr("The test is closed."));
    });
    menu.addSeparator();
    if (const int row = m_form->table->currentIndex().row(); row >= 0)
        addPupilsChanges(menu, row);
    else
        menu.addAction(tr("Choose a pupil's row for a resit or their homework"))->setEnabled(false);
}

void ReportPage::addPupilsChanges(QMenu& menu, qsizetype row)
{
    const Pupil pupil = report().pupils().at(row);
    const QList<TestSitting> sittings = report().sittings(row);
    const auto sat = int(sittings.size());
    const bool hasResit = week().sittingsFor(pupil.id) > sat;
    QAction* resit =
        menu.addAction(withoutMnemonics(tr("Allow %1 a resit").arg(pupil.name)), this, [=, this] {
            changeWeek(
                [=](Assignment& set) { set.sittingsAllowed[pupil.id] = sat + int(!hasResit); },
                hasResit
                    ? QString()
                    : tr("%1 can take the test again. Both sittings will stay.").arg(pupil.name));
        });
    resit->setEnabled(sat > 0);
    resit->setCheckable(true);
    resit->setChecked(sat > 0 && hasResit);

    for (const FiledHomework& filed : FiledHomework::of(storage(), week(), pupil.id)) {
        const QString sender = Profile::cleanName(filed.attempts.first().senderName);
        addMoves(menu, tr("Homework from “%1”").arg(sender.isEmpty() ? pupil.name : sender), pupil,
                 [this, filed](const QString& receiver) { filed.moveTo(storage(), receiver); });
    }
    for (const TestSitting& sitting : sittings) {
        addMoves(menu, tr("Test sat by someone else (%1/%2)").arg(sitting.right).arg(sitting.outOf),
                 pupil, [this, pupil, sitting](const QString& receiver) {
                     moveSitting(storage(), pupil.id, sitting.id, receiver);
                 });
    }
}

void ReportPage::addMoves(QMenu& menu, const QString& title, const Pupil& owner,
                          const std::function<void(const QString&)>& moveTo)
{
    QMenu* moves = menu.addMenu(withoutMnemonics(title));
    const auto mover = [this, moveTo](const QString& receiver) {
        return [this, moveTo, receiver] {
            moveTo(receiver);
            read();
        };
    };
    moves->addAction(tr("Take it out"), this, [this, owner, takeOut = mover({})] {
        confirmLoss(this, tr("Take this out of the record of %1?").arg(owner.name),
                    tr("Take it out"), takeOut);
    });
    moves->addSeparator();
    for (const Pupil& other : report().pupils()) {
        if (other.id != owner.id)
            moves->addAction(withoutMnemonics(tr("Move to %1").arg(other.name)), this,
                             mover(other.id));
    }
}

void ReportPage::makeHardestPack()
{
    WordPack pack{{}, tr("Hardest words: %1").arg(week().list.title), week().list.language};
    for (const qsizetype word : report().hardestWords(ReportText::hardestCount))
        pack.rows.append(report().words().at(word));
    pack.rows = asPackRows(pack.rows);
    const WordSource source{WordSource::Kind::Pack, storage().packs().import(pack), pack.language};
    emit navigate({screen::packs, {.source = source}});
}

} // namespace wordhall
