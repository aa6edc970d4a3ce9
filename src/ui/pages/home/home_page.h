#pragma once

#include "learning/daily_record.h"
#include "ui/shell/page_info.h"

namespace wordhall {

namespace Ui {
class HomePage;
}
class GameCard;

PageInfo homePageInfo();

/// Answers one question: what shall I play now?
class HomePage : public Page {
    Q_OBJECT

public:
    explicit HomePage(Storage& storage);
    ~HomePage() override;

    void present() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addPage(const PageInfo& page);
    void askWhoPlays();
    void showPlayer();
    void showDay(const DailyRecord& record, const WordSource& source);
    void findOffers(const Profile& player);
    void showOffers(const QList<HomeOffer>& offers);
    void fitWindow();

    std::unique_ptr<Ui::HomePage> m_form;
    QList<GameCard*> m_cards;
    /// Owns the reading of the player's log, so that choosing another player drops it.
    std::unique_ptr<QObject> m_reading;
};

} // namespace wordhall
