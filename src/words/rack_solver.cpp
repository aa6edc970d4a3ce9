#include "words/rack_solver.h"

#include "core/tile_letters.h"
#include "words/rack_index_builder.h"

#include <algorithm>

namespace wordhall {
namespace {

/// A key that one byte cannot order.
constexpr quint8 unranked = 0x7f;

struct RankedWord {
    int score;
    Familiarity familiarity;
    WordId id;
    quint32 place;
    quint64 prefix;
};

quint32 asciiBit(QChar letter)
{
    return letter >= u'A' && letter <= u'Z' ? 1U << (letter.unicode() - u'A') : 0;
}

QString lettersWithValues(const LetterNumbers& values)
{
    const QList<QChar> letters = values.keys();
    return Rack(QString(letters.constData(), letters.size())).letters();
}

bool hasWantedLetters(QStringView keys, const WordQuery& query)
{
    return keys.size() >= std::max(query.minLength, shortestWord) &&
           keys.size() <= query.maxLength &&
           (query.contains.isEmpty() || isWithin(query.contains, keys)) &&
           std::none_of(query.excludes.begin(), query.excludes.end(),
                        [keys](QChar key) { return keys.contains(key); });
}

/// Without a rack, a word may have whatever tiles it needs.
std::optional<TileUse> useFor(QStringView keys, const Rack* rack, const WordQuery& query,
                              const LetterNumbers& values)
{
    const std::optional<quint32> fixed = query.pattern.fixedPlacesIn(keys);
    if (!fixed)
        return std::nullopt;
    if (!rack) {
        TileUse use;
        for (const QChar key : keys)
            use.score += values.value(key);
        return use;
    }
    const quint32 onBoard = query.onBoard ? *fixed : 0;
    const qsizetype fromRack = keys.size() - qPopulationCount(onBoard);
    if (fromRack == 0 || (query.usesAllTiles && fromRack != rack->letters().size()))
        return std::nullopt;
    return rack->bestUse(keys, values, onBoard);
}

/// Rules most words out from their first few letters, before they are spelled as keys.
class AsciiSieve {
public:
    AsciiSieve(const QString& letters, const Alphabet& alphabet)
        : m_blanks(letters.count(blankTile))
    {
        for (char16_t letter = u'a'; letter <= u'z'; ++letter)
            m_lacking[letter] = !letters.contains(alphabet.keysOf(QStringView(&letter, 1)));
    }

    bool passes(QStringView word) const
    {
        qsizetype blanksLeft = m_blanks;
        for (const QChar unit : word) {
            if (unit.unicode() < m_lacking.size() && m_lacking[unit.unicode()] && --blanksLeft < 0)
                return false;
        }
        return true;
    }

private:
    qsizetype m_blanks;
    std::array<bool, 128> m_lacking{};
};

} // namespace

OfferedWords::OfferedWords(QList<ScoredWord> all, const WordRepository& source)
    : words(std::move(all))
{
    const auto isHidden = [&source](const ScoredWord& word) {
        return word.isWithheld ? *word.isWithheld : source.withholds(word.word);
    };
    // removeIf() copies a shared list even if it removes nothing.
    if (std::ranges::any_of(std::as_const(words), isHidden))
        hidden = int(words.removeIf(isHidden));
}

struct RackSolver::ListIndex {
    QByteArray bytes;
    std::optional<RackIndex> index;
    RackIndex::Values values{};
    /// Listed words with the keys of a word in the lexicon. Indexed, they would be counted twice.
    std::vector<std::pair<WordId, QString>> lexiconTwins;
};

RackSolver::RackSolver(WordRepository words, LetterNumbers values, Indexing indexing)
    : m_words(std::move(words)), m_values(std::move(values)),
      // A lexicon was indexed in its language's alphabet, which the tiles cannot change.
      m_alphabet(m_words.alphabet().forTiles(m_words.isBuiltIn() ? QString()
                                                                 : lettersWithValues(m_values)))
{
    for (auto valued = m_values.keyBegin(); valued != m_values.keyEnd(); ++valued)
        m_valuedAscii |= asciiBit(*valued);
    for (size_t key = 0; key < m_latinValues.size(); ++key) {
        m_latinValues.at(key) = m_values.value(QChar(uint(key)));
        m_latinRanks.at(key) =
            quint8(std::min<int>(m_alphabet.sortKey(QChar(uint(key))).front().unicode(), unranked));
    }
    for (const WordId id : m_words.hiddenWords())
        m_hiddenKeys.append(m_alphabet.keysOf(m_words.word(id)));
    if (m_words.lexicon())
        m_lexiconValues = valuesFor(m_words.lexicon()->index());
    if (indexing == Indexing::ForManyRacks && m_words.listedCount() > 0)
        indexListedWords();
}

void RackSolver::indexListedWords()
{
    const auto lexiconSpells = [this](const QString& keys) {
        std::vector<WordId> ids;
        if (m_words.lexicon() && keys.size() <= limits::rackTiles)
            m_words.lexicon()->collect(Rack(keys), ids);
        return std::any_of(ids.begin(), ids.end(), [&](WordId id) {
            return !m_words.isHidden(id) && m_alphabet.keysOf(m_words.word(id)) == keys;
        });
    };
    auto list = std::make_shared<ListIndex>();
    RackIndexBuilder builder;
    QString keys;
    for (qsizetype at = 0; at < m_words.listedCount(); ++at) {
        const WordId id = m_words.firstListedId() + WordId(at);
        if (m_alphabet.spell(m_words.listedWord(at), keys)) {
            if (lexiconSpells(keys))
                list->lexiconTwins.emplace_back(id, keys);
            else
                builder.add(id, keys);
        }
    }
    list->bytes = builder.build();
    list->index = RackIndex::over(list->bytes);
    if (list->index) {
        list->values = valuesFor(*list->index);
        m_listIndex = std::move(list);
    }
}

RackIndex::Values RackSolver::valuesFor(const RackIndex& index) const
{
    RackIndex::Values values{};
    for (qsizetype code = 0; code < index.letters().size(); ++code)
        values[code] = m_values.value(index.letters().at(code));
    return values;
}

Result<Rack> RackSolver::parseRack(QStringView text) const
{
    Result<Rack> rack = Rack::parse(text, m_alphabet);
    if (!rack)
        return rack;
    for (const QChar tile : rack->tiles()) {
        if ((asciiBit(tile) & m_valuedAscii) == 0 && tile != blankTile && !m_values.contains(tile))
            return Problem{.cause = tr("The tile %1 has no value.").arg(lettersOn(tile))};
    }
    return rack;
}

std::vector<WordId> RackSolver::candidates(const QString& letters) const
{
    const Rack rack(letters);
    std::vector<WordId> ids;
    if (m_words.lexicon()) {
        m_words.lexicon()->collect(rack, ids);
        std::erase_if(ids, [this](WordId id) { return m_words.isHidden(id); });
    }
    if (m_listIndex) {
        m_listIndex->index->collect(rack, ids);
        for (const auto& [id, keys] : m_listIndex->lexiconTwins) {
            if (isWithin(keys, letters))
                ids.push_back(id);
        }
        return ids;
    }
    if (m_words.listedCount() == 0)
        return ids;
    const AsciiSieve sieve(letters, m_alphabet);
    QString keys;
    for (qsizetype at = 0, count = m_words.listedCount(); at < count; ++at) {
        const QStringView word = m_words.listedWord(at);
        if (sieve.passes(word) && m_alphabet.spell(word, keys) && isWithin(keys, letters))
            ids.push_back(m_words.firstListedId() + WordId(at));
    }
    return ids;
}

quint64 RackSolver::orderPrefixOf(QStringView keys) const
{
    quint64 prefix = 0;
    int shift = 56;
    for (qsizetype at = 0; at < keys.size() && shift >= 0; ++at, shift -= 7) {
        const QChar key = keys.at(at);
        const quint8 place =
            key.row() == 0
                ? m_latinRanks[key.cell()]
                : quint8(std::min<int>(m_alphabet.sortKey(key).front().unicode(), unranked));
        prefix |= quint64(place) << shift;
        if (place == unranked)
            break;
    }
    return prefix;
}

template <typename Ids>
QList<ScoredWord> RackSolver::rank(const Ids& ids, const Rack* rack, const WordQuery& query) const
{
    // Then every candidate takes just its own letters.
    const bool isPlain = rack && !rack->hasPairTiles() && !rack->tiles().contains(blankTile) &&
                         query.pattern.isEmpty() && !query.usesAllTiles;
    std::vector<ScoredWord> found;
    std::vector<RankedWord> ranked;
    found.reserve(rack ? ids.size() : 0);
    ranked.reserve(found.capacity());
    QString keys;
    for (const WordId id : ids) {
        const Familiarity familiarity = m_words.familiarity(id);
        if (query.commonOnly && familiarity > Familiarity::Uncommon)
            continue;
        QString word = m_words.word(id);
        if (!m_alphabet.spell(word, keys) || !hasWantedLetters(keys, query))
            continue;
        std::optional<TileUse> use = isPlain ? TileUse() : useFor(keys, rack, query, m_values);
        if (!use)
            continue;
        for (const QChar key : isPlain ? QStringView(keys) : QStringView())
            use->score += key.row() == 0 ? m_latinValues[key.cell()] : m_values.value(key);
        ranked.push_back({use->score, familiarity, id, quint32(found.size()), orderPrefixOf(keys)});
        found.push_back(
            {std::move(word), use->score, use->blankPlaces, familiarity, m_words.withholds(id)});
    }
    const auto orderOf = [&](const RankedWord& left, const RankedWord& right) {
        const auto sortKeyOf = [&](const RankedWord& word) {
            return m_alphabet.sortKey(m_alphabet.keysOf(m_words.word(word.id)));
        };
        return left.prefix != right.prefix ? (left.prefix > right.prefix ? 1 : -1)
                                           : sortKeyOf(left).compare(sortKeyOf(right));
    };
    std::sort(ranked.begin(), ranked.end(), [&](const RankedWord& left, const RankedWord& right) {
        if (left.score != right.score)
            return left.score > right.score;
        const int order = orderOf(left, right);
        return order != 0
                   ? order > 0
                   : std::pair(left.familiarity, left.id) < std::pair(right.familiarity, right.id);
    });

    QList<ScoredWord> words;
    words.reserve(qsizetype(ranked.size()));
    for (size_t at = 0; at < ranked.size(); ++at) {
        // "côte" and "côté" are the same tiles, so they count once, as the more familiar.
        if (at == 0 || orderOf(ranked[at], ranked[at - 1]) != 0)
            words.append(std::move(found[ranked[at].place]));
    }
    return words;
}

QList<ScoredWord> RackSolver::solve(const Rack& rack, const WordQuery& query) const
{
    const QString board = query.onBoard ? query.pattern.fixedLetters() : QString();
    if (board.size() > limits::rackTiles)
        return {};
    return rank(candidates(rack.letters() + board), &rack, query);
}

QList<ScoredWord> RackSolver::search(const WordQuery& query) const
{
    return rank(m_words.allWords(), nullptr, query);
}

RackSummary RackSolver::summarise(const Rack& rack) const
{
    const bool spellsHiddenWord =
        std::any_of(m_hiddenKeys.begin(), m_hiddenKeys.end(),
                    [&rack](const QString& keys) { return rack.blanksFor(keys).has_value(); });
    const bool isTooLong = m_words.lexicon() && !m_words.lexicon()->indexCovers(rack);
    if (spellsHiddenWord || isTooLong || rack.hasPairTiles() ||
        (!m_listIndex && m_words.listedCount() > 0)) {
        const QList<ScoredWord> words = solve(rack);
        return {int(words.size()), words.isEmpty() ? 0 : words.first().score};
    }
    RackSummary summary;
    if (m_words.lexicon())
        summary = m_words.lexicon()->index().summarise(rack, m_lexiconValues);
    if (m_listIndex) {
        const RackSummary listed = m_listIndex->index->summarise(rack, m_listIndex->values);
        summary.wordCount += listed.wordCount;
        summary.bestScore = std::max(summary.bestScore, listed.bestScore);
    }
    return summary;
}

} // namespace wordhall
