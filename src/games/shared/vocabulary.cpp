#include "games/shared/vocabulary.h"

#include "core/letter_case.h"

#include <QMap>
#include <QMutex>
#include <QSet>

#include <algorithm>
#include <utility>

namespace wordhall {

QString lettersOfShape(QString shape)
{
    shape.removeIf([](QChar key) { return !key.isLetter(); });
    return shape;
}

std::optional<QString> keysOfTry(QString typed, const Alphabet& alphabet)
{
    typed.removeIf([](QChar unit) { return unit.isSpace() || QStringView(u"-'’").contains(unit); });
    QString keys;
    return alphabet.spell(typed, keys) ? std::optional(keys) : std::nullopt;
}

struct Vocabulary::Cache {
    /// Never held while words are gathered, so that no thread waits for another.
    QMutex mutex;
    std::optional<WordRepository> dictionary;
    QMap<Familiarity, QMap<qsizetype, QList<WordId>>> dictionaryWords;
    QMap<std::pair<qsizetype, Familiarity>, KnownWords> byLength;
};

Vocabulary::Vocabulary(WordRepository words, QList<WordId> secrets)
    : m_words(std::move(words)), m_secrets(std::move(secrets)), m_cache(std::make_shared<Cache>())
{
}

const WordRepository& Vocabulary::dictionary() const
{
    if (m_words.isBuiltIn())
        return m_words;
    const QMutexLocker lock(&m_cache->mutex);
    if (!m_cache->dictionary) {
        const Alphabet& alphabet = m_words.alphabet();
        const Result<WordRepository> opened =
            WordRepository::builtIn(alphabet.language(), {.spelling = alphabet.spelling()});
        m_cache->dictionary = opened ? *opened : WordRepository();
    }
    return *m_cache->dictionary;
}

bool Vocabulary::hasDictionary() const
{
    return dictionary().isBuiltIn();
}

QString Vocabulary::shapeOf(const QString& word, const Alphabet& alphabet)
{
    QString shape;
    if (alphabet.spell(word, shape))
        return shape;
    shape.clear();
    for (const Place& place : alphabet.placesOf(word))
        shape += place.isLetter() ? place.key : place.glyph.at(0);
    return shape;
}

bool Vocabulary::knows(const QString& keys) const
{
    const Alphabet& alphabet = m_words.alphabet();
    for (qsizetype at = 0; at < m_words.listedCount(); ++at) {
        if (alphabet.keysOf(m_words.listedWord(at)) == keys)
            return true;
    }
    const Lexicon* lexicon = dictionary().lexicon();
    if (!lexicon)
        return false;
    const auto isAllowed = [&](WordId id) {
        return lexicon->role(id) != WordRole::Blocked && !dictionary().isHidden(id);
    };
    const std::optional<WordId> plain = lexicon->find(lowerCased(keys, alphabet.language()));
    if (plain && isAllowed(*plain))
        return true;
    // Keys may stand for accented letters, which only the anagram index can look up.
    std::vector<WordId> anagrams;
    const QString tiles = alphabet.forTiles().keysOf(keys);
    if (Rack::parse(tiles, alphabet.forTiles()))
        lexicon->collect(Rack(tiles), anagrams);
    return std::any_of(anagrams.begin(), anagrams.end(), [&](WordId id) {
        return isAllowed(id) && alphabet.keysOf(lexicon->word(id)) == keys;
    });
}

QList<WordId> Vocabulary::dictionaryWords(qsizetype places, Familiarity rarest) const
{
    QMutexLocker lock(&m_cache->mutex);
    QMap<qsizetype, QList<WordId>> byPlaces = m_cache->dictionaryWords.value(rarest);
    lock.unlock();
    if (byPlaces.isEmpty()) {
        const WordRepository& words = dictionary();
        for (const WordId id : words.allWords()) {
            if (words.familiarity(id) > rarest)
                continue;
            // In Latin-1 only these two take other than one place.
            const QString word = words.word(id);
            const bool isSimple = std::ranges::none_of(
                word, [](QChar unit) { return unit.row() != 0 || unit == u'ß' || unit == u'æ'; });
            byPlaces[isSimple ? word.size() : shapeOf(word, alphabet()).size()].append(id);
        }
        lock.relock();
        m_cache->dictionaryWords.insert(rarest, byPlaces);
    }
    return byPlaces.value(places);
}

KnownWords Vocabulary::ofLength(qsizetype places, Familiarity rarest) const
{
    QMutexLocker lock(&m_cache->mutex);
    if (m_cache->byLength.contains({places, rarest}))
        return m_cache->byLength.value({places, rarest});
    lock.unlock();

    KnownWords found;
    QSet<QString> shapes;
    const auto add = [&](const WordRepository& source, WordId id) {
        const QString word = source.word(id);
        const QString shape = shapeOf(word, m_words.alphabet());
        if (shape.size() != places || shapes.contains(shape))
            return;
        shapes.insert(shape);
        found.append({shape, word, source.familiarity(id)});
    };
    for (const WordId id : m_secrets)
        add(m_words, id);
    for (const WordId id : dictionaryWords(places, rarest))
        add(dictionary(), id);
    lock.relock();
    m_cache->byLength.insert({places, rarest}, found);
    return found;
}

void Vocabulary::lookUpSecretsLengths() const
{
    // Each length walks through all the secrets, which in a long list must wait until it is needed.
    constexpr qsizetype mostSecrets = 5000;
    for (const WordId id : m_secrets.size() <= mostSecrets ? m_secrets : QList<WordId>())
        ofLength(shapeOf(m_words.word(id), alphabet()).size(), familiar);
}

bool Vocabulary::counts(const QString& word, Familiarity rarest) const
{
    const QString shape = shapeOf(word, alphabet());
    const KnownWords counted = ofLength(shape.size(), rarest);
    return std::any_of(counted.begin(), counted.end(),
                       [&shape](const KnownWord& known) { return known.shape == shape; });
}

Shortlist Vocabulary::shortlistOf(const KnownWords& fitting) const
{
    Shortlist list;
    if (fitting.size() > Shortlist::longest)
        return list;
    for (const KnownWord& known : fitting) {
        if (withholds(known.word))
            ++list.hidden;
        else
            list.words.append(upperCased(known.word, alphabet().language()));
    }
    list.words.sort();
    return list;
}

} // namespace wordhall
