#pragma once

#include "words/random.h"

#include <QList>
#include <QObject>
#include <QString>

namespace wordhall {

/// A player's tiles while a word is made: their order on the rack, and which are laid down.
/// A tile is known by its position in tiles(), which never changes.
class TileTray : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    void setTiles(const QString& tiles);
    const QString& tiles() const { return m_tiles; }
    /// Every tile from left to right; a laid tile keeps its place for when it returns.
    const QList<int>& rack() const { return m_rack; }
    const QList<int>& laid() const { return m_laid; }
    bool isLaid(int tile) const { return m_laid.contains(tile); }
    /// What a tile shows: its letters, or the letter that a laid blank stands for.
    QString face(int tile) const;
    /// The keys that are laid.
    QString word() const;

    /// Lays a tile for the key, or a blank if there is none. False if there is neither.
    bool type(QChar key);
    /// Lays or moves a tile to a place in the word. A blank needs the key that it stands for.
    void lay(int tile, qsizetype place, QChar blankKey = {});
    void takeBack(int tile);
    /// Takes the tile back, if it is laid, and moves it along the rack.
    void moveOnRack(int tile, qsizetype place);
    void undo();
    void clear();
    void shuffle(Random& random);

signals:
    void changed();

private:
    /// -1 if no such tile is left on the rack.
    int freeTile(QChar kind) const;
    bool completePair(QChar key);

    QString m_tiles;
    QList<int> m_rack;
    QList<int> m_laid;
    /// For each tile, the key that it stands for if it is a laid blank.
    QString m_blankKeys;
    /// The last laid tile has two letters, of which only the first has been typed.
    bool m_awaitsSecondLetter = false;
};

} // namespace wordhall
