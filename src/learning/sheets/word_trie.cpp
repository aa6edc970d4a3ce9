#include "learning/sheets/word_trie.h"

namespace wordhall {

void WordTrie::add(QStringView word)
{
    int node = root;
    for (const QChar letter : word) {
        int child = next(node, letter);
        if (child == nowhere) {
            child = int(m_nodes.size());
            m_nodes.push_back({letter.unicode(), false, nowhere, m_nodes[size_t(node)].firstChild});
            m_nodes[size_t(node)].firstChild = child;
        }
        node = child;
    }
    m_nodes[size_t(node)].endsWord = node != root;
}

int WordTrie::next(int node, QChar letter) const
{
    const Node* nodes = m_nodes.data();
    const char16_t wanted = letter.unicode();
    int child = nodes[node].firstChild;
    while (child != nowhere && nodes[child].letter != wanted)
        child = nodes[child].sibling;
    return child;
}

bool WordTrie::occursIn(QStringView text) const
{
    for (qsizetype start = 0; start < text.size(); ++start) {
        int node = root;
        for (qsizetype at = start; at < text.size() && node != nowhere; ++at) {
            node = next(node, text[at]);
            if (node != nowhere && endsWord(node))
                return true;
        }
    }
    return false;
}

} // namespace wordhall
