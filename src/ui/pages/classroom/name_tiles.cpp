#include "ui/pages/classroom/name_tiles.h"

#include "ui/theme/theme.h"
#include "ui/widgets/avatar.h"

#include <QEvent>

#include <algorithm>

namespace wordhall {

NameTiles::NameTiles(QWidget* parent) : QListWidget(parent)
{
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setSelectionMode(NoSelection);
    const auto choose = [this](const QListWidgetItem* tile) {
        emit chosen({tile->data(Qt::UserRole).toString(), tile->text()},
                    viewport()->mapToGlobal(visualItemRect(tile).bottomLeft()));
    };
    connect(this, &QListWidget::itemClicked, this, choose);
    connect(this, &QListWidget::itemActivated, this, choose);
}

void NameTiles::setPupils(Storage& storage, const QList<Pupil>& pupils, int avatarSize)
{
    QHash<QString, Profile> players;
    for (const Profile& player : storage.players().all())
        players.insert(player.id, player);
    m_avatarSize = avatarSize;
    clear();
    for (const Pupil& pupil : pupils) {
        auto* tile = new QListWidgetItem(avatarIcon(players.value(pupil.id)), pupil.name, this);
        tile->setData(Qt::UserRole, pupil.id);
    }
    fitTiles();
}

void NameTiles::changeEvent(QEvent* event)
{
    QListWidget::changeEvent(event);
    if (event->type() == QEvent::StyleChange || event->type() == QEvent::FontChange)
        fitTiles();
}

void NameTiles::fitTiles()
{
    const int side = theme().px(m_avatarSize);
    int widest = theme().px(64);
    for (int row = 0; row < count(); ++row)
        widest = std::max(widest, fontMetrics().horizontalAdvance(item(row)->text()));
    const QSize size(widest + side + theme().px(40), side + theme().px(16));
    setIconSize({side, side});
    setGridSize(size);
    for (int row = 0; row < count(); ++row)
        item(row)->setSizeHint(size);
}

} // namespace wordhall
