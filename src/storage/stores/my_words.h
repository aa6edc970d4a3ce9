#pragma once

#include "storage/store.h"

#include <QMap>

namespace wordhall {

/// The words that the user has added to a dictionary or hidden from it.
class MyWords : public FileStore {
public:
    enum class Status { Unchanged, Added, Hidden };

    explicit MyWords(Storage& storage);

    QMap<QString, Status> changes(const QString& language);
    void setStatus(const QString& language, const QStringList& words, Status status);
    /// Takes in another file's words, except those that this one has already decided.
    void merge(const QJsonObject& other) override;
};

} // namespace wordhall
