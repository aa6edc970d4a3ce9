#include "words/random.h"

#include <QRandomGenerator>

namespace wordhall {

Random Random::unseeded()
{
    return Random(QRandomGenerator::system()->generate64());
}

quint64 Random::next()
{
    m_state += 0x9e3779b97f4a7c15ULL;
    quint64 mixed = m_state;
    mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9ULL;
    mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111ebULL;
    return mixed ^ (mixed >> 31);
}

qsizetype Random::below(qsizetype bound)
{
    Q_ASSERT(bound > 0);
    const auto range = quint64(bound);
    // Values under this would make the low remainders slightly more likely.
    const quint64 firstFair = (0 - range) % range;
    quint64 value = next();
    while (value < firstFair)
        value = next();
    return qsizetype(value % range);
}

} // namespace wordhall
