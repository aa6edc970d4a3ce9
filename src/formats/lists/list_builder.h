#pragma once

#include "formats/lists/word_index.h"

namespace wordhall {

/// "pt" for "pt_BR", "sr" for "sr@latin"; empty for anything that is not a language code.
QString bareLanguageCode(QStringView locale);

/// Collects the entries of a list, and applies the rules that all word files share.
class ListBuilder {
public:
    explicit ListBuilder(QStringView language);

    void reserve(qsizetype entryCount);
    /// Adds, counts as a duplicate, or skips. The texts must be normalised, and `word` trimmed.
    void add(int line, QStringView word, QStringView clue = {},
             Difficulty difficulty = Difficulty::Unset);
    /// The same for texts that did not pass through the decoder.
    void addRow(int line, const WordEntry& row);
    /// Lets the words so far appear once more, in the next part of a three-part file.
    void forgetWords();

    /// For the title, layout and notices. The entries are only final after finish().
    WordList& list() { return m_list; }
    WordList finish();

private:
    enum class Fault { NoWord, Digits, Symbols, LongWord, LongClue };

    void addAnyWord(int line, QStringView word, QStringView clue, Difficulty difficulty);
    void addClean(QString word, QString clue, Difficulty difficulty);
    void removeRepeats();
    void skip(int line, QStringView text, Fault fault);
    static std::optional<Fault> faultOf(QStringView word);
    static QString reasonFor(Fault fault);

    WordList m_list;
    WordIndex m_index;
    bool m_asciiCaseIsPlain = true;
};

} // namespace wordhall
