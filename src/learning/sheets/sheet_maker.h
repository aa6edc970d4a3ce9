#pragma once

#include "learning/sheets/sheet.h"
#include "learning/sheets/word_trie.h"
#include "words/random.h"
#include "words/word_repository.h"

namespace wordhall {

struct SheetRecipe {
    SheetKind kind = SheetKind::WordSearch;
    Difficulty level = Difficulty::Medium;
    /// Draws this many of the list's words at random. 0 asks for all of them.
    int wordCount = 0;
    /// Otherwise the words keep the order of their list.
    bool shuffles = false;
    /// For a grid's letters.
    bool isLowerCase = false;
};

/// From the words of a command line. An empty `level` is medium.
Result<SheetRecipe> parseRecipe(const QString& kind, const QString& level);

/// Makes puzzles of one list. The same recipe and seed give the same sheet on every platform.
class SheetMaker {
public:
    explicit SheetMaker(WordRepository words);

    /// The most words that one sheet takes. Any others are named as unplaced.
    static int capacityOf(SheetKind kind);
    qsizetype wordCount() const { return m_ids.size(); }

    Worksheet make(const SheetRecipe& recipe, Random random) const;

private:
    QList<WordEntry> choose(const SheetRecipe& recipe, Random& random, Worksheet& sheet) const;
    void addGrid(const QList<WordEntry>& entries, Random& random, Worksheet& sheet) const;
    void addLines(const QList<WordEntry>& entries, Random& random, Worksheet& sheet) const;
    void addCrosswordHelp(Random& random, Worksheet& sheet) const;
    QList<SheetLetter> mixed(const QString& word, Difficulty level, Random& random) const;
    QStringList bankOf(const Worksheet& sheet) const;

    WordRepository m_words;
    QList<WordId> m_ids;
    /// The keys of blocked and sensitive words, which must never turn up by accident.
    WordTrie m_unwelcome;
};

} // namespace wordhall
