#pragma once

#include "games/tiles/tiles_race.h"

#include <QWidget>

#include <memory>

namespace wordhall {

namespace Ui {
class RaceResult;
}
class HandCard;

/// Who won, each racer's words with those marked that nobody else found, and what all missed.
class RaceResult : public QWidget {
    Q_OBJECT

public:
    explicit RaceResult(QWidget* parent = nullptr);
    ~RaceResult() override;

    void showRace(const TilesRace& race);

private:
    void showRacer(const TilesRace& race, int racer, const QString& name);
    void showUnfound(const TilesRace& race);

    std::unique_ptr<Ui::RaceResult> m_form;
    /// One for each seat, and the last for the words that nobody found.
    QList<HandCard*> m_cards;
};

} // namespace wordhall
