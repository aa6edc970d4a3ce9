#include "words/rack_solver.h"

#include "words/rack_index_builder.h"

#include <algorithm>

namespace wordhall {
namespace {

struct RankedWord {
    ScoredWord scored;
    QString sortKey;
    WordId id;
};

quint32 asciiBit(QChar letter)
{
    return letter >= u'A' && letter <= u'Z' ? 1U << (letter.unicode() - u'A') : 0;
}

QString lettersWithValues(const LetterNumbers& values)
{
    const QList<QChar> letters = values.keys();
    return QString(letters.constData(), letters.size());
}

} // namespace

struct RackSolver::ListIndex {
    QByteArray bytes;
    std::optional<RackIndex> index;
    RackIndex::Values values{};
};

RackSolver::RackSolver(WordRepository words, LetterNumbers values, Indexing indexing)
    : m_words(std::move(words)), m_values(std::move(values)),
      // A lexicon was indexed in its language's alphabet, which the tiles cannot change.
      m_alphabet(m_words.alphabet().forTiles(m_words.isBuiltIn() ? QString()
                                                                 : lettersWithValues(m_values)))
{
    for (const QChar letter : lettersWithValues(m_values))
        m_valuedAscii |= asciiBit(letter);
    if (m_words.lexicon())
        m_lexiconValues = valuesFor(m_words.lexicon()->index());
    if (indexing == Indexing::ForManyRacks && !m_words.listedEntries().isEmpty())
        indexListedWords();
}

void RackSolver::indexListedWords()
{
    const auto lexiconSpells = [this](const QString& keys) {
        std::vector<WordId> ids;
        if (m_words.lexicon() && keys.size() <= limits::rackTiles)
            m_words.lexicon()->index().collect(Rack(keys), ids);
        return std::any_of(ids.begin(), ids.end(), [&](WordId id) {
            return !m_words.isHidden(id) && m_alphabet.keysOf(m_words.word(id)) == keys;
        });
    };
    RackIndexBuilder builder;
    WordId id = m_words.firstListedId();
    QString keys;
    for (const WordEntry& entry : m_words.listedEntries()) {
        if (m_alphabet.spell(entry.word, keys) && !lexiconSpells(keys))
            builder.add(id, keys);
        ++id;
    }
    auto list = std::make_shared<ListIndex>();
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
            return Problem{.cause = tr("The tile %1 has no value.").arg(tile)};
    }
    return rack;
}

std::vector<WordId> RackSolver::candidates(const Rack& rack) const
{
    std::vector<WordId> ids;
    if (m_words.lexicon()) {
        m_words.lexicon()->index().collect(rack, ids);
        std::erase_if(ids, [this](WordId id) { return m_words.isHidden(id); });
    }
    if (m_listIndex) {
        m_listIndex->index->collect(rack, ids);
        return ids;
    }
    WordId id = m_words.firstListedId();
    QString keys;
    for (const WordEntry& entry : m_words.listedEntries()) {
        if (m_alphabet.spell(entry.word, keys) && rack.blanksFor(keys))
            ids.push_back(id);
        ++id;
    }
    return ids;
}

template <typename Ids>
QList<ScoredWord> RackSolver::rank(const Ids& ids, const Rack* rack, const WordQuery& query) const
{
    std::vector<RankedWord> ranked;
    QString keys;
    for (const WordId id : ids) {
        QString word = m_words.word(id);
        if (!m_alphabet.spell(word, keys) ||
            keys.size() < std::max(query.minLength, shortestWord) ||
            keys.size() > query.maxLength || !query.pattern.matches(keys))
            continue;
        const Familiarity familiarity = m_words.familiarity(id);
        if (query.commonOnly && familiarity > Familiarity::Uncommon)
            continue;
        const quint32 blanks = rack ? rack->blanksFor(keys).value_or(0) : 0;
        int score = 0;
        for (qsizetype place = 0; place < keys.size(); ++place) {
            if (place >= limits::rackTiles || (blanks >> place & 1) == 0)
                score += m_values.value(keys.at(place));
        }
        ranked.push_back(
            {{std::move(word), score, blanks, familiarity}, m_alphabet.sortKey(keys), id});
    }
    std::sort(ranked.begin(), ranked.end(), [](const RankedWord& left, const RankedWord& right) {
        if (left.scored.score != right.scored.score)
            return left.scored.score > right.scored.score;
        const int order = left.sortKey.compare(right.sortKey);
        return order != 0 ? order > 0 : left.id < right.id;
    });

    QList<ScoredWord> words;
    words.reserve(qsizetype(ranked.size()));
    for (size_t at = 0; at < ranked.size(); ++at) {
        // "côte" and "côté" are the same tiles, so they count once.
        if (at == 0 || ranked[at].sortKey != ranked[at - 1].sortKey)
            words.append(std::move(ranked[at].scored));
    }
    return words;
}

QList<ScoredWord> RackSolver::solve(const Rack& rack, const WordQuery& query) const
{
    return rank(candidates(rack), &rack, query);
}

QList<ScoredWord> RackSolver::search(const WordQuery& query) const
{
    return rank(m_words.allWords(), nullptr, query);
}

RackSummary RackSolver::summarise(const Rack& rack) const
{
    if (m_words.hidesWords() || (!m_listIndex && !m_words.listedEntries().isEmpty())) {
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
