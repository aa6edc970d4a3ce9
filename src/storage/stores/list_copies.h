#pragma once

#include "formats/word_list.h"

namespace wordhall {

/// Copies of the users' lists that saved games play on, so that a game outlives its word file.
/// A copy is named after a hash of its bytes and never changes. Safe on any thread.
class ListCopies {
public:
    explicit ListCopies(const QString& folder) : m_folder(folder + "/lists") {}

    /// The copy's id, or an empty one if it could not be written.
    QString keep(const WordList& list) const;
    std::optional<WordList> load(const QString& id) const;
    /// Deletes the copies that are not in use. Recent ones stay: another window may need them.
    void prune(const QStringList& idsInUse) const;

    /// For backups. Empty if the copy is missing or damaged.
    QByteArray bytesOf(const QString& id) const;
    QString keepBytes(const QByteArray& bytes) const;

    static std::optional<WordList> parse(const QByteArray& bytes);

private:
    QString pathOf(const QString& id) const { return m_folder + u'/' + id + ".list"; }

    QString m_folder;
};

} // namespace wordhall
