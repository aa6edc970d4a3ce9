#include "ui/tiles/race_lobby.h"

#include "ui/tiles/player_names.h"
#include "ui_race_lobby.h"

#include <QComboBox>

#include <algorithm>

namespace wordhall {

RaceLobby::RaceLobby(QWidget* parent) : QWidget(parent), m_form(std::make_unique<Ui::RaceLobby>())
{
    m_form->setupUi(this);
    m_form->coveredTiles->setFaces(QList<TileFace>(Puzzle::rackSize, {{}, TileLook::Wood}));
    for (const int minutes : {1, 2, 3, 5})
        m_form->minutesBox->addItem(tr("%n minute(s)", nullptr, minutes), 60 * minutes);
}

RaceLobby::~RaceLobby() = default;

void RaceLobby::takeFocus()
{
    m_form->startButton->setFocus();
}

QList<QComboBox*> RaceLobby::rivalBoxes() const
{
    return {m_form->rivalBox, m_form->secondRivalBox, m_form->thirdRivalBox};
}

void RaceLobby::bind(TilesRace& race, const QStringList& people)
{
    m_race = &race;
    m_choices = {{{}, PlayerKind::EasyComputer},
                 {{}, PlayerKind::MediumComputer},
                 {{}, PlayerKind::HardComputer},
                 {{}, PlayerKind::Person}};
    for (const QString& name : people)
        m_choices.append({name, PlayerKind::Person});
    for (const RaceSeat& seat : race.seats().mid(1)) {
        if (!m_choices.contains(seat))
            m_choices.append(seat);
    }
    for (QComboBox* box : rivalBoxes()) {
        for (const RaceSeat& seat : std::as_const(m_choices))
            box->addItem(seat.name.isEmpty() ? kindTitle(seat.kind) : seat.name);
        if (box != m_form->rivalBox)
            box->addItem(tr("Nobody"));
        connect(box, &QComboBox::activated, this, &RaceLobby::arrange);
    }
    connect(m_form->minutesBox, &QComboBox::activated, this, &RaceLobby::arrange);
    connect(m_form->startButton, &QPushButton::clicked, &race, &TilesRace::run);
    connect(m_form->endButton, &QPushButton::clicked, &race, &TilesRace::endTurn);
}

void RaceLobby::arrange()
{
    QList<RaceSeat> seats = m_race->seats().first(1);
    for (const QComboBox* box : rivalBoxes()) {
        if (box->currentIndex() < m_choices.size())
            seats.append(m_choices.at(box->currentIndex()));
    }
    m_race->arrange(seats, m_form->minutesBox->currentData().toInt());
}

void RaceLobby::showRace()
{
    const QList<RaceSeat> seats = m_race->seats();
    qsizetype seat = 0;
    for (QComboBox* box : rivalBoxes()) {
        box->setCurrentIndex(
            int(++seat < seats.size() ? m_choices.indexOf(seats.at(seat)) : m_choices.size()));
    }
    m_form->minutesBox->setCurrentIndex(
        std::max(0, m_form->minutesBox->findData(m_race->seconds())));

    const bool isPaused = m_race->state() == TilesRace::State::Paused;
    const QString heading =
        isPaused             ? tr("Paused")
        : m_race->hasBegun() ? tr("%1, it is your turn").arg(racerNames(seats).at(m_race->turn()))
                             : tr("Ready to race?");
    m_form->heading->setText(heading);
    m_form->explanation->setText(
        isPaused
            ? tr("%n second(s) left. The tiles stay hidden until you go on.", nullptr,
                 m_race->secondsLeft())
            : tr("Everyone has the same tiles. Longer words score more, and the most points win."));
    m_form->choices->setVisible(!m_race->hasBegun());
    m_form->endButton->setVisible(isPaused);
    m_form->startButton->setText(isPaused ? tr("Go on") : tr("Start"));
    m_form->startButton->setAccessibleDescription(heading + u' ' + m_form->explanation->text());
}

} // namespace wordhall
