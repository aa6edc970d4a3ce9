#include "words/family_filter.h"

#include "words/built_in_data.h"

#include <QMutex>
#include <QSet>

#include <bitset>
#include <map>

namespace wordhall {

struct FamilyFilter::Lists {
    explicit Lists(const QString& language)
        : innocentPhrases(wordDataLines(language, "innocent-phrases.txt"))
    {
        QStringList words = wordDataLines(language, "blocked.txt");
        if (words.isEmpty())
            words = wordDataLines(commonWordData, "blocked.txt");
        for (const QString& word : std::as_const(words)) {
            blocked.insert(word);
            outlines.set(outline(word));
        }
    }

    static size_t outline(QStringView word)
    {
        const size_t ends = word.first().unicode() * size_t(31) + word.last().unicode();
        return ((ends * 31 + word[word.size() / 2].unicode()) * 17 + size_t(word.size())) %
               outlineCount;
    }

    bool blocksWord(QStringView word) const
    {
        return !word.isEmpty() && outlines[outline(word)] && blocked.contains(word.toString());
    }

    bool blocksAnyWord(QStringView entry) const
    {
        qsizetype start = 0;
        for (qsizetype at = 0; at < entry.size(); ++at) {
            if (entry[at].isLetter() || entry[at].isMark())
                continue;
            if (blocksWord(entry.sliced(start, at - start)))
                return true;
            start = at + 1;
        }
        return blocksWord(entry.sliced(start)) || (start > 0 && blocksWord(entry));
    }

    static constexpr size_t outlineCount = 1 << 16;

    QStringList innocentPhrases;
    QSet<QString> blocked;
    /// Clears most words of a long list without hashing them.
    std::bitset<outlineCount> outlines;
};

FamilyFilter::FamilyFilter(QString language) : m_language(std::move(language)) {}

const FamilyFilter::Lists& FamilyFilter::lists() const
{
    if (const Lists* known = m_lists.loadAcquire())
        return *known;
    static QMutex mutex;
    static std::map<QString, Lists> read;
    const QMutexLocker locker(&mutex);
    const Lists& found = read.try_emplace(m_language, m_language).first->second;
    m_lists.storeRelease(&found);
    return found;
}

bool FamilyFilter::blocks(QStringView entry) const
{
    const Lists& known = lists();
    if (!known.blocksAnyWord(entry))
        return false;
    QString rest = u' ' + entry.toString() + u' ';
    for (QChar& unit : rest) {
        if (unit.isPunct())
            unit = u' ';
    }
    const qsizetype wholeSize = rest.size();
    for (const QString& phrase : known.innocentPhrases)
        rest.replace(u' ' + phrase + u' ', QStringLiteral(" "));
    return rest.size() == wholeSize || known.blocksAnyWord(rest);
}

WordRole FamilyFilter::roleOf(const QString& word) const
{
    const Result<const Lexicon*> lexicon = builtInLexicon(m_language);
    if (const std::optional<WordId> id = lexicon ? (*lexicon)->find(word) : std::nullopt)
        return (*lexicon)->role(*id);
    return blocks(word) ? WordRole::Blocked : WordRole::Ordinary;
}

bool FamilyFilter::isAdult(const QString& word) const
{
    const WordRole role = roleOf(word);
    return role == WordRole::Adult || role == WordRole::Blocked;
}

bool FamilyFilter::isSensitive(const QString& word) const
{
    return !mayBeDrawn(roleOf(word));
}

} // namespace wordhall
