#include "learning/fsrs.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace wordhall::fsrs {
namespace {

// The name and the numbering are the published ones.
constexpr std::array w{0.212,  1.2931, 2.3065, 8.2956, 6.4133, 0.8334, 3.0194,
                       0.001,  1.8722, 0.1666, 0.796,  1.4835, 0.0614, 0.2629,
                       1.6483, 0.6014, 1.8729, 0.5425, 0.0912, 0.0658, 0.1542};
constexpr int easyGrade = 4;
constexpr double leastStability = 0.001;
constexpr double longestInterval = 36500;

double chanceOfRecall(double stability, int days)
{
    const double factor = std::pow(0.9, -1 / w[20]) - 1;
    return std::pow(1 + factor * days / stability, -w[20]);
}

double firstDifficulty(int grade)
{
    return w[4] - std::exp(w[5] * (grade - 1)) + 1;
}

double nextDifficulty(double difficulty, Grade grade)
{
    const double moved = difficulty - w[6] * (int(grade) - 3) * (10 - difficulty) / 9;
    return std::clamp(w[7] * firstDifficulty(easyGrade) + (1 - w[7]) * moved, 1.0, 10.0);
}

double stabilityAfterRecall(const Memory& memory, double chance)
{
    return memory.stability *
           (1 + std::exp(w[8]) * (11 - memory.difficulty) * std::pow(memory.stability, -w[9]) *
                    (std::exp(w[10] * (1 - chance)) - 1));
}

double stabilityAfterLapse(const Memory& memory, double chance)
{
    const double relearned = w[11] * std::pow(memory.difficulty, -w[12]) *
                             (std::pow(memory.stability + 1, w[13]) - 1) *
                             std::exp(w[14] * (1 - chance));
    return std::min(relearned, memory.stability / std::exp(w[17] * w[18]));
}

} // namespace

Memory firstMemory(Grade grade)
{
    return {w.at(size_t(grade) - 1), firstDifficulty(int(grade))};
}

Memory nextMemory(const Memory& memory, int days, Grade grade)
{
    const double chance = chanceOfRecall(memory.stability, days);
    const double stability = grade == Grade::Good ? stabilityAfterRecall(memory, chance)
                                                  : stabilityAfterLapse(memory, chance);
    return {std::clamp(stability, leastStability, longestInterval),
            nextDifficulty(memory.difficulty, grade)};
}

int intervalDays(const Memory& memory)
{
    // At a target of 90% the interval is the stability, by its definition.
    return std::max(1, int(std::lround(memory.stability)));
}

} // namespace wordhall::fsrs
