#pragma once

#include "session/word_loader.h"

#include <QPushButton>

namespace wordhall {

/// Shows which words are in play, and offers all the others in a menu.
class WordsButton : public QPushButton {
    Q_OBJECT

public:
    /// Which built-in choices make sense for a game.
    enum class Tiers { All, EverydayOnly, DictionaryOnly };

    explicit WordsButton(QWidget* parent = nullptr);

    void setUp(Storage& storage, Tiers tiers);
    void setCurrent(const OpenWords& words);
    /// The built-in words that a game starts on.
    WordSource usualSource() const;
    QSize minimumSizeHint() const override;

signals:
    void sourceChosen(const wordhall::WordSource& source);
    /// An empty path asks for the file dialog.
    void fileChosen(const QString& path);

private:
    void fillMenu();
    void addBuiltIn();
    void addPacks();
    void addCategories();
    QAction* addSource(QMenu* menu, const QString& text, const WordSource& source);

    Storage* m_storage = nullptr;
    Tiers m_tiers = Tiers::All;
    WordSource m_current;
    QStringList m_categories;
};

} // namespace wordhall
