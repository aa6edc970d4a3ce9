#include "ui/pages/players/player_bar.h"

#include "ui/theme/theme.h"
#include "ui/theme/widget_look.h"
#include "ui/widgets/avatar.h"
#include "ui/widgets/labels.h"

#include <QHBoxLayout>
#include <QPushButton>

#include <algorithm>

namespace wordhall {

PlayerBar::PlayerBar(QWidget* parent) : QWidget(parent)
{
    auto* row = new QHBoxLayout(this);
    row->setObjectName("playerRow");
    row->setContentsMargins({});
    row->setSpacing(4);
}

QList<Profile> PlayerBar::offeredPlayers() const
{
    constexpr qsizetype mostChips = 5;
    QList<Profile> players = m_storage->players().all();
    const QStringList recent = m_storage->preferences().get(preference::recentPlayers);
    const QString current = m_storage->players().current().id;
    const auto recency = [&](const Profile& player) {
        const qsizetype at = recent.indexOf(player.id);
        return player.id == current ? -1 : (at < 0 ? recent.size() : at);
    };
    std::stable_sort(players.begin(), players.end(), [&](const auto& left, const auto& right) {
        return recency(left) < recency(right);
    });
    // Whoever plays alone and unnamed has no need to see a profile.
    if (players.size() == 1 && players.first().name.isEmpty())
        return {};
    return sortedByName(players.mid(0, mostChips));
}

void PlayerBar::setUp(Storage& storage)
{
    m_storage = &storage;
    for (const Profile& player : offeredPlayers()) {
        auto* chip = new QPushButton(avatarIcon(player), {}, this);
        chip->setObjectName("playerChip");
        chip->setCheckable(true);
        chip->setAccessibleName(tr("Play as %1").arg(player.label()));
        chip->setToolTip("<p>" + player.label().toHtmlEscaped() + "</p>");
        connect(chip, &QPushButton::clicked, this, [this, player] {
            m_storage->players().choose(player);
            showPlayers();
            emit playerChanged();
        });
        layout()->addWidget(chip);
        m_chips.append({player, chip});
    }
    auto* more = new QPushButton(tr("Players"), this);
    more->setObjectName("playersButton");
    setRole(more, "quiet");
    connect(more, &QPushButton::clicked, this, &PlayerBar::morePlayersRequested);
    layout()->addWidget(more);
    showPlayers();
}

void PlayerBar::setCompact(bool compact)
{
    m_compact = compact;
    showPlayers();
}

void PlayerBar::showPlayers()
{
    const QString current = m_storage->players().current().id;
    const bool namesAll = m_chips.size() <= (m_compact ? 2 : 4);
    for (const auto& [player, chip] : std::as_const(m_chips)) {
        const bool isCurrent = player.id == current;
        const QString name = fontMetrics().elidedText(player.label(), Qt::ElideRight,
                                                      theme().px(namesAll ? 64 : 96));
        chip->setText(isCurrent || namesAll ? withoutMnemonics(name) : QString());
        chip->setIconSize(QSize(theme().px(26), theme().px(26)));
        chip->setChecked(isCurrent);
        setRole(chip, isCurrent ? "" : "quiet");
    }
}

} // namespace wordhall
