#include "formats/lists/part_scanner.h"

#include "formats/text/text_scan.h"

#include <utility>

namespace wordhall {
namespace {

constexpr QStringView dividerPadding = u" \t,;\"";

/// A run of "#" signs.
struct HashRun {
    qsizetype start = 0;
    qsizetype end = 0;
    bool startsLine = false;
    bool endsLine = false;
};

HashRun hashRunAt(QStringView text, qsizetype start)
{
    qsizetype before = start;
    while (before > 0 && isOneOf(text[before - 1], dividerPadding))
        --before;
    HashRun run{start, 0, before == 0 || text[before - 1] == u'\n'};
    // On a line of its own, "# # #" is one divider too.
    QStringView after = withoutLeading(text.sliced(start), run.startsLine ? u"# " : u"#");
    run.end = text.size() - after.size();
    after = withoutLeading(after, dividerPadding);
    run.endsLine = after.isEmpty() || after.front() == u'\n';
    return run;
}

/// The "#" of "#1" and of "C#" is part of its entry.
bool isPartOfEntry(QStringView text, const HashRun& run)
{
    if (run.start + 1 < text.size() && isAsciiDigit(text[run.start + 1]))
        return true;
    const bool followsLoneCapital = run.start > 0 && text[run.start - 1].isUpper() &&
                                    (run.start == 1 || text[run.start - 2].isSpace());
    return followsLoneCapital && (run.end == text.size() || !text[run.end].isLetter());
}

class PartScanner {
public:
    PartScanner(QStringView text, DividerRules rules) : m_text(text), m_rules(rules) {}

    ScannedParts scan(ReadProgress& progress)
    {
        progress.beginPass(0, 0);
        for (qsizetype at = m_text.indexOf(u'#'); at >= 0;) {
            progress.reach(m_text.data() + at);

            const HashRun run = hashRunAt(m_text, at);
            qsizetype next = run.end;
            if (isComment(run)) {
                next += firstOf(m_text.sliced(run.end), u"\n");
            } else if (divides(run)) {
                endPart(run.start);
                m_opening = run;
                m_result.hasDivider = true;
            }
            at = m_text.indexOf(u'#', next);
        }
        endPart(m_text.size());
        return m_result;
    }

private:
    // Looking for headings is slow, and a file with this many signs has none worth finding.
    PartHeading headingIn(QStringView part, bool followsDivider)
    {
        constexpr int mostSearches = 10000;
        return ++m_headingSearches > mostSearches ? PartHeading() : headingOf(part, followsDivider);
    }

    bool isComment(const HashRun& run)
    {
        if (m_rules.beforeText || !run.startsLine || run.endsLine)
            return false;
        const QStringView rest = m_text.sliced(run.end);
        return !headingIn(rest.first(firstOf(rest, u"#\n")), true).isCertain;
    }

    bool divides(const HashRun& run) const
    {
        return !isPartOfEntry(m_text, run) &&
               (run.startsLine || (run.endsLine ? m_rules.atLineEnds : m_rules.insideLines));
    }

    void endPart(qsizetype end)
    {
        const QStringView text = m_text.sliced(m_opening.end, end - m_opening.end);
        ScannedPart part{{text, m_line}};
        m_line += int(text.count(u'\n'));
        if (isFiller(text)) {
            if (m_result.count > 0 && m_emptyParts++ == 0)
                m_firstEmptyPart = part;
            return;
        }
        if (m_result.count > keptParts) {
            m_result.count += 1 + std::exchange(m_emptyParts, 0);
            return;
        }
        part.heading = headingIn(text, m_result.hasDivider);
        const qsizetype headingLength = part.heading.isCertain ? part.heading.length : 0;
        part.isEmpty = firstContentLine(text.sliced(headingLength)).text.isEmpty();
        if (part.isEmpty && !part.heading.isCertain && m_result.count == 0)
            return;
        if (m_opening.startsLine && !m_opening.endsLine)
            part.dividerLineText = text.first(firstOf(text, u"\n"));
        addPart(part);
    }

    void addPart(ScannedPart part)
    {
        const int emptyParts = std::exchange(m_emptyParts, 0);
        if (!part.heading.isCertain && !m_result.parts.isEmpty()) {
            // In "## Easy ##", and in a banner, the words follow a second divider.
            ScannedPart& last = m_result.parts.last();
            if (last.isEmpty && last.heading.isCertain) {
                part.heading = {last.heading.difficulty, 0, true};
                last = part;
                return;
            }
            if (emptyParts > 0)
                m_result.parts.append(m_firstEmptyPart);
            m_result.count += emptyParts;
        }
        m_result.parts.append(part);
        ++m_result.count;
    }

    static constexpr int keptParts = 8;

    QStringView m_text;
    DividerRules m_rules;
    ScannedParts m_result;
    HashRun m_opening;
    int m_headingSearches = 0;
    int m_line = 1;
    /// Empty parts count only if words follow them.
    int m_emptyParts = 0;
    ScannedPart m_firstEmptyPart;
};

} // namespace

ScannedParts scanParts(QStringView text, DividerRules rules, ReadProgress& progress)
{
    return PartScanner(text, rules).scan(progress);
}

} // namespace wordhall
