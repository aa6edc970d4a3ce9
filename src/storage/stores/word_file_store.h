#pragma once

#include "storage/store.h"
#include "storage/stores/word_source.h"

namespace wordhall {

/// Tells word files apart, so that each has its own saves, deck and top five. A file that is
/// edited or moved stays the same one; another file of the same name does not.
class WordFileStore : public FileStore {
public:
    explicit WordFileStore(Storage& storage);

    /// The file's id, which is its first name, with a number if that was taken.
    QString identify(const QString& path, const WordRepository& words);
    /// The id of the file that was last seen at this path, if any.
    QString idAt(const QString& path);

    /// Notes how the user chose to read a file, for the next time that it is opened.
    void rememberReading(const WordSource& source);
    /// The file, as it was read last.
    WordSource sourceAt(const QString& path);

    void merge(const QJsonObject& other) override;
};

} // namespace wordhall
