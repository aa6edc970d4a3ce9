// The usual way to solve racks without an index: scan every word, discard most with a bitmask of
// their letters, and compare letter counts for the rest. It prints what `solve --batch` prints.

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

namespace {

/// A to Z, padded so that the compiler can use whole vector registers.
using Counts = std::array<std::uint8_t, 32>;

constexpr Counts letterValues{1, 3, 3, 2,  1, 4, 2, 4, 1, 8, 5, 1, 3,
                              1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10};

struct Letters {
    Counts counts{};
    std::uint32_t mask = 0;
    int blanks = 0;
};

Letters lettersOf(const std::string& text)
{
    Letters letters;
    for (const char unit : text) {
        if (unit == '?') {
            ++letters.blanks;
        } else {
            const int code = (unit - 1) & 31;
            ++letters.counts[code];
            letters.mask |= 1U << code;
        }
    }
    return letters;
}

/// Shortest first, so that a scan stops at the rack's length. The masks lie together in memory.
struct Dictionary {
    std::vector<std::uint32_t> masks;
    std::vector<Counts> counts;
    std::array<std::size_t, 21> wordsUpToLength{};
};

Dictionary readDictionary(std::istream& input)
{
    Dictionary dictionary;
    std::array<std::vector<std::string>, dictionary.wordsUpToLength.size()> byLength;
    for (std::string word; input >> word;) {
        if (word.size() >= 2 && word.size() < byLength.size())
            byLength[word.size()].push_back(word);
    }
    for (std::size_t length = 0; length < byLength.size(); ++length) {
        for (const std::string& word : byLength[length]) {
            const Letters letters = lettersOf(word);
            dictionary.masks.push_back(letters.mask);
            dictionary.counts.push_back(letters.counts);
        }
        dictionary.wordsUpToLength[length] = dictionary.masks.size();
    }
    return dictionary;
}

struct Summary {
    int words = 0;
    int best = 0;
};

void addIfSpelled(Summary& summary, const Counts& word, const Letters& rack)
{
    Counts held;
    std::uint8_t missing = 0;
    for (std::size_t code = 0; code < word.size(); ++code) {
        held[code] = std::min(word[code], rack.counts[code]);
        missing += word[code] - held[code];
    }
    if (missing > rack.blanks)
        return;
    int score = 0;
    for (std::size_t code = 0; code < word.size(); ++code)
        score += held[code] * letterValues[code];
    ++summary.words;
    summary.best = std::max(summary.best, score);
}

template <typename Prefilter>
Summary scan(const Dictionary& dictionary, std::size_t end, const Letters& rack, Prefilter passes)
{
    Summary summary;
    const std::uint32_t* masks = dictionary.masks.data();
    for (std::size_t word = 0; word < end; ++word) {
        if (passes(masks[word] & ~rack.mask)) [[unlikely]]
            addIfSpelled(summary, dictionary.counts[word], rack);
    }
    return summary;
}

Summary solve(const Dictionary& dictionary, const std::string& text)
{
    const Letters rack = lettersOf(text);
    const std::size_t end = dictionary.wordsUpToLength.at(text.size());
    if (rack.blanks == 0)
        return scan(dictionary, end, rack, [](std::uint32_t lacking) { return lacking == 0; });
    return scan(dictionary, end, rack,
                [&rack](std::uint32_t lacking) { return std::popcount(lacking) <= rack.blanks; });
}

} // namespace

int main(int argc, char** argv)
{
    if (argc != 3) {
        std::cerr << "Usage: letter-count-scan WORDS RACKS\n";
        return 2;
    }
    std::ios::sync_with_stdio(false);
    std::ifstream words(argv[1]);
    std::ifstream racks(argv[2]);
    const Dictionary dictionary = readDictionary(words);
    for (std::string rack; racks >> rack;) {
        const Summary summary = solve(dictionary, rack);
        std::cout << rack << '\t' << summary.words << '\t' << summary.best << '\n';
    }
    return words.is_open() && racks.is_open() ? 0 : 1;
}
