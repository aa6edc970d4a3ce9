#include "formats/lists/list_parts.h"

#include "formats/lists/layout_judge.h"
#include "formats/lists/part_scanner.h"
#include "formats/messages.h"
#include "formats/text/text_scan.h"

#include <algorithm>

namespace wordhall {
namespace {

constexpr int partsInFile = 3;

bool namesEachDifficulty(const QList<ScannedPart>& parts)
{
    const auto isNamed = [&parts](Difficulty difficulty) {
        return std::any_of(parts.begin(), parts.end(), [difficulty](const ScannedPart& part) {
            return part.heading.difficulty == difficulty;
        });
    };
    return isNamed(Difficulty::Easy) && isNamed(Difficulty::Medium) && isNamed(Difficulty::Hard);
}

void dropStart(ListSection& section, qsizetype length)
{
    section.firstLine += int(section.text.first(length).count(u'\n'));
    section.text = section.text.sliced(length);
}

/// A line or two above three named parts are a title, not a fourth part.
bool startsWithTitle(const ScannedParts& scanned)
{
    if (scanned.count != partsInFile + 1 || scanned.parts.size() != scanned.count)
        return false;
    const ScannedPart& first = scanned.parts.first();
    return !first.heading.isCertain && first.section.text.trimmed().count(u'\n') < 3 &&
           namesEachDifficulty(scanned.parts.sliced(1));
}

QStringView textBelowDividerLine(const ScannedPart& part)
{
    return part.section.text.sliced(part.dividerLineText.size()).trimmed();
}

/// Whether the part starts with a line like "# Pets", above words on lines of their own.
bool hasFreeHeading(const ScannedPart& part)
{
    const QStringView below = textBelowDividerLine(part);
    return !part.dividerLineText.isEmpty() && !isFiller(below) &&
           (part.dividerLineText.count(u' ') < 3 || below.count(u' ') < below.count(u'\n') + 1);
}

/// Three lines that start with "#" are comments if only some of them have words below.
bool areCommentLines(const QList<ScannedPart>& parts)
{
    const auto couldBeComment = [](const ScannedPart& part) {
        return !part.dividerLineText.isEmpty() && !part.heading.isCertain;
    };
    const auto standsAlone = [](const ScannedPart& part) {
        return isFiller(textBelowDividerLine(part));
    };
    const auto alone = std::count_if(parts.begin(), parts.end(), standsAlone);
    return std::all_of(parts.begin(), parts.end(), couldBeComment) && alone > 0 &&
           alone < parts.size();
}

void takeHeadings(QList<ScannedPart>& parts, QStringList& notices)
{
    const bool areAllNamed = namesEachDifficulty(parts);
    const bool areFree = std::all_of(parts.cbegin(), parts.cend(), hasFreeHeading);
    for (ScannedPart& part : parts) {
        ListSection& section = part.section;
        if (part.heading.isCertain || areAllNamed) {
            const QStringView heading = section.text.first(part.heading.length);
            dropStart(section, heading.size());
            section.group.difficulty = part.heading.difficulty;
            if (!part.heading.isCertain)
                notices += headingNotice(section.firstLine, heading);
        } else if (areFree) {
            notices += headingNotice(section.firstLine, part.dividerLineText);
            dropStart(section, part.dividerLineText.size());
        } else if (hasFreeHeading(part) && &part != &parts.first()) {
            notices += keptHeadingNotice(section.firstLine, part.dividerLineText);
        }
    }
}

Result<ListParts> partsFrom(ScannedParts scanned, const QString& fileName)
{
    ListParts result;
    if (startsWithTitle(scanned)) {
        const ListSection title = scanned.parts.takeFirst().section;
        result.title = excerpt(withoutSurrounding(title.text, u" \t\n,;:\"=-*#"));
        result.notices += headingNotice(title.firstLine, title.text);
        --scanned.count;
    }
    if (scanned.count != partsInFile || scanned.parts.size() != partsInFile)
        return partCountProblem(fileName, scanned.count);
    takeHeadings(scanned.parts, result.notices);

    QList<Difficulty> unclaimed{Difficulty::Hard, Difficulty::Medium, Difficulty::Easy};
    for (const ScannedPart& part : std::as_const(scanned.parts)) {
        const Difficulty named = part.section.group.difficulty;
        if (named != Difficulty::Unset && !unclaimed.removeOne(named))
            return Problem{fileName, part.section.firstLine,
                           Formats::tr("An earlier heading names the same difficulty. The file "
                                       "needs one hard, one medium and one easy part.")};
    }
    for (ScannedPart& part : scanned.parts) {
        if (part.section.group.difficulty == Difficulty::Unset)
            part.section.group.difficulty = unclaimed.takeFirst();
        if (part.isEmpty)
            return emptyPartProblem(fileName, part.section.firstLine,
                                    part.section.group.difficulty);
        result.sections += part.section;
    }
    return result;
}

bool holdsClues(QStringView text)
{
    constexpr qsizetype examinedLength = 1 << 16;
    LayoutSurvey survey;
    ReadProgress unreported;
    survey.addSection({text.left(examinedLength)}, unreported);
    return survey.lineCount() >= partsInFile && survey.verdict().layout == Layout::Clues;
}

} // namespace

Result<ListParts> splitIntoParts(QStringView text, const QString& fileName, ReadProgress& progress)
{
    if (!text.contains(u'#'))
        return ListParts();
    const ScannedParts atLineStarts = scanParts(text, {false, false, true}, progress);
    // Where headings mark the parts or the lines hold clues, a "#" inside a line is just text.
    const bool keepsInnerSigns = namesEachDifficulty(atLineStarts.parts) || holdsClues(text);
    const ScannedParts scanned = keepsInnerSigns ? atLineStarts : scanParts(text, {}, progress);
    if (areCommentLines(scanned.parts))
        return ListParts();
    Result<ListParts> parts = partsFrom(scanned, fileName);
    if (parts)
        return parts;
    if (keepsInnerSigns) {
        const ScannedParts withLineEnds = scanParts(text, {false, true, true}, progress);
        if (Result<ListParts> retried = partsFrom(withLineEnds, fileName))
            return retried;
    }
    // Some of the lines that start with "#" may be comments.
    const ScannedParts uncommented =
        scanParts(text, {!keepsInnerSigns, !keepsInnerSigns, false}, progress);
    if (Result<ListParts> retried = partsFrom(uncommented, fileName))
        return retried;
    if (!uncommented.hasDivider && scanned.count <= 1)
        return ListParts();
    return parts;
}

Problem partCountProblem(const QString& fileName, int partCount)
{
    return {fileName, 0,
            Formats::tr("The file needs three parts divided by #: hardest words, medium, then "
                        "easy. Parts found: %n.",
                        nullptr, partCount)};
}

Problem emptyPartProblem(const QString& fileName, int line, Difficulty difficulty)
{
    if (difficulty == Difficulty::Hard)
        return {fileName, line, Formats::tr("The hard part has no usable words.")};
    if (difficulty == Difficulty::Medium)
        return {fileName, line, Formats::tr("The medium part has no usable words.")};
    return {fileName, line, Formats::tr("The easy part has no usable words.")};
}

} // namespace wordhall
