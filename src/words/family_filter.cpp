#include "words/family_filter.h"

#include "words/built_in_data.h"

namespace wordhall {

FamilyFilter::FamilyFilter(const QString& language)
{
    QByteArray list = embeddedWordData(language + "/blocked.txt");
    if (list.isEmpty())
        list = embeddedWordData("en/blocked.txt");
    for (const QString& word : QString::fromUtf8(list).split(u'\n', Qt::SkipEmptyParts)) {
        m_blocked.insert(word);
        m_outlines.set(outline(word));
    }
}

size_t FamilyFilter::outline(QStringView word)
{
    const size_t ends = word.first().unicode() * size_t(31) + word.last().unicode();
    return ((ends * 31 + word[word.size() / 2].unicode()) * 17 + size_t(word.size())) %
           outlineCount;
}

bool FamilyFilter::blocksWord(QStringView word) const
{
    return !word.isEmpty() && m_outlines[outline(word)] && m_blocked.contains(word.toString());
}

bool FamilyFilter::blocks(QStringView entry) const
{
    qsizetype start = 0;
    for (qsizetype at = 0; at < entry.size(); ++at) {
        const QChar unit = entry[at];
        if (unit != u' ' && unit != u'-' && unit != u'\'')
            continue;
        if (blocksWord(entry.sliced(start, at - start)))
            return true;
        start = at + 1;
    }
    return blocksWord(entry.sliced(start)) || (start > 0 && blocksWord(entry));
}

} // namespace wordhall
