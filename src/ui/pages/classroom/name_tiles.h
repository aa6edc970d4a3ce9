#pragma once

#include "session/classroom.h"

#include <QListWidget>

namespace wordhall {

/// Players as tiles with their avatars.
class NameTiles : public QListWidget {
    Q_OBJECT

public:
    explicit NameTiles(QWidget* parent = nullptr);

    /// `avatarSize` is in the theme's pixels.
    void setPupils(Storage& storage, const QList<Pupil>& pupils, int avatarSize);

signals:
    /// `below` is the place on the screen for a menu.
    void chosen(const wordhall::Pupil& pupil, QPoint below);

protected:
    void changeEvent(QEvent* event) override;

private:
    void fitTiles();

    int m_avatarSize = 0;
};

} // namespace wordhall
