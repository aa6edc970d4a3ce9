#pragma once

#include "core/result.h"
#include "words/alphabet.h"

#include <optional>

namespace wordhall {

/// Letters, with ? for any one letter, * for any run of them, [aeiou] or [a-e] for one of some and
/// [^aeiou] for any other. An empty pattern fits all words.
class WordPattern {
    Q_DECLARE_TR_FUNCTIONS(WordPattern)

public:
    static Result<WordPattern> parse(const QString& text, const Alphabet& alphabet);

    bool isEmpty() const { return m_steps.isEmpty(); }
    bool matches(QStringView keys) const { return fixedPlacesIn(keys).has_value(); }
    /// The letters that stand outside brackets.
    QString fixedLetters() const;
    /// A bit for each of the first 32 keys that is one of those letters; nothing unless it fits.
    std::optional<quint32> fixedPlacesIn(QStringView keys) const;

private:
    struct Step {
        enum class Kind { Fixed, OneOf, NoneOf, Run };

        Kind kind;
        QString keys;

        bool takes(QChar key) const { return keys.contains(key) != (kind == Kind::NoneOf); }
    };

    static std::optional<Step> parseChoice(QStringView text, const Alphabet& alphabet);

    QList<Step> m_steps;
};

} // namespace wordhall
