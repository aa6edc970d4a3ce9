#include "ui/tiles/hand_card.h"

#include "ui/theme/widget_look.h"
#include "ui_hand_card.h"

namespace wordhall {

QList<TileFace> valuedTiles(const QString& tiles, const RackSolver& solver)
{
    QList<TileFace> faces = woodTiles(tiles);
    for (TileFace& face : faces)
        face.value = solver.values().value(face.glyph.at(0));
    return faces;
}

HandCard::HandCard(QWidget* parent) : QFrame(parent), m_form(std::make_unique<Ui::HandCard>())
{
    m_form->setupUi(this);
    m_words = new WordListModel(m_form->words);
}

HandCard::~HandCard() = default;

void HandCard::setHand(const Hand& hand, const RackSolver& solver, bool won, const QString& summary,
                       const QList<WordListModel::Section>& sections)
{
    setAccessibleName(hand.player);
    m_form->name->setText((won ? "★ " : "") + hand.player);
    setRole(m_form->name, won ? "success" : "primary");
    m_form->tiles->setFaces(hand.tiles.isEmpty() ? QList<TileFace>(handSize)
                                                 : valuedTiles(hand.tiles, solver));
    m_form->tiles->setAccessibleName(
        tr("Tiles: %1").arg(hand.tiles.split(QString(), Qt::SkipEmptyParts).join(", ")));
    m_form->summary->setText(summary);
    m_form->words->setAccessibleName(tr("Words of %1").arg(hand.player));
    m_words->setSections(sections, solver.alphabet());
    m_form->words->setFocusPolicy(m_words->rowCount() > 0 ? Qt::StrongFocus : Qt::NoFocus);
}

void HandCard::dealIn(int seat, int seats)
{
    m_form->tiles->dealIn(seat, seats);
}

} // namespace wordhall
