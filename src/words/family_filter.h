#pragma once

#include "words/lexicon.h"

#include <QAtomicPointer>
#include <QString>

namespace wordhall {

/// Knows a language's blocked and adult words. For a language with no data it blocks only the
/// English words that are offensive everywhere. Cheap to make: nothing is read before it is needed.
class FamilyFilter {
public:
    explicit FamilyFilter(QString language);

    /// Whether a lower-case entry holds a whole blocked word outside an innocent phrase.
    bool blocks(QStringView entry) const;
    /// Whether a lower-case word is sexual or insulting. Every blocked word is.
    bool isAdult(const QString& word) const;
    /// Whether no built-in source would draw the word. Every adult word is sensitive.
    bool isSensitive(const QString& word) const;

private:
    struct Lists;
    const Lists& lists() const;
    WordRole roleOf(const QString& word) const;

    QString m_language;
    mutable QAtomicPointer<const Lists> m_lists;
};

} // namespace wordhall
