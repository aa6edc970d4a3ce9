#include "ui/games/tiles/hand_card.h"

#include "core/tile_letters.h"
#include "ui/theme/widget_look.h"
#include "ui_hand_card.h"

namespace wordhall {

QList<TileFace> valuedTiles(const QString& tiles, const LetterNumbers& values)
{
    QList<TileFace> faces;
    for (const QChar tile : tiles)
        faces.append({lettersOn(tile), TileLook::Wood, values.value(tile)});
    return faces;
}

HandCard::HandCard(QWidget* parent) : QFrame(parent), m_form(std::make_unique<Ui::HandCard>())
{
    m_form->setupUi(this);
    m_words = new WordListModel(m_form->words);
}

HandCard::~HandCard() = default;

void HandCard::present(const Content& content, const Alphabet& alphabet)
{
    setAccessibleName(content.player);
    m_form->name->setText((content.won ? "★ " : "") + content.player);
    setRole(m_form->name, content.won ? "success" : "primary");
    QStringList letters;
    for (const TileFace& tile : content.tiles)
        letters.append(tile.glyph);
    letters.removeAll(QString());
    m_form->tiles->setVisible(!content.tiles.isEmpty());
    m_form->tiles->setFaces(content.tiles);
    m_form->tiles->setAccessibleName(tr("Tiles: %1").arg(letters.join(", ")));
    m_form->summary->setText(content.summary);
    m_form->words->setAccessibleName(tr("Words of %1").arg(content.player));
    m_words->setSections(content.sections, alphabet);
    m_form->words->setFocusPolicy(m_words->rowCount() > 0 ? Qt::StrongFocus : Qt::NoFocus);
}

void HandCard::dealIn(int seat, int seats)
{
    m_form->tiles->dealIn(seat, seats);
}

} // namespace wordhall
