<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR">
<context>
    <name>BackgroundTask</name>
    <message>
        <source>Reading the words…</source>
        <translation>Lecture des mots…</translation>
    </message>
    <message>
        <source>There is not enough memory for so many words.</source>
        <translation>Il n’y a pas assez de mémoire pour autant de mots.</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>This backup comes from a newer version of Wordhall.</source>
        <translation>Cette sauvegarde vient d’une version plus récente de Wordhall.</translation>
    </message>
    <message>
        <source>This is not a Wordhall backup, or it is damaged.</source>
        <translation>Ce n’est pas une sauvegarde Wordhall, ou elle est endommagée.</translation>
    </message>
    <message>
        <source>Not everything could be saved here.</source>
        <translation>Tout n’a pas pu être enregistré ici.</translation>
    </message>
</context>
<context>
    <name>BuiltInData</name>
    <message>
        <source>There is no built-in dictionary for “%1”. The built-in languages are %2.</source>
        <translation>Il n’y a pas de dictionnaire intégré pour «&#xa0;%1&#xa0;». Les langues intégrées sont %2.</translation>
    </message>
    <message>
        <source>This dictionary is missing or damaged. Install Wordhall again.</source>
        <translation>Ce dictionnaire est absent ou endommagé. Réinstalle Wordhall.</translation>
    </message>
</context>
<context>
    <name>DailyWord</name>
    <message numerus="yes">
        <source>Solved with %n guess(es) left</source>
        <translation>
            <numerusform>Trouvé avec %n essai restant</numerusform>
            <numerusform>Trouvé avec %n essais restants</numerusform>
        </translation>
    </message>
    <message>
        <source>Not solved</source>
        <translation>Pas trouvé</translation>
    </message>
    <message>
        <source>Wordhall daily word %1</source>
        <translation>Mot du jour Wordhall %1</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Série&#xa0;: %n jour</numerusform>
            <numerusform>Série&#xa0;: %n jours</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Deal</name>
    <message>
        <source>A game needs 2 to 4 active players, not %1.</source>
        <translation>Il faut 2 à 4 joueurs actifs pour une partie, pas %1.</translation>
    </message>
    <message numerus="yes">
        <source>The bag holds %n tile(s), but %1 players need %2.</source>
        <translation>
            <numerusform>Le sac contient %n jeton, mais il en faut %2 pour %1 joueurs.</numerusform>
            <numerusform>Le sac contient %n jetons, mais il en faut %2 pour %1 joueurs.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>Word lists</source>
        <translation>Listes de mots</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Enregistré sous %1</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>This is a document in %1 format, not a text file. Open it, choose Save As, and pick plain text (.txt).</source>
        <translation>C’est un document au format %1, pas un fichier texte. Ouvre-le, choisis «&#xa0;Enregistrer sous&#xa0;», puis le texte brut (.txt).</translation>
    </message>
    <message>
        <source>This is a spreadsheet in %1 format, not a text file. Open it, choose Save As, and pick CSV (.csv).</source>
        <translation>C’est un classeur au format %1, pas un fichier texte. Ouvre-le, choisis «&#xa0;Enregistrer sous&#xa0;», puis CSV (.csv).</translation>
    </message>
    <message>
        <source>This is a compressed archive. Unpack it and open the text file inside.</source>
        <translation>C’est une archive compressée. Décompresse-la et ouvre le fichier texte qu’elle contient.</translation>
    </message>
    <message>
        <source>This is a picture, not a text file. Type its words into a text file.</source>
        <translation>C’est une image, pas un fichier texte. Recopie ses mots dans un fichier texte.</translation>
    </message>
    <message>
        <source>This text is in UTF-32. Save it again as UTF-8.</source>
        <translation>Ce texte est en UTF-32. Réenregistre-le en UTF-8.</translation>
    </message>
    <message>
        <source>This is a PDF document, not a text file. Copy its words into a text editor and save them as plain text (.txt).</source>
        <translation>C’est un document PDF, pas un fichier texte. Copie ses mots dans un éditeur de texte et enregistre-les en texte brut (.txt).</translation>
    </message>
    <message>
        <source>This is a binary file, not a text file. Open it in the program that made it and save it as plain text (.txt).</source>
        <translation>C’est un fichier binaire, pas un fichier texte. Ouvre-le dans le programme qui l’a créé et enregistre-le en texte brut (.txt).</translation>
    </message>
    <message>
        <source>The UTF-8 text is damaged or mixed with Windows-1252 here. Check the accented letters.</source>
        <translation>Ici, le texte UTF-8 est endommagé ou mêlé de Windows-1252. Vérifie les lettres accentuées.</translation>
    </message>
    <message>
        <source>The file is not Unicode, so it was read as Windows-1252. If letters look wrong, save it again as UTF-8.</source>
        <translation>Le fichier n’est pas en Unicode, il a donc été lu en Windows-1252. Si des lettres s’affichent mal, réenregistre-le en UTF-8.</translation>
    </message>
    <message>
        <source>The file cannot be read (%1).</source>
        <translation>Impossible de lire le fichier (%1).</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>C’est un dossier, pas un fichier.</translation>
    </message>
    <message>
        <source>The file does not exist.</source>
        <translation>Le fichier n’existe pas.</translation>
    </message>
    <message>
        <source>This is not a KVTML vocabulary file.</source>
        <translation>Ce n’est pas un fichier de vocabulaire KVTML.</translation>
    </message>
    <message>
        <source>The file is damaged or cut short (%1).</source>
        <translation>Le fichier est endommagé ou incomplet (%1).</translation>
    </message>
    <message>
        <source>Each line was read as one entry. If the lines hold several, choose the “words” layout.</source>
        <translation>Chaque ligne a été lue comme une seule entrée. Si les lignes en contiennent plusieurs, choisis le format «&#xa0;Chaque mot&#xa0;».</translation>
    </message>
    <message>
        <source>Each word was read as an entry of its own. To keep phrases or clues, choose the “lines” or “clues” layout.</source>
        <translation>Chaque mot a été lu comme une entrée à part. Pour garder les expressions ou les indices, choisis le format «&#xa0;Une entrée par ligne&#xa0;» ou «&#xa0;Mots et indices&#xa0;».</translation>
    </message>
    <message>
        <source>Each line was read as a word and its clue. If they are all words to play, choose the “words” layout.</source>
        <translation>Chaque ligne a été lue comme un mot et son indice. Si ce sont tous des mots à jouer, choisis le format «&#xa0;Chaque mot&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” is not a row such as “A, 1”, with a letter and one or two numbers.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une ligne comme «&#xa0;A, 1&#xa0;», avec une lettre et un ou deux nombres.</translation>
    </message>
    <message>
        <source>The count of %1 must be a whole number from 0 to %2, not “%3”.</source>
        <translation>Le nombre de %1 doit être un entier de 0 à %2, pas «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>The value of %1 must be a whole number from 0 to %2, not “%3”.</source>
        <translation>La valeur de %1 doit être un entier de 0 à %2, pas «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” is not a single letter, or ? for a blank.</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni une lettre seule, ni un&#xa0;? pour un joker.</translation>
    </message>
    <message>
        <source>The letter %1 is listed twice.</source>
        <translation>La lettre %1 figure deux fois.</translation>
    </message>
    <message>
        <source>The file lists no letters. It needs rows such as “A, 1”.</source>
        <translation>Le fichier ne contient aucune lettre. Il faut des lignes comme «&#xa0;A, 1&#xa0;».</translation>
    </message>
    <message>
        <source>The word is missing.</source>
        <translation>Il manque le mot.</translation>
    </message>
    <message>
        <source>It contains a digit.</source>
        <translation>L’entrée contient un chiffre.</translation>
    </message>
    <message>
        <source>It contains a symbol.</source>
        <translation>L’entrée contient un symbole.</translation>
    </message>
    <message numerus="yes">
        <source>It is longer than %n characters.</source>
        <translation>
            <numerusform>L’entrée dépasse %n caractère.</numerusform>
            <numerusform>L’entrée dépasse %n caractères.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its clue is longer than %n characters.</source>
        <translation>
            <numerusform>Son indice dépasse %n caractère.</numerusform>
            <numerusform>Son indice dépasse %n caractères.</numerusform>
        </translation>
    </message>
    <message>
        <source>An earlier heading names the same difficulty. The file needs one hard, one medium and one easy part.</source>
        <translation>Un titre précédent indique la même difficulté. Il faut une partie difficile, une moyenne et une facile.</translation>
    </message>
    <message numerus="yes">
        <source>The file needs three parts divided by #: hardest words, medium, then easy. Parts found: %n.</source>
        <translation>
            <numerusform>Il faut trois parties séparées par #&#xa0;: mots difficiles, moyens, puis faciles. Le fichier en contient %n.</numerusform>
            <numerusform>Il faut trois parties séparées par #&#xa0;: mots difficiles, moyens, puis faciles. Le fichier en contient %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>The hard part has no usable words.</source>
        <translation>La partie difficile n’a aucun mot utilisable.</translation>
    </message>
    <message>
        <source>The medium part has no usable words.</source>
        <translation>La partie moyenne n’a aucun mot utilisable.</translation>
    </message>
    <message>
        <source>The easy part has no usable words.</source>
        <translation>La partie facile n’a aucun mot utilisable.</translation>
    </message>
    <message>
        <source>“%1” was taken as a heading or comment and left out.</source>
        <translation>«&#xa0;%1&#xa0;» a été pris pour un titre ou un commentaire et laissé de côté.</translation>
    </message>
    <message>
        <source>“%1” was read as part of the list. If it is a heading, remove it from the file.</source>
        <translation>«&#xa0;%1&#xa0;» a été lu comme un élément de la liste. Si c’est un titre, retire-le du fichier.</translation>
    </message>
    <message>
        <source>The word pack is damaged at “%1”.</source>
        <translation>Le paquet de mots est endommagé au niveau de «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>This is not a Wordhall word pack.</source>
        <translation>Ce n’est pas un paquet de mots Wordhall.</translation>
    </message>
    <message>
        <source>This word pack was made by a newer version of Wordhall. Update Wordhall to open it.</source>
        <translation>Ce paquet de mots vient d’une version plus récente de Wordhall. Mets Wordhall à jour pour l’ouvrir.</translation>
    </message>
    <message>
        <source>This Python pickle is cut short or damaged, perhaps by a text editor. Use a fresh copy, or a text file with rows such as “A, 1”.</source>
        <translation>Ce pickle Python est incomplet ou endommagé, peut-être par un éditeur de texte. Utilise une copie intacte, ou un fichier texte avec des lignes comme «&#xa0;A, 1&#xa0;».</translation>
    </message>
    <message>
        <source>This Python pickle is not a dictionary from letters to numbers.</source>
        <translation>Ce pickle Python n’est pas un dictionnaire associant des nombres à des lettres.</translation>
    </message>
    <message>
        <source>This Python pickle names a class or calls a function, which could run code. Only a plain dictionary is accepted: save it as dict(…).</source>
        <translation>Ce pickle Python nomme une classe ou appelle une fonction, ce qui pourrait exécuter du code. Seul un dictionnaire simple est accepté&#xa0;: enregistre-le comme dict(…).</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation>Le fichier dépasse la limite de %1 Mio.</translation>
    </message>
    <message>
        <source>There is not enough memory to read this file.</source>
        <translation>Il n’y a pas assez de mémoire pour lire ce fichier.</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>La lecture a été annulée.</translation>
    </message>
    <message>
        <source>This is not a complete JSON object of letters and numbers, such as {&quot;A&quot;: 1, &quot;B&quot;: 3}.</source>
        <translation>Ce n’est pas un objet JSON complet de lettres et de nombres, comme {&quot;A&quot;: 1, &quot;B&quot;: 3}.</translation>
    </message>
    <message>
        <source>Further comment lines were left out too.</source>
        <translation>D’autres lignes de commentaire ont aussi été laissées de côté.</translation>
    </message>
    <message>
        <source>This UTF-16 text is damaged or cut short. Open it in a text editor, check it, and save it as UTF-8.</source>
        <translation>Ce texte UTF-16 est endommagé ou incomplet. Ouvre-le dans un éditeur de texte, vérifie-le et enregistre-le en UTF-8.</translation>
    </message>
    <message>
        <source>This is a Python pickle, which can be a score file but not a tile file. A tile file has rows such as “A, 10”.</source>
        <translation>C’est un pickle Python, qui peut servir de fichier de valeurs mais pas de jetons. Un fichier de jetons a des lignes comme «&#xa0;A, 10&#xa0;».</translation>
    </message>
    <message>
        <source>Every count is 0, so there are no tiles.</source>
        <translation>Toutes les quantités sont à 0&#xa0;: il n’y a aucun jeton.</translation>
    </message>
    <message>
        <source>This Python pickle holds a value of 13 or 32, which a text editor can make from 10 or 0. Check the values.</source>
        <translation>Ce pickle Python contient la valeur 13 ou 32, qu’un éditeur de texte a pu mettre à la place de 10 ou 0. Vérifie les valeurs.</translation>
    </message>
    <message>
        <source>The rows hold a count and a value. Only the value was used.</source>
        <translation>Les lignes contiennent une quantité et une valeur. Seule la valeur a été utilisée.</translation>
    </message>
    <message>
        <source>The file holds no words.</source>
        <translation>Le fichier ne contient aucun mot.</translation>
    </message>
    <message>
        <source>The file holds no usable words. “%1” was skipped. %2</source>
        <translation>Le fichier ne contient aucun mot utilisable. «&#xa0;%1&#xa0;» a été ignoré. %2</translation>
    </message>
    <message numerus="yes">
        <source>Skipped entries: %n.</source>
        <translation>
            <numerusform>%n entrée ignorée.</numerusform>
            <numerusform>%n entrées ignorées.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” was skipped. %2</source>
        <translation>«&#xa0;%1&#xa0;» a été ignoré. %2</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Hangman</source>
        <translation>Pendu</translation>
    </message>
    <message>
        <source>Hangman Practice</source>
        <translation>Pendu&#xa0;: entraînement</translation>
    </message>
    <message>
        <source>Daily Word</source>
        <translation>Mot du jour</translation>
    </message>
    <message>
        <source>Hangman for Two</source>
        <translation>Pendu à deux</translation>
    </message>
    <message>
        <source>Hangman against the Computer</source>
        <translation>Pendu contre l’ordinateur</translation>
    </message>
    <message>
        <source>Guess the Word</source>
        <translation>Devine le mot</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Jetons</translation>
    </message>
    <message>
        <source>Tiles Challenge</source>
        <translation>Jetons&#xa0;: défi</translation>
    </message>
</context>
<context>
    <name>GuessFaces</name>
    <message>
        <source>blank</source>
        <translation>case vide</translation>
    </message>
    <message>
        <source>%1 right</source>
        <translation>%1 bien placé</translation>
    </message>
    <message>
        <source>%1 elsewhere</source>
        <translation>%1 ailleurs</translation>
    </message>
    <message>
        <source>%1 absent</source>
        <translation>%1 absent</translation>
    </message>
</context>
<context>
    <name>HangmanText</name>
    <message>
        <source>You</source>
        <translation>Toi</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Ordinateur</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
    <message>
        <source>Type a word for the computer to guess. It will not look.</source>
        <translation>Tape un mot à faire deviner à l’ordinateur. Il ne regarde pas.</translation>
    </message>
    <message>
        <source>%1, type a word while %2 looks away.</source>
        <translation>%1, tape un mot pendant que %2 regarde ailleurs.</translation>
    </message>
    <message>
        <source>The computer is guessing.</source>
        <translation>L’ordinateur cherche.</translation>
    </message>
    <message>
        <source>%1, pick a letter.</source>
        <translation>%1, choisis une lettre.</translation>
    </message>
    <message>
        <source>Pick a letter.</source>
        <translation>Choisis une lettre.</translation>
    </message>
    <message numerus="yes">
        <source>%1 fills %n place(s).</source>
        <translation>
            <numerusform>%1 remplit %n case.</numerusform>
            <numerusform>%1 remplit %n cases.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no %1.</source>
        <translation>Il n’y a pas de %1.</translation>
    </message>
    <message>
        <source>You have already tried %1.</source>
        <translation>Tu as déjà essayé %1.</translation>
    </message>
    <message>
        <source>Use the letters shown below.</source>
        <translation>Utilise les lettres ci-dessous.</translation>
    </message>
    <message>
        <source>Position: %1.</source>
        <translation>Position&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n guess(es) left.</source>
        <translation>
            <numerusform>Il reste %n essai.</numerusform>
            <numerusform>Il reste %n essais.</numerusform>
        </translation>
    </message>
    <message>
        <source>blank</source>
        <translation>case vide</translation>
    </message>
    <message>
        <source>space</source>
        <translation>espace</translation>
    </message>
    <message>
        <source>Word: %1</source>
        <translation>Mot&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>Solved! The bonus is %n point(s).</source>
        <translation>
            <numerusform>Trouvé&#xa0;! Le bonus est de %n point.</numerusform>
            <numerusform>Trouvé&#xa0;! Le bonus est de %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>The word was %1.</source>
        <translation>Le mot était %1.</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Partie terminée</translation>
    </message>
    <message>
        <source>It is a tie!</source>
        <translation>Égalité&#xa0;!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gagne&#xa0;!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Tu as gagné&#xa0;!</translation>
    </message>
    <message>
        <source>The computer wins!</source>
        <translation>L’ordinateur gagne&#xa0;!</translation>
    </message>
    <message>
        <source>Today&apos;s word was %1</source>
        <translation>Le mot du jour était %1</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s). A new word comes tomorrow.</source>
        <translation>
            <numerusform>Série&#xa0;: %n jour. Un nouveau mot arrive demain.</numerusform>
            <numerusform>Série&#xa0;: %n jours. Un nouveau mot arrive demain.</numerusform>
        </translation>
    </message>
    <message>
        <source>The last word was %1.</source>
        <translation>Le dernier mot était %1.</translation>
    </message>
</context>
<context>
    <name>Meanings</name>
    <message>
        <source>noun</source>
        <translation>nom</translation>
    </message>
    <message>
        <source>verb</source>
        <translation>verbe</translation>
    </message>
    <message>
        <source>adjective</source>
        <translation>adjectif</translation>
    </message>
    <message>
        <source>adverb</source>
        <translation>adverbe</translation>
    </message>
    <message>
        <source>Wordhall has no meaning for this word.</source>
        <translation>Wordhall n’a pas de définition pour ce mot.</translation>
    </message>
    <message>
        <source>Wordhall has meanings for English words only.</source>
        <translation>Wordhall n’a de définitions que pour les mots anglais.</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, ligne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>Rack</name>
    <message>
        <source>“%1” is not a letter. Use letters, and ? for a blank.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une lettre. Utilise des lettres, et&#xa0;? pour un joker.</translation>
    </message>
    <message>
        <source>The rack has no tiles.</source>
        <translation>La main n’a aucun jeton.</translation>
    </message>
    <message>
        <source>A rack holds at most %1 tiles.</source>
        <translation>Une main contient au plus %1 jetons.</translation>
    </message>
    <message>
        <source>A rack holds at most %1 blanks.</source>
        <translation>Une main contient au plus %1 jokers.</translation>
    </message>
</context>
<context>
    <name>RackSolver</name>
    <message>
        <source>The tile %1 has no value.</source>
        <translation>Le jeton %1 n’a pas de valeur.</translation>
    </message>
</context>
<context>
    <name>StartUp</name>
    <message>
        <source>The seed “%1” is not a whole number.</source>
        <translation>La graine «&#xa0;%1&#xa0;» n’est pas un nombre entier.</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>This is not a file.</source>
        <translation>Ce n’est pas un fichier.</translation>
    </message>
</context>
<context>
    <name>StoredFile</name>
    <message>
        <source>Wordhall cannot save in %1. The disk may be full or read-only. You can play on, and saving will be tried again.</source>
        <translation>Wordhall ne peut pas enregistrer dans %1. Le disque est peut-être plein ou en lecture seule. Tu peux continuer à jouer, Wordhall réessaiera.</translation>
    </message>
    <message>
        <source>%1 cannot be read, so changes to it are not saved.</source>
        <translation>%1 est illisible&#xa0;: ses modifications ne sont pas enregistrées.</translation>
    </message>
    <message>
        <source>%1 comes from a newer version of Wordhall, so it is left as it is and changes to it are not saved.</source>
        <translation>%1 vient d’une version plus récente de Wordhall&#xa0;: il reste tel quel et ses modifications ne sont pas enregistrées.</translation>
    </message>
    <message>
        <source>%1 was damaged. It was set aside as %2, and the last good copy is in use.</source>
        <translation>%1 était endommagé. Il a été mis de côté sous le nom %2, et la dernière copie intacte est utilisée.</translation>
    </message>
    <message>
        <source>%1 was damaged and had no good copy. It was set aside as %2.</source>
        <translation>%1 était endommagé et n’avait pas de copie intacte. Il a été mis de côté sous le nom %2.</translation>
    </message>
</context>
<context>
    <name>ThemePacks</name>
    <message>
        <source>Animals</source>
        <translation>Animaux</translation>
    </message>
    <message>
        <source>The body</source>
        <translation>Le corps</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Nourriture</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Métiers</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musique</translation>
    </message>
    <message>
        <source>Nature</source>
        <translation>Nature</translation>
    </message>
    <message>
        <source>School</source>
        <translation>École</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Sports</source>
        <translation>Sports</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>Voyages</translation>
    </message>
</context>
<context>
    <name>TileSet</name>
    <message>
        <source>The tile %1 has no value. Give it one in a third column or in the score file.</source>
        <translation>Le jeton %1 n’a pas de valeur. Donne-lui-en une dans une troisième colonne ou dans le fichier de valeurs.</translation>
    </message>
    <message>
        <source>No value was given for %1, so the standard values are used.</source>
        <translation>Aucune valeur n’est donnée pour %1&#xa0;: les valeurs standard sont utilisées.</translation>
    </message>
</context>
<context>
    <name>WordLoader</name>
    <message>
        <source>That word pack no longer exists.</source>
        <translation>Ce paquet de mots n’existe plus.</translation>
    </message>
    <message>
        <source>There are no words to play yet.</source>
        <translation>Il n’y a pas encore de mots à jouer.</translation>
    </message>
    <message>
        <source>The family filter removed every word.</source>
        <translation>Le filtre familial a retiré tous les mots.</translation>
    </message>
    <message numerus="yes">
        <source>The family filter left out %n word(s).</source>
        <translation>
            <numerusform>Le filtre familial a écarté %n mot.</numerusform>
            <numerusform>Le filtre familial a écarté %n mots.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WordPattern</name>
    <message>
        <source>“%1” cannot be part of a pattern. Use letters, ? for any one letter and * for any number of letters.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas figurer dans un motif. Utilise des lettres,&#xa0;? pour une lettre quelconque et * pour un nombre quelconque de lettres.</translation>
    </message>
</context>
<context>
    <name>WordSource</name>
    <message>
        <source>Missed words</source>
        <translation>Mots manqués</translation>
    </message>
    <message>
        <source>Untitled pack</source>
        <translation>Paquet sans nom</translation>
    </message>
    <message>
        <source>Everyday words</source>
        <translation>Mots courants</translation>
    </message>
    <message>
        <source>Tricky words</source>
        <translation>Mots corsés</translation>
    </message>
    <message>
        <source>Whole dictionary</source>
        <translation>Tout le dictionnaire</translation>
    </message>
</context>
<context>
    <name>wordhall::AboutDialog</name>
    <message>
        <source>About Wordhall</source>
        <translation>À propos de Wordhall</translation>
    </message>
    <message>
        <source>Word games for families and classrooms. Wordhall is free software and never uses the network.</source>
        <translation>Des jeux de lettres pour la famille et la classe. Wordhall est un logiciel libre et n’utilise jamais le réseau.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licences</translation>
    </message>
    <message>
        <source>Licence text</source>
        <translation>Texte de la licence</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Version %1</translation>
    </message>
    <message>
        <source>Licence of the word data: %1</source>
        <translation>Licence des listes de mots&#xa0;: %1</translation>
    </message>
    <message>
        <source>Licence of %1</source>
        <translation>Licence de %1</translation>
    </message>
    <message>
        <source>Licence of the typeface, Inter</source>
        <translation>Licence de la police Inter</translation>
    </message>
    <message>
        <source>Wordhall uses Qt %1 under the GNU Lesser General Public License, version 3. Qt is copyright The Qt Company Ltd. and other contributors. Its source code is at download.qt.io.</source>
        <translation>Wordhall utilise Qt %1 sous la licence GNU Lesser General Public License, version 3. Les droits d’auteur de Qt appartiennent à The Qt Company Ltd. et à d’autres contributeurs. Son code source se trouve sur download.qt.io.</translation>
    </message>
</context>
<context>
    <name>wordhall::CardArt</name>
    <message>
        <source>Picture of %1</source>
        <translation>Image&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>wordhall::ChallengePanel</name>
    <message>
        <source>Covered tiles</source>
        <translation>Jetons cachés</translation>
    </message>
    <message>
        <source>Show my tiles</source>
        <translation>Voir mes jetons</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Temps restant</translation>
    </message>
    <message>
        <source>Your tiles</source>
        <translation>Tes jetons</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Mélanger</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Valider</translation>
    </message>
    <message>
        <source>Words found</source>
        <translation>Mots trouvés</translation>
    </message>
    <message>
        <source>End my turn</source>
        <translation>Finir mon tour</translation>
    </message>
    <message>
        <source>%1, it is your turn</source>
        <translation>%1, c’est à toi</translation>
    </message>
    <message>
        <source>The clock starts when you see your tiles.</source>
        <translation>Le chrono démarre quand tu vois tes jetons.</translation>
    </message>
    <message>
        <source>Find as many words as you can. There is no hurry.</source>
        <translation>Trouve le plus de mots possible. Prends ton temps.</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n mot</numerusform>
            <numerusform>%n mots</numerusform>
        </translation>
    </message>
    <message>
        <source>Click tiles or type to make a word.</source>
        <translation>Clique ou tape pour former un mot.</translation>
    </message>
    <message>
        <source>Your word: %1</source>
        <translation>Ton mot&#xa0;: %1</translation>
    </message>
    <message>
        <source>You have no %1 left.</source>
        <translation>Il ne te reste pas de %1.</translation>
    </message>
    <message>
        <source>%1 counts!</source>
        <translation>%1 compte&#xa0;!</translation>
    </message>
    <message>
        <source>A word needs at least two letters.</source>
        <translation>Un mot a au moins deux lettres.</translation>
    </message>
    <message>
        <source>You already have %1.</source>
        <translation>Tu as déjà %1.</translation>
    </message>
    <message>
        <source>%1 is not in the word list.</source>
        <translation>%1 n’est pas dans la liste.</translation>
    </message>
</context>
<context>
    <name>wordhall::EntryTableModel</name>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Mot</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Difficulté</translation>
    </message>
</context>
<context>
    <name>wordhall::FinderPage</name>
    <message>
        <source>Word Finder</source>
        <translation>Trouve-mots</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Letters, with ? for a blank</source>
        <translation>Lettres, avec&#xa0;? pour un joker</translation>
    </message>
    <message>
        <source>Pattern, such as c?t*</source>
        <translation>Motif, comme c?a*</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>Long. min.</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Long. max.</translation>
    </message>
    <message>
        <source>Common words only</source>
        <translation>Mots fréquents</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Words found</source>
        <translation>Mots trouvés</translation>
    </message>
    <message>
        <source>Type your letters or a pattern, and the words appear here.</source>
        <translation>Tape tes lettres ou un motif, et les mots s’affichent ici.</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Sort by: %1</source>
        <translation>Trier par&#xa0;: %1</translation>
    </message>
    <message>
        <source>No word fits. Try other letters, or looser limits.</source>
        <translation>Aucun mot ne convient. Change de lettres ou élargis les limites.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln mot</numerusform>
            <numerusform>%Ln mots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) copied</source>
        <translation>
            <numerusform>%Ln mot copié</numerusform>
            <numerusform>%Ln mots copiés</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::FoundWordsModel</name>
    <message>
        <source>everyday</source>
        <translation>courant</translation>
    </message>
    <message>
        <source>common</source>
        <translation>fréquent</translation>
    </message>
    <message>
        <source>rare</source>
        <translation>rare</translation>
    </message>
    <message>
        <source>very rare</source>
        <translation>très rare</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Mot</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longueur</translation>
    </message>
    <message>
        <source>How common</source>
        <translation>Fréquence</translation>
    </message>
</context>
<context>
    <name>wordhall::GuessPage</name>
    <message>
        <source>Guess the Word</source>
        <translation>Devine le mot</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>End game</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>Comment t’appelles-tu&#xa0;?</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ton nom</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Démarrer</translation>
    </message>
    <message>
        <source>The game is also written to</source>
        <translation>La partie est aussi notée dans</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Changer…</translation>
    </message>
    <message>
        <source>This level</source>
        <translation>Ce niveau</translation>
    </message>
    <message>
        <source>Cumulative</source>
        <translation>Cumul</translation>
    </message>
    <message>
        <source>Skip this word</source>
        <translation>Passer ce mot</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Lettres</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>Essayer</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Text files</source>
        <translation>Fichiers texte</translation>
    </message>
    <message numerus="yes">
        <source>Enter the whole word: %n letter(s).</source>
        <translation>
            <numerusform>Tape le mot entier&#xa0;: %n lettre.</numerusform>
            <numerusform>Tape le mot entier&#xa0;: %n lettres.</numerusform>
        </translation>
    </message>
    <message>
        <source>See the score</source>
        <translation>Voir le score</translation>
    </message>
    <message>
        <source>Level %1 is complete!</source>
        <translation>Niveau %1 terminé&#xa0;!</translation>
    </message>
    <message>
        <source>Word: %1</source>
        <translation>Mot&#xa0;: %1</translation>
    </message>
    <message>
        <source>Try %1: %2</source>
        <translation>Essai %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Level %1 of %2</source>
        <translation>Niveau %1 sur %2</translation>
    </message>
    <message numerus="yes">
        <source>Worth %n point(s)</source>
        <translation>
            <numerusform>Vaut %n point</numerusform>
            <numerusform>Vaut %n points</numerusform>
        </translation>
    </message>
    <message>
        <source>Skip −%1</source>
        <translation>Passer −%1</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s) left.</source>
        <translation>
            <numerusform>Il reste %n essai.</numerusform>
            <numerusform>Il reste %n essais.</numerusform>
        </translation>
    </message>
    <message>
        <source>Well played, %1!</source>
        <translation>Bien joué, %1&#xa0;!</translation>
    </message>
    <message>
        <source>Good try, %1!</source>
        <translation>Bel essai, %1&#xa0;!</translation>
    </message>
    <message>
        <source>Type the whole word, including the letters that are shown.</source>
        <translation>Tape le mot entier, y compris les lettres affichées.</translation>
    </message>
</context>
<context>
    <name>wordhall::GuessSession</name>
    <message>
        <source>The word file cannot also be the output file.</source>
        <translation>Le fichier de mots ne peut pas servir aussi de fichier de sortie.</translation>
    </message>
    <message>
        <source>The output file cannot be written: %1</source>
        <translation>Impossible d’écrire le fichier de sortie&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>wordhall::HandCard</name>
    <message>
        <source>Words</source>
        <translation>Mots</translation>
    </message>
    <message>
        <source>Tiles: %1</source>
        <translation>Jetons&#xa0;: %1</translation>
    </message>
    <message>
        <source>Words of %1</source>
        <translation>Mots de %1</translation>
    </message>
</context>
<context>
    <name>wordhall::HangmanPage</name>
    <message>
        <source>Hangman</source>
        <translation>Pendu</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>End game</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Guesses left</source>
        <translation>Essais restants</translation>
    </message>
    <message>
        <source>Wrong guesses</source>
        <translation>Erreurs</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Mot</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Lettres</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Secret word</source>
        <translation>Mot secret</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Afficher</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Démarrer</translation>
    </message>
    <message>
        <source>Clue −%1</source>
        <translation>Indice −%1</translation>
    </message>
    <message>
        <source>Letter −%1</source>
        <translation>Lettre −%1</translation>
    </message>
    <message>
        <source>The cost comes off this word&apos;s bonus.</source>
        <translation>Le coût est retiré du bonus de ce mot.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>À deux</translation>
    </message>
    <message>
        <source>Against the computer</source>
        <translation>Contre l’ordinateur</translation>
    </message>
    <message>
        <source>See the score</source>
        <translation>Voir le score</translation>
    </message>
    <message>
        <source>Next word</source>
        <translation>Mot suivant</translation>
    </message>
    <message>
        <source>The family filter does not allow that word.</source>
        <translation>Le filtre familial n’autorise pas ce mot.</translation>
    </message>
    <message>
        <source>Type at least two letters, with no digits or symbols.</source>
        <translation>Tape au moins deux lettres, sans chiffres ni symboles.</translation>
    </message>
</context>
<context>
    <name>wordhall::HangmanPicture</name>
    <message numerus="yes">
        <source>%n balloon(s) left</source>
        <translation>
            <numerusform>Il reste %n ballon</numerusform>
            <numerusform>Il reste %n ballons</numerusform>
        </translation>
    </message>
    <message>
        <source>The gallows at stage %1 of 7</source>
        <translation>La potence à l’étape %1 sur 7</translation>
    </message>
</context>
<context>
    <name>wordhall::HelpStrip</name>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Compris</translation>
    </message>
    <message>
        <source>Click or type letters to uncover the word.</source>
        <translation>Clique ou tape des lettres pour trouver le mot.</translation>
    </message>
    <message>
        <source>Seven wrong guesses lose the word.</source>
        <translation>Sept erreurs, et le mot est perdu.</translation>
    </message>
    <message>
        <source>Solve it for 100 points, plus 30 per guess left.</source>
        <translation>Mot trouvé&#xa0;: 100 points, plus 30 par essai restant.</translation>
    </message>
    <message>
        <source>Enter the whole word. You have five tries.</source>
        <translation>Tape le mot entier. Tu as cinq essais.</translation>
    </message>
    <message>
        <source>Underlined is right, round is elsewhere, crossed is absent.</source>
        <translation>Souligné&#xa0;: bien placé. Rond&#xa0;: ailleurs. Croix&#xa0;: absent.</translation>
    </message>
    <message>
        <source>Solve four words to finish each of five levels.</source>
        <translation>Trouve quatre mots à chacun des cinq niveaux.</translation>
    </message>
    <message>
        <source>Tick 2 to 4 players. Each is dealt eight tiles.</source>
        <translation>Coche 2 à 4 joueurs. Chacun reçoit huit jetons.</translation>
    </message>
    <message>
        <source>Take turns to make words by clicking or typing.</source>
        <translation>À ton tour, forme des mots en cliquant ou en tapant.</translation>
    </message>
    <message>
        <source>Wordhall finds every word in each hand.</source>
        <translation>Wordhall trouve tous les mots de chaque main.</translation>
    </message>
    <message>
        <source>The most words wins, whatever the points.</source>
        <translation>Qui a le plus de mots gagne, peu importe le score.</translation>
    </message>
    <message>
        <source>Type up to 20 letters, with ? for a blank.</source>
        <translation>Tape jusqu’à 20 lettres, avec&#xa0;? pour un joker.</translation>
    </message>
    <message>
        <source>In a pattern, ? is one letter and * is any letters.</source>
        <translation>Dans un motif,&#xa0;? vaut une lettre, * zéro ou plus.</translation>
    </message>
    <message>
        <source>Click a word to see what it means.</source>
        <translation>Clique sur un mot pour voir son sens.</translation>
    </message>
    <message>
        <source>Pick a game. It is saved after every move.</source>
        <translation>Choisis un jeu. Chaque coup est enregistré.</translation>
    </message>
    <message>
        <source>Paste your own list under Word packs.</source>
        <translation>Colle ta propre liste dans «&#xa0;Paquets&#xa0;».</translation>
    </message>
    <message>
        <source>Or drop a word file on this window.</source>
        <translation>Ou dépose un fichier de mots sur la fenêtre.</translation>
    </message>
    <message>
        <source>Example %1</source>
        <translation>Exemple %1</translation>
    </message>
</context>
<context>
    <name>wordhall::HomePage</name>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Playing as</source>
        <translation>Ton nom</translation>
    </message>
    <message>
        <source>Word Finder</source>
        <translation>Trouve-mots</translation>
    </message>
    <message>
        <source>Word packs</source>
        <translation>Paquets</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progrès</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Find the word, letter by letter, before your seven guesses run out.</source>
        <translation>Trouve le mot, lettre par lettre, avant ta septième erreur.</translation>
    </message>
    <message>
        <source>A few letters show. Can you climb all five levels?</source>
        <translation>Juste quelques lettres. Finiras-tu les cinq niveaux&#xa0;?</translation>
    </message>
    <message>
        <source>Eight tiles each, for 2 to 4 players. The most words wins.</source>
        <translation>Huit jetons chacun, de 2 à 4 joueurs. Qui a le plus de mots&#xa0;?</translation>
    </message>
    <message>
        <source>Daily Word</source>
        <translation>Mot du jour</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Série&#xa0;: %n jour</numerusform>
            <numerusform>Série&#xa0;: %n jours</numerusform>
        </translation>
    </message>
    <message>
        <source>Best: %L1</source>
        <translation>Record&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
</context>
<context>
    <name>wordhall::LevelGame</name>
    <message>
        <source>The family filter removed every word.</source>
        <translation>Le filtre familial a retiré tous les mots.</translation>
    </message>
    <message>
        <source>Player: %1</source>
        <translation>Nom&#xa0;: %1</translation>
    </message>
    <message>
        <source>Level reached: %1</source>
        <translation>Niveau atteint&#xa0;: %1</translation>
    </message>
    <message>
        <source>Words solved: %1</source>
        <translation>Mots trouvés&#xa0;: %1</translation>
    </message>
    <message>
        <source>Words missed: %1</source>
        <translation>Mots manqués&#xa0;: %1</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>Niveau %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Total: %1</source>
        <translation>Total&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>wordhall::LevelNarrator</name>
    <message>
        <source>Welcome to Guess the Word, %1!</source>
        <translation>Bienvenue dans Devine le mot, %1&#xa0;!</translation>
    </message>
    <message>
        <source>Your try: %1</source>
        <translation>Ton essai&#xa0;: %1</translation>
    </message>
    <message>
        <source>Level %1 of %2: easy words</source>
        <translation>Niveau %1 sur %2&#xa0;: mots faciles</translation>
    </message>
    <message>
        <source>Level %1 of %2: medium words</source>
        <translation>Niveau %1 sur %2&#xa0;: mots moyens</translation>
    </message>
    <message>
        <source>Level %1 of %2: hardest words</source>
        <translation>Niveau %1 sur %2&#xa0;: mots difficiles</translation>
    </message>
    <message>
        <source>You have already tried that.</source>
        <translation>Tu as déjà essayé ce mot.</translation>
    </message>
    <message>
        <source>Use letters only.</source>
        <translation>Utilise seulement des lettres.</translation>
    </message>
    <message numerus="yes">
        <source>The word has %n letter(s).</source>
        <translation>
            <numerusform>Le mot a %n lettre.</numerusform>
            <numerusform>Le mot a %n lettres.</numerusform>
        </translation>
    </message>
    <message>
        <source>In the right place: %1.</source>
        <translation>À la bonne place&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Elsewhere in the word: %1.</source>
        <translation>Ailleurs dans le mot&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Not in the word: %1.</source>
        <translation>Pas dans le mot&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Correct! %1 scores %n point(s).</source>
        <translation>
            <numerusform>Bravo&#xa0;! %1 rapporte %n point.</numerusform>
            <numerusform>Bravo&#xa0;! %1 rapporte %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The word was %1. That costs %n point(s).</source>
        <translation>
            <numerusform>Le mot était %1. Cela coûte %n point.</numerusform>
            <numerusform>Le mot était %1. Cela coûte %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>Welcome back, %1!</source>
        <translation>Te revoilà, %1&#xa0;!</translation>
    </message>
    <message>
        <source>Letters: %1. Tries left: %2.</source>
        <translation>Lettres&#xa0;: %1. Essais restants&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Word: %1</source>
        <translation>Mot&#xa0;: %1</translation>
    </message>
    <message>
        <source>Meaning: %1</source>
        <translation>Définition&#xa0;: %1</translation>
    </message>
    <message>
        <source>Solved in this level: %1 of %2. Level score: %3. Cumulative score: %4.</source>
        <translation>Trouvés à ce niveau&#xa0;: %1 sur %2. Score du niveau&#xa0;: %3. Score cumulé&#xa0;: %4.</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Bilan</translation>
    </message>
</context>
<context>
    <name>wordhall::LevelTrack</name>
    <message>
        <source>%1 of %2 words solved in this level</source>
        <translation>Mots trouvés à ce niveau&#xa0;: %1 sur %2</translation>
    </message>
</context>
<context>
    <name>wordhall::MainWindow</name>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Recent files</source>
        <translation>Fichiers &amp;récents</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>&amp;Open a word list…</source>
        <translation>&amp;Ouvrir une liste de mots…</translation>
    </message>
    <message>
        <source>&amp;Back up everything…</source>
        <translation>Tout &amp;sauvegarder…</translation>
    </message>
    <message>
        <source>Restore a bac&amp;kup…</source>
        <translation>Res&amp;taurer une sauvegarde…</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>Ré&amp;glages</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Hangman</source>
        <translation>Pendu</translation>
    </message>
    <message>
        <source>Guess the Word</source>
        <translation>Devine le mot</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Jetons</translation>
    </message>
    <message>
        <source>Word Finder</source>
        <translation>Trouve-mots</translation>
    </message>
    <message>
        <source>Word packs</source>
        <translation>Paquets</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progrès</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>About Wordhall</source>
        <translation>À propos de Wordhall</translation>
    </message>
    <message>
        <source>Wordhall backups</source>
        <translation>Sauvegardes Wordhall</translation>
    </message>
    <message>
        <source>The backup has been merged with what was here.</source>
        <translation>La sauvegarde a été fusionnée avec les données existantes.</translation>
    </message>
</context>
<context>
    <name>wordhall::MyWordsPage</name>
    <message>
        <source>My words</source>
        <translation>Mes mots</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Mot</translation>
    </message>
    <message>
        <source>Hide from dictionary</source>
        <translation>Masquer le mot</translation>
    </message>
    <message>
        <source>Add to dictionary</source>
        <translation>Ajouter le mot</translation>
    </message>
    <message>
        <source>Type a word above to add it to the dictionary, or to hide it from every game.</source>
        <translation>Tape un mot ci-dessus pour l’ajouter au dictionnaire ou le masquer dans tous les jeux.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Modification</translation>
    </message>
    <message>
        <source>Type one word of at least two letters.</source>
        <translation>Tape un seul mot d’au moins deux lettres.</translation>
    </message>
    <message>
        <source>The family filter does not allow that word.</source>
        <translation>Le filtre familial n’autorise pas ce mot.</translation>
    </message>
    <message>
        <source>“%1” is already in the dictionary.</source>
        <translation>«&#xa0;%1&#xa0;» est déjà dans le dictionnaire.</translation>
    </message>
    <message>
        <source>“%1” is not in the dictionary.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas dans le dictionnaire.</translation>
    </message>
    <message>
        <source>“%1” now counts as a word.</source>
        <translation>«&#xa0;%1&#xa0;» compte désormais comme un mot.</translation>
    </message>
    <message>
        <source>“%1” is now hidden.</source>
        <translation>«&#xa0;%1&#xa0;» est désormais masqué.</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Ajouté</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Masqué</translation>
    </message>
</context>
<context>
    <name>wordhall::PackEditor</name>
    <message>
        <source>Pack name</source>
        <translation>Nom du paquet</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Paste a list…</source>
        <translation>Coller une liste…</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Difficulté</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Words and clues</source>
        <translation>Mots et indices</translation>
    </message>
    <message>
        <source>Guess the Word</source>
        <translation>Devine le mot</translation>
    </message>
    <message>
        <source>Play Hangman</source>
        <translation>Jouer au Pendu</translation>
    </message>
    <message>
        <source>Export as a pack file…</source>
        <translation>Exporter comme paquet…</translation>
    </message>
    <message>
        <source>Word packs</source>
        <translation>Paquets de mots</translation>
    </message>
    <message>
        <source>Export as a three-part file…</source>
        <translation>Exporter en fichier à trois parties…</translation>
    </message>
    <message>
        <source>Make a copy</source>
        <translation>Faire une copie</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (copie)</translation>
    </message>
    <message>
        <source>Delete this pack…</source>
        <translation>Supprimer ce paquet…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln mot</numerusform>
            <numerusform>%Ln mots</numerusform>
        </translation>
    </message>
    <message>
        <source>Row %1 cannot be played: %2</source>
        <translation>La ligne %1 n’est pas jouable&#xa0;: %2</translation>
    </message>
    <message>
        <source>Paste a list, or type a word.</source>
        <translation>Colle une liste ou tape un mot.</translation>
    </message>
    <message>
        <source>A pack holds at most %L1 words.</source>
        <translation>Un paquet contient au plus %L1 mots.</translation>
    </message>
    <message>
        <source>Select one or more words first.</source>
        <translation>Sélectionne d’abord un ou plusieurs mots.</translation>
    </message>
    <message>
        <source>A three-part file needs at least one easy, one medium and one hard word.</source>
        <translation>Un fichier à trois parties demande au moins un mot facile, un moyen et un difficile.</translation>
    </message>
    <message>
        <source>Text files</source>
        <translation>Fichiers texte</translation>
    </message>
    <message>
        <source>Delete this pack</source>
        <translation>Supprimer ce paquet</translation>
    </message>
    <message>
        <source>Delete “%1” and its words? This cannot be undone.</source>
        <translation>Supprimer «&#xa0;%1&#xa0;» et ses mots&#xa0;? Cette action est définitive.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
</context>
<context>
    <name>wordhall::PackRowsModel</name>
    <message>
        <source>Add a word…</source>
        <translation>Ajouter un mot…</translation>
    </message>
</context>
<context>
    <name>wordhall::PacksPage</name>
    <message>
        <source>Word packs</source>
        <translation>Paquets</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>My words</source>
        <translation>Mes mots</translation>
    </message>
    <message>
        <source>Import a file…</source>
        <translation>Importer…</translation>
    </message>
    <message>
        <source>New pack</source>
        <translation>Nouveau paquet</translation>
    </message>
    <message>
        <source>Words of %1</source>
        <extracomment>%1 is today&apos;s date.</extracomment>
        <translation>Mots du %1</translation>
    </message>
    <message>
        <source>My packs</source>
        <translation>Mes paquets</translation>
    </message>
    <message>
        <source>Themes</source>
        <translation>Thèmes</translation>
    </message>
</context>
<context>
    <name>wordhall::Page</name>
    <message>
        <source>Mode: %1</source>
        <translation>Mode&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>wordhall::PreviewDialog</name>
    <message>
        <source>Word list</source>
        <translation>Liste de mots</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Use in</source>
        <translation>Utiliser dans</translation>
    </message>
    <message>
        <source>Paste or type your list here: one word a line, with a comma and a clue if you like.</source>
        <translation>Colle ou tape ta liste ici&#xa0;: un mot par ligne, avec une virgule et un indice si tu veux.</translation>
    </message>
    <message>
        <source>Your list</source>
        <translation>Ta liste</translation>
    </message>
    <message>
        <source>The words as they were read</source>
        <translation>Les mots tels qu’ils ont été lus</translation>
    </message>
    <message>
        <source>Notes on this list</source>
        <translation>Remarques sur cette liste</translation>
    </message>
    <message>
        <source>One entry a line</source>
        <translation>Une entrée par ligne</translation>
    </message>
    <message>
        <source>Every word</source>
        <translation>Chaque mot</translation>
    </message>
    <message>
        <source>Words with clues</source>
        <translation>Mots et indices</translation>
    </message>
    <message>
        <source>Word pack</source>
        <translation>Paquet de mots</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Word packs</source>
        <translation>Paquets</translation>
    </message>
    <message>
        <source>Hangman</source>
        <translation>Pendu</translation>
    </message>
    <message>
        <source>Guess the Word</source>
        <translation>Devine le mot</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Jetons</translation>
    </message>
    <message>
        <source>Word Finder</source>
        <translation>Trouve-mots</translation>
    </message>
    <message>
        <source>This list has no easy, medium and hardest parts. Wordhall can split it by word length, as shown.</source>
        <translation>Cette liste n’a pas de parties facile, moyenne et difficile. Wordhall peut la répartir selon la longueur des mots, comme ici.</translation>
    </message>
    <message>
        <source>A pack holds at most %L1 words. Use a longer list directly in a game.</source>
        <translation>Un paquet contient au plus %L1 mots. Utilise une liste plus longue directement dans un jeu.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln mot</numerusform>
            <numerusform>%Ln mots</numerusform>
        </translation>
    </message>
    <message>
        <source>This list cannot be read.</source>
        <translation>Impossible de lire cette liste.</translation>
    </message>
    <message>
        <source>Split and play</source>
        <translation>Répartir et jouer</translation>
    </message>
    <message>
        <source>Use these words</source>
        <translation>Utiliser ces mots</translation>
    </message>
</context>
<context>
    <name>wordhall::ProgressPage</name>
    <message>
        <source>Progress</source>
        <translation>Progrès</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>Manches gagnées</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Meilleure série</translation>
    </message>
    <message>
        <source>Latest scores</source>
        <translation>Derniers scores</translation>
    </message>
    <message>
        <source>Export results…</source>
        <translation>Exporter les résultats…</translation>
    </message>
    <message>
        <source>Practise missed words</source>
        <translation>Revoir les mots manqués</translation>
    </message>
    <message>
        <source>Nothing here yet. Play a word or two, and your games, streaks and missed words appear here.</source>
        <translation>Rien pour l’instant. Joue un mot ou deux, et tes parties, séries et mots manqués s’afficheront ici.</translation>
    </message>
    <message numerus="yes">
        <source>%n missed word(s) to learn</source>
        <translation>
            <numerusform>%n mot manqué à apprendre</numerusform>
            <numerusform>%n mots manqués à apprendre</numerusform>
        </translation>
    </message>
    <message>
        <source>No missed words to learn</source>
        <translation>Aucun mot manqué à apprendre</translation>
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
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copier le résultat</translation>
    </message>
    <message>
        <source>Top five</source>
        <translation>Top 5</translation>
    </message>
    <message>
        <source>A top-five score! What is your name?</source>
        <translation>Tu es dans le top 5&#xa0;! Ton nom&#xa0;?</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ton nom</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copié</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::ReviewDialog</name>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Your guesses</source>
        <translation>Tes essais</translation>
    </message>
    <message>
        <source>You saw</source>
        <translation>Tu voyais</translation>
    </message>
    <message>
        <source>Words that fitted</source>
        <translation>Mots possibles</translation>
    </message>
    <message>
        <source>Your guess</source>
        <translation>Ton choix</translation>
    </message>
    <message>
        <source>Best letter</source>
        <translation>Meilleure lettre</translation>
    </message>
    <message>
        <source>%1 (%2%)</source>
        <translation>%1 (%2&#xa0;%)</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>La tienne</translation>
    </message>
    <message>
        <source>Best choices: %1 of %2. A percentage is a letter&apos;s chance of being in the word, judged only by what you could see.</source>
        <translation>Meilleurs choix&#xa0;: %1 sur %2. Le pourcentage est la chance qu’une lettre soit dans le mot, d’après ce que tu pouvais voir.</translation>
    </message>
    <message>
        <source>The coach does not know this word, so it cannot judge every guess.</source>
        <translation>Le coach ne connaît pas ce mot et ne peut pas juger chaque essai.</translation>
    </message>
</context>
<context>
    <name>wordhall::RosterModel</name>
    <message>
        <source>Players</source>
        <extracomment>Keep &quot;Won&quot; and &quot;Tied&quot; to about five letters: they head narrow columns.</extracomment>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagné</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>Nul</translation>
    </message>
</context>
<context>
    <name>wordhall::RosterPanel</name>
    <message>
        <source>Players. Untick one to sit out.</source>
        <translation>Joueurs. Décoche un nom pour qu’il ne joue pas.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Person</source>
        <extracomment>The three computer players&apos; names. Keep them short.</extracomment>
        <translation>Personne</translation>
    </message>
    <message>
        <source>Easy bot</source>
        <translation>Robot facile</translation>
    </message>
    <message>
        <source>Medium bot</source>
        <translation>Robot moyen</translation>
    </message>
    <message>
        <source>Hard bot</source>
        <translation>Robot fort</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Ajouter un joueur</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Reset the tally</source>
        <translation>Remettre à zéro</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>Renommer %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Retirer %1</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
</context>
<context>
    <name>wordhall::ScoreChart</name>
    <message>
        <source>Latest scores: %1</source>
        <translation>Derniers scores&#xa0;: %1</translation>
    </message>
    <message>
        <source>Finish a game to see its score here.</source>
        <translation>Termine une partie pour voir son score ici.</translation>
    </message>
</context>
<context>
    <name>wordhall::ScoresPage</name>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Score tables</source>
        <translation>Tableaux des scores</translation>
    </message>
    <message>
        <source>No scores yet. Finish any game and your five best appear here.</source>
        <translation>Pas encore de scores. Termine une partie, et tes cinq meilleurs s’afficheront ici.</translation>
    </message>
</context>
<context>
    <name>wordhall::SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Apparence</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Hangman picture</source>
        <translation>Image du Pendu</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Clavier</translation>
    </message>
    <message>
        <source>Animations</source>
        <translation>Animations</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Mots</translation>
    </message>
    <message>
        <source>Language of the words</source>
        <translation>Langue des mots</translation>
    </message>
    <message>
        <source>Family filter</source>
        <translation>Filtre familial</translation>
    </message>
    <message>
        <source>Strict spelling: accents count</source>
        <translation>Strict&#xa0;: les accents comptent</translation>
    </message>
    <message>
        <source>Changes apply to new games.</source>
        <translation>Valable pour les nouvelles parties.</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>Tes données</translation>
    </message>
    <message>
        <source>My words</source>
        <translation>Mes mots</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Sauvegarder…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Restaurer…</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Contraste élevé</translation>
    </message>
    <message>
        <source>Balloons</source>
        <translation>Ballons</translation>
    </message>
    <message>
        <source>Gallows</source>
        <translation>Potence</translation>
    </message>
    <message>
        <source>Alphabetical</source>
        <translation>Alphabétique</translation>
    </message>
</context>
<context>
    <name>wordhall::TileButton</name>
    <message>
        <source>%1, in the word</source>
        <translation>%1, dans le mot</translation>
    </message>
    <message>
        <source>%1, elsewhere in the word</source>
        <translation>%1, ailleurs dans le mot</translation>
    </message>
    <message>
        <source>%1, not in the word</source>
        <translation>%1, pas dans le mot</translation>
    </message>
    <message>
        <source>%1, in use</source>
        <translation>%1, utilisé</translation>
    </message>
</context>
<context>
    <name>wordhall::TilesPage</name>
    <message>
        <source>Tiles</source>
        <translation>Jetons</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Bag</source>
        <translation>Sac</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Equal hands</source>
        <translation>Mains équilibrées</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Chrono</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Distribuer</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Sans chrono</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minute</numerusform>
            <numerusform>%n minutes</numerusform>
        </translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Défi</translation>
    </message>
    <message>
        <source>Tile and score files</source>
        <translation>Fichiers de jetons et de valeurs</translation>
    </message>
    <message>
        <source>Load a tile file…</source>
        <translation>Charger un fichier de jetons…</translation>
    </message>
    <message>
        <source>Load a score file…</source>
        <translation>Charger un fichier de valeurs…</translation>
    </message>
    <message>
        <source>Use the standard tiles</source>
        <translation>Utiliser les jetons standard</translation>
    </message>
    <message numerus="yes">
        <source>The bag now holds the %n tile(s) of %1.</source>
        <translation>
            <numerusform>Le sac contient maintenant %n jeton de %1.</numerusform>
            <numerusform>Le sac contient maintenant %n jetons de %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The letter values now come from %1.</source>
        <translation>Les valeurs des lettres viennent maintenant de %1.</translation>
    </message>
    <message>
        <source>Deal again</source>
        <translation>Redistribuer</translation>
    </message>
    <message>
        <source>Tick 2 to 4 players, then deal.</source>
        <translation>Coche 2 à 4 joueurs, puis distribue.</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n mot</numerusform>
            <numerusform>%n mots</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for the deal</source>
        <translation>En attente des jetons</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Manqués</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Trouvés</translation>
    </message>
    <message>
        <source>Found %1 of %2</source>
        <translation>Trouvés&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Luckier than %1% of hands</source>
        <translation>Mieux que %1&#xa0;% des mains</translation>
    </message>
    <message>
        <source>Congratulations, %1! You have the most words.</source>
        <translation>Bravo, %1&#xa0;! Tu as le plus de mots.</translation>
    </message>
    <message>
        <source>It is a tie! Congratulations to %1 and %2.</source>
        <translation>Égalité&#xa0;! Bravo à %1 et %2.</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>Le temps est écoulé&#xa0;!</translation>
    </message>
</context>
<context>
    <name>wordhall::TilesTable</name>
    <message>
        <source>A player needs a name.</source>
        <translation>Il faut un nom pour jouer.</translation>
    </message>
    <message>
        <source>A name has at most %1 characters.</source>
        <translation>Un nom a au plus %1 caractères.</translation>
    </message>
    <message>
        <source>%1 is already at the table.</source>
        <translation>%1 est déjà à la table.</translation>
    </message>
    <message>
        <source>A table has at most %1 players.</source>
        <translation>Une table accueille au plus %1 joueurs.</translation>
    </message>
    <message>
        <source>%1 active players need %1 hands, not %2.</source>
        <translation>Pour %1 joueurs actifs, il faut %1 mains, pas %2.</translation>
    </message>
</context>
<context>
    <name>wordhall::WordListModel</name>
    <message numerus="yes">
        <source>%1: %2, %n point(s)</source>
        <translation>
            <numerusform>%1&#xa0;: %2, %n point</numerusform>
            <numerusform>%1&#xa0;: %2, %n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::WordsButton</name>
    <message>
        <source>Built-in words</source>
        <translation>Mots intégrés</translation>
    </message>
    <message>
        <source>Words: %1</source>
        <translation>Mots&#xa0;: %1</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Themes</source>
        <translation>Thèmes</translation>
    </message>
    <message>
        <source>My packs</source>
        <translation>Mes paquets</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Fichiers récents</translation>
    </message>
    <message>
        <source>Open a word list…</source>
        <translation>Ouvrir une liste de mots…</translation>
    </message>
</context>
</TS>
