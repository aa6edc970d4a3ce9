#pragma once

#include "core/result.h"

#include <QObject>

#include <optional>

namespace wordhall {

/// A game as text: a move is a line, and what happens is said in lines.
class Narrator : public QObject {
    Q_OBJECT

public:
    enum class Arrival { New, Resumed, Over };

    struct Prompt {
        enum class Kind {
            /// A script's answer is printed after the prompt.
            Echoed,
            /// The narrator repeats the answer itself, and a script needs no prompt.
            Repeated,
            /// The answer must not stay on the screen.
            Secret,
            /// The prompt must not stay on the screen. A script gives no answer to it.
            Glance,
        };

        QString text;
        Kind kind = Kind::Echoed;
    };

    /// Acts on the setup's flags and sets the scene. A refusal ends the sitting.
    virtual std::optional<Problem> begin(Arrival arrival) = 0;
    /// Plays on to where a move is needed. At the end it sums up, and gives nothing.
    virtual std::optional<Prompt> prompt() = 0;
    virtual void move(const QString& line) = 0;
    /// There will be no more moves, and the score stands.
    virtual void stop() = 0;

signals:
    /// One or more lines, without the last line end.
    void said(const QString& text);
    /// Part of a line that is too long to hold.
    void wrote(const QString& text);
    /// A remark that is no part of the game.
    void noted(const QString& text);
};

} // namespace wordhall
