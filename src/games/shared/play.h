#pragma once

#include "games/shared/narrator.h"
#include "games/shared/seat.h"
#include "words/deck.h"

#include <QDate>
#include <QJsonObject>
#include <QObject>

#include <memory>

namespace wordhall {

/// How far a game has come. The order is that of SaveStore::find(), which takes the furthest.
enum class Standing {
    /// No move has been made, so nothing is lost by starting another.
    Unplayed,
    /// A table between two deals. Its players and tally pass on to the next table.
    Resting,
    Underway,
    Over,
};

/// Something that has ended: a round, which is won or lost, or the whole game.
struct Outcome {
    /// Counted from 1, and never used twice in one game. 0 stands for the whole game, whose score
    /// enters the top five.
    int round = 0;
    WordEntry secret;
    bool won = false;
    int score = 0;
    int misses = 0;
    /// What was typed, in a game that asks for a word's spelling.
    QString attempt;
    bool isFirstAttempt = true;
    /// At a table: the place, and who sat there.
    std::optional<int> place;
    Seat seat;
    /// False for a game whose score enters no top five.
    bool isRanked = true;
    /// How many words the sitting is marked out of, in a game that asks for spellings.
    int outOf = 0;
    /// The word was shown just before it was typed.
    bool wasShown = false;
    /// The player had left this test, and come back to it.
    bool wasLeft = false;
    /// The round counts as it stands, and a later outcome takes the place of this one.
    bool isSoFar = false;
    /// The course's lesson that a word was asked in, or that a whole game has placed the player at.
    QString lesson;
};

/// All that a game may be made from.
struct PlaySetup {
    WordRepository words;
    /// Which of a dictionary's words may be secrets.
    Tier tier = Tier::Everyday;
    Random random;
    /// Who plays. Their name is empty if they have given none.
    Seat player;
    People people;
    /// The day of a daily puzzle.
    QDate day;
    /// The front end's choices for this game. They are saved with it.
    QJsonObject options;
    /// The values of the game's declared options, for this sitting alone.
    QHash<QString, QString> flags;
    /// The state that is about to be restored or, for a new table, that of the one before it.
    QJsonObject earlier;
    /// Whether `earlier` comes from this same mode.
    bool continuesMode = false;
    /// A teacher has set these words for the player.
    bool isAssigned = false;
    bool familyFilter = true;
    /// The model that has read the word file, for a game that reads its own.
    std::shared_ptr<QObject> reader;
    /// The computer that a new table seats beside the player.
    PlayerKind usualRival = PlayerKind::EasyComputer;
};

struct Clock {
    /// 0 for no clock.
    int seconds = 0;
    int elapsed = 0;
    bool isRunning = false;

    int left() const { return seconds - elapsed; }
};

/// One game's model, as the session, the page shell and the terminal see it.
class Play : public QObject {
    Q_OBJECT

public:
    /// Exactly one of start() and restore() begins the play.
    virtual void start() = 0;
    /// False if `state` is not a playable game.
    virtual bool restore(const QJsonObject& state) = 0;
    /// It holds the words and hands themselves, so that it survives a new dictionary.
    virtual QJsonObject state() const = 0;

    virtual Standing standing() const = 0;
    /// The player's score so far.
    virtual int score() const = 0;
    /// What has ended lately. Each is recorded once, however often it is reported.
    virtual QList<Outcome> outcomes() const = 0;
    /// A daily puzzle as it stands, in marks that give nothing away.
    virtual QString marks() const { return {}; }

    /// The model's decks, each with a name of lower-case letters and hyphens.
    virtual QList<std::pair<QString, Deck*>> decks() { return {}; }

    /// Made when it is first asked for.
    Narrator& narrator()
    {
        if (!m_narrator)
            m_narrator = makeNarrator();
        return *m_narrator;
    }

    /// The front end keeps the time: it calls tick() for each second that the clock is running.
    virtual Clock clock() const { return {}; }
    virtual void tick() {}
    virtual void pause() {}

signals:
    /// Follows every move that should be saved.
    void changed();
    /// A table has begun a further game, whose outcomes are numbered afresh.
    void dealtAgain();

private:
    virtual std::unique_ptr<Narrator> makeNarrator() = 0;

    std::unique_ptr<Narrator> m_narrator;
};

} // namespace wordhall
