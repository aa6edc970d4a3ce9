#include "ui/games/spelling/spelling_keyboard.h"

#include "core/letter_case.h"

namespace wordhall {
namespace {

constexpr QChar spaceKeySign = u'␣';

} // namespace

SpellingKeyboard::SpellingKeyboard(QWidget* parent) : LetterKeyboard(parent)
{
    setProperty("narrowRow", 19);
    connect(this, &LetterKeyboard::letterClicked, this,
            [this](QString letter) { emit typed(letter.replace(spaceKeySign, u' ')); });
}

void SpellingKeyboard::setKeys(const QString& keys, const QString& layout, const QString& language)
{
    m_language = language;
    setLetters({}, {});
    setLetters(QString(keys).replace(u' ', spaceKeySign), layout);
    m_capitals.clear();
    for (const TileButton* button : buttons())
        m_capitals.append(button->face().glyph);
    setShifted(false);
}

void SpellingKeyboard::setShifted(bool shifted)
{
    for (qsizetype at = 0; at < m_capitals.size(); ++at) {
        const QString& capital = m_capitals.at(at);
        TileButton* button = buttons().at(at);
        button->setFace({.glyph = shifted ? capital : lowerCased(capital, m_language),
                         .look = TileLook::Key,
                         .keepsCase = true});
        if (capital == spaceKeySign)
            button->setAccessibleName(tr("Space"));
    }
}

} // namespace wordhall
