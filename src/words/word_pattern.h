#pragma once

#include "core/result.h"
#include "words/alphabet.h"

namespace wordhall {

/// Letters, with ? for any one letter and * for any run of them. An empty pattern fits all words.
class WordPattern {
    Q_DECLARE_TR_FUNCTIONS(WordPattern)

public:
    static Result<WordPattern> parse(const QString& text, const Alphabet& alphabet);

    bool isEmpty() const { return m_pattern.isEmpty(); }
    bool matches(QStringView keys) const;

private:
    QString m_pattern;
};

} // namespace wordhall
