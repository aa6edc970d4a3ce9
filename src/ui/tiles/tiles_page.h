#pragma once

#include "session/tiles_session.h"
#include "ui/page.h"

namespace wordhall {

namespace Ui {
class TilesPage;
}
class HandCard;

/// Classic Tiles and Tiles Challenge.
class TilesPage : public Page {
    Q_OBJECT

public:
    explicit TilesPage(Storage& storage);
    ~TilesPage() override;

    bool open(const Launch& launch) override;
    void present() override;
    /// Takes a tile file or a score file.
    bool takeFile(const QString& path) override;
    TilesSession& session() { return *m_session; }

private:
    enum class BagFile { Tiles, Scores };

    void fillBagMenu();
    void loadBagFile(BagFile kind, const QString& path);
    std::optional<TilesSetup> makeSetup(const OpenWords& words, const TileChoice& choice);
    /// Replaces the session with one on other words or tiles; the players and tally stay.
    void reseat(const TilesSetup& setup, std::optional<quint64> seed = std::nullopt);
    void seatFirstPlayers();
    void connectSession();
    void deal();
    void showTable();
    void showHand(int seat, const Hand& hand);
    QString verdict() const;

    std::unique_ptr<Ui::TilesPage> m_form;
    std::unique_ptr<TilesSession> m_session;
    TilesMode m_mode = TilesMode::Classic;
    QList<HandCard*> m_cards;
    bool m_showsTimeUp = false;
};

} // namespace wordhall
