#include "formats/lists/text_list.h"

#include "formats/lists/layout_judge.h"
#include "formats/lists/list_preamble.h"
#include "formats/lists/section_reader.h"
#include "formats/messages.h"
#include "formats/tables/column_profile.h"
#include "formats/tables/dialect_judge.h"
#include "formats/tables/table_entries.h"

#include <algorithm>
#include <utility>

namespace wordhall {
namespace {

constexpr int surveyPercent = 30;

class TextListReader {
public:
    TextListReader(TextList text, const ReadOptions& options, ListBuilder& builder,
                   ReadProgress& progress)
        : m_text(std::move(text)), m_options(options), m_builder(builder), m_progress(progress),
          m_notes(builder.list().notices)
    {
    }

    void read()
    {
        const bool wantsWords =
            m_options.layout == Layout::Words && m_options.choices.columns.isEmpty();
        const std::optional<TextTable> table =
            wantsWords ? std::nullopt : judgeTextTable(m_text.sections, m_options.choices);
        if (!table)
            return readFreeLines();
        qsizetype lines = 0;
        for (const ListSection& section : std::as_const(m_text.sections))
            lines += section.text.count(u'\n') + 1;
        beginReading(lines);
        readTable(m_text.sections, *table, m_options);
    }

private:
    void beginReading(qsizetype lines)
    {
        qsizetype characters = 0;
        for (const ListSection& section : std::as_const(m_text.sections))
            characters += section.text.size();
        m_builder.reserve(lines, characters + 2 * lines);
        m_progress.beginPass(surveyPercent, 100);
    }

    void beginSection()
    {
        if (m_text.repeats == Repeats::OncePerSection)
            m_builder.forgetWords();
    }

    /// Only a stretch of the rows is held at a time, however long the file is.
    void readTable(const QList<ListSection>& sections, const TextTable& table,
                   const ReadOptions& options)
    {
        const Table top = topRows(sections, table.dialect, judgedRows);
        const TablePlan plan = planTable(top, table.hints, options);
        TableEntries entries(m_builder, top, plan);
        m_builder.list().reading.separator = table.dialect.separator;
        int rowsAbove = plan.firstRow;
        for (const ListSection& section : sections) {
            beginSection();
            entries.startPart(section.group);
            RowReader reader(section, table.dialect, &m_notes);
            for (Table rows; reader.read(rows, judgedRows); rows = Table()) {
                m_progress.reach(reader.position());
                entries.read(rows, rowsAbove);
                rowsAbove = std::max(0, rowsAbove - rows.rowCount());
            }
        }
    }

    void takeTop(ListSection& section, bool isFirst)
    {
        const std::optional<bool> hasHeader = m_options.choices.hasHeader;
        if (hasHeader == false)
            return;
        WordList& list = m_builder.list();
        const QChar* const start = section.text.data();
        ListPreamble preamble = takePreamble(section);
        LineReader reader(section);
        if (ListLine line;
            isFirst && hasHeader && section.text.data() == start && reader.nextContent(line)) {
            preamble = {titleFrom(line.text), {headingNotice(line.number, line.text)}};
            section = reader.rest();
        }
        constexpr qsizetype mostNotices = 20;
        if (list.notices.size() < mostNotices)
            list.notices += preamble.notices;
        if (isFirst && list.title.isEmpty())
            list.title = preamble.title;
        list.reading.hasHeader |= isFirst && section.text.data() != start;
    }

    LayoutVerdict verdictOf(const LayoutSurvey& survey) const
    {
        LayoutVerdict verdict = survey.verdict();
        const bool isSplitAtSpaces =
            verdict.layout == Layout::Words
                ? !verdict.holdsItems
                : verdict.separator == Separator::Space && verdict.isDoubtful;
        if (m_text.linesAreItems && isSplitAtSpaces &&
            (survey.lineCount() > 1 || verdict.isDoubtful)) {
            verdict.layout = Layout::Lines;
            verdict.isDoubtful = false;
        }
        return verdict;
    }

    void readFreeLines()
    {
        QList<LayoutVerdict> verdicts;
        LayoutSurvey wholeFile;
        m_progress.beginPass(0, surveyPercent);
        for (ListSection& section : m_text.sections) {
            takeTop(section, verdicts.isEmpty());
            LayoutSurvey survey;
            survey.addSection(section, m_progress);
            wholeFile.addSurvey(survey);
            verdicts += verdictOf(survey);
        }
        LayoutVerdict verdict = verdictOf(wholeFile);
        verdict.layout = m_options.layout.value_or(verdict.layout);
        WordList& list = m_builder.list();
        if (verdict.isDoubtful && !m_options.layout)
            list.notices += layoutChoiceNotice(verdict.layout);

        beginReading(wholeFile.lineCount());
        if (verdict.layout == Layout::Clues) {
            readClues(m_text.sections, verdict);
        } else {
            for (qsizetype at = 0; at < verdicts.size(); ++at)
                readSection(m_text.sections.at(at), verdict, verdicts.at(at));
            const bool hasHeader = list.reading.hasHeader;
            list.reading = {};
            list.reading.hasHeader = hasHeader;
            list.reading.separator = Separator::None;
        }
        list.layout = verdict.layout;
    }

    void readSection(const ListSection& section, const LayoutVerdict& wholeFile,
                     const LayoutVerdict& own)
    {
        // One part of a file may be typed on a single line while the others have a word on each.
        const bool differsClearly = !m_options.layout && wholeFile.layout == Layout::Lines &&
                                    own.layout != Layout::Lines && !own.isDoubtful;
        if (differsClearly && own.layout == Layout::Clues)
            return readClues({section}, own);
        beginSection();
        LayoutVerdict verdict = differsClearly ? own : wholeFile;
        verdict.holdsItems = own.holdsItems;
        SectionReader(m_builder, m_notes, m_progress).read(section, verdict);
    }

    void readClues(const QList<ListSection>& sections, const LayoutVerdict& verdict)
    {
        // Any separator may stand in for the usual one, and the titles are gone already.
        const Separator separator =
            verdict.separator == Separator::None ? Separator::Tab : verdict.separator;
        TextTable table{{separator, true, verdict.decorations}, {}};
        table.hints.hasHeader = false;
        ReadOptions options = m_options;
        options.choices.hasHeader.reset();
        readTable(sections, table, options);
    }

    TextList m_text;
    const ReadOptions& m_options;
    ListBuilder& m_builder;
    ReadProgress& m_progress;
    LineNotes m_notes;
};

} // namespace

void readTextList(const TextList& text, const ReadOptions& options, ListBuilder& builder,
                  ReadProgress& progress)
{
    TextListReader(text, options, builder, progress).read();
    builder.list().reading.mayHaveHeader = true;
}

} // namespace wordhall
