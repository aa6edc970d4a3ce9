#pragma once

#include <QDataStream>
#include <QIODevice>
#include <QList>
#include <QStringList>

namespace wordhall::testing {

using Rows = QList<QStringList>;

struct ZipMember {
    QByteArray name;
    QByteArray bytes;
    /// What the archive claims, if that is not the truth.
    quint32 statedSize = 0;
    quint16 flags = 0;
};

inline quint32 zipChecksum(const QByteArray& bytes)
{
    quint32 sum = ~0U;
    for (const char byte : bytes) {
        sum ^= uchar(byte);
        for (int bit = 0; bit < 8; ++bit)
            sum = sum >> 1 ^ (sum & 1 ? 0xEDB88320 : 0);
    }
    return ~sum;
}

inline QByteArray zipOf(const QList<ZipMember>& members)
{
    constexpr quint16 version = 20;
    constexpr quint16 deflated = 8;
    QByteArray archive;
    QByteArray directory;
    QDataStream files(&archive, QIODevice::WriteOnly);
    QDataStream entries(&directory, QIODevice::WriteOnly);
    files.setByteOrder(QDataStream::LittleEndian);
    entries.setByteOrder(QDataStream::LittleEndian);
    for (const ZipMember& member : members) {
        // qCompress() puts a length and zlib's header and checksum around the deflated bytes.
        const QByteArray packed = member.bytes.isEmpty()
                                      ? QByteArray("\3\0", 2)
                                      : qCompress(member.bytes).sliced(6).chopped(4);
        const quint32 size = member.statedSize ? member.statedSize : quint32(member.bytes.size());
        const quint32 checksum = zipChecksum(member.bytes);
        const auto offset = quint32(archive.size());
        files << quint32(0x04034B50);
        entries << quint32(0x02014B50) << version;
        for (QDataStream* stream : {&files, &entries}) {
            *stream << version << member.flags << deflated << quint32(0) << checksum
                    << quint32(packed.size()) << size << quint16(member.name.size()) << quint16(0);
        }
        entries << quint16(0) << quint32(0) << quint32(0) << offset;
        entries.writeRawData(member.name.data(), int(member.name.size()));
        const QByteArray rest = member.name + packed;
        files.writeRawData(rest.data(), int(rest.size()));
    }
    const auto start = quint32(archive.size());
    files.writeRawData(directory.data(), int(directory.size()));
    files << quint32(0x06054B50) << quint32(0) << quint16(members.size()) << quint16(members.size())
          << quint32(directory.size()) << start << quint16(0);
    return archive;
}

/// The rows in a markup, given as patterns for a row and a cell.
inline QByteArray markedUp(const Rows& rows, const QString& rowPattern, const QString& cellPattern)
{
    QString markup;
    for (const QStringList& row : rows) {
        QString cells;
        for (const QString& cell : row)
            cells += cellPattern.arg(cell.toHtmlEscaped());
        markup += rowPattern.arg(cells);
    }
    return markup.toUtf8();
}

inline QList<ZipMember> excelMembers(const QByteArray& sheetData, const QByteArray& strings = {})
{
    return {{"xl/workbook.xml", "<workbook><sheet name='One' r:id='a'/></workbook>"},
            {"xl/_rels/workbook.xml.rels",
             "<Relationships><Relationship Id='a' Type='x/worksheet' Target='one.xml'/>"
             "<Relationship Id='b' Type='x/sharedStrings' Target='/xl/s.xml'/></Relationships>"},
            {"xl/s.xml", "<sst>" + strings + "</sst>"},
            {"xl/one.xml", "<worksheet><sheetData>" + sheetData + "</sheetData></worksheet>"}};
}

inline QByteArray wordFileOf(const QByteArray& body)
{
    return zipOf({{"word/document.xml", "<w:document><w:body>" + body + "</w:body></w:document>"}});
}

inline QByteArray openDocumentOf(const QByteArray& kind, const QByteArray& body)
{
    return zipOf({{"content.xml", "<office:" + kind + '>' + body + "</office:" + kind + '>'}});
}

} // namespace wordhall::testing
