#include "core/language_data.h"
#include "core/limits.h"
#include "formats/importers/importers.h"
#include "formats/text/text_scan.h"

#include <QFileInfo>
#include <QSet>

#include <algorithm>

namespace wordhall {
namespace {

/// "anchor" for "anchor/SGD", also before a comment or a field such as "po:noun".
QStringView stemOf(QStringView line)
{
    QStringView stem = line.first(firstOf(line, u"/\t#"));
    const qsizetype colon = stem.indexOf(u':');
    if (colon > 2 && stem[colon - 3] == u' ')
        stem.truncate(colon - 3);
    return stem.trimmed();
}

/// The file starts with the number of its stems, and some have flags unless the name tells.
bool isHunspell(QStringView text, const QString& fileName)
{
    constexpr qsizetype examinedLength = 1 << 14;
    text = text.left(examinedLength);
    const QStringView count = stemOf(text.first(firstOf(text, u"\n")));
    if (count.isEmpty() || !std::all_of(count.begin(), count.end(), isAsciiDigit))
        return false;
    return fileName.endsWith(u".dic", Qt::CaseInsensitive) ||
           text.count(u'/') * 4 >= text.count(u'\n');
}

/// What the ".aff" file beside a dictionary says about its stems.
class AffixFile {
public:
    explicit AffixFile(const QString& dictionary)
    {
        const Result<QByteArray> bytes =
            readFileBytes(dictionary.section(u'.', 0, -2) + ".aff", limits::wordFileBytes);
        if (!bytes)
            return;
        static const QRegularExpression set(
            QStringLiteral("^(?:\\xEF\\xBB\\xBF)?SET\\s+(?:microsoft-)?(\\S+)"),
            QRegularExpression::MultilineOption);
        encoding = encodingFromName(set.match(QString::fromLatin1(*bytes)).captured(1));
        for (const QString& line : decodeAnyText(*bytes, encoding, {}).text.split(u'\n'))
            readLine(line.simplified().split(u' '));
    }

    /// Whether the stem of this line of the dictionary is a word as it stands.
    bool isWord(QStringView line) const
    {
        const qsizetype slash = line.indexOf(u'/');
        if (slash < 0 || (m_noWord.isEmpty() && m_needsAffix.isEmpty()))
            return true;
        const QStringView text = line.sliced(slash + 1);
        const QSet<QString> flags = flagsIn(text.first(firstOf(text, u" \t")).toString());
        // French marks ordinary words as needing an affix, and gives them one that adds nothing.
        return !flags.intersects(m_noWord) &&
               (!flags.intersects(m_needsAffix) || flags.intersects(m_addsNothing));
    }

    QString encoding;

private:
    void readLine(const QStringList& fields)
    {
        const QString key = fields.value(0);
        if (key == u"FLAG")
            m_flagForm = fields.value(1);
        else if (key == u"AF")
            m_aliases.append(fields.value(1));
        else if (key == u"FORBIDDENWORD" || key == u"ONLYINCOMPOUND")
            m_noWord.insert(fields.value(1));
        else if (key == u"NEEDAFFIX" || key == u"PSEUDOROOT")
            m_needsAffix.insert(fields.value(1));
        else if ((key == u"SFX" || key == u"PFX") && fields.size() > 4 &&
                 fields.at(2) == fields.at(3).section(u'/', 0, 0) &&
                 !flagsIn(fields.at(3).section(u'/', 1)).intersects(m_noWord))
            m_addsNothing.insert(fields.at(1));
    }

    QSet<QString> flagsIn(const QString& written) const
    {
        // The first alias only gives their number, so they count from 1.
        const QString text = m_aliases.isEmpty() ? written : m_aliases.value(written.toInt());
        QStringList flags = m_flagForm == u"num" ? text.split(u',') : QStringList();
        const qsizetype width = m_flagForm == u"long" ? 2 : 1;
        for (qsizetype at = 0; m_flagForm != u"num" && at < text.size(); at += width)
            flags.append(text.mid(at, width));
        return {flags.begin(), flags.end()};
    }

    QString m_flagForm;
    QStringList m_aliases;
    QSet<QString> m_noWord;
    QSet<QString> m_needsAffix;
    QSet<QString> m_addsNothing;
};

/// "de" for "de_CH.dic".
QString languageOfDictionary(const QString& fileName)
{
    const QString name = QFileInfo(fileName).baseName();
    return name.size() >= 5 && isOneOf(name.at(2), u"_-") && name.at(3).isUpper()
               ? bareLanguageCode(name)
               : QString();
}

} // namespace

std::optional<Document> importHunspell(ImportSource& source)
{
    if (!isHunspell(source.content(), source.fileName()))
        return std::nullopt;
    const AffixFile affixes(source.fileName());
    if (!affixes.encoding.isEmpty() && source.options().choices.encoding.isEmpty())
        source.decodeAs(affixes.encoding);
    Sheet sheet = literalSheet(Layout::Lines);
    int number = source.firstContentLine();
    for (const QStringView line :
         source.content().mid(firstOf(source.content(), u"\n") + 1).tokenize(u'\n')) {
        // An indented line is a comment.
        if (++number; !line.isEmpty() && !line.front().isSpace() && affixes.isWord(line))
            sheet.table.addRow(number, {{0, stemOf(line)}});
    }
    return Document{{}, languageOfDictionary(source.fileName()), {sheet}};
}

} // namespace wordhall
