#pragma once

#include "formats/word_list.h"
#include "storage/store.h"

namespace wordhall {

/// Tells word files apart, so that each has its own saves, deck and top five. A file that is
/// edited or moved stays the same one; another file of the same name does not.
class WordFileStore : public FileStore {
public:
    explicit WordFileStore(Storage& storage);

    /// The file's id, which is its first name, with a number if that was taken.
    QString identify(const QString& path, const QList<WordEntry>& entries);
    /// The id of the file that was last seen at this path, if any.
    QString idAt(const QString& path);

    void merge(const QJsonObject& other) override;
};

} // namespace wordhall
