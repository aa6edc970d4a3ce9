#pragma once

#include "formats/tile_files.h"
#include "games/tiles/submit_outcome.h"
#include "games/tiles/tile_tray.h"
#include "words/alphabet.h"

#include <QWidget>

#include <memory>

namespace wordhall {

namespace Ui {
class TrayPanel;
}

/// Where words are made in every mode of Tiles: the tray, its buttons, and what is said of a word.
class TrayPanel : public QWidget {
    Q_OBJECT

public:
    explicit TrayPanel(QWidget* parent = nullptr);
    ~TrayPanel() override;

    void setTiles(const QString& tiles, const Alphabet& alphabet, const LetterNumbers& values = {});
    void takeFocus();
    /// Letters that are typed elsewhere in `area` come to the tray.
    void catchTypingIn(QWidget* area) { area->installEventFilter(this); }

    /// Clears the word, and says why if it was refused.
    void showOutcome(const QString& keys, SubmitOutcome outcome);
    /// A line with a smaller text below it. A screen reader hears both, and then `alsoSpoken`.
    void say(const QString& line, const QString& detail, const QString& alsoSpoken = {});
    /// Confetti, and a news that leaves the word and its meaning in view.
    void celebrate(const QString& news);

signals:
    void entered(const QString& keys);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    TileTray& tray();
    void type(const QString& text);
    void refuse(const QString& reason);
    void enter();
    void shuffle();
    void askForBlankLetter(int tile, int place);

    std::unique_ptr<Ui::TrayPanel> m_form;
    Alphabet m_alphabet;
    LetterNumbers m_values;
    Random m_shuffles = Random::unseeded();
};

} // namespace wordhall
