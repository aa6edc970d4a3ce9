#pragma once

/// FSRS-6, the Free Spaced Repetition Scheduler, with its default parameters. The formulas are
/// those of https://github.com/open-spaced-repetition/fsrs4anki/wiki/The-Algorithm.
namespace wordhall::fsrs {

/// An attempt at a spelling is right or wrong, so Hard (2) and Easy (4) are never given.
enum class Grade { Again = 1, Good = 3 };

struct Memory {
    /// The days in which the chance of recall falls to 90%.
    double stability = 0;
    /// From 1 to 10.
    double difficulty = 0;

    bool operator==(const Memory&) const = default;
};

Memory firstMemory(Grade grade);
/// `days` since the last review must be at least one.
Memory nextMemory(const Memory& memory, int days, Grade grade);
/// Whole days until the chance of recall reaches the target of 90%.
int intervalDays(const Memory& memory);

} // namespace wordhall::fsrs
