#pragma once

#include "ui/games/tiles/tray_view.h"
#include "window_support/window_driver.h"

#include <QTest>

#include <algorithm>

namespace wordhall::testing {

/// The middle of a tile on the rack that shows this letter.
inline QPoint rackTile(TrayView& view, QChar letter)
{
    const TileTray& tray = view.tray();
    const auto tile = std::find_if(tray.rack().begin(), tray.rack().end(), [&](int at) {
        return !tray.isLaid(at) && tray.face(at) == letter;
    });
    if (tile == tray.rack().end())
        qFatal("No %s is on the rack", qPrintable(QString(letter)));
    return view.tileRect(*tile).center().toPoint();
}

inline void clickTiles(WindowDriver& driver, const QString& letters)
{
    auto& view = driver.find<TrayView>("tray");
    for (const QChar letter : letters)
        QTest::mouseClick(&view, Qt::LeftButton, {}, rackTile(view, letter));
}

inline void dragTile(TrayView& view, QPoint from, QPoint to)
{
    QTest::mousePress(&view, Qt::LeftButton, {}, from);
    QTest::mouseMove(&view, to);
    QTest::mouseRelease(&view, Qt::LeftButton, {}, to);
}

} // namespace wordhall::testing
