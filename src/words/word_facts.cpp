#include "words/word_facts.h"

#include "words/built_in_data.h"
#include "words/variety.h"

namespace wordhall {

QByteArray pictureOf(const QString& word, const QString& language)
{
    const QString name = builtInFact(word.toLower(), language, EntryRow::picture);
    return name.isEmpty() ? QByteArray() : wordData(commonWordData, "pictures/" + name + ".png");
}

QStringList soundAlikesOf(const QString& word, const QString& language)
{
    const char kind =
        varietyOfTexts(language).isEmpty() ? EntryRow::soundsLike : EntryRow::soundsLikeInVariety;
    return builtInFact(word.toLower(), language, kind).split(u' ', Qt::SkipEmptyParts);
}

bool hasTwoSounds(const QString& word, const QString& language)
{
    return wordDataLines(language, "two-sounds.txt").contains(word.toLower());
}

} // namespace wordhall
