#include "words/meanings.h"

#include "words/alphabet.h"
#include "words/built_in_data.h"

#include <QMutex>
#include <QRegularExpression>

namespace wordhall {
namespace {

struct MeaningRow {
    char kind;
    QString text;
};

// Meanings are split by first letter, so a look-up unpacks one small part. The latest is kept,
// because a word's lemma is nearly always in the same one.
QByteArray meaningsPart(QChar initial)
{
    static QMutex mutex;
    static QChar keptInitial;
    static QByteArray kept;
    const QMutexLocker locker(&mutex);
    if (std::exchange(keptInitial, initial) != initial)
        kept = '\n' + embeddedWordData(QStringLiteral("en/meanings/%1.txt").arg(initial)) + '\n';
    return kept;
}

QList<MeaningRow> meaningRows(const QString& word)
{
    if (word.isEmpty() || word.at(0) < u'a' || word.at(0) > u'z' || word.contains(u'\t'))
        return {};
    const QByteArray part = meaningsPart(word.at(0));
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
    parts.removeDuplicates();
    const auto givesAway = [&parts](const QString& keys) {
        return std::any_of(parts.begin(), parts.end(), [&](const QString& part) {
            // The "of" in a phrase gives nothing away inside another word, but "ox" does.
            const bool isLinkWord = part.size() < 3 && part != parts.first();
            return isLinkWord || part.size() < 2
                       ? keys == part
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
    const auto saysSomething = [](const QString& hint) {
        return std::any_of(hint.begin(), hint.end(), [](QChar unit) {
            return unit.isLetterOrNumber() || unit.isSymbol() || unit.isSurrogate();
        });
    };
    if (QString hint = withoutWords(entry.clue, entry.word, alphabet); saysSomething(hint))
        return hint;
    for (const Sense& sense : meaningsOf(entry.word, language)) {
        QString hint = withoutWords(sense.gloss, entry.word + u' ' + sense.lemma, alphabet);
        if (saysSomething(hint))
            return hint;
    }
    return {};
}

} // namespace wordhall
