#pragma once

#include "storage/storage.h"

#include <QWidget>

class QPushButton;

namespace wordhall {

/// Shows who is playing, and switches to another recent player in one click.
class PlayerBar : public QWidget {
    Q_OBJECT

public:
    explicit PlayerBar(QWidget* parent = nullptr);

    void setUp(Storage& storage);
    /// In a narrow window only the current player is named.
    void setCompact(bool compact);

signals:
    void playerChanged();
    void morePlayersRequested();

private:
    QList<Profile> offeredPlayers() const;
    void showPlayers();

    Storage* m_storage = nullptr;
    QList<std::pair<Profile, QPushButton*>> m_chips;
    bool m_compact = false;
};

} // namespace wordhall
