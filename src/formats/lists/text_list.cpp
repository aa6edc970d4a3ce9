#include "formats/lists/text_list.h"

#include "formats/lists/layout_judge.h"
#include "formats/lists/list_preamble.h"
#include "formats/lists/section_reader.h"

namespace wordhall {
namespace {

struct SurveyedSection {
    ListSection section;
    std::optional<ListColumns> columns;
    LayoutSurvey survey;
};

Layout layoutOfTable(const ListColumns& columns)
{
    return columns.clue >= 0 ? Layout::Clues : Layout::Lines;
}

// One part of a file may be typed on a single line while the others have a word on each.
LayoutVerdict verdictFor(const SurveyedSection& part, const LayoutVerdict& wholeFile)
{
    const LayoutVerdict own = part.survey.verdict();
    const bool differsClearly = own.layout != Layout::Lines && !own.isDoubtful;
    return wholeFile.layout == Layout::Lines && differsClearly ? own : wholeFile;
}

} // namespace

void readTextSections(QList<ListSection> sections, std::optional<Layout> layout, Repeats repeats,
                      ListBuilder& builder, ReadProgress& progress)
{
    constexpr int surveyPercent = 30;
    WordList& list = builder.list();
    QList<SurveyedSection> parts;
    LayoutSurvey wholeFile;
    std::optional<ListColumns> columns;
    progress.beginPass(0, surveyPercent);
    for (ListSection& section : sections) {
        const ListPreamble preamble = takePreamble(section);
        list.notices += preamble.notices;
        if (parts.isEmpty() && list.title.isEmpty())
            list.title = preamble.title;
        if (preamble.columns && layout != Layout::Words)
            columns = preamble.columns;
        SurveyedSection part{section, columns, {}};
        part.survey.addSection(section, progress);
        wholeFile.addSurvey(part.survey);
        parts.append(part);
    }

    LayoutVerdict verdict = wholeFile.verdict();
    verdict.layout = layout.value_or(columns ? layoutOfTable(*columns) : verdict.layout);
    if (verdict.isDoubtful && !layout && !columns)
        list.notices += layoutChoiceNotice(verdict.layout);
    list.layout = verdict.layout;

    builder.reserve(wholeFile.lineCount());
    progress.beginPass(surveyPercent, 100);
    SectionReader reader(builder, progress);
    for (const SurveyedSection& part : parts) {
        if (repeats == Repeats::OncePerSection)
            builder.forgetWords();
        reader.read(part.section, layout || columns ? verdict : verdictFor(part, verdict),
                    part.columns);
    }
}

} // namespace wordhall
