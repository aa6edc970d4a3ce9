#include "formats/judge/sheet_reader.h"

#include "formats/entries/list_builder.h"
#include "formats/judge/column_names.h"
#include "formats/judge/plan.h"
#include "formats/messages.h"
#include "formats/text/text_scan.h"

#include <algorithm>

namespace wordhall {
namespace {

QString layoutNotice(Layout chosen)
{
    return QStringList{
        Formats::tr("Each line was read as one entry. If the lines hold several, choose "
                    "the “words” layout."),
        Formats::tr("Each word was read as an entry of its own. To keep phrases or clues, "
                    "choose the “lines” or “clues” layout."),
        Formats::tr("Each line was read as a word and its clue. If they are all words to play, "
                    "choose the “words” layout.")}
        .value(int(chosen));
}

QString keptHeadingNotice(int line, QStringView text)
{
    const QString sentence = Formats::tr(
        "“%1” was read as part of the list. If it is a heading, remove it from the file.");
    return lineNotice(line, sentence.arg(excerpt(text)));
}

/// As "anemia, anaemia", and not "Yes, please".
bool areTwoSpellings(QStringView text)
{
    const QList<QStringView> pair = text.contains(u',') ? text.split(u", ") : QList<QStringView>();
    const auto initial = [](QStringView word) {
        return word.left(1).toString().normalized(QString::NormalizationForm_D).left(1).toLower();
    };
    return pair.size() == 2 && initial(pair[0]) == initial(pair[1]) &&
           qAbs(pair[0].size() - pair[1].size()) < 3;
}

/// Whether a line without a tab goes on with the clue above it, as in Quizlet's exports.
bool continuesClue(const Block& above, const Block& line)
{
    if (above.cells.size() != 2 || line.kind != BlockKind::Paragraph || line.text.contains(u'\t'))
        return false;
    const QStringView clue = above.cells.back().text;
    const QStringView text = line.text.trimmed();
    const qsizetype words = spacedWordCount(text);
    const bool isUnfinished =
        isOneOf(clue.back(), u",;:") ||
        (clue.contains(u' ') && isWordFor(u"link", clue.mid(clue.lastIndexOf(u' ') + 1)));
    return isUnfinished || words > 2 || text.startsWith(u'(') || text.endsWith(u'.') ||
           (words > 1 && isWordFor(u"link", text.first(firstOf(text, u" "))) &&
            !above.cells.front().text.contains(u' '));
}

/// Turns rows into entries by a plan, and records what became of each.
class SheetReader {
public:
    SheetReader(const Sheet& sheet, Outline& outline, const ReadOptions& options)
        : m_sheet(sheet), m_outline(outline), m_options(options),
          m_plan(judgeSheet(sheet, outline, options)), m_builder(options.language),
          m_list(m_builder.list())
    {
        const auto words = int(m_plan.roles.indexOf(ColumnRole::Word));
        m_hasWordColumns = m_plan.roles.count(ColumnRole::Word) > 1 || m_plan.dialect.holdsItems;
        m_carriesCategory = !sheet.isLiteral && m_plan.roles.indexOf(ColumnRole::Category) < words;
        if (m_list.language.isEmpty() && !m_hasWordColumns)
            m_builder.setLanguage(
                columnNamed(m_plan.header.cell(words)).value_or(ColumnName()).language);
        const bool mayHeadGroups = m_hasWordColumns && !m_plan.roles.contains(ColumnRole::Clue);
        for (const auto& [column, heading] : m_plan.header.cells) {
            if (mayHeadGroups && !columnNamed(heading).value_or(ColumnName()).isSure)
                m_groups[column] =
                    outline.parts().isEmpty() ? difficultyNamedBy(heading) : Difficulty::Unset;
        }
        if (sheet.layout == Layout::Kvtml)
            m_builder.ignoreNotation();
        const qsizetype rows = sheet.table.rowCount() + sheet.text.count(u'\n') + 1;
        m_builder.reserve(rows, sheet.text.size() + (sheet.text.isEmpty() ? 10 : 2) * rows);
        m_list.layout = sheet.layout.value_or(m_plan.layout());
        m_list.notices = sheet.notices;
    }

    WordList read(bool repeatsInParts)
    {
        constexpr qsizetype rowsPerReport = 4096;
        constexpr qsizetype previewedRows = 5000;
        const bool wraps = m_plan.dialect.separator == Separator::Tab &&
                           m_plan.dialect.signs.isEmpty() && m_plan.roles.size() == 2;
        const bool takesBareWords = m_options.choices.mends.isEmpty() &&
                                    m_plan.roles.value(0) == ColumnRole::Word && !wraps &&
                                    !m_plan.holdsLists;
        Block row;
        for (qsizetype count = 0; m_outline.next(row); ++count) {
            if (count % rowsPerReport == 0 || row.text.size() > rowsPerReport)
                m_options.progress(m_outline.percent());
            m_isRecording = m_options.isPreview && count < previewedRows;
            if (!m_outline.parts().isEmpty() && row.part != m_part)
                startPart(row.part, repeatsInParts);
            if (row.isBareWord && takesBareWords && row.isContent() && count >= m_plan.topBlocks &&
                !m_isRecording) {
                m_builder.add(
                    row.line,
                    {.word = row.text, .difficulty = m_difficulty, .category = m_category});
                continue;
            }
            m_plan.prepare(row, m_options.choices);
            const RowUse use = useOf(row, count < m_plan.topBlocks);
            const Blocks joined = wraps && use == RowUse::Entry ? joinWrappedLines(row) : Blocks();
            take(row, use, count < m_plan.topBlocks);
            for (const Block& line : joined)
                record(line, RowUse::LeftOut, Formats::tr("Joined to the clue above."),
                       Formats::tr("“%1” was joined to the clue above."));
        }
        return finish();
    }

private:
    void startPart(int part, bool forgetsWords)
    {
        m_part = part;
        m_difficulty = m_outline.parts().at(part).difficulty;
        m_category.clear();
        m_isTopOfPart = true;
        if (forgetsWords)
            m_builder.forgetWords();
    }

    RowUse useOf(const Block& row, bool isAtTop)
    {
        const bool mayRepeatHeader =
            isAtTop ? row.line == m_plan.header.line : std::exchange(m_isTopOfPart, false);
        if (mayRepeatHeader && !row.cells.isEmpty() && row.cells == m_plan.header.cells) {
            m_isTopOfPart = false;
            return RowUse::Header;
        }
        const RowUse use = m_sheet.isLiteral && m_options.choices.mends.isEmpty()
                               ? RowUse::Entry
                               : m_plan.useOf(row, m_options.choices);
        return isAtTop && use == RowUse::Entry ? RowUse::Heading : use;
    }

    Blocks joinWrappedLines(Block& row)
    {
        constexpr qsizetype mostLines = 20;
        Blocks joined;
        Outline ahead = m_outline;
        for (Block line;
             joined.size() < mostLines && ahead.next(line) &&
             line.line == row.line + int(joined.size()) + 1 && continuesClue(row, line) &&
             !m_options.choices.mendOf(line.asWritten()).use;
             m_outline = ahead) {
            row.cells.back().text =
                row.own(row.cells.back().text.toString() + u' ' + line.text.trimmed().toString());
            line.cells = {{0, line.text}};
            joined += line;
        }
        return joined;
    }

    void take(const Block& row, RowUse use, bool isAtTop)
    {
        if (use == RowUse::Entry) {
            const int skipped = m_list.skippedCount;
            addEntries(row);
            return record(row, use,
                          m_list.skippedCount > skipped ? m_builder.lastFault() : QString());
        }
        const bool isChosen = m_options.choices.mendOf(row.asWritten()).use.has_value();
        const QString title =
            titleFrom(row.cells.size() == 1 ? row.cells.front().text : row.asWritten());
        const bool isCategory = use == RowUse::Heading && (m_plan.hasCategories || isChosen);
        const bool mayBeTitle =
            use == RowUse::Heading ||
            (row.text.startsWith(u"# ") && spacedWordCount(title) <= 6 && m_plan.topBlocks == 1);
        if (isAtTop && mayBeTitle && m_list.title.isEmpty() && !isWordFor(u"word", title) &&
            !title.endsWith(u'.') && (!isCategory || row.line == 1 || row.text.startsWith(u"# ")))
            m_list.title = title;
        if (const Difficulty named = difficultyNamedBy(title);
            use == RowUse::Heading && named != Difficulty::Unset && m_plan.hasCategories &&
            m_outline.parts().isEmpty())
            m_difficulty = named;
        else if (isCategory)
            m_category = title;
        const bool isPlainHeading = row.kind == BlockKind::Heading && m_outline.parts().isEmpty() &&
                                    (m_sheet.text.isEmpty() || m_sheet.isMarkdown || isCategory);
        const bool isExpected = isChosen || isPlainHeading ||
                                (use == RowUse::Header && m_sheet.isHeaderMadeUp) ||
                                isFiller(withoutLeading(title, u"/"));
        record(row, use,
               use == RowUse::LeftOut && !isChosen ? Formats::tr("A note or comment.") : QString(),
               isExpected ? QString()
                          : Formats::tr("“%1” was taken as a heading or comment and left out."));
    }

    void addEntries(const Block& row)
    {
        EntryView shared{.difficulty = m_difficulty, .category = m_category};
        QVarLengthArray<std::pair<Table::Cell, EntryView>, 4> words;
        QString clues;
        for (const Table::Cell& cell : row.cells) {
            // Among several columns of words, a clue belongs to the word on its left.
            EntryView& entry = m_hasWordColumns && !words.isEmpty() ? words.back().second : shared;
            const ColumnRole role = m_plan.roles.value(
                cell.column, m_hasWordColumns ? m_plan.roles.last() : ColumnRole::None);
            if (role == ColumnRole::Word)
                words.append({cell, {}});
            else if (role == ColumnRole::Clue)
                entry.clue =
                    entry.clue.isEmpty() || m_hasWordColumns
                        ? cell.text
                        : QStringView(clues = entry.clue.toString() + "; " + cell.text.toString());
            else if (role == ColumnRole::Sentence)
                entry.sentence = cell.text;
            else if (role == ColumnRole::Category)
                shared.category =
                    m_carriesCategory ? QStringView(m_category = cell.text.toString()) : cell.text;
            else if (role == ColumnRole::Difficulty && m_outline.parts().isEmpty())
                shared.difficulty = cell.text.size() == 1 && isOneOf(cell.text[0], u"123")
                                        ? Difficulty(cell.text[0].digitValue())
                                        : difficultyNamedBy(cell.text);
        }
        for (const auto& [cell, own] : words) {
            EntryView entry = shared;
            entry.clue = own.clue.isEmpty() ? shared.clue : own.clue;
            entry.sentence = own.sentence.isEmpty() ? shared.sentence : own.sentence;
            addWords(row, cell, entry);
        }
        // A row with only its number, or only the name of the next category, has lost nothing.
        const auto* lost = std::ranges::find_if(row.cells, [this](const Table::Cell& cell) {
            return isTextCell(cell.text) && m_plan.roles.value(cell.column) != ColumnRole::Category;
        });
        if (words.isEmpty() && lost != row.cells.end())
            m_builder.add(row.line, {.clue = lost->text});
    }

    void addWords(const Block& row, const Table::Cell& cell, EntryView entry)
    {
        if (const auto group = m_groups.constFind(cell.column); group != m_groups.cend()) {
            entry.difficulty = *group == Difficulty::Unset ? entry.difficulty : *group;
            entry.category =
                *group == Difficulty::Unset ? m_plan.header.cell(cell.column) : QStringView();
        }
        // A cell with no clue beside it may hold a list, and so may the only line of a part.
        const bool isAlone = !m_outline.parts().isEmpty() &&
                             m_outline.parts().at(m_part).rows == 1 && row.cells.size() == 1 &&
                             !m_options.layout && m_plan.header.cells.isEmpty() &&
                             spacedWordCount(cell.text) > 2;
        const bool isList = entry.clue.isEmpty() && !m_sheet.isLiteral;
        const bool isPair = isList && !m_options.layout && areTwoSpellings(cell.text);
        const QChar divider = isAlone ? u' ' : isPair ? u',' : isList ? u'\n' : QChar(0xFFFF);
        for (const QStringView text : cell.text.tokenize(divider, Qt::SkipEmptyParts)) {
            const QStringView word =
                m_sheet.isLiteral ? text : withoutSurrounding(withoutMarks(text).text, u",; ");
            entry.word = word.startsWith(u'\'') || m_sheet.isLiteral ? word : unwrappedWord(word);
            m_builder.add(row.line, entry.word.isEmpty() ? EntryView{.clue = text} : entry);
        }
    }

    /// A preview has the reason beside the row, and past the first rows of a long list it shows
    /// only what was left out. Without one there is the notice.
    void record(const Block& row, RowUse use, const QString& reason, const QString& notice = {})
    {
        constexpr qsizetype mostRows = 6000;
        constexpr int mostColumns = 64;
        if (!m_options.isPreview && !notice.isEmpty() && ++m_notified <= mostNotices)
            m_list.notices += lineNotice(row.line, notice.arg(excerpt(row.asWritten())));
        if (!m_options.isPreview || m_list.reading.rows.size() >= mostRows ||
            (!m_isRecording && use == RowUse::Entry && reason.isEmpty()))
            return;
        ReadRow& read =
            m_list.reading.rows.emplace_back(ReadRow{row.asWritten(), row.line, use, reason});
        for (const auto& [column, text] : row.cells) {
            read.cells.resize(std::min(column + 1, mostColumns));
            if (column < mostColumns)
                read.cells[column] = text.left(EntryList::longestText).toString();
        }
    }

    WordList finish()
    {
        if (m_notified > mostNotices)
            m_list.notices += Formats::tr("Further lines that were left out or joined: %n.",
                                          nullptr, m_notified - mostNotices);
        for (const Block& row : m_plan.doubtfulRows) {
            m_list.reading.doubtfulRows += row.asWritten();
            if (!m_options.isPreview && m_list.reading.doubtfulRows.size() <= mostNotices)
                m_list.notices += keptHeadingNotice(row.line, row.asWritten());
        }
        for (const Part& part : m_outline.parts().mid(1)) {
            if (part.opensOnDividerLine && part.rows > 1 && part.headings == 0)
                m_list.notices += keptHeadingNotice(part.line, part.firstRow);
        }
        if (m_plan.dialect.rival && !m_options.isPreview)
            m_list.notices += layoutNotice(m_plan.layout());
        m_list.notices += m_plan.notices;
        ListReading& reading = m_list.reading;
        reading.roles = m_plan.roles;
        reading.rivalLayout = m_plan.dialect.rival;
        if (!m_sheet.isLiteral && m_sheet.table.widestRow() <= 1)
            reading.separator = m_plan.dialect.separator;
        reading.holdsItems = m_plan.dialect.holdsItems;
        return m_builder.finish();
    }

    static constexpr int mostNotices = 6;

    const Sheet& m_sheet;
    Outline& m_outline;
    const ReadOptions& m_options;
    const Plan m_plan;
    ListBuilder m_builder;
    WordList& m_list;
    bool m_hasWordColumns = false;
    /// The columns of words under a heading such as "Week 2" or "Hard", with any difficulty it
    /// names.
    QMap<int, Difficulty> m_groups;
    /// A category in front of the words holds until the next, as merged cells do.
    bool m_carriesCategory = false;
    bool m_isRecording = false;
    int m_notified = 0;
    int m_part = -1;
    bool m_isTopOfPart = false;
    Difficulty m_difficulty = Difficulty::Unset;
    QString m_category;
};

} // namespace

WordList readSheet(const Sheet& sheet, const ReadOptions& options, Parts wanted)
{
    const bool needsParts = wanted != Parts::Optional;
    Outline outline(sheet);
    if (const std::optional<ReadRefused> fault = outline.findParts(); fault && needsParts)
        throw ReadRefused(*fault);
    WordList list = SheetReader(sheet, outline, options).read(needsParts);
    for (const Part& part : needsParts ? outline.parts() : QList<Part>()) {
        qsizetype index = 0;
        while (index < list.size() && list.entries.at(index).difficulty != part.difficulty)
            ++index;
        if (index == list.size() && part.difficulty != Difficulty::Unset)
            throw emptyPart(part);
    }
    if (wanted == Parts::Required && !sheet.text.isEmpty() && list.size() > 0 &&
        list.entries.at(0).difficulty == Difficulty::Unset)
        throw wrongPartCount(1);
    return list;
}

} // namespace wordhall
