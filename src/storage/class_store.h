#pragma once

#include "learning/classroom/school_class.h"
#include "storage/store.h"

#include <functional>

namespace wordhall {

/// A teacher's classes. It holds ids and titles, and no pupil's name.
class ClassStore : public FileStore {
public:
    explicit ClassStore(Storage& storage);

    /// In the order they were made, with pupils by their present ids.
    QList<SchoolClass> all();
    /// The class with this id, or an empty one that change() would make.
    SchoolClass find(const QString& id);
    void change(const QString& id, const std::function<void(SchoolClass&)>& edit);
    /// Takes a pupil out of their class, and into the class `to` unless that is empty.
    void move(const QString& pupil, const QString& to);
    /// Its pupils stay as players.
    void remove(const QString& id);

    void merge(const QJsonObject& other) override;
    void erasePlayer(const Profile& player) override;

private:
    void changeAll(const std::function<void(QList<SchoolClass>&)>& edit);
};

} // namespace wordhall
