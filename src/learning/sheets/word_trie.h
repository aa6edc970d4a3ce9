#pragma once

#include <QString>

#include <vector>

namespace wordhall {

/// A set of words that is walked a letter at a time.
class WordTrie {
public:
    static constexpr int root = 0;
    static constexpr int nowhere = -1;

    void add(QStringView word);

    int next(int node, QChar letter) const;
    bool endsWord(int node) const { return m_nodes[size_t(node)].endsWord; }
    /// Whether any stretch of `text` is a word of the set.
    bool occursIn(QStringView text) const;

private:
    struct Node {
        char16_t letter = 0;
        bool endsWord = false;
        int firstChild = nowhere;
        int sibling = nowhere;
    };

    std::vector<Node> m_nodes{Node()};
};

} // namespace wordhall
