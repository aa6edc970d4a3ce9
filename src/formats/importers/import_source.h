#pragma once

#include "formats/importers/zip_archive.h"
#include "formats/word_list_reader.h"

#include <memory>

namespace wordhall {

/// A file on its way to an importer. Whatever cannot be read throws ReadRefused.
class ImportSource {
public:
    ImportSource(QByteArray bytes, QString fileName, ReadOptions options);

    const QString& fileName() const { return m_fileName; }
    const ReadOptions& options() const { return m_options; }
    /// Tells the caller how far the read has come, and refuses to go on if the caller says so.
    void report(qint64 percent);

    const QByteArray& bytes() const { return m_bytes; }
    /// Frees the bytes for the rest of the read.
    void dropBytes() { m_bytes = QByteArray(); }
    /// Null unless the file is a ZIP archive.
    ZipArchive* archive() const { return m_archive.get(); }
    /// Reads the bytes again, in an encoding that something beside the file states.
    void decodeAs(const QString& encoding);
    /// Its text is empty for an archive.
    const DecodedText& decoded() const { return m_decoded; }
    const QString& text() const { return m_decoded.text; }
    /// The text from its first line that is not empty or a comment, without a code fence.
    QStringView content() const { return m_content; }
    int firstContentLine() const
    {
        return int(QStringView(text().cbegin(), m_content.begin()).count(u'\n')) + 1;
    }

    /// Counts text that goes into a document, so that what a small file repeats stays within the
    /// limit too.
    void spend(qsizetype characters);

private:
    QByteArray m_bytes;
    QString m_fileName;
    ReadOptions m_options;
    int m_percent = 0;
    std::unique_ptr<ZipArchive> m_archive;
    DecodedText m_decoded;
    QStringView m_content;
    qint64 m_spent = 0;
};

} // namespace wordhall
