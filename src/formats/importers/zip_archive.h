#pragma once

#include "formats/read_guard.h"

#include <QBuffer>
#include <QMap>

#include <memory>

namespace wordhall {

/// A ZIP archive in memory. Throws ReadRefused if it is damaged, encrypted, or past the size limit
/// once unpacked.
class ZipArchive {
public:
    explicit ZipArchive(const QByteArray& bytes);

    /// The case of a name does not matter.
    bool contains(const QString& name) const { return m_members.contains(name.toLower()); }
    /// Such as "word/document2.xml" for "word/document". Empty if there is none.
    QString xmlStartingWith(const QString& start) const;
    QByteArray read(const QString& name);

private:
    struct Member {
        quint64 directoryPosition = 0;
        quint64 number = 0;
        qint64 size = 0;
    };

    QBuffer m_file;
    std::unique_ptr<void, int (*)(void*)> m_zip;
    QMap<QString, Member> m_members;
    qint64 m_unpacked = 0;
};

ReadRefused damagedDocument();
ReadRefused tooLargeUnpacked();

} // namespace wordhall
