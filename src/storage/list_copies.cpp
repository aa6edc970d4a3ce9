#include "storage/list_copies.h"

#include "storage/atomic_write.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>

#include <algorithm>

namespace wordhall {
namespace {

constexpr QByteArrayView listHeader("wordhall-list 1\n");

QString idOfBytes(const QByteArray& bytes)
{
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex());
}

} // namespace

QString ListCopies::keep(const WordList& list) const
{
    QByteArray bytes = listHeader.toByteArray() + list.language.simplified().toUtf8() + '\n';
    for (const WordEntry& entry : list.entries) {
        bytes += char('0' + int(entry.difficulty));
        bytes += entry.word.toUtf8();
        if (!entry.clue.isEmpty())
            bytes += '\t' + entry.clue.toUtf8().replace('\n', ' ');
        bytes += '\n';
    }
    return keepBytes(bytes);
}

QString ListCopies::keepBytes(const QByteArray& bytes) const
{
    QString id = idOfBytes(bytes);
    if (!bytesOf(id).isEmpty())
        return id;
    QDir().mkpath(m_folder);
    return writeAtomically(pathOf(id), bytes) ? QString() : id;
}

QByteArray ListCopies::bytesOf(const QString& id) const
{
    const bool isHash =
        id.size() == 40 && QByteArray::fromHex(id.toLatin1()).toHex() == id.toUtf8();
    QFile file(pathOf(id));
    if (!isHash || !file.open(QIODevice::ReadOnly))
        return {};
    const QByteArray bytes = file.readAll();
    return idOfBytes(bytes) == id ? bytes : QByteArray();
}

std::optional<WordList> ListCopies::load(const QString& id) const
{
    return parse(bytesOf(id));
}

std::optional<WordList> ListCopies::parse(const QByteArray& bytes)
{
    if (!bytes.startsWith(listHeader))
        return std::nullopt;
    const QString text = QString::fromUtf8(QByteArrayView(bytes).sliced(listHeader.size()));
    WordList list;
    bool isLanguageLine = true;
    for (const QStringView line : text.tokenize(u'\n')) {
        if (std::exchange(isLanguageLine, false)) {
            list.language = line.toString();
        } else if (!line.isEmpty()) {
            const qsizetype tab = line.indexOf(u'\t');
            const QStringView word = (tab < 0 ? line : line.first(tab)).mid(1);
            const int difficulty = line.first().digitValue();
            const auto isLetter = [](QChar unit) { return unit.isLetter(); };
            if (difficulty < 0 || difficulty > int(Difficulty::Hard) ||
                std::none_of(word.begin(), word.end(), isLetter))
                return std::nullopt;
            list.entries.append({word.toString(),
                                 tab < 0 ? QString() : line.sliced(tab + 1).toString(),
                                 Difficulty(difficulty)});
        }
    }
    return list;
}

void ListCopies::prune(const QStringList& idsInUse) const
{
    const QDateTime recent = QDateTime::currentDateTime().addDays(-7);
    for (const QFileInfo& file : QDir(m_folder).entryInfoList({"*.list"}, QDir::Files)) {
        if (!idsInUse.contains(file.baseName()) && file.lastModified() < recent)
            QFile::remove(file.filePath());
    }
}

} // namespace wordhall
