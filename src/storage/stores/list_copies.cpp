#include "storage/stores/list_copies.h"

#include "storage/files/atomic_write.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>

#include <algorithm>
#include <utility>

namespace wordhall {
namespace {

// After the header and the language, each line is a digit for the difficulty, the word, and a tab
// before any clue. Version 2 may add the spelling, sentence and category after unit separators, and
// version 3 the other right answers.
constexpr char unitSeparator = '\x1F';
constexpr QByteArrayView listHeader("wordhall-list 1\n");
constexpr qsizetype listVersionAt = listHeader.size() - 2;

QByteArray copiedText(const QString& text)
{
    return text.toUtf8().replace('\n', ' ').replace(unitSeparator, ' ');
}

std::optional<EntryView> copiedEntry(QStringView line)
{
    const int difficulty = line.first().digitValue();
    EntryView entry{.difficulty = Difficulty(difficulty)};
    line = line.sliced(1);
    for (QStringView* field :
         {&entry.word, &entry.written, &entry.sentence, &entry.category, &entry.also}) {
        const qsizetype end = line.indexOf(QLatin1Char(unitSeparator));
        *field = end < 0 ? line : line.first(end);
        line = line.mid(field->size() + 1);
    }
    if (const qsizetype tab = entry.word.indexOf(u'\t'); tab >= 0) {
        entry.clue = entry.word.sliced(tab + 1);
        entry.word.truncate(tab);
    }
    const auto isLetter = [](QChar unit) { return unit.isLetter(); };
    if (difficulty < 0 || difficulty > int(Difficulty::Hard) ||
        std::none_of(entry.word.begin(), entry.word.end(), isLetter))
        return std::nullopt;
    return entry;
}

QString idOfBytes(const QByteArray& bytes)
{
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex());
}

} // namespace

QString ListCopies::keep(const WordList& list) const
{
    QByteArray bytes = listHeader.toByteArray() + list.language.simplified().toUtf8() + '\n';
    for (qsizetype index = 0; index < list.size(); ++index) {
        const WordEntry entry = list.entries.at(index);
        bytes += char('0' + int(entry.difficulty));
        bytes += entry.word.toUtf8();
        if (!entry.clue.isEmpty())
            bytes += '\t' + copiedText(entry.clue);
        if (!entry.written.isEmpty() || !entry.sentence.isEmpty() || !entry.category.isEmpty() ||
            !entry.also.isEmpty()) {
            bytes[listVersionAt] =
                std::max(bytes.at(listVersionAt), entry.also.isEmpty() ? '2' : '3');
            for (const QString* field : {&entry.written, &entry.sentence, &entry.category})
                bytes += unitSeparator + copiedText(*field);
        }
        if (!entry.also.isEmpty())
            bytes += unitSeparator + copiedText(entry.also);
        bytes += '\n';
    }
    return keepBytes(bytes);
}

QString ListCopies::keepBytes(const QByteArray& bytes) const
{
    QString id = idOfBytes(bytes);
    if (!bytesOf(id).isEmpty())
        return id;
    makePrivateFolder(QFileInfo(m_folder).path());
    makePrivateFolder(m_folder);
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
    if (!bytes.startsWith(listHeader.first(listVersionAt)) ||
        !QByteArrayList{"1\n", "2\n", "3\n"}.contains(bytes.mid(listVersionAt, 2)))
        return std::nullopt;
    const QString text = QString::fromUtf8(QByteArrayView(bytes).sliced(listHeader.size()));
    WordList list;
    bool isLanguageLine = true;
    for (const QStringView line : text.tokenize(u'\n')) {
        if (std::exchange(isLanguageLine, false)) {
            list.language = line.toString();
        } else if (!line.isEmpty()) {
            const std::optional<EntryView> entry = copiedEntry(line);
            if (!entry)
                return std::nullopt;
            list.entries.append(*entry);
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
