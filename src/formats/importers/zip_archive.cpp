#include "formats/importers/zip_archive.h"

#include "core/limits.h"
#include "formats/text/binary_kinds.h"

#include <unzip.h>

#include <algorithm>
#include <array>

#include <QtEndian>

namespace wordhall {
namespace {

/// minizip 1.1 misses this field where a long has 64 bits.
quint64 zip64Size(QByteArrayView extra)
{
    constexpr qsizetype head = 4;
    for (; extra.size() >= head + 8;
         extra = extra.sliced(
             std::min(extra.size(), head + qFromLittleEndian<quint16>(extra.data() + 2)))) {
        if (qFromLittleEndian<quint16>(extra.data()) == 1)
            return qFromLittleEndian<quint64>(extra.data() + head);
    }
    throw damagedDocument();
}

/// Lets minizip read the QBuffer that it is given in place of a file name.
zlib_filefunc64_def bufferFunctions()
{
    zlib_filefunc64_def functions{};
    functions.zopen64_file = [](voidpf, const void* file, int) { return const_cast<void*>(file); };
    functions.zread_file = [](voidpf, voidpf file, void* into, uLong size) {
        const qint64 count =
            static_cast<QBuffer*>(file)->read(static_cast<char*>(into), qint64(size));
        return uLong(std::max<qint64>(count, 0));
    };
    functions.ztell64_file = [](voidpf, voidpf file) {
        return ZPOS64_T(static_cast<QBuffer*>(file)->pos());
    };
    functions.zseek64_file = [](voidpf, voidpf file, ZPOS64_T offset, int origin) {
        auto* const buffer = static_cast<QBuffer*>(file);
        const qint64 base = origin == ZLIB_FILEFUNC_SEEK_END   ? buffer->size()
                            : origin == ZLIB_FILEFUNC_SEEK_CUR ? buffer->pos()
                                                               : 0;
        const ZPOS64_T target = ZPOS64_T(base) + offset;
        return target <= ZPOS64_T(buffer->size()) && buffer->seek(qint64(target)) ? 0L : -1L;
    };
    functions.zclose_file = [](voidpf, voidpf) { return 0; };
    functions.zerror_file = [](voidpf, voidpf) { return 0; };
    return functions;
}

} // namespace

ZipArchive::ZipArchive(const QByteArray& bytes) : m_zip(nullptr, unzClose)
{
    m_file.setData(bytes);
    zlib_filefunc64_def functions = bufferFunctions();
    if (m_file.open(QIODevice::ReadOnly))
        m_zip.reset(unzOpen2_64(&m_file, &functions));
    constexpr uLong encryptedFlag = 1;
    ZPOS64_T total = 0;
    int status = unzGoToFirstFile(m_zip.get());
    for (; status == UNZ_OK; status = unzGoToNextFile(m_zip.get())) {
        unz_file_info64 info{};
        unz64_file_pos position{};
        std::array<char, 512> name{};
        QByteArray extra(256, 0);
        if (unzGetCurrentFileInfo64(m_zip.get(), &info, name.data(), name.size() - 1, extra.data(),
                                    uLong(extra.size()), nullptr, 0) != UNZ_OK ||
            unzGetFilePos64(m_zip.get(), &position) != UNZ_OK)
            throw damagedDocument();
        if (info.flag & encryptedFlag)
            throw encryptedDocument();
        if (info.uncompressed_size == std::numeric_limits<quint32>::max())
            info.uncompressed_size = zip64Size(extra);
        if (info.uncompressed_size > ZPOS64_T(limits::wordFileBytes) - total)
            throw tooLargeUnpacked();
        total += info.uncompressed_size;
        m_members.insert(
            QString::fromUtf8(name.data()).toLower().replace(u'\\', u'/'),
            {position.pos_in_zip_directory, position.num_of_file, qint64(info.uncompressed_size)});
    }
    if (status != UNZ_END_OF_LIST_OF_FILE)
        throw damagedDocument();
}

QString ZipArchive::xmlStartingWith(const QString& start) const
{
    const auto next = m_members.lowerBound(start);
    const QString name = next == m_members.end() ? QString() : next.key();
    return name.startsWith(start) && name.endsWith(u".xml") ? name : QString();
}

QByteArray ZipArchive::read(const QString& name)
{
    const auto member = m_members.constFind(name.toLower());
    if (member == m_members.cend())
        throw damagedDocument();
    // A workbook could name one large sheet many times.
    m_unpacked += member->size;
    if (m_unpacked > limits::wordFileBytes)
        throw tooLargeUnpacked();
    const unz64_file_pos position{member->directoryPosition, member->number};
    if (unzGoToFilePos64(m_zip.get(), &position) != UNZ_OK ||
        unzOpenCurrentFile(m_zip.get()) != UNZ_OK)
        throw damagedDocument();
    // No more than the stated size is unpacked. Closing checks the checksum, which finds a lie.
    QByteArray bytes(member->size, Qt::Uninitialized);
    const int count = unzReadCurrentFile(m_zip.get(), bytes.data(), unsigned(bytes.size()));
    if (unzCloseCurrentFile(m_zip.get()) != UNZ_OK || count != bytes.size())
        throw damagedDocument();
    return bytes;
}

ReadRefused damagedDocument()
{
    return {Formats::tr("The document is damaged or cut short. Open it in the program that made "
                        "it and save it again.")};
}

ReadRefused tooLargeUnpacked()
{
    return {Formats::tr("Once unpacked, the file is larger than the limit of %1 MiB.")
                .arg(limits::wordFileBytes / limits::mebibyte)};
}

} // namespace wordhall
