#include "format_samples.h"
#include "formats/table_reader.h"
#include "formats/three_part_file.h"
#include "support/test_registry.h"

#include <QTest>

using namespace wordhall;
using namespace wordhall::testing;

class ColumnsTest : public QObject {
    Q_OBJECT

    static void addColumns()
    {
        for (const char* column : {"text", "entries", "notice"})
            QTest::addColumn<QString>(column);
    }

    static void row(const char* tag, const char* text, const char* entries, const char* notice = "")
    {
        QTest::newRow(tag) << text << entries << notice;
    }

    static void checkRow()
    {
        QFETCH(QString, text);
        QFETCH(QString, notice);
        const auto list = parseWordList(text.toUtf8(), sampleName);
        QTEST(inFull(list), "entries");
        VERIFY_NOTICES(readingReport(*list), notice);
    }

    static QString readWith(const char* text, const ReadChoices& choices)
    {
        return inFull(parseWordList(text, {}, {.choices = choices}));
    }

private slots:
    void byHeader_data()
    {
        addColumns();
        row("cards", "Front,Back\nuno,one\ndos,two", "uno=one/dos=two", "Front,Back");
        row("typed cards", "Front, Back\nuno, one, a unit", "uno=one, a unit", "Front, Back");
        row("languages", "Deutsch;Englisch\nBaum;tree", "Baum=tree", "Line 1");
        row("language codes", "en,de,fr\ndog,Hund,chien", "dog=Hund", "not used: 3 (fr)");
        row("question first", "Question,Answer\nWho hoots?,owl", "owl=Who hoots?", "Line 1");
        row("long answers", "Question,Answer\nowl,a bird that hunts at night",
            "owl=a bird that hunts at night", "Line 1");
        row("number sign", "#\tWord\tSentence\n1\tMonday\tIt is Monday.", "Monday <It is Monday.>",
            "Line 1");
        row("French", "Mot;Définition;Phrase;Catégorie\nchat;animal;Il dort.;Bêtes",
            "chat=animal <Il dort.> #Bêtes", "Line 1");
        row("Spanish", "Tema;Palabra;Pista;Dificultad\nCasa;mesa;tiene patas;fácil",
            "mesa=tiene patas #Casa@easy", "Line 1");
        row("phrases", "Phrase,Meaning\nbreak a leg,good luck", "break a leg=good luck", "Line 1");
        row("word class", "Term,Part of speech,Definition\nabate,verb,lessen", "abate=lessen",
            "not used: 2 (Part of speech)");
        row("levels as figures", "word,difficulty\ncat,1\nlynx,3", "cat@easy/lynx@hard", "Line 1");
        row("own names", "Animal,Call\ncat,meow\ndog,woof\ncow,moo", "cat=meow/dog=woof/cow=moo",
            "Animal,Call");
        row("weeks", "Week 1,Week 2\ncat,ship\ndog,", "cat #Week 1/ship #Week 2/dog #Week 1",
            "Line 1");
        row("difficulties", "Easy,Hard\ncat,lynx", "cat@easy/lynx@hard", "Line 1");
        row("two halves", "Word,Clue,Word,Clue\ncat,purrs,dog,barks", "cat=purrs/dog=barks",
            "Line 1");
        row("header again", "Word,Clue\ncat,purrs\nWord,Clue\ndog,barks", "cat=purrs/dog=barks",
            "Line 1");
        row("stray spaces", "word,clue,category\ncat, purrs ,Pets\ndog,barks, Pets\ncow,moos,Farm",
            "cat=purrs #Pets/dog=barks #Pets/cow=moos #Farm", "Line 1");
        row("stray space in a pair", "word,clue\na,one\nb,two\nc,three\nice cream, a cold sweet",
            "a=one/b=two/c=three/ice cream=a cold sweet", "Line 1");
        row("commas in clues",
            "word,clue,category\ncow,moos,Farm\nhuge,big, large,Size\ncat,a small, furry pet\n"
            "hen,clucks,Farm",
            "cow=moos #Farm/huge=big, large #Size/cat=a small, furry pet/hen=clucks #Farm",
            "Line 1");
        row("a name as an entry", "question\tFrage\nhouse\tHaus", "question=Frage/house=Haus",
            "“words” layout");
    }
    void byHeader() { checkRow(); }

    void byCells_data()
    {
        addColumns();
        row("pairs", "uno,one\ndos,two", "uno=one/dos=two", "“words” layout");
        row("commas in clues", "Kind;child, kid\nBaum;tree\nWeg;way, path",
            "Kind=child, kid/Baum=tree/Weg=way, path");
        row("category first", "Toys;rag doll\nToys;kite\nFood;rice\nFood;soup",
            "rag doll #Toys/kite #Toys/rice #Food/soup #Food", "1 Category, 2 Word");
        row("category last", "fig,fruit\npear,fruit\nleek,greens\nkale,greens",
            "fig #fruit/pear #fruit/leek #greens/kale #greens", "2 Category");
        row("merged category", "Food,rice,grains\n,soup,hot\nSport,golf,clubs\n,judo,throws",
            "rice=grains #Food/soup=hot #Food/golf=clubs #Sport/judo=throws #Sport", "1 Category");
        row("questions", "Who hoots?\towl\nWho purrs?\tcat", "owl=Who hoots?/cat=Who purrs?",
            "1 Clue, 2 Word");
        row("definitions first", "A small furry pet,cat\nA bird of prey,hawk",
            "cat=A small furry pet/hawk=A bird of prey", "1 Clue");
        row("sentences", "said\tHe said no.\njump\tShe jumped in.",
            "said <He said no.>/jump <She jumped in.>", "2 Sentence");
        row("difficulties", "cat,easy\nlynx,hard", "cat@easy/lynx@hard", "2 Difficulty");
        row("articles", "der;Hund;dog\ndie;Maus;mouse", "Hund=dog/Maus=mouse", "not used: 1");
        row("further columns", "map\tIt shows the way\tnoun\nrun\tTo go fast\tverb",
            "map=It shows the way/run=To go fast", "not used: 3");
        row("aligned", "cat\t\t\ta pet\nelephant\ta giant\nhorse\t\tit runs",
            "cat=a pet/elephant=a giant/horse=it runs");
        row("wrapped", "tide\tthe rise and\nfall of the sea\nreef\tcoral rocks\nbay",
            "tide=the rise and fall of the sea/reef=coral rocks/bay", "Line 2: “fall of the sea”");
        row("line breaks in cells", "\"Which one\nis big?\",\"whale\"\n\"Who has\na shell?\",snail",
            "whale=Which one is big?/snail=Who has a shell?", "1 Clue");
        row("phrases in a comma list", "bus, hot air balloon, tram, cable car, and ferry",
            "bus/hot air balloon/tram/cable car/ferry");
        row("notation", "slow(ly)\nmouse/mice\nfoot (pl. feet)\nWell done!\nMt. Fuji",
            "slow/mouse/mice/foot/Well done!/Mt. Fuji");
        row("notation in a comma list", "busy/business, go (went, gone), forward(s), heart",
            "busy/business/go/forward/heart");
        row("names", "Peru\nNew Zealand\nSri Lanka\nCosta Rica\nChad",
            "Peru/New Zealand/Sri Lanka/Costa Rica/Chad", "“words” layout");
        row("labels", "Pets: cat, dog, hen\nFruit: fig, pear, plum",
            "cat #Pets/dog #Pets/hen #Pets/fig #Fruit/pear #Fruit/plum #Fruit");
        row("headings", "Pets:\ncat\nFruit:\nfig", "cat #Pets/fig #Fruit", "Line 1");
        row("instruction", "cat\ndog\nowl\nPlease learn these for the test on Friday.",
            "cat/dog/owl", "Line 4: “Please learn");
    }
    void byCells() { checkRow(); }

    void aWordWithTwoSensesIsNoCategory()
    {
        QByteArray text;
        for (char letter = 'a'; letter < 'p'; ++letter) {
            for (const char* sense : {"\tfirst", "\tsecond"})
                text += QByteArray(3, letter) + sense + letter + '\n';
        }
        QVERIFY(
            inFull(parseWordList(text, {})).startsWith("aaa=firsta; seconda/bbb=firstb; secondb"));
    }

    void refusesAHeaderAlone()
    {
        for (const char* text : {"Word,Clue\n", "Wort;Hinweis", "Front\tBack\n\n"})
            VERIFY_REFUSED(parseWordList(text, sampleName), "holds no words");
    }

    void takesTheLanguageFromTheHeader()
    {
        const char* const text = "English,German\nbear,Bär";
        QCOMPARE(parseWordList(text, {})->language, "en");
        QCOMPARE(inFull(parseWordList(text, {}, {.language = "de"})), "Bär=bear");
    }

    void obeysChoices()
    {
        const auto roles = [](const char* names) { return *columnRolesFromNames(QString(names)); };
        QCOMPARE(readWith("Word,Clue\nuno,one", {.columns = roles("clue,word")}), "one=uno");
        QCOMPARE(readWith("a, b, c\nd, e, f", {.columns = roles("-,word")}), "b/e");
        QCOMPARE(readWith("cat: pet\nowl: bird", {.columns = roles("word,category")}),
                 "cat #pet/owl #bird");
        QCOMPARE(readWith("cat,pet,furry", {.columns = roles("word,clue,clue")}), "cat=pet; furry");
        QCOMPARE(readWith("Word,Clue\nuno,one", {.hasHeader = false}), "Word=Clue/uno=one");
        QCOMPARE(readWith("uno,one\ndos,two\ntres,three", {.hasHeader = true}),
                 "dos=two/tres=three");
        QCOMPARE(readWith("pets\ncat\ndog", {.hasHeader = true}), "cat/dog");
        QCOMPARE(readWith("a;b,c\nd;e,f", {.separator = Separator::Semicolon}), "a=b,c/d=e,f");
        QCOMPARE(readWith("cat pet\nowl bird", {.separator = Separator::Space}),
                 "cat=pet/owl=bird");
        QVERIFY(!columnRolesFromNames(u"word,colour"));
    }

    void exportsEveryFieldInThreeParts()
    {
        const QList<WordEntry> entries{
            {"wednesday", "", Difficulty::Hard, "Wednesday", "We swim on Wednesday.", "Days"},
            {"well done!", "praise", Difficulty::Medium},
            {"cat", "", Difficulty::Easy, {}, {}, "Pets"}};
        QCOMPARE(parseThreePartFile(writeThreePartFile(entries), {})->entries, entries);
    }

    void readsAnyTableAsCells()
    {
        const auto cellsOf = [](const QByteArray& bytes) {
            const Table table = parseTables(bytes, {})->first().table;
            QStringList rows;
            for (int index = 0; index < table.rowCount(); ++index)
                rows += table.cell(index, 0).toString() + u'|' + table.cell(index, 1).toString();
            return rows.join(u'/');
        };
        QCOMPARE(cellsOf("First;Last\nZoë;O'Neil 2"), "First|Last/Zoë|O'Neil 2");
        QCOMPARE(cellsOf("Lee, Ann\nMary Jo"), "Lee, Ann|/Mary Jo|");
        QCOMPARE(cellsOf("<table><tr><td>1<td>Ann</table>"), "1|Ann");
    }
};

WORDHALL_TEST(ColumnsTest)
#include "columns_test.moc"
