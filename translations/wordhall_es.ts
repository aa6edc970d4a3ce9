<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES">
<context>
    <name>BackgroundTask</name>
    <message>
        <source>Reading the words…</source>
        <translation>Leyendo las palabras…</translation>
    </message>
    <message>
        <source>There is not enough memory for so many words.</source>
        <translation>No hay memoria suficiente para tantas palabras.</translation>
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
    <name>DailyWord</name>
    <message numerus="yes">
        <source>Solved with %n guess(es) left</source>
        <translation>
            <numerusform>Resuelta con %n intento de sobra</numerusform>
            <numerusform>Resuelta con %n intentos de sobra</numerusform>
        </translation>
    </message>
    <message>
        <source>Not solved</source>
        <translation>Sin resolver</translation>
    </message>
    <message>
        <source>Wordhall daily word %1</source>
        <translation>Palabra del día de Wordhall %1</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Racha: %n día</numerusform>
            <numerusform>Racha: %n días</numerusform>
        </translation>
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
        <source>The UTF-8 text is damaged or mixed with Windows-1252 here. Check the accented letters.</source>
        <translation>Aquí el texto UTF-8 está dañado o mezclado con Windows-1252. Revisa las letras con tilde.</translation>
    </message>
    <message>
        <source>The file is not Unicode, so it was read as Windows-1252. If letters look wrong, save it again as UTF-8.</source>
        <translation>El archivo no es Unicode, así que se ha leído como Windows-1252. Si alguna letra se ve mal, vuelve a guardarlo como UTF-8.</translation>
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
        <source>“%1” is not a single letter, or ? for a blank.</source>
        <translation>«%1» no es una sola letra ni un ? de comodín.</translation>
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
        <source>Further comment lines were left out too.</source>
        <translation>También se han omitido otras líneas de comentario.</translation>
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
</context>
<context>
    <name>Games</name>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Hangman</source>
        <translation>Ahorcado</translation>
    </message>
    <message>
        <source>Hangman Practice</source>
        <translation>Ahorcado: práctica</translation>
    </message>
    <message>
        <source>Daily Word</source>
        <translation>Palabra del día</translation>
    </message>
    <message>
        <source>Hangman for Two</source>
        <translation>Ahorcado para dos</translation>
    </message>
    <message>
        <source>Hangman against the Computer</source>
        <translation>Ahorcado contra el ordenador</translation>
    </message>
    <message>
        <source>Guess the Word</source>
        <translation>Adivina la palabra</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Fichas</translation>
    </message>
    <message>
        <source>Tiles Challenge</source>
        <translation>Fichas: reto</translation>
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
        <source>Game over</source>
        <translation>Fin de la partida</translation>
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
        <source>Today&apos;s word was %1</source>
        <translation>La palabra de hoy era %1</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s). A new word comes tomorrow.</source>
        <translation>
            <numerusform>Racha: %n día. Mañana habrá otra palabra.</numerusform>
            <numerusform>Racha: %n días. Mañana habrá otra palabra.</numerusform>
        </translation>
    </message>
    <message>
        <source>The last word was %1.</source>
        <translation>La última palabra era %1.</translation>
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
        <source>Wordhall has meanings for English words only.</source>
        <translation>Wordhall solo tiene definiciones de palabras inglesas.</translation>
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
</context>
<context>
    <name>RackSolver</name>
    <message>
        <source>The tile %1 has no value.</source>
        <translation>La ficha %1 no tiene valor.</translation>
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
</context>
<context>
    <name>WordPattern</name>
    <message>
        <source>“%1” cannot be part of a pattern. Use letters, ? for any one letter and * for any number of letters.</source>
        <translation>«%1» no puede ir en un patrón. Usa letras, ? para una letra cualquiera y * para cualquier número de letras.</translation>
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
        <source>Tricky words</source>
        <translation>Palabras difíciles</translation>
    </message>
    <message>
        <source>Whole dictionary</source>
        <translation>Todo el diccionario</translation>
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
</context>
<context>
    <name>wordhall::CardArt</name>
    <message>
        <source>Picture of %1</source>
        <translation>Imagen de %1</translation>
    </message>
</context>
<context>
    <name>wordhall::ChallengePanel</name>
    <message>
        <source>Covered tiles</source>
        <translation>Fichas tapadas</translation>
    </message>
    <message>
        <source>Show my tiles</source>
        <translation>Ver mis fichas</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Tiempo restante</translation>
    </message>
    <message>
        <source>Your tiles</source>
        <translation>Tus fichas</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Mezclar</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enviar</translation>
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
        <source>Click tiles or type to make a word.</source>
        <translation>Haz clic o teclea para formar una palabra.</translation>
    </message>
    <message>
        <source>Your word: %1</source>
        <translation>Tu palabra: %1</translation>
    </message>
    <message>
        <source>You have no %1 left.</source>
        <translation>No te queda ninguna %1.</translation>
    </message>
    <message>
        <source>%1 counts!</source>
        <translation>¡%1 vale!</translation>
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
</context>
<context>
    <name>wordhall::FinderPage</name>
    <message>
        <source>Word Finder</source>
        <translation>Buscador</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Letters, with ? for a blank</source>
        <translation>Letras, con ? como comodín</translation>
    </message>
    <message>
        <source>Pattern, such as c?t*</source>
        <translation>Patrón, como c?s*</translation>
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
</context>
<context>
    <name>wordhall::GuessPage</name>
    <message>
        <source>Guess the Word</source>
        <translation>Adivina la palabra</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>End game</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo jugar</translation>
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
        <source>This level</source>
        <translation>Este nivel</translation>
    </message>
    <message>
        <source>Cumulative</source>
        <translation>Acumulado</translation>
    </message>
    <message>
        <source>Skip this word</source>
        <translation>Saltar esta palabra</translation>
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
        <source>Stop</source>
        <translation>Parar</translation>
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
    <message>
        <source>Word: %1</source>
        <translation>Palabra: %1</translation>
    </message>
    <message>
        <source>Try %1: %2</source>
        <translation>Intento %1: %2</translation>
    </message>
    <message>
        <source>Level %1 of %2</source>
        <translation>Nivel %1 de %2</translation>
    </message>
    <message numerus="yes">
        <source>Worth %n point(s)</source>
        <translation>
            <numerusform>Vale %n punto</numerusform>
            <numerusform>Vale %n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>Skip −%1</source>
        <translation>Saltar −%1</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s) left.</source>
        <translation>
            <numerusform>Queda %n intento.</numerusform>
            <numerusform>Quedan %n intentos.</numerusform>
        </translation>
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
        <source>Type the whole word, including the letters that are shown.</source>
        <translation>Escribe la palabra entera, también las letras que se ven.</translation>
    </message>
</context>
<context>
    <name>wordhall::GuessSession</name>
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
    <name>wordhall::HangmanPage</name>
    <message>
        <source>Hangman</source>
        <translation>Ahorcado</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>End game</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo jugar</translation>
    </message>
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
    <message>
        <source>Letters</source>
        <translation>Letras</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Repaso</translation>
    </message>
    <message>
        <source>Secret word</source>
        <translation>Palabra secreta</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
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
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Para dos</translation>
    </message>
    <message>
        <source>Against the computer</source>
        <translation>Contra el ordenador</translation>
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
        <source>The family filter does not allow that word.</source>
        <translation>El filtro familiar no permite esa palabra.</translation>
    </message>
    <message>
        <source>Type at least two letters, with no digits or symbols.</source>
        <translation>Escribe al menos dos letras, sin cifras ni símbolos.</translation>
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
        <source>Enter the whole word. You have five tries.</source>
        <translation>Escribe la palabra entera. Tienes cinco intentos.</translation>
    </message>
    <message>
        <source>Underlined is right, round is elsewhere, crossed is absent.</source>
        <translation>Subrayada: bien. Redonda: en otro sitio. Con cruz: no está.</translation>
    </message>
    <message>
        <source>Solve four words to finish each of five levels.</source>
        <translation>Acierta cuatro palabras en cada uno de los 5 niveles.</translation>
    </message>
    <message>
        <source>Tick 2 to 4 players. Each is dealt eight tiles.</source>
        <translation>Marca de 2 a 4 jugadores. Reciben ocho fichas por mano.</translation>
    </message>
    <message>
        <source>Take turns to make words by clicking or typing.</source>
        <translation>En tu turno, forma palabras con ratón o teclado.</translation>
    </message>
    <message>
        <source>Wordhall finds every word in each hand.</source>
        <translation>Wordhall halla todas las palabras de cada mano.</translation>
    </message>
    <message>
        <source>The most words wins, whatever the points.</source>
        <translation>Gana quien tiene más palabras, no más puntos.</translation>
    </message>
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
        <source>Playing as</source>
        <translation>Juegas como</translation>
    </message>
    <message>
        <source>Word Finder</source>
        <translation>Buscador</translation>
    </message>
    <message>
        <source>Word packs</source>
        <translation>Paquetes</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Récords</translation>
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
        <source>Find the word, letter by letter, before your seven guesses run out.</source>
        <translation>Descubre la palabra, letra a letra, antes del séptimo fallo.</translation>
    </message>
    <message>
        <source>A few letters show. Can you climb all five levels?</source>
        <translation>Ves unas pocas letras. ¿Superarás los cinco niveles?</translation>
    </message>
    <message>
        <source>Eight tiles each, for 2 to 4 players. The most words wins.</source>
        <translation>Ocho fichas, de 2 a 4 jugadores. ¿Quién tiene más palabras?</translation>
    </message>
    <message>
        <source>Daily Word</source>
        <translation>Palabra del día</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Racha: %n día</numerusform>
            <numerusform>Racha: %n días</numerusform>
        </translation>
    </message>
    <message>
        <source>Best: %L1</source>
        <translation>Récord: %L1</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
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
        <translation>Palabras acertadas: %1</translation>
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
    <name>wordhall::LevelNarrator</name>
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
        <translation>Acertadas en este nivel: %1 de %2. Puntos del nivel: %3. Puntos acumulados: %4.</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
</context>
<context>
    <name>wordhall::LevelTrack</name>
    <message>
        <source>%1 of %2 words solved in this level</source>
        <translation>%1 de %2 palabras acertadas en este nivel</translation>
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
        <source>&amp;Settings</source>
        <translation>A&amp;justes</translation>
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
        <source>Hangman</source>
        <translation>Ahorcado</translation>
    </message>
    <message>
        <source>Guess the Word</source>
        <translation>Adivina la palabra</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Fichas</translation>
    </message>
    <message>
        <source>Word Finder</source>
        <translation>Buscador</translation>
    </message>
    <message>
        <source>Word packs</source>
        <translation>Paquetes</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Récords</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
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
    <message>
        <source>Wordhall backups</source>
        <translation>Copias de seguridad de Wordhall</translation>
    </message>
    <message>
        <source>The backup has been merged with what was here.</source>
        <translation>La copia de seguridad se ha combinado con lo que ya había.</translation>
    </message>
</context>
<context>
    <name>wordhall::MyWordsPage</name>
    <message>
        <source>My words</source>
        <translation>Mis palabras</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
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
        <source>Guess the Word</source>
        <translation>Adivina la palabra</translation>
    </message>
    <message>
        <source>Play Hangman</source>
        <translation>Ahorcado</translation>
    </message>
    <message>
        <source>Export as a pack file…</source>
        <translation>Exportar como paquete…</translation>
    </message>
    <message>
        <source>Word packs</source>
        <translation>Paquetes de palabras</translation>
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
        <source>A three-part file needs at least one easy, one medium and one hard word.</source>
        <translation>Un archivo de tres partes necesita al menos una palabra fácil, una media y una difícil.</translation>
    </message>
    <message>
        <source>Text files</source>
        <translation>Archivos de texto</translation>
    </message>
    <message>
        <source>Delete this pack</source>
        <translation>Eliminar este paquete</translation>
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
        <source>Home</source>
        <translation>Inicio</translation>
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
        <source>Words of %1</source>
        <extracomment>%1 is today&apos;s date.</extracomment>
        <translation>Palabras del %1</translation>
    </message>
    <message>
        <source>My packs</source>
        <translation>Mis paquetes</translation>
    </message>
    <message>
        <source>Themes</source>
        <translation>Temas</translation>
    </message>
</context>
<context>
    <name>wordhall::Page</name>
    <message>
        <source>Mode: %1</source>
        <translation>Modo: %1</translation>
    </message>
</context>
<context>
    <name>wordhall::PreviewDialog</name>
    <message>
        <source>Word list</source>
        <translation>Lista de palabras</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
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
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Word packs</source>
        <translation>Paquetes</translation>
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
        <source>Tiles</source>
        <translation>Fichas</translation>
    </message>
    <message>
        <source>Word Finder</source>
        <translation>Buscador</translation>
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
</context>
<context>
    <name>wordhall::ProgressPage</name>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>Rondas ganadas</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Racha</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Mejor racha</translation>
    </message>
    <message>
        <source>Latest scores</source>
        <translation>Últimos resultados</translation>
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
        <source>Nothing here yet. Play a word or two, and your games, streaks and missed words appear here.</source>
        <translation>Aún no hay nada. Juega un par de palabras y aquí verás tus partidas, rachas y palabras falladas.</translation>
    </message>
    <message numerus="yes">
        <source>%n missed word(s) to learn</source>
        <translation>
            <numerusform>%n palabra por aprender</numerusform>
            <numerusform>%n palabras por aprender</numerusform>
        </translation>
    </message>
    <message>
        <source>No missed words to learn</source>
        <translation>No hay palabras por aprender</translation>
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
        <translation>Otra partida</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copiar resultado</translation>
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
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n puntos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::ReviewDialog</name>
    <message>
        <source>Review</source>
        <translation>Repaso</translation>
    </message>
    <message>
        <source>Your guesses</source>
        <translation>Tus intentos</translation>
    </message>
    <message>
        <source>You saw</source>
        <translation>Veías</translation>
    </message>
    <message>
        <source>Words that fitted</source>
        <translation>Palabras posibles</translation>
    </message>
    <message>
        <source>Your guess</source>
        <translation>Tu letra</translation>
    </message>
    <message>
        <source>Best letter</source>
        <translation>Mejor letra</translation>
    </message>
    <message>
        <source>%1 (%2%)</source>
        <translation>%1 (%2&#xa0;%)</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>La tuya</translation>
    </message>
    <message>
        <source>Best choices: %1 of %2. A percentage is a letter&apos;s chance of being in the word, judged only by what you could see.</source>
        <translation>Mejores elecciones: %1 de %2. El porcentaje es la probabilidad de que una letra esté en la palabra, solo según lo que podías ver.</translation>
    </message>
    <message>
        <source>The coach does not know this word, so it cannot judge every guess.</source>
        <translation>El entrenador no conoce esta palabra y no puede valorar todos los intentos.</translation>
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
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
</context>
<context>
    <name>wordhall::ScoreChart</name>
    <message>
        <source>Latest scores: %1</source>
        <translation>Últimos resultados: %1</translation>
    </message>
    <message>
        <source>Finish a game to see its score here.</source>
        <translation>Termina una partida para ver aquí sus puntos.</translation>
    </message>
</context>
<context>
    <name>wordhall::ScoresPage</name>
    <message>
        <source>Scores</source>
        <translation>Récords</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Score tables</source>
        <translation>Tablas de récords</translation>
    </message>
    <message>
        <source>No scores yet. Finish any game and your five best appear here.</source>
        <translation>Aún no hay récords. Termina una partida y aquí verás tus cinco mejores.</translation>
    </message>
</context>
<context>
    <name>wordhall::SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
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
    <message>
        <source>%1, in use</source>
        <translation>%1, en uso</translation>
    </message>
</context>
<context>
    <name>wordhall::TilesPage</name>
    <message>
        <source>Tiles</source>
        <translation>Fichas</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Bag</source>
        <translation>Bolsa</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo jugar</translation>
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
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Reto</translation>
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
        <source>It is a tie! Congratulations to %1 and %2.</source>
        <translation>¡Empate! Enhorabuena a %1 y %2.</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>¡Se acabó el tiempo!</translation>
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
</context>
</TS>
