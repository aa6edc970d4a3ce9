#include "formats/judge/column_names.h"

#include "core/language_data.h"
#include "formats/text/text_scan.h"

#include <array>

namespace wordhall {
namespace {

struct Topic {
    QStringView key;
    ColumnRole role;
    bool isSure = false;
};

// The first topic that fits a word of the name decides: "word type" is no column of words.
constexpr std::array<Topic, 12> topics{{{u"sentence", ColumnRole::Sentence, true},
                                        {u"clue", ColumnRole::Clue, true},
                                        {u"difficulty", ColumnRole::Difficulty, true},
                                        {u"category", ColumnRole::Category, true},
                                        {u"maybeDifficulty", ColumnRole::Difficulty},
                                        {u"unused", ColumnRole::None, true},
                                        {u"maybeUnused", ColumnRole::None},
                                        {u"word", ColumnRole::Word, true},
                                        {u"maybeClue", ColumnRole::Clue},
                                        {u"maybeCategory", ColumnRole::Category},
                                        {u"maybeWord", ColumnRole::Word},
                                        {u"maybeSentence", ColumnRole::Sentence}}};

} // namespace

Difficulty difficultyNamedBy(QStringView text)
{
    constexpr qsizetype longestHeading = 60;
    QList<QStringView> words =
        text.size() > longestHeading ? QList<QStringView>() : letterRuns(text);
    words.removeIf([](QStringView word) { return isWordFor(u"besideDifficulty", word); });
    if (words.size() != 1)
        return Difficulty::Unset;
    return isWordFor(u"easy", words.first())     ? Difficulty::Easy
           : isWordFor(u"medium", words.first()) ? Difficulty::Medium
           : isWordFor(u"hard", words.first())   ? Difficulty::Hard
                                                 : Difficulty::Unset;
}

std::optional<ColumnName> columnNamed(QStringView name)
{
    constexpr qsizetype longestName = 40;
    constexpr qsizetype mostWords = 5;
    if (name == u"#" || name == u"N°" || name == u"Nº")
        return ColumnName{ColumnRole::None, true};
    static const QRegularExpression camelHump(QStringLiteral(R"((?<=\p{Ll})(?=\p{Lu}))"));
    const QString spaced = name.left(longestName).toString().replace(camelHump, " ");
    const QList<QStringView> words = letterRuns(spaced);
    if (name.size() > longestName || words.isEmpty() || words.size() > mostWords ||
        (words.size() > 1 && isKeyword(words.first(), u"a an the to it")))
        return std::nullopt;
    // "Easy" and "Hard" head groups of words, as "Week 1" does.
    if (difficultyNamedBy(name) != Difficulty::Unset)
        return ColumnName{ColumnRole::Category};
    const bool isShort = words.size() <= 2;
    for (const Topic& topic : topics) {
        if (wordsFor(topic.key, spaced) > 0)
            return ColumnName{topic.role, topic.isSure && isShort};
    }
    // A code such as "de" or "it" names a language only if it stands alone.
    for (const QString& code : isShort ? listWords().keys() : QStringList()) {
        const QString names =
            listWords()[code][u"name"].toString() + (words.size() == 1 ? u' ' + code : QString());
        if (isKeyword(words.first(), names) || isKeyword(words.last(), names))
            return ColumnName{ColumnRole::Word, false, code};
    }
    return std::nullopt;
}

} // namespace wordhall
