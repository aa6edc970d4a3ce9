#pragma once

#include "core/json_text.h"
#include "games/tiles/tiles_play.h"

namespace wordhall {

/// Scripts read what it says, so it speaks English whatever the settings. With the flag "games" it
/// plays that many and ends; without, it asks after each. With "json" it writes one object.
class TableNarrator : public Narrator {
public:
    TableNarrator(TilesPlay& play, QHash<QString, QString> flags);

    std::optional<Problem> begin(Arrival arrival) override;
    std::optional<Prompt> prompt() override;
    void move(const QString& line) override;
    void stop() override;

private:
    QStringList listed(const QString& flag) const;
    std::optional<Problem> seatPlayers();
    std::optional<Problem> deal();
    void tellGame();
    void tellHand(int place);
    void tellTally();

    TilesPlay& m_play;
    TilesTable& m_table;
    TilesContest& m_contest;
    QHash<QString, QString> m_flags;
    int m_dealt = 0;
    bool m_isDone = false;
    JsonText m_json;
};

} // namespace wordhall
