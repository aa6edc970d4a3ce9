#pragma once

#include "storage/stores/preferences.h"

/// How the data of release 1.0, which knew a player only by name, reads today.
namespace wordhall::release1 {

inline const Preference<QString> playerSetting{"play/player", {}};

/// The id that stands for a 1.0 name. It depends on nothing else, so each store can be migrated
/// on its own, in any order and any number of times.
QString playerId(const QString& name);
bool isPlayerId(const QString& id);
/// A source's or a deck's key, with an id where it had a player's name.
QString sourceKey(const QString& key);

void migrateProgress(QJsonObject& json, int from);
void migrateSaves(QJsonObject& json, int from);
/// Gives a backup a part for each store that 1.0's data belongs in.
void migrateBackup(QJsonObject& json, int from);

} // namespace wordhall::release1
