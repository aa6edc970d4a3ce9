#pragma once

#include "session/word_loader.h"

#include <QWidget>

class QPushButton;

namespace wordhall {

enum class Screen {
    Home,
    Hangman,
    Guess,
    Tiles,
    Finder,
    Packs,
    MyWords,
    Scores,
    Progress,
    Settings
};

/// Where to go, and with what.
struct Launch {
    Screen screen = Screen::Home;
    /// One of game_names.h; the screen's classic game if empty.
    QString game;
    /// The screen's usual words if absent.
    std::optional<WordSource> source;
    /// The source's words, if they have been read already.
    std::optional<WordList> list;
    std::optional<quint64> seed;
    /// Take up the saved game as it is, even if its words have changed since.
    bool resume = false;
};

/// One screen of the main window. A page is made for each visit: what lasts is in Storage.
class Page : public QWidget {
    Q_OBJECT

public:
    explicit Page(Storage& storage) : m_storage(storage) {}

    /// Loads what the launch asks for. If that fails, it says why and the previous page stays.
    virtual bool open(const Launch&) { return true; }
    /// Called once the page is in the window.
    virtual void present() = 0;
    /// Called before the page is left, or its data is read by something else.
    virtual void finishEditing() {}
    /// Offers a dropped file that may not be a word list. True if the page took it.
    virtual bool takeFile(const QString&) { return false; }

signals:
    void navigate(const wordhall::Launch& launch);
    /// Asks for a word file's preview; an empty path asks for the file dialog first.
    void fileRequested(const QString& path);
    void helpRequested();
    /// An empty message clears the notices.
    void notice(const QString& message);

protected:
    Storage& storage() const { return m_storage; }
    /// Connects the buttons that the forms' header rows have in common.
    void wireHeader();
    /// Fills a button's menu with a screen's games, and goes to the one that is chosen.
    void offerGames(QPushButton* button, const QList<std::pair<QString, QString>>& games,
                    const Launch& current);
    /// Loads off the GUI thread where that could take a while. Failures become notices.
    std::optional<OpenWords> loadWords(const WordLoader& loader);
    WordLoader loaderFor(const Launch& launch, const WordSource& usual,
                         WordLoader::Purpose purpose = WordLoader::Purpose::Game) const;

    struct Start {
        OpenWords words;
        /// Empty for a new game.
        QJsonObject save;
    };
    /// Decides between the saved game on these words and a new one.
    std::optional<Start> startFor(const Launch& launch, const WordSource& usual);

    bool event(QEvent* event) override;

private:
    void fitTitle();

    Storage& m_storage;
};

} // namespace wordhall
