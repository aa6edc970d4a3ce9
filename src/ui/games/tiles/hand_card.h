#pragma once

#include "ui/widgets/tile_face.h"
#include "ui/widgets/word_list_model.h"

#include <QFrame>

#include <memory>

namespace wordhall {

namespace Ui {
class HandCard;
}

/// A player's words, below their tiles if they had a hand of their own.
class HandCard : public QFrame {
    Q_OBJECT

public:
    struct Content {
        QString player;
        bool won = false;
        QString summary;
        QList<WordListModel::Section> sections;
        QList<TileFace> tiles;
    };

    explicit HandCard(QWidget* parent = nullptr);
    ~HandCard() override;

    void present(const Content& content, const Alphabet& alphabet);
    void dealIn(int seat, int seats);

private:
    std::unique_ptr<Ui::HandCard> m_form;
    WordListModel* m_words;
};

/// Wooden tiles that show their values.
QList<TileFace> valuedTiles(const QString& tiles, const LetterNumbers& values);

} // namespace wordhall
