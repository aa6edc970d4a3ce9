#include "ui/tiles/roster_panel.h"

#include "ui/tiles/player_names.h"
#include "ui/tiles/roster_model.h"
#include "ui/widgets/labels.h"
#include "ui_roster_panel.h"

#include <QMenu>

namespace wordhall {

RosterPanel::RosterPanel(QWidget* parent)
    : QFrame(parent), m_form(std::make_unique<Ui::RosterPanel>())
{
    m_form->setupUi(this);
    m_form->addButton->setAccessibleName(tr("Add a player"));
    connect(m_form->addButton, &QPushButton::clicked, this, [this] {
        addPlayer(PlayerKind::Person);
        rename(int(m_table->roster().size()) - 1);
    });

    auto* menu = new QMenu(this);
    QAction* renameAction = menu->addAction(tr("Rename"), this, [this] { rename(selectedSeat()); });
    QAction* removeAction =
        menu->addAction(tr("Remove"), this, [this] { m_table->removePlayer(selectedSeat()); });
    menu->addSeparator();
    menu->addAction(tr("Reset the tally"), this, [this] { m_table->resetTally(); });
    connect(menu, &QMenu::aboutToShow, this, [=, this] {
        const int seat = selectedSeat();
        const QString name = withoutMnemonics(m_table->roster().value(seat).name);
        renameAction->setVisible(seat >= 0);
        removeAction->setVisible(seat >= 0);
        renameAction->setText(tr("Rename %1").arg(name));
        removeAction->setText(tr("Remove %1").arg(name));
    });
    m_form->editButton->setMenu(menu);
}

RosterPanel::~RosterPanel() = default;

void RosterPanel::setTable(TilesTable& table, bool offersComputers)
{
    m_table = &table;
    auto* model = new RosterModel(table);
    connect(model, &RosterModel::refused, this, &RosterPanel::refused);
    m_form->table->setModel(model);
    QHeaderView* header = m_form->table->horizontalHeader();
    header->setMinimumSectionSize(0);
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    header->setSectionResizeMode(RosterModel::Name, QHeaderView::Stretch);

    if (!offersComputers)
        return;
    auto* menu = new QMenu(this);
    menu->addAction(kindTitle(PlayerKind::Person), this,
                    [this] { emit m_form->addButton->clicked(); });
    for (const PlayerKind kind :
         {PlayerKind::EasyComputer, PlayerKind::MediumComputer, PlayerKind::HardComputer})
        menu->addAction(kindTitle(kind), this, [this, kind] { addPlayer(kind); });
    m_form->addButton->setMenu(menu);
}

void RosterPanel::addPlayer(PlayerKind kind)
{
    const bool person = kind == PlayerKind::Person;
    const int seat = int(m_table->roster().size());
    std::optional<Problem> problem;
    for (int number = person ? seat + 1 : 1; number <= 2 * TilesTable::largestRoster; ++number) {
        const QString suffix = number == 1 ? QString() : u' ' + QString::number(number);
        problem = m_table->addPlayer(
            person ? tr("Player %1").arg(number) : kindTitle(kind) + suffix, kind);
        if (!problem)
            break;
    }
    if (problem)
        emit refused(problem->message());
    else if (m_table->activePlayers().size() > mostPlayers)
        m_table->setActive(seat, false);
}

int RosterPanel::selectedSeat() const
{
    const QModelIndex current = m_form->table->currentIndex();
    return current.isValid() ? current.row() : int(m_table->roster().size()) - 1;
}

void RosterPanel::rename(int seat)
{
    const QModelIndex name = m_form->table->model()->index(seat, RosterModel::Name);
    m_form->table->setCurrentIndex(name);
    m_form->table->edit(name);
}

} // namespace wordhall
