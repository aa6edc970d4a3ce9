<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>BackgroundTask</name>
    <message>
        <source>Reading the words…</source>
        <translation>Wörter werden gelesen&#xa0;…</translation>
    </message>
    <message>
        <source>There is not enough memory for so many words.</source>
        <translation>Für so viele Wörter reicht der Arbeitsspeicher nicht.</translation>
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
    <name>DailyWord</name>
    <message numerus="yes">
        <source>Solved with %n guess(es) left</source>
        <translation>
            <numerusform>Gelöst, %n Versuch übrig</numerusform>
            <numerusform>Gelöst, %n Versuche übrig</numerusform>
        </translation>
    </message>
    <message>
        <source>Not solved</source>
        <translation>Nicht gelöst</translation>
    </message>
    <message>
        <source>Wordhall daily word %1</source>
        <translation>Wordhall-Tageswort %1</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Serie: %n Tag</numerusform>
            <numerusform>Serie: %n Tage</numerusform>
        </translation>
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
        <source>The UTF-8 text is damaged or mixed with Windows-1252 here. Check the accented letters.</source>
        <translation>Der UTF-8-Text ist hier beschädigt oder mit Windows-1252 vermischt. Prüfe Umlaute und Akzente.</translation>
    </message>
    <message>
        <source>The file is not Unicode, so it was read as Windows-1252. If letters look wrong, save it again as UTF-8.</source>
        <translation>Die Datei ist nicht in Unicode und wurde als Windows-1252 gelesen. Wenn Buchstaben falsch aussehen, speichere sie neu als UTF-8.</translation>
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
        <source>“%1” is not a single letter, or ? for a blank.</source>
        <translation>„%1“ ist weder ein einzelner Buchstabe noch ein ? für einen Joker.</translation>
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
        <source>Further comment lines were left out too.</source>
        <translation>Weitere Kommentarzeilen wurden ebenfalls weggelassen.</translation>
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
</context>
<context>
    <name>Games</name>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Hangman</source>
        <translation>Galgenmännchen</translation>
    </message>
    <message>
        <source>Hangman Practice</source>
        <translation>Galgenmännchen: Üben</translation>
    </message>
    <message>
        <source>Daily Word</source>
        <translation>Tageswort</translation>
    </message>
    <message>
        <source>Hangman for Two</source>
        <translation>Galgenmännchen zu zweit</translation>
    </message>
    <message>
        <source>Hangman against the Computer</source>
        <translation>Galgenmännchen gegen Computer</translation>
    </message>
    <message>
        <source>Guess the Word</source>
        <translation>Wörterraten</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Steine</translation>
    </message>
    <message>
        <source>Tiles Challenge</source>
        <translation>Steine: Wettkampf</translation>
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
        <source>Game over</source>
        <translation>Spiel vorbei</translation>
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
        <source>Today&apos;s word was %1</source>
        <translation>Das Tageswort war %1</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s). A new word comes tomorrow.</source>
        <translation>
            <numerusform>Serie: %n Tag. Morgen gibt es ein neues Wort.</numerusform>
            <numerusform>Serie: %n Tage. Morgen gibt es ein neues Wort.</numerusform>
        </translation>
    </message>
    <message>
        <source>The last word was %1.</source>
        <translation>Das letzte Wort war %1.</translation>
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
        <source>Wordhall has meanings for English words only.</source>
        <translation>Wordhall kennt nur Bedeutungen englischer Wörter.</translation>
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
</context>
<context>
    <name>RackSolver</name>
    <message>
        <source>The tile %1 has no value.</source>
        <translation>Der Stein %1 hat keinen Wert.</translation>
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
</context>
<context>
    <name>WordPattern</name>
    <message>
        <source>“%1” cannot be part of a pattern. Use letters, ? for any one letter and * for any number of letters.</source>
        <translation>„%1“ passt in kein Muster. Nimm Buchstaben, ? für genau einen Buchstaben und * für beliebig viele.</translation>
    </message>
</context>
<context>
    <name>WordSource</name>
    <message>
        <source>Missed words</source>
        <translation>Verpasste Wörter</translation>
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
        <source>Tricky words</source>
        <translation>Knifflige Wörter</translation>
    </message>
    <message>
        <source>Whole dictionary</source>
        <translation>Ganzes Wörterbuch</translation>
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
</context>
<context>
    <name>wordhall::CardArt</name>
    <message>
        <source>Picture of %1</source>
        <translation>Bild zu %1</translation>
    </message>
</context>
<context>
    <name>wordhall::ChallengePanel</name>
    <message>
        <source>Covered tiles</source>
        <translation>Verdeckte Steine</translation>
    </message>
    <message>
        <source>Show my tiles</source>
        <translation>Steine aufdecken</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Restzeit</translation>
    </message>
    <message>
        <source>Your tiles</source>
        <translation>Deine Steine</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Prüfen</translation>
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
        <source>Click tiles or type to make a word.</source>
        <translation>Klicke oder tippe, um ein Wort zu legen.</translation>
    </message>
    <message>
        <source>Your word: %1</source>
        <translation>Dein Wort: %1</translation>
    </message>
    <message>
        <source>You have no %1 left.</source>
        <translation>Du hast kein %1 übrig.</translation>
    </message>
    <message>
        <source>%1 counts!</source>
        <translation>%1 zählt!</translation>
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
</context>
<context>
    <name>wordhall::FinderPage</name>
    <message>
        <source>Word Finder</source>
        <translation>Wortsuche</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>Letters, with ? for a blank</source>
        <translation>Buchstaben, ? als Joker</translation>
    </message>
    <message>
        <source>Pattern, such as c?t*</source>
        <translation>Muster, z.&#xa0;B. h?u*</translation>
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
</context>
<context>
    <name>wordhall::GuessPage</name>
    <message>
        <source>Guess the Word</source>
        <translation>Wörterraten</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>End game</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Anleitung</translation>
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
        <source>This level</source>
        <translation>Dieses Level</translation>
    </message>
    <message>
        <source>Cumulative</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Skip this word</source>
        <translation>Wort überspringen</translation>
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
        <source>Stop</source>
        <translation>Aufhören</translation>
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
    <message>
        <source>Word: %1</source>
        <translation>Wort: %1</translation>
    </message>
    <message>
        <source>Try %1: %2</source>
        <translation>Versuch %1: %2</translation>
    </message>
    <message>
        <source>Level %1 of %2</source>
        <translation>Level %1 von %2</translation>
    </message>
    <message numerus="yes">
        <source>Worth %n point(s)</source>
        <translation>
            <numerusform>Bringt %n Punkt</numerusform>
            <numerusform>Bringt %n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>Skip −%1</source>
        <translation>Passen −%1</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s) left.</source>
        <translation>
            <numerusform>Noch %n Versuch.</numerusform>
            <numerusform>Noch %n Versuche.</numerusform>
        </translation>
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
        <source>Type the whole word, including the letters that are shown.</source>
        <translation>Tippe das ganze Wort, auch die gezeigten Buchstaben.</translation>
    </message>
</context>
<context>
    <name>wordhall::GuessSession</name>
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
    <name>wordhall::HangmanPage</name>
    <message>
        <source>Hangman</source>
        <translation>Galgenmännchen</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>End game</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Anleitung</translation>
    </message>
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
    <message>
        <source>Letters</source>
        <translation>Buchstaben</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Secret word</source>
        <translation>Geheimes Wort</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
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
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Zu zweit</translation>
    </message>
    <message>
        <source>Against the computer</source>
        <translation>Gegen den Computer</translation>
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
        <source>The family filter does not allow that word.</source>
        <translation>Der Familienfilter erlaubt dieses Wort nicht.</translation>
    </message>
    <message>
        <source>Type at least two letters, with no digits or symbols.</source>
        <translation>Tippe mindestens zwei Buchstaben, ohne Ziffern oder Zeichen.</translation>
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
        <source>Enter the whole word. You have five tries.</source>
        <translation>Gib das ganze Wort ein. Du hast fünf Versuche.</translation>
    </message>
    <message>
        <source>Underlined is right, round is elsewhere, crossed is absent.</source>
        <translation>Unterstrichen: richtig. Rund: woanders. Mit Kreuz: falsch.</translation>
    </message>
    <message>
        <source>Solve four words to finish each of five levels.</source>
        <translation>Löse vier Wörter in jedem der fünf Level.</translation>
    </message>
    <message>
        <source>Tick 2 to 4 players. Each is dealt eight tiles.</source>
        <translation>Wähle 2 bis 4 Spieler. Alle bekommen acht Steine.</translation>
    </message>
    <message>
        <source>Take turns to make words by clicking or typing.</source>
        <translation>Legt reihum Wörter, per Klick oder Tastatur.</translation>
    </message>
    <message>
        <source>Wordhall finds every word in each hand.</source>
        <translation>Wordhall findet alle Wörter in jeder Hand.</translation>
    </message>
    <message>
        <source>The most words wins, whatever the points.</source>
        <translation>Die meisten Wörter gewinnen, nicht die Punkte.</translation>
    </message>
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
        <source>Playing as</source>
        <translation>Du spielst als</translation>
    </message>
    <message>
        <source>Word Finder</source>
        <translation>Wortsuche</translation>
    </message>
    <message>
        <source>Word packs</source>
        <translation>Wortpakete</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Rekorde</translation>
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
        <source>Find the word, letter by letter, before your seven guesses run out.</source>
        <translation>Finde das Wort Buchstabe für Buchstabe, vor dem siebten Fehler.</translation>
    </message>
    <message>
        <source>A few letters show. Can you climb all five levels?</source>
        <translation>Nur ein paar Buchstaben. Schaffst du alle fünf Level?</translation>
    </message>
    <message>
        <source>Eight tiles each, for 2 to 4 players. The most words wins.</source>
        <translation>Je acht Steine für 2 bis 4 Spieler. Wer hat die meisten Wörter?</translation>
    </message>
    <message>
        <source>Daily Word</source>
        <translation>Tageswort</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Serie: %n Tag</numerusform>
            <numerusform>Serie: %n Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>Best: %L1</source>
        <translation>Rekord: %L1</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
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
        <translation>Verpasste Wörter: %1</translation>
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
    <name>wordhall::LevelNarrator</name>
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
</context>
<context>
    <name>wordhall::LevelTrack</name>
    <message>
        <source>%1 of %2 words solved in this level</source>
        <translation>%1 von %2 Wörtern in diesem Level gelöst</translation>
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
        <source>&amp;Settings</source>
        <translation>&amp;Optionen</translation>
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
        <source>Hangman</source>
        <translation>Galgenmännchen</translation>
    </message>
    <message>
        <source>Guess the Word</source>
        <translation>Wörterraten</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Steine</translation>
    </message>
    <message>
        <source>Word Finder</source>
        <translation>Wortsuche</translation>
    </message>
    <message>
        <source>Word packs</source>
        <translation>Wortpakete</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Rekorde</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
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
    <message>
        <source>Wordhall backups</source>
        <translation>Wordhall-Sicherungen</translation>
    </message>
    <message>
        <source>The backup has been merged with what was here.</source>
        <translation>Die Sicherung wurde mit den vorhandenen Daten zusammengeführt.</translation>
    </message>
</context>
<context>
    <name>wordhall::MyWordsPage</name>
    <message>
        <source>My words</source>
        <translation>Meine Wörter</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Start</translation>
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
        <source>Guess the Word</source>
        <translation>Wörterraten</translation>
    </message>
    <message>
        <source>Play Hangman</source>
        <translation>Galgenmännchen</translation>
    </message>
    <message>
        <source>Export as a pack file…</source>
        <translation>Als Paketdatei exportieren&#xa0;…</translation>
    </message>
    <message>
        <source>Word packs</source>
        <translation>Wortpakete</translation>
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
        <source>A three-part file needs at least one easy, one medium and one hard word.</source>
        <translation>Eine dreiteilige Datei braucht mindestens ein leichtes, ein mittleres und ein schweres Wort.</translation>
    </message>
    <message>
        <source>Text files</source>
        <translation>Textdateien</translation>
    </message>
    <message>
        <source>Delete this pack</source>
        <translation>Dieses Paket löschen</translation>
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
        <source>Home</source>
        <translation>Start</translation>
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
        <source>Words of %1</source>
        <extracomment>%1 is today&apos;s date.</extracomment>
        <translation>Wörter vom %1</translation>
    </message>
    <message>
        <source>My packs</source>
        <translation>Meine Pakete</translation>
    </message>
    <message>
        <source>Themes</source>
        <translation>Themen</translation>
    </message>
</context>
<context>
    <name>wordhall::Page</name>
    <message>
        <source>Mode: %1</source>
        <translation>Modus: %1</translation>
    </message>
</context>
<context>
    <name>wordhall::PreviewDialog</name>
    <message>
        <source>Word list</source>
        <translation>Wortliste</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Aufbau</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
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
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Word packs</source>
        <translation>Wortpakete</translation>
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
        <source>Tiles</source>
        <translation>Steine</translation>
    </message>
    <message>
        <source>Word Finder</source>
        <translation>Wortsuche</translation>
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
</context>
<context>
    <name>wordhall::ProgressPage</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>Runden gewonnen</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Beste Serie</translation>
    </message>
    <message>
        <source>Latest scores</source>
        <translation>Letzte Ergebnisse</translation>
    </message>
    <message>
        <source>Export results…</source>
        <translation>Exportieren&#xa0;…</translation>
    </message>
    <message>
        <source>Practise missed words</source>
        <translation>Verpasste Wörter üben</translation>
    </message>
    <message>
        <source>Nothing here yet. Play a word or two, and your games, streaks and missed words appear here.</source>
        <translation>Noch nichts da. Spiele ein paar Wörter, dann siehst du hier deine Spiele, Serien und verpassten Wörter.</translation>
    </message>
    <message numerus="yes">
        <source>%n missed word(s) to learn</source>
        <translation>
            <numerusform>%n verpasstes Wort zu lernen</numerusform>
            <numerusform>%n verpasste Wörter zu lernen</numerusform>
        </translation>
    </message>
    <message>
        <source>No missed words to learn</source>
        <translation>Keine verpassten Wörter</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>wordhall::ResultPanel</name>
    <message>
        <source>Play again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Ergebnis kopieren</translation>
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
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::ReviewDialog</name>
    <message>
        <source>Review</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Your guesses</source>
        <translation>Deine Versuche</translation>
    </message>
    <message>
        <source>You saw</source>
        <translation>Zu sehen</translation>
    </message>
    <message>
        <source>Words that fitted</source>
        <translation>Mögliche Wörter</translation>
    </message>
    <message>
        <source>Your guess</source>
        <translation>Deine Wahl</translation>
    </message>
    <message>
        <source>Best letter</source>
        <translation>Beste Wahl</translation>
    </message>
    <message>
        <source>%1 (%2%)</source>
        <translation>%1 (%2&#xa0;%)</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Deine</translation>
    </message>
    <message>
        <source>Best choices: %1 of %2. A percentage is a letter&apos;s chance of being in the word, judged only by what you could see.</source>
        <translation>Beste Wahl: %1 von %2. Die Prozentzahl ist die Chance, dass ein Buchstabe im Wort steckt, nur nach dem, was du sehen konntest.</translation>
    </message>
    <message>
        <source>The coach does not know this word, so it cannot judge every guess.</source>
        <translation>Der Trainer kennt dieses Wort nicht und kann nicht jeden Versuch bewerten.</translation>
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
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
</context>
<context>
    <name>wordhall::ScoreChart</name>
    <message>
        <source>Latest scores: %1</source>
        <translation>Letzte Ergebnisse: %1</translation>
    </message>
    <message>
        <source>Finish a game to see its score here.</source>
        <translation>Spiele ein Spiel zu Ende, dann steht hier dein Ergebnis.</translation>
    </message>
</context>
<context>
    <name>wordhall::ScoresPage</name>
    <message>
        <source>Scores</source>
        <translation>Rekorde</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Score tables</source>
        <translation>Bestenlisten</translation>
    </message>
    <message>
        <source>No scores yet. Finish any game and your five best appear here.</source>
        <translation>Noch keine Rekorde. Spiele zu Ende, dann stehen hier deine besten fünf.</translation>
    </message>
</context>
<context>
    <name>wordhall::SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Start</translation>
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
    <message>
        <source>%1, in use</source>
        <translation>%1, schon gelegt</translation>
    </message>
</context>
<context>
    <name>wordhall::TilesPage</name>
    <message>
        <source>Tiles</source>
        <translation>Steine</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Bag</source>
        <translation>Beutel</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Anleitung</translation>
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
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Wettkampf</translation>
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
        <source>It is a tie! Congratulations to %1 and %2.</source>
        <translation>Unentschieden! Glückwunsch an %1 und %2.</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>Die Zeit ist um!</translation>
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
</context>
</TS>
