#include "ui/pages/players/players_page.h"

#include "core/limits.h"
#include "ui/theme/theme.h"
#include "ui/theme/widget_look.h"
#include "ui/widgets/avatar.h"
#include "ui/widgets/questions.h"
#include "ui_players_page.h"

#include <QMenu>

namespace wordhall {

PlayersPage::PlayersPage(Storage& storage)
    : Page(storage), m_form(std::make_unique<Ui::PlayersPage>())
{
    m_form->setupUi(this);
    addHeader();
    m_form->newName->setMaxLength(limits::playerNameLength);
    m_form->nameEdit->setMaxLength(limits::playerNameLength);
    m_form->playerList->setIconSize(QSize(theme().px(64), theme().px(64)));
    m_form->playerList->setGridSize(QSize(theme().px(128), theme().px(112)));
    m_form->mergeButton->setMenu(new QMenu(this));
    QWidget* previous = m_form->nameEdit;
    for (int colour = 0; colour < Profile::colourCount; ++colour) {
        auto* button = new QPushButton(this);
        button->setObjectName("colour" + QString::number(colour));
        button->setCheckable(true);
        button->setAccessibleName(tr("Colour %1").arg(colour + 1));
        button->setIconSize(QSize(theme().px(28), theme().px(28)));
        connect(button, &QPushButton::clicked, this, [this, colour] {
            finishEditing();
            this->storage().players().keep(m_selected);
            this->storage().players().setColour(m_selected.id, colour);
            fillList(m_selected.id);
        });
        m_form->colourGrid->addWidget(button, colour / 4, colour % 4);
        setTabOrder(std::exchange(previous, button), button);
        m_colours.append(button);
    }
    connect(m_form->playerList, &QListWidget::currentRowChanged, this, &PlayersPage::showSelected);
    connect(m_form->playerList, &QListWidget::itemActivated, this, &PlayersPage::playAs);
    connect(m_form->playAsButton, &QPushButton::clicked, this, &PlayersPage::playAs);
    connect(m_form->addButton, &QPushButton::clicked, this, &PlayersPage::add);
    connect(m_form->newName, &QLineEdit::returnPressed, this, &PlayersPage::add);
    connect(m_form->nameEdit, &QLineEdit::editingFinished, this, &PlayersPage::finishEditing);
    connect(m_form->mergeButton->menu(), &QMenu::aboutToShow, this, &PlayersPage::fillMergeMenu);
    connect(m_form->removeButton, &QPushButton::clicked, this, &PlayersPage::remove);
    fillList(storage.players().current().id);
}

PlayersPage::~PlayersPage()
{
    m_form->nameEdit->disconnect(this);
}

void PlayersPage::present()
{
    if (m_players.size() > 1)
        m_form->playerList->setFocus();
    else
        m_form->newName->setFocus();
}

void PlayersPage::finishEditing()
{
    if (!m_form->nameEdit->isModified())
        return;
    m_form->nameEdit->setModified(false);
    PlayerStore& players = storage().players();
    players.rename(m_selected.id, m_form->nameEdit->text());
    m_selected = players.find(m_selected.id).value_or(m_selected);
    for (int row = 0; row < m_players.size(); ++row) {
        if (m_players.at(row).id == m_selected.id) {
            m_players[row] = m_selected;
            m_form->playerList->item(row)->setText(m_selected.label());
            m_form->playerList->item(row)->setIcon(avatarIcon(m_selected));
        }
    }
}

void PlayersPage::fillList(const QString& selectedId)
{
    m_players = sortedByName(storage().players().all());
    if (m_players.isEmpty())
        m_players.append(storage().players().current());
    QListWidget* list = m_form->playerList;
    list->clear();
    int selected = 0;
    for (const Profile& player : std::as_const(m_players)) {
        if (player.owns(selectedId))
            selected = list->count();
        new QListWidgetItem(avatarIcon(player), player.label(), list);
    }
    list->setCurrentRow(selected);
}

void PlayersPage::showSelected()
{
    finishEditing();
    const int row = m_form->playerList->currentRow();
    if (row < 0 || row >= m_players.size())
        return;
    m_selected = m_players.at(row);
    m_form->nameEdit->setText(m_selected.name);
    for (int colour = 0; colour < m_colours.size(); ++colour) {
        m_colours.at(colour)->setIcon(avatarIcon({.name = m_selected.name, .colour = colour}));
        m_colours.at(colour)->setChecked(colour == m_selected.colour);
        setRole(m_colours.at(colour), colour == m_selected.colour ? "" : "quiet");
    }
    m_form->mergeButton->setEnabled(m_players.size() > 1);
    m_form->removeButton->setEnabled(storage().players().find(m_selected.id).has_value());
}

void PlayersPage::add()
{
    const QString name = Profile::cleanName(m_form->newName->text());
    m_form->newName->setFocus();
    if (name.isEmpty())
        return m_form->message->say(tr("Type the new player's name first."),
                                    MessageLabel::Tone::Bad);
    const bool isShared = !storage().players().named(name).isEmpty();
    m_form->newName->clear();
    fillList(storage().players().add({name}).first().id);
    m_form->message->say(isShared ? tr("Two players now have this name.") : QString());
}

void PlayersPage::playAs()
{
    finishEditing();
    storage().players().choose(m_selected);
    emit navigate({});
}

void PlayersPage::fillMergeMenu()
{
    QMenu* menu = m_form->mergeButton->menu();
    menu->clear();
    for (const Profile& other : std::as_const(m_players)) {
        if (other.id != m_selected.id) {
            menu->addAction(avatarIcon(other), withoutMnemonics(other.label()), this,
                            [this, other] { mergeInto(other); });
        }
    }
}

void PlayersPage::mergeInto(const Profile& other)
{
    const QString question =
        tr("Give all the games and progress of %1 to %2? This cannot be undone.")
            .arg(m_selected.label(), other.label());
    confirmLoss(this, question, tr("Merge"), [this, from = m_selected.id, into = other.id] {
        storage().players().mergePlayers(from, into);
        fillList(into);
    });
}

void PlayersPage::remove()
{
    const QString question =
        tr("Remove %1, with all their scores, games and progress? This cannot be undone.")
            .arg(m_selected.label());
    confirmLoss(this, question, tr("Remove"), [this, id = m_selected.id] {
        if (const std::optional<Problem> problem = storage().erasePlayer(id))
            emit notice(problem->message());
        fillList(storage().players().current().id);
    });
}

} // namespace wordhall
