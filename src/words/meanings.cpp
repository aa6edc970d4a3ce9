#include "words/meanings.h"

#include "core/limits.h"
#include "words/alphabet.h"
#include "words/built_in_data.h"
#include "words/family_filter.h"
#include "words/variety.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace wordhall {
namespace {

QString asHeadword(const QString& word)
{
    return word.simplified()
        .replace(u'’', u'\'')
        .toLower()
        .normalized(QString::NormalizationForm_C);
}

/// The word as typed if the dictionary has it; else its likeliest twin, as "école" for "ECOLE".
QString dictionarySpelling(const QString& word, const QString& language)
{
    QString typed = asHeadword(word);
    const Result<const Lexicon*> opened = builtInLexicon(language);
    const Alphabet alphabet(language);
    QString keys;
    if (!opened || (*opened)->find(typed) || !alphabet.spell(typed, keys) ||
        keys.size() > limits::rackTiles)
        return typed;
    const Lexicon& lexicon = **opened;
    std::vector<WordId> ids;
    lexicon.collect(Rack(keys), ids);
    std::erase_if(ids, [&](WordId id) { return alphabet.keysOf(lexicon.word(id)) != keys; });
    const auto likeliest = std::ranges::min_element(
        ids, {}, [&lexicon](WordId id) { return std::pair(lexicon.familiarity(id), id); });
    return likeliest == ids.end() ? typed : lexicon.word(*likeliest);
}

void appendSense(QList<Sense>& senses, const QString& lemma, const EntryRow& row)
{
    constexpr QByteArrayView kinds("nvarxNVARX");
    const qsizetype kind = kinds.indexOf(row.kind);
    const qsizetype parts = kinds.size() / 2;
    if (kind >= 0)
        senses.append({lemma, PartOfSpeech(kind % parts), row.text, kind >= parts});
}

// "bake" must hide "baking" too, so a long word is matched without its ending.
QString stemOf(const QString& keys)
{
    static const QRegularExpression ending(QStringLiteral("(?<=...)(ING|ED|ER|LY|ES|[ESY])$"));
    return QString(keys).remove(ending);
}

QString withoutWords(const QString& text, const QString& secret, const Alphabet& alphabet,
                     const QString& gap = QStringLiteral("…"))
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
            masked += text.mid(copied, match.capturedStart() - copied) + gap;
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
    case PartOfSpeech::Unknown:
        break;
    }
    return {};
}

QList<Sense> meaningsOf(const QString& word, const QString& language, bool familyFilter)
{
    const QString headword = dictionarySpelling(word, language);
    QList<Sense> senses;
    for (const EntryRow& row : builtInEntry(headword, language)) {
        appendSense(senses, headword, row);
        if (row.kind != EntryRow::formOf)
            continue;
        const qsizetype before = senses.size();
        for (const EntryRow& lemmaRow : builtInEntry(row.text, language))
            appendSense(senses, row.text, lemmaRow);
        if (senses.size() == before)
            senses.append(
                {row.text, PartOfSpeech::Unknown, {}, FamilyFilter(language).isAdult(row.text)});
    }
    if (familyFilter)
        senses.removeIf([](const Sense& sense) { return sense.isAdult; });
    for (Sense& sense : senses)
        sense.gloss = inOwnVariety(sense.gloss, language, sense.lemma);
    return senses;
}

QString Sense::text() const
{
    return gloss.isEmpty() ? QCoreApplication::translate("Meanings", "a form of “%1”").arg(lemma)
                           : gloss;
}

QString explanationOf(const WordEntry& entry, const QString& language)
{
    if (!entry.clue.isEmpty())
        return entry.clue;
    const QList<Sense> senses = meaningsOf(entry.word, language);
    if (senses.isEmpty())
        return {};
    const Sense& first = senses.first();
    return first.lemma == entry.word || first.gloss.isEmpty() ? first.text()
                                                              : first.lemma + ": " + first.gloss;
}

QString exampleSentence(const QString& word, const QString& language)
{
    const QString headword = asHeadword(word);
    return inOwnVariety(builtInFact(headword, language, EntryRow::sentence), language, headword);
}

QString withWordHidden(const QString& text, const QString& word, const QString& language,
                       const QString& gap)
{
    return withoutWords(text, word, Alphabet(language), gap);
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

bool fitsSentence(const QString& word, const QString& sentence)
{
    const QRegularExpression place(
        "_ ?_|(?<!\\p{L})" + QRegularExpression::escape(word) + "(?!\\p{L})",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    return sentence.contains(place);
}

} // namespace wordhall
