#pragma once

#include "games/tiles/puzzle.h"

#include <QWidget>

#include <memory>

namespace wordhall {

namespace Ui {
class WordSpotlight;
}

/// One word of a finished puzzle, as tiles, with its meaning.
class WordSpotlight : public QWidget {
    Q_OBJECT

public:
    explicit WordSpotlight(QWidget* parent = nullptr);
    ~WordSpotlight() override;

    void setWord(const PuzzleWord& word, bool wasFound, const Alphabet& alphabet);

private:
    std::unique_ptr<Ui::WordSpotlight> m_form;
};

/// A word's meaning, cut to what two lines can hold. Empty if none is known.
QString briefMeaning(const QString& word, const QString& language);
/// Any text, cut in the same way.
QString brief(const QString& text);

} // namespace wordhall
