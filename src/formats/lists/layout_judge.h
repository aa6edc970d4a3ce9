#pragma once

#include "formats/lists/line_shape.h"
#include "formats/lists/list_lines.h"
#include "formats/read_guard.h"

#include <array>

namespace wordhall {

struct LayoutVerdict {
    Layout layout = Layout::Lines;
    /// Another layout is plausible too, so the user is told of the choice.
    bool isDoubtful = false;
    Separator separator = Separator::None;
    Decorations decorations;
    /// Punctuation divides the entries of a line, so that spaces make phrases.
    bool holdsItems = false;
    bool holdsSingleWords = false;
};

/// Counts the shapes of lines, and judges the layout by the majority.
class LayoutSurvey {
public:
    void addSection(const ListSection& section, ReadProgress& progress);
    void addSurvey(const LayoutSurvey& other);

    qsizetype lineCount() const { return m_lines; }
    LayoutVerdict verdict() const;

private:
    void addLine(QStringView line);
    qsizetype linesOf(LineKind kind) const { return m_kinds[size_t(kind)]; }
    void chooseLayout(LayoutVerdict& verdict) const;

    std::array<qsizetype, lineKindCount> m_kinds{};
    std::array<qsizetype, separatorCount> m_separators{};
    qsizetype m_lines = 0;
    qsizetype m_marked = 0;
    qsizetype m_withFigures = 0;
    qsizetype m_withPhrases = 0;
    qsizetype m_wordFamilies = 0;
};

/// Names the layout that was chosen in doubt.
QString layoutChoiceNotice(Layout layout);

} // namespace wordhall
