#include "ui/print/sheet_printout.h"

#include "ui/print/grid_sheets.h"
#include "ui/print/line_sheets.h"

#include <algorithm>

#include <QRegularExpression>

namespace wordhall {
namespace {

QString instructionFor(const Worksheet& sheet)
{
    switch (sheet.kind) {
    case SheetKind::WordSearch:
        if (sheet.level == Difficulty::Easy)
            return SheetPrintout::tr("Ring each word. They run across and down.");
        return sheet.level == Difficulty::Hard
                   ? SheetPrintout::tr("Ring each word. They run in any direction, even backwards.")
                   : SheetPrintout::tr("Ring each word. They run across, down and at a slant.");
    case SheetKind::Crossword:
        return sheet.hasClues()
                   ? SheetPrintout::tr("Solve the clues. Leave out spaces and hyphens.")
                   : SheetPrintout::tr("Fit every word into the grid.");
    case SheetKind::Missing:
        return SheetPrintout::tr("Write in the missing letters.");
    case SheetKind::Scramble:
        return SheetPrintout::tr("Put the letters in order, and write each word.");
    case SheetKind::Test:
        return SheetPrintout::tr("Listen to each word, and write it by its number.");
    case SheetKind::Practice:
    case SheetKind::Homework:
        break;
    }
    return SheetPrintout::tr("Look at the word and say it. Cover it, write it, then check.");
}

void addNameLine(Printout& printout, PageFlow& flow, const QString& name)
{
    const QRectF strip = flow.take(24);
    const TextStyle label{.size = 10, .alignment = Qt::AlignLeft | Qt::AlignBottom};
    const auto addField = [&](qreal from, qreal to, const QString& caption, const QString& value) {
        QRectF field(strip.left() + from * strip.width(), strip.top(), (to - from) * strip.width(),
                     strip.height());
        printout.addText(field, caption, label);
        field.setLeft(field.left() + Printout::widthOf(caption, label) + 6);
        printout.addLine(field.bottomLeft(), field.bottomRight());
        const TextStyle filled{.size = 12, .alignment = label.alignment};
        printout.addText(field.adjusted(4, 0, 0, -1),
                         Printout::elided(value, field.width() - 4, filled), filled);
    };
    addField(0, 0.66, SheetPrintout::tr("Name"), name);
    addField(0.7, 1, SheetPrintout::tr("Date"), {});
    flow.skip(16);
}

/// A lesson's title may hold its own words, as "ea as in head" does.
QString withoutAnswers(QString title, const Worksheet& sheet)
{
    if (!needsKey(sheet.kind) || sheet.kind == SheetKind::WordSearch)
        return title;
    for (const SheetItem& item : sheet.items)
        title.replace(
            QRegularExpression("(?<!\\pL)" + QRegularExpression::escape(item.answer) + "(?!\\pL)",
                               QRegularExpression::CaseInsensitiveOption),
            "…");
    return title;
}

void addCopy(Printout& printout, const Worksheet& sheet, const SheetOrder& order, int copy,
             bool isKey)
{
    const QString& name = order.names.at(copy);
    const QString heading = isKey ? order.title : withoutAnswers(order.title, sheet);
    const bool isScript = isKey && sheet.kind == SheetKind::Test;
    QStringList caption{SheetPrintout::kindTitle(sheet.kind)};
    if (isKey)
        caption.prepend(isScript ? SheetPrintout::tr("To read aloud")
                                 : SheetPrintout::tr("Answer key"));
    if (order.names.size() > 1 && isPuzzle(sheet.kind))
        caption.append(SheetPrintout::tr("Copy %1").arg(copy + 1));
    if (isKey && !isScript && !name.isEmpty())
        caption.append(name);
    printout.setRightToLeft(sheet.isRightToLeft);
    PageFlow flow(printout, caption.join(" · ") + " · " + heading);
    printout.beginSheet();
    if (!isKey)
        addNameLine(printout, flow, name);
    flow.addParagraph(caption.join(" · "), {.size = isKey ? 13.0 : 10.0, .isBold = true});
    const TextStyle title{.size = order.title.size() > 40 ? 16.0 : 22.0, .isBold = true};
    flow.addParagraph(Printout::elided(heading, 2.7 * flow.width(), title), title);
    flow.skip(3);
    flow.addParagraph(
        isScript ? SheetPrintout::tr("Say the number, the word, its sentence, and the word again.")
        : isKey  ? unplacedMessage(sheet.unplaced)
                 : instructionFor(sheet),
        {});
    flow.skip(14);
    if (sheet.items.isEmpty())
        return;
    if (sheet.grid.isEmpty())
        LineSheet(printout, flow, sheet, isKey).add();
    else
        GridSheet(printout, flow, sheet, isKey).add();
}

} // namespace

SheetPrintout::SheetPrintout(const SheetMaker& maker, const SheetOrder& order)
    : printout(order.title.isEmpty() ? kindTitle(order.recipe.kind) : order.title, order.paper)
{
    printout.setLargePrint(order.isLargePrint);
    add(maker, order);
}

void SheetPrintout::add(const SheetMaker& maker, const SheetOrder& order)
{
    SheetRecipe recipe = order.recipe;
    recipe.shuffles = order.names.size() > 1;
    QList<Worksheet> sheets;
    // The first copy is the one that the terminal prints for the same seed.
    Random later(order.seed);
    for (int copy = 0; copy < order.names.size(); ++copy) {
        sheets.append(maker.make(recipe, copy == 0 || !isPuzzle(recipe.kind) ? Random(order.seed)
                                                                             : later.fork()));
        unplaced += sheets.last().unplaced;
        unplaced.removeDuplicates();
        isEmpty = isEmpty && sheets.last().items.isEmpty();
        addCopy(printout, sheets.last(), order, copy, false);
    }
    const qsizetype keys = !order.hasKey || !needsKey(recipe.kind) ? 0
                           : isPuzzle(recipe.kind)                 ? sheets.size()
                                                                   : 1;
    for (int copy = 0; copy < std::min(keys, sheets.size()); ++copy)
        addCopy(printout, sheets.at(copy), order, copy, true);
}

QString SheetPrintout::kindTitle(SheetKind kind)
{
    return QStringList{tr("Word search"),     tr("Crossword"),          tr("Missing letters"),
                       tr("Scrambled words"), tr("Look, cover, write"), tr("Test paper"),
                       tr("Homework")}
        .at(int(kind));
}

} // namespace wordhall
