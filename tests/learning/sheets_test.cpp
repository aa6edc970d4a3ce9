#include "../words/word_samples.h"
#include "learning/sheets/letter_puzzles.h"
#include "learning/sheets/sheet_maker.h"
#include "support/test_registry.h"
#include "words/built_in_data.h"
#include "words/spelling/spelling_word.h"
#include "words/theme_packs.h"

#include <QRect>
#include <QSet>

#include <algorithm>

using namespace wordhall;
using namespace wordhall::testing;

class SheetsTest : public QObject {
    Q_OBJECT

private slots:
    void wordSearchHoldsEachWordOnceAndNoBlockedOne()
    {
        const QStringList words =
            QString("cat cattle level star rats scrap suck chit fun it ditch shift").split(u' ');
        const SheetMaker maker(listOf(words.join(u' ')));
        QSet<QString> wanted;
        for (const QString& word : wordDataLines("en", "blocked.txt") + words)
            wanted.insert(word.toUpper());
        QSet<QString> beginnings;
        for (const QString& word : std::as_const(wanted)) {
            for (qsizetype length = 1; length <= word.size(); ++length)
                beginnings.insert(word.left(length));
        }
        for (quint64 seed = 0; seed < 1000; ++seed) {
            const Worksheet sheet =
                maker.make({SheetKind::WordSearch, Difficulty(1 + seed % 3)}, Random(seed));
            QCOMPARE(sheet.items.size(), words.size());
            for (const SheetItem& item : sheet.items) {
                QCOMPARE(textAlong(sheet, item.run), item.answer.toUpper());
                // Each has cells of its own: CAT is not the start of CATTLE.
                QCOMPARE(wordsHolding(sheet, item.run), 1);
            }
            for (const GridRun& run : runsSpelling(sheet, wanted, beginnings))
                QVERIFY2(wordsHolding(sheet, run) == 1, qPrintable(textAlong(sheet, run)));
        }
    }

    void harderWordSearchesTakeMoreDirections()
    {
        const SheetMaker maker(listOf("apple berry cherry damson elder fig grape hazel"));
        for (const auto& [level, count] :
             {std::pair(Difficulty::Easy, 2), {Difficulty::Medium, 4}, {Difficulty::Hard, 8}}) {
            QSet<int> steps;
            for (quint64 seed = 0; seed < 10; ++seed) {
                for (const SheetItem& item :
                     maker.make({SheetKind::WordSearch, level}, Random(seed)).items)
                    steps.insert(item.run.step.x() * 3 + item.run.step.y());
            }
            QCOMPARE(steps.size(), count);
        }
    }

    void crosswordHasOnlyTheListsWordsInOnePiece()
    {
        QList<SheetMaker> makers;
        for (const QString& theme : themePackIds()) {
            QList<WordEntry> rows = themePack(theme)->rows;
            Random(1).shuffle(rows);
            makers.append(SheetMaker(WordRepository::fromList({rows.mid(0, 20)})));
        }
        for (qsizetype seed = 0; seed < 1000; ++seed) {
            const Worksheet sheet =
                makers.at(seed % makers.size()).make({SheetKind::Crossword}, Random(quint64(seed)));
            QVERIFY(sheet.items.size() >= 18);
            QCOMPARE(sheet.items.size() + sheet.unplaced.size(), 20);
            QStringList placed;
            for (const SheetItem& item : sheet.items) {
                placed.append(Alphabet().keysOf(item.answer));
                QCOMPARE(textAlong(sheet, item.run), placed.last());
            }
            placed.sort();
            QCOMPARE(crosswordRuns(sheet.grid), placed);
            QStringList left = sheet.grid;
            wipeFrom(left, sheet.items.first().run.start);
            QCOMPARE(left.join(QString()).remove(LetterGrid::empty), QString());
        }
    }

    void aSentenceWithAnotherFormIsNotTheOnlyClue()
    {
        const WordEntry bake{.word = "bake", .sentence = "We are baking a loaf."};
        const SpellingQuestion question = questionFor(bake, "en");
        QVERIFY(!question.gappedSentence.contains("bak"));
        QVERIFY(!question.clue.isEmpty());

        const SheetMaker maker(WordRepository::fromList({{bake, {"table", "It has legs"}}}));
        const Worksheet sheet = maker.make({SheetKind::Crossword}, Random(1));
        QCOMPARE(sheet.items.size(), 2);
        for (const SheetItem& item : sheet.items)
            QVERIFY(!item.clue.isEmpty() && !item.clue.contains("loaf"));
    }

    void namesWhatDoesNotFit()
    {
        const QString tooLong(40, u'z');
        const SheetMaker maker(listOf("a tree street why " + tooLong));
        QCOMPARE(maker.make({SheetKind::WordSearch}, Random(1)).unplaced,
                 (QStringList{"a", tooLong}));
        QCOMPARE(maker.make({SheetKind::Crossword}, Random(1)).unplaced,
                 (QStringList{"a", "why", tooLong}));
        QCOMPARE(maker.make({SheetKind::Scramble}, Random(1)).unplaced,
                 (QStringList{"a", tooLong}));
        QCOMPARE(maker.make({SheetKind::Missing}, Random(1)).unplaced, QStringList{"a"});
        QCOMPARE(maker.make({SheetKind::Practice}, Random(1)).unplaced, QStringList());

        const SheetMaker everyday(dictionary());
        const Worksheet crowded = everyday.make({SheetKind::WordSearch}, Random(1));
        QCOMPARE(crowded.items.size() + crowded.unplaced.size(), everyday.wordCount());
        const Worksheet sample =
            everyday.make({SheetKind::WordSearch, Difficulty::Easy, 9}, Random(1));
        QCOMPARE(sample.items.size(), 9);
        QCOMPARE(sample.unplaced, QStringList());
    }

    void fillsAGridFromItsOwnScript()
    {
        const Worksheet greek =
            SheetMaker(listOf("γάτα σκύλος άλογο", "el")).make({SheetKind::WordSearch}, Random(1));
        const Worksheet hebrew =
            SheetMaker(listOf("שלום חתול כלב", "he")).make({SheetKind::WordSearch}, Random(1));
        QVERIFY(!greek.isRightToLeft && hebrew.isRightToLeft);
        QCOMPARE(textAlong(greek, greek.items.at(1).run), "ΣΚΥΛΟΣ");
        for (const QChar letter : greek.grid.join(QString()))
            QCOMPARE(letter.script(), QChar::Script_Greek);
        for (const QChar letter : hebrew.grid.join(QString()))
            QCOMPARE(letter.script(), QChar::Script_Hebrew);
    }

    void mixesAndHidesLettersButLosesNone()
    {
        const SheetMaker maker(listOf("on,this,ice cream,crème,book"));
        for (quint64 seed = 0; seed < 300; ++seed) {
            const auto level = Difficulty(1 + seed % 3);
            const Worksheet scramble = maker.make({SheetKind::Scramble, level}, Random(seed));
            QCOMPARE(scramble.items.size(), 5);
            for (const SheetItem& item : scramble.items) {
                const QString mixed = joined(item.letters).remove(u' ');
                const QString plain = QString(item.answer).remove(u' ');
                QVERIFY(mixed != plain && mixed != u"shit");
                QVERIFY(
                    std::is_permutation(mixed.begin(), mixed.end(), plain.begin(), plain.end()));
            }
            for (const SheetItem& item :
                 maker.make({SheetKind::Missing, level}, Random(seed)).items) {
                const auto hidden = std::count_if(item.letters.begin(), item.letters.end(),
                                                  [](const auto& at) { return at.isHidden; });
                QVERIFY(hidden > 0 && hidden < item.letters.size());
                QCOMPARE(joined(item.letters), item.answer);
            }
        }
    }

    void aClueNeverSpellsItsAnswer()
    {
        const WordList list{{{"cat", "A cat purrs"}, {.word = "tail", .sentence = "Wag a tail."}}};
        const Worksheet sheet =
            SheetMaker(WordRepository::fromList(list)).make({SheetKind::Missing}, Random(1));
        QCOMPARE(sheet.items.at(0).clue, "A _____ purrs");
        QCOMPARE(sheet.items.at(1).clue, "Wag a _____.");
    }

    void aSeedDecidesTheSheet()
    {
        const SheetMaker maker(listOf("apple berry cherry damson elder"));
        for (int kind = 0; kind < sheetKindNames().size(); ++kind) {
            const SheetRecipe recipe{.kind = SheetKind(kind), .shuffles = true};
            QVERIFY(maker.make(recipe, Random(7)) == maker.make(recipe, Random(7)));
            QCOMPARE(maker.make(recipe, Random(7)) != maker.make(recipe, Random(8)),
                     isPuzzle(recipe.kind));
        }
    }

private:
    static QString textAlong(const Worksheet& sheet, const GridRun& run)
    {
        QString text;
        for (int at = 0; at < run.length; ++at)
            text += sheet.grid.at(run.cell(at).y()).at(run.cell(at).x());
        return text;
    }

    static qsizetype wordsHolding(const Worksheet& sheet, const GridRun& run)
    {
        return std::count_if(sheet.items.begin(), sheet.items.end(), [&](const SheetItem& item) {
            return item.run.holds(run.start) && item.run.holds(run.end());
        });
    }

    static QList<GridRun> runsSpelling(const Worksheet& sheet, const QSet<QString>& words,
                                       const QSet<QString>& beginnings)
    {
        const int size = int(sheet.grid.size());
        QList<GridRun> runs;
        QString text;
        for (int way = 0; way < 9 * size * size; ++way) {
            const QPoint step(way % 3 - 1, way / 3 % 3 - 1);
            const QPoint start(way / 9 % size, way / 9 / size);
            text.resize(0);
            for (QPoint at = start; !step.isNull() && QRect(0, 0, size, size).contains(at);
                 at += step) {
                text += sheet.grid.at(at.y()).at(at.x());
                if (!beginnings.contains(text))
                    break;
                if (text.size() > 1 && words.contains(text))
                    runs.append({start, step, int(text.size())});
            }
        }
        return runs;
    }

    static QStringList crosswordRuns(const QStringList& rows)
    {
        QString lines = rows.join(LetterGrid::empty);
        for (qsizetype x = 0; x < rows.first().size(); ++x) {
            lines += LetterGrid::empty;
            for (const QString& row : rows)
                lines += row.at(x);
        }
        QStringList runs = lines.split(LetterGrid::empty);
        runs.removeIf([](const QString& run) { return run.size() < 2; });
        runs.sort();
        return runs;
    }

    static void wipeFrom(QStringList& rows, QPoint at)
    {
        if (!QRect(0, 0, int(rows.first().size()), int(rows.size())).contains(at) ||
            rows.at(at.y()).at(at.x()) == LetterGrid::empty)
            return;
        rows[at.y()][at.x()] = LetterGrid::empty;
        for (const QPoint step : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)})
            wipeFrom(rows, at + step);
    }
};

WORDHALL_TEST(SheetsTest)
#include "sheets_test.moc"
