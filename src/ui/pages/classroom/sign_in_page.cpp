#include "ui/pages/classroom/sign_in_page.h"

#include "games/catalogue.h"
#include "session/pupil_work.h"
#include "ui/pages/classroom/classroom_screens.h"
#include "ui/shell/teacher_gate.h"
#include "ui/widgets/choice_button.h"
#include "ui/widgets/labels.h"
#include "ui_sign_in_page.h"

namespace wordhall {
namespace {

Launch spellingLaunch(const Assignment& set, ModeInfo::Use use)
{
    return Launch::play({modeFor(use), sourceOf(set)});
}

OfferFinder testOffers(Storage& storage, const Profile& player)
{
    QList<HomeOffer> offers;
    for (const Assignment& set : testsOpenTo(storage, player)) {
        offers.append({"testButton", SignInPage::tr("Take the test"),
                       spellingLaunch(set, ModeInfo::Use::SpellingTest), set.list.title});
    }
    if (offers.isEmpty())
        return {};
    return [offers](const QList<ProgressEvent>&) { return offers; };
}

QList<Pupil> playersInNoClass(Storage& storage)
{
    QStringList seated;
    for (const SchoolClass& group : storage.classes().all())
        seated += group.pupils;
    QList<Profile> players = storage.players().all();
    players.removeIf([&seated](const Profile& player) { return seated.contains(player.id); });
    return labelled(players);
}

} // namespace

PageInfo signInPageInfo()
{
    return {.id = screen::signIn, .make = makePage<SignInPage>, .offers = testOffers};
}

SignInPage::SignInPage(Storage& storage) : Page(storage), m_form(std::make_unique<Ui::SignInPage>())
{
    m_form->setupUi(this);
    addHeader();
    storage.pin().lock();
    for (const SchoolClass& group : storage.classes().all())
        m_form->classBox->addItem(Classroom::titleOf(group).left(32), group.id);
    if (!playersInNoClass(storage).isEmpty())
        m_form->classBox->addItem(tr("Other players"));
    m_form->classBox->setCurrentIndex(m_form->classBox->findData(Classroom::current(storage).id()));
    connect(m_form->classBox, &QComboBox::activated, this, &SignInPage::showNames);
    connect(m_form->othersButton, &QPushButton::clicked, this, &SignInPage::showNames);
    connect(m_form->tiles, &NameTiles::chosen, this, &SignInPage::signIn);
    connect(m_form->teacherButton, &QPushButton::clicked, this, [this] {
        if (TeacherGate::admits(this))
            emit navigate({screen::classroom});
    });
}

SignInPage::~SignInPage() = default;

void SignInPage::present()
{
    showNames();
}

void SignInPage::showNames()
{
    const QString id = m_form->classBox->currentData().toString();
    if (!id.isEmpty())
        Classroom(storage(), id).makeCurrent();
    setTitle(tr("Choose your name"));
    m_form->classBox->setVisible(m_form->classBox->count() > 1);
    m_form->tiles->setPupils(
        storage(), id.isEmpty() ? playersInNoClass(storage()) : Classroom(storage(), id).pupils(),
        56);
    m_form->stack->setCurrentWidget(m_form->tilesCard);
    m_form->tiles->setFocus();
}

void SignInPage::signIn(const Pupil& pupil)
{
    const std::optional<Profile> player = storage().players().find(pupil.id);
    if (!player)
        return showNames();
    storage().players().choose(*player);
    const QList<Assignment> lists = weeksListsOf(storage(), *player);
    if (lists.isEmpty() || interruptedTest(storage(), *player))
        return emit navigate({});

    qDeleteAll(m_form->desk->findChildren<ChoiceButton*>());
    for (const Assignment& set : lists) {
        addChoice({"practiseButton", tr("Practise"),
                   spellingLaunch(set, ModeInfo::Use::SpellingPractice)},
                  set.list.title, {"ABC", "www"});
    }
    for (const Assignment& set : testsOpenTo(storage(), *player)) {
        addChoice(
            {"testButton", tr("Take the test"), spellingLaunch(set, ModeInfo::Use::SpellingTest)},
            set.list.title + " · " + tr("You have one go."), {"123", "rrr"});
    }
    addChoice({"gamesButton", tr("Play a game"), {}}, {}, {"★★★", "eee"});
    setTitle(tr("Hello, %1!").arg(pupil.name));
    m_form->othersButton->setText(withoutMnemonics(tr("I am not %1").arg(pupil.name)));
    m_form->classBox->hide();
    m_form->stack->setCurrentWidget(m_form->desk);
    m_form->desk->findChild<ChoiceButton*>()->setFocus();
}

void SignInPage::addChoice(const HomeOffer& offer, const QString& explanation,
                           const HelpLine& emblem)
{
    auto* button = new ChoiceButton(m_form->desk);
    button->setObjectName(offer.name);
    button->setLines(offer.text, explanation.left(120));
    button->setEmblem(markedTiles(emblem.letters, emblem.marks));
    m_form->choiceColumn->addWidget(button, 1);
    button->fitWindow();
    connect(button, &ChoiceButton::clicked, this,
            [this, launch = offer.launch] { emit navigate(launch); });
}

} // namespace wordhall
