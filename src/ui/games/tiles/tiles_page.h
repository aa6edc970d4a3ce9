#pragma once

#include "formats/tile_files.h"
#include "games/tiles/tiles_play.h"
#include "ui/shell/game_page.h"
#include "ui/shell/page_info.h"

namespace wordhall {

namespace Ui {
class TilesPage;
}
class HandCard;

PageInfo tilesPageInfo();

/// The modes that are played at a table: Classic, Challenge and Race.
class TilesPage : public GamePage {
    Q_OBJECT

public:
    explicit TilesPage(Storage& storage);
    ~TilesPage() override;

    void present() override;
    /// Takes a tile file or a score file.
    bool takeFile(const QString& path) override;
    TilesPlay& play() const { return session().play<TilesPlay>(); }

protected:
    void bind() override;

private:
    void fillBagMenu();
    void loadBagFile(BagFileKind kind, const QString& path);
    void reportBag();
    void deal();
    void showTable();
    void showHand(int seat, const Hand& hand);
    QString verdict() const;
    QString raceNews() const;
    void celebrateWinners();

    std::unique_ptr<Ui::TilesPage> m_form;
    QList<HandCard*> m_cards;
    bool m_showsTimeUp = false;
};

} // namespace wordhall
