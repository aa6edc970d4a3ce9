#pragma once

#include "games/tiles/puzzle_sheet.h"
#include "games/tiles/tiles_solo.h"

#include <QFrame>
#include <QTimer>

#include <memory>

class QListWidget;

namespace wordhall {

namespace Ui {
class GoalCard;
}

/// The goal's slots, with the bonus words, Hint and Finish below them.
class GoalCard : public QFrame {
    Q_OBJECT

public:
    explicit GoalCard(QWidget* parent = nullptr);
    ~GoalCard() override;

    /// A Race: no hints, and nothing revealed.
    void showSheet(const PuzzleSheet& sheet, const Alphabet& alphabet);
    /// With its hints; and with the missed words once it is over.
    void showSolo(const TilesSolo& solo);
    int pickedWord() const;
    void pickWord(int word);

signals:
    /// A slot, or one of the bonus words.
    void picked(int word);
    void hintRequested();
    void finishRequested();

private:
    void showGoal(const PuzzleSheet& sheet, const Alphabet& alphabet, const TilesSolo* solo);
    void fillBonusList(QListWidget& list) const;
    void askToFinish();
    void stopAsking();

    std::unique_ptr<Ui::GoalCard> m_form;
    PuzzleSheet m_sheet;
    /// Once the game is over, the language whose filter the unfound bonus words go through.
    std::optional<QString> m_revealedIn;
    /// Runs while Finish waits for its second click.
    QTimer m_asking;
};

/// A word's letters as its tiles show them, with their accents.
QStringList glyphsOf(const QString& word, const Alphabet& alphabet);

} // namespace wordhall
