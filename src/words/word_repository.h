#pragma once

#include "core/enum_names.h"
#include "formats/word_list.h"
#include "words/lexicon.h"

#include <memory>

namespace wordhall {

enum class Tier { Everyday, Tricky, All };

constexpr QStringView namesOf(Tier)
{
    return u"everyday tricky all";
}

struct WordOptions {
    bool familyFilter = true;
    Spelling spelling = Spelling::Relaxed;
    /// "My words": changes to a built-in dictionary.
    QStringList added;
    QStringList hidden;
    /// Entries of a user's list that stay although the family filter would remove them.
    QStringList kept;
    /// The spelling of built-in secrets, one of the language's `varieties`, or empty.
    QString variety;
};

/// The words of one game: a built-in dictionary or the user's list, after the family filter.
/// It never changes, is cheap to copy and may be read from any thread.
class WordRepository {
public:
    /// No words at all.
    WordRepository();
    static Result<WordRepository> builtIn(const QString& language = QStringLiteral("en"),
                                          const WordOptions& options = {});
    static WordRepository fromList(WordList list, const WordOptions& options = {});

    bool isBuiltIn() const;
    const Alphabet& alphabet() const;
    /// How many entries of a user's list the family filter removed.
    int filteredCount() const;
    /// Those entries, in the list's order.
    const QStringList& filteredWords() const;
    /// Whether the filter is on and the word is adult. Such a word counts when a player enters it,
    /// but no list, hint or computer player offers it.
    bool withholds(WordId id) const;
    bool withholds(const QString& word) const;
    /// Whether no built-in source would draw the word, whatever the filter's setting.
    bool isSensitive(const QString& word) const;

    /// Every valid word.
    QList<WordId> allWords() const;
    /// The words that may be drawn as secrets. A user's list has no tiers: all of it may be.
    QList<WordId> secrets(Tier tier) const;

    /// A secret in the chosen variety of spelling. It takes the usual word's place in a tier, so
    /// that a seed or a date gives the same word in either.
    WordId respelt(WordId id) const;

    /// A valid word by its exact lower-case spelling. A user's list is searched from end to end.
    std::optional<WordId> find(const QString& word) const;
    WordEntry entry(WordId id) const;
    QString word(WordId id) const;
    /// A user's word is as familiar as in its language's dictionary, or else judged by length.
    Familiarity familiarity(WordId id) const;

    /// For RackSolver. Ids from the lexicon come first, and the listed entries follow them.
    const Lexicon* lexicon() const;
    qsizetype listedCount() const;
    QStringView listedWord(qsizetype at) const;
    const EntryList& listedEntries() const;
    WordId firstListedId() const;
    QList<WordId> hiddenWords() const;
    bool isHidden(WordId id) const;

private:
    struct Data;
    explicit WordRepository(std::shared_ptr<const Data> data) : m_data(std::move(data)) {}

    std::shared_ptr<const Data> m_data;
};

} // namespace wordhall
