#pragma once

#include "games/tiles/puzzle_sheet.h"

#include <QObject>

namespace wordhall {

/// What the hints on a goal word have told so far.
struct SoloHint {
    QString firstKeys;
    QString meaning;
};

/// One player, one rack and no clock. It ends when the player says so.
class TilesSolo : public QObject {
    Q_OBJECT

public:
    /// The rank from which a rack counts as won.
    static constexpr int winningRank = 3;

    explicit TilesSolo(Alphabet alphabet, QObject* parent = nullptr);

    const Alphabet& alphabet() const { return m_alphabet; }
    const PuzzleSheet& sheet() const { return m_sheet; }
    bool isOver() const { return m_isOver; }
    bool hasMoves() const { return m_isOver || !m_sheet.found().isEmpty() || m_sheet.hasHints(); }
    bool isWon() const { return m_sheet.rank() >= winningRank; }

    /// The first letter, then the meaning if there is one, then a further letter each time.
    SoloHint hintOn(int word) const;
    /// The last letter is never given.
    bool canHint(int word) const;
    /// The word that a hint would help most with; -1 if there is none.
    int wordToHint() const;
    /// One line with the rank and the number of words, but no letter.
    QString shareText() const;

    void setFreeHints(bool areFree) { m_sheet.setFreeHints(areFree); }
    void start(const Puzzle& puzzle);
    QJsonObject toJson() const;
    /// False, with nothing changed, if `json` is not a Solo game.
    bool restore(const QJsonObject& json);

public slots:
    wordhall::SubmitOutcome submit(const QString& typed);
    void hint(int word);
    void finish();

signals:
    void submitted(const QString& keys, wordhall::SubmitOutcome outcome);
    void rankReached(int rank);
    void hinted(int word);
    void changed();

private:
    Alphabet m_alphabet;
    PuzzleSheet m_sheet;
    bool m_isOver = false;
};

} // namespace wordhall
