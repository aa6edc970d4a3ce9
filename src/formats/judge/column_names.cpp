#include "formats/judge/column_names.h"

#include "formats/text/text_scan.h"

#include <QHash>

#include <array>

namespace wordhall {
namespace {

struct RoleNames {
    ColumnRole role;
    bool isSure;
    QStringView names;
};

constexpr QStringView wordColumnNames =
    u"word words term terms entry headword lemma answer vocabulary vocab wordlist spellings "
    u"keyword wort wörter begriff vokabel vokabeln lernwort lernwörter mot mots terme vocabulaire "
    u"palabra palabras término termino vocabulario parola palavra woord słowo слово";

// The first row that fits a word of the name decides: "word type" is no column of words.
constexpr std::array<RoleNames, 11> rolesByName{{
    {ColumnRole::Sentence, true,
     u"sentence sentences example examples satz sätze beispiel beispiele beispielsatz exemple "
     u"exemples oración oracion oraciones ejemplo ejemplos"},
    {ColumnRole::Clue, true,
     u"clue clues hint hints definition definitions meaning meanings description translation "
     u"translations explanation gloss def hinweis hinweise tipp bedeutung erklärung beschreibung "
     u"übersetzung indice indices définition définitions signification traduction pista pistas "
     u"definición definicion significado descripción descripcion traducción traduccion "
     u"definizione traduzione tradução dica betekenis vertaling tłumaczenie перевод"},
    {ColumnRole::Difficulty, true,
     u"difficulty schwierigkeit schwierigkeitsgrad difficulté dificultad"},
    {ColumnRole::Category, true,
     u"category categories kategorie catégorie categorie categoría categoria"},
    {ColumnRole::Difficulty, false, u"level stufe niveau nivel"},
    {ColumnRole::None, true,
     u"frequency freq nr id pos ipa pronunciation phonetic phonetics transcription guid url "
     u"häufigkeit wortart aussprache lautschrift fréquence prononciation frecuencia "
     u"pronunciación"},
    {ColumnRole::None, false,
     u"count rank number no num index score points length letters syllables notes note comment "
     u"comments speech type class gender plural article audio sound image picture date source "
     u"options choices anzahl rang nummer notiz notizen artikel bild numéro nature remarque "
     u"número notas tipo imagen"},
    {ColumnRole::Word, true, wordColumnNames},
    {ColumnRole::Clue, false,
     u"back question questions riddle prompt synonym synonyms desc means capital rückseite frage "
     u"rätsel "
     u"verso sens devinette reverso dorso pregunta adivinanza"},
    {ColumnRole::Category, false,
     u"topic theme subject group unit lesson week chapter deck set list section tag tags thema "
     u"gruppe einheit lektion woche kapitel liste thème groupe unité leçon semaine chapitre tema "
     u"grupo unidad lección semana capítulo lista"},
    {ColumnRole::Word, false,
     u"front name item text spelling solution answers expression idiom country vorderseite antwort "
     u"lösung "
     u"recto réponse nom anverso frente respuesta solución nombre"},
}};

// "Phrase" is an entry in English and a sentence in French, so its cells have to tell.
constexpr QStringView looseSentenceNames = u"phrase phrases frase frases context usage dictation";

// Each row is a code, and that language's names in the interface languages and in itself.
constexpr std::array<QStringView, 26> languageNames{
    u"en english englisch anglais inglés ingles inglese eng",
    u"de german deutsch allemand alemán aleman",
    u"fr french französisch français francais francés frances",
    u"es spanish spanisch espagnol español espanol castellano",
    u"it italian italienisch italien italiano",
    u"pt portuguese portugiesisch portugais portugués português",
    u"nl dutch niederländisch néerlandais neerlandés nederlands",
    u"la latin latein latín",
    u"pl polish polnisch polonais polaco polski",
    u"cs czech tschechisch tchèque checo čeština",
    u"ru russian russisch russe ruso русский",
    u"uk ukrainian ukrainisch ukrainien ucraniano українська",
    u"el greek griechisch grec griego ελληνικά",
    u"tr turkish türkisch turc turco türkçe",
    u"sv swedish schwedisch suédois sueco svenska",
    u"da danish dänisch danois danés dansk",
    u"nb norwegian norwegisch norvégien noruego norsk",
    u"fi finnish finnisch finnois finés suomi",
    u"hu hungarian ungarisch hongrois húngaro magyar",
    u"ro romanian rumänisch roumain rumano română",
    u"he hebrew hebräisch hébreu hebreo",
    u"ar arabic arabisch arabe árabe",
    u"fa persian farsi persisch persan persa",
    u"ko korean koreanisch coréen coreano",
    u"ja japanese japanisch japonais japonés",
    u"zh chinese chinesisch chinois chino"};

/// For each word in small letters, its place in the lists above; the earliest is the best.
struct RankedName {
    int rank = 0;
    ColumnName name;
};

QHash<QString, RankedName> rankedNames()
{
    QHash<QString, RankedName> ranked;
    int rank = 0;
    const auto add = [&](QStringView names, const ColumnName& name) {
        ++rank;
        for (const QStringView word : names.split(u' ')) {
            if (!ranked.contains(word.toString()))
                ranked.insert(word.toString(), {rank, name});
        }
    };
    for (const RoleNames& each : rolesByName)
        add(each.names, {each.role, each.isSure, {}});
    add(looseSentenceNames, {ColumnRole::Sentence, false, {}});
    for (const QStringView names : languageNames)
        add(names, {ColumnRole::Word, false, names.first(2).toString()});
    return ranked;
}

/// The words of "Example sentence", "example_sentence" and "exampleSentence" alike.
QList<QStringView> wordsOfName(QStringView name)
{
    QList<QStringView> words;
    for (QStringView run : letterRuns(name)) {
        for (qsizetype at = 1; at < run.size(); ++at) {
            if (run[at].isUpper() && run[at - 1].isLower()) {
                words += run.first(at);
                run = run.sliced(at);
                at = 0;
            }
        }
        words += run;
    }
    return words;
}

constexpr qsizetype longestHeading = 60;

Difficulty difficultyOfWord(QStringView word)
{
    if (isKeyword(word, u"easy easier easiest simple beginner leicht leichte leichteste einfach "
                        u"einfache facile faciles fácil fáciles facil"))
        return Difficulty::Easy;
    if (isKeyword(word, u"medium middle moderate intermediate normal mittel mittlere mittelschwer "
                        u"mittelschwere moyen moyens moyenne intermédiaire intermédiaires medio "
                        u"media medias medianas intermedio intermedias"))
        return Difficulty::Medium;
    if (isKeyword(word, u"hard harder hardest difficult advanced schwer schwere schwerste "
                        u"schwersten schwierig schwierige difficile difficiles difícil difíciles "
                        u"dificil dificiles"))
        return Difficulty::Hard;
    return Difficulty::Unset;
}

bool isHeadingFiller(QStringView word)
{
    return isKeyword(word, u"word words level part list section difficulty the most very wörter "
                           u"worte stufe teil die sehr mots niveau partie les plus très palabras "
                           u"nivel parte las más muy");
}

} // namespace

Difficulty difficultyNamedBy(QStringView text)
{
    if (text.size() > longestHeading)
        return Difficulty::Unset;
    Difficulty named = Difficulty::Unset;
    for (const QStringView word : letterRuns(text)) {
        if (isHeadingFiller(word))
            continue;
        if (named != Difficulty::Unset)
            return Difficulty::Unset;
        named = difficultyOfWord(word);
        if (named == Difficulty::Unset)
            return named;
    }
    return named;
}

std::optional<ColumnName> columnNamed(QStringView name)
{
    constexpr qsizetype longestName = 40;
    constexpr qsizetype mostWords = 5;
    if (name == u"#" || name == u"N°" || name == u"Nº")
        return ColumnName{ColumnRole::None, true, {}};
    const QList<QStringView> words = wordsOfName(name.left(longestName));
    if (name.size() > longestName || words.isEmpty() || words.size() > mostWords ||
        (words.size() > 1 && isKeyword(words.first(), u"a an the to it")))
        return std::nullopt;
    // "Easy" and "Hard" head groups of words, as "Week 1" does.
    if (difficultyNamedBy(name) != Difficulty::Unset)
        return ColumnName{ColumnRole::Category, false, {}};

    static const QHash<QString, RankedName> ranked = rankedNames();
    const bool isShort = words.size() <= 2;
    const RankedName* best = nullptr;
    for (const QStringView word : words) {
        const auto found = ranked.constFind(word.toString().toLower());
        if (found == ranked.cend())
            continue;
        // A code such as "de" or "it" names a language only if it stands alone.
        const bool fits =
            found->name.language.isEmpty() || words.size() == 1 || (isShort && word.size() > 2);
        if (fits && (!best || found->rank < best->rank))
            best = &*found;
    }
    if (!best)
        return std::nullopt;
    return ColumnName{best->name.role, best->name.isSure && isShort, best->name.language};
}

bool isWordColumnName(QStringView name)
{
    return isKeyword(name, wordColumnNames);
}

} // namespace wordhall
