#pragma once

#include "learning/daily_record.h"
#include "ui/shell/page_info.h"

namespace wordhall {

namespace Ui {
class TodayPage;
}
class ChoiceButton;

PageInfo todayPageInfo();

/// The daily puzzles of any day so far, with the player's streak and results.
class TodayPage : public Page {
    Q_OBJECT

public:
    explicit TodayPage(Storage& storage);
    ~TodayPage() override;

    /// The request may name a day, and the words of its puzzles.
    void open(const Launch& launch) override;
    void present() override;

private:
    void chooseTier(Tier tier);
    void showDay(QDate day);
    void showDistribution();

    std::unique_ptr<Ui::TodayPage> m_form;
    Profile m_player;
    DailyRecord m_record;
    WordSource m_source;
    QDate m_day;
    QList<ChoiceButton*> m_buttons;
    QWidget* m_suggested = nullptr;
};

} // namespace wordhall
