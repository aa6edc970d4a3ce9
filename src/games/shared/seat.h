#pragma once

#include <QJsonObject>
#include <QStringList>

namespace wordhall {

enum class PlayerKind { Person, EasyComputer, MediumComputer, HardComputer };

QString kindTitle(PlayerKind kind);

/// A place in a game. A player's seat is known by their id, and the name is only its label.
struct Seat {
    QString name;
    PlayerKind kind = PlayerKind::Person;
    /// Empty for a guest or a computer.
    QString player;

    bool operator==(const Seat&) const = default;

    /// It leaves a player's name out, so that no rename or removal has to find it.
    QJsonObject toJson() const;
};

/// The players on this computer.
struct People {
    struct Person {
        QString name;
        /// The present id, and then those of any players who were merged in.
        QStringList ids;
    };

    QList<Person> all;

    /// A player's seat if just one bears the name, and else a guest's.
    Seat seatNamed(const QString& name) const;
    /// `place` counts from 0, and names a seat that has no other name.
    Seat seatFromJson(const QJsonValue& json, qsizetype place) const;
};

} // namespace wordhall
