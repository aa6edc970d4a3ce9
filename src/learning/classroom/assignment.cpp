#include "learning/classroom/assignment.h"

#include "formats/word_list_reader.h"

#include <QCryptographicHash>

namespace wordhall {

QList<WordEntry> Assignment::words() const
{
    return cleanEntries(list.rows, list.language).entries;
}

bool Assignment::holds(const ProgressEvent& event) const
{
    return event.source == sourceKey() ||
           (!earlierSittings.isEmpty() && earlierSittings.contains(event.sitting()));
}

int Assignment::sittingsFor(const QString& pupil) const
{
    return sittingsAllowed.value(pupil, int(isTestOpen && pupils.contains(pupil)));
}

void Assignment::setTestOpen(bool isOpen)
{
    isTestOpen = isOpen;
    if (!isOpen)
        sittingsAllowed.clear();
}

QString listPrint(const QList<WordEntry>& words, const QString& language)
{
    QStringList sorted;
    for (const WordEntry& entry : words)
        sorted.append(entry.word);
    sorted.sort();
    sorted.removeDuplicates();
    const QByteArray text = (language + u'\n' + sorted.join(u'\n')).toUtf8();
    return QString::fromLatin1(
        QCryptographicHash::hash(text, QCryptographicHash::Sha1).left(8).toHex());
}

} // namespace wordhall
