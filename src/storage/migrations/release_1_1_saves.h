#pragma once

#include <QJsonObject>

namespace wordhall::release11 {

/// A saved game of version 2 as one of version 3. Version 2 knew a seat by its name alone, and
/// kept a race apart from the other tables. A migrated seat is marked "byName".
QJsonObject migratedSave(QJsonObject save);

/// `state` with the seats that are still known by `name` given to the player `id`.
QJsonObject withSeatsOf(QJsonObject state, const QString& name, const QString& id);

} // namespace wordhall::release11
