#pragma once

#include "core/limits.h"
#include "formats/tile_files.h"
#include "words/word_pattern.h"
#include "words/word_repository.h"

namespace wordhall {

struct ScoredWord {
    QString word;
    int score = 0;
    /// A bit for each of the word's keys that a blank stands for.
    quint32 blankPlaces = 0;
    Familiarity familiarity = Familiarity::Obscure;

    /// Whether the family filter withholds it, where the solver has said. That spares a look-up.
    std::optional<bool> isWithheld;

    bool isFamiliar() const { return familiarity <= Familiarity::Uncommon; }
    bool operator==(const ScoredWord& other) const
    {
        return std::tie(word, score, blankPlaces, familiarity) ==
               std::tie(other.word, other.score, other.blankPlaces, other.familiarity);
    }
};

struct WordQuery {
    WordPattern pattern;
    int minLength = shortestWord;
    int maxLength = limits::entryLength;
    bool commonOnly = false;
    /// The pattern's letters lie on the board: they score, but are not taken from the rack.
    bool onBoard = false;
    bool usesAllTiles = false;
    /// Keys that a word must have, each as often as it is given, and keys that it must not have.
    QString contains;
    QString excludes;
};

/// What a list or a computer player may volunteer, and how many more words the filter withholds.
struct OfferedWords {
    OfferedWords(QList<ScoredWord> all, const WordRepository& source);

    QList<ScoredWord> words;
    int hidden = 0;
};

/// Finds the words that a rack can spell. Cheap to copy; const calls are safe on any thread.
class RackSolver {
    Q_DECLARE_TR_FUNCTIONS(RackSolver)

public:
    /// Without an index a user's list is scanned, which is quicker for a single rack.
    enum class Indexing { ForManyRacks, None };

    RackSolver(WordRepository words, LetterNumbers values,
               Indexing indexing = Indexing::ForManyRacks);

    const WordRepository& words() const { return m_words; }
    const LetterNumbers& values() const { return m_values; }
    /// The alphabet of the tiles, which racks and patterns are read in.
    const Alphabet& alphabet() const { return m_alphabet; }

    /// As Rack::parse(), and a tile with no value is a problem too.
    Result<Rack> parseRack(QStringView text) const;

    /// Highest score first; equal scores in reverse alphabetical order.
    QList<ScoredWord> solve(const Rack& rack, const WordQuery& query = {}) const;
    /// The same for all words, whatever tiles they need.
    QList<ScoredWord> search(const WordQuery& query) const;
    /// The size and top score of solve(rack), without making the list.
    RackSummary summarise(const Rack& rack) const;

private:
    struct ListIndex;

    void indexListedWords();
    RackIndex::Values valuesFor(const RackIndex& index) const;
    /// The words within these keys and blanks.
    std::vector<WordId> candidates(const QString& letters) const;
    /// The first keys in one number, which orders nearly any two words.
    quint64 orderPrefixOf(QStringView keys) const;
    template <typename Ids>
    QList<ScoredWord> rank(const Ids& ids, const Rack* rack, const WordQuery& query) const;

    WordRepository m_words;
    LetterNumbers m_values;
    Alphabet m_alphabet;
    /// A bit for each of A to Z that has a value; spares a batch eight map lookups a rack.
    quint32 m_valuedAscii = 0;
    /// The value of each Latin key, and its place in the alphabet, without a search.
    std::array<int, 256> m_latinValues{};
    std::array<quint8, 256> m_latinRanks{};
    RackIndex::Values m_lexiconValues{};
    /// The lexicon's index still counts these, so its summary holds only for racks without them.
    QStringList m_hiddenKeys;
    std::shared_ptr<const ListIndex> m_listIndex;
};

} // namespace wordhall
