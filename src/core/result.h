#pragma once

#include <QCoreApplication>
#include <QString>

#include <variant>

namespace wordhall {

/// Why an input was refused. `file` is empty and `line` is 0 where they do not apply.
struct Problem {
    QString file;
    int line = 0;
    QString cause;

    /// "tiles.txt, line 3: the count "two" is not a number"
    QString message() const;

    Q_DECLARE_TR_FUNCTIONS(Problem)
};

/// A value, or the problem that prevented it.
template <typename T>
class [[nodiscard]] Result {
public:
    Result(T value) : m_outcome(std::move(value)) {}
    Result(Problem problem) : m_outcome(std::move(problem)) {}

    explicit operator bool() const { return std::holds_alternative<T>(m_outcome); }
    T& operator*() { return std::get<T>(m_outcome); }
    const T& operator*() const { return std::get<T>(m_outcome); }
    T* operator->() { return &std::get<T>(m_outcome); }
    const T* operator->() const { return &std::get<T>(m_outcome); }
    const Problem& problem() const { return std::get<Problem>(m_outcome); }

private:
    std::variant<T, Problem> m_outcome;
};

} // namespace wordhall
