#pragma once

#include <QSet>
#include <QString>

#include <bitset>

namespace wordhall {

/// Knows a language's blocked words. A language with no list of its own gets the English one.
class FamilyFilter {
public:
    explicit FamilyFilter(const QString& language);

    /// Whether any whole word of a lower-case entry is blocked.
    bool blocks(QStringView entry) const;

private:
    static constexpr size_t outlineCount = 1 << 16;
    static size_t outline(QStringView word);
    bool blocksWord(QStringView word) const;

    QSet<QString> m_blocked;
    /// Clears most words of a long list without hashing them.
    std::bitset<outlineCount> m_outlines;
};

} // namespace wordhall
