#pragma once

#include <QList>

namespace wordhall {

/// SplitMix64. The standard distributions differ between libraries; this gives the same numbers
/// on every platform, and its whole state is one integer that a save can hold.
class Random {
public:
    explicit Random(quint64 state = 0) : m_state(state) {}
    static Random unseeded();

    quint64 state() const { return m_state; }
    quint64 next();
    /// Uniform in [0, bound). `bound` must be positive.
    qsizetype below(qsizetype bound);
    /// A generator of its own for one part of a game.
    Random fork() { return Random(next()); }

    template <typename Sequence>
    void shuffle(Sequence& items)
    {
        for (qsizetype last = qsizetype(items.size()) - 1; last > 0; --last)
            std::swap(items[last], items[below(last + 1)]);
    }

    /// The state as text, because a JSON number cannot hold 64 bits.
    QString toText() const { return QString::number(m_state, 16); }
    static Random fromText(const QString& text) { return Random(text.toULongLong(nullptr, 16)); }

private:
    quint64 m_state;
};

} // namespace wordhall
