#include "ui/games/tiles/roster_panel.h"

#include "ui/games/tiles/roster_model.h"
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
        report(m_table->addUnnamed(PlayerKind::Person));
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
        const QString name = withoutMnemonics(m_table->roster().value(seat).seat.name);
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

    m_offersComputers = offersComputers;
    if (offersComputers || table.people().all.size() > 1) {
        m_form->addButton->setMenu(new QMenu(this));
        connect(m_form->addButton->menu(), &QMenu::aboutToShow, this, &RosterPanel::fillAddMenu);
    }
}

void RosterPanel::fillAddMenu()
{
    QMenu* menu = m_form->addButton->menu();
    menu->clear();
    menu->addAction(kindTitle(PlayerKind::Person), this,
                    [this] { emit m_form->addButton->clicked(); });
    for (const PlayerKind kind :
         {PlayerKind::EasyComputer, PlayerKind::MediumComputer, PlayerKind::HardComputer})
        menu->addAction(kindTitle(kind), this, [this, kind] { report(m_table->addUnnamed(kind)); })
            ->setVisible(m_offersComputers);
    menu->addSeparator();
    for (const People::Person& person : m_table->people().all) {
        const Seat seat{person.name, PlayerKind::Person, person.ids.first()};
        const auto isTheirs = [&seat](const RosterRow& row) {
            return row.seat.player == seat.player;
        };
        if (!seat.name.isEmpty() && std::ranges::none_of(m_table->roster(), isTheirs))
            menu->addAction(withoutMnemonics(seat.name), this,
                            [this, seat] { report(m_table->addSeat(seat)); });
    }
}

void RosterPanel::report(const std::optional<Problem>& problem)
{
    if (problem)
        emit refused(problem->message());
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
