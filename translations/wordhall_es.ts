<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES">
<context>
    <name>Audience</name>
    <message>
        <source>Not chosen</source>
        <translation>Sin elegir</translation>
    </message>
    <message>
        <source>A child</source>
        <translation>Un niño</translation>
    </message>
    <message>
        <source>A casual player</source>
        <translation>Un aficionado</translation>
    </message>
    <message>
        <source>A keen player</source>
        <translation>Un experto</translation>
    </message>
    <message>
        <source>Everyday words and gentle rivals. Missed words come back.</source>
        <translation>Palabras cotidianas y rivales amables. Las falladas vuelven.</translation>
    </message>
    <message>
        <source>Everyday words and an even game, with no drills.</source>
        <translation>Palabras cotidianas y partidas igualadas, sin repasos.</translation>
    </message>
    <message>
        <source>Harder words and expert rivals, with no drills.</source>
        <translation>Palabras más difíciles y rivales expertos, sin repasos.</translation>
    </message>
</context>
<context>
    <name>BackgroundTask</name>
    <message>
        <source>There is not enough memory for so many words.</source>
        <translation>No hay memoria suficiente para tantas palabras.</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Un momento…</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>This backup comes from a newer version of Wordhall.</source>
        <translation>Esta copia de seguridad es de una versión más reciente de Wordhall.</translation>
    </message>
    <message>
        <source>This is not a Wordhall backup, or it is damaged.</source>
        <translation>Esto no es una copia de seguridad de Wordhall, o está dañada.</translation>
    </message>
    <message>
        <source>Not everything could be saved here.</source>
        <translation>No se ha podido guardar todo aquí.</translation>
    </message>
    <message>
        <source>No backup was made, since it would be incomplete.</source>
        <translation>No se ha hecho la copia, porque quedaría incompleta.</translation>
    </message>
    <message>
        <source>This is not a Wordhall backup, so it was not replaced.</source>
        <translation>No es una copia de seguridad de Wordhall, así que no se ha reemplazado.</translation>
    </message>
</context>
<context>
    <name>BackupDialogs</name>
    <message>
        <source>Wordhall backups</source>
        <translation>Copias de seguridad de Wordhall</translation>
    </message>
    <message>
        <source>The backup has been merged with what was here.</source>
        <translation>La copia de seguridad se ha combinado con lo que ya había.</translation>
    </message>
    <message>
        <source>Your latest changes are not saved. You can save everything as a backup somewhere else, and restore it later.</source>
        <translation>Tus últimos cambios no están guardados. Puedes guardar una copia de todo en otro lugar y restaurarla después.</translation>
    </message>
    <message>
        <source>Save somewhere else…</source>
        <translation>Guardar en otro lugar…</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Salir de todos modos</translation>
    </message>
    <message>
        <source>Is %1 from the backup the %2 who was here already? Making one of them cannot be undone.</source>
        <translation>¿%1, de la copia, y %2, que ya estaba aquí, son la misma persona? Unirlos no se puede deshacer.</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Board needs at least %1 tiles.</source>
        <translation>Tablero necesita al menos %1 fichas.</translation>
    </message>
    <message>
        <source>%1 is not in the word list.</source>
        <translation>%1 no está en la lista.</translation>
    </message>
    <message>
        <source>The rack does not hold those tiles.</source>
        <translation>Esas fichas no están en el atril.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partida ha terminado.</translation>
    </message>
    <message>
        <source>Tiles can be exchanged only while the bag holds seven.</source>
        <translation>Solo se puede cambiar si quedan siete fichas en la bolsa.</translation>
    </message>
    <message numerus="yes">
        <source>%n blank(s)</source>
        <translation>
            <numerusform>%n comodín</numerusform>
            <numerusform>%n comodines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 lays all seven tiles and takes the bonus, for %n point(s) more.</source>
        <translation>
            <numerusform>%1 pone las siete fichas y gana el premio: %n punto más.</numerusform>
            <numerusform>%1 pone las siete fichas y gana el premio: %n puntos más.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 reaches a triple-word square, for %n point(s) more.</source>
        <translation>
            <numerusform>%1 llega a un triple de palabra: %n punto más.</numerusform>
            <numerusform>%1 llega a un triple de palabra: %n puntos más.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 reaches a double-word square, for %n point(s) more.</source>
        <translation>
            <numerusform>%1 llega a un doble de palabra: %n punto más.</numerusform>
            <numerusform>%1 llega a un doble de palabra: %n puntos más.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 puts the %2 on a letter bonus, for %n point(s) more.</source>
        <translation>
            <numerusform>%1 pone la %2 en un premio de letra: %n punto más.</numerusform>
            <numerusform>%1 pone la %2 en un premio de letra: %n puntos más.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 makes %2 words at once, for %n point(s) more.</source>
        <translation>
            <numerusform>%1 forma %2 palabras a la vez: %n punto más.</numerusform>
            <numerusform>%1 forma %2 palabras a la vez: %n puntos más.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 scores %n point(s) more.</source>
        <translation>
            <numerusform>%1 suma %n punto más.</numerusform>
            <numerusform>%1 suma %n puntos más.</numerusform>
        </translation>
    </message>
    <message>
        <source>These tiles work badly together, so it is better to exchange them all.</source>
        <translation>Estas fichas combinan mal, así que es mejor cambiarlas todas.</translation>
    </message>
    <message>
        <source>It is better to exchange, and keep %1 for a stronger turn.</source>
        <translation>Es mejor cambiar y guardar %1 para una jugada más fuerte.</translation>
    </message>
    <message>
        <source>%1 uses the last tiles, so it ends the game and takes the others&apos; points.</source>
        <translation>%1 usa las últimas fichas, acaba la partida y se lleva los puntos ajenos.</translation>
    </message>
    <message>
        <source>%1 leaves fewer points on the rack for the end.</source>
        <translation>%1 deja menos puntos en el atril para el final.</translation>
    </message>
    <message>
        <source>%1 saves %2 for a stronger turn.</source>
        <translation>%1 guarda %2 para una jugada más fuerte.</translation>
    </message>
    <message>
        <source>%1 gets rid of %2, for a better next turn.</source>
        <translation>%1 se libra de %2, para un mejor turno después.</translation>
    </message>
    <message>
        <source>%1 keeps %2, for a better next turn than with %3.</source>
        <translation>%1 guarda %2, mejor para el próximo turno que %3.</translation>
    </message>
    <message>
        <source>No move was better.</source>
        <translation>No había jugada mejor.</translation>
    </message>
    <message>
        <source>No familiar word was better.</source>
        <translation>Ninguna palabra conocida era mejor.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Taken back</source>
        <translation>Retirada</translation>
    </message>
    <message>
        <source>Exchange</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pasar</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Suave</translation>
    </message>
    <message>
        <source>Clever</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>As</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Maestro</translation>
    </message>
    <message>
        <source>%1% of the best</source>
        <translation>%1 % de lo mejor</translation>
    </message>
    <message>
        <source>A game has at most %1 turns and %2 players.</source>
        <translation>Una partida tiene como máximo %1 turnos y %2 jugadores.</translation>
    </message>
    <message>
        <source>This is no game record in GCG: it has no moves.</source>
        <translation>No es una partida en formato GCG: no tiene jugadas.</translation>
    </message>
    <message>
        <source>Choose the board that this game was played on.</source>
        <translation>Elige el tablero en el que se jugó esta partida.</translation>
    </message>
    <message>
        <source>“%1” is no turn such as “&gt;Ann: EHOSTUV 8F HOUSE +16 16”.</source>
        <translation>«%1» no es un turno como «&gt;Ann: EHOSTUV 8F HOUSE +16 16».</translation>
    </message>
    <message>
        <source>There is no move to take back.</source>
        <translation>No hay jugada que retirar.</translation>
    </message>
    <message>
        <source>%1 scores %2 on this board, and the file says %3.</source>
        <translation>%1 vale %2 en este tablero, y el archivo dice %3.</translation>
    </message>
    <message>
        <source>A board has %1 to %2 rows, and not %3.</source>
        <translation>Un tablero tiene de %1 a %2 filas, no %3.</translation>
    </message>
    <message>
        <source>“%1” is no square. Use = - &quot; &apos; and a full stop.</source>
        <translation>«%1» no es una casilla. Usa = - &quot; &apos; y el punto.</translation>
    </message>
    <message>
        <source>This row has %1 squares, and the board has %2 rows.</source>
        <translation>Esta fila tiene %1 casillas, y el tablero %2 filas.</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>Fila %1: %2</translation>
    </message>
    <message>
        <source>Write a blank as the small letter that it stands for.</source>
        <translation>Escribe un comodín como la minúscula que representa.</translation>
    </message>
    <message>
        <source>Lay one to seven tiles.</source>
        <translation>Pon de una a siete fichas.</translation>
    </message>
    <message>
        <source>The word does not fit there.</source>
        <translation>La palabra no cabe ahí.</translation>
    </message>
    <message>
        <source>Lay the tiles in one line, with no gap.</source>
        <translation>Pon las fichas en una línea, sin huecos.</translation>
    </message>
    <message>
        <source>The first word covers the star.</source>
        <translation>La primera palabra pasa por la estrella.</translation>
    </message>
    <message>
        <source>Join your word to the tiles on the board.</source>
        <translation>Une tu palabra a las fichas del tablero.</translation>
    </message>
    <message>
        <source>A word has two tiles or more.</source>
        <translation>Una palabra tiene dos fichas o más.</translation>
    </message>
    <message>
        <source>“%1” is no square. Write 8F for across, or F8 for down.</source>
        <translation>«%1» no es una casilla. Escribe 8F en horizontal o F8 en vertical.</translation>
    </message>
    <message>
        <source>Board takes at most %1 kinds of tile, and %2 tiles.</source>
        <translation>Tablero admite como máximo %1 clases de ficha y %2 fichas.</translation>
    </message>
    <message>
        <source>There is no tile “%1”.</source>
        <translation>No hay ficha «%1».</translation>
    </message>
    <message>
        <source>A rack holds at most seven tiles, and three of them blanks.</source>
        <translation>Un atril tiene como máximo siete fichas, tres de ellas comodines.</translation>
    </message>
    <message>
        <source>The game was left unfinished.</source>
        <translation>La partida quedó sin terminar.</translation>
    </message>
    <message>
        <source>It is a tie!</source>
        <translation>¡Empate!</translation>
    </message>
    <message numerus="yes">
        <source>You win by %n point(s)!</source>
        <translation>
            <numerusform>¡Ganas por %n punto!</numerusform>
            <numerusform>¡Ganas por %n puntos!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 wins by %n point(s).</source>
        <translation>
            <numerusform>%1 gana por %n punto.</numerusform>
            <numerusform>%1 gana por %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Which letter is the blank?</source>
        <translation>¿Qué letra es el comodín?</translation>
    </message>
    <message>
        <source>Board has at most %1 players.</source>
        <translation>En Tablero juegan %1 como mucho.</translation>
    </message>
    <message>
        <source>Best moves</source>
        <translation>Mejores jugadas</translation>
    </message>
    <message>
        <source>Tiles left</source>
        <translation>Fichas sobrantes</translation>
    </message>
    <message>
        <source>This game was played in another language: %1.</source>
        <translation>Esta partida se jugó en otro idioma: %1.</translation>
    </message>
</context>
<context>
    <name>Breach</name>
    <message>
        <source>Letter %1 must be %2.</source>
        <translation>La letra %1 debe ser %2.</translation>
    </message>
    <message>
        <source>Letter %1 is not %2.</source>
        <translation>La letra %1 no es %2.</translation>
    </message>
    <message>
        <source>%1 must be used.</source>
        <translation>Hay que usar la %1.</translation>
    </message>
    <message>
        <source>%1 must be used %2 times.</source>
        <translation>Hay que usar la %1 %2 veces.</translation>
    </message>
    <message>
        <source>There is no %1.</source>
        <translation>No hay ninguna %1.</translation>
    </message>
    <message>
        <source>There is no second %1.</source>
        <translation>No hay una segunda %1.</translation>
    </message>
    <message>
        <source>%1 is there only %2 times.</source>
        <translation>La %1 solo está %2 veces.</translation>
    </message>
</context>
<context>
    <name>BuiltInData</name>
    <message>
        <source>There is no built-in dictionary for “%1”. The built-in languages are %2.</source>
        <translation>No hay diccionario incluido para «%1». Los idiomas incluidos son %2.</translation>
    </message>
    <message>
        <source>This dictionary is missing or damaged. Install Wordhall again.</source>
        <translation>Este diccionario falta o está dañado. Vuelve a instalar Wordhall.</translation>
    </message>
</context>
<context>
    <name>Classroom</name>
    <message>
        <source>My class</source>
        <translation>Mi clase</translation>
    </message>
    <message>
        <source>A week&apos;s list holds from 1 to %1 words, so that it can be tested whole.</source>
        <translation>La lista de la semana tiene de 1 a %1 palabras, para que la prueba las pregunte todas.</translation>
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
            <numerusform>%n palabra oculta</numerusform>
            <numerusform>%n palabras ocultas</numerusform>
        </translation>
    </message>
    <message>
        <source>Words that fitted %1: %2.</source>
        <translation>Palabras que encajaban en %1: %2.</translation>
    </message>
    <message>
        <source>The coach counts the words of this list.</source>
        <translation>El entrenador cuenta las palabras de esta lista.</translation>
    </message>
    <message>
        <source>The coach counts every word of the dictionary.</source>
        <translation>El entrenador cuenta todas las palabras del diccionario.</translation>
    </message>
    <message>
        <source>The coach counts the dictionary&apos;s familiar words and all that this game can draw.</source>
        <translation>El entrenador cuenta las palabras comunes y todas las que pueden salir en este juego.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) fitted.</source>
        <translation>
            <numerusform>Encajaba %Ln palabra.</numerusform>
            <numerusform>Encajaban %Ln palabras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) fitted: %1.</source>
        <translation>
            <numerusform>Encajaba %Ln palabra: %1.</numerusform>
            <numerusform>Encajaban %Ln palabras: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ComputerThought</name>
    <message>
        <source>No word comes to mind yet, so I try common letters.</source>
        <translation>Aún no se me ocurre nada, así que pruebo letras comunes.</translation>
    </message>
    <message>
        <source>I know no word like this, so I try common letters.</source>
        <translation>No conozco ninguna palabra así; pruebo letras comunes.</translation>
    </message>
    <message numerus="yes">
        <source>I know %Ln word(s) like this.</source>
        <translation>
            <numerusform>Conozco %Ln palabra así.</numerusform>
            <numerusform>Conozco %Ln palabras así.</numerusform>
        </translation>
    </message>
    <message>
        <source>It could be: %1.</source>
        <translation>Podría ser: %1.</translation>
    </message>
</context>
<context>
    <name>Deal</name>
    <message>
        <source>A game needs 2 to 4 active players, not %1.</source>
        <translation>Una partida necesita de 2 a 4 jugadores activos, no %1.</translation>
    </message>
    <message numerus="yes">
        <source>The bag holds %n tile(s), but %1 players need %2.</source>
        <translation>
            <numerusform>La bolsa tiene %n ficha, pero %1 jugadores necesitan %2.</numerusform>
            <numerusform>La bolsa tiene %n fichas, pero %1 jugadores necesitan %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>Word lists</source>
        <translation>Listas de palabras</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Guardado como %1</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>This is a document in %1 format, not a text file. Open it, choose Save As, and pick plain text (.txt).</source>
        <translation>Esto es un documento en formato %1, no un archivo de texto. Ábrelo, elige «Guardar como» y luego texto sin formato (.txt).</translation>
    </message>
    <message>
        <source>This is a spreadsheet in %1 format, not a text file. Open it, choose Save As, and pick CSV (.csv).</source>
        <translation>Esto es una hoja de cálculo en formato %1, no un archivo de texto. Ábrela, elige «Guardar como» y luego CSV (.csv).</translation>
    </message>
    <message>
        <source>This is a compressed archive. Unpack it and open the text file inside.</source>
        <translation>Esto es un archivo comprimido. Descomprímelo y abre el archivo de texto que contiene.</translation>
    </message>
    <message>
        <source>This is a picture, not a text file. Type its words into a text file.</source>
        <translation>Esto es una imagen, no un archivo de texto. Escribe sus palabras en un archivo de texto.</translation>
    </message>
    <message>
        <source>This text is in UTF-32. Save it again as UTF-8.</source>
        <translation>Este texto está en UTF-32. Vuelve a guardarlo como UTF-8.</translation>
    </message>
    <message>
        <source>This is a PDF document, not a text file. Copy its words into a text editor and save them as plain text (.txt).</source>
        <translation>Esto es un documento PDF, no un archivo de texto. Copia sus palabras en un editor de texto y guárdalas como texto sin formato (.txt).</translation>
    </message>
    <message>
        <source>This is a binary file, not a text file. Open it in the program that made it and save it as plain text (.txt).</source>
        <translation>Esto es un archivo binario, no de texto. Ábrelo con el programa que lo creó y guárdalo como texto sin formato (.txt).</translation>
    </message>
    <message>
        <source>The file cannot be read (%1).</source>
        <translation>No se puede leer el archivo (%1).</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Esto es una carpeta, no un archivo.</translation>
    </message>
    <message>
        <source>The file does not exist.</source>
        <translation>El archivo no existe.</translation>
    </message>
    <message>
        <source>This is not a KVTML vocabulary file.</source>
        <translation>Esto no es un archivo de vocabulario KVTML.</translation>
    </message>
    <message>
        <source>The file is damaged or cut short (%1).</source>
        <translation>El archivo está dañado o incompleto (%1).</translation>
    </message>
    <message>
        <source>Each line was read as one entry. If the lines hold several, choose the “words” layout.</source>
        <translation>Cada línea se ha leído como una entrada. Si las líneas tienen varias, elige el formato «Cada palabra».</translation>
    </message>
    <message>
        <source>Each word was read as an entry of its own. To keep phrases or clues, choose the “lines” or “clues” layout.</source>
        <translation>Cada palabra se ha leído como una entrada aparte. Para conservar frases o pistas, elige el formato «Una entrada por línea» o «Palabras con pistas».</translation>
    </message>
    <message>
        <source>Each line was read as a word and its clue. If they are all words to play, choose the “words” layout.</source>
        <translation>Cada línea se ha leído como una palabra y su pista. Si todas son palabras para jugar, elige el formato «Cada palabra».</translation>
    </message>
    <message>
        <source>“%1” is not a row such as “A, 1”, with a letter and one or two numbers.</source>
        <translation>«%1» no es una fila como «A, 1», con una letra y uno o dos números.</translation>
    </message>
    <message>
        <source>The count of %1 must be a whole number from 0 to %2, not “%3”.</source>
        <translation>La cantidad de %1 debe ser un número entero de 0 a %2, no «%3».</translation>
    </message>
    <message>
        <source>The value of %1 must be a whole number from 0 to %2, not “%3”.</source>
        <translation>El valor de %1 debe ser un número entero de 0 a %2, no «%3».</translation>
    </message>
    <message>
        <source>The letter %1 is listed twice.</source>
        <translation>La letra %1 aparece dos veces.</translation>
    </message>
    <message>
        <source>The file lists no letters. It needs rows such as “A, 1”.</source>
        <translation>El archivo no tiene letras. Necesita filas como «A, 1».</translation>
    </message>
    <message>
        <source>The word is missing.</source>
        <translation>Falta la palabra.</translation>
    </message>
    <message>
        <source>It contains a digit.</source>
        <translation>Contiene una cifra.</translation>
    </message>
    <message>
        <source>It contains a symbol.</source>
        <translation>Contiene un símbolo.</translation>
    </message>
    <message numerus="yes">
        <source>It is longer than %n characters.</source>
        <translation>
            <numerusform>Tiene más de %n carácter.</numerusform>
            <numerusform>Tiene más de %n caracteres.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its clue is longer than %n characters.</source>
        <translation>
            <numerusform>Su pista tiene más de %n carácter.</numerusform>
            <numerusform>Su pista tiene más de %n caracteres.</numerusform>
        </translation>
    </message>
    <message>
        <source>An earlier heading names the same difficulty. The file needs one hard, one medium and one easy part.</source>
        <translation>Un título anterior indica la misma dificultad. El archivo necesita una parte difícil, una media y una fácil.</translation>
    </message>
    <message numerus="yes">
        <source>The file needs three parts divided by #: hardest words, medium, then easy. Parts found: %n.</source>
        <translation>
            <numerusform>El archivo necesita tres partes separadas por #: palabras difíciles, medias y fáciles, en ese orden. Tiene %n parte.</numerusform>
            <numerusform>El archivo necesita tres partes separadas por #: palabras difíciles, medias y fáciles, en ese orden. Tiene %n partes.</numerusform>
        </translation>
    </message>
    <message>
        <source>The hard part has no usable words.</source>
        <translation>La parte difícil no tiene palabras válidas.</translation>
    </message>
    <message>
        <source>The medium part has no usable words.</source>
        <translation>La parte media no tiene palabras válidas.</translation>
    </message>
    <message>
        <source>The easy part has no usable words.</source>
        <translation>La parte fácil no tiene palabras válidas.</translation>
    </message>
    <message>
        <source>“%1” was taken as a heading or comment and left out.</source>
        <translation>«%1» se ha tomado por un título o comentario y se ha omitido.</translation>
    </message>
    <message>
        <source>“%1” was read as part of the list. If it is a heading, remove it from the file.</source>
        <translation>«%1» se ha leído como parte de la lista. Si es un título, quítalo del archivo.</translation>
    </message>
    <message>
        <source>The word pack is damaged at “%1”.</source>
        <translation>El paquete de palabras está dañado en «%1».</translation>
    </message>
    <message>
        <source>This is not a Wordhall word pack.</source>
        <translation>Esto no es un paquete de palabras de Wordhall.</translation>
    </message>
    <message>
        <source>This word pack was made by a newer version of Wordhall. Update Wordhall to open it.</source>
        <translation>Este paquete de palabras es de una versión más reciente de Wordhall. Actualiza Wordhall para abrirlo.</translation>
    </message>
    <message>
        <source>This Python pickle is cut short or damaged, perhaps by a text editor. Use a fresh copy, or a text file with rows such as “A, 1”.</source>
        <translation>Este pickle de Python está incompleto o dañado, quizá por un editor de texto. Usa una copia nueva o un archivo de texto con filas como «A, 1».</translation>
    </message>
    <message>
        <source>This Python pickle is not a dictionary from letters to numbers.</source>
        <translation>Este pickle de Python no es un diccionario que asigne números a letras.</translation>
    </message>
    <message>
        <source>This Python pickle names a class or calls a function, which could run code. Only a plain dictionary is accepted: save it as dict(…).</source>
        <translation>Este pickle de Python nombra una clase o llama a una función, lo que podría ejecutar código. Solo se acepta un diccionario simple: guárdalo como dict(…).</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation>El archivo supera el límite de %1 MiB.</translation>
    </message>
    <message>
        <source>There is not enough memory to read this file.</source>
        <translation>No hay memoria suficiente para leer este archivo.</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>Se ha cancelado la lectura.</translation>
    </message>
    <message>
        <source>This is not a complete JSON object of letters and numbers, such as {&quot;A&quot;: 1, &quot;B&quot;: 3}.</source>
        <translation>Esto no es un objeto JSON completo de letras y números, como {&quot;A&quot;: 1, &quot;B&quot;: 3}.</translation>
    </message>
    <message>
        <source>This UTF-16 text is damaged or cut short. Open it in a text editor, check it, and save it as UTF-8.</source>
        <translation>Este texto UTF-16 está dañado o incompleto. Ábrelo en un editor de texto, revísalo y guárdalo como UTF-8.</translation>
    </message>
    <message>
        <source>This is a Python pickle, which can be a score file but not a tile file. A tile file has rows such as “A, 10”.</source>
        <translation>Esto es un pickle de Python, que sirve como archivo de valores, pero no de fichas. Un archivo de fichas tiene filas como «A, 10».</translation>
    </message>
    <message>
        <source>Every count is 0, so there are no tiles.</source>
        <translation>Todas las cantidades son 0, así que no hay fichas.</translation>
    </message>
    <message>
        <source>This Python pickle holds a value of 13 or 32, which a text editor can make from 10 or 0. Check the values.</source>
        <translation>Este pickle de Python contiene el valor 13 o 32, que un editor de texto puede haber puesto en lugar de 10 o 0. Revisa los valores.</translation>
    </message>
    <message>
        <source>The rows hold a count and a value. Only the value was used.</source>
        <translation>Las filas tienen una cantidad y un valor. Solo se ha usado el valor.</translation>
    </message>
    <message>
        <source>The file holds no words.</source>
        <translation>El archivo no contiene palabras.</translation>
    </message>
    <message>
        <source>The file holds no usable words. “%1” was skipped. %2</source>
        <translation>El archivo no contiene palabras válidas. Se ha omitido «%1». %2</translation>
    </message>
    <message numerus="yes">
        <source>Skipped entries: %n.</source>
        <translation>
            <numerusform>%n entrada omitida.</numerusform>
            <numerusform>%n entradas omitidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” was skipped. %2</source>
        <translation>Se ha omitido «%1». %2</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Tabla %1</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>Listas</translation>
    </message>
    <message>
        <source>All text</source>
        <translation>Todo el texto</translation>
    </message>
    <message>
        <source>This JSON file is not a Wordhall word pack, and holds no list of words.</source>
        <translation>Este archivo JSON no es un paquete de palabras de Wordhall y no contiene una lista de palabras.</translation>
    </message>
    <message numerus="yes">
        <source>Deactivated entries that were left out: %n.</source>
        <translation>
            <numerusform>Entradas desactivadas que se omitieron: %n.</numerusform>
            <numerusform>Entradas desactivadas que se omitieron: %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>The document is damaged or cut short. Open it in the program that made it and save it again.</source>
        <translation>El documento está dañado o incompleto. Ábrelo con el programa que lo creó y guárdalo de nuevo.</translation>
    </message>
    <message>
        <source>Once unpacked, the file is larger than the limit of %1 MiB.</source>
        <translation>Una vez descomprimido, el archivo supera el límite de %1 MiB.</translation>
    </message>
    <message numerus="yes">
        <source>Its sentence is longer than %n characters.</source>
        <translation>
            <numerusform>Su frase tiene más de %n carácter.</numerusform>
            <numerusform>Su frase tiene más de %n caracteres.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” was joined to the clue above.</source>
        <translation>«%1» se unió a la pista anterior.</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Sin usar</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Palabra</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Sentence</source>
        <translation>Frase</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Categoría</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>The columns were read as: %1.</source>
        <translation>Las columnas se leyeron así: %1.</translation>
    </message>
    <message>
        <source>Columns that were not used: %1.</source>
        <translation>Columnas sin usar: %1.</translation>
    </message>
    <message>
        <source>This is an Anki deck. In Anki, choose Export and then Notes in Plain Text.</source>
        <translation>Es un mazo de Anki. En Anki, elige «Exportar» y luego «Notas en texto plano».</translation>
    </message>
    <message>
        <source>This file is in the old %1 format (%2). Open it, choose Save As, and pick %3 or plain text.</source>
        <translation>Este archivo tiene el formato antiguo de %1 (%2). Ábrelo, elige «Guardar como» y luego %3 o texto sin formato.</translation>
    </message>
    <message>
        <source>The file is encrypted. Open it with its password and save a copy without one.</source>
        <translation>El archivo está cifrado. Ábrelo con su contraseña y guarda una copia sin ella.</translation>
    </message>
    <message>
        <source>The file is not Unicode, so it was read as %1. If letters look wrong, choose another encoding.</source>
        <translation>El archivo no es Unicode y se leyó como %1. Si las letras se ven mal, elige otra codificación.</translation>
    </message>
    <message>
        <source>A column that repeats the letter was passed over.</source>
        <translation>Se ha omitido una columna que repite la letra.</translation>
    </message>
    <message>
        <source>Columns other than the letter, its count and its value were passed over.</source>
        <translation>Se han omitido las columnas que no son la letra, su cantidad y su valor.</translation>
    </message>
    <message>
        <source>Letters repeat with the same number, so each line was read as one tile and its value.</source>
        <translation>Hay letras repetidas con el mismo número, así que cada línea se ha leído como una ficha y su valor.</translation>
    </message>
    <message>
        <source>“%1” is not a tile: one or two letters, or ? for a blank.</source>
        <translation>«%1» no es una ficha: una o dos letras, o ? como comodín.</translation>
    </message>
    <message>
        <source>There is no sheet “%1”. The file has: %2.</source>
        <translation>No hay ninguna hoja «%1». El archivo tiene: %2.</translation>
    </message>
    <message>
        <source>Only “%1” was read. The file has: %2.</source>
        <translation>Solo se leyó «%1». El archivo tiene: %2.</translation>
    </message>
    <message>
        <source>This is a Numbers or Pages file. In that program, choose File, Export To, and then Excel or Word.</source>
        <translation>Este es un archivo de Numbers o Pages. En ese programa, elige Archivo, Exportar a y luego Excel o Word.</translation>
    </message>
    <message>
        <source>This is a flat OpenDocument file. Open it in LibreOffice and save it as .ods or .odt.</source>
        <translation>Este es un archivo OpenDocument plano. Ábrelo en LibreOffice y guárdalo como .ods u .odt.</translation>
    </message>
    <message>
        <source>Letters repeat, so each line was read as one tile.</source>
        <translation>Hay letras repetidas, así que cada línea se leyó como una ficha.</translation>
    </message>
    <message>
        <source>Some letters of this UTF-8 text are damaged.</source>
        <translation>Algunas letras de este texto UTF-8 están dañadas.</translation>
    </message>
    <message>
        <source>This web page is nested too deeply. Copy its words, and paste them.</source>
        <translation>Esta página web está demasiado anidada. Copia sus palabras y pégalas.</translation>
    </message>
    <message>
        <source>Joined to the clue above.</source>
        <translation>Unido a la pista de arriba.</translation>
    </message>
    <message>
        <source>A note or comment.</source>
        <translation>Una nota o un comentario.</translation>
    </message>
    <message numerus="yes">
        <source>Further lines that were left out or joined: %n.</source>
        <translation>
            <numerusform>Más líneas omitidas o unidas: %n.</numerusform>
            <numerusform>Más líneas omitidas o unidas: %n.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameLauncher</name>
    <message>
        <source>There is no game to continue.</source>
        <translation>No hay ninguna partida que continuar.</translation>
    </message>
    <message>
        <source>Daily puzzles use built-in words.</source>
        <translation>Los retos diarios usan las palabras incluidas.</translation>
    </message>
    <message>
        <source>You have already played this puzzle.</source>
        <translation>Ya has jugado este reto.</translation>
    </message>
    <message>
        <source>This game goes on with the words it began with. The changed list is for the next.</source>
        <translation>Esta partida sigue con las palabras con las que empezó. La lista cambiada se usará en la siguiente.</translation>
    </message>
    <message>
        <source>The saved game is damaged, so a new one begins.</source>
        <translation>La partida guardada está dañada, así que empieza una nueva.</translation>
    </message>
    <message>
        <source>There is no game called “%1”.</source>
        <translation>No hay ningún juego llamado «%1».</translation>
    </message>
</context>
<context>
    <name>GameText</name>
    <message>
        <source>Hangman</source>
        <translation>Ahorcado</translation>
    </message>
    <message>
        <source>Find the word, letter by letter, before your seven guesses run out.</source>
        <translation>Descubre la palabra, letra a letra, antes del séptimo fallo.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Word after word, until you lose one.</source>
        <translation>Palabra tras palabra, hasta que falles una.</translation>
    </message>
    <message>
        <source>Hangman Practice</source>
        <translation>Ahorcado: práctica</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Ten words with hints. A lost word does not end the game.</source>
        <translation>Diez palabras con pistas. Fallar una no acaba la partida.</translation>
    </message>
    <message>
        <source>Hangman for Two</source>
        <translation>Ahorcado para dos</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Para dos</translation>
    </message>
    <message>
        <source>Set words for each other, turn about.</source>
        <translation>Poneos palabras por turnos.</translation>
    </message>
    <message>
        <source>Hangman against the Computer</source>
        <translation>Ahorcado contra el ordenador</translation>
    </message>
    <message>
        <source>Against the computer</source>
        <translation>Contra el ordenador</translation>
    </message>
    <message>
        <source>Guess its words, and try to stump it with yours.</source>
        <translation>Adivina sus palabras y engáñalo con las tuyas.</translation>
    </message>
    <message>
        <source>Daily Word</source>
        <translation>Palabra del día</translation>
    </message>
    <message>
        <source>One word, the same for everyone today.</source>
        <translation>Una palabra, hoy la misma para todos.</translation>
    </message>
    <message>
        <source>Guess the Word</source>
        <translation>Adivina la palabra</translation>
    </message>
    <message>
        <source>A few letters show. Can you climb all five levels?</source>
        <translation>Ves unas pocas letras. ¿Superarás los cinco niveles?</translation>
    </message>
    <message>
        <source>Five levels of four words, with five tries at each.</source>
        <translation>Cinco niveles de cuatro palabras, con cinco intentos.</translation>
    </message>
    <message>
        <source>Guess the Word Survival</source>
        <translation>Adivina la palabra: supervivencia</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>Supervivencia</translation>
    </message>
    <message>
        <source>Three lives, and only real words count.</source>
        <translation>Tres vidas, y solo valen palabras reales.</translation>
    </message>
    <message>
        <source>Daily Guess</source>
        <translation>Acertijo del día</translation>
    </message>
    <message>
        <source>Spelling</source>
        <translation>Dictado</translation>
    </message>
    <message>
        <source>Hear a word, spell it, and see just where you slipped.</source>
        <translation>Escucha una palabra, escríbela y mira dónde fallaste.</translation>
    </message>
    <message>
        <source>Each slip is marked, and the word comes back.</source>
        <translation>Cada fallo se marca y la palabra vuelve.</translation>
    </message>
    <message>
        <source>Spelling Test</source>
        <translation>Examen de dictado</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Examen</translation>
    </message>
    <message>
        <source>Each word once, then a marked sheet.</source>
        <translation>Cada palabra una vez, y luego la corrección.</translation>
    </message>
    <message>
        <source>Spelling Review</source>
        <translation>Repaso</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Repaso</translation>
    </message>
    <message>
        <source>The words that are due today.</source>
        <translation>Las palabras que tocan hoy.</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Fichas</translation>
    </message>
    <message>
        <source>Find the words in eight tiles, alone or in a race.</source>
        <translation>Halla las palabras de ocho fichas, a solas o en carrera.</translation>
    </message>
    <message>
        <source>Tiles Solo</source>
        <translation>Fichas en solitario</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>Solo</translation>
    </message>
    <message>
        <source>Fill the slots and climb the ranks.</source>
        <translation>Llena los huecos y sube de rango.</translation>
    </message>
    <message>
        <source>Tiles Race</source>
        <translation>Carrera de fichas</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Carrera</translation>
    </message>
    <message>
        <source>The same tiles for all, against the clock.</source>
        <translation>Mismas fichas para todos, con reloj.</translation>
    </message>
    <message>
        <source>Wordhall finds every word in each hand.</source>
        <translation>Wordhall halla todas las palabras de cada mano.</translation>
    </message>
    <message>
        <source>Tiles Challenge</source>
        <translation>Fichas: reto</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Reto</translation>
    </message>
    <message>
        <source>Take turns to make words by clicking or typing.</source>
        <translation>Por turnos, forma palabras con ratón o teclado.</translation>
    </message>
    <message>
        <source>Daily Tiles</source>
        <translation>Fichas del día</translation>
    </message>
    <message>
        <source>One Solo rack a day, the same for everyone.</source>
        <translation>Un Solo al día, igual para todos.</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Racha: %n día</numerusform>
            <numerusform>Racha: %n días</numerusform>
        </translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Equipos</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Lay words across each other, against the computer or your family.</source>
        <translation>Cruza palabras, contra el ordenador o en familia.</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>Two to four people or computers.</source>
        <translation>De dos a cuatro personas u ordenadores.</translation>
    </message>
    <message>
        <source>Daily Board</source>
        <translation>Tablero del día</translation>
    </message>
    <message>
        <source>Eight turns. How near can you come to the best moves?</source>
        <translation>Ocho turnos. ¿Cuánto te acercas a las mejores jugadas?</translation>
    </message>
    <message>
        <source>There is no spelling course in this language.</source>
        <translation>No hay curso de ortografía en este idioma.</translation>
    </message>
    <message>
        <source>Spelling Course</source>
        <translation>Curso de ortografía</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Curso</translation>
    </message>
    <message>
        <source>Five minutes a day: the words that are due, then a lesson.</source>
        <translation>Cinco minutos al día: las palabras pendientes y una lección.</translation>
    </message>
    <message>
        <source>Share of the best</source>
        <translation>Parte de lo mejor</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Intentos</translation>
    </message>
    <message>
        <source>Tries: %1</source>
        <translation>Intentos: %1</translation>
    </message>
    <message>
        <source>Wrong guesses</source>
        <translation>Fallos</translation>
    </message>
    <message>
        <source>Wrong guesses: %1</source>
        <translation>Fallos: %1</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rango</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Not solved</source>
        <translation>Sin resolver</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
</context>
<context>
    <name>GridSheet</name>
    <message>
        <source>Across</source>
        <translation>Horizontales</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Verticales</translation>
    </message>
    <message>
        <source>Unscramble: %1</source>
        <translation>Ordena: %1</translation>
    </message>
</context>
<context>
    <name>GuessFaces</name>
    <message>
        <source>blank</source>
        <translation>hueco</translation>
    </message>
    <message>
        <source>%1 right</source>
        <translation>%1 en su sitio</translation>
    </message>
    <message>
        <source>%1 elsewhere</source>
        <translation>%1 en otro sitio</translation>
    </message>
    <message>
        <source>%1 absent</source>
        <translation>%1 no está</translation>
    </message>
</context>
<context>
    <name>GuessSummary</name>
    <message>
        <source>All five levels, %1!</source>
        <translation>¡Los cinco niveles, %1!</translation>
    </message>
    <message>
        <source>Well played, %1!</source>
        <translation>¡Bien jugado, %1!</translation>
    </message>
    <message>
        <source>Good try, %1!</source>
        <translation>¡Buen intento, %1!</translation>
    </message>
    <message>
        <source>Level reached</source>
        <translation>Nivel alcanzado</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resueltas</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Falladas</translation>
    </message>
    <message>
        <source>By level: %1</source>
        <translation>Por nivel: %1</translation>
    </message>
</context>
<context>
    <name>HangmanLesson</name>
    <message>
        <source>The coach does not know this word, so it cannot judge every guess.</source>
        <translation>El entrenador no conoce esta palabra y no puede valorar todos los intentos.</translation>
    </message>
    <message>
        <source>With no letter shown</source>
        <translation>Sin letras a la vista</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>Con %1</translation>
    </message>
    <message>
        <source>%1, the letter %2 had a chance of %3, which was safer than trying %4.</source>
        <translation>%1, la %2 tenía un %3 de probabilidad, más seguro que probar %4.</translation>
    </message>
    <message numerus="yes">
        <source>That was bad luck: the guesses were sound, but %n word(s) still fitted %1.</source>
        <translation>
            <numerusform>Mala suerte: bien jugado, pero aún encajaba %n palabra en %1.</numerusform>
            <numerusform>Mala suerte: bien jugado, pero aún encajaban %n palabras en %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only one word fitted from the start.</source>
        <translation>Solo encajaba una palabra desde el principio.</translation>
    </message>
    <message>
        <source>%1 mattered most: it cut the words that fitted from %2 to %3.</source>
        <translation>%1 fue clave: las palabras posibles bajaron de %2 a %3.</translation>
    </message>
    <message>
        <source>%1, no word that fitted had %2 in it, while the letter %3 had a chance of %4.</source>
        <translation>%1, ninguna palabra posible tenía %2, y la %3 tenía un %4 de probabilidad.</translation>
    </message>
    <message>
        <source>%1, the letter %2 had a chance of only %3, against %5 for %4.</source>
        <translation>%1, la letra %2 solo tenía un %3 de probabilidad, frente al %5 de la %4.</translation>
    </message>
    <message>
        <source>The letter %1</source>
        <translation>La letra %1</translation>
    </message>
    <message>
        <source>No word that the coach knows fitted here.</source>
        <translation>Aquí no encajaba ninguna palabra que conozca el entrenador.</translation>
    </message>
    <message>
        <source>The guess %1 had a chance of %2.</source>
        <translation>%1 tenía un %2 de probabilidad.</translation>
    </message>
    <message>
        <source>None was better.</source>
        <translation>Nada era mejor.</translation>
    </message>
    <message>
        <source>The letter %1 had %2.</source>
        <translation>La letra %1 tenía un %2.</translation>
    </message>
</context>
<context>
    <name>HangmanText</name>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Ordenador</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
    <message>
        <source>Type a word for the computer to guess. It will not look.</source>
        <translation>Escribe una palabra para el ordenador. No va a mirar.</translation>
    </message>
    <message>
        <source>%1, type a word while %2 looks away.</source>
        <translation>%1, escribe una palabra mientras %2 no mira.</translation>
    </message>
    <message>
        <source>The computer is guessing.</source>
        <translation>El ordenador está pensando.</translation>
    </message>
    <message>
        <source>%1, pick a letter.</source>
        <translation>%1, elige una letra.</translation>
    </message>
    <message>
        <source>Pick a letter.</source>
        <translation>Elige una letra.</translation>
    </message>
    <message numerus="yes">
        <source>%1 fills %n place(s).</source>
        <translation>
            <numerusform>La %1 ocupa %n casilla.</numerusform>
            <numerusform>La %1 ocupa %n casillas.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no %1.</source>
        <translation>No hay ninguna %1.</translation>
    </message>
    <message>
        <source>You have already tried %1.</source>
        <translation>Ya has probado la %1.</translation>
    </message>
    <message>
        <source>Use the letters shown below.</source>
        <translation>Usa las letras de abajo.</translation>
    </message>
    <message>
        <source>Position: %1.</source>
        <translation>Posición: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n guess(es) left.</source>
        <translation>
            <numerusform>Queda %n intento.</numerusform>
            <numerusform>Quedan %n intentos.</numerusform>
        </translation>
    </message>
    <message>
        <source>blank</source>
        <translation>hueco</translation>
    </message>
    <message>
        <source>space</source>
        <translation>espacio</translation>
    </message>
    <message>
        <source>Word: %1</source>
        <translation>Palabra: %1</translation>
    </message>
    <message numerus="yes">
        <source>Solved! The bonus is %n point(s).</source>
        <translation>
            <numerusform>¡Resuelta! Ganas %n punto extra.</numerusform>
            <numerusform>¡Resuelta! Ganas %n puntos extra.</numerusform>
        </translation>
    </message>
    <message>
        <source>The word was %1.</source>
        <translation>La palabra era %1.</translation>
    </message>
    <message>
        <source>It is a tie!</source>
        <translation>¡Empate!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>¡Gana %1!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>¡Has ganado!</translation>
    </message>
    <message>
        <source>The computer wins!</source>
        <translation>¡Gana el ordenador!</translation>
    </message>
    <message>
        <source>Pick a letter, or press Enter to solve.</source>
        <translation>Elige una letra o resuelve con Intro.</translation>
    </message>
    <message>
        <source>It is not %1.</source>
        <translation>No es %1.</translation>
    </message>
    <message>
        <source>Fill in every blank first.</source>
        <translation>Rellena antes todos los huecos.</translation>
    </message>
    <message numerus="yes">
        <source>The computer found it, for %n point(s).</source>
        <translation>
            <numerusform>El ordenador la acertó: %n punto.</numerusform>
            <numerusform>El ordenador la acertó: %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The computer never found %1.</source>
        <translation>El ordenador no acertó %1.</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Esta vez no</translation>
    </message>
    <message numerus="yes">
        <source>You solved %n word(s)!</source>
        <translation>
            <numerusform>¡Has resuelto %n palabra!</numerusform>
            <numerusform>¡Has resuelto %n palabras!</numerusform>
        </translation>
    </message>
    <message>
        <source>Words played</source>
        <translation>Palabras jugadas</translation>
    </message>
    <message>
        <source>Without a miss</source>
        <translation>Sin fallos</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Sin terminar</translation>
    </message>
</context>
<context>
    <name>LanguageGuess</name>
    <message>
        <source>These words are in a script with no alphabet, so Hangman and Tiles do not suit them. Spelling does, and so does Guess the Word for longer words.</source>
        <translation>Estas palabras usan una escritura sin alfabeto, así que Ahorcado y Fichas no les van bien. Dictado sí, y también Adivina la palabra con palabras largas.</translation>
    </message>
</context>
<context>
    <name>LevelLesson</name>
    <message numerus="yes">
        <source>When you skipped, %n word(s) fitted %1, so it was worth a try.</source>
        <translation>
            <numerusform>En %1 encajaba %n palabra: valía la pena probar.</numerusform>
            <numerusform>En %1 encajaban %n palabras: valía la pena probar.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 could not be right, because it does not fit %2.</source>
        <translation>%1 no podía ser, porque no encaja en %2.</translation>
    </message>
    <message>
        <source>%1 could not be right, as earlier marks had shown: %2</source>
        <translation>%1 no podía ser, según las marcas: %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 was a fair last try, but %n word(s) still fitted.</source>
        <translation>
            <numerusform>%1 fue un buen último intento, pero quedaba %n palabra.</numerusform>
            <numerusform>%1 fue un buen último intento, pero quedaban %n palabras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 was a fine pick from the %n word(s) that fitted.</source>
        <translation>
            <numerusform>%1 fue una buena elección, con %n palabra posible.</numerusform>
            <numerusform>%1 fue una buena elección entre %n palabras posibles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only one word fitted %1, and you found it.</source>
        <translation>Solo una palabra encajaba en %1, y la encontraste.</translation>
    </message>
    <message>
        <source>%1 mattered most: it cut the words that fitted from %2 to %3.</source>
        <translation>%1 fue clave: las palabras posibles bajaron de %2 a %3.</translation>
    </message>
    <message>
        <source>%1 was the one.</source>
        <translation>Era %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 left %Ln of them.</source>
        <translation>
            <numerusform>%1 dejó %Ln.</numerusform>
            <numerusform>%1 dejó %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach would have tried %1.</source>
        <translation>El entrenador habría probado %1.</translation>
    </message>
</context>
<context>
    <name>LineSheet</name>
    <message>
        <source>Look</source>
        <translation>Mira</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>Repasa</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Escribe</translation>
    </message>
    <message>
        <source>Your sentence</source>
        <translation>Tu frase</translation>
    </message>
    <message>
        <source>Mark: ______ / %1</source>
        <translation>Nota: ______ / %1</translation>
    </message>
    <message>
        <source>Choose three words, and write a sentence with each.</source>
        <translation>Elige tres palabras y escribe una frase con cada una.</translation>
    </message>
    <message>
        <source>A grown-up has heard me spell them:</source>
        <translation>Un adulto me las ha preguntado:</translation>
    </message>
</context>
<context>
    <name>Markbook</name>
    <message>
        <source>resit %1</source>
        <translation>repetición %1</translation>
    </message>
</context>
<context>
    <name>Meanings</name>
    <message>
        <source>noun</source>
        <translation>sustantivo</translation>
    </message>
    <message>
        <source>verb</source>
        <translation>verbo</translation>
    </message>
    <message>
        <source>adjective</source>
        <translation>adjetivo</translation>
    </message>
    <message>
        <source>adverb</source>
        <translation>adverbio</translation>
    </message>
    <message>
        <source>Wordhall has no meaning for this word.</source>
        <translation>Wordhall no tiene definición para esta palabra.</translation>
    </message>
    <message>
        <source>a form of “%1”</source>
        <translation>una forma de «%1»</translation>
    </message>
</context>
<context>
    <name>MyWordsText</name>
    <message>
        <source>Type one word of at least two letters.</source>
        <translation>Escribe una sola palabra de al menos dos letras.</translation>
    </message>
    <message>
        <source>The family filter does not allow that word.</source>
        <translation>El filtro familiar no permite esa palabra.</translation>
    </message>
    <message>
        <source>“%1” is already in the dictionary.</source>
        <translation>«%1» ya está en el diccionario.</translation>
    </message>
    <message>
        <source>“%1” is not in the dictionary.</source>
        <translation>«%1» no está en el diccionario.</translation>
    </message>
</context>
<context>
    <name>NameFinder</name>
    <message>
        <source>“%1” is cut to %2 characters.</source>
        <translation>«%1» se acorta a %2 caracteres.</translation>
    </message>
    <message>
        <source>A class list holds at most %1 names.</source>
        <translation>Una lista de clase admite como máximo %1 nombres.</translation>
    </message>
    <message>
        <source>The two parts of each line were read as one name.</source>
        <translation>Las dos partes de cada línea se leyeron como un nombre.</translation>
    </message>
    <message>
        <source>There is no name here.</source>
        <translation>Aquí no hay ningún nombre.</translation>
    </message>
    <message>
        <source>No names were found.</source>
        <translation>No se encontró ningún nombre.</translation>
    </message>
    <message>
        <source>The first two parts of each line were read as one name.</source>
        <translation>Las dos primeras partes de cada línea se han leído como un solo nombre.</translation>
    </message>
</context>
<context>
    <name>PackExport</name>
    <message>
        <source>Word packs</source>
        <translation>Paquetes de palabras</translation>
    </message>
    <message>
        <source>A three-part file needs at least one easy, one medium and one hard word.</source>
        <translation>Un archivo de tres partes necesita al menos una palabra fácil, una media y una difícil.</translation>
    </message>
    <message>
        <source>Text files</source>
        <translation>Archivos de texto</translation>
    </message>
</context>
<context>
    <name>PackLibrary</name>
    <message>
        <source>Words of %1</source>
        <extracomment>%1 is today&apos;s date.</extracomment>
        <translation>Palabras del %1</translation>
    </message>
</context>
<context>
    <name>PageText</name>
    <message>
        <source>Type up to 20 letters, with ? for a blank.</source>
        <translation>Escribe hasta 20 letras, con ? como comodín.</translation>
    </message>
    <message>
        <source>In a pattern, ? is one letter and * is any letters.</source>
        <translation>En un patrón, ? es una letra y * son cero o más.</translation>
    </message>
    <message>
        <source>Click a word to see what it means.</source>
        <translation>Haz clic en una palabra y verás qué significa.</translation>
    </message>
    <message>
        <source>Word Finder</source>
        <translation>Buscador</translation>
    </message>
    <message>
        <source>Enter the whole word. You have five tries.</source>
        <translation>Escribe la palabra entera. Tienes cinco intentos.</translation>
    </message>
    <message>
        <source>Underlined is right, round is elsewhere, crossed is absent.</source>
        <translation>Subrayada: bien. Redonda: en otro sitio. Con cruz: no está.</translation>
    </message>
    <message>
        <source>Click or type letters to uncover the word.</source>
        <translation>Elige o teclea letras para descubrir la palabra.</translation>
    </message>
    <message>
        <source>Seven wrong guesses lose the word.</source>
        <translation>Con siete fallos pierdes la palabra.</translation>
    </message>
    <message>
        <source>Solve it for 100 points, plus 30 per guess left.</source>
        <translation>Si aciertas, 100 puntos y 30 por intento restante.</translation>
    </message>
    <message>
        <source>Pick a game. It is saved after every move.</source>
        <translation>Elige un juego. Se guarda tras cada jugada.</translation>
    </message>
    <message>
        <source>Paste your own list under Word packs.</source>
        <translation>Pega tu propia lista en «Paquetes».</translation>
    </message>
    <message>
        <source>Or drop a word file on this window.</source>
        <translation>O arrastra aquí un archivo de palabras.</translation>
    </message>
    <message>
        <source>Listen, type the word, and press Enter.</source>
        <translation>Escucha, escribe la palabra y pulsa Intro.</translation>
    </message>
    <message>
        <source>Your slips are marked at the end.</source>
        <translation>Tus fallos se marcan al final.</translation>
    </message>
    <message>
        <source>A slip is marked. Type the word right once.</source>
        <translation>El fallo se marca. Escríbela bien una vez.</translation>
    </message>
    <message>
        <source>Words come back on later days until they stick.</source>
        <translation>Las palabras vuelven hasta que las sabes.</translation>
    </message>
    <message>
        <source>Make words from the eight tiles.</source>
        <translation>Forma palabras con las ocho fichas.</translation>
    </message>
    <message>
        <source>Familiar words fill the slots. Others are a bonus.</source>
        <translation>Las comunes llenan los huecos; las demás son extra.</translation>
    </message>
    <message>
        <source>Long words score most. Beat the clock!</source>
        <translation>Las largas valen más. ¡Date prisa!</translation>
    </message>
    <message>
        <source>Long words raise your rank most.</source>
        <translation>Las largas suben más tu rango.</translation>
    </message>
    <message>
        <source>Tick 2 to 4 players. Each is dealt eight tiles.</source>
        <translation>Marca de 2 a 4 jugadores. Reciben ocho fichas por mano.</translation>
    </message>
    <message>
        <source>The most words wins, whatever the points.</source>
        <translation>Gana quien tiene más palabras, no más puntos.</translation>
    </message>
    <message>
        <source>Each day has its puzzles, the same for everyone.</source>
        <translation>Cada día tiene sus retos, iguales para todos.</translation>
    </message>
    <message>
        <source>Solve one on its day to keep your streak.</source>
        <translation>Resuelve uno en su día para mantener tu racha.</translation>
    </message>
    <message>
        <source>Pick a day in the calendar to catch up.</source>
        <translation>Elige un día del calendario para recuperarlo.</translation>
    </message>
    <message>
        <source>Word packs</source>
        <translation>Paquetes</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>The fewer tries you need, the more you score.</source>
        <translation>Cuantos menos intentos, más puntos.</translation>
    </message>
    <message>
        <source>Lay a word that joins the board. Every word it makes must be real.</source>
        <translation>Pon una palabra unida a las demás. Todas las que forme deben existir.</translation>
    </message>
    <message>
        <source>Coloured squares multiply a letter or a word. All seven tiles add 50.</source>
        <translation>Las casillas de color multiplican. Las siete fichas suman 50.</translation>
    </message>
    <message>
        <source>After each turn the best move is laid. Come as near to it as you can.</source>
        <translation>Tras cada turno se pone la mejor jugada. Acércate a ella.</translation>
    </message>
    <message>
        <source>Space turns the arrow. A letter that you lack takes a blank. Click a word for its meaning.</source>
        <translation>Espacio gira la flecha. Un comodín suple la letra que te falte. Pulsa una palabra para ver qué significa.</translation>
    </message>
    <message>
        <source>Enter real words, one to a row, until you find it.</source>
        <translation>Escribe palabras reales, una por fila, hasta dar con ella.</translation>
    </message>
    <message>
        <source>This week</source>
        <translation>Esta semana</translation>
    </message>
    <message>
        <source>Today&apos;s spelling</source>
        <translation>Lección de hoy</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hecho</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Repaso</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln palabra</numerusform>
            <numerusform>%Ln palabras</numerusform>
        </translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendario</translation>
    </message>
</context>
<context>
    <name>ParentPage</name>
    <message>
        <source>%1 for %2</source>
        <translation>%1 por %2</translation>
    </message>
    <message>
        <source>Spelling, up to %1</source>
        <translation>Ortografía, hasta el %1</translation>
    </message>
    <message>
        <source>Test marks</source>
        <translation>Notas de las pruebas</translation>
    </message>
    <message>
        <source>Slips</source>
        <translation>Errores</translation>
    </message>
    <message>
        <source>Watch out for: %1</source>
        <translation>Ojo con: %1</translation>
    </message>
    <message>
        <source>Words to practise</source>
        <translation>Palabras para practicar</translation>
    </message>
    <message>
        <source>None has been missed.</source>
        <translation>No ha fallado ninguna.</translation>
    </message>
    <message>
        <source>Pages for parents</source>
        <translation>Páginas para las familias</translation>
    </message>
    <message>
        <source>not tested</source>
        <translation>sin prueba</translation>
    </message>
    <message>
        <source>No work has been marked yet.</source>
        <translation>Aún no se ha corregido nada.</translation>
    </message>
</context>
<context>
    <name>PlanReader</name>
    <message>
        <source>Cell %1: %2</source>
        <translation>Celda %1: %2</translation>
    </message>
    <message>
        <source>No pupil is in a group “%1”.</source>
        <translation>Ningún alumno está en un grupo «%1».</translation>
    </message>
    <message>
        <source>This week has no words. Write “holiday” if it is one.</source>
        <translation>Esta semana no tiene palabras. Escribe «vacaciones» si lo son.</translation>
    </message>
    <message>
        <source>Week %1 is missing before this one.</source>
        <translation>Falta la semana %1 antes de esta.</translation>
    </message>
    <message>
        <source>“%1” is no date such as %2.</source>
        <translation>«%1» no es una fecha como %2.</translation>
    </message>
    <message>
        <source>This date is before that of the week above.</source>
        <translation>Esta fecha es anterior a la de la semana previa.</translation>
    </message>
    <message>
        <source>“%1” is no word.</source>
        <translation>«%1» no es una palabra.</translation>
    </message>
    <message>
        <source>Week %1</source>
        <translation>Semana %1</translation>
    </message>
    <message>
        <source>A week holds at most %1 words.</source>
        <translation>Una semana tiene como mucho %1 palabras.</translation>
    </message>
    <message>
        <source>No weeks were found. Head the rows or the columns Week 1, Week 2 and so on.</source>
        <translation>No se encontraron semanas. Titula las filas o columnas Semana 1, Semana 2, etc.</translation>
    </message>
    <message>
        <source>A plan has at most %1 rows and %2 columns.</source>
        <translation>Un plan tiene como mucho %1 filas y %2 columnas.</translation>
    </message>
</context>
<context>
    <name>PlayerStore</name>
    <message>
        <source>More than one player is called “%1”.</source>
        <translation>Varios jugadores se llaman «%1».</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>It could not be printed. Try saving a PDF.</source>
        <translation>No se pudo imprimir. Guarda un PDF.</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, línea %2: %3</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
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
            <numerusform>El registro de %1 está dañado: se ha perdido cerca de %n resultado, desde %2. Una copia de seguridad devuelve los que contenga.</numerusform>
            <numerusform>El registro de %1 está dañado: se han perdido unos %n resultados, desde %2. Una copia de seguridad devuelve los que contenga.</numerusform>
        </translation>
    </message>
    <message>
        <source>its start</source>
        <translation>el principio</translation>
    </message>
</context>
<context>
    <name>PupilWork</name>
    <message>
        <source>Your teacher has not opened this test.</source>
        <translation>Tu profe no ha abierto esta prueba.</translation>
    </message>
    <message>
        <source>You have already taken this test.</source>
        <translation>Ya has hecho esta prueba.</translation>
    </message>
</context>
<context>
    <name>PuzzleDealer</name>
    <message>
        <source>These words make no rack for Solo or Race, which needs an eight-letter word with %1 to %2 familiar words in it.</source>
        <translation>Estas palabras no bastan para Solo o Carrera: hace falta una de ocho letras que contenga de %1 a %2 palabras conocidas.</translation>
    </message>
</context>
<context>
    <name>PuzzleNews</name>
    <message>
        <source>All eight tiles!</source>
        <translation>¡Las ocho fichas!</translation>
    </message>
    <message numerus="yes">
        <source>A word of %n letter(s)</source>
        <translation>
            <numerusform>Una palabra de %n letra</numerusform>
            <numerusform>Una palabra de %n letras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n letter(s), starting with %1</source>
        <translation>
            <numerusform>%n letra, empieza por %1</numerusform>
            <numerusform>%n letras, empieza por %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 uses every tile! +%2</source>
        <translation>¡%1 usa todas las fichas! +%2</translation>
    </message>
    <message>
        <source>%1 is a bonus word. +%2</source>
        <translation>%1 es una palabra extra. +%2</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n word(s)</source>
        <translation>
            <numerusform>%1 de %n palabra</numerusform>
            <numerusform>%1 de %n palabras</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PuzzleSheet</name>
    <message>
        <source>Beginner</source>
        <translation>Principiante</translation>
    </message>
    <message>
        <source>Scout</source>
        <translation>Detective</translation>
    </message>
    <message>
        <source>Builder</source>
        <translation>Promesa</translation>
    </message>
    <message>
        <source>Wordsmith</source>
        <translation>Artista</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>As</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Eminencia</translation>
    </message>
    <message>
        <source>Genius</source>
        <translation>Genio</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>The same child</source>
        <translation>Es la misma persona</translation>
    </message>
    <message>
        <source>Another child</source>
        <translation>Es otra persona</translation>
    </message>
    <message numerus="yes">
        <source>Also for the %n other name(s)</source>
        <translation>
            <numerusform>También para %n nombre más</numerusform>
            <numerusform>También para los otros %n nombres</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rack</name>
    <message>
        <source>“%1” is not a letter. Use letters, and ? for a blank.</source>
        <translation>«%1» no es una letra. Usa letras, y ? como comodín.</translation>
    </message>
    <message>
        <source>The rack has no tiles.</source>
        <translation>La mano no tiene fichas.</translation>
    </message>
    <message>
        <source>A rack holds at most %1 tiles.</source>
        <translation>Una mano tiene como máximo %1 fichas.</translation>
    </message>
    <message>
        <source>A rack holds at most %1 blanks.</source>
        <translation>Una mano tiene como máximo %1 comodines.</translation>
    </message>
    <message>
        <source>Write a tile with two letters as [CH].</source>
        <translation>Escribe una ficha de dos letras así: [CH].</translation>
    </message>
</context>
<context>
    <name>RackSolver</name>
    <message>
        <source>The tile %1 has no value.</source>
        <translation>La ficha %1 no tiene valor.</translation>
    </message>
</context>
<context>
    <name>ReportText</name>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n más</numerusform>
            <numerusform>%n más</numerusform>
        </translation>
    </message>
    <message>
        <source>None so far.</source>
        <translation>Ninguna por ahora.</translation>
    </message>
    <message>
        <source>Nobody so far.</source>
        <translation>Nadie por ahora.</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>Sin empezar</translation>
    </message>
    <message>
        <source>not tried</source>
        <translation>sin intentar</translation>
    </message>
    <message>
        <source>right</source>
        <translation>bien</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>mal</translation>
    </message>
    <message>
        <source>(no answer)</source>
        <translation>(sin respuesta)</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Alumno</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Aciertos</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Fallos</translation>
    </message>
    <message>
        <source>What was typed</source>
        <translation>Lo que se escribió</translation>
    </message>
    <message>
        <source>Hardest words (pupils right)</source>
        <translation>Palabras difíciles (alumnos que aciertan)</translation>
    </message>
    <message>
        <source>Need help (words right)</source>
        <translation>Necesitan ayuda (aciertos)</translation>
    </message>
    <message>
        <source>%1 copied</source>
        <translation>%1 con modelo</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Examen</translation>
    </message>
    <message>
        <source>Resit</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Deberes</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>sin terminar</translation>
    </message>
    <message>
        <source>%1 not asked</source>
        <translation>%1 sin preguntar</translation>
    </message>
    <message>
        <source>left and came back</source>
        <translation>salió y volvió</translation>
    </message>
    <message>
        <source>✓ right    ✓* right after a mistake    ✗ wrong    ○ copied    · not tried</source>
        <translation>✓ bien    ✓* bien tras un fallo    ✗ mal    ○ copiada    · sin intentar</translation>
    </message>
    <message>
        <source>copied</source>
        <translation>copiada</translation>
    </message>
    <message>
        <source>Test mark</source>
        <translation>Nota de la prueba</translation>
    </message>
    <message>
        <source>Out of</source>
        <translation>Sobre</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Observaciones</translation>
    </message>
    <message>
        <source>Resit mark</source>
        <translation>Nota de la repetición</translation>
    </message>
    <message>
        <source>Practice right</source>
        <translation>Práctica, bien</translation>
    </message>
    <message>
        <source>Practice tried</source>
        <translation>Práctica, intentadas</translation>
    </message>
    <message>
        <source>Homework right</source>
        <translation>Deberes, bien</translation>
    </message>
    <message>
        <source>Homework tried</source>
        <translation>Deberes, intentadas</translation>
    </message>
    <message>
        <source>(on paper)</source>
        <translation>(en papel)</translation>
    </message>
</context>
<context>
    <name>ResultsFile</name>
    <message>
        <source>The results are damaged at “%1”.</source>
        <translation>Los resultados están dañados en «%1».</translation>
    </message>
    <message>
        <source>This is not a file of homework results.</source>
        <translation>No es un archivo de resultados de deberes.</translation>
    </message>
    <message>
        <source>These results were saved by a newer version of Wordhall. Update Wordhall to open them.</source>
        <translation>Estos resultados son de una versión más reciente de Wordhall. Actualiza Wordhall para abrirlos.</translation>
    </message>
</context>
<context>
    <name>ResultsInbox</name>
    <message>
        <source>Skipped.</source>
        <translation>Omitido.</translation>
    </message>
    <message>
        <source>Also not taken in: %1</source>
        <translation>Tampoco se importaron: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n results file(s) read.</source>
        <translation>
            <numerusform>%n archivo de resultados leído.</numerusform>
            <numerusform>%n archivos de resultados leídos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new attempt(s).</source>
        <translation>
            <numerusform>%n intento nuevo.</numerusform>
            <numerusform>%n intentos nuevos.</numerusform>
        </translation>
    </message>
    <message>
        <source>No class on this computer set this homework.</source>
        <translation>Ninguna clase de este ordenador ha puesto estos deberes.</translation>
    </message>
    <message>
        <source>Nothing in it was new.</source>
        <translation>No contiene nada nuevo.</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message numerus="yes">
        <source>%n word(s) did not fit: %1</source>
        <translation>
            <numerusform>%n palabra no cupo: %1</numerusform>
            <numerusform>%n palabras no cupieron: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no sheet “%1”. Choose one of: %2.</source>
        <translation>No existe la hoja «%1». Elige entre: %2.</translation>
    </message>
    <message>
        <source>--difficulty must be easy, medium or hard.</source>
        <translation>--difficulty debe ser easy, medium o hard.</translation>
    </message>
</context>
<context>
    <name>SheetPrintout</name>
    <message>
        <source>Ring each word. They run across and down.</source>
        <translation>Rodea cada palabra. Van en horizontal y en vertical.</translation>
    </message>
    <message>
        <source>Ring each word. They run in any direction, even backwards.</source>
        <translation>Rodea cada palabra. Van en cualquier dirección, incluso al revés.</translation>
    </message>
    <message>
        <source>Ring each word. They run across, down and at a slant.</source>
        <translation>Rodea cada palabra. Van en horizontal, en vertical y en diagonal.</translation>
    </message>
    <message>
        <source>Solve the clues. Leave out spaces and hyphens.</source>
        <translation>Resuelve las pistas. No escribas espacios ni guiones.</translation>
    </message>
    <message>
        <source>Fit every word into the grid.</source>
        <translation>Encaja cada palabra en la cuadrícula.</translation>
    </message>
    <message>
        <source>Write in the missing letters.</source>
        <translation>Escribe las letras que faltan.</translation>
    </message>
    <message>
        <source>Put the letters in order, and write each word.</source>
        <translation>Ordena las letras y escribe cada palabra.</translation>
    </message>
    <message>
        <source>Look at the word and say it. Cover it, write it, then check.</source>
        <translation>Mira la palabra y dila. Tápala, escríbela y comprueba.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Solución</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <translation>Versión %1</translation>
    </message>
    <message>
        <source>Word search</source>
        <translation>Sopa de letras</translation>
    </message>
    <message>
        <source>Crossword</source>
        <translation>Crucigrama</translation>
    </message>
    <message>
        <source>Missing letters</source>
        <translation>Faltan letras</translation>
    </message>
    <message>
        <source>Scrambled words</source>
        <translation>Letras revueltas</translation>
    </message>
    <message>
        <source>Look, cover, write</source>
        <translation>Mira, tapa, escribe</translation>
    </message>
    <message>
        <source>Listen to each word, and write it by its number.</source>
        <translation>Escucha cada palabra y escríbela junto a su número.</translation>
    </message>
    <message>
        <source>To read aloud</source>
        <translation>Para leer en voz alta</translation>
    </message>
    <message>
        <source>Say the number, the word, its sentence, and the word again.</source>
        <translation>Di el número, la palabra, su frase y otra vez la palabra.</translation>
    </message>
    <message>
        <source>Test paper</source>
        <translation>Hoja de prueba</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Deberes</translation>
    </message>
</context>
<context>
    <name>Slip</name>
    <message>
        <source>Double letters</source>
        <translation>Letras dobles</translation>
    </message>
    <message>
        <source>ie and ei</source>
        <translation>ie y ei</translation>
    </message>
    <message>
        <source>Accents</source>
        <translation>Tildes</translation>
    </message>
    <message>
        <source>Capitals</source>
        <translation>Mayúsculas</translation>
    </message>
    <message>
        <source>Apostrophes, hyphens and spaces</source>
        <translation>Apóstrofos, guiones y espacios</translation>
    </message>
    <message>
        <source>Letters that sound alike</source>
        <translation>Letras que suenan igual</translation>
    </message>
    <message>
        <source>Vowels</source>
        <translation>Vocales</translation>
    </message>
    <message>
        <source>Swapped letters</source>
        <translation>Letras cambiadas de orden</translation>
    </message>
    <message>
        <source>Missing letters</source>
        <translation>Faltan letras</translation>
    </message>
    <message>
        <source>Extra letters</source>
        <translation>Letras de más</translation>
    </message>
    <message>
        <source>Wrong letters</source>
        <translation>Letras equivocadas</translation>
    </message>
</context>
<context>
    <name>SpellingAttempt</name>
    <message>
        <source>%1: right</source>
        <translation>%1: bien</translation>
    </message>
    <message>
        <source>%1: no answer</source>
        <translation>%1: sin respuesta</translation>
    </message>
    <message>
        <source>%1: you wrote %2; %3</source>
        <translation>%1: escribiste %2; %3</translation>
    </message>
</context>
<context>
    <name>SpellingDifference</name>
    <message>
        <source>%1 is missing</source>
        <translation>falta %1</translation>
    </message>
    <message>
        <source>%1 is extra</source>
        <translation>sobra %1</translation>
    </message>
    <message>
        <source>%1 should be %2</source>
        <translation>%1 debería ser %2</translation>
    </message>
    <message>
        <source>%1 and %2 are swapped</source>
        <translation>%1 y %2 están al revés</translation>
    </message>
</context>
<context>
    <name>StartUp</name>
    <message>
        <source>The seed “%1” is not a whole number.</source>
        <translation>La semilla «%1» no es un número entero.</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>This is not a file.</source>
        <translation>Esto no es un archivo.</translation>
    </message>
</context>
<context>
    <name>StoredFile</name>
    <message>
        <source>Wordhall cannot save in %1. The disk may be full or read-only. You can play on, and saving will be tried again.</source>
        <translation>Wordhall no puede guardar en %1. Quizá el disco esté lleno o sea de solo lectura. Puedes seguir jugando; se volverá a intentar.</translation>
    </message>
    <message>
        <source>%1 cannot be read, so changes to it are not saved.</source>
        <translation>No se puede leer %1, así que sus cambios no se guardan.</translation>
    </message>
    <message>
        <source>%1 comes from a newer version of Wordhall, so it is left as it is and changes to it are not saved.</source>
        <translation>%1 es de una versión más reciente de Wordhall, así que se deja como está y sus cambios no se guardan.</translation>
    </message>
    <message>
        <source>%1 was damaged. It was set aside as %2, and the last good copy is in use.</source>
        <translation>%1 estaba dañado. Se ha apartado como %2 y se usa la última copia en buen estado.</translation>
    </message>
    <message>
        <source>%1 was damaged and had no good copy. It was set aside as %2.</source>
        <translation>%1 estaba dañado y no tenía copia en buen estado. Se ha apartado como %2.</translation>
    </message>
    <message>
        <source>This file cannot be read.</source>
        <translation>No se puede leer este archivo.</translation>
    </message>
    <message>
        <source>This file comes from a newer version of Wordhall.</source>
        <translation>Este archivo es de una versión más reciente de Wordhall.</translation>
    </message>
</context>
<context>
    <name>ThemePacks</name>
    <message>
        <source>Animals</source>
        <translation>Animales</translation>
    </message>
    <message>
        <source>The body</source>
        <translation>El cuerpo</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Comida</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Profesiones</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Música</translation>
    </message>
    <message>
        <source>Nature</source>
        <translation>Naturaleza</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Escuela</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Sports</source>
        <translation>Deportes</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>Viajes</translation>
    </message>
</context>
<context>
    <name>TileSet</name>
    <message>
        <source>The tile %1 has no value. Give it one in a third column or in the score file.</source>
        <translation>La ficha %1 no tiene valor. Dale uno en una tercera columna o en el archivo de valores.</translation>
    </message>
    <message>
        <source>No value was given for %1, so the standard values are used.</source>
        <translation>No se ha dado valor a %1, así que se usan los valores estándar.</translation>
    </message>
</context>
<context>
    <name>TilesPlayers</name>
    <message>
        <source>Person</source>
        <extracomment>The three computer players&apos; names. Keep them short.</extracomment>
        <translation>Persona</translation>
    </message>
    <message>
        <source>Easy bot</source>
        <translation>Bot fácil</translation>
    </message>
    <message>
        <source>Medium bot</source>
        <translation>Bot medio</translation>
    </message>
    <message>
        <source>Hard bot</source>
        <translation>Bot difícil</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
</context>
<context>
    <name>WordLoader</name>
    <message>
        <source>That word pack no longer exists.</source>
        <translation>Ese paquete de palabras ya no existe.</translation>
    </message>
    <message>
        <source>There are no words to play yet.</source>
        <translation>Aún no hay palabras para jugar.</translation>
    </message>
    <message>
        <source>The family filter removed every word.</source>
        <translation>El filtro familiar ha quitado todas las palabras.</translation>
    </message>
    <message numerus="yes">
        <source>The family filter left out %n word(s).</source>
        <translation>
            <numerusform>El filtro familiar ha omitido %n palabra.</numerusform>
            <numerusform>El filtro familiar ha omitido %n palabras.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no category “%1”. The list has: %2.</source>
        <translation>No hay ninguna categoría «%1». La lista tiene: %2.</translation>
    </message>
    <message>
        <source>The course has no lesson “%1”.</source>
        <translation>El curso no tiene la lección «%1».</translation>
    </message>
</context>
<context>
    <name>WordPattern</name>
    <message>
        <source>“%1” cannot be part of a pattern. Use letters, ? for any one letter and * for any number of letters.</source>
        <translation>«%1» no puede ir en un patrón. Usa letras, ? para una letra cualquiera y * para cualquier número de letras.</translation>
    </message>
    <message>
        <source>Write a choice of letters as [aeiou].</source>
        <translation>Escribe un grupo de letras así: [aeiou].</translation>
    </message>
</context>
<context>
    <name>WordSource</name>
    <message>
        <source>Missed words</source>
        <translation>Palabras falladas</translation>
    </message>
    <message>
        <source>Untitled pack</source>
        <translation>Paquete sin nombre</translation>
    </message>
    <message>
        <source>Everyday words</source>
        <translation>Palabras cotidianas</translation>
    </message>
    <message>
        <source>Whole dictionary</source>
        <translation>Todo el diccionario</translation>
    </message>
    <message>
        <source>Harder words</source>
        <translation>Palabras más difíciles</translation>
    </message>
</context>
<context>
    <name>wordhall::AboutDialog</name>
    <message>
        <source>About Wordhall</source>
        <translation>Acerca de Wordhall</translation>
    </message>
    <message>
        <source>Word games for families and classrooms. Wordhall is free software and never uses the network.</source>
        <translation>Juegos de palabras para la familia y el aula. Wordhall es software libre y nunca usa la red.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licencias</translation>
    </message>
    <message>
        <source>Licence text</source>
        <translation>Texto de la licencia</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Versión %1</translation>
    </message>
    <message>
        <source>Licence of the word data: %1</source>
        <translation>Licencia de las palabras: %1</translation>
    </message>
    <message>
        <source>Licence of %1</source>
        <translation>Licencia de %1</translation>
    </message>
    <message>
        <source>Licence of the typeface, Inter</source>
        <translation>Licencia de la tipografía Inter</translation>
    </message>
    <message>
        <source>Wordhall uses Qt %1 under the GNU Lesser General Public License, version 3. Qt is copyright The Qt Company Ltd. and other contributors. Its source code is at download.qt.io.</source>
        <translation>Wordhall usa Qt %1 bajo la licencia GNU Lesser General Public License, versión 3. Los derechos de autor de Qt son de The Qt Company Ltd. y otros colaboradores. Su código fuente está en download.qt.io.</translation>
    </message>
    <message>
        <source>Licence of the pictures</source>
        <translation>Licencia de las imágenes</translation>
    </message>
</context>
<context>
    <name>wordhall::BarChart</name>
    <message>
        <source>Finish a game to see its score here.</source>
        <translation>Termina una partida para ver aquí sus puntos.</translation>
    </message>
</context>
<context>
    <name>wordhall::BoardPage</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Game records</source>
        <translation>Partidas guardadas</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>Mejor jugada</translation>
    </message>
    <message>
        <source>Points a turn</source>
        <translation>Puntos por turno</translation>
    </message>
    <message>
        <source>short, common words</source>
        <translation>palabras cortas y comunes</translation>
    </message>
    <message>
        <source>familiar words</source>
        <translation>palabras conocidas</translation>
    </message>
    <message>
        <source>every word</source>
        <translation>todas las palabras</translation>
    </message>
    <message>
        <source>every word, and looks ahead</source>
        <translation>todas, y piensa por adelantado</translation>
    </message>
    <message>
        <source>A person…</source>
        <translation>Una persona…</translation>
    </message>
    <message>
        <source>Who else is playing?</source>
        <translation>¿Quién más juega?</translation>
    </message>
    <message>
        <source>Play against</source>
        <translation>Jugar contra</translation>
    </message>
    <message>
        <source>A new game against</source>
        <translation>Nueva partida contra</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Añadir un jugador</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Tableros</translation>
    </message>
    <message>
        <source>Use Wordhall&apos;s board</source>
        <translation>Usar el tablero de Wordhall</translation>
    </message>
    <message>
        <source>Use the standard tiles</source>
        <translation>Usar las fichas estándar</translation>
    </message>
    <message>
        <source>Use the international tiles</source>
        <translation>Usar las fichas internacionales</translation>
    </message>
    <message>
        <source>Open a game record…</source>
        <translation>Abrir una partida…</translation>
    </message>
    <message>
        <source>Save this game…</source>
        <translation>Guardar esta partida…</translation>
    </message>
    <message>
        <source>End game</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>End this game, as it stands?</source>
        <translation>¿Terminar la partida tal como está?</translation>
    </message>
    <message>
        <source>A new game on another board…</source>
        <translation>Partida nueva en otro tablero…</translation>
    </message>
    <message>
        <source>Open a board, then its record…</source>
        <translation>Abrir un tablero y luego su partida…</translation>
    </message>
</context>
<context>
    <name>wordhall::BoardReview</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>Hoja de puntos</translation>
    </message>
    <message>
        <source>Earlier turn</source>
        <translation>Turno anterior</translation>
    </message>
    <message>
        <source>Later turn</source>
        <translation>Turno siguiente</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Volver a la partida</translation>
    </message>
    <message>
        <source>Turn %1: −%2</source>
        <translation>Turno %1: −%2</translation>
    </message>
    <message>
        <source>One of the turns that cost most</source>
        <translation>Uno de los turnos que más costaron</translation>
    </message>
    <message>
        <source>Played %1</source>
        <translation>Jugada %1</translation>
    </message>
    <message>
        <source>Familiar %1</source>
        <translation>Conocida %1</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Mejor %1</translation>
    </message>
    <message numerus="yes">
        <source>With the tiles kept, it is worth %n more.</source>
        <translation>
            <numerusform>Con las fichas que quedan, vale %n más.</numerusform>
            <numerusform>Con las fichas que quedan, vale %n más.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::BoardTable</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>Hoja de puntos</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Recoger</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Mezclar</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Exchange</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pasar</translation>
    </message>
    <message>
        <source>Show my tiles</source>
        <translation>Ver mis fichas</translation>
    </message>
    <message>
        <source>Review with the coach</source>
        <translation>Repasar con el entrenador</translation>
    </message>
    <message>
        <source>No familiar word fits. Exchange some tiles, or pass.</source>
        <translation>No cabe ninguna palabra conocida. Cambia o pasa.</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Verticales</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Horizontales</translation>
    </message>
    <message>
        <source>Nothing beats your %1! %2 goes on the board.</source>
        <translation>¡Nada supera tus %1! %2 va al tablero.</translation>
    </message>
    <message>
        <source>You scored %1. The best was %2, for %3.</source>
        <translation>Sumaste %1. La mejor era %2, con %3.</translation>
    </message>
    <message numerus="yes">
        <source>%1 laid %2 at %3 for %n point(s).</source>
        <translation>
            <numerusform>%1 puso %2 en %3 por %n punto.</numerusform>
            <numerusform>%1 puso %2 en %3 por %n puntos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 exchanged %n tile(s).</source>
        <translation>
            <numerusform>%1 cambió %n ficha.</numerusform>
            <numerusform>%1 cambió %n fichas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 passed.</source>
        <translation>%1 pasó.</translation>
    </message>
    <message>
        <source>Bag: %1</source>
        <translation>Bolsa: %1</translation>
    </message>
    <message>
        <source>Unseen: %1</source>
        <translation>Sin ver: %1</translation>
    </message>
    <message>
        <source>It is %1&apos;s turn.</source>
        <translation>Le toca a %1.</translation>
    </message>
    <message>
        <source>Turn %1 of %2</source>
        <translation>Turno %1 de %2</translation>
    </message>
    <message>
        <source>Best moves</source>
        <translation>Mejores jugadas</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>hueco</translation>
    </message>
    <message>
        <source>Tiles: %1</source>
        <translation>Fichas: %1</translation>
    </message>
    <message>
        <source>Swap %1</source>
        <translation>Cambiar %1</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>Jugar %1</translation>
    </message>
    <message>
        <source>Click or type the tiles to give back.</source>
        <translation>Pulsa o escribe las fichas que devuelves.</translation>
    </message>
    <message>
        <source>all seven %1</source>
        <translation>las siete %1</translation>
    </message>
    <message>
        <source>All seven tiles!</source>
        <translation>¡Las siete fichas!</translation>
    </message>
    <message>
        <source>You have no %1.</source>
        <translation>No tienes %1.</translation>
    </message>
    <message>
        <source>Choose a square first, by a click or the arrow keys.</source>
        <translation>Elige antes una casilla, con un clic o las flechas.</translation>
    </message>
    <message>
        <source>A game with a hint enters no top five.</source>
        <translation>Una partida con pista no entra en los cinco mejores.</translation>
    </message>
    <message>
        <source>Lay a word across the centre: drag tiles, or choose a square and type.</source>
        <translation>Pon una palabra sobre el centro: arrastra fichas, o elige una casilla y escribe.</translation>
    </message>
</context>
<context>
    <name>wordhall::BoardView</name>
    <message>
        <source>double word</source>
        <translation>doble de palabra</translation>
    </message>
    <message>
        <source>triple word</source>
        <translation>triple de palabra</translation>
    </message>
    <message>
        <source>double letter</source>
        <translation>doble de letra</translation>
    </message>
    <message>
        <source>triple letter</source>
        <translation>triple de letra</translation>
    </message>
    <message>
        <source>%1W</source>
        <extracomment>On a square: the factor, and the first letter of &quot;word&quot; or of &quot;letter&quot;.</extracomment>
        <translation>%1P</translation>
    </message>
    <message>
        <source>%1L</source>
        <translation>%1L</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacía</translation>
    </message>
</context>
<context>
    <name>wordhall::CardArt</name>
    <message>
        <source>Picture of %1</source>
        <translation>Imagen de %1</translation>
    </message>
</context>
<context>
    <name>wordhall::CellTableModel</name>
    <message>
        <source>A heading.</source>
        <translation>Un título.</translation>
    </message>
    <message>
        <source>It names the columns.</source>
        <translation>Nombra las columnas.</translation>
    </message>
    <message>
        <source>You left it out.</source>
        <translation>La has omitido.</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Usar</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
</context>
<context>
    <name>wordhall::ClassTestPage</name>
    <message>
        <source>Class test</source>
        <translation>Dictado</translation>
    </message>
    <message>
        <source>Earlier word</source>
        <translation>Palabra anterior</translation>
    </message>
    <message>
        <source>With no voice, read from the test paper&apos;s script, under Print sheets.</source>
        <translation>Sin voz, lee el guion de la hoja de prueba.</translation>
    </message>
    <message>
        <source>Show the answers</source>
        <translation>Ver las respuestas</translation>
    </message>
    <message>
        <source>Next word</source>
        <translation>Otra palabra</translation>
    </message>
    <message>
        <source>Enter the marks</source>
        <translation>Anotar las notas</translation>
    </message>
</context>
<context>
    <name>wordhall::ClassroomPage</name>
    <message>
        <source>Classroom</source>
        <translation>Aula</translation>
    </message>
    <message>
        <source>This week</source>
        <translation>Esta semana</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>Paste words…</source>
        <translation>Pegar palabras…</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>Print sheets…</source>
        <translation>Imprimir hojas…</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Equipos</translation>
    </message>
    <message>
        <source>Save homework…</source>
        <translation>Crear deberes…</translation>
    </message>
    <message>
        <source>Collect results…</source>
        <translation>Recoger…</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>Homework results</source>
        <translation>Resultados de deberes</translation>
    </message>
    <message>
        <source>Class: %1</source>
        <translation>Clase: %1</translation>
    </message>
    <message>
        <source>No words yet</source>
        <translation>Aún no hay palabras</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s): %1</source>
        <translation>
            <numerusform>%n palabra: %1</numerusform>
            <numerusform>%n palabras: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Paste the week&apos;s words, or choose a pack or a file.</source>
        <translation>Pega las palabras de la semana, o elige un paquete o un archivo.</translation>
    </message>
    <message>
        <source>New class…</source>
        <translation>Nueva clase…</translation>
    </message>
    <message>
        <source>The class&apos;s name</source>
        <translation>Nombre de la clase</translation>
    </message>
    <message>
        <source>Rename this class…</source>
        <translation>Renombrar esta clase…</translation>
    </message>
    <message>
        <source>Delete this class…</source>
        <translation>Eliminar esta clase…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Open a word list…</source>
        <translation>Abrir una lista de palabras…</translation>
    </message>
    <message>
        <source>Edit these words</source>
        <translation>Editar estas palabras</translation>
    </message>
    <message>
        <source>Homework %1</source>
        <translation>Deberes %1</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Deberes</translation>
    </message>
    <message>
        <source>Pupils&apos; screen</source>
        <translation>Pantalla del alumnado</translation>
    </message>
    <message>
        <source>Markbook</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>The test is open. Each pupil can take it once, from the pupils&apos; screen.</source>
        <translation>La prueba está abierta. Cada estudiante puede hacerla una vez, desde la pantalla del alumnado.</translation>
    </message>
    <message>
        <source>Close the test</source>
        <translation>Cerrar la prueba</translation>
    </message>
    <message>
        <source>Open the test</source>
        <translation>Abrir la prueba</translation>
    </message>
    <message>
        <source>Delete the class %1, with its markbook? Its pupils stay as players, with their progress.</source>
        <translation>¿Borrar la clase %1, con sus notas? Sus estudiantes siguen como jugadores, con su progreso.</translation>
    </message>
    <message>
        <source>Change the PIN…</source>
        <translation>Cambiar el PIN…</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Term plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Class test</source>
        <translation>Dictado</translation>
    </message>
    <message>
        <source>Paper marks</source>
        <translation>Anotar</translation>
    </message>
    <message>
        <source>All groups</source>
        <translation>Todos los grupos</translation>
    </message>
    <message>
        <source>No list yet: %1</source>
        <translation>Aún sin lista: %1</translation>
    </message>
</context>
<context>
    <name>wordhall::ClockBar</name>
    <message numerus="yes">
        <source>%n second(s) left.</source>
        <translation>
            <numerusform>Queda %n segundo.</numerusform>
            <numerusform>Quedan %n segundos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::ColumnRoleHeader</name>
    <message>
        <source>Column %1</source>
        <translation>Columna %1</translation>
    </message>
</context>
<context>
    <name>wordhall::ContestLanes</name>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n palabra</numerusform>
            <numerusform>%n palabras</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::ContestPanel</name>
    <message>
        <source>Covered tiles</source>
        <translation>Fichas tapadas</translation>
    </message>
    <message>
        <source>Show my tiles</source>
        <translation>Ver mis fichas</translation>
    </message>
    <message>
        <source>Words found</source>
        <translation>Palabras halladas</translation>
    </message>
    <message>
        <source>End my turn</source>
        <translation>Acabar turno</translation>
    </message>
    <message>
        <source>%1, it is your turn</source>
        <translation>%1, te toca</translation>
    </message>
    <message>
        <source>The clock starts when you see your tiles.</source>
        <translation>El reloj arranca cuando veas tus fichas.</translation>
    </message>
    <message>
        <source>Find as many words as you can. There is no hurry.</source>
        <translation>Encuentra todas las palabras que puedas. Sin prisa.</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n palabra</numerusform>
            <numerusform>%n palabras</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 counts!</source>
        <translation>¡%1 vale!</translation>
    </message>
    <message>
        <source>All eight tiles!</source>
        <translation>¡Las ocho fichas!</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) left. The tiles stay hidden until you go on.</source>
        <translation>
            <numerusform>Queda %n segundo. Las fichas siguen tapadas hasta que continúes.</numerusform>
            <numerusform>Quedan %n segundos. Las fichas siguen tapadas hasta que continúes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::CourseMap</name>
    <message>
        <source>Course map</source>
        <translation>Mapa del curso</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Etapa</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Practicar</translation>
    </message>
    <message>
        <source>Age %1: %2</source>
        <translation>%1 años: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n sticker(s)</source>
        <translation>
            <numerusform>%n pegatina</numerusform>
            <numerusform>%n pegatinas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, passed</source>
        <translation>%1, superada</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Start from here</source>
        <translation>Empezar aquí</translation>
    </message>
</context>
<context>
    <name>wordhall::DailyPanel</name>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>Copied. It gives no word away.</source>
        <translation>Copiado. No revela ninguna palabra.</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n día seguido</numerusform>
            <numerusform>%n días seguidos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::DayCalendar</name>
    <message>
        <source>Previous month</source>
        <translation>Mes anterior</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Mes siguiente</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) solved</source>
        <translation>
            <numerusform>%n reto resuelto</numerusform>
            <numerusform>%n retos resueltos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::DifferenceView</name>
    <message>
        <source>You wrote</source>
        <translation>Escribiste</translation>
    </message>
    <message>
        <source>The word</source>
        <translation>La palabra</translation>
    </message>
</context>
<context>
    <name>wordhall::DistributionChart</name>
    <message>
        <source>Not solved</source>
        <translation>Sin resolver</translation>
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
        <translation>Poner mi nombre</translation>
    </message>
    <message>
        <source>A personal best!</source>
        <translation>¡Récord personal!</translation>
    </message>
    <message>
        <source>Number %1 in the top five!</source>
        <translation>¡Puesto %1 del top 5!</translation>
    </message>
</context>
<context>
    <name>wordhall::EntryTableModel</name>
    <message>
        <source>Automatic</source>
        <translation>Automática</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Palabra</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Sentence</source>
        <translation>Frase</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Categoría</translation>
    </message>
</context>
<context>
    <name>wordhall::FilterButton</name>
    <message>
        <source>Keep “%1”</source>
        <translation>Conservar «%1»</translation>
    </message>
    <message>
        <source>Keep all</source>
        <translation>Conservar todas</translation>
    </message>
    <message>
        <source>Keep none</source>
        <translation>No conservar ninguna</translation>
    </message>
    <message numerus="yes">
        <source>Family filter: %Ln left out</source>
        <translation>
            <numerusform>Filtro familiar: %Ln omitida</numerusform>
            <numerusform>Filtro familiar: %Ln omitidas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::FinderPage</name>
    <message>
        <source>Word Finder</source>
        <translation>Buscador</translation>
    </message>
    <message>
        <source>Letters, with ? for a blank</source>
        <translation>Letras, con ? como comodín</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>Long. mín.</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Long. máx.</translation>
    </message>
    <message>
        <source>Common words only</source>
        <translation>Solo las comunes</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Words found</source>
        <translation>Palabras halladas</translation>
    </message>
    <message>
        <source>Type your letters or a pattern, and the words appear here.</source>
        <translation>Escribe tus letras o un patrón y las palabras aparecerán aquí.</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Sort by: %1</source>
        <translation>Ordenar por: %1</translation>
    </message>
    <message>
        <source>No word fits. Try other letters, or looser limits.</source>
        <translation>No encaja ninguna palabra. Prueba otras letras o amplía los límites.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln palabra</numerusform>
            <numerusform>%Ln palabras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) copied</source>
        <translation>
            <numerusform>%Ln palabra copiada</numerusform>
            <numerusform>%Ln palabras copiadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Pattern, such as c[aou]?t*</source>
        <translation>Patrón, como c[ao]?t*</translation>
    </message>
    <message>
        <source>Contains</source>
        <translation>Con</translation>
    </message>
    <message>
        <source>Excludes</source>
        <translation>Sin</translation>
    </message>
    <message>
        <source>Pattern is on the board</source>
        <translation>Patrón ya en el tablero</translation>
    </message>
    <message>
        <source>Its letters are already there, so they are not taken from yours.</source>
        <translation>Sus letras ya están puestas, así que no salen de tu mano.</translation>
    </message>
    <message>
        <source>Use all tiles</source>
        <translation>Todas las fichas</translation>
    </message>
    <message>
        <source>These tiles are in a timed game that you have not finished.</source>
        <translation>Estas fichas son de una partida con reloj sin terminar.</translation>
    </message>
    <message>
        <source>No word fits. If the pattern&apos;s letters are on the board already, tick “Pattern is on the board”.</source>
        <translation>Ninguna palabra encaja. Si las letras del patrón ya están puestas, marca «Patrón ya en el tablero».</translation>
    </message>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation>
            <numerusform>%n letra</numerusform>
            <numerusform>%n letras</numerusform>
        </translation>
    </message>
    <message>
        <source>Wordhall&apos;s own dictionary (%1), made from %2. It is no tournament&apos;s word list.</source>
        <translation>El diccionario de Wordhall (%1), basado en %2. No es una lista de torneo.</translation>
    </message>
</context>
<context>
    <name>wordhall::FoundWordsModel</name>
    <message>
        <source>everyday</source>
        <translation>cotidiana</translation>
    </message>
    <message>
        <source>common</source>
        <translation>común</translation>
    </message>
    <message>
        <source>rare</source>
        <translation>rara</translation>
    </message>
    <message>
        <source>very rare</source>
        <translation>muy rara</translation>
    </message>
    <message>
        <source>Word</source>
        <extracomment>Before and After head the letters that can be added to a word.</extracomment>
        <translation>Palabra</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Letras</translation>
    </message>
    <message>
        <source>How common</source>
        <translation>Frecuencia</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Después</translation>
    </message>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation>
            <numerusform>%n letra</numerusform>
            <numerusform>%n letras</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::GameCard</name>
    <message>
        <source>Modes of %1</source>
        <translation>Modos de %1</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Best: %L1</source>
        <translation>Récord: %L1</translation>
    </message>
</context>
<context>
    <name>wordhall::GamePage</name>
    <message>
        <source>Mode: %1</source>
        <translation>Modo: %1</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Otra partida</translation>
    </message>
    <message>
        <source>The Word Finder is closed while the clock runs.</source>
        <translation>El Buscador está cerrado mientras corre el reloj.</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendario</translation>
    </message>
    <message>
        <source>You %1, par %2</source>
        <translation>Tú %1, par %2</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Sigue: %1</translation>
    </message>
    <message>
        <source>Back to the day</source>
        <translation>Volver al día</translation>
    </message>
</context>
<context>
    <name>wordhall::GoalBoard</name>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation>
            <numerusform>%n letra</numerusform>
            <numerusform>%n letras</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::GoalCard</name>
    <message>
        <source>Each hint takes a quarter off the word.</source>
        <translation>Cada pista resta un cuarto de los puntos de la palabra.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Finish and see the words</source>
        <translation>Terminar y ver las palabras</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Shorter and rarer words score as a bonus.</source>
        <translation>Las palabras más cortas o raras puntúan como extra.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n word(s)</source>
        <translation>
            <numerusform>%1 de %n palabra</numerusform>
            <numerusform>%1 de %n palabras</numerusform>
        </translation>
    </message>
    <message>
        <source>Bonus: %1</source>
        <translation>Extra: %1</translation>
    </message>
    <message>
        <source>Sure?</source>
        <translation>¿Seguro?</translation>
    </message>
    <message>
        <source>Press again to finish and see the words.</source>
        <translation>Pulsa otra vez para terminar y ver las palabras.</translation>
    </message>
    <message>
        <source>Bonus words</source>
        <translation>Palabras extra</translation>
    </message>
    <message numerus="yes">
        <source>%n hidden</source>
        <translation>
            <numerusform>%n oculta</numerusform>
            <numerusform>%n ocultas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::GuessNarrator</name>
    <message>
        <source>Welcome to Guess the Word, %1!</source>
        <translation>¡Te damos la bienvenida a Adivina la palabra, %1!</translation>
    </message>
    <message>
        <source>Your try: %1</source>
        <translation>Tu intento: %1</translation>
    </message>
    <message>
        <source>Level %1 of %2: easy words</source>
        <translation>Nivel %1 de %2: palabras fáciles</translation>
    </message>
    <message>
        <source>Level %1 of %2: medium words</source>
        <translation>Nivel %1 de %2: palabras de dificultad media</translation>
    </message>
    <message>
        <source>Level %1 of %2: hardest words</source>
        <translation>Nivel %1 de %2: palabras difíciles</translation>
    </message>
    <message>
        <source>You have already tried that.</source>
        <translation>Eso ya lo has probado.</translation>
    </message>
    <message>
        <source>Use letters only.</source>
        <translation>Usa solo letras.</translation>
    </message>
    <message numerus="yes">
        <source>The word has %n letter(s).</source>
        <translation>
            <numerusform>La palabra tiene %n letra.</numerusform>
            <numerusform>La palabra tiene %n letras.</numerusform>
        </translation>
    </message>
    <message>
        <source>In the right place: %1.</source>
        <translation>En su sitio: %1.</translation>
    </message>
    <message>
        <source>Elsewhere in the word: %1.</source>
        <translation>En otro sitio: %1.</translation>
    </message>
    <message>
        <source>Not in the word: %1.</source>
        <translation>Fuera de la palabra: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Correct! %1 scores %n point(s).</source>
        <translation>
            <numerusform>¡Correcto! %1 suma %n punto.</numerusform>
            <numerusform>¡Correcto! %1 suma %n puntos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The word was %1. That costs %n point(s).</source>
        <translation>
            <numerusform>La palabra era %1. Eso resta %n punto.</numerusform>
            <numerusform>La palabra era %1. Eso resta %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Welcome back, %1!</source>
        <translation>¡Hola de nuevo, %1!</translation>
    </message>
    <message>
        <source>Letters: %1. Tries left: %2.</source>
        <translation>Letras: %1. Intentos restantes: %2.</translation>
    </message>
    <message>
        <source>Word: %1</source>
        <translation>Palabra: %1</translation>
    </message>
    <message>
        <source>Meaning: %1</source>
        <translation>Significado: %1</translation>
    </message>
    <message>
        <source>Solved in this level: %1 of %2. Level score: %3. Cumulative score: %4.</source>
        <translation>Resueltas en este nivel: %1 de %2. Puntos del nivel: %3. Puntos acumulados: %4.</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>One word, five tries</source>
        <translation>Una palabra, cinco intentos</translation>
    </message>
    <message>
        <source>%1 is not in the dictionary. That costs nothing.</source>
        <translation>%1 no está en el diccionario. No cuesta nada.</translation>
    </message>
    <message>
        <source>Not allowed in Hard. %1</source>
        <translation>No vale en modo difícil. %1</translation>
    </message>
    <message>
        <source>The word was %1. That costs no points.</source>
        <translation>La palabra era %1. No cuesta puntos.</translation>
    </message>
    <message>
        <source>The word was %1.</source>
        <translation>La palabra era %1.</translation>
    </message>
    <message>
        <source>Lives left: %1.</source>
        <translation>Vidas restantes: %1.</translation>
    </message>
    <message>
        <source>With this level, the total so far is %1.</source>
        <translation>Con este nivel, el total es %1.</translation>
    </message>
    <message>
        <source>One word, six tries</source>
        <translation>Una palabra, seis intentos</translation>
    </message>
</context>
<context>
    <name>wordhall::GuessPage</name>
    <message>
        <source>Guess the Word</source>
        <translation>Adivina la palabra</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>¿Cómo te llamas?</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>The game is also written to</source>
        <translation>La partida también se anota en</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Cambiar…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Letras</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Text files</source>
        <translation>Archivos de texto</translation>
    </message>
    <message numerus="yes">
        <source>Enter the whole word: %n letter(s).</source>
        <translation>
            <numerusform>Escribe la palabra entera: %n letra.</numerusform>
            <numerusform>Escribe la palabra entera: %n letras.</numerusform>
        </translation>
    </message>
    <message>
        <source>See the score</source>
        <translation>Ver los puntos</translation>
    </message>
    <message>
        <source>Level %1 is complete!</source>
        <translation>¡Nivel %1 superado!</translation>
    </message>
    <message numerus="yes">
        <source>Worth %n point(s)</source>
        <translation>
            <numerusform>Vale %n punto</numerusform>
            <numerusform>Vale %n puntos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n try(s) left.</source>
        <translation>
            <numerusform>Queda %n intento.</numerusform>
            <numerusform>Quedan %n intentos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Type the whole word, including the letters that are shown.</source>
        <translation>Escribe la palabra entera, también las letras que se ven.</translation>
    </message>
    <message>
        <source>Each try must use what the earlier ones have shown.</source>
        <translation>Cada intento debe respetar lo que mostraron los anteriores.</translation>
    </message>
    <message>
        <source>Any try is allowed again.</source>
        <translation>Vuelve a valer cualquier intento.</translation>
    </message>
    <message>
        <source>Choose one under Players.</source>
        <translation>Elige uno en Jugadores.</translation>
    </message>
</context>
<context>
    <name>wordhall::HandCard</name>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>Tiles: %1</source>
        <translation>Fichas: %1</translation>
    </message>
    <message>
        <source>Words of %1</source>
        <translation>Palabras de %1</translation>
    </message>
</context>
<context>
    <name>wordhall::HangmanFigures</name>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Guesses left</source>
        <translation>Intentos</translation>
    </message>
    <message>
        <source>Wrong guesses</source>
        <translation>Fallos</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Palabra</translation>
    </message>
</context>
<context>
    <name>wordhall::HangmanPage</name>
    <message>
        <source>Hangman</source>
        <translation>Ahorcado</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Letras</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Clue −%1</source>
        <translation>Pista −%1</translation>
    </message>
    <message>
        <source>Letter −%1</source>
        <translation>Letra −%1</translation>
    </message>
    <message>
        <source>The cost comes off this word&apos;s bonus.</source>
        <translation>El coste se resta de los puntos extra de esta palabra.</translation>
    </message>
    <message>
        <source>See the score</source>
        <translation>Ver los puntos</translation>
    </message>
    <message>
        <source>Next word</source>
        <translation>Otra palabra</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Fill in the blanks. A wrong word costs one guess.</source>
        <translation>Rellena los huecos. Fallar cuesta un intento.</translation>
    </message>
    <message>
        <source>Hurry up</source>
        <translation>Más rápido</translation>
    </message>
    <message>
        <source>Solve…</source>
        <translation>Resolver…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>wordhall::HangmanPicture</name>
    <message numerus="yes">
        <source>%n balloon(s) left</source>
        <translation>
            <numerusform>Queda %n globo</numerusform>
            <numerusform>Quedan %n globos</numerusform>
        </translation>
    </message>
    <message>
        <source>The gallows at stage %1 of 7</source>
        <translation>La horca en el paso %1 de 7</translation>
    </message>
</context>
<context>
    <name>wordhall::HearButton</name>
    <message>
        <source>Hear the word</source>
        <translation>Escuchar la palabra</translation>
    </message>
</context>
<context>
    <name>wordhall::HelpStrip</name>
    <message>
        <source>How to play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Entendido</translation>
    </message>
    <message>
        <source>Example %1</source>
        <translation>Ejemplo %1</translation>
    </message>
</context>
<context>
    <name>wordhall::HomePage</name>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Wordhall</source>
        <translation>Wordhall</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendario</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n día seguido</numerusform>
            <numerusform>%n días seguidos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::HomeworkDesk</name>
    <message>
        <source>Whose homework is “%1”? Use the name that your teacher knows.</source>
        <translation>¿De quién son los deberes «%1»? Usa el nombre con el que te conocen en clase.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>The file %1 comes from “%2”. Which pupil is that?</source>
        <translation>El archivo %1 viene de «%2». ¿Qué alumno es?</translation>
    </message>
    <message>
        <source>Skip this file</source>
        <translation>Omitir este archivo</translation>
    </message>
</context>
<context>
    <name>wordhall::HomeworkPage</name>
    <message>
        <source>Homework</source>
        <translation>Deberes</translation>
    </message>
    <message>
        <source>Give the results file to your teacher. It holds your name and what you typed for these words, and nothing else.</source>
        <translation>Entrega el archivo de resultados en clase. Solo contiene tu nombre y lo que escribiste para estas palabras.</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Practicar</translation>
    </message>
    <message>
        <source>Save results…</source>
        <translation>Guardar resultados…</translation>
    </message>
    <message>
        <source>Hand in homework</source>
        <translation>Entregar deberes</translation>
    </message>
    <message>
        <source>Homework results</source>
        <translation>Resultados de deberes</translation>
    </message>
    <message>
        <source>There is no homework to hand in.</source>
        <translation>No hay deberes que entregar.</translation>
    </message>
    <message>
        <source>%1 has tried %2 of %3 words, and has %4 right.</source>
        <translation>%1 ha intentado %2 de %3 palabras y ha acertado %4.</translation>
    </message>
</context>
<context>
    <name>wordhall::LearningCard</name>
    <message>
        <source>Your words</source>
        <translation>Tus palabras</translation>
    </message>
    <message>
        <source>Commonest slips</source>
        <translation>Fallos más comunes</translation>
    </message>
    <message>
        <source>New: %L1 · Learning: %L2 · Learned: %L3</source>
        <translation>Nuevas: %L1 · En curso: %L2 · Aprendidas: %L3</translation>
    </message>
</context>
<context>
    <name>wordhall::LessonCard</name>
    <message>
        <source>Click a word to hear it. Look at the marked letters.</source>
        <translation>Pulsa una palabra para oírla. Fíjate en las letras marcadas.</translation>
    </message>
    <message>
        <source>I&apos;m ready</source>
        <translation>¡Vamos!</translation>
    </message>
</context>
<context>
    <name>wordhall::LevelCard</name>
    <message>
        <source>This level</source>
        <translation>Este nivel</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Each try must use what the earlier ones have shown.</source>
        <translation>Cada intento debe respetar lo que mostraron los anteriores.</translation>
    </message>
    <message>
        <source>Tries left: %1</source>
        <translation>Intentos: %1</translation>
    </message>
    <message>
        <source>Level %1 of %2</source>
        <translation>Nivel %1 de %2</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Rendirse</translation>
    </message>
    <message>
        <source>Skip for a life</source>
        <translation>Saltar, −1 vida</translation>
    </message>
    <message>
        <source>Skip −%1</source>
        <translation>Saltar −%1</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Start at level</source>
        <translation>Nivel inicial</translation>
    </message>
    <message>
        <source>From level %1</source>
        <translation>Desde el nivel %1</translation>
    </message>
</context>
<context>
    <name>wordhall::LevelGame</name>
    <message>
        <source>The family filter removed every word.</source>
        <translation>El filtro familiar ha quitado todas las palabras.</translation>
    </message>
    <message>
        <source>Player: %1</source>
        <translation>Nombre: %1</translation>
    </message>
    <message>
        <source>Level reached: %1</source>
        <translation>Nivel alcanzado: %1</translation>
    </message>
    <message>
        <source>Words solved: %1</source>
        <translation>Palabras resueltas: %1</translation>
    </message>
    <message>
        <source>Words missed: %1</source>
        <translation>Palabras falladas: %1</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>Nivel %1: %2</translation>
    </message>
    <message>
        <source>Total: %1</source>
        <translation>Total: %1</translation>
    </message>
</context>
<context>
    <name>wordhall::LevelTrack</name>
    <message>
        <source>%1 of %2 words solved in this level</source>
        <translation>%1 de %2 palabras resueltas en este nivel</translation>
    </message>
</context>
<context>
    <name>wordhall::LivesView</name>
    <message>
        <source>Lives left: %1.</source>
        <translation>Vidas restantes: %1.</translation>
    </message>
</context>
<context>
    <name>wordhall::MainWindow</name>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Recent files</source>
        <translation>Archivos r&amp;ecientes</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Ay&amp;uda</translation>
    </message>
    <message>
        <source>&amp;Open a word list…</source>
        <translation>&amp;Abrir una lista de palabras…</translation>
    </message>
    <message>
        <source>&amp;Back up everything…</source>
        <translation>&amp;Crear copia de seguridad…</translation>
    </message>
    <message>
        <source>Restore a bac&amp;kup…</source>
        <translation>&amp;Restaurar una copia…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>About Wordhall</source>
        <translation>Acerca de Wordhall</translation>
    </message>
</context>
<context>
    <name>wordhall::MarkGrid</name>
    <message>
        <source>Mark</source>
        <translation>Nota</translation>
    </message>
</context>
<context>
    <name>wordhall::MarkbookPage</name>
    <message>
        <source>Markbook</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Print or export</source>
        <translation>Imprimir o exportar</translation>
    </message>
    <message>
        <source>Open the report</source>
        <translation>Abrir el informe</translation>
    </message>
    <message>
        <source>A page for each parent</source>
        <translation>Una página por familia</translation>
    </message>
</context>
<context>
    <name>wordhall::MarksPage</name>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>Guardar PDF…</translation>
    </message>
    <message>
        <source>Save CSV…</source>
        <translation>Guardar CSV…</translation>
    </message>
</context>
<context>
    <name>wordhall::ModesPage</name>
    <message>
        <source>Other unfinished games</source>
        <translation>Otras partidas a medias</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Seguir</translation>
    </message>
</context>
<context>
    <name>wordhall::MyWordsPage</name>
    <message>
        <source>My words</source>
        <translation>Mis palabras</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Palabra</translation>
    </message>
    <message>
        <source>Hide from dictionary</source>
        <translation>Ocultar palabra</translation>
    </message>
    <message>
        <source>Add to dictionary</source>
        <translation>Añadir palabra</translation>
    </message>
    <message>
        <source>Type a word above to add it to the dictionary, or to hide it from every game.</source>
        <translation>Escribe arriba una palabra para añadirla al diccionario u ocultarla en todos los juegos.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>“%1” now counts as a word.</source>
        <translation>«%1» ya cuenta como palabra.</translation>
    </message>
    <message>
        <source>“%1” is now hidden.</source>
        <translation>Se ha ocultado «%1».</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Añadida</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Oculta</translation>
    </message>
</context>
<context>
    <name>wordhall::NameDialog</name>
    <message>
        <source>Homework</source>
        <translation>Deberes</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Nombres</translation>
    </message>
    <message>
        <source>A new name</source>
        <translation>Un nombre nuevo</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>Add as new</source>
        <translation>Añadir</translation>
    </message>
</context>
<context>
    <name>wordhall::NamesDialog</name>
    <message>
        <source>Add names</source>
        <translation>Añadir nombres</translation>
    </message>
    <message>
        <source>Paste the names, one on each line</source>
        <translation>Pega los nombres, uno por línea</translation>
    </message>
    <message>
        <source>As they were read</source>
        <translation>Así se leyeron</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Abrir un archivo…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Class lists</source>
        <translation>Listas de clase</translation>
    </message>
    <message numerus="yes">
        <source>Skip the %n already in this class</source>
        <translation>
            <numerusform>Omitir %n nombre que ya está en la clase</numerusform>
            <numerusform>Omitir los %n nombres que ya están en la clase</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n pupil(s)</source>
        <translation>
            <numerusform>Añadir %n alumno</numerusform>
            <numerusform>Añadir %n alumnos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is on this computer already. Is the %2 on your list the same child?</source>
        <translation>%1 ya está en este ordenador. ¿%2, de tu lista, es la misma persona?</translation>
    </message>
    <message>
        <source>Set their groups</source>
        <translation>Asignar los grupos</translation>
    </message>
</context>
<context>
    <name>wordhall::PackEditor</name>
    <message>
        <source>Pack name</source>
        <translation>Nombre del paquete</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Paste a list…</source>
        <translation>Pegar lista…</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Words and clues</source>
        <translation>Palabras y pistas</translation>
    </message>
    <message>
        <source>Export as a pack file…</source>
        <translation>Exportar como paquete…</translation>
    </message>
    <message>
        <source>Export as a three-part file…</source>
        <translation>Exportar como archivo de tres partes…</translation>
    </message>
    <message>
        <source>Make a copy</source>
        <translation>Hacer una copia</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (copia)</translation>
    </message>
    <message>
        <source>Delete this pack…</source>
        <translation>Eliminar este paquete…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln palabra</numerusform>
            <numerusform>%Ln palabras</numerusform>
        </translation>
    </message>
    <message>
        <source>Row %1 cannot be played: %2</source>
        <translation>La fila %1 no se puede jugar: %2</translation>
    </message>
    <message>
        <source>Paste a list, or type a word.</source>
        <translation>Pega una lista o escribe una palabra.</translation>
    </message>
    <message>
        <source>A pack holds at most %L1 words.</source>
        <translation>Un paquete admite hasta %L1 palabras.</translation>
    </message>
    <message>
        <source>Select one or more words first.</source>
        <translation>Selecciona antes una o más palabras.</translation>
    </message>
    <message>
        <source>Delete “%1” and its words? This cannot be undone.</source>
        <translation>¿Eliminar «%1» y sus palabras? No se puede deshacer.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
</context>
<context>
    <name>wordhall::PackRowsModel</name>
    <message>
        <source>Add a word…</source>
        <translation>Añadir palabra…</translation>
    </message>
</context>
<context>
    <name>wordhall::PacksPage</name>
    <message>
        <source>Word packs</source>
        <translation>Paquetes</translation>
    </message>
    <message>
        <source>My words</source>
        <translation>Mis palabras</translation>
    </message>
    <message>
        <source>Import a file…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>New pack</source>
        <translation>Nuevo paquete</translation>
    </message>
    <message>
        <source>My packs</source>
        <translation>Mis paquetes</translation>
    </message>
    <message>
        <source>Themes</source>
        <translation>Temas</translation>
    </message>
    <message>
        <source>Print sheets…</source>
        <translation>Imprimir hojas…</translation>
    </message>
</context>
<context>
    <name>wordhall::Page</name>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
</context>
<context>
    <name>wordhall::PageHeader</name>
    <message>
        <source>End game</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo jugar</translation>
    </message>
</context>
<context>
    <name>wordhall::PaperMarksPage</name>
    <message>
        <source>Paper marks</source>
        <translation>Anotar</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Lista</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Space: right. X: wrong. Enter: the rest are right. Down: absent.</source>
        <translation>Espacio: bien. X: mal. Intro: el resto, bien. Abajo: ausente.</translation>
    </message>
    <message>
        <source>Save the marks</source>
        <translation>Guardar las notas</translation>
    </message>
    <message>
        <source>Save, and the next list</source>
        <translation>Guardar y pasar de lista</translation>
    </message>
    <message>
        <source>A pupil&apos;s row is only half marked, and will not be kept.</source>
        <translation>Una fila está a medias y no se guardará.</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>Descartarla</translation>
    </message>
</context>
<context>
    <name>wordhall::PictureView</name>
    <message>
        <source>A picture of the word</source>
        <translation>Un dibujo de la palabra</translation>
    </message>
</context>
<context>
    <name>wordhall::PinDialog</name>
    <message>
        <source>Teacher&apos;s PIN</source>
        <translation>PIN del profe</translation>
    </message>
    <message>
        <source>It keeps marks, lists and settings from your pupils. Use at least four digits or letters.</source>
        <translation>Protege las notas, las listas y los ajustes. Usa al menos cuatro cifras o letras.</translation>
    </message>
    <message>
        <source>PIN</source>
        <translation>PIN</translation>
    </message>
    <message>
        <source>The same again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
</context>
<context>
    <name>wordhall::PlayerBar</name>
    <message>
        <source>Play as %1</source>
        <translation>Jugar como %1</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
</context>
<context>
    <name>wordhall::PlayersPage</name>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Name of a new player</source>
        <translation>Nombre de un nuevo jugador</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Play as this player</source>
        <translation>Jugar como este jugador</translation>
    </message>
    <message>
        <source>Merge into</source>
        <translation>Unir con</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Quitar…</translation>
    </message>
    <message>
        <source>Colour %1</source>
        <translation>Color %1</translation>
    </message>
    <message>
        <source>Type the new player&apos;s name first.</source>
        <translation>Escribe primero el nombre del nuevo jugador.</translation>
    </message>
    <message>
        <source>Two players now have this name.</source>
        <translation>Ahora hay dos jugadores con este nombre.</translation>
    </message>
    <message>
        <source>Give all the games and progress of %1 to %2? This cannot be undone.</source>
        <translation>¿Pasar todas las partidas y el progreso de %1 a %2? No se puede deshacer.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Unir</translation>
    </message>
    <message>
        <source>Remove %1, with all their scores, games and progress? This cannot be undone.</source>
        <translation>¿Quitar a %1, con todas sus puntuaciones, partidas y progreso? No se puede deshacer.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
</context>
<context>
    <name>wordhall::PreviewDialog</name>
    <message>
        <source>Word list</source>
        <translation>Lista de palabras</translation>
    </message>
    <message>
        <source>Use in</source>
        <translation>Usar en</translation>
    </message>
    <message>
        <source>Paste or type your list here: one word a line, with a comma and a clue if you like.</source>
        <translation>Pega o escribe aquí tu lista: una palabra por línea, con una coma y una pista si quieres.</translation>
    </message>
    <message>
        <source>Your list</source>
        <translation>Tu lista</translation>
    </message>
    <message>
        <source>The words as they were read</source>
        <translation>Las palabras tal como se han leído</translation>
    </message>
    <message>
        <source>Notes on this list</source>
        <translation>Notas sobre esta lista</translation>
    </message>
    <message>
        <source>This list has no easy, medium and hardest parts. Wordhall can split it by word length, as shown.</source>
        <translation>Esta lista no tiene partes fácil, media y difícil. Wordhall puede dividirla por la longitud de las palabras, como se muestra.</translation>
    </message>
    <message>
        <source>A pack holds at most %L1 words. Use a longer list directly in a game.</source>
        <translation>Un paquete admite hasta %L1 palabras. Usa las listas más largas directamente en un juego.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln palabra</numerusform>
            <numerusform>%Ln palabras</numerusform>
        </translation>
    </message>
    <message>
        <source>This list cannot be read.</source>
        <translation>No se puede leer esta lista.</translation>
    </message>
    <message>
        <source>Split and play</source>
        <translation>Dividir y jugar</translation>
    </message>
    <message>
        <source>Use these words</source>
        <translation>Usar estas palabras</translation>
    </message>
    <message>
        <source>The table in the file</source>
        <translation>La tabla del archivo</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Categoría</translation>
    </message>
    <message>
        <source>All categories</source>
        <translation>Todas las categorías</translation>
    </message>
    <message>
        <source>Choose the column that holds the words.</source>
        <translation>Elige la columna de las palabras.</translation>
    </message>
    <message>
        <source>No words were found.</source>
        <translation>No se encontraron palabras.</translation>
    </message>
    <message>
        <source>How should these lines be read?</source>
        <translation>¿Cómo se leen estas líneas?</translation>
    </message>
    <message>
        <source>Is “%1” one of the words?</source>
        <translation>¿Es «%1» una de las palabras?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No, a title</source>
        <translation>No, un título</translation>
    </message>
    <message numerus="yes">
        <source>%n lines have no clue, such as “%1”. Are they words too?</source>
        <translation>
            <numerusform>%n línea no tiene pista: «%1». ¿También es una palabra?</numerusform>
            <numerusform>%n líneas no tienen pista, como «%1». ¿También son palabras?</numerusform>
        </translation>
    </message>
    <message>
        <source>No, titles and notes</source>
        <translation>No, títulos y notas</translation>
    </message>
</context>
<context>
    <name>wordhall::ProgressPage</name>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>Rondas ganadas</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Mejor racha</translation>
    </message>
    <message>
        <source>Export results…</source>
        <translation>Exportar resultados…</translation>
    </message>
    <message>
        <source>Practise missed words</source>
        <translation>Practicar las falladas</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Top five</source>
        <translation>Top 5</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>After six games you will see here whether you are improving.</source>
        <translation>Tras seis partidas verás aquí si estás mejorando.</translation>
    </message>
    <message>
        <source>Improving: your last %L1 games average %L2, up from %L3.</source>
        <translation>Vas mejorando: tus últimas %L1 partidas promedian %L2, antes %L3.</translation>
    </message>
    <message>
        <source>Steady: your last %L1 games average %L2, after %L3.</source>
        <translation>Estable: tus últimas %L1 partidas promedian %L2, antes %L3.</translation>
    </message>
    <message>
        <source>A dip: your last %L1 games average %L2, down from %L3.</source>
        <translation>Un bajón: tus últimas %L1 partidas promedian %L2, antes %L3.</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>Días seguidos</translation>
    </message>
    <message>
        <source>Days of dailies</source>
        <translation>Días de retos</translation>
    </message>
    <message>
        <source>Rounds played each day</source>
        <translation>Rondas jugadas cada día</translation>
    </message>
    <message>
        <source>Won in a row</source>
        <translation>Ganadas seguidas</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Partida %1</translation>
    </message>
    <message>
        <source>Games finished</source>
        <translation>Partidas acabadas</translation>
    </message>
</context>
<context>
    <name>wordhall::PupilsPanel</name>
    <message>
        <source>Add names…</source>
        <translation>Añadir…</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Alumnos</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n alumno</numerusform>
            <numerusform>%n alumnos</numerusform>
        </translation>
    </message>
    <message>
        <source>Start with Add names, and paste your register.</source>
        <translation>Empieza por «Añadir» y pega tu lista de clase.</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renombrar…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>Mover a %1</translation>
    </message>
    <message>
        <source>Remove from this class</source>
        <translation>Quitar de esta clase</translation>
    </message>
    <message>
        <source>Delete all data…</source>
        <translation>Eliminar todos los datos…</translation>
    </message>
    <message>
        <source>Delete %1, with all their attempts, scores and games? This cannot be undone.</source>
        <translation>¿Eliminar a %1, con todos sus intentos, puntuaciones y partidas? No se puede deshacer.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Choose a pupil to rename, group, move or remove.</source>
        <translation>Elige un alumno para renombrarlo, agruparlo, moverlo o quitarlo.</translation>
    </message>
    <message>
        <source>No group</source>
        <translation>Sin grupo</translation>
    </message>
    <message>
        <source>New group…</source>
        <translation>Grupo nuevo…</translation>
    </message>
    <message>
        <source>The group&apos;s name</source>
        <translation>Nombre del grupo</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
</context>
<context>
    <name>wordhall::ReadingBar</name>
    <message>
        <source>Sheet</source>
        <translation>Hoja</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>Separador</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codificación</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>No separator</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulador</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Coma</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Punto y coma</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>Barra</translation>
    </message>
    <message>
        <source>Colon</source>
        <translation>Dos puntos</translation>
    </message>
    <message>
        <source>Equals sign</source>
        <translation>Signo igual</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>Guion</translation>
    </message>
    <message>
        <source>Brackets</source>
        <translation>Paréntesis</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>Espacios</translation>
    </message>
    <message>
        <source>One entry a line</source>
        <translation>Una entrada por línea</translation>
    </message>
    <message>
        <source>Every word</source>
        <translation>Cada palabra</translation>
    </message>
    <message>
        <source>Words with clues</source>
        <translation>Palabras con pistas</translation>
    </message>
    <message>
        <source>Word pack</source>
        <translation>Paquete de palabras</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>Otro…</translation>
    </message>
    <message>
        <source>What stands between a word and its clue?</source>
        <translation>¿Qué hay entre una palabra y su pista?</translation>
    </message>
</context>
<context>
    <name>wordhall::ReadingPage</name>
    <message>
        <source>Voice and reading</source>
        <translation>Voz y lectura</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Voice and sounds</source>
        <translation>Voz y sonidos</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>Voz</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Sonidos</translation>
    </message>
    <message>
        <source>A sample of tiles</source>
        <translation>Fichas de ejemplo</translation>
    </message>
    <message>
        <source>Lower-case letters</source>
        <translation>Letras minúsculas</translation>
    </message>
    <message>
        <source>Beginners&apos; typeface</source>
        <translation>Letra para principiantes</translation>
    </message>
    <message>
        <source>Wider spacing</source>
        <translation>Más espacio</translation>
    </message>
    <message>
        <source>Pictures as clues</source>
        <translation>Dibujos como pistas</translation>
    </message>
    <message>
        <source>Free clues</source>
        <translation>Pistas gratis</translation>
    </message>
    <message>
        <source>Very slow</source>
        <translation>Muy lenta</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lenta</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>Very fast</source>
        <translation>Muy rápida</translation>
    </message>
    <message>
        <source>Hear the voice</source>
        <translation>Escuchar la voz</translation>
    </message>
    <message>
        <source>Early reader: %1</source>
        <translation>Primeras lecturas: %1</translation>
    </message>
    <message>
        <source>Starting the voice…</source>
        <translation>Iniciando la voz…</translation>
    </message>
</context>
<context>
    <name>wordhall::ReportPage</name>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>Print or export</source>
        <translation>Imprimir o exportar</translation>
    </message>
    <message>
        <source>Pack of hardest words</source>
        <translation>Paquete de difíciles</translation>
    </message>
    <message>
        <source>Reading the attempts…</source>
        <translation>Leyendo los intentos…</translation>
    </message>
    <message>
        <source>Hardest words: %1</source>
        <translation>Palabras difíciles: %1</translation>
    </message>
    <message>
        <source>Week</source>
        <translation>Semana</translation>
    </message>
    <message>
        <source>Kind of work</source>
        <translation>Tipo de trabajo</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Open this test</source>
        <translation>Abrir esta prueba</translation>
    </message>
    <message>
        <source>Close this test</source>
        <translation>Cerrar esta prueba</translation>
    </message>
    <message>
        <source>The test is open.</source>
        <translation>La prueba está abierta.</translation>
    </message>
    <message>
        <source>The test is closed.</source>
        <translation>La prueba está cerrada.</translation>
    </message>
    <message>
        <source>Choose a pupil&apos;s row for a resit or their homework</source>
        <translation>Elige una fila para una repetición o sus deberes</translation>
    </message>
    <message>
        <source>Allow %1 a resit</source>
        <translation>Dejar que %1 repita</translation>
    </message>
    <message>
        <source>%1 can take the test again. Both sittings will stay.</source>
        <translation>%1 puede repetir la prueba. Se conservan las dos notas.</translation>
    </message>
    <message>
        <source>Homework from “%1”</source>
        <translation>Deberes de «%1»</translation>
    </message>
    <message>
        <source>Take it out</source>
        <translation>Quitarlos</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>Mover a %1</translation>
    </message>
    <message>
        <source>Test sat by someone else (%1/%2)</source>
        <translation>Prueba hecha por otra persona (%1/%2)</translation>
    </message>
    <message>
        <source>Take this out of the record of %1?</source>
        <translation>¿Quitar esto de los resultados de %1?</translation>
    </message>
</context>
<context>
    <name>wordhall::ResultPanel</name>
    <message>
        <source>Play again</source>
        <translation>Otra partida</translation>
    </message>
    <message>
        <source>Top five</source>
        <translation>Top 5</translation>
    </message>
    <message>
        <source>A top-five score! What is your name?</source>
        <translation>¡Estás en el top 5! ¿Cómo te llamas?</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>Worth learning</source>
        <translation>Para aprender</translation>
    </message>
    <message>
        <source>A new personal best!</source>
        <translation>¡Nuevo récord personal!</translation>
    </message>
    <message>
        <source>Number %1 in the top five!</source>
        <translation>¡Puesto %1 del top 5!</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) short of the top five</source>
        <translation>
            <numerusform>A %n punto del top 5</numerusform>
            <numerusform>A %n puntos del top 5</numerusform>
        </translation>
    </message>
    <message>
        <source>The last word</source>
        <translation>La última palabra</translation>
    </message>
</context>
<context>
    <name>wordhall::RosterModel</name>
    <message>
        <source>Players</source>
        <extracomment>Keep &quot;Won&quot; and &quot;Tied&quot; to about five letters: they head narrow columns.</extracomment>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gana</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>Emp.</translation>
    </message>
</context>
<context>
    <name>wordhall::RosterPanel</name>
    <message>
        <source>Players. Untick one to sit out.</source>
        <translation>Jugadores. Desmarca a quien no vaya a jugar.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Añadir un jugador</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Reset the tally</source>
        <translation>Reiniciar el marcador</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>Renombrar a %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar a %1</translation>
    </message>
</context>
<context>
    <name>wordhall::ScoreSheet</name>
    <message>
        <source>Best</source>
        <translation>Récord</translation>
    </message>
</context>
<context>
    <name>wordhall::SecretPanel</name>
    <message>
        <source>Secret word</source>
        <translation>Palabra secreta</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Suave</translation>
    </message>
    <message>
        <source>Mostly tries common letters.</source>
        <translation>Suele probar letras comunes.</translation>
    </message>
    <message>
        <source>Clever</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Thinks of familiar words.</source>
        <translation>Piensa en palabras comunes.</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>As</translation>
    </message>
    <message>
        <source>Knows the whole dictionary.</source>
        <translation>Se sabe todo el diccionario.</translation>
    </message>
    <message>
        <source>That word is not in the dictionary. Check it, or press Start once more.</source>
        <translation>Esa palabra no está en el diccionario. Revísala o confírmala otra vez.</translation>
    </message>
    <message>
        <source>That word is not in the dictionary, so the computer cannot play it.</source>
        <translation>Esa palabra no está en el diccionario, y el ordenador no puede jugarla.</translation>
    </message>
    <message>
        <source>The family filter does not allow that word.</source>
        <translation>El filtro familiar no permite esa palabra.</translation>
    </message>
    <message>
        <source>Type at least two letters, with no digits or symbols.</source>
        <translation>Escribe al menos dos letras, sin cifras ni símbolos.</translation>
    </message>
    <message>
        <source>You have set that word already.</source>
        <translation>Ya has puesto esa palabra.</translation>
    </message>
</context>
<context>
    <name>wordhall::SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Hangman picture</source>
        <translation>Dibujo del Ahorcado</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Teclado</translation>
    </message>
    <message>
        <source>Animations</source>
        <translation>Animaciones</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>Language of the words</source>
        <translation>Idioma de las palabras</translation>
    </message>
    <message>
        <source>Family filter</source>
        <translation>Filtro familiar</translation>
    </message>
    <message>
        <source>Strict spelling: accents count</source>
        <translation>Estricto: las tildes cuentan</translation>
    </message>
    <message>
        <source>Changes apply to new games.</source>
        <translation>Se aplica a las partidas nuevas.</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>Tus datos</translation>
    </message>
    <message>
        <source>My words</source>
        <translation>Mis palabras</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Crear copia…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Restaurar…</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Balloons</source>
        <translation>Globos</translation>
    </message>
    <message>
        <source>Gallows</source>
        <translation>Horca</translation>
    </message>
    <message>
        <source>Alphabetical</source>
        <translation>Alfabético</translation>
    </message>
    <message>
        <source>Voice and reading</source>
        <translation>Voz y lectura</translation>
    </message>
    <message>
        <source>English spelling</source>
        <translation>Ortografía inglesa</translation>
    </message>
    <message>
        <source>British</source>
        <translation>Británica</translation>
    </message>
    <message>
        <source>American</source>
        <translation>Americana</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>¿Quién juega?</translation>
    </message>
</context>
<context>
    <name>wordhall::SheetDialog</name>
    <message>
        <source>Printed sheets</source>
        <translation>Hojas para imprimir</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versiones</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>With answer key</source>
        <translation>Con solución</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Mix again</source>
        <translation>Mezclar</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Otra página</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>Guardar PDF…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Hoja</translation>
    </message>
    <message>
        <source>A named copy for each pupil</source>
        <translation>Una copia con nombre por alumno</translation>
    </message>
    <message>
        <source>Lower case</source>
        <translation>Minúsculas</translation>
    </message>
    <message>
        <source>Large print</source>
        <translation>Letra grande</translation>
    </message>
</context>
<context>
    <name>wordhall::SignInPage</name>
    <message>
        <source>Classroom</source>
        <translation>Aula</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Teacher…</source>
        <translation>Profe…</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Alumnos</translation>
    </message>
    <message>
        <source>Other players</source>
        <translation>Otros jugadores</translation>
    </message>
    <message>
        <source>Choose your name</source>
        <translation>Elige tu nombre</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Practicar</translation>
    </message>
    <message>
        <source>Take the test</source>
        <translation>Hacer la prueba</translation>
    </message>
    <message>
        <source>You have one go.</source>
        <translation>Tienes un solo intento.</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Hello, %1!</source>
        <translation>¡Hola, %1!</translation>
    </message>
    <message>
        <source>I am not %1</source>
        <translation>No soy %1</translation>
    </message>
</context>
<context>
    <name>wordhall::SoloPage</name>
    <message>
        <source>Tiles</source>
        <translation>Fichas</translation>
    </message>
    <message>
        <source>Next rack</source>
        <translation>Otras fichas</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Extra</translation>
    </message>
</context>
<context>
    <name>wordhall::SoloPanel</name>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Every word found</source>
        <translation>Todas encontradas</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) to %1</source>
        <translation>
            <numerusform>%n punto para %1</numerusform>
            <numerusform>%n puntos para %1</numerusform>
        </translation>
    </message>
    <message>
        <source>You found them all!</source>
        <translation>¡Las has encontrado todas!</translation>
    </message>
    <message>
        <source>Pick any word to see what it means.</source>
        <translation>Elige una palabra para ver qué significa.</translation>
    </message>
    <message>
        <source>New rank: %1</source>
        <translation>Nuevo rango: %1</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>¡Bien jugado!</translation>
    </message>
    <message>
        <source>Here are the words</source>
        <translation>Aquí están las palabras</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) to %1</source>
        <translation>
            <numerusform>%n palabra para %1</numerusform>
            <numerusform>%n palabras para %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::Speaker</name>
    <message>
        <source>Add one in Windows Settings, under Time &amp; language, Speech.</source>
        <translation>Añade una en la Configuración de Windows, en Hora e idioma, Voz.</translation>
    </message>
    <message>
        <source>Add one in System Settings, under Accessibility, Spoken Content.</source>
        <translation>Añade una en Ajustes del Sistema, en Accesibilidad, Contenido leído.</translation>
    </message>
    <message>
        <source>This computer has no voice for %1.</source>
        <translation>Este ordenador no tiene voz para %1.</translation>
    </message>
    <message>
        <source>Install the package speech-dispatcher-espeak-ng.</source>
        <translation>Instala el paquete speech-dispatcher-espeak-ng.</translation>
    </message>
</context>
<context>
    <name>wordhall::SpellingBoard</name>
    <message>
        <source>Slower</source>
        <translation>Más lento</translation>
    </message>
    <message>
        <source>Show me first</source>
        <translation>Verla antes</translation>
    </message>
    <message>
        <source>Your attempt beside the word</source>
        <translation>Tu intento junto a la palabra</translation>
    </message>
    <message>
        <source>Your spelling</source>
        <translation>Tu respuesta</translation>
    </message>
    <message>
        <source>Capital letter</source>
        <translation>Mayúscula</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>I don&apos;t know</source>
        <translation>No lo sé</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Letras</translation>
    </message>
    <message>
        <source>Hear it again</source>
        <translation>Oírla otra vez</translation>
    </message>
    <message>
        <source>Hear it again (Ctrl+R)</source>
        <translation>Oírla otra vez (Ctrl+R)</translation>
    </message>
    <message>
        <source>Type the word in letters.</source>
        <translation>Escribe la palabra con letras.</translation>
    </message>
    <message>
        <source>Next word</source>
        <translation>Otra palabra</translation>
    </message>
    <message>
        <source>Cover it</source>
        <translation>Tapar</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Once more</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Word %1 of %2</source>
        <translation>Palabra %1 de %2</translation>
    </message>
    <message>
        <source>Listen, then spell.</source>
        <translation>Escucha y escribe.</translation>
    </message>
    <message>
        <source>Look, cover, then spell.</source>
        <translation>Mira, tapa y escribe.</translation>
    </message>
    <message>
        <source>That&apos;s it. This word will come back.</source>
        <translation>Eso es. Esta palabra volverá.</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>¡Bien!</translation>
    </message>
    <message>
        <source>Look at the marks, then type it right.</source>
        <translation>Mira las marcas y escríbela bien.</translation>
    </message>
    <message>
        <source>Look closely, then cover it.</source>
        <translation>Fíjate bien y luego tápala.</translation>
    </message>
    <message>
        <source>Starting the voice…</source>
        <translation>Iniciando la voz…</translation>
    </message>
    <message>
        <source>Type the word.</source>
        <translation>Escribe la palabra.</translation>
    </message>
    <message>
        <source>Finding your first lesson</source>
        <translation>Buscamos tu primera lección</translation>
    </message>
</context>
<context>
    <name>wordhall::SpellingKeyboard</name>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
</context>
<context>
    <name>wordhall::SpellingPage</name>
    <message>
        <source>Spelling</source>
        <translation>Dictado</translation>
    </message>
    <message>
        <source>Pin as This week</source>
        <translation>Fijar para esta semana</translation>
    </message>
    <message>
        <source>This test needs a voice</source>
        <translation>Este examen necesita una voz</translation>
    </message>
    <message>
        <source>Practise instead</source>
        <translation>Mejor practicar</translation>
    </message>
    <message>
        <source>Top five</source>
        <translation>Top 5</translation>
    </message>
    <message>
        <source>Marked sheet</source>
        <translation>Corrección</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Practicar</translation>
    </message>
    <message>
        <source>Test me</source>
        <translation>Examen</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>¡Muy bien!</translation>
    </message>
    <message>
        <source>Keep going!</source>
        <translation>¡Sigue así!</translation>
    </message>
    <message>
        <source>Every word right!</source>
        <translation>¡Todas bien!</translation>
    </message>
    <message>
        <source>%1 of %2 right first time</source>
        <translation>%1 de %2 a la primera</translation>
    </message>
    <message>
        <source>Watch out for: %1</source>
        <translation>Ojo con: %1</translation>
    </message>
    <message>
        <source>Words you missed will be back for review.</source>
        <translation>Las falladas volverán para repasar.</translation>
    </message>
    <message>
        <source>They will come back now and then, so that they stick.</source>
        <translation>Volverán de vez en cuando, para no olvidarlas.</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) could not be asked without a clue.</source>
        <translation>
            <numerusform>%n palabra omitida por falta de pista.</numerusform>
            <numerusform>%n palabras omitidas por falta de pista.</numerusform>
        </translation>
    </message>
    <message>
        <source>Done for today</source>
        <translation>Listo por hoy</translation>
    </message>
    <message>
        <source>Review more</source>
        <translation>Repasar más</translation>
    </message>
    <message>
        <source>This list is now on Home, as This week.</source>
        <translation>Esta lista está ahora en el inicio, como «Esta semana».</translation>
    </message>
    <message>
        <source>End the test here? It will be marked as unfinished, and you cannot go on with it.</source>
        <translation>¿Dejar la prueba aquí? Constará como sin terminar y no podrás seguir.</translation>
    </message>
    <message>
        <source>End the test</source>
        <translation>Dejar la prueba</translation>
    </message>
    <message>
        <source>There is no clue or sentence to ask these words by.</source>
        <translation>No hay pista ni frase con que preguntar estas palabras.</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>Next pupil</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Pause it (teacher)</source>
        <translation>Pausarla (docente)</translation>
    </message>
    <message>
        <source>Give my age</source>
        <translation>Decir mi edad</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message numerus="yes">
        <source>%n year(s) old</source>
        <translation>
            <numerusform>%n año</numerusform>
            <numerusform>%n años</numerusform>
        </translation>
    </message>
    <message>
        <source>A new sticker!</source>
        <translation>¡Una pegatina nueva!</translation>
    </message>
    <message>
        <source>That&apos;s enough for today.</source>
        <translation>Ya está bien por hoy.</translation>
    </message>
    <message>
        <source>You have passed “%1”.</source>
        <translation>Has superado «%1».</translation>
    </message>
    <message>
        <source>Next time, spell “%1” without looking, for its sticker.</source>
        <translation>La próxima vez, escribe «%1» sin mirar y gana su pegatina.</translation>
    </message>
    <message>
        <source>See my map</source>
        <translation>Ver mi mapa</translation>
    </message>
    <message>
        <source>We will look at “%1” again another day.</source>
        <translation>Repasaremos «%1» otro día.</translation>
    </message>
</context>
<context>
    <name>wordhall::Storage</name>
    <message>
        <source>%1 was removed from this computer, and was not restored.</source>
        <translation>El perfil de %1 se eliminó de este ordenador y no se ha restaurado.</translation>
    </message>
    <message>
        <source>This folder cannot be changed, so %1 was not removed.</source>
        <translation>Esta carpeta no se puede cambiar, así que no se ha eliminado a %1.</translation>
    </message>
</context>
<context>
    <name>wordhall::TeacherGate</name>
    <message>
        <source>Choose a teacher&apos;s PIN</source>
        <translation>Elige un PIN de profe</translation>
    </message>
    <message>
        <source>This needs the teacher&apos;s PIN</source>
        <translation>Hace falta el PIN del profe</translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translation>Ese no es el PIN.</translation>
    </message>
    <message>
        <source>That is too short.</source>
        <translation>Es demasiado corto.</translation>
    </message>
    <message>
        <source>The two do not match.</source>
        <translation>No coinciden.</translation>
    </message>
</context>
<context>
    <name>wordhall::TeamsBoard</name>
    <message>
        <source>End game</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pasar</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Next word</source>
        <translation>Otra palabra</translation>
    </message>
    <message>
        <source>That has been tried.</source>
        <translation>Eso ya se probó.</translation>
    </message>
    <message>
        <source>Type the whole word.</source>
        <translation>Escribe la palabra entera.</translation>
    </message>
    <message>
        <source>Your turn, %1</source>
        <translation>Turno de %1</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>¡Gana %1!</translation>
    </message>
    <message>
        <source>A tie: %1</source>
        <translation>Empate: %1</translation>
    </message>
    <message>
        <source>%1 got it: +%2</source>
        <translation>%1 acertó: +%2</translation>
    </message>
    <message>
        <source>Nobody got it.</source>
        <translation>Nadie acertó.</translation>
    </message>
    <message>
        <source>Word %1 of %2</source>
        <translation>Palabra %1 de %2</translation>
    </message>
    <message>
        <source>See the score</source>
        <translation>Ver los puntos</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Word: %1</source>
        <translation>Palabra: %1</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Letras</translation>
    </message>
    <message>
        <source>Undo move</source>
        <translation>Deshacer</translation>
    </message>
</context>
<context>
    <name>wordhall::TeamsPage</name>
    <message>
        <source>Teams</source>
        <translation>Equipos</translation>
    </message>
    <message>
        <source>Hangman</source>
        <translation>Ahorcado</translation>
    </message>
    <message>
        <source>Guess the Word</source>
        <translation>Adivina la palabra</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>Start in full screen</source>
        <translation>Empezar a pantalla completa</translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>Equipo %1</translation>
    </message>
    <message>
        <source>Teams take turns to call a letter. The team that completes the word gets the bonus.</source>
        <translation>Los equipos dicen una letra por turnos. El que completa la palabra gana los puntos extra.</translation>
    </message>
    <message>
        <source>Teams take turns to try the whole word. The sooner it is found, the more it scores.</source>
        <translation>Los equipos prueban la palabra por turnos. Cuanto antes se acierta, más puntos da.</translation>
    </message>
    <message>
        <source>Go on with the match</source>
        <translation>Seguir con la partida</translation>
    </message>
</context>
<context>
    <name>wordhall::TermPlanPage</name>
    <message>
        <source>Term plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>From the course</source>
        <translation>Desde el curso</translation>
    </message>
    <message>
        <source>Open a spreadsheet…</source>
        <translation>Abrir una hoja…</translation>
    </message>
    <message>
        <source>Weeks</source>
        <translation>Semanas</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Spreadsheets</source>
        <translation>Hojas de cálculo</translation>
    </message>
    <message>
        <source>Take this week&apos;s lists out of the plan?</source>
        <translation>¿Quitar del plan las listas de esta semana?</translation>
    </message>
    <message>
        <source>The plan is as it was.</source>
        <translation>El plan queda como estaba.</translation>
    </message>
    <message>
        <source>Lists whose week is over were left out: %1.</source>
        <translation>Listas de semanas pasadas que se omitieron: %1.</translation>
    </message>
    <message>
        <source>This week</source>
        <translation>Esta semana</translation>
    </message>
    <message>
        <source>Holiday</source>
        <translation>Vacaciones</translation>
    </message>
    <message>
        <source>Take a stage of the course, or open a spreadsheet with weeks as rows or columns.</source>
        <translation>Elige una etapa del curso, o abre una hoja con las semanas en filas o columnas.</translation>
    </message>
    <message>
        <source>No holiday</source>
        <translation>Sin vacaciones</translation>
    </message>
    <message>
        <source>Make it a holiday</source>
        <translation>Marcar vacaciones</translation>
    </message>
    <message>
        <source>Choose the first lesson, for:</source>
        <translation>Elige la primera lección, para:</translation>
    </message>
    <message>
        <source>The whole class</source>
        <translation>Toda la clase</translation>
    </message>
    <message numerus="yes">
        <source>Replace the %n list(s) planned for these weeks?</source>
        <translation>
            <numerusform>¿Sustituir %n lista prevista para estas semanas?</numerusform>
            <numerusform>¿Sustituir las %n listas previstas para estas semanas?</numerusform>
        </translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Sustituir</translation>
    </message>
    <message>
        <source>No group</source>
        <translation>Sin grupo</translation>
    </message>
</context>
<context>
    <name>wordhall::TileButton</name>
    <message>
        <source>%1, in the word</source>
        <translation>%1, está en la palabra</translation>
    </message>
    <message>
        <source>%1, elsewhere in the word</source>
        <translation>%1, en otro sitio de la palabra</translation>
    </message>
    <message>
        <source>%1, not in the word</source>
        <translation>%1, no está en la palabra</translation>
    </message>
</context>
<context>
    <name>wordhall::TilesPage</name>
    <message>
        <source>Tiles</source>
        <translation>Fichas</translation>
    </message>
    <message>
        <source>Bag</source>
        <translation>Bolsa</translation>
    </message>
    <message>
        <source>Equal hands</source>
        <translation>Manos igualadas</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Reloj</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Repartir</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Sin reloj</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minuto</numerusform>
            <numerusform>%n minutos</numerusform>
        </translation>
    </message>
    <message>
        <source>Tile and score files</source>
        <translation>Archivos de fichas y de valores</translation>
    </message>
    <message>
        <source>Load a tile file…</source>
        <translation>Cargar un archivo de fichas…</translation>
    </message>
    <message>
        <source>Load a score file…</source>
        <translation>Cargar un archivo de valores…</translation>
    </message>
    <message>
        <source>Use the standard tiles</source>
        <translation>Usar las fichas estándar</translation>
    </message>
    <message numerus="yes">
        <source>The bag now holds the %n tile(s) of %1.</source>
        <translation>
            <numerusform>La bolsa tiene ahora %n ficha de %1.</numerusform>
            <numerusform>La bolsa tiene ahora %n fichas de %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The letter values now come from %1.</source>
        <translation>Los valores de las letras vienen ahora de %1.</translation>
    </message>
    <message>
        <source>Deal again</source>
        <translation>Otro reparto</translation>
    </message>
    <message>
        <source>Tick 2 to 4 players, then deal.</source>
        <translation>Marca de 2 a 4 jugadores y reparte.</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n palabra</numerusform>
            <numerusform>%n palabras</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for the deal</source>
        <translation>Esperando el reparto</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Sin hallar</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Halladas</translation>
    </message>
    <message>
        <source>Found %1 of %2</source>
        <translation>Halladas: %1 de %2</translation>
    </message>
    <message>
        <source>Luckier than %1% of hands</source>
        <translation>Mejor que el %1&#xa0;% de manos</translation>
    </message>
    <message>
        <source>Congratulations, %1! You have the most words.</source>
        <translation>¡Enhorabuena, %1! Tienes más palabras que nadie.</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>¡Se acabó el tiempo!</translation>
    </message>
    <message>
        <source>Use the international tiles</source>
        <translation>Usar las fichas internacionales</translation>
    </message>
    <message numerus="yes">
        <source>%n familiar, in bold</source>
        <translation>
            <numerusform>%n común, en negrita</numerusform>
            <numerusform>%n comunes, en negrita</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln punto</numerusform>
            <numerusform>%Ln puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>It is a tie! Congratulations to %1 and %2.</source>
        <translation>¡Empate! Enhorabuena a %1 y %2.</translation>
    </message>
    <message>
        <source>%1 wins the race!</source>
        <translation>¡Gana %1!</translation>
    </message>
    <message>
        <source>A personal best!</source>
        <translation>¡Récord personal!</translation>
    </message>
    <message>
        <source>Number %1 in the top five!</source>
        <translation>¡Puesto %1 del top 5!</translation>
    </message>
    <message>
        <source>◆ marks a word that only one player found.</source>
        <translation>◆ marca una palabra que nadie más encontró.</translation>
    </message>
</context>
<context>
    <name>wordhall::TilesTable</name>
    <message>
        <source>A player needs a name.</source>
        <translation>Hace falta un nombre para jugar.</translation>
    </message>
    <message>
        <source>A name has at most %1 characters.</source>
        <translation>Un nombre tiene como máximo %1 caracteres.</translation>
    </message>
    <message>
        <source>%1 is already at the table.</source>
        <translation>%1 ya está en la mesa.</translation>
    </message>
    <message>
        <source>A table has at most %1 players.</source>
        <translation>Una mesa admite hasta %1 jugadores.</translation>
    </message>
    <message>
        <source>%1 active players need %1 hands, not %2.</source>
        <translation>%1 jugadores activos necesitan %1 manos, no %2.</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
</context>
<context>
    <name>wordhall::TodayPage</name>
    <message>
        <source>Everyday words</source>
        <translation>Palabras cotidianas</translation>
    </message>
    <message>
        <source>Copy my results</source>
        <translation>Copiar mis resultados</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendario</translation>
    </message>
    <message>
        <source>Harder words</source>
        <translation>Palabras más difíciles</translation>
    </message>
</context>
<context>
    <name>wordhall::Transcript</name>
    <message>
        <source>The word file cannot also be the output file.</source>
        <translation>El archivo de palabras no puede ser también el de salida.</translation>
    </message>
    <message>
        <source>The output file cannot be written: %1</source>
        <translation>No se puede escribir el archivo de salida: %1</translation>
    </message>
</context>
<context>
    <name>wordhall::TrayPanel</name>
    <message>
        <source>Shuffle</source>
        <translation>Mezclar</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Make a word</source>
        <translation>Forma una palabra</translation>
    </message>
    <message>
        <source>Click, drag or type the tiles. Space shuffles, and Esc clears.</source>
        <translation>Pulsa, arrastra o escribe. Espacio mezcla y Esc borra.</translation>
    </message>
    <message>
        <source>A word needs at least two letters.</source>
        <translation>Una palabra tiene al menos dos letras.</translation>
    </message>
    <message>
        <source>You already have %1.</source>
        <translation>Ya tienes %1.</translation>
    </message>
    <message>
        <source>%1 is not in the word list.</source>
        <translation>%1 no está en la lista.</translation>
    </message>
    <message>
        <source>You have no %1 left.</source>
        <translation>No te queda ninguna %1.</translation>
    </message>
</context>
<context>
    <name>wordhall::TrayView</name>
    <message>
        <source>Tiles: %1</source>
        <translation>Fichas: %1</translation>
    </message>
    <message>
        <source>Your word: %1</source>
        <translation>Tu palabra: %1</translation>
    </message>
    <message>
        <source>%1, in use</source>
        <translation>%1, en uso</translation>
    </message>
</context>
<context>
    <name>wordhall::TryGrid</name>
    <message>
        <source>Word: %1</source>
        <translation>Palabra: %1</translation>
    </message>
    <message>
        <source>Try %1: %2</source>
        <translation>Intento %1: %2</translation>
    </message>
</context>
<context>
    <name>wordhall::UpcomingWords</name>
    <message>
        <source>Due now</source>
        <translation>Toca hoy</translation>
    </message>
    <message>
        <source>Tomorrow</source>
        <translation>Mañana</translation>
    </message>
    <message numerus="yes">
        <source>In %n day(s)</source>
        <translation>
            <numerusform>En %n día</numerusform>
            <numerusform>En %n días</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::WordCard</name>
    <message>
        <source>Meaning</source>
        <translation>Significado</translation>
    </message>
    <message>
        <source>With one more letter: %1</source>
        <translation>Con una letra más: %1</translation>
    </message>
    <message>
        <source>In a pattern, ? is any one letter, * is any number of letters, and [aeiou] is one of those.</source>
        <translation>En un patrón, ? es una letra, * es cualquier número de letras y [aeiou] es una de esas.</translation>
    </message>
</context>
<context>
    <name>wordhall::WordEndCard</name>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Earlier move</source>
        <translation>Jugada anterior</translation>
    </message>
    <message>
        <source>Later move</source>
        <translation>Jugada siguiente</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Move %1 of %2.</source>
        <translation>Jugada %1 de %2.</translation>
    </message>
</context>
<context>
    <name>wordhall::WordListModel</name>
    <message numerus="yes">
        <source>%1: %2, %n point(s)</source>
        <translation>
            <numerusform>%1: %2, %n punto</numerusform>
            <numerusform>%1: %2, %n puntos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %n hidden</source>
        <translation>
            <numerusform>%1, %n oculta</numerusform>
            <numerusform>%1, %n ocultas</numerusform>
        </translation>
    </message>
    <message>
        <source>rare</source>
        <translation>rara</translation>
    </message>
    <message>
        <source>found by nobody else</source>
        <translation>nadie más la encontró</translation>
    </message>
</context>
<context>
    <name>wordhall::WordSpotlight</name>
    <message>
        <source>Found: %1</source>
        <translation>Encontrada: %1</translation>
    </message>
    <message>
        <source>Missed: %1</source>
        <translation>Sin encontrar: %1</translation>
    </message>
</context>
<context>
    <name>wordhall::WordsButton</name>
    <message>
        <source>Built-in words</source>
        <translation>Palabras incluidas</translation>
    </message>
    <message>
        <source>Words: %1</source>
        <translation>Palabras: %1</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Themes</source>
        <translation>Temas</translation>
    </message>
    <message>
        <source>My packs</source>
        <translation>Mis paquetes</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Archivos recientes</translation>
    </message>
    <message>
        <source>Open a word list…</source>
        <translation>Abrir una lista de palabras…</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Categoría</translation>
    </message>
    <message>
        <source>All categories</source>
        <translation>Todas las categorías</translation>
    </message>
    <message>
        <source>This week: %1</source>
        <translation>Esta semana: %1</translation>
    </message>
    <message>
        <source>Age %1: %2</source>
        <translation>%1 años: %2</translation>
    </message>
    <message>
        <source>Course lessons</source>
        <translation>Lecciones del curso</translation>
    </message>
</context>
</TS>
