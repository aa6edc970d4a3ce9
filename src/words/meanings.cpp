#include "words/meanings.h"

#include "words/alphabet.h"
#include "words/built_in_data.h"

#include <QRegularExpression>

namespace wordhall {
namespace {

struct MeaningRow {
    char kind;
    QString text;
};

// Meanings are split by first letter, so a look-up unpacks one small part and keeps nothing.
QList<MeaningRow> meaningRows(const QString& word)
{
    if (word.isEmpty() || word.at(0) < u'a' || word.at(0) > u'z' || word.contains(u'\t'))
        return {};
    const QByteArray part = '\n' + embeddedWordData("en/meanings/" + word.left(1) + ".txt") + '\n';
    const QByteArray head = '\n' + word.toUtf8() + '\t';
    QList<MeaningRow> rows;
    qsizetype at = part.indexOf(head);
    while (at >= 0 && QByteArrayView(part).sliced(at).startsWith(head)) {
        const qsizetype kind = at + head.size();
        at = part.indexOf('\n', kind);
        rows.append({part.at(kind), QString::fromUtf8(part.mid(kind + 2, at - kind - 2))});
    }
    return rows;
}

void appendSense(QList<Sense>& senses, const QString& lemma, const MeaningRow& row)
{
    const qsizetype kind = QByteArrayView("nvar").indexOf(row.kind);
    if (kind >= 0)
        senses.append({lemma, PartOfSpeech(kind), row.text});
}

// "bake" must hide "baking" too, so a long word is matched without its ending.
QString stemOf(const QString& keys)
{
    static const QRegularExpression ending(QStringLiteral("(?<=...)(ING|ED|ER|LY|ES|[ESY])$"));
    return QString(keys).remove(ending);
}

QString withoutWords(const QString& text, const QString& secret, const Alphabet& alphabet)
{
    static const QRegularExpression token(QStringLiteral("[\\p{L}\\p{M}]+"));
    QStringList parts;
    for (const QRegularExpressionMatch& match : token.globalMatch(secret))
        parts.append(alphabet.keysOf(match.capturedView()));
    const auto givesAway = [&parts](const QString& keys) {
        return std::any_of(parts.begin(), parts.end(), [&keys](const QString& part) {
            return part.size() < 3 ? keys == part
                                   : keys.contains(part) || keys.startsWith(stemOf(part));
        });
    };
    QString masked;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : token.globalMatch(text)) {
        if (givesAway(alphabet.keysOf(match.capturedView()))) {
            masked += text.mid(copied, match.capturedStart() - copied) + QStringLiteral("…");
            copied = match.capturedEnd();
        }
    }
    return masked + text.mid(copied);
}

} // namespace

QString partOfSpeechName(PartOfSpeech partOfSpeech)
{
    switch (partOfSpeech) {
    case PartOfSpeech::Noun:
        return QCoreApplication::translate("Meanings", "noun");
    case PartOfSpeech::Verb:
        return QCoreApplication::translate("Meanings", "verb");
    case PartOfSpeech::Adjective:
        return QCoreApplication::translate("Meanings", "adjective");
    case PartOfSpeech::Adverb:
        return QCoreApplication::translate("Meanings", "adverb");
    }
    return {};
}

QList<Sense> meaningsOf(const QString& word, const QString& language)
{
    if (language != u"en")
        return {};
    QString plain;
    for (const Place& place : Alphabet().placesOf(word.simplified().replace(u'’', u'\'')))
        plain += place.isLetter() ? QString(place.key.toLower()) : place.glyph;

    QList<Sense> senses;
    for (const MeaningRow& row : meaningRows(plain)) {
        appendSense(senses, plain, row);
        if (row.kind == '=') {
            for (const MeaningRow& lemmaRow : meaningRows(row.text))
                appendSense(senses, row.text, lemmaRow);
        }
    }
    return senses;
}

QString explanationOf(const WordEntry& entry, const QString& language)
{
    if (!entry.clue.isEmpty())
        return entry.clue;
    const QList<Sense> senses = meaningsOf(entry.word, language);
    if (senses.isEmpty())
        return {};
    const Sense& first = senses.first();
    return first.lemma == entry.word ? first.gloss : first.lemma + ": " + first.gloss;
}

QString hintFor(const WordEntry& entry, const QString& language)
{
    const Alphabet alphabet(language);
    if (!entry.clue.isEmpty())
        return withoutWords(entry.clue, entry.word, alphabet);
    const QList<Sense> senses = meaningsOf(entry.word, language);
    if (senses.isEmpty())
        return {};
    return withoutWords(senses.first().gloss, entry.word + u' ' + senses.first().lemma, alphabet);
}

} // namespace wordhall
