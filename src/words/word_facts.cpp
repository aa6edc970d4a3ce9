#include "words/word_facts.h"

#include "words/built_in_data.h"

#include <optional>

namespace wordhall {
namespace {

/// What follows the word and a tab in one of a language's small tables.
std::optional<QString> factAbout(const QString& word, const QString& language, const QString& table)
{
    const QByteArray lines = '\n' + wordData(language, table);
    const QByteArray head = '\n' + word.toLower().toUtf8() + '\t';
    const qsizetype at = lines.indexOf(head);
    if (at < 0)
        return std::nullopt;
    const qsizetype start = at + head.size();
    return QString::fromUtf8(lines.mid(start, lines.indexOf('\n', start) - start));
}

} // namespace

QByteArray pictureOf(const QString& word, const QString& language)
{
    const std::optional<QString> name = factAbout(word, language, "pictures.txt");
    return name ? wordData(commonWordData, "pictures/" + *name + ".png") : QByteArray();
}

bool soundsLikeAnother(const QString& word, const QString& language)
{
    return factAbout(word, language, "homophones.txt").has_value();
}

} // namespace wordhall
