#include "ui/pages/classroom/pupils_panel.h"

#include "ui/pages/classroom/names_dialog.h"
#include "ui/widgets/questions.h"
#include "ui_pupils_panel.h"

#include <QMenu>

namespace wordhall {

PupilsPanel::PupilsPanel(QWidget* parent)
    : QWidget(parent), m_form(std::make_unique<Ui::PupilsPanel>())
{
    m_form->setupUi(this);
    connect(m_form->tiles, &NameTiles::chosen, this, &PupilsPanel::offerEdits);
    connect(m_form->addButton, &QPushButton::clicked, this, &PupilsPanel::namesRequested);
}

PupilsPanel::~PupilsPanel() = default;

void PupilsPanel::showClass(Storage& storage, const Classroom& classroom, const QString& group)
{
    m_storage = &storage;
    m_classroom = classroom;
    QList<Pupil> pupils = classroom.pupils(group);
    const QMap<QString, QString> groups =
        group.isEmpty() ? classroom.details().groups : QMap<QString, QString>();
    for (Pupil& pupil : pupils)
        pupil.name += groups.value(pupil.id).isEmpty() ? QString() : " · " + groups.value(pupil.id);
    m_form->tiles->setPupils(storage, pupils, 32);
    m_form->heading->setText(tr("%n pupil(s)", nullptr, int(pupils.size())));
    m_form->hint->setText(pupils.isEmpty()
                              ? tr("Start with Add names, and paste your register.")
                              : tr("Choose a pupil to rename, group, move or remove."));
}

void PupilsPanel::addNames()
{
    auto* dialog = new NamesDialog(*m_storage, *m_classroom, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, &PupilsPanel::changed);
    dialog->open();
}

void PupilsPanel::addGroups(QMenu& menu, const QString& pupil)
{
    const auto join = [this, pupil](const QString& name) {
        m_classroom->setGroup(pupil, name);
        emit changed();
    };
    const SchoolClass own = m_classroom->details();
    for (const QString& name : own.groupNames() + QStringList{QString()}) {
        QAction* const action =
            menu.addAction(name.isEmpty() ? tr("No group") : withoutMnemonics(name), this,
                           [join, name] { join(name); });
        action->setCheckable(name == own.groups.value(pupil));
        action->setChecked(true);
    }
    menu.addAction(tr("New group…"), this,
                   [this, join] { askForText(this, tr("The group's name"), {}, join); });
}

void PupilsPanel::offerEdits(const Pupil& pupil, QPoint at)
{
    // Some desktops report one click as both a click and an activation.
    if (const auto* open = findChild<QMenu*>("pupilMenu"); open && open->isVisible())
        return;
    const QString& id = pupil.id;
    const QString& label = pupil.name;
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
    addGroups(*menu->addMenu(tr("Group")), id);
    for (const SchoolClass& group : m_storage->classes().all()) {
        if (group.id == m_classroom->id())
            continue;
        menu->addAction(withoutMnemonics(tr("Move to %1").arg(Classroom::titleOf(group))), this,
                        [this, id, to = group.id] {
                            m_storage->classes().move(id, m_classroom->id(), to);
                            emit changed();
                        });
    }
    menu->addAction(tr("Remove from this class"), this, [this, id] {
        m_storage->classes().move(id, m_classroom->id(), {});
        emit changed();
    });
    menu->addSeparator();
    menu->addAction(tr("Delete all data…"), this, [this, id, label] {
        confirmLoss(
            this,
            tr("Delete %1, with all their attempts, scores and games? This cannot be undone.")
                .arg(label),
            tr("Delete"), [this, id] {
                if (const std::optional<Problem> problem = m_storage->erasePlayer(id))
                    emit notice(problem->message());
                emit changed();
            });
    });
    menu->popup(at);
}

} // namespace wordhall
