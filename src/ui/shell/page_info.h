#pragma once

#include "ui/shell/page.h"

#include <QHash>
#include <QKeySequence>

class QPainter;

namespace wordhall {

struct HelpLine {
    QString letters;
    /// As markedTiles() reads them.
    QString marks;
    QString text;

    bool operator==(const HelpLine&) const = default;
};

/// Something that Home suggests doing now.
struct HomeOffer {
    /// The button's object name.
    QString name;
    QString text;
    Launch launch;
    QString note;
};

/// Works out offers from a player's whole log, on any thread.
using OfferFinder = std::function<QList<HomeOffer>(const QList<ProgressEvent>&)>;

/// All that the window knows of a screen. Home, the menus, the shortcuts, help and --game are
/// built from these.
struct PageInfo {
    enum class Place {
        /// A card on Home. Its id is that of a game in the catalogue.
        Game,
        /// A link on Home, and an item in the menu.
        Link,
        /// Other pages lead to it.
        Elsewhere,
    };

    QString id;
    QString title;
    Place place = Place::Elsewhere;
    QKeySequence shortcut;
    /// A game may have different pages for its modes.
    std::function<std::unique_ptr<Page>(Storage&, const QString& mode)> make;
    /// Three lines about a mode. Their example words are spelled alike in every interface language.
    std::function<QList<HelpLine>(const QString& mode)> help;
    /// The picture on a game's card.
    std::function<void(QPainter&, const QRect&)> paintArt;
    /// A few tiles that stand for each of a game's modes, by its id. They have no text. A daily's
    /// may have several rows, divided by "/".
    QHash<QString, HelpLine> emblems;
    /// Gathers what it needs from Storage. It may return no finder.
    std::function<OfferFinder(Storage&, const Profile&)> offers;
    /// What one click on the game starts, if not its first mode.
    std::function<GameRequest(Storage&, const Profile&)> usual;
    /// It is no game, but a word list can be opened in it, and --game takes its id.
    bool usesWords = false;
    /// Where there is a class, it needs the teacher's PIN.
    bool needsPin = false;
    /// The screen that pupils get in its place, if any.
    QString forPupils;
};

template <typename PageType>
std::unique_ptr<Page> makePage(Storage& storage, const QString& /*mode*/)
{
    return std::make_unique<PageType>(storage);
}

/// Every screen, in the interface language.
QList<PageInfo> pageCatalogue();
/// Home, for an id that names no screen.
PageInfo pageInfo(const QString& id);
/// What one click on a game's card, or its shortcut, starts for the current player.
GameRequest usualRequest(Storage& storage, const QString& game);

/// The games, and the other screens that a word list can be opened in.
QList<PageInfo> pagesThatUseWords();

/// The translation context of the catalogue's rows.
struct PageText {
    Q_DECLARE_TR_FUNCTIONS(PageText)
};

} // namespace wordhall
