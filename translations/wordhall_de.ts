<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>Audience</name>
    <message>
        <source>Not chosen</source>
        <translation>Nicht gewählt</translation>
    </message>
    <message>
        <source>A child</source>
        <translation>Ein Kind</translation>
    </message>
    <message>
        <source>A casual player</source>
        <translation>Ab und zu</translation>
    </message>
    <message>
        <source>A keen player</source>
        <translation>Ein Wortprofi</translation>
    </message>
    <message>
        <source>Everyday words and gentle rivals. Missed words come back.</source>
        <translation>Alltagswörter und sanfte Gegner. Verpasste Wörter kommen wieder.</translation>
    </message>
    <message>
        <source>Everyday words and an even game, with no drills.</source>
        <translation>Alltagswörter und ebenbürtige Gegner, ohne Abfragen.</translation>
    </message>
    <message>
        <source>Harder words and expert rivals, with no drills.</source>
        <translation>Schwerere Wörter und starke Gegner, ohne Abfragen.</translation>
    </message>
</context>
<context>
    <name>BackgroundTask</name>
    <message>
        <source>There is not enough memory for so many words.</source>
        <translation>Für so viele Wörter reicht der Arbeitsspeicher nicht.</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Einen Moment…</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>This backup comes from a newer version of Wordhall.</source>
        <translation>Diese Sicherung stammt aus einer neueren Version von Wordhall.</translation>
    </message>
    <message>
        <source>This is not a Wordhall backup, or it is damaged.</source>
        <translation>Das ist keine Wordhall-Sicherung, oder sie ist beschädigt.</translation>
    </message>
    <message>
        <source>Not everything could be saved here.</source>
        <translation>Hier konnte nicht alles gespeichert werden.</translation>
    </message>
    <message>
        <source>No backup was made, since it would be incomplete.</source>
        <translation>Es wurde keine Sicherung erstellt, weil sie unvollständig wäre.</translation>
    </message>
    <message>
        <source>This is not a Wordhall backup, so it was not replaced.</source>
        <translation>Das ist keine Wordhall-Sicherung und wurde darum nicht ersetzt.</translation>
    </message>
</context>
<context>
    <name>BackupDialogs</name>
    <message>
        <source>Wordhall backups</source>
        <translation>Wordhall-Sicherungen</translation>
    </message>
    <message>
        <source>The backup has been merged with what was here.</source>
        <translation>Die Sicherung wurde mit den vorhandenen Daten zusammengeführt.</translation>
    </message>
    <message>
        <source>Your latest changes are not saved. You can save everything as a backup somewhere else, and restore it later.</source>
        <translation>Deine letzten Änderungen sind nicht gespeichert. Du kannst alles an einem anderen Ort sichern und später wiederherstellen.</translation>
    </message>
    <message>
        <source>Save somewhere else…</source>
        <translation>Woanders speichern&#xa0;…</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Trotzdem beenden</translation>
    </message>
    <message>
        <source>Is %1 from the backup the %2 who was here already? Making one of them cannot be undone.</source>
        <translation>Ist %1 aus der Sicherung dasselbe Kind wie %2 auf diesem Computer? Das Zusammenlegen ist endgültig.</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Board needs at least %1 tiles.</source>
        <translation>Das Brett braucht mindestens %1 Steine.</translation>
    </message>
    <message>
        <source>%1 is not in the word list.</source>
        <translation>%1 steht nicht in der Wortliste.</translation>
    </message>
    <message>
        <source>The rack does not hold those tiles.</source>
        <translation>Diese Steine sind nicht auf der Bank.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Das Spiel ist zu Ende.</translation>
    </message>
    <message>
        <source>Tiles can be exchanged only while the bag holds seven.</source>
        <translation>Tauschen geht nur, solange sieben Steine im Beutel sind.</translation>
    </message>
    <message numerus="yes">
        <source>%n blank(s)</source>
        <translation>
            <numerusform>%n Joker</numerusform>
            <numerusform>%n Joker</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 lays all seven tiles and takes the bonus, for %n point(s) more.</source>
        <translation>
            <numerusform>%1 legt alle sieben Steine und holt den Bonus: %n Punkt mehr.</numerusform>
            <numerusform>%1 legt alle sieben Steine und holt den Bonus: %n Punkte mehr.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 reaches a triple-word square, for %n point(s) more.</source>
        <translation>
            <numerusform>%1 erreicht den dreifachen Wortwert: %n Punkt mehr.</numerusform>
            <numerusform>%1 erreicht den dreifachen Wortwert: %n Punkte mehr.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 reaches a double-word square, for %n point(s) more.</source>
        <translation>
            <numerusform>%1 erreicht den doppelten Wortwert: %n Punkt mehr.</numerusform>
            <numerusform>%1 erreicht den doppelten Wortwert: %n Punkte mehr.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 puts the %2 on a letter bonus, for %n point(s) more.</source>
        <translation>
            <numerusform>%1 legt das %2 auf einen Buchstabenbonus: %n Punkt mehr.</numerusform>
            <numerusform>%1 legt das %2 auf einen Buchstabenbonus: %n Punkte mehr.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 makes %2 words at once, for %n point(s) more.</source>
        <translation>
            <numerusform>%1 bildet %2 Wörter auf einmal: %n Punkt mehr.</numerusform>
            <numerusform>%1 bildet %2 Wörter auf einmal: %n Punkte mehr.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 scores %n point(s) more.</source>
        <translation>
            <numerusform>%1 bringt %n Punkt mehr.</numerusform>
            <numerusform>%1 bringt %n Punkte mehr.</numerusform>
        </translation>
    </message>
    <message>
        <source>These tiles work badly together, so it is better to exchange them all.</source>
        <translation>Diese Steine passen schlecht zusammen. Tausche lieber alle.</translation>
    </message>
    <message>
        <source>It is better to exchange, and keep %1 for a stronger turn.</source>
        <translation>Tausche lieber und behalte %1 für einen stärkeren Zug.</translation>
    </message>
    <message>
        <source>%1 uses the last tiles, so it ends the game and takes the others&apos; points.</source>
        <translation>%1 legt die letzten Steine, beendet das Spiel und holt die Restpunkte.</translation>
    </message>
    <message>
        <source>%1 leaves fewer points on the rack for the end.</source>
        <translation>%1 lässt fürs Ende weniger Punkte auf der Bank.</translation>
    </message>
    <message>
        <source>%1 saves %2 for a stronger turn.</source>
        <translation>%1 spart %2 für einen stärkeren Zug.</translation>
    </message>
    <message>
        <source>%1 gets rid of %2, for a better next turn.</source>
        <translation>%1 wird %2 los, für einen besseren nächsten Zug.</translation>
    </message>
    <message>
        <source>%1 keeps %2, for a better next turn than with %3.</source>
        <translation>%1 behält %2: besser für den nächsten Zug als %3.</translation>
    </message>
    <message>
        <source>No move was better.</source>
        <translation>Kein Zug war besser.</translation>
    </message>
    <message>
        <source>No familiar word was better.</source>
        <translation>Kein geläufiges Wort war besser.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Taken back</source>
        <translation>Zurückgenommen</translation>
    </message>
    <message>
        <source>Exchange</source>
        <translation>Tauschen</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passen</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Sanft</translation>
    </message>
    <message>
        <source>Clever</source>
        <translation>Schlau</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Profi</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Meister</translation>
    </message>
    <message>
        <source>%1% of the best</source>
        <translation>%1 % des Besten</translation>
    </message>
    <message>
        <source>A game has at most %1 turns and %2 players.</source>
        <translation>Ein Spiel hat höchstens %1 Züge und %2 Spieler.</translation>
    </message>
    <message>
        <source>This is no game record in GCG: it has no moves.</source>
        <translation>Das ist keine Partie im GCG-Format: Sie hat keine Züge.</translation>
    </message>
    <message>
        <source>Choose the board that this game was played on.</source>
        <translation>Wähle das Brett, auf dem diese Partie gespielt wurde.</translation>
    </message>
    <message>
        <source>“%1” is no turn such as “&gt;Ann: EHOSTUV 8F HOUSE +16 16”.</source>
        <translation>„%1“ ist kein Zug wie „&gt;Ann: EHOSTUV 8F HOUSE +16 16“.</translation>
    </message>
    <message>
        <source>There is no move to take back.</source>
        <translation>Es gibt keinen Zug zum Zurücknehmen.</translation>
    </message>
    <message>
        <source>%1 scores %2 on this board, and the file says %3.</source>
        <translation>%1 bringt auf diesem Brett %2, in der Datei steht %3.</translation>
    </message>
    <message>
        <source>A board has %1 to %2 rows, and not %3.</source>
        <translation>Ein Brett hat %1 bis %2 Reihen, nicht %3.</translation>
    </message>
    <message>
        <source>“%1” is no square. Use = - &quot; &apos; and a full stop.</source>
        <translation>„%1“ ist kein Feld. Nimm = - &quot; &apos; und den Punkt.</translation>
    </message>
    <message>
        <source>This row has %1 squares, and the board has %2 rows.</source>
        <translation>Diese Reihe hat %1 Felder, das Brett aber %2 Reihen.</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>Reihe %1: %2</translation>
    </message>
    <message>
        <source>Write a blank as the small letter that it stands for.</source>
        <translation>Schreibe einen Joker als den kleinen Buchstaben, für den er steht.</translation>
    </message>
    <message>
        <source>Lay one to seven tiles.</source>
        <translation>Lege einen bis sieben Steine.</translation>
    </message>
    <message>
        <source>The word does not fit there.</source>
        <translation>Das Wort passt dort nicht.</translation>
    </message>
    <message>
        <source>Lay the tiles in one line, with no gap.</source>
        <translation>Lege die Steine in eine Reihe, ohne Lücke.</translation>
    </message>
    <message>
        <source>The first word covers the star.</source>
        <translation>Das erste Wort liegt auf dem Stern.</translation>
    </message>
    <message>
        <source>Join your word to the tiles on the board.</source>
        <translation>Lege dein Wort an die Steine auf dem Brett an.</translation>
    </message>
    <message>
        <source>A word has two tiles or more.</source>
        <translation>Ein Wort hat mindestens zwei Steine.</translation>
    </message>
    <message>
        <source>“%1” is no square. Write 8F for across, or F8 for down.</source>
        <translation>„%1“ ist kein Feld. Schreibe 8F für waagerecht, F8 für senkrecht.</translation>
    </message>
    <message>
        <source>Board takes at most %1 kinds of tile, and %2 tiles.</source>
        <translation>Das Brett nimmt höchstens %1 Sorten und %2 Steine.</translation>
    </message>
    <message>
        <source>There is no tile “%1”.</source>
        <translation>Es gibt keinen Stein „%1“.</translation>
    </message>
    <message>
        <source>A rack holds at most seven tiles, and three of them blanks.</source>
        <translation>Eine Bank fasst höchstens sieben Steine, davon drei Joker.</translation>
    </message>
    <message>
        <source>The game was left unfinished.</source>
        <translation>Das Spiel blieb unbeendet.</translation>
    </message>
    <message>
        <source>It is a tie!</source>
        <translation>Unentschieden!</translation>
    </message>
    <message numerus="yes">
        <source>You win by %n point(s)!</source>
        <translation>
            <numerusform>Du gewinnst mit %n Punkt Vorsprung!</numerusform>
            <numerusform>Du gewinnst mit %n Punkten Vorsprung!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 wins by %n point(s).</source>
        <translation>
            <numerusform>%1 gewinnt mit %n Punkt Vorsprung.</numerusform>
            <numerusform>%1 gewinnt mit %n Punkten Vorsprung.</numerusform>
        </translation>
    </message>
    <message>
        <source>Which letter is the blank?</source>
        <translation>Welcher Buchstabe ist der Joker?</translation>
    </message>
    <message>
        <source>Board has at most %1 players.</source>
        <translation>Am Brett spielen höchstens %1.</translation>
    </message>
    <message>
        <source>Best moves</source>
        <translation>Beste Züge</translation>
    </message>
    <message>
        <source>Tiles left</source>
        <translation>Reststeine</translation>
    </message>
    <message>
        <source>This game was played in another language: %1.</source>
        <translation>Diese Partie wurde in einer anderen Sprache gespielt: %1.</translation>
    </message>
</context>
<context>
    <name>Breach</name>
    <message>
        <source>Letter %1 must be %2.</source>
        <translation>Buchstabe %1 muss %2 sein.</translation>
    </message>
    <message>
        <source>Letter %1 is not %2.</source>
        <translation>Buchstabe %1 ist nicht %2.</translation>
    </message>
    <message>
        <source>%1 must be used.</source>
        <translation>%1 muss vorkommen.</translation>
    </message>
    <message>
        <source>%1 must be used %2 times.</source>
        <translation>%1 muss %2-mal vorkommen.</translation>
    </message>
    <message>
        <source>There is no %1.</source>
        <translation>Es gibt kein %1.</translation>
    </message>
    <message>
        <source>There is no second %1.</source>
        <translation>Es gibt kein zweites %1.</translation>
    </message>
    <message>
        <source>%1 is there only %2 times.</source>
        <translation>%1 kommt nur %2-mal vor.</translation>
    </message>
</context>
<context>
    <name>BuiltInData</name>
    <message>
        <source>There is no built-in dictionary for “%1”. The built-in languages are %2.</source>
        <translation>Für „%1“ gibt es kein eingebautes Wörterbuch. Die eingebauten Sprachen sind %2.</translation>
    </message>
    <message>
        <source>This dictionary is missing or damaged. Install Wordhall again.</source>
        <translation>Dieses Wörterbuch fehlt oder ist beschädigt. Installiere Wordhall neu.</translation>
    </message>
</context>
<context>
    <name>Classroom</name>
    <message>
        <source>My class</source>
        <translation>Meine Klasse</translation>
    </message>
    <message>
        <source>A week&apos;s list holds from 1 to %1 words, so that it can be tested whole.</source>
        <translation>Eine Wochenliste hat 1 bis %1 Wörter, damit der Test alle abfragen kann.</translation>
    </message>
</context>
<context>
    <name>Coaching</name>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message numerus="yes">
        <source>%n hidden word(s)</source>
        <translation>
            <numerusform>%n verborgenes Wort</numerusform>
            <numerusform>%n verborgene Wörter</numerusform>
        </translation>
    </message>
    <message>
        <source>Words that fitted %1: %2.</source>
        <translation>Zu %1 passten: %2.</translation>
    </message>
    <message>
        <source>The coach counts the words of this list.</source>
        <translation>Der Coach zählt die Wörter dieser Liste.</translation>
    </message>
    <message>
        <source>The coach counts every word of the dictionary.</source>
        <translation>Der Coach zählt alle Wörter des Wörterbuchs.</translation>
    </message>
    <message>
        <source>The coach counts the dictionary&apos;s familiar words and all that this game can draw.</source>
        <translation>Der Coach zählt die geläufigen Wörter und alle, die dieses Spiel ziehen kann.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) fitted.</source>
        <translation>
            <numerusform>%Ln Wort passte.</numerusform>
            <numerusform>%Ln Wörter passten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) fitted: %1.</source>
        <translation>
            <numerusform>%Ln Wort passte: %1.</numerusform>
            <numerusform>%Ln Wörter passten: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ComputerThought</name>
    <message>
        <source>No word comes to mind yet, so I try common letters.</source>
        <translation>Mir fällt noch kein Wort ein, also rate ich häufige Buchstaben.</translation>
    </message>
    <message>
        <source>I know no word like this, so I try common letters.</source>
        <translation>So ein Wort kenne ich nicht, also rate ich häufige Buchstaben.</translation>
    </message>
    <message numerus="yes">
        <source>I know %Ln word(s) like this.</source>
        <translation>
            <numerusform>Ich kenne %Ln solches Wort.</numerusform>
            <numerusform>Ich kenne %Ln solche Wörter.</numerusform>
        </translation>
    </message>
    <message>
        <source>It could be: %1.</source>
        <translation>Vielleicht: %1.</translation>
    </message>
</context>
<context>
    <name>Deal</name>
    <message>
        <source>A game needs 2 to 4 active players, not %1.</source>
        <translation>Ein Spiel braucht 2 bis 4 aktive Spieler, nicht %1.</translation>
    </message>
    <message numerus="yes">
        <source>The bag holds %n tile(s), but %1 players need %2.</source>
        <translation>
            <numerusform>Der Beutel enthält %n Stein, aber %1 Spieler brauchen %2.</numerusform>
            <numerusform>Der Beutel enthält %n Steine, aber %1 Spieler brauchen %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Word lists</source>
        <translation>Wortlisten</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Gespeichert als %1</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>This is a document in %1 format, not a text file. Open it, choose Save As, and pick plain text (.txt).</source>
        <translation>Das ist ein Dokument im Format %1, keine Textdatei. Öffne es, wähle „Speichern unter“ und dann reinen Text (.txt).</translation>
    </message>
    <message>
        <source>This is a spreadsheet in %1 format, not a text file. Open it, choose Save As, and pick CSV (.csv).</source>
        <translation>Das ist eine Tabelle im Format %1, keine Textdatei. Öffne sie, wähle „Speichern unter“ und dann CSV (.csv).</translation>
    </message>
    <message>
        <source>This is a compressed archive. Unpack it and open the text file inside.</source>
        <translation>Das ist ein komprimiertes Archiv. Entpacke es und öffne die Textdatei darin.</translation>
    </message>
    <message>
        <source>This is a picture, not a text file. Type its words into a text file.</source>
        <translation>Das ist ein Bild, keine Textdatei. Tippe die Wörter in eine Textdatei ab.</translation>
    </message>
    <message>
        <source>This text is in UTF-32. Save it again as UTF-8.</source>
        <translation>Dieser Text ist in UTF-32. Speichere ihn neu als UTF-8.</translation>
    </message>
    <message>
        <source>This is a PDF document, not a text file. Copy its words into a text editor and save them as plain text (.txt).</source>
        <translation>Das ist ein PDF-Dokument, keine Textdatei. Kopiere die Wörter in einen Texteditor und speichere sie als reinen Text (.txt).</translation>
    </message>
    <message>
        <source>This is a binary file, not a text file. Open it in the program that made it and save it as plain text (.txt).</source>
        <translation>Das ist eine Binärdatei, keine Textdatei. Öffne sie in dem Programm, aus dem sie stammt, und speichere sie als reinen Text (.txt).</translation>
    </message>
    <message>
        <source>The file cannot be read (%1).</source>
        <translation>Die Datei kann nicht gelesen werden (%1).</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Das ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>The file does not exist.</source>
        <translation>Die Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>This is not a KVTML vocabulary file.</source>
        <translation>Das ist keine KVTML-Vokabeldatei.</translation>
    </message>
    <message>
        <source>The file is damaged or cut short (%1).</source>
        <translation>Die Datei ist beschädigt oder unvollständig (%1).</translation>
    </message>
    <message>
        <source>Each line was read as one entry. If the lines hold several, choose the “words” layout.</source>
        <translation>Jede Zeile wurde als ein Eintrag gelesen. Enthalten die Zeilen mehrere, wähle den Aufbau „Jedes Wort“.</translation>
    </message>
    <message>
        <source>Each word was read as an entry of its own. To keep phrases or clues, choose the “lines” or “clues” layout.</source>
        <translation>Jedes Wort wurde als eigener Eintrag gelesen. Um Wendungen oder Hinweise zu behalten, wähle den Aufbau „Ein Eintrag je Zeile“ oder „Wörter mit Hinweisen“.</translation>
    </message>
    <message>
        <source>Each line was read as a word and its clue. If they are all words to play, choose the “words” layout.</source>
        <translation>Jede Zeile wurde als Wort mit Hinweis gelesen. Sind es alles Wörter zum Spielen, wähle den Aufbau „Jedes Wort“.</translation>
    </message>
    <message>
        <source>“%1” is not a row such as “A, 1”, with a letter and one or two numbers.</source>
        <translation>„%1“ ist keine Zeile wie „A, 1“ mit einem Buchstaben und einer oder zwei Zahlen.</translation>
    </message>
    <message>
        <source>The count of %1 must be a whole number from 0 to %2, not “%3”.</source>
        <translation>Die Anzahl von %1 muss eine ganze Zahl von 0 bis %2 sein, nicht „%3“.</translation>
    </message>
    <message>
        <source>The value of %1 must be a whole number from 0 to %2, not “%3”.</source>
        <translation>Der Wert von %1 muss eine ganze Zahl von 0 bis %2 sein, nicht „%3“.</translation>
    </message>
    <message>
        <source>The letter %1 is listed twice.</source>
        <translation>Der Buchstabe %1 kommt zweimal vor.</translation>
    </message>
    <message>
        <source>The file lists no letters. It needs rows such as “A, 1”.</source>
        <translation>Die Datei nennt keine Buchstaben. Sie braucht Zeilen wie „A, 1“.</translation>
    </message>
    <message>
        <source>The word is missing.</source>
        <translation>Das Wort fehlt.</translation>
    </message>
    <message>
        <source>It contains a digit.</source>
        <translation>Der Eintrag enthält eine Ziffer.</translation>
    </message>
    <message>
        <source>It contains a symbol.</source>
        <translation>Der Eintrag enthält ein Sonderzeichen.</translation>
    </message>
    <message numerus="yes">
        <source>It is longer than %n characters.</source>
        <translation>
            <numerusform>Der Eintrag ist länger als %n Zeichen.</numerusform>
            <numerusform>Der Eintrag ist länger als %n Zeichen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its clue is longer than %n characters.</source>
        <translation>
            <numerusform>Der Hinweis ist länger als %n Zeichen.</numerusform>
            <numerusform>Der Hinweis ist länger als %n Zeichen.</numerusform>
        </translation>
    </message>
    <message>
        <source>An earlier heading names the same difficulty. The file needs one hard, one medium and one easy part.</source>
        <translation>Eine frühere Überschrift nennt dieselbe Schwierigkeit. Die Datei braucht einen schweren, einen mittleren und einen leichten Teil.</translation>
    </message>
    <message numerus="yes">
        <source>The file needs three parts divided by #: hardest words, medium, then easy. Parts found: %n.</source>
        <translation>
            <numerusform>Die Datei braucht drei durch # getrennte Teile: schwere, mittlere, dann leichte Wörter. Gefunden: %n Teil.</numerusform>
            <numerusform>Die Datei braucht drei durch # getrennte Teile: schwere, mittlere, dann leichte Wörter. Gefunden: %n Teile.</numerusform>
        </translation>
    </message>
    <message>
        <source>The hard part has no usable words.</source>
        <translation>Der schwere Teil hat keine brauchbaren Wörter.</translation>
    </message>
    <message>
        <source>The medium part has no usable words.</source>
        <translation>Der mittlere Teil hat keine brauchbaren Wörter.</translation>
    </message>
    <message>
        <source>The easy part has no usable words.</source>
        <translation>Der leichte Teil hat keine brauchbaren Wörter.</translation>
    </message>
    <message>
        <source>“%1” was taken as a heading or comment and left out.</source>
        <translation>„%1“ wurde als Überschrift oder Kommentar gewertet und weggelassen.</translation>
    </message>
    <message>
        <source>“%1” was read as part of the list. If it is a heading, remove it from the file.</source>
        <translation>„%1“ wurde als Teil der Liste gelesen. Falls es eine Überschrift ist, entferne sie aus der Datei.</translation>
    </message>
    <message>
        <source>The word pack is damaged at “%1”.</source>
        <translation>Das Wortpaket ist bei „%1“ beschädigt.</translation>
    </message>
    <message>
        <source>This is not a Wordhall word pack.</source>
        <translation>Das ist kein Wordhall-Wortpaket.</translation>
    </message>
    <message>
        <source>This word pack was made by a newer version of Wordhall. Update Wordhall to open it.</source>
        <translation>Dieses Wortpaket stammt aus einer neueren Version von Wordhall. Aktualisiere Wordhall, um es zu öffnen.</translation>
    </message>
    <message>
        <source>This Python pickle is cut short or damaged, perhaps by a text editor. Use a fresh copy, or a text file with rows such as “A, 1”.</source>
        <translation>Diese Python-Pickle-Datei ist unvollständig oder beschädigt, vielleicht durch einen Texteditor. Nimm eine neue Kopie oder eine Textdatei mit Zeilen wie „A, 1“.</translation>
    </message>
    <message>
        <source>This Python pickle is not a dictionary from letters to numbers.</source>
        <translation>Diese Python-Pickle-Datei ist kein Dictionary, das Buchstaben Zahlen zuordnet.</translation>
    </message>
    <message>
        <source>This Python pickle names a class or calls a function, which could run code. Only a plain dictionary is accepted: save it as dict(…).</source>
        <translation>Diese Python-Pickle-Datei nennt eine Klasse oder ruft eine Funktion auf und könnte so Code ausführen. Nur ein einfaches Dictionary ist erlaubt: Speichere es als dict(…).</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation>Die Datei ist größer als die erlaubten %1 MiB.</translation>
    </message>
    <message>
        <source>There is not enough memory to read this file.</source>
        <translation>Für diese Datei reicht der Arbeitsspeicher nicht.</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>Das Lesen wurde abgebrochen.</translation>
    </message>
    <message>
        <source>This is not a complete JSON object of letters and numbers, such as {&quot;A&quot;: 1, &quot;B&quot;: 3}.</source>
        <translation>Das ist kein vollständiges JSON-Objekt aus Buchstaben und Zahlen wie {&quot;A&quot;: 1, &quot;B&quot;: 3}.</translation>
    </message>
    <message>
        <source>This UTF-16 text is damaged or cut short. Open it in a text editor, check it, and save it as UTF-8.</source>
        <translation>Dieser UTF-16-Text ist beschädigt oder unvollständig. Öffne ihn in einem Texteditor, prüfe ihn und speichere ihn als UTF-8.</translation>
    </message>
    <message>
        <source>This is a Python pickle, which can be a score file but not a tile file. A tile file has rows such as “A, 10”.</source>
        <translation>Das ist eine Python-Pickle-Datei. Sie kann eine Wertedatei sein, aber keine Steinedatei. Eine Steinedatei hat Zeilen wie „A, 10“.</translation>
    </message>
    <message>
        <source>Every count is 0, so there are no tiles.</source>
        <translation>Jede Anzahl ist 0, also gibt es keine Steine.</translation>
    </message>
    <message>
        <source>This Python pickle holds a value of 13 or 32, which a text editor can make from 10 or 0. Check the values.</source>
        <translation>Diese Python-Pickle-Datei enthält den Wert 13 oder 32, den ein Texteditor aus 10 oder 0 gemacht haben kann. Prüfe die Werte.</translation>
    </message>
    <message>
        <source>The rows hold a count and a value. Only the value was used.</source>
        <translation>Die Zeilen enthalten Anzahl und Wert. Nur der Wert wurde verwendet.</translation>
    </message>
    <message>
        <source>The file holds no words.</source>
        <translation>Die Datei enthält keine Wörter.</translation>
    </message>
    <message>
        <source>The file holds no usable words. “%1” was skipped. %2</source>
        <translation>Die Datei enthält keine brauchbaren Wörter. „%1“ wurde übersprungen. %2</translation>
    </message>
    <message numerus="yes">
        <source>Skipped entries: %n.</source>
        <translation>
            <numerusform>%n Eintrag übersprungen.</numerusform>
            <numerusform>%n Einträge übersprungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” was skipped. %2</source>
        <translation>„%1“ wurde übersprungen. %2</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Tabelle %1</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>Listen</translation>
    </message>
    <message>
        <source>All text</source>
        <translation>Ganzer Text</translation>
    </message>
    <message>
        <source>This JSON file is not a Wordhall word pack, and holds no list of words.</source>
        <translation>Diese JSON-Datei ist kein Wordhall-Wortpaket und enthält keine Wortliste.</translation>
    </message>
    <message numerus="yes">
        <source>Deactivated entries that were left out: %n.</source>
        <translation>
            <numerusform>Ausgelassene deaktivierte Einträge: %n.</numerusform>
            <numerusform>Ausgelassene deaktivierte Einträge: %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>The document is damaged or cut short. Open it in the program that made it and save it again.</source>
        <translation>Das Dokument ist beschädigt oder unvollständig. Öffne es in dem Programm, aus dem es stammt, und speichere es neu.</translation>
    </message>
    <message>
        <source>Once unpacked, the file is larger than the limit of %1 MiB.</source>
        <translation>Entpackt ist die Datei größer als die Grenze von %1 MiB.</translation>
    </message>
    <message numerus="yes">
        <source>Its sentence is longer than %n characters.</source>
        <translation>
            <numerusform>Der Satz ist länger als %n Zeichen.</numerusform>
            <numerusform>Der Satz ist länger als %n Zeichen.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” was joined to the clue above.</source>
        <translation>„%1“ wurde an den Hinweis darüber angehängt.</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Ungenutzt</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Wort</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Sentence</source>
        <translation>Satz</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>The columns were read as: %1.</source>
        <translation>Die Spalten wurden so gelesen: %1.</translation>
    </message>
    <message>
        <source>Columns that were not used: %1.</source>
        <translation>Nicht genutzte Spalten: %1.</translation>
    </message>
    <message>
        <source>This is an Anki deck. In Anki, choose Export and then Notes in Plain Text.</source>
        <translation>Das ist ein Anki-Stapel. Wähle in Anki „Exportieren“ und dann „Notizen als Text“.</translation>
    </message>
    <message>
        <source>This file is in the old %1 format (%2). Open it, choose Save As, and pick %3 or plain text.</source>
        <translation>Diese Datei hat das alte %1-Format (%2). Öffne sie, wähle „Speichern unter“ und dann %3 oder reinen Text.</translation>
    </message>
    <message>
        <source>The file is encrypted. Open it with its password and save a copy without one.</source>
        <translation>Die Datei ist verschlüsselt. Öffne sie mit ihrem Passwort und speichere eine Kopie ohne.</translation>
    </message>
    <message>
        <source>The file is not Unicode, so it was read as %1. If letters look wrong, choose another encoding.</source>
        <translation>Die Datei ist kein Unicode und wurde als %1 gelesen. Wenn Buchstaben falsch aussehen, wähle eine andere Kodierung.</translation>
    </message>
    <message>
        <source>A column that repeats the letter was passed over.</source>
        <translation>Eine Spalte, die den Buchstaben wiederholt, wurde übergangen.</translation>
    </message>
    <message>
        <source>Columns other than the letter, its count and its value were passed over.</source>
        <translation>Spalten außer Buchstabe, Anzahl und Wert wurden übergangen.</translation>
    </message>
    <message>
        <source>Letters repeat with the same number, so each line was read as one tile and its value.</source>
        <translation>Buchstaben wiederholen sich mit derselben Zahl, daher gilt jede Zeile als ein Stein mit seinem Wert.</translation>
    </message>
    <message>
        <source>“%1” is not a tile: one or two letters, or ? for a blank.</source>
        <translation>„%1“ ist kein Stein: ein oder zwei Buchstaben, oder ? als Joker.</translation>
    </message>
    <message>
        <source>There is no sheet “%1”. The file has: %2.</source>
        <translation>Es gibt kein Blatt „%1“. Die Datei hat: %2.</translation>
    </message>
    <message>
        <source>Only “%1” was read. The file has: %2.</source>
        <translation>Nur „%1“ wurde gelesen. Die Datei hat: %2.</translation>
    </message>
    <message>
        <source>This is a Numbers or Pages file. In that program, choose File, Export To, and then Excel or Word.</source>
        <translation>Das ist eine Numbers- oder Pages-Datei. Wähle dort Ablage, Exportieren und dann Excel oder Word.</translation>
    </message>
    <message>
        <source>This is a flat OpenDocument file. Open it in LibreOffice and save it as .ods or .odt.</source>
        <translation>Das ist eine flache OpenDocument-Datei. Öffne sie in LibreOffice und speichere sie als .ods oder .odt.</translation>
    </message>
    <message>
        <source>Letters repeat, so each line was read as one tile.</source>
        <translation>Buchstaben wiederholen sich, daher wurde jede Zeile als ein Stein gelesen.</translation>
    </message>
    <message>
        <source>Some letters of this UTF-8 text are damaged.</source>
        <translation>Einige Buchstaben dieses UTF-8-Textes sind beschädigt.</translation>
    </message>
    <message>
        <source>This web page is nested too deeply. Copy its words, and paste them.</source>
        <translation>Diese Webseite ist zu tief verschachtelt. Kopiere ihre Wörter und füge sie ein.</translation>
    </message>
    <message>
        <source>Joined to the clue above.</source>
        <translation>An den Hinweis darüber angefügt.</translation>
    </message>
    <message>
        <source>A note or comment.</source>
        <translation>Eine Notiz oder ein Kommentar.</translation>
    </message>
    <message numerus="yes">
        <source>Further lines that were left out or joined: %n.</source>
        <translation>
            <numerusform>Weitere ausgelassene oder angefügte Zeilen: %n.</numerusform>
            <numerusform>Weitere ausgelassene oder angefügte Zeilen: %n.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameLauncher</name>
    <message>
        <source>There is no game to continue.</source>
        <translation>Es gibt kein Spiel zum Fortsetzen.</translation>
    </message>
    <message>
        <source>Daily puzzles use built-in words.</source>
        <translation>Tagesrätsel verwenden die eingebauten Wörter.</translation>
    </message>
    <message>
        <source>You have already played this puzzle.</source>
        <translation>Dieses Rätsel hast du schon gespielt.</translation>
    </message>
    <message>
        <source>This game goes on with the words it began with. The changed list is for the next.</source>
        <translation>Dieses Spiel läuft mit seinen bisherigen Wörtern weiter. Die geänderte Liste gilt ab dem nächsten.</translation>
    </message>
    <message>
        <source>The saved game is damaged, so a new one begins.</source>
        <translation>Das gespeicherte Spiel ist beschädigt, deshalb beginnt ein neues.</translation>
    </message>
    <message>
        <source>There is no game called “%1”.</source>
        <translation>Es gibt kein Spiel namens „%1“.</translation>
    </message>
</context>
<context>
    <name>GameText</name>
    <message>
        <source>Hangman</source>
        <translation>Galgenmännchen</translation>
    </message>
    <message>
        <source>Find the word, letter by letter, before your seven guesses run out.</source>
        <translation>Finde das Wort Buchstabe für Buchstabe, vor dem siebten Fehler.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Word after word, until you lose one.</source>
        <translation>Wort für Wort, bis du eines verlierst.</translation>
    </message>
    <message>
        <source>Hangman Practice</source>
        <translation>Galgenmännchen: Üben</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>Ten words with hints. A lost word does not end the game.</source>
        <translation>Zehn Wörter mit Tipps. Ein verlorenes Wort beendet nichts.</translation>
    </message>
    <message>
        <source>Hangman for Two</source>
        <translation>Galgenmännchen zu zweit</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Zu zweit</translation>
    </message>
    <message>
        <source>Set words for each other, turn about.</source>
        <translation>Stellt euch abwechselnd Wörter.</translation>
    </message>
    <message>
        <source>Hangman against the Computer</source>
        <translation>Galgenmännchen gegen Computer</translation>
    </message>
    <message>
        <source>Against the computer</source>
        <translation>Gegen den Computer</translation>
    </message>
    <message>
        <source>Guess its words, and try to stump it with yours.</source>
        <translation>Errate seine Wörter und überliste ihn mit deinen.</translation>
    </message>
    <message>
        <source>Daily Word</source>
        <translation>Tageswort</translation>
    </message>
    <message>
        <source>One word, the same for everyone today.</source>
        <translation>Ein Wort, heute für alle dasselbe.</translation>
    </message>
    <message>
        <source>Guess the Word</source>
        <translation>Wörterraten</translation>
    </message>
    <message>
        <source>A few letters show. Can you climb all five levels?</source>
        <translation>Nur ein paar Buchstaben. Schaffst du alle fünf Level?</translation>
    </message>
    <message>
        <source>Five levels of four words, with five tries at each.</source>
        <translation>Fünf Level mit vier Wörtern und je fünf Versuchen.</translation>
    </message>
    <message>
        <source>Guess the Word Survival</source>
        <translation>Wörterraten: Überleben</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>Überleben</translation>
    </message>
    <message>
        <source>Three lives, and only real words count.</source>
        <translation>Drei Leben, und nur echte Wörter zählen.</translation>
    </message>
    <message>
        <source>Daily Guess</source>
        <translation>Rätsel des Tages</translation>
    </message>
    <message>
        <source>Spelling</source>
        <translation>Diktat</translation>
    </message>
    <message>
        <source>Hear a word, spell it, and see just where you slipped.</source>
        <translation>Hör ein Wort, schreib es und sieh, wo der Fehler steckt.</translation>
    </message>
    <message>
        <source>Each slip is marked, and the word comes back.</source>
        <translation>Jeder Fehler wird markiert, und das Wort kommt wieder.</translation>
    </message>
    <message>
        <source>Spelling Test</source>
        <translation>Diktat-Test</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Each word once, then a marked sheet.</source>
        <translation>Jedes Wort einmal, dann die Korrektur.</translation>
    </message>
    <message>
        <source>Spelling Review</source>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Festigen</translation>
    </message>
    <message>
        <source>The words that are due today.</source>
        <translation>Die Wörter, die heute dran sind.</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Steine</translation>
    </message>
    <message>
        <source>Find the words in eight tiles, alone or in a race.</source>
        <translation>Finde die Wörter in acht Steinen, allein oder um die Wette.</translation>
    </message>
    <message>
        <source>Tiles Solo</source>
        <translation>Steine solo</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>Solo</translation>
    </message>
    <message>
        <source>Fill the slots and climb the ranks.</source>
        <translation>Fülle die Felder und steige auf.</translation>
    </message>
    <message>
        <source>Tiles Race</source>
        <translation>Steine-Rennen</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Rennen</translation>
    </message>
    <message>
        <source>The same tiles for all, against the clock.</source>
        <translation>Gleiche Steine für alle, auf Zeit.</translation>
    </message>
    <message>
        <source>Wordhall finds every word in each hand.</source>
        <translation>Wordhall findet alle Wörter in jeder Hand.</translation>
    </message>
    <message>
        <source>Tiles Challenge</source>
        <translation>Steine: Wettkampf</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Wettkampf</translation>
    </message>
    <message>
        <source>Take turns to make words by clicking or typing.</source>
        <translation>Legt reihum Wörter, per Klick oder Tastatur.</translation>
    </message>
    <message>
        <source>Daily Tiles</source>
        <translation>Steine des Tages</translation>
    </message>
    <message>
        <source>One Solo rack a day, the same for everyone.</source>
        <translation>Jeden Tag ein Solo, für alle gleich.</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Serie: %n Tag</numerusform>
            <numerusform>Serie: %n Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Teams</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Lay words across each other, against the computer or your family.</source>
        <translation>Lege Wörter über Kreuz, gegen Computer oder Familie.</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Two to four people or computers.</source>
        <translation>Zwei bis vier Menschen oder Computer.</translation>
    </message>
    <message>
        <source>Daily Board</source>
        <translation>Brett des Tages</translation>
    </message>
    <message>
        <source>Eight turns. How near can you come to the best moves?</source>
        <translation>Acht Züge. Wie nah kommst du den besten?</translation>
    </message>
    <message>
        <source>There is no spelling course in this language.</source>
        <translation>In dieser Sprache gibt es keinen Rechtschreibkurs.</translation>
    </message>
    <message>
        <source>Spelling Course</source>
        <translation>Rechtschreibkurs</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Kurs</translation>
    </message>
    <message>
        <source>Five minutes a day: the words that are due, then a lesson.</source>
        <translation>Fünf Minuten am Tag: die fälligen Wörter, dann eine Lektion.</translation>
    </message>
    <message>
        <source>Share of the best</source>
        <translation>Anteil am Besten</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Tries: %1</source>
        <translation>Versuche: %1</translation>
    </message>
    <message>
        <source>Wrong guesses</source>
        <translation>Fehlversuche</translation>
    </message>
    <message>
        <source>Wrong guesses: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Not solved</source>
        <translation>Nicht gelöst</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
</context>
<context>
    <name>GridSheet</name>
    <message>
        <source>Across</source>
        <translation>Waagerecht</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Senkrecht</translation>
    </message>
    <message>
        <source>Unscramble: %1</source>
        <translation>Ordne: %1</translation>
    </message>
</context>
<context>
    <name>GuessFaces</name>
    <message>
        <source>blank</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>%1 right</source>
        <translation>%1 richtig</translation>
    </message>
    <message>
        <source>%1 elsewhere</source>
        <translation>%1 woanders</translation>
    </message>
    <message>
        <source>%1 absent</source>
        <translation>%1 nicht im Wort</translation>
    </message>
</context>
<context>
    <name>GuessSummary</name>
    <message>
        <source>All five levels, %1!</source>
        <translation>Alle fünf Level, %1!</translation>
    </message>
    <message>
        <source>Well played, %1!</source>
        <translation>Gut gespielt, %1!</translation>
    </message>
    <message>
        <source>Good try, %1!</source>
        <translation>Guter Versuch, %1!</translation>
    </message>
    <message>
        <source>Level reached</source>
        <translation>Erreichtes Level</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Ungelöst</translation>
    </message>
    <message>
        <source>By level: %1</source>
        <translation>Je Level: %1</translation>
    </message>
</context>
<context>
    <name>HangmanLesson</name>
    <message>
        <source>The coach does not know this word, so it cannot judge every guess.</source>
        <translation>Der Coach kennt dieses Wort nicht und kann nicht jeden Versuch bewerten.</translation>
    </message>
    <message>
        <source>With no letter shown</source>
        <translation>Ohne sichtbare Buchstaben</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>Bei %1</translation>
    </message>
    <message>
        <source>%1, the letter %2 had a chance of %3, which was safer than trying %4.</source>
        <translation>%1 hatte das %2 eine Chance von %3 und war sicherer als %4.</translation>
    </message>
    <message numerus="yes">
        <source>That was bad luck: the guesses were sound, but %n word(s) still fitted %1.</source>
        <translation>
            <numerusform>Pech: Gut geraten, aber zu %1 passte noch %n Wort.</numerusform>
            <numerusform>Pech: Gut geraten, aber zu %1 passten noch %n Wörter.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only one word fitted from the start.</source>
        <translation>Von Anfang an passte nur ein Wort.</translation>
    </message>
    <message>
        <source>%1 mattered most: it cut the words that fitted from %2 to %3.</source>
        <translation>%1 half am meisten: Statt %2 Wörtern passten nur noch %3.</translation>
    </message>
    <message>
        <source>%1, no word that fitted had %2 in it, while the letter %3 had a chance of %4.</source>
        <translation>%1 enthielt kein passendes Wort ein %2, während %3 eine Chance von %4 hatte.</translation>
    </message>
    <message>
        <source>%1, the letter %2 had a chance of only %3, against %5 for %4.</source>
        <translation>%1 hatte der Buchstabe %2 nur eine Chance von %3, gegenüber %5 für %4.</translation>
    </message>
    <message>
        <source>The letter %1</source>
        <translation>Der Buchstabe %1</translation>
    </message>
    <message>
        <source>No word that the coach knows fitted here.</source>
        <translation>Hier passte kein Wort, das der Coach kennt.</translation>
    </message>
    <message>
        <source>The guess %1 had a chance of %2.</source>
        <translation>%1 hatte eine Chance von %2.</translation>
    </message>
    <message>
        <source>None was better.</source>
        <translation>Nichts war besser.</translation>
    </message>
    <message>
        <source>The letter %1 had %2.</source>
        <translation>Der Buchstabe %1 hatte %2.</translation>
    </message>
</context>
<context>
    <name>HangmanText</name>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
    <message>
        <source>Type a word for the computer to guess. It will not look.</source>
        <translation>Tippe ein Wort für den Computer ein. Er schaut nicht hin.</translation>
    </message>
    <message>
        <source>%1, type a word while %2 looks away.</source>
        <translation>%1, tippe ein Wort ein, während %2 wegschaut.</translation>
    </message>
    <message>
        <source>The computer is guessing.</source>
        <translation>Der Computer rät.</translation>
    </message>
    <message>
        <source>%1, pick a letter.</source>
        <translation>%1, wähle einen Buchstaben.</translation>
    </message>
    <message>
        <source>Pick a letter.</source>
        <translation>Wähle einen Buchstaben.</translation>
    </message>
    <message numerus="yes">
        <source>%1 fills %n place(s).</source>
        <translation>
            <numerusform>%1 füllt %n Feld.</numerusform>
            <numerusform>%1 füllt %n Felder.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no %1.</source>
        <translation>Es gibt kein %1.</translation>
    </message>
    <message>
        <source>You have already tried %1.</source>
        <translation>%1 hast du schon versucht.</translation>
    </message>
    <message>
        <source>Use the letters shown below.</source>
        <translation>Nimm die Buchstaben unten.</translation>
    </message>
    <message>
        <source>Position: %1.</source>
        <translation>Position: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n guess(es) left.</source>
        <translation>
            <numerusform>Noch %n Versuch.</numerusform>
            <numerusform>Noch %n Versuche.</numerusform>
        </translation>
    </message>
    <message>
        <source>blank</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>space</source>
        <translation>Leerzeichen</translation>
    </message>
    <message>
        <source>Word: %1</source>
        <translation>Wort: %1</translation>
    </message>
    <message numerus="yes">
        <source>Solved! The bonus is %n point(s).</source>
        <translation>
            <numerusform>Gelöst! Es gibt %n Bonuspunkt.</numerusform>
            <numerusform>Gelöst! Es gibt %n Bonuspunkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>The word was %1.</source>
        <translation>Das Wort war %1.</translation>
    </message>
    <message>
        <source>It is a tie!</source>
        <translation>Unentschieden!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gewinnt!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Du gewinnst!</translation>
    </message>
    <message>
        <source>The computer wins!</source>
        <translation>Der Computer gewinnt!</translation>
    </message>
    <message>
        <source>Pick a letter, or press Enter to solve.</source>
        <translation>Wähle einen Buchstaben oder löse mit Enter.</translation>
    </message>
    <message>
        <source>It is not %1.</source>
        <translation>Es ist nicht %1.</translation>
    </message>
    <message>
        <source>Fill in every blank first.</source>
        <translation>Fülle erst alle Lücken.</translation>
    </message>
    <message numerus="yes">
        <source>The computer found it, for %n point(s).</source>
        <translation>
            <numerusform>Der Computer hat es: %n Punkt.</numerusform>
            <numerusform>Der Computer hat es: %n Punkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>The computer never found %1.</source>
        <translation>Der Computer kam nicht auf %1.</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Diesmal nicht</translation>
    </message>
    <message numerus="yes">
        <source>You solved %n word(s)!</source>
        <translation>
            <numerusform>Du hast %n Wort gelöst!</numerusform>
            <numerusform>Du hast %n Wörter gelöst!</numerusform>
        </translation>
    </message>
    <message>
        <source>Words played</source>
        <translation>Gespielte Wörter</translation>
    </message>
    <message>
        <source>Without a miss</source>
        <translation>Ohne Fehler</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Nicht beendet</translation>
    </message>
</context>
<context>
    <name>LanguageGuess</name>
    <message>
        <source>These words are in a script with no alphabet, so Hangman and Tiles do not suit them. Spelling does, and so does Guess the Word for longer words.</source>
        <translation>Diese Wörter sind in einer Schrift ohne Alphabet geschrieben, daher passen Galgenmännchen und Steine nicht. Diktat passt, bei längeren Wörtern auch Wörterraten.</translation>
    </message>
</context>
<context>
    <name>LevelLesson</name>
    <message numerus="yes">
        <source>When you skipped, %n word(s) fitted %1, so it was worth a try.</source>
        <translation>
            <numerusform>Zu %1 passte %n Wort; ein Versuch hätte sich gelohnt.</numerusform>
            <numerusform>Zu %1 passten %n Wörter; ein Versuch hätte sich gelohnt.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 could not be right, because it does not fit %2.</source>
        <translation>%1 konnte nicht stimmen, denn es passt nicht zu %2.</translation>
    </message>
    <message>
        <source>%1 could not be right, as earlier marks had shown: %2</source>
        <translation>%1 konnte nach den Markierungen nicht stimmen: %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 was a fair last try, but %n word(s) still fitted.</source>
        <translation>
            <numerusform>%1 war ein guter letzter Versuch, aber es passte noch %n Wort.</numerusform>
            <numerusform>%1 war ein guter letzter Versuch, aber es passten noch %n Wörter.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 was a fine pick from the %n word(s) that fitted.</source>
        <translation>
            <numerusform>%1 war eine gute Wahl bei %n passendem Wort.</numerusform>
            <numerusform>%1 war eine gute Wahl aus %n passenden Wörtern.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only one word fitted %1, and you found it.</source>
        <translation>Nur ein Wort passte zu %1, und du hast es gefunden.</translation>
    </message>
    <message>
        <source>%1 mattered most: it cut the words that fitted from %2 to %3.</source>
        <translation>%1 half am meisten: Statt %2 Wörtern passten nur noch %3.</translation>
    </message>
    <message>
        <source>%1 was the one.</source>
        <translation>%1 war es.</translation>
    </message>
    <message numerus="yes">
        <source>%1 left %Ln of them.</source>
        <translation>
            <numerusform>Nach %1 blieb %Ln übrig.</numerusform>
            <numerusform>Nach %1 blieben %Ln übrig.</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach would have tried %1.</source>
        <translation>Der Coach hätte %1 versucht.</translation>
    </message>
</context>
<context>
    <name>LineSheet</name>
    <message>
        <source>Look</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>Nachspuren</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Schreiben</translation>
    </message>
    <message>
        <source>Your sentence</source>
        <translation>Dein Satz</translation>
    </message>
    <message>
        <source>Mark: ______ / %1</source>
        <translation>Punkte: ______ / %1</translation>
    </message>
    <message>
        <source>Choose three words, and write a sentence with each.</source>
        <translation>Wähle drei Wörter und schreibe mit jedem einen Satz.</translation>
    </message>
    <message>
        <source>A grown-up has heard me spell them:</source>
        <translation>Ein Erwachsener hat mich abgefragt:</translation>
    </message>
</context>
<context>
    <name>Markbook</name>
    <message>
        <source>resit %1</source>
        <translation>wiederholt: %1</translation>
    </message>
</context>
<context>
    <name>Meanings</name>
    <message>
        <source>noun</source>
        <translation>Nomen</translation>
    </message>
    <message>
        <source>verb</source>
        <translation>Verb</translation>
    </message>
    <message>
        <source>adjective</source>
        <translation>Adjektiv</translation>
    </message>
    <message>
        <source>adverb</source>
        <translation>Adverb</translation>
    </message>
    <message>
        <source>Wordhall has no meaning for this word.</source>
        <translation>Wordhall kennt keine Bedeutung für dieses Wort.</translation>
    </message>
    <message>
        <source>a form of “%1”</source>
        <translation>eine Form von „%1“</translation>
    </message>
</context>
<context>
    <name>MyWordsText</name>
    <message>
        <source>Type one word of at least two letters.</source>
        <translation>Tippe ein Wort mit mindestens zwei Buchstaben ein.</translation>
    </message>
    <message>
        <source>The family filter does not allow that word.</source>
        <translation>Der Familienfilter erlaubt dieses Wort nicht.</translation>
    </message>
    <message>
        <source>“%1” is already in the dictionary.</source>
        <translation>„%1“ steht schon im Wörterbuch.</translation>
    </message>
    <message>
        <source>“%1” is not in the dictionary.</source>
        <translation>„%1“ steht nicht im Wörterbuch.</translation>
    </message>
</context>
<context>
    <name>NameFinder</name>
    <message>
        <source>“%1” is cut to %2 characters.</source>
        <translation>„%1“ wird auf %2 Zeichen gekürzt.</translation>
    </message>
    <message>
        <source>A class list holds at most %1 names.</source>
        <translation>Eine Klassenliste fasst höchstens %1 Namen.</translation>
    </message>
    <message>
        <source>The two parts of each line were read as one name.</source>
        <translation>Beide Teile jeder Zeile wurden als ein Name gelesen.</translation>
    </message>
    <message>
        <source>There is no name here.</source>
        <translation>Hier steht kein Name.</translation>
    </message>
    <message>
        <source>No names were found.</source>
        <translation>Keine Namen gefunden.</translation>
    </message>
    <message>
        <source>The first two parts of each line were read as one name.</source>
        <translation>Die ersten zwei Teile jeder Zeile wurden als ein Name gelesen.</translation>
    </message>
</context>
<context>
    <name>PackExport</name>
    <message>
        <source>Word packs</source>
        <translation>Wortpakete</translation>
    </message>
    <message>
        <source>A three-part file needs at least one easy, one medium and one hard word.</source>
        <translation>Eine dreiteilige Datei braucht mindestens ein leichtes, ein mittleres und ein schweres Wort.</translation>
    </message>
    <message>
        <source>Text files</source>
        <translation>Textdateien</translation>
    </message>
</context>
<context>
    <name>PackLibrary</name>
    <message>
        <source>Words of %1</source>
        <extracomment>%1 is today&apos;s date.</extracomment>
        <translation>Wörter vom %1</translation>
    </message>
</context>
<context>
    <name>PageText</name>
    <message>
        <source>Type up to 20 letters, with ? for a blank.</source>
        <translation>Tippe bis zu 20 Buchstaben, mit ? als Joker.</translation>
    </message>
    <message>
        <source>In a pattern, ? is one letter and * is any letters.</source>
        <translation>Im Muster ist ? ein Buchstabe, * beliebig viele.</translation>
    </message>
    <message>
        <source>Click a word to see what it means.</source>
        <translation>Klicke auf ein Wort für seine Bedeutung.</translation>
    </message>
    <message>
        <source>Word Finder</source>
        <translation>Wortsuche</translation>
    </message>
    <message>
        <source>Enter the whole word. You have five tries.</source>
        <translation>Gib das ganze Wort ein. Du hast fünf Versuche.</translation>
    </message>
    <message>
        <source>Underlined is right, round is elsewhere, crossed is absent.</source>
        <translation>Unterstrichen: richtig. Rund: woanders. Mit Kreuz: falsch.</translation>
    </message>
    <message>
        <source>Click or type letters to uncover the word.</source>
        <translation>Klicke oder tippe Buchstaben, um das Wort zu finden.</translation>
    </message>
    <message>
        <source>Seven wrong guesses lose the word.</source>
        <translation>Nach sieben Fehlern ist das Wort verloren.</translation>
    </message>
    <message>
        <source>Solve it for 100 points, plus 30 per guess left.</source>
        <translation>Gelöst: 100 Punkte, plus 30 je übrigem Versuch.</translation>
    </message>
    <message>
        <source>Pick a game. It is saved after every move.</source>
        <translation>Wähle ein Spiel. Jeder Zug wird gespeichert.</translation>
    </message>
    <message>
        <source>Paste your own list under Word packs.</source>
        <translation>Füge deine Liste unter „Wortpakete“ ein.</translation>
    </message>
    <message>
        <source>Or drop a word file on this window.</source>
        <translation>Oder zieh eine Wortdatei in dieses Fenster.</translation>
    </message>
    <message>
        <source>Listen, type the word, and press Enter.</source>
        <translation>Hör zu, tippe das Wort und drück Enter.</translation>
    </message>
    <message>
        <source>Your slips are marked at the end.</source>
        <translation>Deine Fehler werden am Ende markiert.</translation>
    </message>
    <message>
        <source>A slip is marked. Type the word right once.</source>
        <translation>Fehler werden markiert. Tippe das Wort richtig.</translation>
    </message>
    <message>
        <source>Words come back on later days until they stick.</source>
        <translation>Wörter kommen wieder, bis sie sitzen.</translation>
    </message>
    <message>
        <source>Make words from the eight tiles.</source>
        <translation>Lege Wörter aus den acht Steinen.</translation>
    </message>
    <message>
        <source>Familiar words fill the slots. Others are a bonus.</source>
        <translation>Bekannte Wörter füllen die Felder, andere sind Bonus.</translation>
    </message>
    <message>
        <source>Long words score most. Beat the clock!</source>
        <translation>Lange Wörter zählen mehr. Die Uhr läuft!</translation>
    </message>
    <message>
        <source>Long words raise your rank most.</source>
        <translation>Lange Wörter bringen am meisten.</translation>
    </message>
    <message>
        <source>Tick 2 to 4 players. Each is dealt eight tiles.</source>
        <translation>Wähle 2 bis 4 Spieler. Alle bekommen acht Steine.</translation>
    </message>
    <message>
        <source>The most words wins, whatever the points.</source>
        <translation>Die meisten Wörter gewinnen, nicht die Punkte.</translation>
    </message>
    <message>
        <source>Each day has its puzzles, the same for everyone.</source>
        <translation>Jeder Tag hat seine Rätsel, für alle dieselben.</translation>
    </message>
    <message>
        <source>Solve one on its day to keep your streak.</source>
        <translation>Löse eins noch am selben Tag, dann hält deine Serie.</translation>
    </message>
    <message>
        <source>Pick a day in the calendar to catch up.</source>
        <translation>Wähle im Kalender einen Tag zum Nachholen.</translation>
    </message>
    <message>
        <source>Word packs</source>
        <translation>Wortpakete</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>The fewer tries you need, the more you score.</source>
        <translation>Je weniger Versuche, desto mehr Punkte.</translation>
    </message>
    <message>
        <source>Lay a word that joins the board. Every word it makes must be real.</source>
        <translation>Lege ein Wort an. Jedes Wort, das entsteht, muss es geben.</translation>
    </message>
    <message>
        <source>Coloured squares multiply a letter or a word. All seven tiles add 50.</source>
        <translation>Bunte Felder vervielfachen. Alle sieben Steine bringen 50 dazu.</translation>
    </message>
    <message>
        <source>After each turn the best move is laid. Come as near to it as you can.</source>
        <translation>Nach jedem Zug wird der beste gelegt. Komm ihm möglichst nah.</translation>
    </message>
    <message>
        <source>Space turns the arrow. A letter that you lack takes a blank. Click a word for its meaning.</source>
        <translation>Die Leertaste dreht den Pfeil. Für einen fehlenden Buchstaben springt ein Joker ein. Ein Klick erklärt ein Wort.</translation>
    </message>
    <message>
        <source>Enter real words, one to a row, until you find it.</source>
        <translation>Gib echte Wörter ein, eines je Zeile, bis du es findest.</translation>
    </message>
    <message>
        <source>This week</source>
        <translation>Diese Woche</translation>
    </message>
    <message>
        <source>Today&apos;s spelling</source>
        <translation>Heute üben</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Geschafft</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Festigen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln Wort</numerusform>
            <numerusform>%Ln Wörter</numerusform>
        </translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
</context>
<context>
    <name>ParentPage</name>
    <message>
        <source>%1 for %2</source>
        <translation>%1 statt %2</translation>
    </message>
    <message>
        <source>Spelling, up to %1</source>
        <translation>Rechtschreibung bis zum %1</translation>
    </message>
    <message>
        <source>Test marks</source>
        <translation>Testergebnisse</translation>
    </message>
    <message>
        <source>Slips</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Watch out for: %1</source>
        <translation>Achte auf: %1</translation>
    </message>
    <message>
        <source>Words to practise</source>
        <translation>Wörter zum Üben</translation>
    </message>
    <message>
        <source>None has been missed.</source>
        <translation>Keines war falsch.</translation>
    </message>
    <message>
        <source>Pages for parents</source>
        <translation>Seiten für Eltern</translation>
    </message>
    <message>
        <source>not tested</source>
        <translation>nicht getestet</translation>
    </message>
    <message>
        <source>No work has been marked yet.</source>
        <translation>Noch wurde nichts bewertet.</translation>
    </message>
</context>
<context>
    <name>PlanReader</name>
    <message>
        <source>Cell %1: %2</source>
        <translation>Zelle %1: %2</translation>
    </message>
    <message>
        <source>No pupil is in a group “%1”.</source>
        <translation>Kein Kind ist in einer Gruppe „%1“.</translation>
    </message>
    <message>
        <source>This week has no words. Write “holiday” if it is one.</source>
        <translation>Diese Woche hat keine Wörter. Schreibe „Ferien“, falls es welche sind.</translation>
    </message>
    <message>
        <source>Week %1 is missing before this one.</source>
        <translation>Davor fehlt Woche %1.</translation>
    </message>
    <message>
        <source>“%1” is no date such as %2.</source>
        <translation>„%1“ ist kein Datum wie %2.</translation>
    </message>
    <message>
        <source>This date is before that of the week above.</source>
        <translation>Dieses Datum liegt vor dem der Vorwoche.</translation>
    </message>
    <message>
        <source>“%1” is no word.</source>
        <translation>„%1“ ist kein Wort.</translation>
    </message>
    <message>
        <source>Week %1</source>
        <translation>Woche %1</translation>
    </message>
    <message>
        <source>A week holds at most %1 words.</source>
        <translation>Eine Woche hat höchstens %1 Wörter.</translation>
    </message>
    <message>
        <source>No weeks were found. Head the rows or the columns Week 1, Week 2 and so on.</source>
        <translation>Keine Wochen gefunden. Beschrifte die Zeilen oder Spalten mit Woche 1, Woche 2 usw.</translation>
    </message>
    <message>
        <source>A plan has at most %1 rows and %2 columns.</source>
        <translation>Ein Plan hat höchstens %1 Zeilen und %2 Spalten.</translation>
    </message>
</context>
<context>
    <name>PlayerStore</name>
    <message>
        <source>More than one player is called “%1”.</source>
        <translation>Mehrere Spieler heißen „%1“.</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>It could not be printed. Try saving a PDF.</source>
        <translation>Drucken hat nicht geklappt. Speichere ein PDF.</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>ProgressReader</name>
    <message numerus="yes">
        <source>The record of %1 is damaged: about %n result(s) are lost, from %2 on. Restoring a backup brings back those that it holds.</source>
        <translation>
            <numerusform>Die Aufzeichnung von %1 ist beschädigt: Etwa %n Ergebnis fehlt, ab %2. Eine Sicherung bringt zurück, was sie enthält.</numerusform>
            <numerusform>Die Aufzeichnung von %1 ist beschädigt: Etwa %n Ergebnisse fehlen, ab %2. Eine Sicherung bringt zurück, was sie enthält.</numerusform>
        </translation>
    </message>
    <message>
        <source>its start</source>
        <translation>Beginn</translation>
    </message>
</context>
<context>
    <name>PupilWork</name>
    <message>
        <source>Your teacher has not opened this test.</source>
        <translation>Deine Lehrkraft hat diesen Test nicht geöffnet.</translation>
    </message>
    <message>
        <source>You have already taken this test.</source>
        <translation>Diesen Test hast du schon gemacht.</translation>
    </message>
</context>
<context>
    <name>PuzzleDealer</name>
    <message>
        <source>These words make no rack for Solo or Race, which needs an eight-letter word with %1 to %2 familiar words in it.</source>
        <translation>Diese Wörter reichen nicht für Solo oder Rennen. Dafür braucht es ein Wort mit acht Buchstaben, in dem %1 bis %2 bekannte Wörter stecken.</translation>
    </message>
</context>
<context>
    <name>PuzzleNews</name>
    <message>
        <source>All eight tiles!</source>
        <translation>Alle acht Steine!</translation>
    </message>
    <message numerus="yes">
        <source>A word of %n letter(s)</source>
        <translation>
            <numerusform>Ein Wort mit %n Buchstaben</numerusform>
            <numerusform>Ein Wort mit %n Buchstaben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n letter(s), starting with %1</source>
        <translation>
            <numerusform>%n Buchstabe, beginnt mit %1</numerusform>
            <numerusform>%n Buchstaben, beginnt mit %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 uses every tile! +%2</source>
        <translation>%1 nutzt alle Steine! +%2</translation>
    </message>
    <message>
        <source>%1 is a bonus word. +%2</source>
        <translation>%1 ist ein Bonuswort. +%2</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n word(s)</source>
        <translation>
            <numerusform>%1 von %n Wort</numerusform>
            <numerusform>%1 von %n Wörtern</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PuzzleSheet</name>
    <message>
        <source>Beginner</source>
        <translation>Neuling</translation>
    </message>
    <message>
        <source>Scout</source>
        <translation>Spürnase</translation>
    </message>
    <message>
        <source>Builder</source>
        <translation>Talent</translation>
    </message>
    <message>
        <source>Wordsmith</source>
        <translation>Wortschmied</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Profi</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Ass</translation>
    </message>
    <message>
        <source>Genius</source>
        <translation>Genie</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>The same child</source>
        <translation>Dasselbe Kind</translation>
    </message>
    <message>
        <source>Another child</source>
        <translation>Ein anderes Kind</translation>
    </message>
    <message numerus="yes">
        <source>Also for the %n other name(s)</source>
        <translation>
            <numerusform>Auch für %n weiteren Namen</numerusform>
            <numerusform>Auch für die %n weiteren Namen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rack</name>
    <message>
        <source>“%1” is not a letter. Use letters, and ? for a blank.</source>
        <translation>„%1“ ist kein Buchstabe. Nimm Buchstaben und ? für einen Joker.</translation>
    </message>
    <message>
        <source>The rack has no tiles.</source>
        <translation>Die Hand hat keine Steine.</translation>
    </message>
    <message>
        <source>A rack holds at most %1 tiles.</source>
        <translation>Eine Hand hat höchstens %1 Steine.</translation>
    </message>
    <message>
        <source>A rack holds at most %1 blanks.</source>
        <translation>Eine Hand hat höchstens %1 Joker.</translation>
    </message>
    <message>
        <source>Write a tile with two letters as [CH].</source>
        <translation>Schreibe einen Stein mit zwei Buchstaben als [CH].</translation>
    </message>
</context>
<context>
    <name>RackSolver</name>
    <message>
        <source>The tile %1 has no value.</source>
        <translation>Der Stein %1 hat keinen Wert.</translation>
    </message>
</context>
<context>
    <name>ReportText</name>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n weiteres Kind</numerusform>
            <numerusform>%n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>None so far.</source>
        <translation>Bisher keine.</translation>
    </message>
    <message>
        <source>Nobody so far.</source>
        <translation>Bisher niemand.</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>Nicht begonnen</translation>
    </message>
    <message>
        <source>not tried</source>
        <translation>nicht versucht</translation>
    </message>
    <message>
        <source>right</source>
        <translation>richtig</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>falsch</translation>
    </message>
    <message>
        <source>(no answer)</source>
        <translation>(keine Antwort)</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Kind</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Falsch</translation>
    </message>
    <message>
        <source>What was typed</source>
        <translation>Was getippt wurde</translation>
    </message>
    <message>
        <source>Hardest words (pupils right)</source>
        <translation>Schwerste Wörter (Kinder richtig)</translation>
    </message>
    <message>
        <source>Need help (words right)</source>
        <translation>Brauchen Hilfe (Wörter richtig)</translation>
    </message>
    <message>
        <source>%1 copied</source>
        <translation>%1 abgeschrieben</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Resit</source>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Hausaufgabe</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>nicht beendet</translation>
    </message>
    <message>
        <source>%1 not asked</source>
        <translation>%1 nicht gefragt</translation>
    </message>
    <message>
        <source>left and came back</source>
        <translation>unterbrochen</translation>
    </message>
    <message>
        <source>✓ right    ✓* right after a mistake    ✗ wrong    ○ copied    · not tried</source>
        <translation>✓ richtig    ✓* nach einem Fehler    ✗ falsch    ○ abgeschrieben    · nicht versucht</translation>
    </message>
    <message>
        <source>copied</source>
        <translation>abgeschrieben</translation>
    </message>
    <message>
        <source>Test mark</source>
        <translation>Testergebnis</translation>
    </message>
    <message>
        <source>Out of</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Bemerkungen</translation>
    </message>
    <message>
        <source>Resit mark</source>
        <translation>Ergebnis der Wiederholung</translation>
    </message>
    <message>
        <source>Practice right</source>
        <translation>Üben richtig</translation>
    </message>
    <message>
        <source>Practice tried</source>
        <translation>Üben versucht</translation>
    </message>
    <message>
        <source>Homework right</source>
        <translation>Hausaufgabe richtig</translation>
    </message>
    <message>
        <source>Homework tried</source>
        <translation>Hausaufgabe versucht</translation>
    </message>
    <message>
        <source>(on paper)</source>
        <translation>(auf Papier)</translation>
    </message>
</context>
<context>
    <name>ResultsFile</name>
    <message>
        <source>The results are damaged at “%1”.</source>
        <translation>Die Ergebnisse sind bei „%1“ beschädigt.</translation>
    </message>
    <message>
        <source>This is not a file of homework results.</source>
        <translation>Das ist keine Datei mit Hausaufgaben-Ergebnissen.</translation>
    </message>
    <message>
        <source>These results were saved by a newer version of Wordhall. Update Wordhall to open them.</source>
        <translation>Diese Ergebnisse stammen aus einer neueren Version von Wordhall. Aktualisiere Wordhall, um sie zu öffnen.</translation>
    </message>
</context>
<context>
    <name>ResultsInbox</name>
    <message>
        <source>Skipped.</source>
        <translation>Übersprungen.</translation>
    </message>
    <message>
        <source>Also not taken in: %1</source>
        <translation>Ebenfalls nicht übernommen: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n results file(s) read.</source>
        <translation>
            <numerusform>%n Ergebnisdatei gelesen.</numerusform>
            <numerusform>%n Ergebnisdateien gelesen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new attempt(s).</source>
        <translation>
            <numerusform>%n neuer Versuch.</numerusform>
            <numerusform>%n neue Versuche.</numerusform>
        </translation>
    </message>
    <message>
        <source>No class on this computer set this homework.</source>
        <translation>Keine Klasse auf diesem Computer hat diese Hausaufgabe gestellt.</translation>
    </message>
    <message>
        <source>Nothing in it was new.</source>
        <translation>Nichts darin war neu.</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message numerus="yes">
        <source>%n word(s) did not fit: %1</source>
        <translation>
            <numerusform>%n Wort passte nicht: %1</numerusform>
            <numerusform>%n Wörter passten nicht: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no sheet “%1”. Choose one of: %2.</source>
        <translation>Es gibt kein Blatt „%1“. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>--difficulty must be easy, medium or hard.</source>
        <translation>--difficulty muss easy, medium oder hard sein.</translation>
    </message>
</context>
<context>
    <name>SheetPrintout</name>
    <message>
        <source>Ring each word. They run across and down.</source>
        <translation>Kreise jedes Wort ein. Sie stehen waagerecht und senkrecht.</translation>
    </message>
    <message>
        <source>Ring each word. They run in any direction, even backwards.</source>
        <translation>Kreise jedes Wort ein. Sie stehen in allen Richtungen, auch rückwärts.</translation>
    </message>
    <message>
        <source>Ring each word. They run across, down and at a slant.</source>
        <translation>Kreise jedes Wort ein. Sie stehen waagerecht, senkrecht und schräg.</translation>
    </message>
    <message>
        <source>Solve the clues. Leave out spaces and hyphens.</source>
        <translation>Finde die Wörter. Lass Leerzeichen und Bindestriche weg.</translation>
    </message>
    <message>
        <source>Fit every word into the grid.</source>
        <translation>Trage jedes Wort passend ins Gitter ein.</translation>
    </message>
    <message>
        <source>Write in the missing letters.</source>
        <translation>Trage die fehlenden Buchstaben ein.</translation>
    </message>
    <message>
        <source>Put the letters in order, and write each word.</source>
        <translation>Ordne die Buchstaben und schreibe jedes Wort auf.</translation>
    </message>
    <message>
        <source>Look at the word and say it. Cover it, write it, then check.</source>
        <translation>Sieh dir das Wort an und sprich es. Decke es ab, schreibe es und vergleiche.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <translation>Fassung %1</translation>
    </message>
    <message>
        <source>Word search</source>
        <translation>Suchsel</translation>
    </message>
    <message>
        <source>Crossword</source>
        <translation>Kreuzworträtsel</translation>
    </message>
    <message>
        <source>Missing letters</source>
        <translation>Lückenwörter</translation>
    </message>
    <message>
        <source>Scrambled words</source>
        <translation>Schüttelwörter</translation>
    </message>
    <message>
        <source>Look, cover, write</source>
        <translation>Abschreibtraining</translation>
    </message>
    <message>
        <source>Listen to each word, and write it by its number.</source>
        <translation>Hör zu und schreibe jedes Wort neben seine Nummer.</translation>
    </message>
    <message>
        <source>To read aloud</source>
        <translation>Zum Vorlesen</translation>
    </message>
    <message>
        <source>Say the number, the word, its sentence, and the word again.</source>
        <translation>Sage die Nummer, das Wort, seinen Satz und noch einmal das Wort.</translation>
    </message>
    <message>
        <source>Test paper</source>
        <translation>Testblatt</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Hausaufgabe</translation>
    </message>
</context>
<context>
    <name>Slip</name>
    <message>
        <source>Double letters</source>
        <translation>Doppelbuchstaben</translation>
    </message>
    <message>
        <source>ie and ei</source>
        <translation>ie und ei</translation>
    </message>
    <message>
        <source>Accents</source>
        <translation>Akzente und Umlaute</translation>
    </message>
    <message>
        <source>Capitals</source>
        <translation>Großschreibung</translation>
    </message>
    <message>
        <source>Apostrophes, hyphens and spaces</source>
        <translation>Apostrophe, Striche und Lücken</translation>
    </message>
    <message>
        <source>Letters that sound alike</source>
        <translation>Ähnliche Laute</translation>
    </message>
    <message>
        <source>Vowels</source>
        <translation>Vokale</translation>
    </message>
    <message>
        <source>Swapped letters</source>
        <translation>Vertauschte Buchstaben</translation>
    </message>
    <message>
        <source>Missing letters</source>
        <translation>Auslassungen</translation>
    </message>
    <message>
        <source>Extra letters</source>
        <translation>Buchstaben zu viel</translation>
    </message>
    <message>
        <source>Wrong letters</source>
        <translation>Falsche Buchstaben</translation>
    </message>
</context>
<context>
    <name>SpellingAttempt</name>
    <message>
        <source>%1: right</source>
        <translation>%1: richtig</translation>
    </message>
    <message>
        <source>%1: no answer</source>
        <translation>%1: keine Antwort</translation>
    </message>
    <message>
        <source>%1: you wrote %2; %3</source>
        <translation>%1: du hast %2 geschrieben; %3</translation>
    </message>
</context>
<context>
    <name>SpellingDifference</name>
    <message>
        <source>%1 is missing</source>
        <translation>%1 fehlt</translation>
    </message>
    <message>
        <source>%1 is extra</source>
        <translation>%1 ist zu viel</translation>
    </message>
    <message>
        <source>%1 should be %2</source>
        <translation>statt %1 muss %2 stehen</translation>
    </message>
    <message>
        <source>%1 and %2 are swapped</source>
        <translation>%1 und %2 sind vertauscht</translation>
    </message>
</context>
<context>
    <name>StartUp</name>
    <message>
        <source>The seed “%1” is not a whole number.</source>
        <translation>Der Startwert „%1“ ist keine ganze Zahl.</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>This is not a file.</source>
        <translation>Das ist keine Datei.</translation>
    </message>
</context>
<context>
    <name>StoredFile</name>
    <message>
        <source>Wordhall cannot save in %1. The disk may be full or read-only. You can play on, and saving will be tried again.</source>
        <translation>Wordhall kann in %1 nicht speichern. Vielleicht ist der Datenträger voll oder schreibgeschützt. Du kannst weiterspielen, das Speichern wird erneut versucht.</translation>
    </message>
    <message>
        <source>%1 cannot be read, so changes to it are not saved.</source>
        <translation>%1 kann nicht gelesen werden, daher werden Änderungen daran nicht gespeichert.</translation>
    </message>
    <message>
        <source>%1 comes from a newer version of Wordhall, so it is left as it is and changes to it are not saved.</source>
        <translation>%1 stammt aus einer neueren Version von Wordhall und bleibt, wie es ist. Änderungen daran werden nicht gespeichert.</translation>
    </message>
    <message>
        <source>%1 was damaged. It was set aside as %2, and the last good copy is in use.</source>
        <translation>%1 war beschädigt und wurde als %2 beiseitegelegt. Die letzte intakte Kopie wird verwendet.</translation>
    </message>
    <message>
        <source>%1 was damaged and had no good copy. It was set aside as %2.</source>
        <translation>%1 war beschädigt und wurde als %2 beiseitegelegt. Es gab keine intakte Kopie.</translation>
    </message>
    <message>
        <source>This file cannot be read.</source>
        <translation>Diese Datei kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>This file comes from a newer version of Wordhall.</source>
        <translation>Diese Datei stammt aus einer neueren Version von Wordhall.</translation>
    </message>
</context>
<context>
    <name>ThemePacks</name>
    <message>
        <source>Animals</source>
        <translation>Tiere</translation>
    </message>
    <message>
        <source>The body</source>
        <translation>Körper</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Essen</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Berufe</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>Nature</source>
        <translation>Natur</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Schule</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Weltraum</translation>
    </message>
    <message>
        <source>Sports</source>
        <translation>Sport</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>Reisen</translation>
    </message>
</context>
<context>
    <name>TileSet</name>
    <message>
        <source>The tile %1 has no value. Give it one in a third column or in the score file.</source>
        <translation>Der Stein %1 hat keinen Wert. Gib ihm einen in einer dritten Spalte oder in der Wertedatei.</translation>
    </message>
    <message>
        <source>No value was given for %1, so the standard values are used.</source>
        <translation>Für %1 wurde kein Wert angegeben, daher gelten die Standardwerte.</translation>
    </message>
</context>
<context>
    <name>TilesPlayers</name>
    <message>
        <source>Person</source>
        <extracomment>The three computer players&apos; names. Keep them short.</extracomment>
        <translation>Mensch</translation>
    </message>
    <message>
        <source>Easy bot</source>
        <translation>Bot leicht</translation>
    </message>
    <message>
        <source>Medium bot</source>
        <translation>Bot mittel</translation>
    </message>
    <message>
        <source>Hard bot</source>
        <translation>Bot schwer</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
</context>
<context>
    <name>WordLoader</name>
    <message>
        <source>That word pack no longer exists.</source>
        <translation>Dieses Wortpaket gibt es nicht mehr.</translation>
    </message>
    <message>
        <source>There are no words to play yet.</source>
        <translation>Es gibt noch keine Wörter zum Spielen.</translation>
    </message>
    <message>
        <source>The family filter removed every word.</source>
        <translation>Der Familienfilter hat alle Wörter entfernt.</translation>
    </message>
    <message numerus="yes">
        <source>The family filter left out %n word(s).</source>
        <translation>
            <numerusform>Der Familienfilter hat %n Wort weggelassen.</numerusform>
            <numerusform>Der Familienfilter hat %n Wörter weggelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no category “%1”. The list has: %2.</source>
        <translation>Es gibt keine Kategorie „%1“. Die Liste hat: %2.</translation>
    </message>
    <message>
        <source>The course has no lesson “%1”.</source>
        <translation>Der Kurs hat keine Lektion „%1“.</translation>
    </message>
</context>
<context>
    <name>WordPattern</name>
    <message>
        <source>“%1” cannot be part of a pattern. Use letters, ? for any one letter and * for any number of letters.</source>
        <translation>„%1“ passt in kein Muster. Nimm Buchstaben, ? für genau einen Buchstaben und * für beliebig viele.</translation>
    </message>
    <message>
        <source>Write a choice of letters as [aeiou].</source>
        <translation>Schreibe eine Auswahl von Buchstaben als [aeiou].</translation>
    </message>
</context>
<context>
    <name>WordSource</name>
    <message>
        <source>Missed words</source>
        <translation>Fehlerwörter</translation>
    </message>
    <message>
        <source>Untitled pack</source>
        <translation>Paket ohne Namen</translation>
    </message>
    <message>
        <source>Everyday words</source>
        <translation>Alltagswörter</translation>
    </message>
    <message>
        <source>Whole dictionary</source>
        <translation>Ganzes Wörterbuch</translation>
    </message>
    <message>
        <source>Harder words</source>
        <translation>Schwerere Wörter</translation>
    </message>
</context>
<context>
    <name>wordhall::AboutDialog</name>
    <message>
        <source>About Wordhall</source>
        <translation>Über Wordhall</translation>
    </message>
    <message>
        <source>Word games for families and classrooms. Wordhall is free software and never uses the network.</source>
        <translation>Wortspiele für Familie und Schule. Wordhall ist freie Software und geht nie ins Netz.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Lizenzen</translation>
    </message>
    <message>
        <source>Licence text</source>
        <translation>Lizenztext</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Version %1</translation>
    </message>
    <message>
        <source>Licence of the word data: %1</source>
        <translation>Lizenz der Wortdaten: %1</translation>
    </message>
    <message>
        <source>Licence of %1</source>
        <translation>Lizenz von %1</translation>
    </message>
    <message>
        <source>Licence of the typeface, Inter</source>
        <translation>Lizenz der Schrift Inter</translation>
    </message>
    <message>
        <source>Wordhall uses Qt %1 under the GNU Lesser General Public License, version 3. Qt is copyright The Qt Company Ltd. and other contributors. Its source code is at download.qt.io.</source>
        <translation>Wordhall verwendet Qt %1 unter der GNU Lesser General Public License, Version 3. Das Urheberrecht an Qt liegt bei The Qt Company Ltd. und weiteren Mitwirkenden. Den Quelltext gibt es unter download.qt.io.</translation>
    </message>
    <message>
        <source>Licence of the pictures</source>
        <translation>Lizenz der Bilder</translation>
    </message>
</context>
<context>
    <name>wordhall::BarChart</name>
    <message>
        <source>Finish a game to see its score here.</source>
        <translation>Spiele ein Spiel zu Ende, dann steht hier dein Ergebnis.</translation>
    </message>
</context>
<context>
    <name>wordhall::BoardPage</name>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Coach</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Game records</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>Bester Zug</translation>
    </message>
    <message>
        <source>Points a turn</source>
        <translation>Punkte je Zug</translation>
    </message>
    <message>
        <source>short, common words</source>
        <translation>kurze, häufige Wörter</translation>
    </message>
    <message>
        <source>familiar words</source>
        <translation>geläufige Wörter</translation>
    </message>
    <message>
        <source>every word</source>
        <translation>jedes Wort</translation>
    </message>
    <message>
        <source>every word, and looks ahead</source>
        <translation>jedes Wort, und denkt voraus</translation>
    </message>
    <message>
        <source>A person…</source>
        <translation>Ein Mensch …</translation>
    </message>
    <message>
        <source>Who else is playing?</source>
        <translation>Wer spielt noch mit?</translation>
    </message>
    <message>
        <source>Play against</source>
        <translation>Spielen gegen</translation>
    </message>
    <message>
        <source>A new game against</source>
        <translation>Neues Spiel gegen</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Spieler hinzufügen</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Bretter</translation>
    </message>
    <message>
        <source>Use Wordhall&apos;s board</source>
        <translation>Wordhalls Brett nehmen</translation>
    </message>
    <message>
        <source>Use the standard tiles</source>
        <translation>Standardsteine verwenden</translation>
    </message>
    <message>
        <source>Use the international tiles</source>
        <translation>Internationale Steine verwenden</translation>
    </message>
    <message>
        <source>Open a game record…</source>
        <translation>Partie öffnen …</translation>
    </message>
    <message>
        <source>Save this game…</source>
        <translation>Diese Partie speichern …</translation>
    </message>
    <message>
        <source>End game</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>End this game, as it stands?</source>
        <translation>Dieses Spiel so beenden?</translation>
    </message>
    <message>
        <source>A new game on another board…</source>
        <translation>Neue Partie auf einem anderen Brett…</translation>
    </message>
    <message>
        <source>Open a board, then its record…</source>
        <translation>Ein Brett öffnen, dann seine Partie…</translation>
    </message>
</context>
<context>
    <name>wordhall::BoardReview</name>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>Punktezettel</translation>
    </message>
    <message>
        <source>Earlier turn</source>
        <translation>Früherer Zug</translation>
    </message>
    <message>
        <source>Later turn</source>
        <translation>Späterer Zug</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Zurück zum Spiel</translation>
    </message>
    <message>
        <source>Turn %1: −%2</source>
        <translation>Zug %1: −%2</translation>
    </message>
    <message>
        <source>One of the turns that cost most</source>
        <translation>Einer der teuersten Züge</translation>
    </message>
    <message>
        <source>Played %1</source>
        <translation>Gespielt %1</translation>
    </message>
    <message>
        <source>Familiar %1</source>
        <translation>Geläufig %1</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Bester %1</translation>
    </message>
    <message numerus="yes">
        <source>With the tiles kept, it is worth %n more.</source>
        <translation>
            <numerusform>Mit den übrigen Steinen ist das %n mehr wert.</numerusform>
            <numerusform>Mit den übrigen Steinen ist das %n mehr wert.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::BoardTable</name>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>Punktezettel</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Exchange</source>
        <translation>Tauschen</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passen</translation>
    </message>
    <message>
        <source>Show my tiles</source>
        <translation>Steine aufdecken</translation>
    </message>
    <message>
        <source>Review with the coach</source>
        <translation>Mit dem Coach ansehen</translation>
    </message>
    <message>
        <source>No familiar word fits. Exchange some tiles, or pass.</source>
        <translation>Kein geläufiges Wort passt. Tausche oder passe.</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Senkrecht</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Waagerecht</translation>
    </message>
    <message>
        <source>Nothing beats your %1! %2 goes on the board.</source>
        <translation>Nichts schlägt deine %1! %2 kommt aufs Brett.</translation>
    </message>
    <message>
        <source>You scored %1. The best was %2, for %3.</source>
        <translation>Du hast %1 erzielt. Am besten war %2 mit %3.</translation>
    </message>
    <message numerus="yes">
        <source>%1 laid %2 at %3 for %n point(s).</source>
        <translation>
            <numerusform>%1 legte %2 auf %3 für %n Punkt.</numerusform>
            <numerusform>%1 legte %2 auf %3 für %n Punkte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 exchanged %n tile(s).</source>
        <translation>
            <numerusform>%1 tauschte %n Stein.</numerusform>
            <numerusform>%1 tauschte %n Steine.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 passed.</source>
        <translation>%1 hat gepasst.</translation>
    </message>
    <message>
        <source>Bag: %1</source>
        <translation>Beutel: %1</translation>
    </message>
    <message>
        <source>Unseen: %1</source>
        <translation>Verdeckt: %1</translation>
    </message>
    <message>
        <source>It is %1&apos;s turn.</source>
        <translation>%1 ist am Zug.</translation>
    </message>
    <message>
        <source>Turn %1 of %2</source>
        <translation>Zug %1 von %2</translation>
    </message>
    <message>
        <source>Best moves</source>
        <translation>Beste Züge</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>Tiles: %1</source>
        <translation>Steine: %1</translation>
    </message>
    <message>
        <source>Swap %1</source>
        <translation>%1 tauschen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>Legen: %1</translation>
    </message>
    <message>
        <source>Click or type the tiles to give back.</source>
        <translation>Klicke oder tippe die Steine, die du abgibst.</translation>
    </message>
    <message>
        <source>all seven %1</source>
        <translation>alle sieben %1</translation>
    </message>
    <message>
        <source>All seven tiles!</source>
        <translation>Alle sieben Steine!</translation>
    </message>
    <message>
        <source>You have no %1.</source>
        <translation>Du hast kein %1.</translation>
    </message>
    <message>
        <source>Choose a square first, by a click or the arrow keys.</source>
        <translation>Wähle erst ein Feld, per Klick oder Pfeiltasten.</translation>
    </message>
    <message>
        <source>A game with a hint enters no top five.</source>
        <translation>Eine Partie mit Tipp kommt nicht in die Top 5.</translation>
    </message>
    <message>
        <source>Lay a word across the centre: drag tiles, or choose a square and type.</source>
        <translation>Lege ein Wort über die Mitte: Ziehe Steine, oder wähle ein Feld und tippe.</translation>
    </message>
</context>
<context>
    <name>wordhall::BoardView</name>
    <message>
        <source>double word</source>
        <translation>doppelter Wortwert</translation>
    </message>
    <message>
        <source>triple word</source>
        <translation>dreifacher Wortwert</translation>
    </message>
    <message>
        <source>double letter</source>
        <translation>doppelter Buchstabenwert</translation>
    </message>
    <message>
        <source>triple letter</source>
        <translation>dreifacher Buchstabenwert</translation>
    </message>
    <message>
        <source>%1W</source>
        <extracomment>On a square: the factor, and the first letter of &quot;word&quot; or of &quot;letter&quot;.</extracomment>
        <translation>%1W</translation>
    </message>
    <message>
        <source>%1L</source>
        <translation>%1B</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
</context>
<context>
    <name>wordhall::CardArt</name>
    <message>
        <source>Picture of %1</source>
        <translation>Bild zu %1</translation>
    </message>
</context>
<context>
    <name>wordhall::CellTableModel</name>
    <message>
        <source>A heading.</source>
        <translation>Eine Überschrift.</translation>
    </message>
    <message>
        <source>It names the columns.</source>
        <translation>Benennt die Spalten.</translation>
    </message>
    <message>
        <source>You left it out.</source>
        <translation>Von dir ausgelassen.</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Nutzen</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Überschrift</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
</context>
<context>
    <name>wordhall::ClassTestPage</name>
    <message>
        <source>Class test</source>
        <translation>Diktat</translation>
    </message>
    <message>
        <source>Earlier word</source>
        <translation>Voriges Wort</translation>
    </message>
    <message>
        <source>With no voice, read from the test paper&apos;s script, under Print sheets.</source>
        <translation>Ohne Stimme liest du vom Vorleseblatt des Testblatts.</translation>
    </message>
    <message>
        <source>Show the answers</source>
        <translation>Lösungen zeigen</translation>
    </message>
    <message>
        <source>Next word</source>
        <translation>Nächstes Wort</translation>
    </message>
    <message>
        <source>Enter the marks</source>
        <translation>Ergebnisse eintragen</translation>
    </message>
</context>
<context>
    <name>wordhall::ClassroomPage</name>
    <message>
        <source>Classroom</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>This week</source>
        <translation>Diese Woche</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>Paste words…</source>
        <translation>Wörter einfügen…</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>Print sheets…</source>
        <translation>Blätter drucken…</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Teams</translation>
    </message>
    <message>
        <source>Save homework…</source>
        <translation>Hausaufgabe…</translation>
    </message>
    <message>
        <source>Collect results…</source>
        <translation>Einsammeln…</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Homework results</source>
        <translation>Hausaufgaben-Ergebnisse</translation>
    </message>
    <message>
        <source>Class: %1</source>
        <translation>Klasse: %1</translation>
    </message>
    <message>
        <source>No words yet</source>
        <translation>Noch keine Wörter</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s): %1</source>
        <translation>
            <numerusform>%n Wort: %1</numerusform>
            <numerusform>%n Wörter: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Paste the week&apos;s words, or choose a pack or a file.</source>
        <translation>Füge die Wörter der Woche ein oder wähle ein Paket oder eine Datei.</translation>
    </message>
    <message>
        <source>New class…</source>
        <translation>Neue Klasse…</translation>
    </message>
    <message>
        <source>The class&apos;s name</source>
        <translation>Name der Klasse</translation>
    </message>
    <message>
        <source>Rename this class…</source>
        <translation>Diese Klasse umbenennen…</translation>
    </message>
    <message>
        <source>Delete this class…</source>
        <translation>Diese Klasse löschen…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Open a word list…</source>
        <translation>Wortliste öffnen&#xa0;…</translation>
    </message>
    <message>
        <source>Edit these words</source>
        <translation>Diese Wörter bearbeiten</translation>
    </message>
    <message>
        <source>Homework %1</source>
        <translation>Hausaufgabe %1</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Hausaufgabe</translation>
    </message>
    <message>
        <source>Pupils&apos; screen</source>
        <translation>Für die Kinder</translation>
    </message>
    <message>
        <source>Markbook</source>
        <translation>Notenbuch</translation>
    </message>
    <message>
        <source>The test is open. Each pupil can take it once, from the pupils&apos; screen.</source>
        <translation>Der Test ist geöffnet. Jedes Kind kann ihn einmal machen, unter „Für die Kinder“.</translation>
    </message>
    <message>
        <source>Close the test</source>
        <translation>Test schließen</translation>
    </message>
    <message>
        <source>Open the test</source>
        <translation>Test öffnen</translation>
    </message>
    <message>
        <source>Delete the class %1, with its markbook? Its pupils stay as players, with their progress.</source>
        <translation>Die Klasse %1 mit ihrem Notenbuch löschen? Die Kinder bleiben als Spieler, mit ihrem Fortschritt.</translation>
    </message>
    <message>
        <source>Change the PIN…</source>
        <translation>PIN ändern…</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Term plan</source>
        <translation>Planung</translation>
    </message>
    <message>
        <source>Class test</source>
        <translation>Diktat</translation>
    </message>
    <message>
        <source>Paper marks</source>
        <translation>Eintragen</translation>
    </message>
    <message>
        <source>All groups</source>
        <translation>Alle Gruppen</translation>
    </message>
    <message>
        <source>No list yet: %1</source>
        <translation>Noch ohne Liste: %1</translation>
    </message>
</context>
<context>
    <name>wordhall::ClockBar</name>
    <message numerus="yes">
        <source>%n second(s) left.</source>
        <translation>
            <numerusform>Noch %n Sekunde.</numerusform>
            <numerusform>Noch %n Sekunden.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::ColumnRoleHeader</name>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
</context>
<context>
    <name>wordhall::ContestLanes</name>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n Wort</numerusform>
            <numerusform>%n Wörter</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::ContestPanel</name>
    <message>
        <source>Covered tiles</source>
        <translation>Verdeckte Steine</translation>
    </message>
    <message>
        <source>Show my tiles</source>
        <translation>Steine aufdecken</translation>
    </message>
    <message>
        <source>Words found</source>
        <translation>Gefundene Wörter</translation>
    </message>
    <message>
        <source>End my turn</source>
        <translation>Zug beenden</translation>
    </message>
    <message>
        <source>%1, it is your turn</source>
        <translation>%1, du bist dran</translation>
    </message>
    <message>
        <source>The clock starts when you see your tiles.</source>
        <translation>Die Uhr läuft, sobald du deine Steine siehst.</translation>
    </message>
    <message>
        <source>Find as many words as you can. There is no hurry.</source>
        <translation>Finde möglichst viele Wörter. Lass dir Zeit.</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n Wort</numerusform>
            <numerusform>%n Wörter</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 counts!</source>
        <translation>%1 zählt!</translation>
    </message>
    <message>
        <source>All eight tiles!</source>
        <translation>Alle acht Steine!</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) left. The tiles stay hidden until you go on.</source>
        <translation>
            <numerusform>Noch %n Sekunde. Die Steine bleiben verdeckt, bis du weiterspielst.</numerusform>
            <numerusform>Noch %n Sekunden. Die Steine bleiben verdeckt, bis du weiterspielst.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::CourseMap</name>
    <message>
        <source>Course map</source>
        <translation>Kurskarte</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>Age %1: %2</source>
        <translation>%1 Jahre: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n sticker(s)</source>
        <translation>
            <numerusform>%n Sticker</numerusform>
            <numerusform>%n Sticker</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, passed</source>
        <translation>%1, geschafft</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Start from here</source>
        <translation>Hier anfangen</translation>
    </message>
</context>
<context>
    <name>wordhall::DailyPanel</name>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>Copied. It gives no word away.</source>
        <translation>Kopiert. Es verrät kein Wort.</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n Tag in Folge</numerusform>
            <numerusform>%n Tage in Folge</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::DayCalendar</name>
    <message>
        <source>Previous month</source>
        <translation>Voriger Monat</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Nächster Monat</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) solved</source>
        <translation>
            <numerusform>%n Rätsel gelöst</numerusform>
            <numerusform>%n Rätsel gelöst</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::DifferenceView</name>
    <message>
        <source>You wrote</source>
        <translation>Dein Wort</translation>
    </message>
    <message>
        <source>The word</source>
        <translation>Richtig</translation>
    </message>
</context>
<context>
    <name>wordhall::DistributionChart</name>
    <message>
        <source>Not solved</source>
        <translation>Nicht gelöst</translation>
    </message>
</context>
<context>
    <name>wordhall::EndingBar</name>
    <message>
        <source>Top five</source>
        <translation>Top 5</translation>
    </message>
    <message>
        <source>Add my name</source>
        <translation>Name eintragen</translation>
    </message>
    <message>
        <source>A personal best!</source>
        <translation>Persönlicher Rekord!</translation>
    </message>
    <message>
        <source>Number %1 in the top five!</source>
        <translation>Platz %1 in den Top 5!</translation>
    </message>
</context>
<context>
    <name>wordhall::EntryTableModel</name>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Wort</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Sentence</source>
        <translation>Satz</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategorie</translation>
    </message>
</context>
<context>
    <name>wordhall::FilterButton</name>
    <message>
        <source>Keep “%1”</source>
        <translation>„%1“ behalten</translation>
    </message>
    <message>
        <source>Keep all</source>
        <translation>Alle behalten</translation>
    </message>
    <message>
        <source>Keep none</source>
        <translation>Keins behalten</translation>
    </message>
    <message numerus="yes">
        <source>Family filter: %Ln left out</source>
        <translation>
            <numerusform>Familienfilter: %Ln entfernt</numerusform>
            <numerusform>Familienfilter: %Ln entfernt</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::FinderPage</name>
    <message>
        <source>Word Finder</source>
        <translation>Wortsuche</translation>
    </message>
    <message>
        <source>Letters, with ? for a blank</source>
        <translation>Buchstaben, ? als Joker</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>Min. Länge</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Max. Länge</translation>
    </message>
    <message>
        <source>Common words only</source>
        <translation>Nur häufige Wörter</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren&#xa0;…</translation>
    </message>
    <message>
        <source>Words found</source>
        <translation>Gefundene Wörter</translation>
    </message>
    <message>
        <source>Type your letters or a pattern, and the words appear here.</source>
        <translation>Tippe Buchstaben oder ein Muster ein, dann erscheinen hier die Wörter.</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Egal</translation>
    </message>
    <message>
        <source>Sort by: %1</source>
        <translation>Sortieren nach: %1</translation>
    </message>
    <message>
        <source>No word fits. Try other letters, or looser limits.</source>
        <translation>Kein Wort passt. Versuche andere Buchstaben oder lockere die Grenzen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln Wort</numerusform>
            <numerusform>%Ln Wörter</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) copied</source>
        <translation>
            <numerusform>%Ln Wort kopiert</numerusform>
            <numerusform>%Ln Wörter kopiert</numerusform>
        </translation>
    </message>
    <message>
        <source>Pattern, such as c[aou]?t*</source>
        <translation>Muster, etwa h[au]?s*</translation>
    </message>
    <message>
        <source>Contains</source>
        <translation>Mit</translation>
    </message>
    <message>
        <source>Excludes</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Pattern is on the board</source>
        <translation>Muster liegt auf dem Brett</translation>
    </message>
    <message>
        <source>Its letters are already there, so they are not taken from yours.</source>
        <translation>Seine Buchstaben liegen schon da und kommen nicht aus deiner Hand.</translation>
    </message>
    <message>
        <source>Use all tiles</source>
        <translation>Alle Steine</translation>
    </message>
    <message>
        <source>These tiles are in a timed game that you have not finished.</source>
        <translation>Diese Steine gehören zu einem laufenden Spiel auf Zeit.</translation>
    </message>
    <message>
        <source>No word fits. If the pattern&apos;s letters are on the board already, tick “Pattern is on the board”.</source>
        <translation>Kein Wort passt. Liegen die Buchstaben des Musters schon, wähle „Muster liegt auf dem Brett“.</translation>
    </message>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation>
            <numerusform>%n Buchstabe</numerusform>
            <numerusform>%n Buchstaben</numerusform>
        </translation>
    </message>
    <message>
        <source>Wordhall&apos;s own dictionary (%1), made from %2. It is no tournament&apos;s word list.</source>
        <translation>Wordhalls eigenes Wörterbuch (%1), aus %2. Es ist keine Turnierliste.</translation>
    </message>
</context>
<context>
    <name>wordhall::FoundWordsModel</name>
    <message>
        <source>everyday</source>
        <translation>alltäglich</translation>
    </message>
    <message>
        <source>common</source>
        <translation>häufig</translation>
    </message>
    <message>
        <source>rare</source>
        <translation>selten</translation>
    </message>
    <message>
        <source>very rare</source>
        <translation>sehr selten</translation>
    </message>
    <message>
        <source>Word</source>
        <extracomment>Before and After head the letters that can be added to a word.</extracomment>
        <translation>Wort</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>How common</source>
        <translation>Häufigkeit</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Davor</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Danach</translation>
    </message>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation>
            <numerusform>%n Buchstabe</numerusform>
            <numerusform>%n Buchstaben</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::GameCard</name>
    <message>
        <source>Modes of %1</source>
        <translation>Spielarten von %1</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Best: %L1</source>
        <translation>Rekord: %L1</translation>
    </message>
</context>
<context>
    <name>wordhall::GamePage</name>
    <message>
        <source>Mode: %1</source>
        <translation>Modus: %1</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>The Word Finder is closed while the clock runs.</source>
        <translation>Die Wortsuche ist geschlossen, solange die Uhr läuft.</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
    <message>
        <source>You %1, par %2</source>
        <translation>Du %1, Par %2</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Weiter: %1</translation>
    </message>
    <message>
        <source>Back to the day</source>
        <translation>Zurück zum Tag</translation>
    </message>
</context>
<context>
    <name>wordhall::GoalBoard</name>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation>
            <numerusform>%n Buchstabe</numerusform>
            <numerusform>%n Buchstaben</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::GoalCard</name>
    <message>
        <source>Each hint takes a quarter off the word.</source>
        <translation>Jeder Tipp kostet ein Viertel der Punkte des Worts.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Finish and see the words</source>
        <translation>Aufhören und die Wörter sehen</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Shorter and rarer words score as a bonus.</source>
        <translation>Kürzere und seltenere Wörter zählen als Bonus.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n word(s)</source>
        <translation>
            <numerusform>%1 von %n Wort</numerusform>
            <numerusform>%1 von %n Wörtern</numerusform>
        </translation>
    </message>
    <message>
        <source>Bonus: %1</source>
        <translation>Bonus: %1</translation>
    </message>
    <message>
        <source>Sure?</source>
        <translation>Sicher?</translation>
    </message>
    <message>
        <source>Press again to finish and see the words.</source>
        <translation>Drücke noch einmal, um aufzuhören und die Wörter zu sehen.</translation>
    </message>
    <message>
        <source>Bonus words</source>
        <translation>Bonuswörter</translation>
    </message>
    <message numerus="yes">
        <source>%n hidden</source>
        <translation>
            <numerusform>%n verborgen</numerusform>
            <numerusform>%n verborgen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::GuessNarrator</name>
    <message>
        <source>Welcome to Guess the Word, %1!</source>
        <translation>Willkommen beim Wörterraten, %1!</translation>
    </message>
    <message>
        <source>Your try: %1</source>
        <translation>Dein Versuch: %1</translation>
    </message>
    <message>
        <source>Level %1 of %2: easy words</source>
        <translation>Level %1 von %2: leichte Wörter</translation>
    </message>
    <message>
        <source>Level %1 of %2: medium words</source>
        <translation>Level %1 von %2: mittlere Wörter</translation>
    </message>
    <message>
        <source>Level %1 of %2: hardest words</source>
        <translation>Level %1 von %2: schwere Wörter</translation>
    </message>
    <message>
        <source>You have already tried that.</source>
        <translation>Das hast du schon versucht.</translation>
    </message>
    <message>
        <source>Use letters only.</source>
        <translation>Nimm nur Buchstaben.</translation>
    </message>
    <message numerus="yes">
        <source>The word has %n letter(s).</source>
        <translation>
            <numerusform>Das Wort hat %n Buchstaben.</numerusform>
            <numerusform>Das Wort hat %n Buchstaben.</numerusform>
        </translation>
    </message>
    <message>
        <source>In the right place: %1.</source>
        <translation>An der richtigen Stelle: %1.</translation>
    </message>
    <message>
        <source>Elsewhere in the word: %1.</source>
        <translation>Woanders im Wort: %1.</translation>
    </message>
    <message>
        <source>Not in the word: %1.</source>
        <translation>Nicht im Wort: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Correct! %1 scores %n point(s).</source>
        <translation>
            <numerusform>Richtig! %1 bringt %n Punkt.</numerusform>
            <numerusform>Richtig! %1 bringt %n Punkte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The word was %1. That costs %n point(s).</source>
        <translation>
            <numerusform>Das Wort war %1. Das kostet %n Punkt.</numerusform>
            <numerusform>Das Wort war %1. Das kostet %n Punkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Welcome back, %1!</source>
        <translation>Willkommen zurück, %1!</translation>
    </message>
    <message>
        <source>Letters: %1. Tries left: %2.</source>
        <translation>Buchstaben: %1. Versuche übrig: %2.</translation>
    </message>
    <message>
        <source>Word: %1</source>
        <translation>Wort: %1</translation>
    </message>
    <message>
        <source>Meaning: %1</source>
        <translation>Bedeutung: %1</translation>
    </message>
    <message>
        <source>Solved in this level: %1 of %2. Level score: %3. Cumulative score: %4.</source>
        <translation>In diesem Level gelöst: %1 von %2. Punkte im Level: %3. Gesamtpunkte: %4.</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Zusammenfassung</translation>
    </message>
    <message>
        <source>One word, five tries</source>
        <translation>Ein Wort, fünf Versuche</translation>
    </message>
    <message>
        <source>%1 is not in the dictionary. That costs nothing.</source>
        <translation>%1 steht nicht im Wörterbuch. Das kostet nichts.</translation>
    </message>
    <message>
        <source>Not allowed in Hard. %1</source>
        <translation>Bei „Schwer“ nicht erlaubt. %1</translation>
    </message>
    <message>
        <source>The word was %1. That costs no points.</source>
        <translation>Das Wort war %1. Das kostet keine Punkte.</translation>
    </message>
    <message>
        <source>The word was %1.</source>
        <translation>Das Wort war %1.</translation>
    </message>
    <message>
        <source>Lives left: %1.</source>
        <translation>Leben übrig: %1.</translation>
    </message>
    <message>
        <source>With this level, the total so far is %1.</source>
        <translation>Mit diesem Level sind es bisher %1.</translation>
    </message>
    <message>
        <source>One word, six tries</source>
        <translation>Ein Wort, sechs Versuche</translation>
    </message>
</context>
<context>
    <name>wordhall::GuessPage</name>
    <message>
        <source>Guess the Word</source>
        <translation>Wörterraten</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>Wie heißt du?</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Los</translation>
    </message>
    <message>
        <source>The game is also written to</source>
        <translation>Das Spiel wird mitgeschrieben in</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Ändern&#xa0;…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Buchstaben</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>Raten</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Text files</source>
        <translation>Textdateien</translation>
    </message>
    <message numerus="yes">
        <source>Enter the whole word: %n letter(s).</source>
        <translation>
            <numerusform>Gib das ganze Wort ein: %n Buchstabe.</numerusform>
            <numerusform>Gib das ganze Wort ein: %n Buchstaben.</numerusform>
        </translation>
    </message>
    <message>
        <source>See the score</source>
        <translation>Zum Ergebnis</translation>
    </message>
    <message>
        <source>Level %1 is complete!</source>
        <translation>Level %1 ist geschafft!</translation>
    </message>
    <message numerus="yes">
        <source>Worth %n point(s)</source>
        <translation>
            <numerusform>Bringt %n Punkt</numerusform>
            <numerusform>Bringt %n Punkte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n try(s) left.</source>
        <translation>
            <numerusform>Noch %n Versuch.</numerusform>
            <numerusform>Noch %n Versuche.</numerusform>
        </translation>
    </message>
    <message>
        <source>Type the whole word, including the letters that are shown.</source>
        <translation>Tippe das ganze Wort, auch die gezeigten Buchstaben.</translation>
    </message>
    <message>
        <source>Each try must use what the earlier ones have shown.</source>
        <translation>Jeder Versuch muss nutzen, was die früheren gezeigt haben.</translation>
    </message>
    <message>
        <source>Any try is allowed again.</source>
        <translation>Jeder Versuch ist wieder erlaubt.</translation>
    </message>
    <message>
        <source>Choose one under Players.</source>
        <translation>Wähle einen unter „Spieler“.</translation>
    </message>
</context>
<context>
    <name>wordhall::HandCard</name>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>Tiles: %1</source>
        <translation>Steine: %1</translation>
    </message>
    <message>
        <source>Words of %1</source>
        <translation>Wörter von %1</translation>
    </message>
</context>
<context>
    <name>wordhall::HangmanFigures</name>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Guesses left</source>
        <translation>Versuche übrig</translation>
    </message>
    <message>
        <source>Wrong guesses</source>
        <translation>Fehlversuche</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Wort</translation>
    </message>
</context>
<context>
    <name>wordhall::HangmanPage</name>
    <message>
        <source>Hangman</source>
        <translation>Galgenmännchen</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Buchstaben</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Los</translation>
    </message>
    <message>
        <source>Clue −%1</source>
        <translation>Hinweis −%1</translation>
    </message>
    <message>
        <source>Letter −%1</source>
        <translation>Buchstabe −%1</translation>
    </message>
    <message>
        <source>The cost comes off this word&apos;s bonus.</source>
        <translation>Die Kosten gehen vom Bonus für dieses Wort ab.</translation>
    </message>
    <message>
        <source>See the score</source>
        <translation>Zum Ergebnis</translation>
    </message>
    <message>
        <source>Next word</source>
        <translation>Nächstes Wort</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>Raten</translation>
    </message>
    <message>
        <source>Fill in the blanks. A wrong word costs one guess.</source>
        <translation>Fülle die Lücken. Ein falsches Wort kostet einen Versuch.</translation>
    </message>
    <message>
        <source>Hurry up</source>
        <translation>Schneller</translation>
    </message>
    <message>
        <source>Solve…</source>
        <translation>Lösen…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>wordhall::HangmanPicture</name>
    <message numerus="yes">
        <source>%n balloon(s) left</source>
        <translation>
            <numerusform>Noch %n Ballon</numerusform>
            <numerusform>Noch %n Ballons</numerusform>
        </translation>
    </message>
    <message>
        <source>The gallows at stage %1 of 7</source>
        <translation>Der Galgen bei Schritt %1 von 7</translation>
    </message>
</context>
<context>
    <name>wordhall::HearButton</name>
    <message>
        <source>Hear the word</source>
        <translation>Wort anhören</translation>
    </message>
</context>
<context>
    <name>wordhall::HelpStrip</name>
    <message>
        <source>How to play</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Alles klar</translation>
    </message>
    <message>
        <source>Example %1</source>
        <translation>Beispiel %1</translation>
    </message>
</context>
<context>
    <name>wordhall::HomePage</name>
    <message>
        <source>Home</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Wordhall</source>
        <translation>Wordhall</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Wer spielt?</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n Tag in Folge</numerusform>
            <numerusform>%n Tage in Folge</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::HomeworkDesk</name>
    <message>
        <source>Whose homework is “%1”? Use the name that your teacher knows.</source>
        <translation>Wessen Hausaufgabe ist „%1“? Nimm den Namen, den deine Lehrkraft kennt.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The file %1 comes from “%2”. Which pupil is that?</source>
        <translation>Die Datei %1 kommt von „%2“. Welches Kind ist das?</translation>
    </message>
    <message>
        <source>Skip this file</source>
        <translation>Datei überspringen</translation>
    </message>
</context>
<context>
    <name>wordhall::HomeworkPage</name>
    <message>
        <source>Homework</source>
        <translation>Hausaufgabe</translation>
    </message>
    <message>
        <source>Give the results file to your teacher. It holds your name and what you typed for these words, and nothing else.</source>
        <translation>Gib die Ergebnisdatei deiner Lehrkraft. Sie enthält nur deinen Namen und das, was du bei diesen Wörtern getippt hast.</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>Save results…</source>
        <translation>Ergebnisse speichern…</translation>
    </message>
    <message>
        <source>Hand in homework</source>
        <translation>Abgeben</translation>
    </message>
    <message>
        <source>Homework results</source>
        <translation>Hausaufgaben-Ergebnisse</translation>
    </message>
    <message>
        <source>There is no homework to hand in.</source>
        <translation>Es gibt keine Hausaufgabe zum Abgeben.</translation>
    </message>
    <message>
        <source>%1 has tried %2 of %3 words, and has %4 right.</source>
        <translation>%1 hat %2 von %3 Wörtern versucht und %4 richtig.</translation>
    </message>
</context>
<context>
    <name>wordhall::LearningCard</name>
    <message>
        <source>Your words</source>
        <translation>Deine Wörter</translation>
    </message>
    <message>
        <source>Commonest slips</source>
        <translation>Häufigste Fehler</translation>
    </message>
    <message>
        <source>New: %L1 · Learning: %L2 · Learned: %L3</source>
        <translation>Neu: %L1 · In Arbeit: %L2 · Gelernt: %L3</translation>
    </message>
</context>
<context>
    <name>wordhall::LessonCard</name>
    <message>
        <source>Click a word to hear it. Look at the marked letters.</source>
        <translation>Klicke auf ein Wort, um es zu hören. Achte auf die markierten Buchstaben.</translation>
    </message>
    <message>
        <source>I&apos;m ready</source>
        <translation>Los geht&apos;s</translation>
    </message>
</context>
<context>
    <name>wordhall::LevelCard</name>
    <message>
        <source>This level</source>
        <translation>Dieses Level</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Each try must use what the earlier ones have shown.</source>
        <translation>Jeder Versuch muss nutzen, was die früheren gezeigt haben.</translation>
    </message>
    <message>
        <source>Tries left: %1</source>
        <translation>Versuche: %1</translation>
    </message>
    <message>
        <source>Level %1 of %2</source>
        <translation>Level %1 von %2</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Skip for a life</source>
        <translation>Weiter, −1 Leben</translation>
    </message>
    <message>
        <source>Skip −%1</source>
        <translation>Passen −%1</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Start at level</source>
        <translation>Startlevel</translation>
    </message>
    <message>
        <source>From level %1</source>
        <translation>Ab Level %1</translation>
    </message>
</context>
<context>
    <name>wordhall::LevelGame</name>
    <message>
        <source>The family filter removed every word.</source>
        <translation>Der Familienfilter hat alle Wörter entfernt.</translation>
    </message>
    <message>
        <source>Player: %1</source>
        <translation>Name: %1</translation>
    </message>
    <message>
        <source>Level reached: %1</source>
        <translation>Erreichtes Level: %1</translation>
    </message>
    <message>
        <source>Words solved: %1</source>
        <translation>Gelöste Wörter: %1</translation>
    </message>
    <message>
        <source>Words missed: %1</source>
        <translation>Ungelöste Wörter: %1</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>Level %1: %2</translation>
    </message>
    <message>
        <source>Total: %1</source>
        <translation>Gesamt: %1</translation>
    </message>
</context>
<context>
    <name>wordhall::LevelTrack</name>
    <message>
        <source>%1 of %2 words solved in this level</source>
        <translation>%1 von %2 Wörtern in diesem Level gelöst</translation>
    </message>
</context>
<context>
    <name>wordhall::LivesView</name>
    <message>
        <source>Lives left: %1.</source>
        <translation>Leben übrig: %1.</translation>
    </message>
</context>
<context>
    <name>wordhall::MainWindow</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Recent files</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Open a word list…</source>
        <translation>&amp;Wortliste öffnen&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Back up everything…</source>
        <translation>Alles &amp;sichern&#xa0;…</translation>
    </message>
    <message>
        <source>Restore a bac&amp;kup…</source>
        <translation>Sicherung w&amp;iederherstellen&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>About Wordhall</source>
        <translation>Über Wordhall</translation>
    </message>
</context>
<context>
    <name>wordhall::MarkGrid</name>
    <message>
        <source>Mark</source>
        <translation>Punkte</translation>
    </message>
</context>
<context>
    <name>wordhall::MarkbookPage</name>
    <message>
        <source>Markbook</source>
        <translation>Notenbuch</translation>
    </message>
    <message>
        <source>Print or export</source>
        <translation>Drucken, Export</translation>
    </message>
    <message>
        <source>Open the report</source>
        <translation>Bericht öffnen</translation>
    </message>
    <message>
        <source>A page for each parent</source>
        <translation>Eine Seite für jede Familie</translation>
    </message>
</context>
<context>
    <name>wordhall::MarksPage</name>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>Als PDF…</translation>
    </message>
    <message>
        <source>Save CSV…</source>
        <translation>Als CSV…</translation>
    </message>
</context>
<context>
    <name>wordhall::ModesPage</name>
    <message>
        <source>Other unfinished games</source>
        <translation>Weitere offene Spiele</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>wordhall::MyWordsPage</name>
    <message>
        <source>My words</source>
        <translation>Meine Wörter</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Wort</translation>
    </message>
    <message>
        <source>Hide from dictionary</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Add to dictionary</source>
        <translation>Ins Wörterbuch</translation>
    </message>
    <message>
        <source>Type a word above to add it to the dictionary, or to hide it from every game.</source>
        <translation>Tippe oben ein Wort ein, um es ins Wörterbuch aufzunehmen oder in allen Spielen auszublenden.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>“%1” now counts as a word.</source>
        <translation>„%1“ zählt jetzt als Wort.</translation>
    </message>
    <message>
        <source>“%1” is now hidden.</source>
        <translation>„%1“ ist jetzt ausgeblendet.</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Hinzugefügt</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Ausgeblendet</translation>
    </message>
</context>
<context>
    <name>wordhall::NameDialog</name>
    <message>
        <source>Homework</source>
        <translation>Hausaufgabe</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>A new name</source>
        <translation>Ein neuer Name</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>Add as new</source>
        <translation>Neu hinzufügen</translation>
    </message>
</context>
<context>
    <name>wordhall::NamesDialog</name>
    <message>
        <source>Add names</source>
        <translation>Namen hinzufügen</translation>
    </message>
    <message>
        <source>Paste the names, one on each line</source>
        <translation>Füge die Namen ein, einen je Zeile</translation>
    </message>
    <message>
        <source>As they were read</source>
        <translation>So wurden sie gelesen</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Class lists</source>
        <translation>Klassenlisten</translation>
    </message>
    <message numerus="yes">
        <source>Skip the %n already in this class</source>
        <translation>
            <numerusform>%n Namen auslassen, der schon in der Klasse ist</numerusform>
            <numerusform>%n Namen auslassen, die schon in der Klasse sind</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n pupil(s)</source>
        <translation>
            <numerusform>%n Kind hinzufügen</numerusform>
            <numerusform>%n Kinder hinzufügen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is on this computer already. Is the %2 on your list the same child?</source>
        <translation>%1 gibt es auf diesem Computer schon. Ist %2 auf deiner Liste dasselbe Kind?</translation>
    </message>
    <message>
        <source>Set their groups</source>
        <translation>Gruppen übernehmen</translation>
    </message>
</context>
<context>
    <name>wordhall::PackEditor</name>
    <message>
        <source>Pack name</source>
        <translation>Paketname</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Paste a list…</source>
        <translation>Liste einfügen&#xa0;…</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Words and clues</source>
        <translation>Wörter und Hinweise</translation>
    </message>
    <message>
        <source>Export as a pack file…</source>
        <translation>Als Paketdatei exportieren&#xa0;…</translation>
    </message>
    <message>
        <source>Export as a three-part file…</source>
        <translation>Als dreiteilige Datei exportieren&#xa0;…</translation>
    </message>
    <message>
        <source>Make a copy</source>
        <translation>Kopie anlegen</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (Kopie)</translation>
    </message>
    <message>
        <source>Delete this pack…</source>
        <translation>Dieses Paket löschen&#xa0;…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln Wort</numerusform>
            <numerusform>%Ln Wörter</numerusform>
        </translation>
    </message>
    <message>
        <source>Row %1 cannot be played: %2</source>
        <translation>Zeile %1 ist nicht spielbar: %2</translation>
    </message>
    <message>
        <source>Paste a list, or type a word.</source>
        <translation>Füge eine Liste ein oder tippe ein Wort.</translation>
    </message>
    <message>
        <source>A pack holds at most %L1 words.</source>
        <translation>Ein Paket fasst höchstens %L1 Wörter.</translation>
    </message>
    <message>
        <source>Select one or more words first.</source>
        <translation>Wähle zuerst mindestens ein Wort aus.</translation>
    </message>
    <message>
        <source>Delete “%1” and its words? This cannot be undone.</source>
        <translation>„%1“ mit allen Wörtern löschen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>wordhall::PackRowsModel</name>
    <message>
        <source>Add a word…</source>
        <translation>Neues Wort&#xa0;…</translation>
    </message>
</context>
<context>
    <name>wordhall::PacksPage</name>
    <message>
        <source>Word packs</source>
        <translation>Wortpakete</translation>
    </message>
    <message>
        <source>My words</source>
        <translation>Meine Wörter</translation>
    </message>
    <message>
        <source>Import a file…</source>
        <translation>Importieren&#xa0;…</translation>
    </message>
    <message>
        <source>New pack</source>
        <translation>Neues Paket</translation>
    </message>
    <message>
        <source>My packs</source>
        <translation>Meine Pakete</translation>
    </message>
    <message>
        <source>Themes</source>
        <translation>Themen</translation>
    </message>
    <message>
        <source>Print sheets…</source>
        <translation>Blätter drucken…</translation>
    </message>
</context>
<context>
    <name>wordhall::Page</name>
    <message>
        <source>Home</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>wordhall::PageHeader</name>
    <message>
        <source>End game</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Anleitung</translation>
    </message>
</context>
<context>
    <name>wordhall::PaperMarksPage</name>
    <message>
        <source>Paper marks</source>
        <translation>Eintragen</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Space: right. X: wrong. Enter: the rest are right. Down: absent.</source>
        <translation>Leertaste: richtig. X: falsch. Eingabe: Rest richtig. Pfeil ab: fehlt.</translation>
    </message>
    <message>
        <source>Save the marks</source>
        <translation>Ergebnisse speichern</translation>
    </message>
    <message>
        <source>Save, and the next list</source>
        <translation>Speichern, nächste Liste</translation>
    </message>
    <message>
        <source>A pupil&apos;s row is only half marked, and will not be kept.</source>
        <translation>Eine Zeile ist nur halb ausgefüllt und wird nicht gespeichert.</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>Verwerfen</translation>
    </message>
</context>
<context>
    <name>wordhall::PictureView</name>
    <message>
        <source>A picture of the word</source>
        <translation>Ein Bild zum Wort</translation>
    </message>
</context>
<context>
    <name>wordhall::PinDialog</name>
    <message>
        <source>Teacher&apos;s PIN</source>
        <translation>PIN der Lehrkraft</translation>
    </message>
    <message>
        <source>It keeps marks, lists and settings from your pupils. Use at least four digits or letters.</source>
        <translation>Sie schützt Noten, Listen und Einstellungen vor den Kindern. Nimm mindestens vier Ziffern oder Buchstaben.</translation>
    </message>
    <message>
        <source>PIN</source>
        <translation>PIN</translation>
    </message>
    <message>
        <source>The same again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>wordhall::PlayerBar</name>
    <message>
        <source>Play as %1</source>
        <translation>Als %1 spielen</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
</context>
<context>
    <name>wordhall::PlayersPage</name>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Name of a new player</source>
        <translation>Name eines neuen Spielers</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Play as this player</source>
        <translation>Als dieser Spieler spielen</translation>
    </message>
    <message>
        <source>Merge into</source>
        <translation>Vereinen mit</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen&#xa0;…</translation>
    </message>
    <message>
        <source>Colour %1</source>
        <translation>Farbe %1</translation>
    </message>
    <message>
        <source>Type the new player&apos;s name first.</source>
        <translation>Gib zuerst den Namen des neuen Spielers ein.</translation>
    </message>
    <message>
        <source>Two players now have this name.</source>
        <translation>Zwei Spieler tragen jetzt diesen Namen.</translation>
    </message>
    <message>
        <source>Give all the games and progress of %1 to %2? This cannot be undone.</source>
        <translation>Alle Spiele und Fortschritte von %1 an %2 übertragen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Vereinen</translation>
    </message>
    <message>
        <source>Remove %1, with all their scores, games and progress? This cannot be undone.</source>
        <translation>%1 mit allen Punkten, Spielen und Fortschritten entfernen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>wordhall::PreviewDialog</name>
    <message>
        <source>Word list</source>
        <translation>Wortliste</translation>
    </message>
    <message>
        <source>Use in</source>
        <translation>Nutzen für</translation>
    </message>
    <message>
        <source>Paste or type your list here: one word a line, with a comma and a clue if you like.</source>
        <translation>Füge deine Liste hier ein oder tippe sie: ein Wort je Zeile, gern mit Komma und Hinweis.</translation>
    </message>
    <message>
        <source>Your list</source>
        <translation>Deine Liste</translation>
    </message>
    <message>
        <source>The words as they were read</source>
        <translation>Die Wörter, wie sie gelesen wurden</translation>
    </message>
    <message>
        <source>Notes on this list</source>
        <translation>Anmerkungen zu dieser Liste</translation>
    </message>
    <message>
        <source>This list has no easy, medium and hardest parts. Wordhall can split it by word length, as shown.</source>
        <translation>Diese Liste ist nicht in leicht, mittel und schwer geteilt. Wordhall kann sie wie gezeigt nach Wortlänge aufteilen.</translation>
    </message>
    <message>
        <source>A pack holds at most %L1 words. Use a longer list directly in a game.</source>
        <translation>Ein Paket fasst höchstens %L1 Wörter. Nutze eine längere Liste direkt in einem Spiel.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln Wort</numerusform>
            <numerusform>%Ln Wörter</numerusform>
        </translation>
    </message>
    <message>
        <source>This list cannot be read.</source>
        <translation>Diese Liste kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Split and play</source>
        <translation>Aufteilen und spielen</translation>
    </message>
    <message>
        <source>Use these words</source>
        <translation>Wörter verwenden</translation>
    </message>
    <message>
        <source>The table in the file</source>
        <translation>Die Tabelle in der Datei</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>All categories</source>
        <translation>Alle Kategorien</translation>
    </message>
    <message>
        <source>Choose the column that holds the words.</source>
        <translation>Wähle die Spalte mit den Wörtern.</translation>
    </message>
    <message>
        <source>No words were found.</source>
        <translation>Keine Wörter gefunden.</translation>
    </message>
    <message>
        <source>How should these lines be read?</source>
        <translation>Wie sollen diese Zeilen gelesen werden?</translation>
    </message>
    <message>
        <source>Is “%1” one of the words?</source>
        <translation>Ist „%1“ eines der Wörter?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No, a title</source>
        <translation>Nein, ein Titel</translation>
    </message>
    <message numerus="yes">
        <source>%n lines have no clue, such as “%1”. Are they words too?</source>
        <translation>
            <numerusform>%n Zeile hat keinen Hinweis: „%1“. Ist das auch ein Wort?</numerusform>
            <numerusform>%n Zeilen haben keinen Hinweis, etwa „%1“. Sind das auch Wörter?</numerusform>
        </translation>
    </message>
    <message>
        <source>No, titles and notes</source>
        <translation>Nein, Titel und Notizen</translation>
    </message>
</context>
<context>
    <name>wordhall::ProgressPage</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>Runden gewonnen</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Beste Serie</translation>
    </message>
    <message>
        <source>Export results…</source>
        <translation>Exportieren&#xa0;…</translation>
    </message>
    <message>
        <source>Practise missed words</source>
        <translation>Fehlerwörter üben</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Top five</source>
        <translation>Top 5</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>After six games you will see here whether you are improving.</source>
        <translation>Nach sechs Spielen siehst du hier, ob du besser wirst.</translation>
    </message>
    <message>
        <source>Improving: your last %L1 games average %L2, up from %L3.</source>
        <translation>Es geht aufwärts: Deine letzten %L1 Spiele brachten im Schnitt %L2 statt %L3.</translation>
    </message>
    <message>
        <source>Steady: your last %L1 games average %L2, after %L3.</source>
        <translation>Beständig: Deine letzten %L1 Spiele brachten im Schnitt %L2, davor %L3.</translation>
    </message>
    <message>
        <source>A dip: your last %L1 games average %L2, down from %L3.</source>
        <translation>Ein Tief: Deine letzten %L1 Spiele brachten im Schnitt %L2 statt %L3.</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Überblick</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>Tage in Folge</translation>
    </message>
    <message>
        <source>Days of dailies</source>
        <translation>Rätseltage</translation>
    </message>
    <message>
        <source>Rounds played each day</source>
        <translation>Gespielte Runden je Tag</translation>
    </message>
    <message>
        <source>Won in a row</source>
        <translation>Siege in Folge</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Spiel %1</translation>
    </message>
    <message>
        <source>Games finished</source>
        <translation>Beendete Spiele</translation>
    </message>
</context>
<context>
    <name>wordhall::PupilsPanel</name>
    <message>
        <source>Add names…</source>
        <translation>Neue Namen…</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Kinder</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n Kind</numerusform>
            <numerusform>%n Kinder</numerusform>
        </translation>
    </message>
    <message>
        <source>Start with Add names, and paste your register.</source>
        <translation>Beginne mit „Neue Namen“ und füge deine Klassenliste ein.</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>Nach %1 verschieben</translation>
    </message>
    <message>
        <source>Remove from this class</source>
        <translation>Aus dieser Klasse entfernen</translation>
    </message>
    <message>
        <source>Delete all data…</source>
        <translation>Alle Daten löschen…</translation>
    </message>
    <message>
        <source>Delete %1, with all their attempts, scores and games? This cannot be undone.</source>
        <translation>%1 mit allen Versuchen, Punkten und Spielen löschen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Choose a pupil to rename, group, move or remove.</source>
        <translation>Wähle ein Kind zum Umbenennen, Gruppieren, Verschieben oder Entfernen.</translation>
    </message>
    <message>
        <source>No group</source>
        <translation>Keine Gruppe</translation>
    </message>
    <message>
        <source>New group…</source>
        <translation>Neue Gruppe…</translation>
    </message>
    <message>
        <source>The group&apos;s name</source>
        <translation>Name der Gruppe</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
</context>
<context>
    <name>wordhall::ReadingBar</name>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Aufbau</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>Trennzeichen</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>No separator</source>
        <translation>Keins</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulator</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Komma</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Semikolon</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>Strich</translation>
    </message>
    <message>
        <source>Colon</source>
        <translation>Doppelpunkt</translation>
    </message>
    <message>
        <source>Equals sign</source>
        <translation>Gleichzeichen</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>Gedankenstrich</translation>
    </message>
    <message>
        <source>Brackets</source>
        <translation>Klammern</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>Leerzeichen</translation>
    </message>
    <message>
        <source>One entry a line</source>
        <translation>Ein Eintrag je Zeile</translation>
    </message>
    <message>
        <source>Every word</source>
        <translation>Jedes Wort</translation>
    </message>
    <message>
        <source>Words with clues</source>
        <translation>Wörter mit Hinweisen</translation>
    </message>
    <message>
        <source>Word pack</source>
        <translation>Wortpaket</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>Anderes…</translation>
    </message>
    <message>
        <source>What stands between a word and its clue?</source>
        <translation>Was steht zwischen einem Wort und seinem Hinweis?</translation>
    </message>
</context>
<context>
    <name>wordhall::ReadingPage</name>
    <message>
        <source>Voice and reading</source>
        <translation>Stimme und Lesen</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Voice and sounds</source>
        <translation>Stimme und Töne</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>Stimme</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Töne</translation>
    </message>
    <message>
        <source>A sample of tiles</source>
        <translation>Beispielsteine</translation>
    </message>
    <message>
        <source>Lower-case letters</source>
        <translation>Kleinbuchstaben</translation>
    </message>
    <message>
        <source>Beginners&apos; typeface</source>
        <translation>Schrift für Leseanfänger</translation>
    </message>
    <message>
        <source>Wider spacing</source>
        <translation>Größere Abstände</translation>
    </message>
    <message>
        <source>Pictures as clues</source>
        <translation>Bilder als Hinweise</translation>
    </message>
    <message>
        <source>Free clues</source>
        <translation>Kostenlose Hinweise</translation>
    </message>
    <message>
        <source>Very slow</source>
        <translation>Sehr langsam</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Very fast</source>
        <translation>Sehr schnell</translation>
    </message>
    <message>
        <source>Hear the voice</source>
        <translation>Stimme anhören</translation>
    </message>
    <message>
        <source>Early reader: %1</source>
        <translation>Erstes Lesen: %1</translation>
    </message>
    <message>
        <source>Starting the voice…</source>
        <translation>Die Stimme startet&#xa0;…</translation>
    </message>
</context>
<context>
    <name>wordhall::ReportPage</name>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Print or export</source>
        <translation>Drucken, Export</translation>
    </message>
    <message>
        <source>Pack of hardest words</source>
        <translation>Schwerste als Paket</translation>
    </message>
    <message>
        <source>Reading the attempts…</source>
        <translation>Versuche werden gelesen…</translation>
    </message>
    <message>
        <source>Hardest words: %1</source>
        <translation>Schwerste Wörter: %1</translation>
    </message>
    <message>
        <source>Week</source>
        <translation>Woche</translation>
    </message>
    <message>
        <source>Kind of work</source>
        <translation>Art der Arbeit</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Open this test</source>
        <translation>Diesen Test öffnen</translation>
    </message>
    <message>
        <source>Close this test</source>
        <translation>Diesen Test schließen</translation>
    </message>
    <message>
        <source>The test is open.</source>
        <translation>Der Test ist geöffnet.</translation>
    </message>
    <message>
        <source>The test is closed.</source>
        <translation>Der Test ist geschlossen.</translation>
    </message>
    <message>
        <source>Choose a pupil&apos;s row for a resit or their homework</source>
        <translation>Wähle die Zeile eines Kindes für Wiederholung oder Hausaufgabe</translation>
    </message>
    <message>
        <source>Allow %1 a resit</source>
        <translation>%1 darf wiederholen</translation>
    </message>
    <message>
        <source>%1 can take the test again. Both sittings will stay.</source>
        <translation>%1 kann den Test noch einmal machen. Beide Ergebnisse bleiben.</translation>
    </message>
    <message>
        <source>Homework from “%1”</source>
        <translation>Hausaufgabe von „%1“</translation>
    </message>
    <message>
        <source>Take it out</source>
        <translation>Herausnehmen</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>Zu %1 verschieben</translation>
    </message>
    <message>
        <source>Test sat by someone else (%1/%2)</source>
        <translation>Test von jemand anderem (%1/%2)</translation>
    </message>
    <message>
        <source>Take this out of the record of %1?</source>
        <translation>Soll das aus den Ergebnissen von %1 entfernt werden?</translation>
    </message>
</context>
<context>
    <name>wordhall::ResultPanel</name>
    <message>
        <source>Play again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>Top five</source>
        <translation>Top 5</translation>
    </message>
    <message>
        <source>A top-five score! What is your name?</source>
        <translation>Du bist in den Top 5! Wie heißt du?</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>Worth learning</source>
        <translation>Zum Merken</translation>
    </message>
    <message>
        <source>A new personal best!</source>
        <translation>Neuer persönlicher Rekord!</translation>
    </message>
    <message>
        <source>Number %1 in the top five!</source>
        <translation>Platz %1 in den Top 5!</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) short of the top five</source>
        <translation>
            <numerusform>%n Punkt fehlt zu den Top 5</numerusform>
            <numerusform>%n Punkte fehlen zu den Top 5</numerusform>
        </translation>
    </message>
    <message>
        <source>The last word</source>
        <translation>Das letzte Wort</translation>
    </message>
</context>
<context>
    <name>wordhall::RosterModel</name>
    <message>
        <source>Players</source>
        <extracomment>Keep &quot;Won&quot; and &quot;Tied&quot; to about five letters: they head narrow columns.</extracomment>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>Remis</translation>
    </message>
</context>
<context>
    <name>wordhall::RosterPanel</name>
    <message>
        <source>Players. Untick one to sit out.</source>
        <translation>Spieler. Wer kein Häkchen hat, setzt aus.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Spieler hinzufügen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Reset the tally</source>
        <translation>Stand zurücksetzen</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 umbenennen</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
</context>
<context>
    <name>wordhall::ScoreSheet</name>
    <message>
        <source>Best</source>
        <translation>Rekord</translation>
    </message>
</context>
<context>
    <name>wordhall::SecretPanel</name>
    <message>
        <source>Secret word</source>
        <translation>Geheimes Wort</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Sanft</translation>
    </message>
    <message>
        <source>Mostly tries common letters.</source>
        <translation>Rät meist häufige Buchstaben.</translation>
    </message>
    <message>
        <source>Clever</source>
        <translation>Schlau</translation>
    </message>
    <message>
        <source>Thinks of familiar words.</source>
        <translation>Denkt an geläufige Wörter.</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Profi</translation>
    </message>
    <message>
        <source>Knows the whole dictionary.</source>
        <translation>Kennt das ganze Wörterbuch.</translation>
    </message>
    <message>
        <source>That word is not in the dictionary. Check it, or press Start once more.</source>
        <translation>Das Wort steht nicht im Wörterbuch. Prüfe es oder drücke noch einmal „Los“.</translation>
    </message>
    <message>
        <source>That word is not in the dictionary, so the computer cannot play it.</source>
        <translation>Das Wort steht nicht im Wörterbuch, also kann der Computer es nicht raten.</translation>
    </message>
    <message>
        <source>The family filter does not allow that word.</source>
        <translation>Der Familienfilter erlaubt dieses Wort nicht.</translation>
    </message>
    <message>
        <source>Type at least two letters, with no digits or symbols.</source>
        <translation>Tippe mindestens zwei Buchstaben, ohne Ziffern oder Zeichen.</translation>
    </message>
    <message>
        <source>You have set that word already.</source>
        <translation>Dieses Wort hast du schon gestellt.</translation>
    </message>
</context>
<context>
    <name>wordhall::SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>Hangman picture</source>
        <translation>Galgenmännchen-Bild</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Tastatur</translation>
    </message>
    <message>
        <source>Animations</source>
        <translation>Animationen</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>Language of the words</source>
        <translation>Sprache der Wörter</translation>
    </message>
    <message>
        <source>Family filter</source>
        <translation>Familienfilter</translation>
    </message>
    <message>
        <source>Strict spelling: accents count</source>
        <translation>Streng: Akzente zählen</translation>
    </message>
    <message>
        <source>Changes apply to new games.</source>
        <translation>Änderungen gelten für neue Spiele.</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>Deine Daten</translation>
    </message>
    <message>
        <source>My words</source>
        <translation>Meine Wörter</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Sichern&#xa0;…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Wiederherstellen&#xa0;…</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>Balloons</source>
        <translation>Ballons</translation>
    </message>
    <message>
        <source>Gallows</source>
        <translation>Galgen</translation>
    </message>
    <message>
        <source>Alphabetical</source>
        <translation>Alphabetisch</translation>
    </message>
    <message>
        <source>Voice and reading</source>
        <translation>Stimme und Lesen</translation>
    </message>
    <message>
        <source>English spelling</source>
        <translation>Englische Schreibweise</translation>
    </message>
    <message>
        <source>British</source>
        <translation>Britisch</translation>
    </message>
    <message>
        <source>American</source>
        <translation>Amerikanisch</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Wer spielt?</translation>
    </message>
</context>
<context>
    <name>wordhall::SheetDialog</name>
    <message>
        <source>Printed sheets</source>
        <translation>Arbeitsblätter</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Fassungen</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>With answer key</source>
        <translation>Mit Lösung</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Mix again</source>
        <translation>Neu mischen</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Nächste Seite</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>Als PDF…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>A named copy for each pupil</source>
        <translation>Ein Blatt mit Namen für jedes Kind</translation>
    </message>
    <message>
        <source>Lower case</source>
        <translation>Klein</translation>
    </message>
    <message>
        <source>Large print</source>
        <translation>Großdruck</translation>
    </message>
</context>
<context>
    <name>wordhall::SignInPage</name>
    <message>
        <source>Classroom</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Teacher…</source>
        <translation>Lehrkraft…</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Kinder</translation>
    </message>
    <message>
        <source>Other players</source>
        <translation>Andere Spieler</translation>
    </message>
    <message>
        <source>Choose your name</source>
        <translation>Wähle deinen Namen</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>Take the test</source>
        <translation>Test machen</translation>
    </message>
    <message>
        <source>You have one go.</source>
        <translation>Du hast einen Versuch.</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>Ein Spiel spielen</translation>
    </message>
    <message>
        <source>Hello, %1!</source>
        <translation>Hallo, %1!</translation>
    </message>
    <message>
        <source>I am not %1</source>
        <translation>Ich bin nicht %1</translation>
    </message>
</context>
<context>
    <name>wordhall::SoloPage</name>
    <message>
        <source>Tiles</source>
        <translation>Steine</translation>
    </message>
    <message>
        <source>Next rack</source>
        <translation>Neue Steine</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
</context>
<context>
    <name>wordhall::SoloPanel</name>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Every word found</source>
        <translation>Alle Wörter gefunden</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) to %1</source>
        <translation>
            <numerusform>Noch %n Punkt bis %1</numerusform>
            <numerusform>Noch %n Punkte bis %1</numerusform>
        </translation>
    </message>
    <message>
        <source>You found them all!</source>
        <translation>Du hast alle gefunden!</translation>
    </message>
    <message>
        <source>Pick any word to see what it means.</source>
        <translation>Wähle ein Wort, um seine Bedeutung zu sehen.</translation>
    </message>
    <message>
        <source>New rank: %1</source>
        <translation>Neuer Rang: %1</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>Gut gespielt!</translation>
    </message>
    <message>
        <source>Here are the words</source>
        <translation>Hier sind die Wörter</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) to %1</source>
        <translation>
            <numerusform>%n Wort bis %1</numerusform>
            <numerusform>%n Wörter bis %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::Speaker</name>
    <message>
        <source>Add one in Windows Settings, under Time &amp; language, Speech.</source>
        <translation>Füge eine in den Windows-Einstellungen unter „Zeit und Sprache“ hinzu.</translation>
    </message>
    <message>
        <source>Add one in System Settings, under Accessibility, Spoken Content.</source>
        <translation>Füge eine in den Systemeinstellungen unter „Bedienungshilfen“, „Gesprochene Inhalte“ hinzu.</translation>
    </message>
    <message>
        <source>This computer has no voice for %1.</source>
        <translation>Dieser Computer hat keine Stimme für %1.</translation>
    </message>
    <message>
        <source>Install the package speech-dispatcher-espeak-ng.</source>
        <translation>Installiere das Paket speech-dispatcher-espeak-ng.</translation>
    </message>
</context>
<context>
    <name>wordhall::SpellingBoard</name>
    <message>
        <source>Slower</source>
        <translation>Langsamer</translation>
    </message>
    <message>
        <source>Show me first</source>
        <translation>Erst zeigen</translation>
    </message>
    <message>
        <source>Your attempt beside the word</source>
        <translation>Dein Versuch neben dem Wort</translation>
    </message>
    <message>
        <source>Your spelling</source>
        <translation>Deine Schreibweise</translation>
    </message>
    <message>
        <source>Capital letter</source>
        <translation>Großbuchstabe</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>I don&apos;t know</source>
        <translation>Weiß nicht</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Buchstaben</translation>
    </message>
    <message>
        <source>Hear it again</source>
        <translation>Noch einmal hören</translation>
    </message>
    <message>
        <source>Hear it again (Ctrl+R)</source>
        <translation>Noch einmal hören (Strg+R)</translation>
    </message>
    <message>
        <source>Type the word in letters.</source>
        <translation>Schreib das Wort mit Buchstaben.</translation>
    </message>
    <message>
        <source>Next word</source>
        <translation>Nächstes Wort</translation>
    </message>
    <message>
        <source>Cover it</source>
        <translation>Abdecken</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Once more</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Word %1 of %2</source>
        <translation>Wort %1 von %2</translation>
    </message>
    <message>
        <source>Listen, then spell.</source>
        <translation>Hör zu und schreib.</translation>
    </message>
    <message>
        <source>Look, cover, then spell.</source>
        <translation>Ansehen, abdecken, schreiben.</translation>
    </message>
    <message>
        <source>That&apos;s it. This word will come back.</source>
        <translation>Genau. Dieses Wort kommt noch einmal.</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Richtig!</translation>
    </message>
    <message>
        <source>Look at the marks, then type it right.</source>
        <translation>Sieh dir die Markierungen an und schreib es richtig.</translation>
    </message>
    <message>
        <source>Look closely, then cover it.</source>
        <translation>Sieh genau hin und deck es dann ab.</translation>
    </message>
    <message>
        <source>Starting the voice…</source>
        <translation>Die Stimme startet&#xa0;…</translation>
    </message>
    <message>
        <source>Type the word.</source>
        <translation>Schreib das Wort.</translation>
    </message>
    <message>
        <source>Finding your first lesson</source>
        <translation>Wir suchen deine erste Lektion</translation>
    </message>
</context>
<context>
    <name>wordhall::SpellingKeyboard</name>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
</context>
<context>
    <name>wordhall::SpellingPage</name>
    <message>
        <source>Spelling</source>
        <translation>Diktat</translation>
    </message>
    <message>
        <source>Pin as This week</source>
        <translation>Für diese Woche anheften</translation>
    </message>
    <message>
        <source>This test needs a voice</source>
        <translation>Dieser Test braucht eine Stimme</translation>
    </message>
    <message>
        <source>Practise instead</source>
        <translation>Stattdessen üben</translation>
    </message>
    <message>
        <source>Top five</source>
        <translation>Top 5</translation>
    </message>
    <message>
        <source>Marked sheet</source>
        <translation>Korrektur</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>Test me</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Gut gemacht!</translation>
    </message>
    <message>
        <source>Keep going!</source>
        <translation>Bleib dran!</translation>
    </message>
    <message>
        <source>Every word right!</source>
        <translation>Alles richtig!</translation>
    </message>
    <message>
        <source>%1 of %2 right first time</source>
        <translation>%1 von %2 auf Anhieb richtig</translation>
    </message>
    <message>
        <source>Watch out for: %1</source>
        <translation>Achte auf: %1</translation>
    </message>
    <message>
        <source>Words you missed will be back for review.</source>
        <translation>Fehlerwörter kommen wieder.</translation>
    </message>
    <message>
        <source>They will come back now and then, so that they stick.</source>
        <translation>Sie kommen ab und zu wieder, damit sie sitzen.</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) could not be asked without a clue.</source>
        <translation>
            <numerusform>%n Wort entfiel, da ein Hinweis fehlt.</numerusform>
            <numerusform>%n Wörter entfielen, da Hinweise fehlen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Done for today</source>
        <translation>Fertig für heute</translation>
    </message>
    <message>
        <source>Review more</source>
        <translation>Mehr üben</translation>
    </message>
    <message>
        <source>This list is now on Home, as This week.</source>
        <translation>Diese Liste steht jetzt als „Diese Woche“ auf der Startseite.</translation>
    </message>
    <message>
        <source>End the test here? It will be marked as unfinished, and you cannot go on with it.</source>
        <translation>Den Test hier beenden? Er gilt dann als nicht beendet, und du kannst nicht weitermachen.</translation>
    </message>
    <message>
        <source>End the test</source>
        <translation>Test abbrechen</translation>
    </message>
    <message>
        <source>There is no clue or sentence to ask these words by.</source>
        <translation>Es gibt keinen Hinweis und keinen Satz, um diese Wörter abzufragen.</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Nicht beendet</translation>
    </message>
    <message>
        <source>Next pupil</source>
        <translation>Nächstes Kind</translation>
    </message>
    <message>
        <source>Pause it (teacher)</source>
        <translation>Anhalten (Lehrkraft)</translation>
    </message>
    <message>
        <source>Give my age</source>
        <translation>Alter angeben</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message numerus="yes">
        <source>%n year(s) old</source>
        <translation>
            <numerusform>%n Jahr</numerusform>
            <numerusform>%n Jahre</numerusform>
        </translation>
    </message>
    <message>
        <source>A new sticker!</source>
        <translation>Ein neuer Sticker!</translation>
    </message>
    <message>
        <source>That&apos;s enough for today.</source>
        <translation>Genug für heute.</translation>
    </message>
    <message>
        <source>You have passed “%1”.</source>
        <translation>Du hast „%1“ geschafft.</translation>
    </message>
    <message>
        <source>Next time, spell “%1” without looking, for its sticker.</source>
        <translation>Schreibe „%1“ nächstes Mal ohne zu gucken, dann gibt es den Sticker.</translation>
    </message>
    <message>
        <source>See my map</source>
        <translation>Zu meiner Karte</translation>
    </message>
    <message>
        <source>We will look at “%1” again another day.</source>
        <translation>„%1“ schauen wir uns ein andermal wieder an.</translation>
    </message>
</context>
<context>
    <name>wordhall::Storage</name>
    <message>
        <source>%1 was removed from this computer, and was not restored.</source>
        <translation>%1 wurde von diesem Computer entfernt und nicht wiederhergestellt.</translation>
    </message>
    <message>
        <source>This folder cannot be changed, so %1 was not removed.</source>
        <translation>Dieser Ordner lässt sich nicht ändern, darum wurde %1 nicht entfernt.</translation>
    </message>
</context>
<context>
    <name>wordhall::TeacherGate</name>
    <message>
        <source>Choose a teacher&apos;s PIN</source>
        <translation>Wähle eine PIN für die Lehrkraft</translation>
    </message>
    <message>
        <source>This needs the teacher&apos;s PIN</source>
        <translation>Dafür braucht es die PIN der Lehrkraft</translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translation>Das ist nicht die PIN.</translation>
    </message>
    <message>
        <source>That is too short.</source>
        <translation>Das ist zu kurz.</translation>
    </message>
    <message>
        <source>The two do not match.</source>
        <translation>Die beiden stimmen nicht überein.</translation>
    </message>
</context>
<context>
    <name>wordhall::TeamsBoard</name>
    <message>
        <source>End game</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passen</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Next word</source>
        <translation>Nächstes Wort</translation>
    </message>
    <message>
        <source>That has been tried.</source>
        <translation>Das gab es schon.</translation>
    </message>
    <message>
        <source>Type the whole word.</source>
        <translation>Tippe das ganze Wort.</translation>
    </message>
    <message>
        <source>Your turn, %1</source>
        <translation>%1 ist dran</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gewinnt!</translation>
    </message>
    <message>
        <source>A tie: %1</source>
        <translation>Unentschieden: %1</translation>
    </message>
    <message>
        <source>%1 got it: +%2</source>
        <translation>%1 hat es: +%2</translation>
    </message>
    <message>
        <source>Nobody got it.</source>
        <translation>Niemand hat es erraten.</translation>
    </message>
    <message>
        <source>Word %1 of %2</source>
        <translation>Wort %1 von %2</translation>
    </message>
    <message>
        <source>See the score</source>
        <translation>Zum Ergebnis</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Word: %1</source>
        <translation>Wort: %1</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Buchstaben</translation>
    </message>
    <message>
        <source>Undo move</source>
        <translation>Zug zurück</translation>
    </message>
</context>
<context>
    <name>wordhall::TeamsPage</name>
    <message>
        <source>Teams</source>
        <translation>Teams</translation>
    </message>
    <message>
        <source>Hangman</source>
        <translation>Galgenmännchen</translation>
    </message>
    <message>
        <source>Guess the Word</source>
        <translation>Wörterraten</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>Start in full screen</source>
        <translation>Im Vollbild starten</translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>Team %1</translation>
    </message>
    <message>
        <source>Teams take turns to call a letter. The team that completes the word gets the bonus.</source>
        <translation>Die Teams nennen reihum einen Buchstaben. Wer das Wort vollendet, bekommt den Bonus.</translation>
    </message>
    <message>
        <source>Teams take turns to try the whole word. The sooner it is found, the more it scores.</source>
        <translation>Die Teams raten reihum das ganze Wort. Je früher es gefunden wird, desto mehr Punkte.</translation>
    </message>
    <message>
        <source>Go on with the match</source>
        <translation>Spiel fortsetzen</translation>
    </message>
</context>
<context>
    <name>wordhall::TermPlanPage</name>
    <message>
        <source>Term plan</source>
        <translation>Planung</translation>
    </message>
    <message>
        <source>From the course</source>
        <translation>Aus dem Kurs</translation>
    </message>
    <message>
        <source>Open a spreadsheet…</source>
        <translation>Tabelle öffnen…</translation>
    </message>
    <message>
        <source>Weeks</source>
        <translation>Wochen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Spreadsheets</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Take this week&apos;s lists out of the plan?</source>
        <translation>Die Listen dieser Woche aus dem Plan nehmen?</translation>
    </message>
    <message>
        <source>The plan is as it was.</source>
        <translation>Der Plan bleibt, wie er war.</translation>
    </message>
    <message>
        <source>Lists whose week is over were left out: %1.</source>
        <translation>Ausgelassene Listen vergangener Wochen: %1.</translation>
    </message>
    <message>
        <source>This week</source>
        <translation>Diese Woche</translation>
    </message>
    <message>
        <source>Holiday</source>
        <translation>Ferien</translation>
    </message>
    <message>
        <source>Take a stage of the course, or open a spreadsheet with weeks as rows or columns.</source>
        <translation>Nimm eine Stufe des Kurses, oder öffne eine Tabelle mit Wochen als Zeilen oder Spalten.</translation>
    </message>
    <message>
        <source>No holiday</source>
        <translation>Keine Ferien</translation>
    </message>
    <message>
        <source>Make it a holiday</source>
        <translation>Als Ferien eintragen</translation>
    </message>
    <message>
        <source>Choose the first lesson, for:</source>
        <translation>Wähle die erste Lektion, für:</translation>
    </message>
    <message>
        <source>The whole class</source>
        <translation>Die ganze Klasse</translation>
    </message>
    <message numerus="yes">
        <source>Replace the %n list(s) planned for these weeks?</source>
        <translation>
            <numerusform>Die %n für diese Wochen geplante Liste ersetzen?</numerusform>
            <numerusform>Die %n für diese Wochen geplanten Listen ersetzen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>No group</source>
        <translation>Keine Gruppe</translation>
    </message>
</context>
<context>
    <name>wordhall::TileButton</name>
    <message>
        <source>%1, in the word</source>
        <translation>%1, im Wort</translation>
    </message>
    <message>
        <source>%1, elsewhere in the word</source>
        <translation>%1, woanders im Wort</translation>
    </message>
    <message>
        <source>%1, not in the word</source>
        <translation>%1, nicht im Wort</translation>
    </message>
</context>
<context>
    <name>wordhall::TilesPage</name>
    <message>
        <source>Tiles</source>
        <translation>Steine</translation>
    </message>
    <message>
        <source>Bag</source>
        <translation>Beutel</translation>
    </message>
    <message>
        <source>Equal hands</source>
        <translation>Faire Hände</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Uhr</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Austeilen</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Ohne Uhr</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n Minute</numerusform>
            <numerusform>%n Minuten</numerusform>
        </translation>
    </message>
    <message>
        <source>Tile and score files</source>
        <translation>Steine- und Wertedateien</translation>
    </message>
    <message>
        <source>Load a tile file…</source>
        <translation>Steinedatei laden&#xa0;…</translation>
    </message>
    <message>
        <source>Load a score file…</source>
        <translation>Wertedatei laden&#xa0;…</translation>
    </message>
    <message>
        <source>Use the standard tiles</source>
        <translation>Standardsteine verwenden</translation>
    </message>
    <message numerus="yes">
        <source>The bag now holds the %n tile(s) of %1.</source>
        <translation>
            <numerusform>Der Beutel enthält jetzt %n Stein aus %1.</numerusform>
            <numerusform>Der Beutel enthält jetzt %n Steine aus %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The letter values now come from %1.</source>
        <translation>Die Buchstabenwerte kommen jetzt aus %1.</translation>
    </message>
    <message>
        <source>Deal again</source>
        <translation>Neu austeilen</translation>
    </message>
    <message>
        <source>Tick 2 to 4 players, then deal.</source>
        <translation>Wähle 2 bis 4 Spieler und teile aus.</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n Wort</numerusform>
            <numerusform>%n Wörter</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for the deal</source>
        <translation>Noch nicht ausgeteilt</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Verpasst</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Gefunden</translation>
    </message>
    <message>
        <source>Found %1 of %2</source>
        <translation>%1 von %2 gefunden</translation>
    </message>
    <message>
        <source>Luckier than %1% of hands</source>
        <translation>Besser als %1&#xa0;% der Hände</translation>
    </message>
    <message>
        <source>Congratulations, %1! You have the most words.</source>
        <translation>Glückwunsch, %1! Du hast die meisten Wörter.</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>Die Zeit ist um!</translation>
    </message>
    <message>
        <source>Use the international tiles</source>
        <translation>Internationale Steine verwenden</translation>
    </message>
    <message numerus="yes">
        <source>%n familiar, in bold</source>
        <translation>
            <numerusform>%n bekannt (fett)</numerusform>
            <numerusform>%n bekannt (fett)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln Punkt</numerusform>
            <numerusform>%Ln Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>It is a tie! Congratulations to %1 and %2.</source>
        <translation>Unentschieden! Glückwunsch an %1 und %2.</translation>
    </message>
    <message>
        <source>%1 wins the race!</source>
        <translation>%1 gewinnt!</translation>
    </message>
    <message>
        <source>A personal best!</source>
        <translation>Persönlicher Rekord!</translation>
    </message>
    <message>
        <source>Number %1 in the top five!</source>
        <translation>Platz %1 in den Top 5!</translation>
    </message>
    <message>
        <source>◆ marks a word that only one player found.</source>
        <translation>◆ zeigt ein Wort, das sonst niemand fand.</translation>
    </message>
</context>
<context>
    <name>wordhall::TilesTable</name>
    <message>
        <source>A player needs a name.</source>
        <translation>Wer mitspielt, braucht einen Namen.</translation>
    </message>
    <message>
        <source>A name has at most %1 characters.</source>
        <translation>Ein Name hat höchstens %1 Zeichen.</translation>
    </message>
    <message>
        <source>%1 is already at the table.</source>
        <translation>%1 sitzt schon am Tisch.</translation>
    </message>
    <message>
        <source>A table has at most %1 players.</source>
        <translation>An einem Tisch sitzen höchstens %1 Spieler.</translation>
    </message>
    <message>
        <source>%1 active players need %1 hands, not %2.</source>
        <translation>%1 aktive Spieler brauchen %1 Hände, nicht %2.</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
</context>
<context>
    <name>wordhall::TodayPage</name>
    <message>
        <source>Everyday words</source>
        <translation>Alltagswörter</translation>
    </message>
    <message>
        <source>Copy my results</source>
        <translation>Ergebnisse kopieren</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
    <message>
        <source>Harder words</source>
        <translation>Schwerere Wörter</translation>
    </message>
</context>
<context>
    <name>wordhall::Transcript</name>
    <message>
        <source>The word file cannot also be the output file.</source>
        <translation>Die Wortdatei kann nicht zugleich die Ausgabedatei sein.</translation>
    </message>
    <message>
        <source>The output file cannot be written: %1</source>
        <translation>Die Ausgabedatei kann nicht geschrieben werden: %1</translation>
    </message>
</context>
<context>
    <name>wordhall::TrayPanel</name>
    <message>
        <source>Shuffle</source>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Make a word</source>
        <translation>Lege ein Wort</translation>
    </message>
    <message>
        <source>Click, drag or type the tiles. Space shuffles, and Esc clears.</source>
        <translation>Klicke, ziehe oder tippe. Die Leertaste mischt, Esc leert.</translation>
    </message>
    <message>
        <source>A word needs at least two letters.</source>
        <translation>Ein Wort braucht mindestens zwei Buchstaben.</translation>
    </message>
    <message>
        <source>You already have %1.</source>
        <translation>%1 hast du schon.</translation>
    </message>
    <message>
        <source>%1 is not in the word list.</source>
        <translation>%1 steht nicht in der Wortliste.</translation>
    </message>
    <message>
        <source>You have no %1 left.</source>
        <translation>Du hast kein %1 übrig.</translation>
    </message>
</context>
<context>
    <name>wordhall::TrayView</name>
    <message>
        <source>Tiles: %1</source>
        <translation>Steine: %1</translation>
    </message>
    <message>
        <source>Your word: %1</source>
        <translation>Dein Wort: %1</translation>
    </message>
    <message>
        <source>%1, in use</source>
        <translation>%1, schon gelegt</translation>
    </message>
</context>
<context>
    <name>wordhall::TryGrid</name>
    <message>
        <source>Word: %1</source>
        <translation>Wort: %1</translation>
    </message>
    <message>
        <source>Try %1: %2</source>
        <translation>Versuch %1: %2</translation>
    </message>
</context>
<context>
    <name>wordhall::UpcomingWords</name>
    <message>
        <source>Due now</source>
        <translation>Jetzt fällig</translation>
    </message>
    <message>
        <source>Tomorrow</source>
        <translation>Morgen</translation>
    </message>
    <message numerus="yes">
        <source>In %n day(s)</source>
        <translation>
            <numerusform>In %n Tag</numerusform>
            <numerusform>In %n Tagen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::WordCard</name>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>With one more letter: %1</source>
        <translation>Mit einem Buchstaben mehr: %1</translation>
    </message>
    <message>
        <source>In a pattern, ? is any one letter, * is any number of letters, and [aeiou] is one of those.</source>
        <translation>Im Muster steht ? für einen Buchstaben, * für beliebig viele und [aeiou] für einen von diesen.</translation>
    </message>
</context>
<context>
    <name>wordhall::WordEndCard</name>
    <message>
        <source>Stop</source>
        <translation>Aufhören</translation>
    </message>
    <message>
        <source>Earlier move</source>
        <translation>Voriger Zug</translation>
    </message>
    <message>
        <source>Later move</source>
        <translation>Nächster Zug</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Coach</translation>
    </message>
    <message>
        <source>Move %1 of %2.</source>
        <translation>Zug %1 von %2.</translation>
    </message>
</context>
<context>
    <name>wordhall::WordListModel</name>
    <message numerus="yes">
        <source>%1: %2, %n point(s)</source>
        <translation>
            <numerusform>%1: %2, %n Punkt</numerusform>
            <numerusform>%1: %2, %n Punkte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %n hidden</source>
        <translation>
            <numerusform>%1, %n verborgen</numerusform>
            <numerusform>%1, %n verborgen</numerusform>
        </translation>
    </message>
    <message>
        <source>rare</source>
        <translation>selten</translation>
    </message>
    <message>
        <source>found by nobody else</source>
        <translation>von niemandem sonst gefunden</translation>
    </message>
</context>
<context>
    <name>wordhall::WordSpotlight</name>
    <message>
        <source>Found: %1</source>
        <translation>Gefunden: %1</translation>
    </message>
    <message>
        <source>Missed: %1</source>
        <translation>Verpasst: %1</translation>
    </message>
</context>
<context>
    <name>wordhall::WordsButton</name>
    <message>
        <source>Built-in words</source>
        <translation>Eingebaute Wörter</translation>
    </message>
    <message>
        <source>Words: %1</source>
        <translation>Wörter: %1</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Themes</source>
        <translation>Themen</translation>
    </message>
    <message>
        <source>My packs</source>
        <translation>Meine Pakete</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open a word list…</source>
        <translation>Wortliste öffnen&#xa0;…</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>All categories</source>
        <translation>Alle Kategorien</translation>
    </message>
    <message>
        <source>This week: %1</source>
        <translation>Diese Woche: %1</translation>
    </message>
    <message>
        <source>Age %1: %2</source>
        <translation>%1 Jahre: %2</translation>
    </message>
    <message>
        <source>Course lessons</source>
        <translation>Lektionen des Kurses</translation>
    </message>
</context>
</TS>
