#pragma once

#include "games/tiles/deal.h"
#include "ui/tiles/word_list_model.h"
#include "ui/widgets/tile_face.h"

#include <QFrame>

namespace wordhall {

namespace Ui {
class HandCard;
}

/// A player's tiles above their words.
class HandCard : public QFrame {
    Q_OBJECT

public:
    explicit HandCard(QWidget* parent = nullptr);
    ~HandCard() override;

    /// A hand with no tiles yet is shown as eight empty slots.
    void setHand(const Hand& hand, const RackSolver& solver, bool won, const QString& summary,
                 const QList<WordListModel::Section>& sections);
    void dealIn(int seat, int seats);

private:
    std::unique_ptr<Ui::HandCard> m_form;
    WordListModel* m_words;
};

/// Wooden tiles that show their values.
QList<TileFace> valuedTiles(const QString& tiles, const RackSolver& solver);

} // namespace wordhall
