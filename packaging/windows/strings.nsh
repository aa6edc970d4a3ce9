; The installer's own texts. It speaks the language of Windows, or else English.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE Spanish

!macro Text name english german french spanish
    LangString ${name} ${LANG_ENGLISH} "${english}"
    LangString ${name} ${LANG_GERMAN} "${german}"
    LangString ${name} ${LANG_FRENCH} "${french}"
    LangString ${name} ${LANG_SPANISH} "${spanish}"
!macroend

!insertmacro Text ScopeTitle \
    "Choose Users" \
    "Benutzer auswählen" \
    "Choix des utilisateurs" \
    "Elegir usuarios"
!insertmacro Text ScopeQuestion \
    "Who will use Wordhall on this computer?" \
    "Wer wird Wordhall auf diesem Computer verwenden?" \
    "Qui utilisera Wordhall sur cet ordinateur ?" \
    "¿Quién usará Wordhall en este equipo?"
!insertmacro Text OnlyMe \
    "Only &me" \
    "Nur &ich" \
    "&Moi uniquement" \
    "Solo &yo"
!insertmacro Text Everyone \
    "All &users (needs an administrator)" \
    "Alle &Benutzer (erfordert Administratorrechte)" \
    "&Tous les utilisateurs (droits d’administrateur requis)" \
    "&Todos los usuarios (requiere permisos de administrador)"
!insertmacro Text OwnScores \
    "Either way, each Windows account keeps its own scores and settings." \
    "In beiden Fällen behält jedes Windows-Konto seine eigenen Punktestände und Einstellungen." \
    "Dans les deux cas, chaque compte Windows garde ses propres scores et paramètres." \
    "En ambos casos, cada cuenta de Windows conserva sus puntuaciones y sus ajustes."
!insertmacro Text NeedsAdministrator \
    "Only an administrator can change Wordhall for all users." \
    "Nur ein Administrator kann Wordhall für alle Benutzer ändern." \
    "Seul un administrateur peut modifier Wordhall pour tous les utilisateurs." \
    "Solo un administrador puede modificar Wordhall para todos los usuarios."
!insertmacro Text NoSuchFolder \
    "/D= needs a full path on a drive that exists." \
    "/D= erfordert einen vollständigen Pfad auf einem vorhandenen Laufwerk." \
    "/D= demande un chemin complet sur un lecteur existant." \
    "/D= necesita una ruta completa en una unidad que exista."
!insertmacro Text CannotWrite \
    "Wordhall cannot be installed in $INSTDIR. The folder cannot be written to." \
    "Wordhall kann nicht in $INSTDIR installiert werden. Der Ordner ist nicht beschreibbar." \
    "Impossible d’installer Wordhall dans $INSTDIR. Le dossier n’est pas accessible en écriture." \
    "No se puede instalar Wordhall en $INSTDIR. No se puede escribir en la carpeta."
!insertmacro Text CannotRegister \
    "Wordhall could not be added to the Start menu and the list of apps." \
    "Wordhall konnte nicht zum Startmenü und zur Liste der Apps hinzugefügt werden." \
    "Impossible d’ajouter Wordhall au menu Démarrer et à la liste des applications." \
    "No se pudo añadir Wordhall al menú Inicio y a la lista de aplicaciones."
!insertmacro Text StillOpen \
    "Please close Wordhall first." \
    "Bitte zuerst Wordhall schließen." \
    "Veuillez d’abord fermer Wordhall." \
    "Cierre primero Wordhall."
!insertmacro Text PackType \
    "Wordhall word pack" \
    "Wordhall-Wortpaket" \
    "Paquet de mots Wordhall" \
    "Paquete de palabras de Wordhall"
!insertmacro Text ResultsType \
    "Wordhall homework results" \
    "Hausaufgaben-Ergebnisse aus Wordhall" \
    "Résultats de devoirs Wordhall" \
    "Resultados de deberes de Wordhall"
