#include "formats/text/text_scan.h"

#include "core/language_data.h"

#include <map>

namespace wordhall {

QStringView withoutLeading(QStringView text, QStringView set)
{
    while (!text.isEmpty() && isOneOf(text.front(), set))
        text = text.sliced(1);
    return text;
}

QStringView withoutTrailing(QStringView text, QStringView set)
{
    while (!text.isEmpty() && isOneOf(text.back(), set))
        text.chop(1);
    return text;
}

QStringView withoutSurrounding(QStringView text, QStringView set)
{
    return withoutLeading(withoutTrailing(text, set), set);
}

qsizetype firstOf(QStringView text, QStringView set)
{
    return std::find_first_of(text.begin(), text.end(), set.begin(), set.end()) - text.begin();
}

bool isKeyword(QStringView word, QStringView vocabulary)
{
    for (const QStringView each : vocabulary.tokenize(u' ', Qt::SkipEmptyParts)) {
        if (each.size() == word.size() && each.compare(word, Qt::CaseInsensitive) == 0)
            return true;
    }
    return false;
}

bool isWordFor(QStringView topic, QStringView word)
{
    static const auto topics = [] {
        std::map<QString, QString, std::less<>> merged;
        for (const auto& language : listWords()) {
            const QJsonObject own = language.toObject();
            for (const QString& key : own.keys())
                merged[key] += own[key].toString() + u' ';
        }
        return merged;
    }();
    return isKeyword(word, topics.find(topic)->second);
}

qsizetype wordsFor(QStringView topic, QStringView text)
{
    return std::ranges::count_if(letterRuns(text),
                                 [topic](QStringView word) { return isWordFor(topic, word); });
}

QString withCodesUnescaped(const QString& text, const QRegularExpression& escape)
{
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(text)) {
        plain += text.sliced(done, match.capturedStart() - done) +
                 QChar(match.captured(1).toUShort(nullptr, 16));
        done = match.capturedEnd();
    }
    return plain + text.sliced(done);
}

QList<QStringView> letterRuns(QStringView text)
{
    const auto isLetter = [](QChar character) { return character.isLetter(); };
    QList<QStringView> runs;
    for (const QChar* at = std::find_if(text.begin(), text.end(), isLetter); at != text.end();) {
        const QChar* const runEnd = std::find_if_not(at, text.end(), isLetter);
        runs.append(QStringView(at, runEnd));
        at = std::find_if(runEnd, text.end(), isLetter);
    }
    return runs;
}

qsizetype spacedWordCount(QStringView text)
{
    qsizetype count = 0;
    bool inWord = false;
    for (const QChar character : text) {
        count += !inWord && !character.isSpace();
        inWord = !character.isSpace();
    }
    return count;
}

bool startsWithCapital(QStringView text)
{
    const auto* letter =
        std::find_if(text.begin(), text.end(), [](QChar each) { return each.isLetter(); });
    return letter != text.end() && letter->isUpper();
}

bool isFigure(QStringView text)
{
    text = withoutLeading(text, u"+-.($€£ ");
    return !text.isEmpty() && isAsciiDigit(text.front()) &&
           withoutLeading(text, u"0123456789.,'%eE+-/:)€ ").isEmpty();
}

bool isFiller(QStringView line)
{
    line = withoutLeading(line, u"\"");
    line = line.mid(line.startsWith(u"sep=", Qt::CaseInsensitive) ? 4 : 0);
    return withoutLeading(line, u" \t\n,;\"|-–—=_*~+:`[]•").isEmpty();
}

qsizetype closingQuote(QStringView text)
{
    // No useful cell is longer, and the bound keeps a row full of stray quotes linear.
    constexpr qsizetype longestCell = 4096;
    text = text.left(longestCell);
    qsizetype at = text.indexOf(u'"', 1);
    while (at > 0 && at + 1 < text.size() && text[at + 1] == u'"')
        at = text.indexOf(u'"', at + 2);
    return at;
}

bool isQuoted(QStringView text)
{
    return text.startsWith(u'"') && closingQuote(text) == text.size() - 1;
}

QStringView cellContent(QStringView cell)
{
    cell = cell.trimmed();
    return isQuoted(cell) ? cell.sliced(1, cell.size() - 2).trimmed() : cell;
}

} // namespace wordhall
