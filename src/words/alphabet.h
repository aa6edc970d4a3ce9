#pragma once

#include <QList>
#include <QMap>
#include <QString>

#include <optional>

namespace wordhall {

/// One tile of a secret word: what is shown, and the key that reveals it.
struct Place {
    QString glyph;
    /// Null for a space, hyphen or apostrophe.
    QChar key;

    bool isLetter() const { return !key.isNull(); }
};

enum class Spelling { Relaxed, Strict };

/// Turns text into keys: the upper-case letters that a player presses or holds as tiles.
/// In relaxed French, "Mère" is MERE; in Spanish, "año" is AÑO; "ß" is SS everywhere. A Korean
/// syllable is its jamo. Marks and joiners have no key.
class Alphabet {
public:
    explicit Alphabet(QString language = QStringLiteral("en"),
                      Spelling spelling = Spelling::Relaxed);

    const QString& language() const { return m_language; }
    Spelling spelling() const { return m_spelling; }

    /// Whether a word, or a run of keys, is read from the right.
    static bool isRightToLeft(QStringView text) { return text.isRightToLeft(); }

    /// A relaxed copy that also keeps `letters` distinct, for a tile set that has them.
    Alphabet forTiles(const QString& letters = {}) const;

    /// The keys of the letters in `text`; anything else is dropped.
    QString keysOf(QStringView text) const;
    /// As keysOf() into a reused buffer. False if `text` holds anything but letters.
    bool spell(QStringView text, QString& keys) const;
    /// The key that typed text stands for, if it is exactly one letter.
    std::optional<QChar> singleKey(const QString& typed) const;
    QList<Place> placesOf(const QString& word) const;

    /// Whole alphabets that cover `neededKeys`, so that the keyboard gives no word away.
    QString keyboardFor(const QString& neededKeys) const;
    /// Keys in this language's alphabetical order.
    QString sorted(QString keys) const;
    /// Text that compares as `keys` do alphabetically.
    QString sortKey(QString keys) const;

private:
    QString keysOfLetter(QChar letter) const;
    QString folded(QChar letter) const;
    char16_t rank(QChar key) const;

    QString m_language;
    Spelling m_spelling;
    QString m_letters;
    QMap<QChar, QString> m_folds;
    bool m_asciiIsPlain;
};

} // namespace wordhall
