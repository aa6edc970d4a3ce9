#pragma once

#include "formats/importers/zip_archive.h"
#include "formats/read_guard.h"
#include "formats/word_list_reader.h"

#include <memory>

namespace wordhall {

/// A file on its way to an importer. Whatever cannot be read throws ReadRefused.
class ImportSource {
public:
    ImportSource(QByteArray bytes, QString fileName, const ReadOptions& options,
                 ReadProgress& progress);

    const QString& fileName() const { return m_fileName; }
    const ReadOptions& options() const { return m_options; }
    ReadProgress& progress() const { return m_progress; }

    const QByteArray& bytes() const { return m_bytes; }
    /// Frees the bytes for the rest of the read.
    void dropBytes() { m_bytes = QByteArray(); }
    /// Null unless the file is a ZIP archive.
    ZipArchive* archive() const { return m_archive.get(); }
    /// Reads the bytes again, in an encoding that something beside the file states.
    void decodeAs(std::optional<Encoding> encoding);
    /// Its text is empty for an archive.
    const DecodedText& decoded() const { return m_decoded; }
    const QString& text() const { return m_decoded.text; }
    /// The text from its first line that is not empty or a comment, without a code fence.
    QStringView content() const { return m_content; }

    /// Counts text that goes into a document, so that what a small file repeats stays within the
    /// limit too.
    void spend(qsizetype characters);

private:
    QByteArray m_bytes;
    QString m_fileName;
    const ReadOptions& m_options;
    ReadProgress& m_progress;
    std::unique_ptr<ZipArchive> m_archive;
    DecodedText m_decoded;
    QStringView m_content;
    qint64 m_spent = 0;
};

} // namespace wordhall
