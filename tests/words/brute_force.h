#pragma once

#include "words/rack_solver.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>
#include <string>

namespace wordhall::testing {

/// The rules of Tiles in their plainest form. It shares no logic with the solver, and knows only
/// alphabets that are in code point order and have no accented Latin letter of their own.
class BruteForce {
public:
    struct Query {
        QString pattern;
        int minLength = 2;
        int maxLength = 64;
        bool commonOnly = false;
    };

    explicit BruteForce(LetterNumbers values) : m_values(std::move(values)) {}

    void add(const QString& word, Familiarity familiarity)
    {
        static const QRegularExpression marks("\\p{M}");
        QString keys = word.toUpper();
        if (keys.toUtf8().size() != keys.size()) {
            keys = keys.normalized(QString::NormalizationForm_D);
            keys.replace(u'Œ', "OE").replace(u'Æ', "AE").replace("И\u0306", "Й").remove(marks);
        }
        if (!keys.contains(u'-') && !keys.contains(u' '))
            m_words.push_back({word, keys.toStdU16String(), familiarity});
    }

    /// An empty rack stands for all the tiles that any word needs.
    QList<ScoredWord> solve(const QString& rack, const Query& query) const
    {
        const QRegularExpression pattern(
            u'^' + query.pattern.toUpper().replace(u'?', u'.').replace(u'*', ".*") + u'$');
        const std::u16string tiles = rack.toStdU16String();
        const int longest = std::min(query.maxLength, rack.isEmpty() ? 64 : int(rack.size()));
        std::map<std::pair<int, std::u16string>, ScoredWord, std::greater<>> found;
        for (const Word& word : m_words) {
            const int length = int(word.keys.size());
            if (length < query.minLength || length > longest ||
                (query.commonOnly && word.familiarity > Familiarity::Uncommon))
                continue;
            const int blanks = tiles.empty() ? 0 : blankPlaces(word.keys.c_str(), tiles);
            if (blanks < 0 || !(query.pattern.isEmpty() ||
                                pattern.match(QString::fromStdU16String(word.keys)).hasMatch()))
                continue;
            ScoredWord scored{word.text, 0, quint32(blanks), word.familiarity};
            for (int at = 0; at < length; ++at)
                scored.score += (qint64(blanks) >> at & 1) ? 0 : m_values.value(word.keys[at]);
            ScoredWord& kept = found.try_emplace({scored.score, word.keys}, scored).first->second;
            if (scored.familiarity < kept.familiarity)
                kept = scored;
        }
        QList<ScoredWord> words;
        for (const auto& [order, word] : found)
            words.append(word);
        return words;
    }

private:
    struct Word {
        QString text;
        std::u16string keys;
        Familiarity familiarity;
    };

    /// -1 if the tiles cannot spell the word.
    static int blankPlaces(const char16_t* keys, const std::u16string& tiles)
    {
        char16_t left[limits::rackTiles + 1] = {};
        tiles.copy(left, limits::rackTiles);
        const auto take = [&left](char16_t wanted) {
            char16_t* tile = left;
            while (*tile != 0 && *tile != wanted)
                ++tile;
            if (*tile == 0)
                return false;
            *tile = u'#';
            return true;
        };
        int places = 0;
        for (int at = 0; keys[at] != 0; ++at) {
            if (take(keys[at]))
                continue;
            if (!take(u'?'))
                return -1;
            places |= 1 << at;
        }
        return places;
    }

    LetterNumbers m_values;
    std::vector<Word> m_words;
};

} // namespace wordhall::testing
