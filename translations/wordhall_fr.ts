<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR">
<context>
    <name>Audience</name>
    <message>
        <source>Not chosen</source>
        <translation>Non choisi</translation>
    </message>
    <message>
        <source>A child</source>
        <translation>Un enfant</translation>
    </message>
    <message>
        <source>A casual player</source>
        <translation>Un amateur</translation>
    </message>
    <message>
        <source>A keen player</source>
        <translation>Un passionné</translation>
    </message>
    <message>
        <source>Everyday words and gentle rivals. Missed words come back.</source>
        <translation>Des mots courants et des rivaux gentils. Les mots manqués reviennent.</translation>
    </message>
    <message>
        <source>Everyday words and an even game, with no drills.</source>
        <translation>Des mots courants et une partie égale, sans révisions.</translation>
    </message>
    <message>
        <source>Harder words and expert rivals, with no drills.</source>
        <translation>Des mots plus durs et des rivaux experts, sans révisions.</translation>
    </message>
</context>
<context>
    <name>BackgroundTask</name>
    <message>
        <source>There is not enough memory for so many words.</source>
        <translation>Il n’y a pas assez de mémoire pour autant de mots.</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Un instant…</translation>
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
    <message>
        <source>No backup was made, since it would be incomplete.</source>
        <translation>Aucune sauvegarde n’a été faite, car elle serait incomplète.</translation>
    </message>
    <message>
        <source>This is not a Wordhall backup, so it was not replaced.</source>
        <translation>Ce n&apos;est pas une sauvegarde de Wordhall&#xa0;: le fichier n&apos;a pas été remplacé.</translation>
    </message>
</context>
<context>
    <name>BackupDialogs</name>
    <message>
        <source>Wordhall backups</source>
        <translation>Sauvegardes Wordhall</translation>
    </message>
    <message>
        <source>The backup has been merged with what was here.</source>
        <translation>La sauvegarde a été fusionnée avec les données existantes.</translation>
    </message>
    <message>
        <source>Your latest changes are not saved. You can save everything as a backup somewhere else, and restore it later.</source>
        <translation>Tes derniers changements ne sont pas enregistrés. Tu peux tout sauvegarder ailleurs et le restaurer plus tard.</translation>
    </message>
    <message>
        <source>Save somewhere else…</source>
        <translation>Enregistrer ailleurs…</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Quitter quand même</translation>
    </message>
    <message>
        <source>Is %1 from the backup the %2 who was here already? Making one of them cannot be undone.</source>
        <translation>%1, dans la sauvegarde, et %2, déjà ici, sont-ils le même enfant&#xa0;? Les réunir est définitif.</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Board needs at least %1 tiles.</source>
        <translation>Il faut au moins %1 jetons pour Plateau.</translation>
    </message>
    <message>
        <source>%1 is not in the word list.</source>
        <translation>%1 n’est pas dans la liste.</translation>
    </message>
    <message>
        <source>The rack does not hold those tiles.</source>
        <translation>Ces jetons ne sont pas sur le chevalet.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partie est finie.</translation>
    </message>
    <message>
        <source>Tiles can be exchanged only while the bag holds seven.</source>
        <translation>On ne peut échanger que s’il reste sept jetons dans le sac.</translation>
    </message>
    <message numerus="yes">
        <source>%n blank(s)</source>
        <translation>
            <numerusform>%n joker</numerusform>
            <numerusform>%n jokers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 lays all seven tiles and takes the bonus, for %n point(s) more.</source>
        <translation>
            <numerusform>%1 pose les sept jetons et prend la prime&#xa0;: %n point de plus.</numerusform>
            <numerusform>%1 pose les sept jetons et prend la prime&#xa0;: %n points de plus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 reaches a triple-word square, for %n point(s) more.</source>
        <translation>
            <numerusform>%1 atteint une case mot triple&#xa0;: %n point de plus.</numerusform>
            <numerusform>%1 atteint une case mot triple&#xa0;: %n points de plus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 reaches a double-word square, for %n point(s) more.</source>
        <translation>
            <numerusform>%1 atteint une case mot double&#xa0;: %n point de plus.</numerusform>
            <numerusform>%1 atteint une case mot double&#xa0;: %n points de plus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 puts the %2 on a letter bonus, for %n point(s) more.</source>
        <translation>
            <numerusform>%1 met le %2 sur une prime de lettre&#xa0;: %n point de plus.</numerusform>
            <numerusform>%1 met le %2 sur une prime de lettre&#xa0;: %n points de plus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 makes %2 words at once, for %n point(s) more.</source>
        <translation>
            <numerusform>%1 forme %2 mots à la fois&#xa0;: %n point de plus.</numerusform>
            <numerusform>%1 forme %2 mots à la fois&#xa0;: %n points de plus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 scores %n point(s) more.</source>
        <translation>
            <numerusform>%1 marque %n point de plus.</numerusform>
            <numerusform>%1 marque %n points de plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>These tiles work badly together, so it is better to exchange them all.</source>
        <translation>Ces jetons vont mal ensemble&#xa0;: mieux vaut tout échanger.</translation>
    </message>
    <message>
        <source>It is better to exchange, and keep %1 for a stronger turn.</source>
        <translation>Mieux vaut échanger et garder %1 pour un meilleur coup.</translation>
    </message>
    <message>
        <source>%1 uses the last tiles, so it ends the game and takes the others&apos; points.</source>
        <translation>%1 pose les derniers jetons, finit la partie et prend les points des autres.</translation>
    </message>
    <message>
        <source>%1 leaves fewer points on the rack for the end.</source>
        <translation>%1 laisse moins de points sur le chevalet pour la fin.</translation>
    </message>
    <message>
        <source>%1 saves %2 for a stronger turn.</source>
        <translation>%1 garde %2 pour un meilleur coup.</translation>
    </message>
    <message>
        <source>%1 gets rid of %2, for a better next turn.</source>
        <translation>%1 se débarrasse de %2, pour un meilleur coup ensuite.</translation>
    </message>
    <message>
        <source>%1 keeps %2, for a better next turn than with %3.</source>
        <translation>%1 garde %2, plus utile ensuite que %3.</translation>
    </message>
    <message>
        <source>No move was better.</source>
        <translation>Aucun coup n’était meilleur.</translation>
    </message>
    <message>
        <source>No familiar word was better.</source>
        <translation>Aucun mot connu n’était meilleur.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Taken back</source>
        <translation>Retiré</translation>
    </message>
    <message>
        <source>Exchange</source>
        <translation>Échanger</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Doux</translation>
    </message>
    <message>
        <source>Clever</source>
        <translation>Malin</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>As</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Maître</translation>
    </message>
    <message>
        <source>%1% of the best</source>
        <translation>%1 % du meilleur</translation>
    </message>
    <message>
        <source>A game has at most %1 turns and %2 players.</source>
        <translation>Une partie a au plus %1 coups et %2 joueurs.</translation>
    </message>
    <message>
        <source>This is no game record in GCG: it has no moves.</source>
        <translation>Ce n’est pas une partie au format GCG&#xa0;: il n’y a aucun coup.</translation>
    </message>
    <message>
        <source>Choose the board that this game was played on.</source>
        <translation>Choisis le plateau sur lequel cette partie a été jouée.</translation>
    </message>
    <message>
        <source>“%1” is no turn such as “&gt;Ann: EHOSTUV 8F HOUSE +16 16”.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un coup comme «&#xa0;&gt;Ann: EHOSTUV 8F HOUSE +16 16&#xa0;».</translation>
    </message>
    <message>
        <source>There is no move to take back.</source>
        <translation>Il n’y a aucun coup à retirer.</translation>
    </message>
    <message>
        <source>%1 scores %2 on this board, and the file says %3.</source>
        <translation>%1 vaut %2 sur ce plateau, et le fichier dit %3.</translation>
    </message>
    <message>
        <source>A board has %1 to %2 rows, and not %3.</source>
        <translation>Un plateau a de %1 à %2 rangées, pas %3.</translation>
    </message>
    <message>
        <source>“%1” is no square. Use = - &quot; &apos; and a full stop.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une case. Utilise = - &quot; &apos; et le point.</translation>
    </message>
    <message>
        <source>This row has %1 squares, and the board has %2 rows.</source>
        <translation>Cette rangée a %1 cases, et le plateau %2 rangées.</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>Rangée %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Write a blank as the small letter that it stands for.</source>
        <translation>Écris un joker comme la minuscule qu’il remplace.</translation>
    </message>
    <message>
        <source>Lay one to seven tiles.</source>
        <translation>Pose de un à sept jetons.</translation>
    </message>
    <message>
        <source>The word does not fit there.</source>
        <translation>Le mot ne tient pas là.</translation>
    </message>
    <message>
        <source>Lay the tiles in one line, with no gap.</source>
        <translation>Pose les jetons sur une ligne, sans trou.</translation>
    </message>
    <message>
        <source>The first word covers the star.</source>
        <translation>Le premier mot passe par l’étoile.</translation>
    </message>
    <message>
        <source>Join your word to the tiles on the board.</source>
        <translation>Relie ton mot aux jetons du plateau.</translation>
    </message>
    <message>
        <source>A word has two tiles or more.</source>
        <translation>Un mot a au moins deux jetons.</translation>
    </message>
    <message>
        <source>“%1” is no square. Write 8F for across, or F8 for down.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une case. Écris 8F à l’horizontale, F8 à la verticale.</translation>
    </message>
    <message>
        <source>Board takes at most %1 kinds of tile, and %2 tiles.</source>
        <translation>Plateau accepte au plus %1 sortes de jetons, et %2 jetons.</translation>
    </message>
    <message>
        <source>There is no tile “%1”.</source>
        <translation>Il n’y a pas de jeton «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>A rack holds at most seven tiles, and three of them blanks.</source>
        <translation>Un chevalet porte au plus sept jetons, dont trois jokers.</translation>
    </message>
    <message>
        <source>The game was left unfinished.</source>
        <translation>La partie n’a pas été finie.</translation>
    </message>
    <message>
        <source>It is a tie!</source>
        <translation>Égalité&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>You win by %n point(s)!</source>
        <translation>
            <numerusform>Tu gagnes de %n point&#xa0;!</numerusform>
            <numerusform>Tu gagnes de %n points&#xa0;!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 wins by %n point(s).</source>
        <translation>
            <numerusform>%1 gagne de %n point.</numerusform>
            <numerusform>%1 gagne de %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>Which letter is the blank?</source>
        <translation>Quelle lettre est le joker&#xa0;?</translation>
    </message>
    <message>
        <source>Board has at most %1 players.</source>
        <translation>Le Plateau se joue à %1 au plus.</translation>
    </message>
    <message>
        <source>Best moves</source>
        <translation>Meilleurs coups</translation>
    </message>
    <message>
        <source>Tiles left</source>
        <translation>Lettres restantes</translation>
    </message>
    <message>
        <source>This game was played in another language: %1.</source>
        <translation>Cette partie a été jouée dans une autre langue&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>Breach</name>
    <message>
        <source>Letter %1 must be %2.</source>
        <translation>La lettre %1 doit être %2.</translation>
    </message>
    <message>
        <source>Letter %1 is not %2.</source>
        <translation>La lettre %1 n’est pas %2.</translation>
    </message>
    <message>
        <source>%1 must be used.</source>
        <translation>Il faut utiliser %1.</translation>
    </message>
    <message>
        <source>%1 must be used %2 times.</source>
        <translation>Il faut utiliser %1 %2 fois.</translation>
    </message>
    <message>
        <source>There is no %1.</source>
        <translation>Il n’y a pas de %1.</translation>
    </message>
    <message>
        <source>There is no second %1.</source>
        <translation>Il n’y a pas de deuxième %1.</translation>
    </message>
    <message>
        <source>%1 is there only %2 times.</source>
        <translation>%1 n’y est que %2 fois.</translation>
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
    <name>Classroom</name>
    <message>
        <source>My class</source>
        <translation>Ma classe</translation>
    </message>
    <message>
        <source>A week&apos;s list holds from 1 to %1 words, so that it can be tested whole.</source>
        <translation>La liste de la semaine compte de 1 à %1 mots, pour que le test les demande tous.</translation>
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
            <numerusform>%n mot masqué</numerusform>
            <numerusform>%n mots masqués</numerusform>
        </translation>
    </message>
    <message>
        <source>Words that fitted %1: %2.</source>
        <translation>Mots possibles pour %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The coach counts the words of this list.</source>
        <translation>Le coach compte les mots de cette liste.</translation>
    </message>
    <message>
        <source>The coach counts every word of the dictionary.</source>
        <translation>Le coach compte tous les mots du dictionnaire.</translation>
    </message>
    <message>
        <source>The coach counts the dictionary&apos;s familiar words and all that this game can draw.</source>
        <translation>Le coach compte les mots courants et tous ceux que ce jeu peut tirer.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) fitted.</source>
        <translation>
            <numerusform>%Ln mot convenait.</numerusform>
            <numerusform>%Ln mots convenaient.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) fitted: %1.</source>
        <translation>
            <numerusform>%Ln mot convenait&#xa0;: %1.</numerusform>
            <numerusform>%Ln mots convenaient&#xa0;: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ComputerThought</name>
    <message>
        <source>No word comes to mind yet, so I try common letters.</source>
        <translation>Aucun mot ne me vient, alors j’essaie des lettres fréquentes.</translation>
    </message>
    <message>
        <source>I know no word like this, so I try common letters.</source>
        <translation>Je ne connais pas un tel mot, alors j’essaie des lettres fréquentes.</translation>
    </message>
    <message numerus="yes">
        <source>I know %Ln word(s) like this.</source>
        <translation>
            <numerusform>Je connais %Ln mot de ce genre.</numerusform>
            <numerusform>Je connais %Ln mots de ce genre.</numerusform>
        </translation>
    </message>
    <message>
        <source>It could be: %1.</source>
        <translation>Peut-être&#xa0;: %1.</translation>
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
    <message>
        <source>Table %1</source>
        <translation>Tableau %1</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>Listes</translation>
    </message>
    <message>
        <source>All text</source>
        <translation>Tout le texte</translation>
    </message>
    <message>
        <source>This JSON file is not a Wordhall word pack, and holds no list of words.</source>
        <translation>Ce fichier JSON n’est pas un paquet de mots Wordhall et ne contient pas de liste de mots.</translation>
    </message>
    <message numerus="yes">
        <source>Deactivated entries that were left out: %n.</source>
        <translation>
            <numerusform>Entrées désactivées laissées de côté&#xa0;: %n.</numerusform>
            <numerusform>Entrées désactivées laissées de côté&#xa0;: %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>The document is damaged or cut short. Open it in the program that made it and save it again.</source>
        <translation>Le document est endommagé ou incomplet. Ouvre-le dans le programme qui l’a créé et enregistre-le à nouveau.</translation>
    </message>
    <message>
        <source>Once unpacked, the file is larger than the limit of %1 MiB.</source>
        <translation>Une fois décompressé, le fichier dépasse la limite de %1 Mio.</translation>
    </message>
    <message numerus="yes">
        <source>Its sentence is longer than %n characters.</source>
        <translation>
            <numerusform>Sa phrase dépasse %n caractère.</numerusform>
            <numerusform>Sa phrase dépasse %n caractères.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” was joined to the clue above.</source>
        <translation>«&#xa0;%1&#xa0;» a été joint à l’indice précédent.</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Ignorée</translation>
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
        <source>Sentence</source>
        <translation>Phrase</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Catégorie</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Difficulté</translation>
    </message>
    <message>
        <source>The columns were read as: %1.</source>
        <translation>Les colonnes ont été lues ainsi&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Columns that were not used: %1.</source>
        <translation>Colonnes ignorées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>This is an Anki deck. In Anki, choose Export and then Notes in Plain Text.</source>
        <translation>C’est un paquet Anki. Dans Anki, choisis «&#xa0;Exporter&#xa0;», puis «&#xa0;Notes en texte&#xa0;».</translation>
    </message>
    <message>
        <source>This file is in the old %1 format (%2). Open it, choose Save As, and pick %3 or plain text.</source>
        <translation>Ce fichier est à l’ancien format %1 (%2). Ouvre-le, choisis «&#xa0;Enregistrer sous&#xa0;», puis %3 ou texte brut.</translation>
    </message>
    <message>
        <source>The file is encrypted. Open it with its password and save a copy without one.</source>
        <translation>Le fichier est chiffré. Ouvre-le avec son mot de passe et enregistre une copie qui n’en a pas.</translation>
    </message>
    <message>
        <source>The file is not Unicode, so it was read as %1. If letters look wrong, choose another encoding.</source>
        <translation>Le fichier n’est pas en Unicode et a été lu en %1. Si des lettres semblent fausses, choisis un autre encodage.</translation>
    </message>
    <message>
        <source>A column that repeats the letter was passed over.</source>
        <translation>Une colonne qui répète la lettre a été ignorée.</translation>
    </message>
    <message>
        <source>Columns other than the letter, its count and its value were passed over.</source>
        <translation>Les colonnes autres que la lettre, son nombre et sa valeur ont été ignorées.</translation>
    </message>
    <message>
        <source>Letters repeat with the same number, so each line was read as one tile and its value.</source>
        <translation>Des lettres se répètent avec le même nombre&#xa0;: chaque ligne a été lue comme un jeton et sa valeur.</translation>
    </message>
    <message>
        <source>“%1” is not a tile: one or two letters, or ? for a blank.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un jeton&#xa0;: une ou deux lettres, ou ? pour un joker.</translation>
    </message>
    <message>
        <source>There is no sheet “%1”. The file has: %2.</source>
        <translation>Il n’y a pas de feuille «&#xa0;%1&#xa0;». Le fichier contient&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Only “%1” was read. The file has: %2.</source>
        <translation>Seule la partie «&#xa0;%1&#xa0;» a été lue. Le fichier contient&#xa0;: %2.</translation>
    </message>
    <message>
        <source>This is a Numbers or Pages file. In that program, choose File, Export To, and then Excel or Word.</source>
        <translation>C’est un fichier Numbers ou Pages. Dans ce programme, choisis Fichier, Exporter vers, puis Excel ou Word.</translation>
    </message>
    <message>
        <source>This is a flat OpenDocument file. Open it in LibreOffice and save it as .ods or .odt.</source>
        <translation>C’est un fichier OpenDocument à plat. Ouvre-le dans LibreOffice et enregistre-le en .ods ou .odt.</translation>
    </message>
    <message>
        <source>Letters repeat, so each line was read as one tile.</source>
        <translation>Des lettres se répètent, donc chaque ligne a été lue comme un jeton.</translation>
    </message>
    <message>
        <source>Some letters of this UTF-8 text are damaged.</source>
        <translation>Certaines lettres de ce texte UTF-8 sont endommagées.</translation>
    </message>
    <message>
        <source>This web page is nested too deeply. Copy its words, and paste them.</source>
        <translation>Cette page web est trop imbriquée. Copie ses mots et colle-les.</translation>
    </message>
    <message>
        <source>Joined to the clue above.</source>
        <translation>Rattaché à l’indice du dessus.</translation>
    </message>
    <message>
        <source>A note or comment.</source>
        <translation>Une note ou un commentaire.</translation>
    </message>
    <message numerus="yes">
        <source>Further lines that were left out or joined: %n.</source>
        <translation>
            <numerusform>Autres lignes omises ou rattachées&#xa0;: %n.</numerusform>
            <numerusform>Autres lignes omises ou rattachées&#xa0;: %n.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameLauncher</name>
    <message>
        <source>There is no game to continue.</source>
        <translation>Il n’y a aucune partie à reprendre.</translation>
    </message>
    <message>
        <source>Daily puzzles use built-in words.</source>
        <translation>Les jeux du jour utilisent les mots intégrés.</translation>
    </message>
    <message>
        <source>You have already played this puzzle.</source>
        <translation>Tu as déjà fait ce jeu du jour.</translation>
    </message>
    <message>
        <source>This game goes on with the words it began with. The changed list is for the next.</source>
        <translation>Cette partie continue avec ses mots de départ. La liste modifiée servira à la suivante.</translation>
    </message>
    <message>
        <source>The saved game is damaged, so a new one begins.</source>
        <translation>La partie enregistrée est endommagée&#xa0;; une nouvelle commence.</translation>
    </message>
    <message>
        <source>There is no game called “%1”.</source>
        <translation>Aucun jeu ne s’appelle «&#xa0;%1&#xa0;».</translation>
    </message>
</context>
<context>
    <name>GameText</name>
    <message>
        <source>Hangman</source>
        <translation>Pendu</translation>
    </message>
    <message>
        <source>Find the word, letter by letter, before your seven guesses run out.</source>
        <translation>Trouve le mot, lettre par lettre, avant ta septième erreur.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Word after word, until you lose one.</source>
        <translation>Mot après mot, jusqu’au premier perdu.</translation>
    </message>
    <message>
        <source>Hangman Practice</source>
        <translation>Pendu&#xa0;: entraînement</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Ten words with hints. A lost word does not end the game.</source>
        <translation>Dix mots avec indices. Un mot perdu n’arrête pas la partie.</translation>
    </message>
    <message>
        <source>Hangman for Two</source>
        <translation>Pendu à deux</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>À deux</translation>
    </message>
    <message>
        <source>Set words for each other, turn about.</source>
        <translation>Faites-vous deviner des mots à tour de rôle.</translation>
    </message>
    <message>
        <source>Hangman against the Computer</source>
        <translation>Pendu contre l’ordinateur</translation>
    </message>
    <message>
        <source>Against the computer</source>
        <translation>Contre l’ordinateur</translation>
    </message>
    <message>
        <source>Guess its words, and try to stump it with yours.</source>
        <translation>Devine ses mots et piège-le avec les tiens.</translation>
    </message>
    <message>
        <source>Daily Word</source>
        <translation>Mot du jour</translation>
    </message>
    <message>
        <source>One word, the same for everyone today.</source>
        <translation>Un mot, le même pour tous aujourd’hui.</translation>
    </message>
    <message>
        <source>Guess the Word</source>
        <translation>Devine le mot</translation>
    </message>
    <message>
        <source>A few letters show. Can you climb all five levels?</source>
        <translation>Juste quelques lettres. Finiras-tu les cinq niveaux&#xa0;?</translation>
    </message>
    <message>
        <source>Five levels of four words, with five tries at each.</source>
        <translation>Cinq niveaux de quatre mots, cinq essais par mot.</translation>
    </message>
    <message>
        <source>Guess the Word Survival</source>
        <translation>Devine le mot&#xa0;: survie</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>Survie</translation>
    </message>
    <message>
        <source>Three lives, and only real words count.</source>
        <translation>Trois vies, et seuls les vrais mots comptent.</translation>
    </message>
    <message>
        <source>Daily Guess</source>
        <translation>Énigme du jour</translation>
    </message>
    <message>
        <source>Spelling</source>
        <translation>Dictée</translation>
    </message>
    <message>
        <source>Hear a word, spell it, and see just where you slipped.</source>
        <translation>Écoute un mot, écris-le et vois où est la faute.</translation>
    </message>
    <message>
        <source>Each slip is marked, and the word comes back.</source>
        <translation>Chaque faute est marquée, et le mot revient.</translation>
    </message>
    <message>
        <source>Spelling Test</source>
        <translation>Test de dictée</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Each word once, then a marked sheet.</source>
        <translation>Chaque mot une fois, puis la correction.</translation>
    </message>
    <message>
        <source>Spelling Review</source>
        <translation>Révision</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Réviser</translation>
    </message>
    <message>
        <source>The words that are due today.</source>
        <translation>Les mots à revoir aujourd’hui.</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Jetons</translation>
    </message>
    <message>
        <source>Find the words in eight tiles, alone or in a race.</source>
        <translation>Trouve des mots avec huit jetons, en solo ou en course.</translation>
    </message>
    <message>
        <source>Tiles Solo</source>
        <translation>Jetons solo</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>Solo</translation>
    </message>
    <message>
        <source>Fill the slots and climb the ranks.</source>
        <translation>Remplis les cases et monte de rang.</translation>
    </message>
    <message>
        <source>Tiles Race</source>
        <translation>Course de jetons</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Course</translation>
    </message>
    <message>
        <source>The same tiles for all, against the clock.</source>
        <translation>Mêmes jetons pour tous, au chrono.</translation>
    </message>
    <message>
        <source>Wordhall finds every word in each hand.</source>
        <translation>Wordhall trouve tous les mots de chaque main.</translation>
    </message>
    <message>
        <source>Tiles Challenge</source>
        <translation>Jetons&#xa0;: défi</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Défi</translation>
    </message>
    <message>
        <source>Take turns to make words by clicking or typing.</source>
        <translation>À ton tour, forme des mots en cliquant ou en tapant.</translation>
    </message>
    <message>
        <source>Daily Tiles</source>
        <translation>Jetons du jour</translation>
    </message>
    <message>
        <source>One Solo rack a day, the same for everyone.</source>
        <translation>Un Solo par jour, le même pour tous.</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Série&#xa0;: %n jour</numerusform>
            <numerusform>Série&#xa0;: %n jours</numerusform>
        </translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Équipes</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>Lay words across each other, against the computer or your family.</source>
        <translation>Croise les mots, contre l’ordinateur ou en famille.</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Two to four people or computers.</source>
        <translation>De deux à quatre personnes ou ordinateurs.</translation>
    </message>
    <message>
        <source>Daily Board</source>
        <translation>Plateau du jour</translation>
    </message>
    <message>
        <source>Eight turns. How near can you come to the best moves?</source>
        <translation>Huit coups. Approcheras-tu des meilleurs&#xa0;?</translation>
    </message>
    <message>
        <source>There is no spelling course in this language.</source>
        <translation>Il n&apos;y a pas de parcours d&apos;orthographe dans cette langue.</translation>
    </message>
    <message>
        <source>Spelling Course</source>
        <translation>Parcours d&apos;orthographe</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Parcours</translation>
    </message>
    <message>
        <source>Five minutes a day: the words that are due, then a lesson.</source>
        <translation>Cinq minutes par jour&#xa0;: les mots à revoir, puis une leçon.</translation>
    </message>
    <message>
        <source>Share of the best</source>
        <translation>Part du meilleur</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Essais</translation>
    </message>
    <message>
        <source>Tries: %1</source>
        <translation>Essais&#xa0;: %1</translation>
    </message>
    <message>
        <source>Wrong guesses</source>
        <translation>Erreurs</translation>
    </message>
    <message>
        <source>Wrong guesses: %1</source>
        <translation>Erreurs&#xa0;: %1</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Not solved</source>
        <translation>Non résolu</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
</context>
<context>
    <name>GridSheet</name>
    <message>
        <source>Across</source>
        <translation>Horizontalement</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Verticalement</translation>
    </message>
    <message>
        <source>Unscramble: %1</source>
        <translation>Remets en ordre&#xa0;: %1</translation>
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
    <name>GuessSummary</name>
    <message>
        <source>All five levels, %1!</source>
        <translation>Les cinq niveaux, %1&#xa0;!</translation>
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
        <source>Level reached</source>
        <translation>Niveau atteint</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Trouvés</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Manqués</translation>
    </message>
    <message>
        <source>By level: %1</source>
        <translation>Par niveau&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>HangmanLesson</name>
    <message>
        <source>The coach does not know this word, so it cannot judge every guess.</source>
        <translation>Le coach ne connaît pas ce mot et ne peut pas juger chaque essai.</translation>
    </message>
    <message>
        <source>With no letter shown</source>
        <translation>Sans lettre visible</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>Avec %1</translation>
    </message>
    <message>
        <source>%1, the letter %2 had a chance of %3, which was safer than trying %4.</source>
        <translation>%1, la lettre %2 avait %3 de chances, c’était plus sûr que %4.</translation>
    </message>
    <message numerus="yes">
        <source>That was bad luck: the guesses were sound, but %n word(s) still fitted %1.</source>
        <translation>
            <numerusform>Pas de chance&#xa0;: bien joué, mais %n mot était encore possible pour %1.</numerusform>
            <numerusform>Pas de chance&#xa0;: bien joué, mais %n mots étaient encore possibles pour %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only one word fitted from the start.</source>
        <translation>Un seul mot était possible dès le début.</translation>
    </message>
    <message>
        <source>%1 mattered most: it cut the words that fitted from %2 to %3.</source>
        <translation>%1 a le plus compté&#xa0;: les mots possibles sont passés de %2 à %3.</translation>
    </message>
    <message>
        <source>%1, no word that fitted had %2 in it, while the letter %3 had a chance of %4.</source>
        <translation>%1, aucun mot possible n’avait de %2, alors que %3 avait %4 de chances.</translation>
    </message>
    <message>
        <source>%1, the letter %2 had a chance of only %3, against %5 for %4.</source>
        <translation>%1, la lettre %2 n’avait que %3 de chances, contre %5 pour %4.</translation>
    </message>
    <message>
        <source>The letter %1</source>
        <translation>La lettre %1</translation>
    </message>
    <message>
        <source>No word that the coach knows fitted here.</source>
        <translation>Aucun mot connu du coach ne convenait ici.</translation>
    </message>
    <message>
        <source>The guess %1 had a chance of %2.</source>
        <translation>%1 avait %2 de chances.</translation>
    </message>
    <message>
        <source>None was better.</source>
        <translation>Rien ne valait mieux.</translation>
    </message>
    <message>
        <source>The letter %1 had %2.</source>
        <translation>La lettre %1 en avait %2.</translation>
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
        <source>Pick a letter, or press Enter to solve.</source>
        <translation>Choisis une lettre, ou Entrée pour résoudre.</translation>
    </message>
    <message>
        <source>It is not %1.</source>
        <translation>Ce n’est pas %1.</translation>
    </message>
    <message>
        <source>Fill in every blank first.</source>
        <translation>Remplis d’abord toutes les cases.</translation>
    </message>
    <message numerus="yes">
        <source>The computer found it, for %n point(s).</source>
        <translation>
            <numerusform>L’ordinateur a trouvé&#xa0;: %n point.</numerusform>
            <numerusform>L’ordinateur a trouvé&#xa0;: %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>The computer never found %1.</source>
        <translation>L’ordinateur n’a pas trouvé %1.</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Pas cette fois</translation>
    </message>
    <message numerus="yes">
        <source>You solved %n word(s)!</source>
        <translation>
            <numerusform>Tu as trouvé %n mot&#xa0;!</numerusform>
            <numerusform>Tu as trouvé %n mots&#xa0;!</numerusform>
        </translation>
    </message>
    <message>
        <source>Words played</source>
        <translation>Mots joués</translation>
    </message>
    <message>
        <source>Without a miss</source>
        <translation>Sans erreur</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Inachevé</translation>
    </message>
</context>
<context>
    <name>LanguageGuess</name>
    <message>
        <source>These words are in a script with no alphabet, so Hangman and Tiles do not suit them. Spelling does, and so does Guess the Word for longer words.</source>
        <translation>Ces mots sont dans une écriture sans alphabet&#xa0;: Pendu et Jetons ne leur conviennent pas. Dictée convient, ainsi que Devine le mot pour les mots longs.</translation>
    </message>
</context>
<context>
    <name>LevelLesson</name>
    <message numerus="yes">
        <source>When you skipped, %n word(s) fitted %1, so it was worth a try.</source>
        <translation>
            <numerusform>%n mot correspondait à %1&#xa0;: cela valait un essai.</numerusform>
            <numerusform>%n mots correspondaient à %1&#xa0;: cela valait un essai.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 could not be right, because it does not fit %2.</source>
        <translation>%1 était impossible, car il ne correspond pas à %2.</translation>
    </message>
    <message>
        <source>%1 could not be right, as earlier marks had shown: %2</source>
        <translation>%1 était impossible d’après les marques&#xa0;: %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 was a fair last try, but %n word(s) still fitted.</source>
        <translation>
            <numerusform>%1 était un bon dernier essai, mais il restait %n mot.</numerusform>
            <numerusform>%1 était un bon dernier essai, mais il restait %n mots.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 was a fine pick from the %n word(s) that fitted.</source>
        <translation>
            <numerusform>%1 était un bon choix, pour %n mot possible.</numerusform>
            <numerusform>%1 était un bon choix parmi %n mots possibles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only one word fitted %1, and you found it.</source>
        <translation>Un seul mot correspondait à %1, et tu l’as trouvé.</translation>
    </message>
    <message>
        <source>%1 mattered most: it cut the words that fitted from %2 to %3.</source>
        <translation>%1 a le plus compté&#xa0;: les mots possibles sont passés de %2 à %3.</translation>
    </message>
    <message>
        <source>%1 was the one.</source>
        <translation>C&apos;était %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 left %Ln of them.</source>
        <translation>
            <numerusform>%1 en a laissé %Ln.</numerusform>
            <numerusform>%1 en a laissé %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach would have tried %1.</source>
        <translation>Le coach aurait essayé %1.</translation>
    </message>
</context>
<context>
    <name>LineSheet</name>
    <message>
        <source>Look</source>
        <translation>Regarde</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>Repasse</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Écris</translation>
    </message>
    <message>
        <source>Your sentence</source>
        <translation>Ta phrase</translation>
    </message>
    <message>
        <source>Mark: ______ / %1</source>
        <translation>Note&#xa0;: ______ / %1</translation>
    </message>
    <message>
        <source>Choose three words, and write a sentence with each.</source>
        <translation>Choisis trois mots et écris une phrase avec chacun.</translation>
    </message>
    <message>
        <source>A grown-up has heard me spell them:</source>
        <translation>Un adulte m&apos;a fait épeler&#xa0;:</translation>
    </message>
</context>
<context>
    <name>Markbook</name>
    <message>
        <source>resit %1</source>
        <translation>rattrapage %1</translation>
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
        <source>a form of “%1”</source>
        <translation>une forme de «&#xa0;%1&#xa0;»</translation>
    </message>
</context>
<context>
    <name>MyWordsText</name>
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
</context>
<context>
    <name>NameFinder</name>
    <message>
        <source>“%1” is cut to %2 characters.</source>
        <translation>«&#xa0;%1&#xa0;» est coupé à %2 caractères.</translation>
    </message>
    <message>
        <source>A class list holds at most %1 names.</source>
        <translation>Une liste de classe contient au plus %1 noms.</translation>
    </message>
    <message>
        <source>The two parts of each line were read as one name.</source>
        <translation>Les deux parties de chaque ligne forment un seul nom.</translation>
    </message>
    <message>
        <source>There is no name here.</source>
        <translation>Il n’y a pas de nom ici.</translation>
    </message>
    <message>
        <source>No names were found.</source>
        <translation>Aucun nom trouvé.</translation>
    </message>
    <message>
        <source>The first two parts of each line were read as one name.</source>
        <translation>Les deux premières parties de chaque ligne ont été lues comme un seul nom.</translation>
    </message>
</context>
<context>
    <name>PackExport</name>
    <message>
        <source>Word packs</source>
        <translation>Paquets de mots</translation>
    </message>
    <message>
        <source>A three-part file needs at least one easy, one medium and one hard word.</source>
        <translation>Un fichier à trois parties demande au moins un mot facile, un moyen et un difficile.</translation>
    </message>
    <message>
        <source>Text files</source>
        <translation>Fichiers texte</translation>
    </message>
</context>
<context>
    <name>PackLibrary</name>
    <message>
        <source>Words of %1</source>
        <extracomment>%1 is today&apos;s date.</extracomment>
        <translation>Mots du %1</translation>
    </message>
</context>
<context>
    <name>PageText</name>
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
        <source>Word Finder</source>
        <translation>Trouve-mots</translation>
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
        <source>Listen, type the word, and press Enter.</source>
        <translation>Écoute, tape le mot, puis Entrée.</translation>
    </message>
    <message>
        <source>Your slips are marked at the end.</source>
        <translation>Tes fautes sont marquées à la fin.</translation>
    </message>
    <message>
        <source>A slip is marked. Type the word right once.</source>
        <translation>La faute est marquée. Retape bien le mot.</translation>
    </message>
    <message>
        <source>Words come back on later days until they stick.</source>
        <translation>Les mots reviennent jusqu’à être acquis.</translation>
    </message>
    <message>
        <source>Make words from the eight tiles.</source>
        <translation>Forme des mots avec les huit jetons.</translation>
    </message>
    <message>
        <source>Familiar words fill the slots. Others are a bonus.</source>
        <translation>Les mots connus vont dans les cases, le reste en bonus.</translation>
    </message>
    <message>
        <source>Long words score most. Beat the clock!</source>
        <translation>Les mots longs valent plus. Fais vite&#xa0;!</translation>
    </message>
    <message>
        <source>Long words raise your rank most.</source>
        <translation>Les mots longs font monter ton rang.</translation>
    </message>
    <message>
        <source>Tick 2 to 4 players. Each is dealt eight tiles.</source>
        <translation>Coche 2 à 4 joueurs. Chacun reçoit huit jetons.</translation>
    </message>
    <message>
        <source>The most words wins, whatever the points.</source>
        <translation>Qui a le plus de mots gagne, peu importe le score.</translation>
    </message>
    <message>
        <source>Each day has its puzzles, the same for everyone.</source>
        <translation>Chaque jour a ses jeux, les mêmes pour tous.</translation>
    </message>
    <message>
        <source>Solve one on its day to keep your streak.</source>
        <translation>Résous-en un le jour même pour garder ta série.</translation>
    </message>
    <message>
        <source>Pick a day in the calendar to catch up.</source>
        <translation>Choisis un jour du calendrier pour le rattraper.</translation>
    </message>
    <message>
        <source>Word packs</source>
        <translation>Paquets</translation>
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
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>The fewer tries you need, the more you score.</source>
        <translation>Moins il faut d’essais, plus on marque.</translation>
    </message>
    <message>
        <source>Lay a word that joins the board. Every word it makes must be real.</source>
        <translation>Pose un mot relié aux autres. Chaque mot formé doit exister.</translation>
    </message>
    <message>
        <source>Coloured squares multiply a letter or a word. All seven tiles add 50.</source>
        <translation>Les cases colorées multiplient. Les sept jetons donnent 50 de plus.</translation>
    </message>
    <message>
        <source>After each turn the best move is laid. Come as near to it as you can.</source>
        <translation>Après chaque tour, le meilleur coup est posé. Approche-t’en.</translation>
    </message>
    <message>
        <source>Space turns the arrow. A letter that you lack takes a blank. Click a word for its meaning.</source>
        <translation>Espace tourne la flèche. Un joker remplace la lettre qui te manque. Clique sur un mot pour son sens.</translation>
    </message>
    <message>
        <source>Enter real words, one to a row, until you find it.</source>
        <translation>Entre de vrais mots, un par ligne, jusqu&apos;à le trouver.</translation>
    </message>
    <message>
        <source>This week</source>
        <translation>Cette semaine</translation>
    </message>
    <message>
        <source>Today&apos;s spelling</source>
        <translation>Leçon du jour</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fait</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Réviser</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln mot</numerusform>
            <numerusform>%Ln mots</numerusform>
        </translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendrier</translation>
    </message>
</context>
<context>
    <name>ParentPage</name>
    <message>
        <source>%1 for %2</source>
        <translation>%1 pour %2</translation>
    </message>
    <message>
        <source>Spelling, up to %1</source>
        <translation>Orthographe, au %1</translation>
    </message>
    <message>
        <source>Test marks</source>
        <translation>Notes des dictées</translation>
    </message>
    <message>
        <source>Slips</source>
        <translation>Erreurs</translation>
    </message>
    <message>
        <source>Watch out for: %1</source>
        <translation>Attention&#xa0;: %1</translation>
    </message>
    <message>
        <source>Words to practise</source>
        <translation>Mots à revoir</translation>
    </message>
    <message>
        <source>None has been missed.</source>
        <translation>Aucun n&apos;a été manqué.</translation>
    </message>
    <message>
        <source>Pages for parents</source>
        <translation>Pages pour les parents</translation>
    </message>
    <message>
        <source>not tested</source>
        <translation>pas de dictée</translation>
    </message>
    <message>
        <source>No work has been marked yet.</source>
        <translation>Aucun travail n&apos;a encore été noté.</translation>
    </message>
</context>
<context>
    <name>PlanReader</name>
    <message>
        <source>Cell %1: %2</source>
        <translation>Cellule %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>No pupil is in a group “%1”.</source>
        <translation>Aucun élève n&apos;est dans un groupe «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>This week has no words. Write “holiday” if it is one.</source>
        <translation>Cette semaine n&apos;a pas de mots. Écris «&#xa0;vacances&#xa0;» si c&apos;en est.</translation>
    </message>
    <message>
        <source>Week %1 is missing before this one.</source>
        <translation>Il manque la semaine %1 avant celle-ci.</translation>
    </message>
    <message>
        <source>“%1” is no date such as %2.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas une date comme %2.</translation>
    </message>
    <message>
        <source>This date is before that of the week above.</source>
        <translation>Cette date précède celle de la semaine d&apos;avant.</translation>
    </message>
    <message>
        <source>“%1” is no word.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas un mot.</translation>
    </message>
    <message>
        <source>Week %1</source>
        <translation>Semaine %1</translation>
    </message>
    <message>
        <source>A week holds at most %1 words.</source>
        <translation>Une semaine contient au plus %1 mots.</translation>
    </message>
    <message>
        <source>No weeks were found. Head the rows or the columns Week 1, Week 2 and so on.</source>
        <translation>Aucune semaine trouvée. Intitule les lignes ou les colonnes Semaine 1, Semaine 2, etc.</translation>
    </message>
    <message>
        <source>A plan has at most %1 rows and %2 columns.</source>
        <translation>Un plan a au plus %1 lignes et %2 colonnes.</translation>
    </message>
</context>
<context>
    <name>PlayerStore</name>
    <message>
        <source>More than one player is called “%1”.</source>
        <translation>Plusieurs joueurs s&apos;appellent «&#xa0;%1&#xa0;».</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>It could not be printed. Try saving a PDF.</source>
        <translation>Impression impossible. Enregistre un PDF.</translation>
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
    <name>ProgressReader</name>
    <message numerus="yes">
        <source>The record of %1 is damaged: about %n result(s) are lost, from %2 on. Restoring a backup brings back those that it holds.</source>
        <translation>
            <numerusform>Le relevé de %1 est abîmé&#xa0;: environ %n résultat est perdu (depuis&#xa0;: %2). Une sauvegarde rend ceux qu&apos;elle contient.</numerusform>
            <numerusform>Le relevé de %1 est abîmé&#xa0;: environ %n résultats sont perdus (depuis&#xa0;: %2). Une sauvegarde rend ceux qu&apos;elle contient.</numerusform>
        </translation>
    </message>
    <message>
        <source>its start</source>
        <translation>le début</translation>
    </message>
</context>
<context>
    <name>PupilWork</name>
    <message>
        <source>Your teacher has not opened this test.</source>
        <translation>Ton enseignant n&apos;a pas ouvert ce test.</translation>
    </message>
    <message>
        <source>You have already taken this test.</source>
        <translation>Tu as déjà passé ce test.</translation>
    </message>
</context>
<context>
    <name>PuzzleDealer</name>
    <message>
        <source>These words make no rack for Solo or Race, which needs an eight-letter word with %1 to %2 familiar words in it.</source>
        <translation>Ces mots ne suffisent pas pour Solo ou Course&#xa0;: il faut un mot de huit lettres qui contienne %1 à %2 mots connus.</translation>
    </message>
</context>
<context>
    <name>PuzzleNews</name>
    <message>
        <source>All eight tiles!</source>
        <translation>Les huit jetons&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>A word of %n letter(s)</source>
        <translation>
            <numerusform>Un mot de %n lettre</numerusform>
            <numerusform>Un mot de %n lettres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n letter(s), starting with %1</source>
        <translation>
            <numerusform>%n lettre, commence par %1</numerusform>
            <numerusform>%n lettres, commence par %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 uses every tile! +%2</source>
        <translation>%1 prend tous les jetons&#xa0;! +%2</translation>
    </message>
    <message>
        <source>%1 is a bonus word. +%2</source>
        <translation>%1 est un mot bonus. +%2</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n word(s)</source>
        <translation>
            <numerusform>%1 sur %n mot</numerusform>
            <numerusform>%1 sur %n mots</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PuzzleSheet</name>
    <message>
        <source>Beginner</source>
        <translation>Novice</translation>
    </message>
    <message>
        <source>Scout</source>
        <translation>Détective</translation>
    </message>
    <message>
        <source>Builder</source>
        <translation>Talent</translation>
    </message>
    <message>
        <source>Wordsmith</source>
        <translation>Belle plume</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>As</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Virtuose</translation>
    </message>
    <message>
        <source>Genius</source>
        <translation>Génie</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>The same child</source>
        <translation>Le même enfant</translation>
    </message>
    <message>
        <source>Another child</source>
        <translation>Un autre enfant</translation>
    </message>
    <message numerus="yes">
        <source>Also for the %n other name(s)</source>
        <translation>
            <numerusform>Aussi pour %n autre nom</numerusform>
            <numerusform>Aussi pour les %n autres noms</numerusform>
        </translation>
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
    <message>
        <source>Write a tile with two letters as [CH].</source>
        <translation>Écris un jeton à deux lettres ainsi&#xa0;: [CH].</translation>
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
    <name>ReportText</name>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n autre</numerusform>
            <numerusform>%n autres</numerusform>
        </translation>
    </message>
    <message>
        <source>None so far.</source>
        <translation>Aucun pour l’instant.</translation>
    </message>
    <message>
        <source>Nobody so far.</source>
        <translation>Personne pour l’instant.</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>Pas commencé</translation>
    </message>
    <message>
        <source>not tried</source>
        <translation>pas essayé</translation>
    </message>
    <message>
        <source>right</source>
        <translation>juste</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>faux</translation>
    </message>
    <message>
        <source>(no answer)</source>
        <translation>(pas de réponse)</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Élève</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Justes</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Faux</translation>
    </message>
    <message>
        <source>What was typed</source>
        <translation>Ce qui a été écrit</translation>
    </message>
    <message>
        <source>Hardest words (pupils right)</source>
        <translation>Mots difficiles (élèves qui réussissent)</translation>
    </message>
    <message>
        <source>Need help (words right)</source>
        <translation>À aider (mots justes)</translation>
    </message>
    <message>
        <source>%1 copied</source>
        <translation>%1 en copie</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Resit</source>
        <translation>Rattrapage</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Devoir</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>inachevé</translation>
    </message>
    <message>
        <source>%1 not asked</source>
        <translation>%1 sans question</translation>
    </message>
    <message>
        <source>left and came back</source>
        <translation>quitté puis repris</translation>
    </message>
    <message>
        <source>✓ right    ✓* right after a mistake    ✗ wrong    ○ copied    · not tried</source>
        <translation>✓ juste    ✓* juste après une erreur    ✗ faux    ○ copié    · non essayé</translation>
    </message>
    <message>
        <source>copied</source>
        <translation>copié</translation>
    </message>
    <message>
        <source>Test mark</source>
        <translation>Note du test</translation>
    </message>
    <message>
        <source>Out of</source>
        <translation>Sur</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Remarques</translation>
    </message>
    <message>
        <source>Resit mark</source>
        <translation>Note du rattrapage</translation>
    </message>
    <message>
        <source>Practice right</source>
        <translation>Entraînement, justes</translation>
    </message>
    <message>
        <source>Practice tried</source>
        <translation>Entraînement, essayés</translation>
    </message>
    <message>
        <source>Homework right</source>
        <translation>Devoirs, justes</translation>
    </message>
    <message>
        <source>Homework tried</source>
        <translation>Devoirs, essayés</translation>
    </message>
    <message>
        <source>(on paper)</source>
        <translation>(sur papier)</translation>
    </message>
</context>
<context>
    <name>ResultsFile</name>
    <message>
        <source>The results are damaged at “%1”.</source>
        <translation>Les résultats sont endommagés à «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>This is not a file of homework results.</source>
        <translation>Ce n’est pas un fichier de résultats de devoirs.</translation>
    </message>
    <message>
        <source>These results were saved by a newer version of Wordhall. Update Wordhall to open them.</source>
        <translation>Ces résultats viennent d’une version plus récente de Wordhall. Mets Wordhall à jour pour les ouvrir.</translation>
    </message>
</context>
<context>
    <name>ResultsInbox</name>
    <message>
        <source>Skipped.</source>
        <translation>Ignoré.</translation>
    </message>
    <message>
        <source>Also not taken in: %1</source>
        <translation>Non importés non plus&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n results file(s) read.</source>
        <translation>
            <numerusform>%n fichier de résultats lu.</numerusform>
            <numerusform>%n fichiers de résultats lus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new attempt(s).</source>
        <translation>
            <numerusform>%n nouvel essai.</numerusform>
            <numerusform>%n nouveaux essais.</numerusform>
        </translation>
    </message>
    <message>
        <source>No class on this computer set this homework.</source>
        <translation>Aucune classe de cet ordinateur n&apos;a donné ces devoirs.</translation>
    </message>
    <message>
        <source>Nothing in it was new.</source>
        <translation>Il ne contient rien de nouveau.</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message numerus="yes">
        <source>%n word(s) did not fit: %1</source>
        <translation>
            <numerusform>%n mot n’a pas trouvé de place&#xa0;: %1</numerusform>
            <numerusform>%n mots n’ont pas trouvé de place&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no sheet “%1”. Choose one of: %2.</source>
        <translation>Il n’y a pas de fiche «&#xa0;%1&#xa0;». Choisis parmi&#xa0;: %2.</translation>
    </message>
    <message>
        <source>--difficulty must be easy, medium or hard.</source>
        <translation>--difficulty doit valoir easy, medium ou hard.</translation>
    </message>
</context>
<context>
    <name>SheetPrintout</name>
    <message>
        <source>Ring each word. They run across and down.</source>
        <translation>Entoure chaque mot. Ils sont écrits en ligne ou en colonne.</translation>
    </message>
    <message>
        <source>Ring each word. They run in any direction, even backwards.</source>
        <translation>Entoure chaque mot. Ils vont dans tous les sens, même à l’envers.</translation>
    </message>
    <message>
        <source>Ring each word. They run across, down and at a slant.</source>
        <translation>Entoure chaque mot. Ils sont écrits en ligne, en colonne ou en diagonale.</translation>
    </message>
    <message>
        <source>Solve the clues. Leave out spaces and hyphens.</source>
        <translation>Trouve les mots. N’écris ni espaces ni traits d’union.</translation>
    </message>
    <message>
        <source>Fit every word into the grid.</source>
        <translation>Place chaque mot dans la grille.</translation>
    </message>
    <message>
        <source>Write in the missing letters.</source>
        <translation>Écris les lettres qui manquent.</translation>
    </message>
    <message>
        <source>Put the letters in order, and write each word.</source>
        <translation>Remets les lettres en ordre et écris chaque mot.</translation>
    </message>
    <message>
        <source>Look at the word and say it. Cover it, write it, then check.</source>
        <translation>Regarde le mot et dis-le. Cache-le, écris-le, puis vérifie.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Corrigé</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <translation>Version %1</translation>
    </message>
    <message>
        <source>Word search</source>
        <translation>Mots mêlés</translation>
    </message>
    <message>
        <source>Crossword</source>
        <translation>Mots croisés</translation>
    </message>
    <message>
        <source>Missing letters</source>
        <translation>Mots à trous</translation>
    </message>
    <message>
        <source>Scrambled words</source>
        <translation>Lettres mélangées</translation>
    </message>
    <message>
        <source>Look, cover, write</source>
        <translation>Copie cachée</translation>
    </message>
    <message>
        <source>Listen to each word, and write it by its number.</source>
        <translation>Écoute chaque mot et écris-le à côté de son numéro.</translation>
    </message>
    <message>
        <source>To read aloud</source>
        <translation>À lire à voix haute</translation>
    </message>
    <message>
        <source>Say the number, the word, its sentence, and the word again.</source>
        <translation>Dis le numéro, le mot, sa phrase, puis encore le mot.</translation>
    </message>
    <message>
        <source>Test paper</source>
        <translation>Feuille de dictée</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Devoir</translation>
    </message>
</context>
<context>
    <name>Slip</name>
    <message>
        <source>Double letters</source>
        <translation>Lettres doubles</translation>
    </message>
    <message>
        <source>ie and ei</source>
        <translation>ie et ei</translation>
    </message>
    <message>
        <source>Accents</source>
        <translation>Accents</translation>
    </message>
    <message>
        <source>Capitals</source>
        <translation>Majuscules</translation>
    </message>
    <message>
        <source>Apostrophes, hyphens and spaces</source>
        <translation>Apostrophes, tirets et espaces</translation>
    </message>
    <message>
        <source>Letters that sound alike</source>
        <translation>Lettres de même son</translation>
    </message>
    <message>
        <source>Vowels</source>
        <translation>Voyelles</translation>
    </message>
    <message>
        <source>Swapped letters</source>
        <translation>Lettres inversées</translation>
    </message>
    <message>
        <source>Missing letters</source>
        <translation>Oublis</translation>
    </message>
    <message>
        <source>Extra letters</source>
        <translation>Lettres en trop</translation>
    </message>
    <message>
        <source>Wrong letters</source>
        <translation>Mauvaises lettres</translation>
    </message>
</context>
<context>
    <name>SpellingAttempt</name>
    <message>
        <source>%1: right</source>
        <translation>%1&#xa0;: juste</translation>
    </message>
    <message>
        <source>%1: no answer</source>
        <translation>%1&#xa0;: pas de réponse</translation>
    </message>
    <message>
        <source>%1: you wrote %2; %3</source>
        <translation>%1&#xa0;: tu as écrit %2&#xa0;; %3</translation>
    </message>
</context>
<context>
    <name>SpellingDifference</name>
    <message>
        <source>%1 is missing</source>
        <translation>il manque %1</translation>
    </message>
    <message>
        <source>%1 is extra</source>
        <translation>%1 est en trop</translation>
    </message>
    <message>
        <source>%1 should be %2</source>
        <translation>%1 devrait être %2</translation>
    </message>
    <message>
        <source>%1 and %2 are swapped</source>
        <translation>%1 et %2 sont inversés</translation>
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
    <message>
        <source>This file cannot be read.</source>
        <translation>Ce fichier est illisible.</translation>
    </message>
    <message>
        <source>This file comes from a newer version of Wordhall.</source>
        <translation>Ce fichier vient d’une version plus récente de Wordhall.</translation>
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
    <name>TilesPlayers</name>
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
        <source>Player %1</source>
        <translation>Joueur %1</translation>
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
    <message>
        <source>There is no category “%1”. The list has: %2.</source>
        <translation>Il n’y a pas de catégorie «&#xa0;%1&#xa0;». La liste contient&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The course has no lesson “%1”.</source>
        <translation>Le parcours n&apos;a pas de leçon «&#xa0;%1&#xa0;».</translation>
    </message>
</context>
<context>
    <name>WordPattern</name>
    <message>
        <source>“%1” cannot be part of a pattern. Use letters, ? for any one letter and * for any number of letters.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas figurer dans un motif. Utilise des lettres,&#xa0;? pour une lettre quelconque et * pour un nombre quelconque de lettres.</translation>
    </message>
    <message>
        <source>Write a choice of letters as [aeiou].</source>
        <translation>Écris un choix de lettres ainsi&#xa0;: [aeiou].</translation>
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
        <source>Whole dictionary</source>
        <translation>Tout le dictionnaire</translation>
    </message>
    <message>
        <source>Harder words</source>
        <translation>Mots plus durs</translation>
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
    <message>
        <source>Licence of the pictures</source>
        <translation>Licence des images</translation>
    </message>
</context>
<context>
    <name>wordhall::BarChart</name>
    <message>
        <source>Finish a game to see its score here.</source>
        <translation>Termine une partie pour voir son score ici.</translation>
    </message>
</context>
<context>
    <name>wordhall::BoardPage</name>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Coach</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Game records</source>
        <translation>Parties enregistrées</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>Meilleur coup</translation>
    </message>
    <message>
        <source>Points a turn</source>
        <translation>Points par coup</translation>
    </message>
    <message>
        <source>short, common words</source>
        <translation>mots courts et courants</translation>
    </message>
    <message>
        <source>familiar words</source>
        <translation>mots connus</translation>
    </message>
    <message>
        <source>every word</source>
        <translation>tous les mots</translation>
    </message>
    <message>
        <source>every word, and looks ahead</source>
        <translation>tous les mots, et anticipe</translation>
    </message>
    <message>
        <source>A person…</source>
        <translation>Une personne…</translation>
    </message>
    <message>
        <source>Who else is playing?</source>
        <translation>Qui d’autre joue&#xa0;?</translation>
    </message>
    <message>
        <source>Play against</source>
        <translation>Jouer contre</translation>
    </message>
    <message>
        <source>A new game against</source>
        <translation>Nouvelle partie contre</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Ajouter un joueur</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Plateaux</translation>
    </message>
    <message>
        <source>Use Wordhall&apos;s board</source>
        <translation>Prendre le plateau de Wordhall</translation>
    </message>
    <message>
        <source>Use the standard tiles</source>
        <translation>Utiliser les jetons standard</translation>
    </message>
    <message>
        <source>Use the international tiles</source>
        <translation>Utiliser les jetons internationaux</translation>
    </message>
    <message>
        <source>Open a game record…</source>
        <translation>Ouvrir une partie…</translation>
    </message>
    <message>
        <source>Save this game…</source>
        <translation>Enregistrer cette partie…</translation>
    </message>
    <message>
        <source>End game</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>End this game, as it stands?</source>
        <translation>Finir cette partie en l’état&#xa0;?</translation>
    </message>
    <message>
        <source>A new game on another board…</source>
        <translation>Nouvelle partie sur un autre plateau…</translation>
    </message>
    <message>
        <source>Open a board, then its record…</source>
        <translation>Ouvrir un plateau, puis sa partie…</translation>
    </message>
</context>
<context>
    <name>wordhall::BoardReview</name>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>Feuille de score</translation>
    </message>
    <message>
        <source>Earlier turn</source>
        <translation>Coup précédent</translation>
    </message>
    <message>
        <source>Later turn</source>
        <translation>Coup suivant</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Retour à la partie</translation>
    </message>
    <message>
        <source>Turn %1: −%2</source>
        <translation>Coup %1&#xa0;: −%2</translation>
    </message>
    <message>
        <source>One of the turns that cost most</source>
        <translation>Un des coups les plus coûteux</translation>
    </message>
    <message>
        <source>Played %1</source>
        <translation>Joué %1</translation>
    </message>
    <message>
        <source>Familiar %1</source>
        <translation>Connu %1</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Meilleur %1</translation>
    </message>
    <message numerus="yes">
        <source>With the tiles kept, it is worth %n more.</source>
        <translation>
            <numerusform>Avec les lettres gardées, cela vaut %n de plus.</numerusform>
            <numerusform>Avec les lettres gardées, cela vaut %n de plus.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::BoardTable</name>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>Feuille de score</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Mélanger</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Exchange</source>
        <translation>Échanger</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Show my tiles</source>
        <translation>Voir mes jetons</translation>
    </message>
    <message>
        <source>Review with the coach</source>
        <translation>Revoir avec le coach</translation>
    </message>
    <message>
        <source>No familiar word fits. Exchange some tiles, or pass.</source>
        <translation>Aucun mot connu ne va. Échange ou passe.</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Verticalement</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Horizontalement</translation>
    </message>
    <message>
        <source>Nothing beats your %1! %2 goes on the board.</source>
        <translation>Rien ne bat tes %1&#xa0;! %2 va sur le plateau.</translation>
    </message>
    <message>
        <source>You scored %1. The best was %2, for %3.</source>
        <translation>Tu as marqué %1. Le meilleur était %2, pour %3.</translation>
    </message>
    <message numerus="yes">
        <source>%1 laid %2 at %3 for %n point(s).</source>
        <translation>
            <numerusform>%1 a posé %2 en %3 pour %n point.</numerusform>
            <numerusform>%1 a posé %2 en %3 pour %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 exchanged %n tile(s).</source>
        <translation>
            <numerusform>%1 a échangé %n jeton.</numerusform>
            <numerusform>%1 a échangé %n jetons.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 passed.</source>
        <translation>%1 a passé.</translation>
    </message>
    <message>
        <source>Bag: %1</source>
        <translation>Sac&#xa0;: %1</translation>
    </message>
    <message>
        <source>Unseen: %1</source>
        <translation>Non vus&#xa0;: %1</translation>
    </message>
    <message>
        <source>It is %1&apos;s turn.</source>
        <translation>C’est à %1.</translation>
    </message>
    <message>
        <source>Turn %1 of %2</source>
        <translation>Coup %1 sur %2</translation>
    </message>
    <message>
        <source>Best moves</source>
        <translation>Meilleurs coups</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>case vide</translation>
    </message>
    <message>
        <source>Tiles: %1</source>
        <translation>Jetons&#xa0;: %1</translation>
    </message>
    <message>
        <source>Swap %1</source>
        <translation>Rendre %1</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>Jouer %1</translation>
    </message>
    <message>
        <source>Click or type the tiles to give back.</source>
        <translation>Clique ou tape les jetons à rendre.</translation>
    </message>
    <message>
        <source>all seven %1</source>
        <translation>les sept %1</translation>
    </message>
    <message>
        <source>All seven tiles!</source>
        <translation>Les sept jetons&#xa0;!</translation>
    </message>
    <message>
        <source>You have no %1.</source>
        <translation>Tu n’as pas de %1.</translation>
    </message>
    <message>
        <source>Choose a square first, by a click or the arrow keys.</source>
        <translation>Choisis d’abord une case, d’un clic ou avec les flèches.</translation>
    </message>
    <message>
        <source>A game with a hint enters no top five.</source>
        <translation>Une partie avec indice n&apos;entre pas dans le top 5.</translation>
    </message>
    <message>
        <source>Lay a word across the centre: drag tiles, or choose a square and type.</source>
        <translation>Pose un mot sur le centre&#xa0;: fais glisser des lettres, ou choisis une case et tape.</translation>
    </message>
</context>
<context>
    <name>wordhall::BoardView</name>
    <message>
        <source>double word</source>
        <translation>mot double</translation>
    </message>
    <message>
        <source>triple word</source>
        <translation>mot triple</translation>
    </message>
    <message>
        <source>double letter</source>
        <translation>lettre double</translation>
    </message>
    <message>
        <source>triple letter</source>
        <translation>lettre triple</translation>
    </message>
    <message>
        <source>%1W</source>
        <extracomment>On a square: the factor, and the first letter of &quot;word&quot; or of &quot;letter&quot;.</extracomment>
        <translation>%1M</translation>
    </message>
    <message>
        <source>%1L</source>
        <translation>%1L</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vide</translation>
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
    <name>wordhall::CellTableModel</name>
    <message>
        <source>A heading.</source>
        <translation>Un titre.</translation>
    </message>
    <message>
        <source>It names the columns.</source>
        <translation>Nomme les colonnes.</translation>
    </message>
    <message>
        <source>You left it out.</source>
        <translation>Tu l’as omise.</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Mots</translation>
    </message>
</context>
<context>
    <name>wordhall::ClassTestPage</name>
    <message>
        <source>Class test</source>
        <translation>Dictée</translation>
    </message>
    <message>
        <source>Earlier word</source>
        <translation>Mot précédent</translation>
    </message>
    <message>
        <source>With no voice, read from the test paper&apos;s script, under Print sheets.</source>
        <translation>Sans voix, lis le texte joint à la feuille de dictée.</translation>
    </message>
    <message>
        <source>Show the answers</source>
        <translation>Montrer les réponses</translation>
    </message>
    <message>
        <source>Next word</source>
        <translation>Mot suivant</translation>
    </message>
    <message>
        <source>Enter the marks</source>
        <translation>Saisir les notes</translation>
    </message>
</context>
<context>
    <name>wordhall::ClassroomPage</name>
    <message>
        <source>Classroom</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>This week</source>
        <translation>Cette semaine</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Mots</translation>
    </message>
    <message>
        <source>Paste words…</source>
        <translation>Coller des mots…</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Choisir</translation>
    </message>
    <message>
        <source>Print sheets…</source>
        <translation>Imprimer fiches…</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Équipes</translation>
    </message>
    <message>
        <source>Save homework…</source>
        <translation>Créer le devoir…</translation>
    </message>
    <message>
        <source>Collect results…</source>
        <translation>Ramasser…</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Homework results</source>
        <translation>Résultats de devoirs</translation>
    </message>
    <message>
        <source>Class: %1</source>
        <translation>Classe&#xa0;: %1</translation>
    </message>
    <message>
        <source>No words yet</source>
        <translation>Pas encore de mots</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s): %1</source>
        <translation>
            <numerusform>%n mot&#xa0;: %1</numerusform>
            <numerusform>%n mots&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Paste the week&apos;s words, or choose a pack or a file.</source>
        <translation>Colle les mots de la semaine, ou choisis un paquet ou un fichier.</translation>
    </message>
    <message>
        <source>New class…</source>
        <translation>Nouvelle classe…</translation>
    </message>
    <message>
        <source>The class&apos;s name</source>
        <translation>Nom de la classe</translation>
    </message>
    <message>
        <source>Rename this class…</source>
        <translation>Renommer cette classe…</translation>
    </message>
    <message>
        <source>Delete this class…</source>
        <translation>Supprimer cette classe…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Open a word list…</source>
        <translation>Ouvrir une liste de mots…</translation>
    </message>
    <message>
        <source>Edit these words</source>
        <translation>Modifier ces mots</translation>
    </message>
    <message>
        <source>Homework %1</source>
        <translation>Devoir %1</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Devoir</translation>
    </message>
    <message>
        <source>Pupils&apos; screen</source>
        <translation>Écran des élèves</translation>
    </message>
    <message>
        <source>Markbook</source>
        <translation>Carnet de notes</translation>
    </message>
    <message>
        <source>The test is open. Each pupil can take it once, from the pupils&apos; screen.</source>
        <translation>Le test est ouvert. Chaque élève peut le passer une fois, depuis l&apos;écran des élèves.</translation>
    </message>
    <message>
        <source>Close the test</source>
        <translation>Fermer le test</translation>
    </message>
    <message>
        <source>Open the test</source>
        <translation>Ouvrir le test</translation>
    </message>
    <message>
        <source>Delete the class %1, with its markbook? Its pupils stay as players, with their progress.</source>
        <translation>Supprimer la classe %1 et son carnet de notes&#xa0;? Ses élèves restent comme joueurs, avec leurs progrès.</translation>
    </message>
    <message>
        <source>Change the PIN…</source>
        <translation>Changer le code…</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Groupe</translation>
    </message>
    <message>
        <source>Term plan</source>
        <translation>Planning</translation>
    </message>
    <message>
        <source>Class test</source>
        <translation>Dictée</translation>
    </message>
    <message>
        <source>Paper marks</source>
        <translation>Saisie</translation>
    </message>
    <message>
        <source>All groups</source>
        <translation>Tous les groupes</translation>
    </message>
    <message>
        <source>No list yet: %1</source>
        <translation>Encore sans liste&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>wordhall::ClockBar</name>
    <message numerus="yes">
        <source>%n second(s) left.</source>
        <translation>
            <numerusform>Il reste %n seconde.</numerusform>
            <numerusform>Il reste %n secondes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::ColumnRoleHeader</name>
    <message>
        <source>Column %1</source>
        <translation>Colonne %1</translation>
    </message>
</context>
<context>
    <name>wordhall::ContestLanes</name>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n mot</numerusform>
            <numerusform>%n mots</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::ContestPanel</name>
    <message>
        <source>Covered tiles</source>
        <translation>Jetons cachés</translation>
    </message>
    <message>
        <source>Show my tiles</source>
        <translation>Voir mes jetons</translation>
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
        <source>%1 counts!</source>
        <translation>%1 compte&#xa0;!</translation>
    </message>
    <message>
        <source>All eight tiles!</source>
        <translation>Les huit jetons&#xa0;!</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) left. The tiles stay hidden until you go on.</source>
        <translation>
            <numerusform>Il reste %n seconde. Les jetons restent cachés jusqu’à la reprise.</numerusform>
            <numerusform>Il reste %n secondes. Les jetons restent cachés jusqu’à la reprise.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::CourseMap</name>
    <message>
        <source>Course map</source>
        <translation>Carte du parcours</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Étape</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>S’entraîner</translation>
    </message>
    <message>
        <source>Age %1: %2</source>
        <translation>%1 ans&#xa0;: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n sticker(s)</source>
        <translation>
            <numerusform>%n autocollant</numerusform>
            <numerusform>%n autocollants</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, passed</source>
        <translation>%1, réussie</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Start from here</source>
        <translation>Partir d&apos;ici</translation>
    </message>
</context>
<context>
    <name>wordhall::DailyPanel</name>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copié</translation>
    </message>
    <message>
        <source>Copied. It gives no word away.</source>
        <translation>Copié. Aucun mot n’est dévoilé.</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n jour de suite</numerusform>
            <numerusform>%n jours de suite</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::DayCalendar</name>
    <message>
        <source>Previous month</source>
        <translation>Mois précédent</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Mois suivant</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) solved</source>
        <translation>
            <numerusform>%n jeu résolu</numerusform>
            <numerusform>%n jeux résolus</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::DifferenceView</name>
    <message>
        <source>You wrote</source>
        <translation>Ton mot</translation>
    </message>
    <message>
        <source>The word</source>
        <translation>Le bon mot</translation>
    </message>
</context>
<context>
    <name>wordhall::DistributionChart</name>
    <message>
        <source>Not solved</source>
        <translation>Non résolu</translation>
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
        <translation>Mettre mon nom</translation>
    </message>
    <message>
        <source>A personal best!</source>
        <translation>Record personnel&#xa0;!</translation>
    </message>
    <message>
        <source>Number %1 in the top five!</source>
        <translation>Numéro %1 du top 5&#xa0;!</translation>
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
    <message>
        <source>Sentence</source>
        <translation>Phrase</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Catégorie</translation>
    </message>
</context>
<context>
    <name>wordhall::FilterButton</name>
    <message>
        <source>Keep “%1”</source>
        <translation>Garder «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Keep all</source>
        <translation>Tout garder</translation>
    </message>
    <message>
        <source>Keep none</source>
        <translation>Ne rien garder</translation>
    </message>
    <message numerus="yes">
        <source>Family filter: %Ln left out</source>
        <translation>
            <numerusform>Filtre familial&#xa0;: %Ln retiré</numerusform>
            <numerusform>Filtre familial&#xa0;: %Ln retirés</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::FinderPage</name>
    <message>
        <source>Word Finder</source>
        <translation>Trouve-mots</translation>
    </message>
    <message>
        <source>Letters, with ? for a blank</source>
        <translation>Lettres, avec&#xa0;? pour un joker</translation>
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
    <message>
        <source>Pattern, such as c[aou]?t*</source>
        <translation>Motif, comme c[ao]?t*</translation>
    </message>
    <message>
        <source>Contains</source>
        <translation>Avec</translation>
    </message>
    <message>
        <source>Excludes</source>
        <translation>Sans</translation>
    </message>
    <message>
        <source>Pattern is on the board</source>
        <translation>Motif déjà sur le plateau</translation>
    </message>
    <message>
        <source>Its letters are already there, so they are not taken from yours.</source>
        <translation>Ses lettres sont déjà posées&#xa0;: elles ne sont pas prises dans ta main.</translation>
    </message>
    <message>
        <source>Use all tiles</source>
        <translation>Tous les jetons</translation>
    </message>
    <message>
        <source>These tiles are in a timed game that you have not finished.</source>
        <translation>Ces jetons sont ceux d’une partie chronométrée en cours.</translation>
    </message>
    <message>
        <source>No word fits. If the pattern&apos;s letters are on the board already, tick “Pattern is on the board”.</source>
        <translation>Aucun mot ne convient. Si les lettres du motif sont déjà posées, coche «&#xa0;Motif déjà sur le plateau&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation>
            <numerusform>%n lettre</numerusform>
            <numerusform>%n lettres</numerusform>
        </translation>
    </message>
    <message>
        <source>Wordhall&apos;s own dictionary (%1), made from %2. It is no tournament&apos;s word list.</source>
        <translation>Le dictionnaire de Wordhall (%1), tiré de %2. Ce n&apos;est pas une liste de tournoi.</translation>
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
        <extracomment>Before and After head the letters that can be added to a word.</extracomment>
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
    <message>
        <source>Before</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Après</translation>
    </message>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation>
            <numerusform>%n lettre</numerusform>
            <numerusform>%n lettres</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::GameCard</name>
    <message>
        <source>Modes of %1</source>
        <translation>Modes de %1</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Best: %L1</source>
        <translation>Record&#xa0;: %L1</translation>
    </message>
</context>
<context>
    <name>wordhall::GamePage</name>
    <message>
        <source>Mode: %1</source>
        <translation>Mode&#xa0;: %1</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>The Word Finder is closed while the clock runs.</source>
        <translation>Le Trouve-mots est fermé tant que le chrono tourne.</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendrier</translation>
    </message>
    <message>
        <source>You %1, par %2</source>
        <translation>Toi %1, par %2</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Suite&#xa0;: %1</translation>
    </message>
    <message>
        <source>Back to the day</source>
        <translation>Retour au jour</translation>
    </message>
</context>
<context>
    <name>wordhall::GoalBoard</name>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation>
            <numerusform>%n lettre</numerusform>
            <numerusform>%n lettres</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::GoalCard</name>
    <message>
        <source>Each hint takes a quarter off the word.</source>
        <translation>Chaque indice coûte un quart des points du mot.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Finish and see the words</source>
        <translation>Terminer et voir les mots</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>Shorter and rarer words score as a bonus.</source>
        <translation>Les mots plus courts ou plus rares comptent en bonus.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n word(s)</source>
        <translation>
            <numerusform>%1 sur %n mot</numerusform>
            <numerusform>%1 sur %n mots</numerusform>
        </translation>
    </message>
    <message>
        <source>Bonus: %1</source>
        <translation>Bonus&#xa0;: %1</translation>
    </message>
    <message>
        <source>Sure?</source>
        <translation>Vraiment&#xa0;?</translation>
    </message>
    <message>
        <source>Press again to finish and see the words.</source>
        <translation>Appuie encore pour terminer et voir les mots.</translation>
    </message>
    <message>
        <source>Bonus words</source>
        <translation>Mots bonus</translation>
    </message>
    <message numerus="yes">
        <source>%n hidden</source>
        <translation>
            <numerusform>%n masqué</numerusform>
            <numerusform>%n masqués</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::GuessNarrator</name>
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
    <message>
        <source>One word, five tries</source>
        <translation>Un mot, cinq essais</translation>
    </message>
    <message>
        <source>%1 is not in the dictionary. That costs nothing.</source>
        <translation>%1 n’est pas dans le dictionnaire. Cela ne coûte rien.</translation>
    </message>
    <message>
        <source>Not allowed in Hard. %1</source>
        <translation>Interdit en mode Expert. %1</translation>
    </message>
    <message>
        <source>The word was %1. That costs no points.</source>
        <translation>Le mot était %1. Cela ne coûte aucun point.</translation>
    </message>
    <message>
        <source>The word was %1.</source>
        <translation>Le mot était %1.</translation>
    </message>
    <message>
        <source>Lives left: %1.</source>
        <translation>Vies restantes&#xa0;: %1.</translation>
    </message>
    <message>
        <source>With this level, the total so far is %1.</source>
        <translation>Avec ce niveau, le total est de %1.</translation>
    </message>
    <message>
        <source>One word, six tries</source>
        <translation>Un mot, six essais</translation>
    </message>
</context>
<context>
    <name>wordhall::GuessPage</name>
    <message>
        <source>Guess the Word</source>
        <translation>Devine le mot</translation>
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
    <message numerus="yes">
        <source>Worth %n point(s)</source>
        <translation>
            <numerusform>Vaut %n point</numerusform>
            <numerusform>Vaut %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n try(s) left.</source>
        <translation>
            <numerusform>Il reste %n essai.</numerusform>
            <numerusform>Il reste %n essais.</numerusform>
        </translation>
    </message>
    <message>
        <source>Type the whole word, including the letters that are shown.</source>
        <translation>Tape le mot entier, y compris les lettres affichées.</translation>
    </message>
    <message>
        <source>Each try must use what the earlier ones have shown.</source>
        <translation>Chaque essai doit respecter ce que les précédents ont montré.</translation>
    </message>
    <message>
        <source>Any try is allowed again.</source>
        <translation>Tout essai est de nouveau permis.</translation>
    </message>
    <message>
        <source>Choose one under Players.</source>
        <translation>Choisis-en un dans Joueurs.</translation>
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
    <name>wordhall::HangmanFigures</name>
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
</context>
<context>
    <name>wordhall::HangmanPage</name>
    <message>
        <source>Hangman</source>
        <translation>Pendu</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Lettres</translation>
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
        <source>See the score</source>
        <translation>Voir le score</translation>
    </message>
    <message>
        <source>Next word</source>
        <translation>Mot suivant</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>Essayer</translation>
    </message>
    <message>
        <source>Fill in the blanks. A wrong word costs one guess.</source>
        <translation>Remplis les cases. Un mot faux coûte un essai.</translation>
    </message>
    <message>
        <source>Hurry up</source>
        <translation>Plus vite</translation>
    </message>
    <message>
        <source>Solve…</source>
        <translation>Résoudre…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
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
    <name>wordhall::HearButton</name>
    <message>
        <source>Hear the word</source>
        <translation>Écouter le mot</translation>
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
        <source>Wordhall</source>
        <translation>Wordhall</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendrier</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n jour de suite</numerusform>
            <numerusform>%n jours de suite</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::HomeworkDesk</name>
    <message>
        <source>Whose homework is “%1”? Use the name that your teacher knows.</source>
        <translation>À qui est le devoir «&#xa0;%1&#xa0;»&#xa0;? Donne le nom qu’on utilise en classe.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>The file %1 comes from “%2”. Which pupil is that?</source>
        <translation>Le fichier %1 vient de «&#xa0;%2&#xa0;». De quel élève s’agit-il&#xa0;?</translation>
    </message>
    <message>
        <source>Skip this file</source>
        <translation>Ignorer ce fichier</translation>
    </message>
</context>
<context>
    <name>wordhall::HomeworkPage</name>
    <message>
        <source>Homework</source>
        <translation>Devoir</translation>
    </message>
    <message>
        <source>Give the results file to your teacher. It holds your name and what you typed for these words, and nothing else.</source>
        <translation>Rends le fichier de résultats en classe. Il ne contient que ton nom et ce que tu as écrit pour ces mots.</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>S’entraîner</translation>
    </message>
    <message>
        <source>Save results…</source>
        <translation>Enregistrer les résultats…</translation>
    </message>
    <message>
        <source>Hand in homework</source>
        <translation>Rendre le devoir</translation>
    </message>
    <message>
        <source>Homework results</source>
        <translation>Résultats de devoirs</translation>
    </message>
    <message>
        <source>There is no homework to hand in.</source>
        <translation>Il n’y a pas de devoir à rendre.</translation>
    </message>
    <message>
        <source>%1 has tried %2 of %3 words, and has %4 right.</source>
        <translation>%1&#xa0;: %2 sur %3 essayés. Mots justes&#xa0;: %4.</translation>
    </message>
</context>
<context>
    <name>wordhall::LearningCard</name>
    <message>
        <source>Your words</source>
        <translation>Tes mots</translation>
    </message>
    <message>
        <source>Commonest slips</source>
        <translation>Fautes fréquentes</translation>
    </message>
    <message>
        <source>New: %L1 · Learning: %L2 · Learned: %L3</source>
        <translation>Nouveaux&#xa0;: %L1 · En cours&#xa0;: %L2 · Appris&#xa0;: %L3</translation>
    </message>
</context>
<context>
    <name>wordhall::LessonCard</name>
    <message>
        <source>Click a word to hear it. Look at the marked letters.</source>
        <translation>Clique sur un mot pour l&apos;entendre. Regarde les lettres marquées.</translation>
    </message>
    <message>
        <source>I&apos;m ready</source>
        <translation>C&apos;est parti</translation>
    </message>
</context>
<context>
    <name>wordhall::LevelCard</name>
    <message>
        <source>This level</source>
        <translation>Ce niveau</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Each try must use what the earlier ones have shown.</source>
        <translation>Chaque essai doit respecter ce que les précédents ont montré.</translation>
    </message>
    <message>
        <source>Tries left: %1</source>
        <translation>Essais&#xa0;: %1</translation>
    </message>
    <message>
        <source>Level %1 of %2</source>
        <translation>Niveau %1 sur %2</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Skip for a life</source>
        <translation>Passer, −1 vie</translation>
    </message>
    <message>
        <source>Skip −%1</source>
        <translation>Passer −%1</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Start at level</source>
        <translation>Niveau de départ</translation>
    </message>
    <message>
        <source>From level %1</source>
        <translation>Dès le niveau %1</translation>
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
    <name>wordhall::LevelTrack</name>
    <message>
        <source>%1 of %2 words solved in this level</source>
        <translation>Mots trouvés à ce niveau&#xa0;: %1 sur %2</translation>
    </message>
</context>
<context>
    <name>wordhall::LivesView</name>
    <message>
        <source>Lives left: %1.</source>
        <translation>Vies restantes&#xa0;: %1.</translation>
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
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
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
</context>
<context>
    <name>wordhall::MarkGrid</name>
    <message>
        <source>Mark</source>
        <translation>Note</translation>
    </message>
</context>
<context>
    <name>wordhall::MarkbookPage</name>
    <message>
        <source>Markbook</source>
        <translation>Carnet de notes</translation>
    </message>
    <message>
        <source>Print or export</source>
        <translation>Imprimer, exporter</translation>
    </message>
    <message>
        <source>Open the report</source>
        <translation>Ouvrir le bilan</translation>
    </message>
    <message>
        <source>A page for each parent</source>
        <translation>Une page par famille</translation>
    </message>
</context>
<context>
    <name>wordhall::MarksPage</name>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>En PDF…</translation>
    </message>
    <message>
        <source>Save CSV…</source>
        <translation>En CSV…</translation>
    </message>
</context>
<context>
    <name>wordhall::ModesPage</name>
    <message>
        <source>Other unfinished games</source>
        <translation>Autres parties en cours</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
</context>
<context>
    <name>wordhall::MyWordsPage</name>
    <message>
        <source>My words</source>
        <translation>Mes mots</translation>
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
    <name>wordhall::NameDialog</name>
    <message>
        <source>Homework</source>
        <translation>Devoir</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Noms</translation>
    </message>
    <message>
        <source>A new name</source>
        <translation>Un nouveau nom</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Choisir</translation>
    </message>
    <message>
        <source>Add as new</source>
        <translation>Ajouter</translation>
    </message>
</context>
<context>
    <name>wordhall::NamesDialog</name>
    <message>
        <source>Add names</source>
        <translation>Ajouter des noms</translation>
    </message>
    <message>
        <source>Paste the names, one on each line</source>
        <translation>Colle les noms, un par ligne</translation>
    </message>
    <message>
        <source>As they were read</source>
        <translation>Tels qu’ils ont été lus</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Ouvrir un fichier…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Class lists</source>
        <translation>Listes de classe</translation>
    </message>
    <message numerus="yes">
        <source>Skip the %n already in this class</source>
        <translation>
            <numerusform>Ignorer %n nom déjà dans la classe</numerusform>
            <numerusform>Ignorer les %n noms déjà dans la classe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n pupil(s)</source>
        <translation>
            <numerusform>Ajouter %n élève</numerusform>
            <numerusform>Ajouter %n élèves</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is on this computer already. Is the %2 on your list the same child?</source>
        <translation>%1 est déjà sur cet ordinateur. %2, sur ta liste, est-il le même enfant&#xa0;?</translation>
    </message>
    <message>
        <source>Set their groups</source>
        <translation>Attribuer les groupes</translation>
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
        <source>Export as a pack file…</source>
        <translation>Exporter comme paquet…</translation>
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
        <source>My packs</source>
        <translation>Mes paquets</translation>
    </message>
    <message>
        <source>Themes</source>
        <translation>Thèmes</translation>
    </message>
    <message>
        <source>Print sheets…</source>
        <translation>Imprimer fiches…</translation>
    </message>
</context>
<context>
    <name>wordhall::Page</name>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>wordhall::PageHeader</name>
    <message>
        <source>End game</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
</context>
<context>
    <name>wordhall::PaperMarksPage</name>
    <message>
        <source>Paper marks</source>
        <translation>Saisie</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Space: right. X: wrong. Enter: the rest are right. Down: absent.</source>
        <translation>Espace&#xa0;: juste. X&#xa0;: faux. Entrée&#xa0;: le reste est juste. Bas&#xa0;: absent.</translation>
    </message>
    <message>
        <source>Save the marks</source>
        <translation>Enregistrer les notes</translation>
    </message>
    <message>
        <source>Save, and the next list</source>
        <translation>Enregistrer, liste suivante</translation>
    </message>
    <message>
        <source>A pupil&apos;s row is only half marked, and will not be kept.</source>
        <translation>Une ligne n&apos;est remplie qu&apos;à moitié et ne sera pas gardée.</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>Abandonner</translation>
    </message>
</context>
<context>
    <name>wordhall::PictureView</name>
    <message>
        <source>A picture of the word</source>
        <translation>Une image du mot</translation>
    </message>
</context>
<context>
    <name>wordhall::PinDialog</name>
    <message>
        <source>Teacher&apos;s PIN</source>
        <translation>Code de l&apos;enseignant</translation>
    </message>
    <message>
        <source>It keeps marks, lists and settings from your pupils. Use at least four digits or letters.</source>
        <translation>Il protège les notes, les listes et les réglages. Prends au moins quatre chiffres ou lettres.</translation>
    </message>
    <message>
        <source>PIN</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>The same again</source>
        <translation>Encore une fois</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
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
        <translation>Jouer en tant que %1</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
</context>
<context>
    <name>wordhall::PlayersPage</name>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Name of a new player</source>
        <translation>Nom d’un nouveau joueur</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Play as this player</source>
        <translation>Jouer avec ce joueur</translation>
    </message>
    <message>
        <source>Merge into</source>
        <translation>Fusionner avec</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Retirer…</translation>
    </message>
    <message>
        <source>Colour %1</source>
        <translation>Couleur %1</translation>
    </message>
    <message>
        <source>Type the new player&apos;s name first.</source>
        <translation>Tape d’abord le nom du nouveau joueur.</translation>
    </message>
    <message>
        <source>Two players now have this name.</source>
        <translation>Deux joueurs portent maintenant ce nom.</translation>
    </message>
    <message>
        <source>Give all the games and progress of %1 to %2? This cannot be undone.</source>
        <translation>Donner toutes les parties et tous les progrès de %1 à %2&#xa0;? C’est irréversible.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusionner</translation>
    </message>
    <message>
        <source>Remove %1, with all their scores, games and progress? This cannot be undone.</source>
        <translation>Retirer %1, avec tous ses scores, parties et progrès&#xa0;? C’est irréversible.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
</context>
<context>
    <name>wordhall::PreviewDialog</name>
    <message>
        <source>Word list</source>
        <translation>Liste de mots</translation>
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
    <message>
        <source>The table in the file</source>
        <translation>Le tableau du fichier</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Catégorie</translation>
    </message>
    <message>
        <source>All categories</source>
        <translation>Toutes catégories</translation>
    </message>
    <message>
        <source>Choose the column that holds the words.</source>
        <translation>Choisis la colonne des mots.</translation>
    </message>
    <message>
        <source>No words were found.</source>
        <translation>Aucun mot trouvé.</translation>
    </message>
    <message>
        <source>How should these lines be read?</source>
        <translation>Comment lire ces lignes&#xa0;?</translation>
    </message>
    <message>
        <source>Is “%1” one of the words?</source>
        <translation>«&#xa0;%1&#xa0;» fait-il partie des mots&#xa0;?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No, a title</source>
        <translation>Non, un titre</translation>
    </message>
    <message numerus="yes">
        <source>%n lines have no clue, such as “%1”. Are they words too?</source>
        <translation>
            <numerusform>%n ligne n&apos;a pas d&apos;indice&#xa0;: «&#xa0;%1&#xa0;». Est-ce aussi un mot&#xa0;?</numerusform>
            <numerusform>%n lignes n&apos;ont pas d&apos;indice, comme «&#xa0;%1&#xa0;». Sont-elles aussi des mots&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>No, titles and notes</source>
        <translation>Non, des titres et des notes</translation>
    </message>
</context>
<context>
    <name>wordhall::ProgressPage</name>
    <message>
        <source>Progress</source>
        <translation>Progrès</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>Manches gagnées</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Meilleure série</translation>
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
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Mode</translation>
    </message>
    <message>
        <source>Top five</source>
        <translation>Top 5</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Mots</translation>
    </message>
    <message>
        <source>After six games you will see here whether you are improving.</source>
        <translation>Après six parties, tu verras ici si tu progresses.</translation>
    </message>
    <message>
        <source>Improving: your last %L1 games average %L2, up from %L3.</source>
        <translation>En progrès&#xa0;: tes %L1 dernières parties font %L2 en moyenne, contre %L3.</translation>
    </message>
    <message>
        <source>Steady: your last %L1 games average %L2, after %L3.</source>
        <translation>Stable&#xa0;: tes %L1 dernières parties font %L2 en moyenne, contre %L3.</translation>
    </message>
    <message>
        <source>A dip: your last %L1 games average %L2, down from %L3.</source>
        <translation>En baisse&#xa0;: tes %L1 dernières parties font %L2 en moyenne, contre %L3.</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>Jours de suite</translation>
    </message>
    <message>
        <source>Days of dailies</source>
        <translation>Jours de défis</translation>
    </message>
    <message>
        <source>Rounds played each day</source>
        <translation>Manches jouées par jour</translation>
    </message>
    <message>
        <source>Won in a row</source>
        <translation>Gagnées de suite</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Partie %1</translation>
    </message>
    <message>
        <source>Games finished</source>
        <translation>Parties finies</translation>
    </message>
</context>
<context>
    <name>wordhall::PupilsPanel</name>
    <message>
        <source>Add names…</source>
        <translation>Ajouter…</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Élèves</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n élève</numerusform>
            <numerusform>%n élèves</numerusform>
        </translation>
    </message>
    <message>
        <source>Start with Add names, and paste your register.</source>
        <translation>Commence par «&#xa0;Ajouter&#xa0;» et colle ta liste d’élèves.</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renommer…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>Déplacer vers %1</translation>
    </message>
    <message>
        <source>Remove from this class</source>
        <translation>Retirer de cette classe</translation>
    </message>
    <message>
        <source>Delete all data…</source>
        <translation>Supprimer toutes les données…</translation>
    </message>
    <message>
        <source>Delete %1, with all their attempts, scores and games? This cannot be undone.</source>
        <translation>Supprimer %1, avec tous ses essais, scores et parties&#xa0;? C’est irréversible.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Choose a pupil to rename, group, move or remove.</source>
        <translation>Choisis un élève pour le renommer, le grouper, le déplacer ou le retirer.</translation>
    </message>
    <message>
        <source>No group</source>
        <translation>Aucun groupe</translation>
    </message>
    <message>
        <source>New group…</source>
        <translation>Nouveau groupe…</translation>
    </message>
    <message>
        <source>The group&apos;s name</source>
        <translation>Nom du groupe</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Groupe</translation>
    </message>
</context>
<context>
    <name>wordhall::ReadingBar</name>
    <message>
        <source>Sheet</source>
        <translation>Feuille</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>Séparateur</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Encodage</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>No separator</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulation</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Virgule</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Point-virgule</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>Barre</translation>
    </message>
    <message>
        <source>Colon</source>
        <translation>Deux-points</translation>
    </message>
    <message>
        <source>Equals sign</source>
        <translation>Signe égal</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>Tiret</translation>
    </message>
    <message>
        <source>Brackets</source>
        <translation>Parenthèses</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>Espaces</translation>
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
        <source>Other…</source>
        <translation>Autre…</translation>
    </message>
    <message>
        <source>What stands between a word and its clue?</source>
        <translation>Qu’y a-t-il entre un mot et son indice&#xa0;?</translation>
    </message>
</context>
<context>
    <name>wordhall::ReadingPage</name>
    <message>
        <source>Voice and reading</source>
        <translation>Voix et lecture</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Voice and sounds</source>
        <translation>Voix et sons</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>Voix</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Sons</translation>
    </message>
    <message>
        <source>A sample of tiles</source>
        <translation>Exemple de lettres</translation>
    </message>
    <message>
        <source>Lower-case letters</source>
        <translation>Lettres minuscules</translation>
    </message>
    <message>
        <source>Beginners&apos; typeface</source>
        <translation>Police pour débutants</translation>
    </message>
    <message>
        <source>Wider spacing</source>
        <translation>Espacement plus large</translation>
    </message>
    <message>
        <source>Pictures as clues</source>
        <translation>Images comme indices</translation>
    </message>
    <message>
        <source>Free clues</source>
        <translation>Indices gratuits</translation>
    </message>
    <message>
        <source>Very slow</source>
        <translation>Très lente</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lente</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Very fast</source>
        <translation>Très rapide</translation>
    </message>
    <message>
        <source>Hear the voice</source>
        <translation>Écouter la voix</translation>
    </message>
    <message>
        <source>Early reader: %1</source>
        <translation>Lecteur débutant&#xa0;: %1</translation>
    </message>
    <message>
        <source>Starting the voice…</source>
        <translation>La voix démarre…</translation>
    </message>
</context>
<context>
    <name>wordhall::ReportPage</name>
    <message>
        <source>Report</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Print or export</source>
        <translation>Imprimer, exporter</translation>
    </message>
    <message>
        <source>Pack of hardest words</source>
        <translation>Paquet des difficiles</translation>
    </message>
    <message>
        <source>Reading the attempts…</source>
        <translation>Lecture des essais…</translation>
    </message>
    <message>
        <source>Hardest words: %1</source>
        <translation>Mots difficiles&#xa0;: %1</translation>
    </message>
    <message>
        <source>Week</source>
        <translation>Semaine</translation>
    </message>
    <message>
        <source>Kind of work</source>
        <translation>Type de travail</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Open this test</source>
        <translation>Ouvrir ce test</translation>
    </message>
    <message>
        <source>Close this test</source>
        <translation>Fermer ce test</translation>
    </message>
    <message>
        <source>The test is open.</source>
        <translation>Le test est ouvert.</translation>
    </message>
    <message>
        <source>The test is closed.</source>
        <translation>Le test est fermé.</translation>
    </message>
    <message>
        <source>Choose a pupil&apos;s row for a resit or their homework</source>
        <translation>Choisis la ligne d&apos;un élève pour un rattrapage ou ses devoirs</translation>
    </message>
    <message>
        <source>Allow %1 a resit</source>
        <translation>Accorder un rattrapage à %1</translation>
    </message>
    <message>
        <source>%1 can take the test again. Both sittings will stay.</source>
        <translation>%1 peut repasser le test. Les deux notes resteront.</translation>
    </message>
    <message>
        <source>Homework from “%1”</source>
        <translation>Devoirs de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Take it out</source>
        <translation>Les retirer</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>Déplacer vers %1</translation>
    </message>
    <message>
        <source>Test sat by someone else (%1/%2)</source>
        <translation>Test passé par quelqu’un d’autre (%1/%2)</translation>
    </message>
    <message>
        <source>Take this out of the record of %1?</source>
        <translation>Retirer ceci des résultats de %1&#xa0;?</translation>
    </message>
</context>
<context>
    <name>wordhall::ResultPanel</name>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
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
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message>
        <source>Worth learning</source>
        <translation>À retenir</translation>
    </message>
    <message>
        <source>A new personal best!</source>
        <translation>Nouveau record personnel&#xa0;!</translation>
    </message>
    <message>
        <source>Number %1 in the top five!</source>
        <translation>Numéro %1 du top 5&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) short of the top five</source>
        <translation>
            <numerusform>À %n point du top 5</numerusform>
            <numerusform>À %n points du top 5</numerusform>
        </translation>
    </message>
    <message>
        <source>The last word</source>
        <translation>Le dernier mot</translation>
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
        <translation>Vict.</translation>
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
</context>
<context>
    <name>wordhall::ScoreSheet</name>
    <message>
        <source>Best</source>
        <translation>Record</translation>
    </message>
</context>
<context>
    <name>wordhall::SecretPanel</name>
    <message>
        <source>Secret word</source>
        <translation>Mot secret</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Afficher</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Doux</translation>
    </message>
    <message>
        <source>Mostly tries common letters.</source>
        <translation>Tente surtout des lettres fréquentes.</translation>
    </message>
    <message>
        <source>Clever</source>
        <translation>Malin</translation>
    </message>
    <message>
        <source>Thinks of familiar words.</source>
        <translation>Pense aux mots courants.</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>As</translation>
    </message>
    <message>
        <source>Knows the whole dictionary.</source>
        <translation>Connaît tout le dictionnaire.</translation>
    </message>
    <message>
        <source>That word is not in the dictionary. Check it, or press Start once more.</source>
        <translation>Ce mot n’est pas dans le dictionnaire. Vérifie-le, ou valide encore une fois.</translation>
    </message>
    <message>
        <source>That word is not in the dictionary, so the computer cannot play it.</source>
        <translation>Ce mot n’est pas dans le dictionnaire&#xa0;: l’ordinateur ne peut pas le jouer.</translation>
    </message>
    <message>
        <source>The family filter does not allow that word.</source>
        <translation>Le filtre familial n’autorise pas ce mot.</translation>
    </message>
    <message>
        <source>Type at least two letters, with no digits or symbols.</source>
        <translation>Tape au moins deux lettres, sans chiffres ni symboles.</translation>
    </message>
    <message>
        <source>You have set that word already.</source>
        <translation>Tu as déjà proposé ce mot.</translation>
    </message>
</context>
<context>
    <name>wordhall::SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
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
    <message>
        <source>Voice and reading</source>
        <translation>Voix et lecture</translation>
    </message>
    <message>
        <source>English spelling</source>
        <translation>Orthographe anglaise</translation>
    </message>
    <message>
        <source>British</source>
        <translation>Britannique</translation>
    </message>
    <message>
        <source>American</source>
        <translation>Américaine</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
</context>
<context>
    <name>wordhall::SheetDialog</name>
    <message>
        <source>Printed sheets</source>
        <translation>Fiches à imprimer</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Difficulté</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Mots</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versions</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>With answer key</source>
        <translation>Avec le corrigé</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Mix again</source>
        <translation>Mélanger</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Page suivante</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>En PDF…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Feuille</translation>
    </message>
    <message>
        <source>A named copy for each pupil</source>
        <translation>Une copie au nom de chaque élève</translation>
    </message>
    <message>
        <source>Lower case</source>
        <translation>Minuscules</translation>
    </message>
    <message>
        <source>Large print</source>
        <translation>Gros caractères</translation>
    </message>
</context>
<context>
    <name>wordhall::SignInPage</name>
    <message>
        <source>Classroom</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Teacher…</source>
        <translation>Enseignant…</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Élèves</translation>
    </message>
    <message>
        <source>Other players</source>
        <translation>Autres joueurs</translation>
    </message>
    <message>
        <source>Choose your name</source>
        <translation>Choisis ton nom</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>S’entraîner</translation>
    </message>
    <message>
        <source>Take the test</source>
        <translation>Passer le test</translation>
    </message>
    <message>
        <source>You have one go.</source>
        <translation>Tu n&apos;as qu&apos;un essai.</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Hello, %1!</source>
        <translation>Bonjour, %1&#xa0;!</translation>
    </message>
    <message>
        <source>I am not %1</source>
        <translation>Je ne suis pas %1</translation>
    </message>
</context>
<context>
    <name>wordhall::SoloPage</name>
    <message>
        <source>Tiles</source>
        <translation>Jetons</translation>
    </message>
    <message>
        <source>Next rack</source>
        <translation>Autres jetons</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objectif</translation>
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
        <translation>Score</translation>
    </message>
    <message>
        <source>Every word found</source>
        <translation>Tous les mots trouvés</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) to %1</source>
        <translation>
            <numerusform>Encore %n point pour %1</numerusform>
            <numerusform>Encore %n points pour %1</numerusform>
        </translation>
    </message>
    <message>
        <source>You found them all!</source>
        <translation>Tu les as tous trouvés&#xa0;!</translation>
    </message>
    <message>
        <source>Pick any word to see what it means.</source>
        <translation>Choisis un mot pour voir son sens.</translation>
    </message>
    <message>
        <source>New rank: %1</source>
        <translation>Nouveau rang&#xa0;: %1</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>Bien joué&#xa0;!</translation>
    </message>
    <message>
        <source>Here are the words</source>
        <translation>Voici les mots</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) to %1</source>
        <translation>
            <numerusform>%n mot avant %1</numerusform>
            <numerusform>%n mots avant %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::Speaker</name>
    <message>
        <source>Add one in Windows Settings, under Time &amp; language, Speech.</source>
        <translation>Ajoutes-en une dans les paramètres de Windows, sous Heure et langue, Voix.</translation>
    </message>
    <message>
        <source>Add one in System Settings, under Accessibility, Spoken Content.</source>
        <translation>Ajoutes-en une dans Réglages Système, sous Accessibilité, Contenu énoncé.</translation>
    </message>
    <message>
        <source>This computer has no voice for %1.</source>
        <translation>Cet ordinateur n’a pas de voix pour cette langue (%1).</translation>
    </message>
    <message>
        <source>Install the package speech-dispatcher-espeak-ng.</source>
        <translation>Installe le paquet speech-dispatcher-espeak-ng.</translation>
    </message>
</context>
<context>
    <name>wordhall::SpellingBoard</name>
    <message>
        <source>Slower</source>
        <translation>Plus lent</translation>
    </message>
    <message>
        <source>Show me first</source>
        <translation>Voir d’abord</translation>
    </message>
    <message>
        <source>Your attempt beside the word</source>
        <translation>Ton essai à côté du mot</translation>
    </message>
    <message>
        <source>Your spelling</source>
        <translation>Ta réponse</translation>
    </message>
    <message>
        <source>Capital letter</source>
        <translation>Majuscule</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>I don&apos;t know</source>
        <translation>Je ne sais pas</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Lettres</translation>
    </message>
    <message>
        <source>Hear it again</source>
        <translation>Réécouter</translation>
    </message>
    <message>
        <source>Hear it again (Ctrl+R)</source>
        <translation>Réécouter (Ctrl+R)</translation>
    </message>
    <message>
        <source>Type the word in letters.</source>
        <translation>Écris le mot en lettres.</translation>
    </message>
    <message>
        <source>Next word</source>
        <translation>Mot suivant</translation>
    </message>
    <message>
        <source>Cover it</source>
        <translation>Cacher</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>Once more</source>
        <translation>Encore une fois</translation>
    </message>
    <message>
        <source>Word %1 of %2</source>
        <translation>Mot %1 sur %2</translation>
    </message>
    <message>
        <source>Listen, then spell.</source>
        <translation>Écoute, puis écris.</translation>
    </message>
    <message>
        <source>Look, cover, then spell.</source>
        <translation>Regarde, cache, puis écris.</translation>
    </message>
    <message>
        <source>That&apos;s it. This word will come back.</source>
        <translation>C’est ça. Ce mot reviendra.</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Juste&#xa0;!</translation>
    </message>
    <message>
        <source>Look at the marks, then type it right.</source>
        <translation>Regarde les marques, puis corrige.</translation>
    </message>
    <message>
        <source>Look closely, then cover it.</source>
        <translation>Regarde bien, puis cache-le.</translation>
    </message>
    <message>
        <source>Starting the voice…</source>
        <translation>La voix démarre…</translation>
    </message>
    <message>
        <source>Type the word.</source>
        <translation>Écris le mot.</translation>
    </message>
    <message>
        <source>Finding your first lesson</source>
        <translation>On cherche ta première leçon</translation>
    </message>
</context>
<context>
    <name>wordhall::SpellingKeyboard</name>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
</context>
<context>
    <name>wordhall::SpellingPage</name>
    <message>
        <source>Spelling</source>
        <translation>Dictée</translation>
    </message>
    <message>
        <source>Pin as This week</source>
        <translation>Épingler pour la semaine</translation>
    </message>
    <message>
        <source>This test needs a voice</source>
        <translation>Ce test a besoin d’une voix</translation>
    </message>
    <message>
        <source>Practise instead</source>
        <translation>S’entraîner</translation>
    </message>
    <message>
        <source>Top five</source>
        <translation>Top 5</translation>
    </message>
    <message>
        <source>Marked sheet</source>
        <translation>Correction</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>S’entraîner</translation>
    </message>
    <message>
        <source>Test me</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>Keep going!</source>
        <translation>Continue&#xa0;!</translation>
    </message>
    <message>
        <source>Every word right!</source>
        <translation>Tout est juste&#xa0;!</translation>
    </message>
    <message>
        <source>%1 of %2 right first time</source>
        <translation>%1 sur %2 du premier coup</translation>
    </message>
    <message>
        <source>Watch out for: %1</source>
        <translation>Attention&#xa0;: %1</translation>
    </message>
    <message>
        <source>Words you missed will be back for review.</source>
        <translation>Les mots manqués reviendront.</translation>
    </message>
    <message>
        <source>They will come back now and then, so that they stick.</source>
        <translation>Ils reviendront de temps en temps, pour ne pas les oublier.</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) could not be asked without a clue.</source>
        <translation>
            <numerusform>%n mot écarté, faute d’indice.</numerusform>
            <numerusform>%n mots écartés, faute d’indice.</numerusform>
        </translation>
    </message>
    <message>
        <source>Done for today</source>
        <translation>Fini pour aujourd’hui</translation>
    </message>
    <message>
        <source>Review more</source>
        <translation>Encore</translation>
    </message>
    <message>
        <source>This list is now on Home, as This week.</source>
        <translation>Cette liste est à l’accueil, sous «&#xa0;Cette semaine&#xa0;».</translation>
    </message>
    <message>
        <source>End the test here? It will be marked as unfinished, and you cannot go on with it.</source>
        <translation>Arrêter le test ici&#xa0;? Il sera noté comme inachevé, et tu ne pourras pas le reprendre.</translation>
    </message>
    <message>
        <source>End the test</source>
        <translation>Arrêter le test</translation>
    </message>
    <message>
        <source>There is no clue or sentence to ask these words by.</source>
        <translation>Il n&apos;y a ni indice ni phrase pour demander ces mots.</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Inachevé</translation>
    </message>
    <message>
        <source>Next pupil</source>
        <translation>Élève suivant</translation>
    </message>
    <message>
        <source>Pause it (teacher)</source>
        <translation>Mettre en pause (enseignant)</translation>
    </message>
    <message>
        <source>Give my age</source>
        <translation>Donner mon âge</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message numerus="yes">
        <source>%n year(s) old</source>
        <translation>
            <numerusform>%n an</numerusform>
            <numerusform>%n ans</numerusform>
        </translation>
    </message>
    <message>
        <source>A new sticker!</source>
        <translation>Un nouvel autocollant&#xa0;!</translation>
    </message>
    <message>
        <source>That&apos;s enough for today.</source>
        <translation>C&apos;est assez pour aujourd&apos;hui.</translation>
    </message>
    <message>
        <source>You have passed “%1”.</source>
        <translation>Tu as réussi «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Next time, spell “%1” without looking, for its sticker.</source>
        <translation>La prochaine fois, écris «&#xa0;%1&#xa0;» sans regarder pour gagner l&apos;autocollant.</translation>
    </message>
    <message>
        <source>See my map</source>
        <translation>Voir ma carte</translation>
    </message>
    <message>
        <source>We will look at “%1” again another day.</source>
        <translation>On reverra «&#xa0;%1&#xa0;» un autre jour.</translation>
    </message>
</context>
<context>
    <name>wordhall::Storage</name>
    <message>
        <source>%1 was removed from this computer, and was not restored.</source>
        <translation>Le profil de %1 a été supprimé de cet ordinateur, et n&apos;a pas été restauré.</translation>
    </message>
    <message>
        <source>This folder cannot be changed, so %1 was not removed.</source>
        <translation>Ce dossier ne peut pas être modifié&#xa0;: le profil de %1 n&apos;a pas été supprimé.</translation>
    </message>
</context>
<context>
    <name>wordhall::TeacherGate</name>
    <message>
        <source>Choose a teacher&apos;s PIN</source>
        <translation>Choisis un code d&apos;enseignant</translation>
    </message>
    <message>
        <source>This needs the teacher&apos;s PIN</source>
        <translation>Il faut le code de l&apos;enseignant</translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translation>Ce n&apos;est pas le code.</translation>
    </message>
    <message>
        <source>That is too short.</source>
        <translation>C&apos;est trop court.</translation>
    </message>
    <message>
        <source>The two do not match.</source>
        <translation>Les deux ne sont pas identiques.</translation>
    </message>
</context>
<context>
    <name>wordhall::TeamsBoard</name>
    <message>
        <source>End game</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Valider</translation>
    </message>
    <message>
        <source>Next word</source>
        <translation>Mot suivant</translation>
    </message>
    <message>
        <source>That has been tried.</source>
        <translation>Déjà essayé.</translation>
    </message>
    <message>
        <source>Type the whole word.</source>
        <translation>Écris le mot en entier.</translation>
    </message>
    <message>
        <source>Your turn, %1</source>
        <translation>À vous, %1</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gagne&#xa0;!</translation>
    </message>
    <message>
        <source>A tie: %1</source>
        <translation>Égalité&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 got it: +%2</source>
        <translation>%1 a trouvé&#xa0;: +%2</translation>
    </message>
    <message>
        <source>Nobody got it.</source>
        <translation>Personne n’a trouvé.</translation>
    </message>
    <message>
        <source>Word %1 of %2</source>
        <translation>Mot %1 sur %2</translation>
    </message>
    <message>
        <source>See the score</source>
        <translation>Voir le score</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Word: %1</source>
        <translation>Mot&#xa0;: %1</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Lettres</translation>
    </message>
    <message>
        <source>Undo move</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>wordhall::TeamsPage</name>
    <message>
        <source>Teams</source>
        <translation>Équipes</translation>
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
        <source>Words</source>
        <translation>Mots</translation>
    </message>
    <message>
        <source>Start in full screen</source>
        <translation>Lancer en plein écran</translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>Équipe %1</translation>
    </message>
    <message>
        <source>Teams take turns to call a letter. The team that completes the word gets the bonus.</source>
        <translation>Les équipes proposent une lettre à tour de rôle. Celle qui finit le mot gagne le bonus.</translation>
    </message>
    <message>
        <source>Teams take turns to try the whole word. The sooner it is found, the more it scores.</source>
        <translation>Les équipes proposent le mot à tour de rôle. Plus tôt il est trouvé, plus il rapporte.</translation>
    </message>
    <message>
        <source>Go on with the match</source>
        <translation>Reprendre la partie</translation>
    </message>
</context>
<context>
    <name>wordhall::TermPlanPage</name>
    <message>
        <source>Term plan</source>
        <translation>Planning</translation>
    </message>
    <message>
        <source>From the course</source>
        <translation>Depuis le parcours</translation>
    </message>
    <message>
        <source>Open a spreadsheet…</source>
        <translation>Ouvrir un tableur…</translation>
    </message>
    <message>
        <source>Weeks</source>
        <translation>Semaines</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Spreadsheets</source>
        <translation>Tableurs</translation>
    </message>
    <message>
        <source>Take this week&apos;s lists out of the plan?</source>
        <translation>Retirer du plan les listes de cette semaine&#xa0;?</translation>
    </message>
    <message>
        <source>The plan is as it was.</source>
        <translation>Le plan reste inchangé.</translation>
    </message>
    <message>
        <source>Lists whose week is over were left out: %1.</source>
        <translation>Listes de semaines passées, laissées de côté&#xa0;: %1.</translation>
    </message>
    <message>
        <source>This week</source>
        <translation>Cette semaine</translation>
    </message>
    <message>
        <source>Holiday</source>
        <translation>Vacances</translation>
    </message>
    <message>
        <source>Take a stage of the course, or open a spreadsheet with weeks as rows or columns.</source>
        <translation>Prends une étape du parcours, ou ouvre un tableur avec les semaines en lignes ou en colonnes.</translation>
    </message>
    <message>
        <source>No holiday</source>
        <translation>Pas de vacances</translation>
    </message>
    <message>
        <source>Make it a holiday</source>
        <translation>Mettre en vacances</translation>
    </message>
    <message>
        <source>Choose the first lesson, for:</source>
        <translation>Choisis la première leçon, pour&#xa0;:</translation>
    </message>
    <message>
        <source>The whole class</source>
        <translation>Toute la classe</translation>
    </message>
    <message numerus="yes">
        <source>Replace the %n list(s) planned for these weeks?</source>
        <translation>
            <numerusform>Remplacer %n liste prévue pour ces semaines&#xa0;?</numerusform>
            <numerusform>Remplacer les %n listes prévues pour ces semaines&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>No group</source>
        <translation>Aucun groupe</translation>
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
</context>
<context>
    <name>wordhall::TilesPage</name>
    <message>
        <source>Tiles</source>
        <translation>Jetons</translation>
    </message>
    <message>
        <source>Bag</source>
        <translation>Sac</translation>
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
        <source>Time is up!</source>
        <translation>Le temps est écoulé&#xa0;!</translation>
    </message>
    <message>
        <source>Use the international tiles</source>
        <translation>Utiliser les jetons internationaux</translation>
    </message>
    <message numerus="yes">
        <source>%n familiar, in bold</source>
        <translation>
            <numerusform>%n connu, en gras</numerusform>
            <numerusform>%n connus, en gras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln point</numerusform>
            <numerusform>%Ln points</numerusform>
        </translation>
    </message>
    <message>
        <source>It is a tie! Congratulations to %1 and %2.</source>
        <translation>Égalité&#xa0;! Bravo à %1 et %2.</translation>
    </message>
    <message>
        <source>%1 wins the race!</source>
        <translation>%1 gagne&#xa0;!</translation>
    </message>
    <message>
        <source>A personal best!</source>
        <translation>Record personnel&#xa0;!</translation>
    </message>
    <message>
        <source>Number %1 in the top five!</source>
        <translation>Numéro %1 du top 5&#xa0;!</translation>
    </message>
    <message>
        <source>◆ marks a word that only one player found.</source>
        <translation>◆ signale un mot que personne d’autre n’a trouvé.</translation>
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
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
</context>
<context>
    <name>wordhall::TodayPage</name>
    <message>
        <source>Everyday words</source>
        <translation>Mots courants</translation>
    </message>
    <message>
        <source>Copy my results</source>
        <translation>Copier mes résultats</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copié</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendrier</translation>
    </message>
    <message>
        <source>Harder words</source>
        <translation>Mots plus durs</translation>
    </message>
</context>
<context>
    <name>wordhall::Transcript</name>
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
    <name>wordhall::TrayPanel</name>
    <message>
        <source>Shuffle</source>
        <translation>Mélanger</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Valider</translation>
    </message>
    <message>
        <source>Make a word</source>
        <translation>Forme un mot</translation>
    </message>
    <message>
        <source>Click, drag or type the tiles. Space shuffles, and Esc clears.</source>
        <translation>Clique, glisse ou tape. Espace mélange, Échap efface.</translation>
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
    <message>
        <source>You have no %1 left.</source>
        <translation>Il ne te reste pas de %1.</translation>
    </message>
</context>
<context>
    <name>wordhall::TrayView</name>
    <message>
        <source>Tiles: %1</source>
        <translation>Jetons&#xa0;: %1</translation>
    </message>
    <message>
        <source>Your word: %1</source>
        <translation>Ton mot&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1, in use</source>
        <translation>%1, utilisé</translation>
    </message>
</context>
<context>
    <name>wordhall::TryGrid</name>
    <message>
        <source>Word: %1</source>
        <translation>Mot&#xa0;: %1</translation>
    </message>
    <message>
        <source>Try %1: %2</source>
        <translation>Essai %1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>wordhall::UpcomingWords</name>
    <message>
        <source>Due now</source>
        <translation>À revoir</translation>
    </message>
    <message>
        <source>Tomorrow</source>
        <translation>Demain</translation>
    </message>
    <message numerus="yes">
        <source>In %n day(s)</source>
        <translation>
            <numerusform>Dans %n jour</numerusform>
            <numerusform>Dans %n jours</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::WordCard</name>
    <message>
        <source>Meaning</source>
        <translation>Sens</translation>
    </message>
    <message>
        <source>With one more letter: %1</source>
        <translation>Avec une lettre de plus&#xa0;: %1</translation>
    </message>
    <message>
        <source>In a pattern, ? is any one letter, * is any number of letters, and [aeiou] is one of those.</source>
        <translation>Dans un motif, ? vaut une lettre, * un nombre quelconque de lettres, et [aeiou] l’une de celles-ci.</translation>
    </message>
</context>
<context>
    <name>wordhall::WordEndCard</name>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Earlier move</source>
        <translation>Coup précédent</translation>
    </message>
    <message>
        <source>Later move</source>
        <translation>Coup suivant</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Coach</translation>
    </message>
    <message>
        <source>Move %1 of %2.</source>
        <translation>Coup %1 sur %2.</translation>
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
    <message numerus="yes">
        <source>%1, %n hidden</source>
        <translation>
            <numerusform>%1, %n masqué</numerusform>
            <numerusform>%1, %n masqués</numerusform>
        </translation>
    </message>
    <message>
        <source>rare</source>
        <translation>rare</translation>
    </message>
    <message>
        <source>found by nobody else</source>
        <translation>trouvé par personne d’autre</translation>
    </message>
</context>
<context>
    <name>wordhall::WordSpotlight</name>
    <message>
        <source>Found: %1</source>
        <translation>Trouvé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Missed: %1</source>
        <translation>Manqué&#xa0;: %1</translation>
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
    <message>
        <source>Category</source>
        <translation>Catégorie</translation>
    </message>
    <message>
        <source>All categories</source>
        <translation>Toutes catégories</translation>
    </message>
    <message>
        <source>This week: %1</source>
        <translation>Cette semaine&#xa0;: %1</translation>
    </message>
    <message>
        <source>Age %1: %2</source>
        <translation>%1 ans&#xa0;: %2</translation>
    </message>
    <message>
        <source>Course lessons</source>
        <translation>Leçons du parcours</translation>
    </message>
</context>
</TS>
