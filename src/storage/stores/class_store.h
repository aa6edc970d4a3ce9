#pragma once

#include "learning/classroom/school_class.h"
#include "storage/store.h"

#include <functional>

namespace wordhall {

/// A teacher's classes. It holds ids, titles and word lists, and no pupil's name.
class ClassStore : public FileStore {
public:
    explicit ClassStore(Storage& storage);

    /// In the order they were made, with pupils by their present ids.
    QList<SchoolClass> all();
    bool isEmpty();
    /// The class with this id, or an empty one that change() would make.
    SchoolClass find(const QString& id);
    void change(const QString& id, const std::function<void(SchoolClass&)>& edit);
    std::optional<Assignment> assignment(const QString& id);
    void changeAssignment(const QString& id, const std::function<void(Assignment&)>& edit);
    /// Takes a pupil out of the class `from`, and into the class `to` unless that is empty. Their
    /// marks stay where they were made.
    void move(const QString& pupil, const QString& from, const QString& to);
    /// Notes who a sender of results is. With no pupil, that will be asked again.
    void setSender(const QString& sender, const QString& pupil);
    /// Gives the attempts that release 1.1 logged their assignments. Twice is the same as once.
    void sortEarlierAttempts();
    /// Its pupils stay as players.
    void remove(const QString& id);

    void merge(const QJsonObject& other) override;
    void erasePlayer(const Profile& player) override;

private:
    void changeAll(const std::function<void(QList<SchoolClass>&)>& edit);

    /// The classes as they were last read, and what from.
    QJsonObject m_json;
    QList<Profile> m_players;
    QList<SchoolClass> m_classes;
};

} // namespace wordhall
