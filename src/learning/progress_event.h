#pragma once

#include "formats/word_list.h"

#include <QDate>
#include <QJsonObject>

namespace wordhall {

/// One thing that a player did: a round, which is won or lost, or a whole game, which has a score.
struct ProgressEvent {
    enum class Kind { Round, Game };

    /// The game's id; a round adds "/" and its number.
    QString id;
    Kind kind = Kind::Round;
    /// The id of a profile.
    QString player;
    /// The id of a mode in the catalogue.
    QString game;
    /// The title of the pack or file that was played.
    QString words;
    QString language;
    /// A round's secret, if it had one.
    WordEntry secret;
    bool won = false;
    int score = 0;
    /// The day on which it was played.
    QDate date;
    /// Milliseconds since 1970.
    qint64 time = 0;
    /// Release 1.0 logged a game that was replaced before its end.
    bool abandoned = false;
    /// The key of the word source.
    QString source;
    /// What the player typed, in a game that asks for a word's spelling.
    QString attempt;
    /// False for a further attempt at the same word in one game, which is no evidence.
    bool isFirstAttempt = true;
    /// Wrong guesses or tries in a round.
    int misses = 0;
    /// The day that a daily puzzle belongs to.
    QDate day;
    /// A daily puzzle's result in marks that give nothing away.
    QString marks;
    /// In Spelling, the listPrint() of a list of the user's own, and how many words were dealt.
    QString list;
    int outOf = 0;
    /// The word was shown just before it was typed.
    bool wasShown = false;
    /// The player had left this test, and come back to it.
    bool wasLeft = false;
    /// Which of the player's tests on this list it is, from 1. Release 1.1 did not say.
    int sittingNumber = 0;
    /// A daily rack that is still open. A later event takes the place of this one.
    bool isSoFar = false;
    /// For homework that was collected: who sent it, as their own computer knows them.
    QString senderId;
    QString senderName;
    /// The course's lesson that a word was asked in, or that a whole game has placed the player at.
    QString lesson;

    /// The id of the game that it is part of.
    QString sitting() const { return id.section(u'/', 0, 0); }

    bool operator==(const ProgressEvent&) const = default;

    QJsonObject toJson() const;
    static ProgressEvent fromJson(const QJsonObject& json);
};

/// A stored record's "date", or failing that the day of its "time".
QDate dateOfRecord(const QJsonValue& record);

} // namespace wordhall
