#include "ui/classroom/pupils_panel.h"

#include "ui/classroom/names_dialog.h"
#include "ui/players/avatar.h"
#include "ui/theme/theme.h"
#include "ui/widgets/questions.h"
#include "ui_pupils_panel.h"

#include <QEvent>
#include <QMenu>

#include <algorithm>

namespace wordhall {

PupilsPanel::PupilsPanel(QWidget* parent)
    : QWidget(parent), m_form(std::make_unique<Ui::PupilsPanel>())
{
    m_form->setupUi(this);
    QListWidget* tiles = m_form->tiles;
    tiles->setFlow(QListView::LeftToRight);
    tiles->setWrapping(true);
    tiles->setResizeMode(QListView::Adjust);
    tiles->setSelectionMode(QAbstractItemView::NoSelection);
    tiles->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(tiles, &QListWidget::itemClicked, this, &PupilsPanel::pick);
    connect(tiles, &QListWidget::itemActivated, this, &PupilsPanel::pick);
    connect(tiles, &QWidget::customContextMenuRequested, this, [this, tiles] {
        if (tiles->currentItem())
            offerEdits(tiles->currentItem());
    });
    connect(m_form->editButton, &QPushButton::toggled, this, &PupilsPanel::fillTiles);
    connect(m_form->addButton, &QPushButton::clicked, this, &PupilsPanel::addNames);
}

PupilsPanel::~PupilsPanel() = default;

void PupilsPanel::showClass(Storage& storage, const Classroom& classroom)
{
    m_storage = &storage;
    m_classroom = classroom;
    fillTiles();
}

void PupilsPanel::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::StyleChange && m_classroom)
        fillTiles();
}

void PupilsPanel::fillTiles()
{
    const QList<Pupil> pupils = m_classroom->pupils();
    QHash<QString, Profile> players;
    for (const Profile& player : m_storage->players().all())
        players.insert(player.id, player);
    QListWidget* tiles = m_form->tiles;
    const int side = theme().px(32);
    int widest = theme().px(64);
    tiles->clear();
    for (const Pupil& pupil : pupils) {
        auto* tile = new QListWidgetItem(avatarIcon(players.value(pupil.id)), pupil.name, tiles);
        tile->setData(Qt::UserRole, pupil.id);
        widest = std::max(widest, tiles->fontMetrics().horizontalAdvance(pupil.name));
    }
    const QSize size(widest + side + theme().px(28), theme().px(48));
    tiles->setIconSize({side, side});
    tiles->setGridSize(size);
    for (int row = 0; row < tiles->count(); ++row)
        tiles->item(row)->setSizeHint(size);

    const bool isEditing = m_form->editButton->isChecked();
    m_form->heading->setText(tr("%n pupil(s)", nullptr, int(pupils.size())));
    m_form->editButton->setText(isEditing ? tr("Done") : tr("Edit"));
    m_form->editButton->setEnabled(isEditing || !pupils.isEmpty());
    m_form->hint->setText(pupils.isEmpty() ? tr("Start with Add names, and paste your register.")
                          : isEditing      ? tr("Choose a pupil to rename, move or remove.")
                                           : tr("To play, choose your name."));
}

void PupilsPanel::addNames()
{
    auto* dialog = new NamesDialog(*m_classroom, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, &PupilsPanel::changed);
    dialog->open();
}

void PupilsPanel::pick(const QListWidgetItem* tile)
{
    if (m_form->editButton->isChecked())
        return offerEdits(tile);
    if (const auto player = m_storage->players().find(tile->data(Qt::UserRole).toString())) {
        m_storage->players().choose(*player);
        emit picked();
    }
}

void PupilsPanel::offerEdits(const QListWidgetItem* tile)
{
    // Some desktops report one click as both a click and an activation.
    if (const auto* open = findChild<QMenu*>("pupilMenu"); open && open->isVisible())
        return;
    const QString id = tile->data(Qt::UserRole).toString();
    const QString label = tile->text();
    auto* menu = new QMenu(this);
    menu->setObjectName("pupilMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Rename…"), this, [this, id] {
        askForText(this, tr("Name"), m_storage->players().find(id).value_or(Profile()).name,
                   [this, id](const QString& name) {
                       m_storage->players().rename(id, name);
                       emit changed();
                   });
    });
    for (const SchoolClass& group : m_storage->store<ClassStore>().all()) {
        if (group.id == m_classroom->id())
            continue;
        menu->addAction(withoutMnemonics(tr("Move to %1").arg(Classroom::titleOf(group))), this,
                        [this, id, to = Classroom(*m_storage, group.id)] {
                            to.take(id);
                            emit changed();
                        });
    }
    menu->addAction(tr("Remove from this class"), this, [this, id] {
        m_storage->store<ClassStore>().move(id, {});
        emit changed();
    });
    menu->addSeparator();
    menu->addAction(tr("Delete all data…"), this, [this, id, label] {
        confirmLoss(
            this,
            tr("Delete %1, with all their attempts, scores and games? This cannot be undone.")
                .arg(label),
            tr("Delete"), [this, id] {
                m_storage->erasePlayer(id);
                emit changed();
            });
    });
    QListWidget* tiles = m_form->tiles;
    menu->popup(tiles->viewport()->mapToGlobal(tiles->visualItemRect(tile).bottomLeft()));
}

} // namespace wordhall
