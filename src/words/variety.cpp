#include "words/variety.h"

#include "words/built_in_data.h"
#include "words/languages.h"

#include <QHash>
#include <QMutex>
#include <QRegularExpression>

namespace wordhall {
namespace {

struct TextVariety {
    QString name;
    /// Read when the first text needs it.
    std::optional<std::map<QString, QString>> twins;
};

QMutex varietiesMutex;

TextVariety& textVariety(const QString& language)
{
    static QHash<QString, TextVariety> varieties;
    return varieties[language];
}

std::map<QString, QString> twinsIn(const QString& language, const QString& file)
{
    std::map<QString, QString> words;
    for (const QString& line : wordDataLines(language, "varieties/" + file + ".txt"))
        words[line.section(u'\t', 0, 0)] = line.section(u'\t', 1);
    return words;
}

} // namespace

std::map<QString, QString> respellings(const QString& language, const QString& variety)
{
    return languageInfo(language).varieties.contains(variety) ? twinsIn(language, variety)
                                                              : std::map<QString, QString>();
}

void setVarietyOfTexts(const QString& language, const QString& variety)
{
    const QMutexLocker locker(&varietiesMutex);
    textVariety(language) = {languageInfo(language).varieties.contains(variety) ? variety
                                                                                : QString()};
}

QString varietyOfTexts(const QString& language)
{
    const QMutexLocker locker(&varietiesMutex);
    return textVariety(language).name;
}

QString inOwnVariety(const QString& text, const QString& language, const QString& headword)
{
    static const QRegularExpression token(QStringLiteral("\\p{L}+"));
    const QMutexLocker locker(&varietiesMutex);
    auto& [name, twins] = textVariety(language);
    if (name.isEmpty())
        return text;
    if (!twins)
        twins = twinsIn(language, name + "-text");
    QString changed;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : token.globalMatch(text)) {
        const auto twin = twins->find(match.captured().toLower());
        // "Another spelling of colour" must not be said of "colour" itself.
        if (twin == twins->end() || twin->first == headword || twin->second == headword)
            continue;
        QString word = twin->second;
        if (match.capturedView().front().isUpper())
            word.front() = word.front().toUpper();
        changed += text.mid(copied, match.capturedStart() - copied) + word;
        copied = match.capturedEnd();
    }
    return changed + text.mid(copied);
}

} // namespace wordhall
