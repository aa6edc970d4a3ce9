#include "ui/games/tiles/word_spotlight.h"

#include "ui/games/tiles/goal_card.h"
#include "ui_word_spotlight.h"
#include "words/meanings.h"

namespace wordhall {

QString brief(const QString& text)
{
    constexpr qsizetype longest = 88;
    const QString cut = text.size() <= longest
                            ? text
                            : text.left(text.lastIndexOf(u' ', longest)).left(longest) + u'…';
    return cut.left(1).toUpper() + cut.mid(1);
}

QString briefMeaning(const QString& word, const QString& language)
{
    return brief(explanationOf({word}, language));
}

WordSpotlight::WordSpotlight(QWidget* parent)
    : QWidget(parent), m_form(std::make_unique<Ui::WordSpotlight>())
{
    m_form->setupUi(this);
}

WordSpotlight::~WordSpotlight() = default;

void WordSpotlight::setWord(const PuzzleWord& word, bool wasFound, const Alphabet& alphabet)
{
    QList<TileFace> faces;
    for (const QString& glyph : glyphsOf(word.word, alphabet))
        faces.append({glyph, wasFound ? TileLook::Right : TileLook::Wood});
    const QString name = (wasFound ? tr("Found: %1") : tr("Missed: %1")).arg(word.word);
    const QString meaning = briefMeaning(word.word, alphabet.language());
    m_form->word->setFaces(faces);
    m_form->word->setAccessibleName(name);
    m_form->meaning->say(meaning.isEmpty() ? name : meaning, MessageLabel::Tone::Plain,
                         name + ". " + meaning);
    m_form->hearButton->setWord(word.word, alphabet.language());
}

} // namespace wordhall
