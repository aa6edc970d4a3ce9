#pragma once

#include "storage/stored_file.h"

#include <QMap>

namespace wordhall {

/// The words that the user has added to a dictionary or hidden from it.
class MyWords {
public:
    enum class Status { Unchanged, Added, Hidden };

    MyWords(const QString& folder, NoticeSink notify);
    StoredFile& file() { return m_file; }

    QMap<QString, Status> changes(const QString& language);
    void setStatus(const QString& language, const QStringList& words, Status status);
    /// Takes in another file's words, except those that this one has already decided.
    void merge(const QJsonObject& other);

private:
    StoredFile m_file;
};

} // namespace wordhall
